//! The replay that is being watched, and the keys that move through it.

use bevy::prelude::*;

use crate::{
    input::{MenuAction, MenuInput},
    play::{StartGame, Stopwatch},
    playfield::Entry,
    replay::{Playback, Replay, Timeline},
    screens::requests::{OpenReplay, ReplayRead},
    shell::{Activity, Frame, SceneCut, Screen},
};

/// Each step of speed doubles it or halves it. These are in percent.
const SLOWEST: u16 = 25;
const FASTEST: u16 = 800;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_viewer);
    app.add_systems(OnExit(Screen::Watch), close_viewer);
    app.add_systems(
        Update,
        (choose.in_set(Frame::Choose), advance.in_set(Frame::Advance))
            .distributive_run_if(resource_exists::<Viewer>),
    );
}

#[derive(Resource)]
pub(super) struct Viewer {
    pub playback: Playback,
    timeline: Timeline,
    back_to: Screen,
    pub is_playing: bool,
    /// Whether the timeline is being dragged.
    pub is_held: bool,
    /// Whether it has yet to get its page.
    pub is_new: bool,
    pub stopwatch: Stopwatch,
    /// What has happened on each side and has yet to be shown.
    pub journals: Vec<Vec<Entry>>,
}

impl Viewer {
    pub(super) fn seek(&mut self, tick: u32) {
        self.timeline.seek(&mut self.playback, tick);
    }

    fn is_other_side_of(&self, replay: &Replay) -> bool {
        let own = self.playback.replay();
        own.path == replay.path && own.other_side() == Some(replay.part)
    }

    /// Stops at the start of the shape before, or of the one after.
    fn step(&mut self, direction: MenuAction) {
        let tick = self.playback.tick();
        let length = self.playback.replay().ticks();
        let end = if self.timeline.built_to() == length { length } else { tick };
        self.seek(match direction {
            MenuAction::Left => self.timeline.shape_before(tick).unwrap_or(0),
            _ => self.timeline.shape_after(tick).unwrap_or(end),
        });
        self.is_playing = false;
    }

    /// Between shapes, or after the end, play takes up the last shape that came.
    fn game_from_here(&mut self) -> StartGame {
        if self.playback.first_side().snapshot().falling.is_none() {
            let tick = self.playback.tick();
            self.seek(self.timeline.shape_before(tick + 1).or(self.timeline.shape_after(tick)).unwrap_or(0));
        }
        StartGame::on_from(&self.playback.first_side().snapshot(), &self.playback.replay().header.rule_file)
    }
}

fn open_viewer(read: On<ReplayRead>, before: Option<Res<Viewer>>, mut commands: Commands) {
    if read.open_in == Screen::Watch {
        let mut viewer = Viewer {
            playback: Playback::new(read.replay.clone()),
            timeline: Timeline::new(read.replay.clone()),
            back_to: read.back_to,
            is_playing: true,
            stopwatch: default(),
            journals: Vec::new(),
            is_held: false,
            is_new: true,
        };
        if let Some(before) = before.filter(|before| before.is_other_side_of(&read.replay)) {
            viewer.seek(before.playback.tick());
            viewer.is_playing = before.is_playing;
            viewer.stopwatch.speed_percent = before.stopwatch.speed_percent;
        }
        commands.insert_resource(viewer);
        commands.set_state_if_neq(Screen::Watch);
    }
}

fn close_viewer(mut commands: Commands) {
    commands.remove_resource::<Viewer>();
}

fn choose(input: MenuInput, mut viewer: ResMut<Viewer>, mut commands: Commands) {
    let speed = viewer.stopwatch.speed_percent;
    match input.action() {
        Some(MenuAction::Back) => commands.set_state(viewer.back_to),
        Some(MenuAction::Review) => {
            let replay = viewer.playback.replay();
            commands
                .write_message(OpenReplay::review(replay.path.clone(), viewer.back_to).of_part(replay.part));
        }
        Some(MenuAction::Switch) => {
            let replay = viewer.playback.replay();
            if let Some(part) = replay.other_side() {
                commands.write_message(OpenReplay::watch(replay.path.clone(), viewer.back_to).of_part(part));
            }
        }
        Some(MenuAction::Up) => viewer.stopwatch.speed_percent = (speed * 2).min(FASTEST),
        Some(MenuAction::Down) => viewer.stopwatch.speed_percent = (speed / 2).max(SLOWEST),
        Some(MenuAction::Toggle) => {
            if viewer.playback.is_at_end() {
                viewer.seek(0);
            }
            viewer.is_playing = !viewer.is_playing;
        }
        Some(direction @ (MenuAction::Left | MenuAction::Right)) => {
            viewer.step(direction);
            commands.write_message(SceneCut);
        }
        Some(MenuAction::Confirm) => {
            commands.write_message(viewer.game_from_here());
        }
        _ => {}
    }
}

fn advance(time: Res<Time<Real>>, mut viewer: ResMut<Viewer>, mut activity: ResMut<Activity>) {
    let length = viewer.playback.replay().ticks();
    if viewer.timeline.built_to() < length || viewer.is_playing {
        activity.keep_awake();
    }
    if viewer.is_playing && !viewer.is_held {
        let tick = viewer.playback.tick() + viewer.stopwatch.ticks_until(time.elapsed());
        viewer.journals = viewer.playback.play_to(tick);
    } else {
        viewer.stopwatch.stop();
    }
    if viewer.is_playing && viewer.playback.is_at_end() {
        viewer.is_playing = false;
    }
}
