//! The replay viewer.

use bevy::prelude::*;

use super::{
    common::matches::side_notes,
    requests::{OpenReplay, ReplayRead},
};
use crate::{
    bot::can_play,
    input::{MenuAction, MenuInput, Seat},
    play::{StartGame, Stopwatch},
    playfield::Entry,
    replay::{Playback, Timeline},
    shell::{Activity, Frame, SceneCut, Screen},
    ui::{figures::time, *},
    view::{Fields, Notes, rooms},
};

/// Each step of speed doubles it or halves it. These are in percent.
const SLOWEST: u16 = 25;
const FASTEST: u16 = 800;
const FASTEST_WITH_SOUND: u16 = 200;
/// The timeline is drawn again when its knob has moved by one part in this many.
const KNOB_PLACES: f32 = 2000.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_viewer);
    app.add_systems(OnExit(Screen::Watch), close_viewer);
    app.add_systems(
        Update,
        (
            choose.in_set(Frame::Choose),
            advance.in_set(Frame::Advance),
            (show_fields, draw.run_if(redrawing(Screen::Watch)), draw_timeline).chain().in_set(Frame::Draw),
        )
            .distributive_run_if(resource_exists::<Viewer>),
    );
}

#[derive(Resource)]
struct Viewer {
    playback: Playback,
    timeline: Timeline,
    back_to: Screen,
    is_playing: bool,
    stopwatch: Stopwatch,
    /// What has happened on each side and has yet to be shown.
    journals: Vec<Vec<Entry>>,
    /// The timeline's label and its knob's place, as they are on screen.
    drawn_timeline: Option<(String, u32)>,
}

impl Viewer {
    fn seek(&mut self, tick: u32) {
        self.timeline.seek(&mut self.playback, tick);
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

fn open_viewer(read: On<ReplayRead>, mut commands: Commands) {
    if read.open_in == Screen::Watch {
        commands.insert_resource(Viewer {
            playback: Playback::new(read.replay.clone()),
            timeline: Timeline::new(read.replay.clone()),
            back_to: read.back_to,
            is_playing: true,
            stopwatch: default(),
            journals: Vec::new(),
            drawn_timeline: None,
        });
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
            commands.write_message(OpenReplay::review(viewer.playback.replay().path.clone(), viewer.back_to));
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

fn advance(
    time: Res<Time<Real>>,
    scrubber: Scrubber,
    mut viewer: ResMut<Viewer>,
    mut redraw: ResMut<Redraw>,
    mut activity: ResMut<Activity>,
    mut cuts: MessageWriter<SceneCut>,
) {
    let length = viewer.playback.replay().ticks();
    if viewer.timeline.built_to() < length || viewer.is_playing {
        activity.keep_awake();
    }
    if let Some(share) = scrubber.dragged_to() {
        viewer.seek((f64::from(share) * f64::from(length)) as u32);
        viewer.stopwatch.stop();
        cuts.write(SceneCut);
        activity.keep_awake();
    } else if viewer.is_playing {
        let tick = viewer.playback.tick() + viewer.stopwatch.ticks_until(time.elapsed());
        viewer.journals = viewer.playback.play_to(tick);
    } else {
        viewer.stopwatch.stop();
    }
    if viewer.is_playing && viewer.playback.is_at_end() {
        viewer.is_playing = false;
        redraw.request();
    }
}

fn show_fields(stage: Res<Stage>, mut viewer: ResMut<Viewer>, mut fields: Fields) {
    let mut journals = std::mem::take(&mut viewer.journals).into_iter();
    let sides = viewer.playback.snapshots();
    let rooms = rooms(&stage, Scrubber::room_above(&stage), sides.len());
    let is_heard = viewer.is_playing && viewer.stopwatch.speed_percent <= FASTEST_WITH_SOUND;
    for (index, side) in sides.iter().enumerate() {
        let seat = if index == 0 { Seat::First } else { Seat::Second };
        let mut notes = match viewer.playback.replay().header.rival {
            Some(rival) => side_notes(seat, rival, side, &sides[1 - index]),
            None => Notes::default(),
        };
        notes.is_silent = seat == Seat::Second || !is_heard;
        fields.show(seat, rooms[index], side.clone(), journals.next().unwrap_or_default(), notes);
    }
}

fn draw(bar: KeyBar, mut viewer: ResMut<Viewer>, mut focus: ResMut<MenuFocus>, mut page: Page) {
    focus.set_rows(0);
    viewer.drawn_timeline = None;
    let setup = viewer.playback.replay().setup();
    let mut hints = vec![
        KeyHint::Actions(&[MenuAction::Toggle], if viewer.is_playing { "Pause" } else { "Play" }),
        KeyHint::Actions(&[MenuAction::Left, MenuAction::Right], "Shape"),
        KeyHint::Actions(&[MenuAction::Down, MenuAction::Up], "Speed"),
        KeyHint::Actions(&[MenuAction::Confirm], "Play on from here"),
    ];
    if can_play(&setup.rules) {
        hints.push(KeyHint::Actions(&[MenuAction::Review], "Review"));
    }
    hints.push(KeyHint::BACK);
    page.show(Layer::Page, [heading(format!("Replay · {}", setup.mode_file().name)), bar.widget(hints)]);
}

fn draw_timeline(mut viewer: ResMut<Viewer>, mut page: Page) {
    let tick = viewer.playback.tick();
    let length = viewer.playback.replay().ticks();
    let speed = f32::from(viewer.stopwatch.speed_percent) / 100.0;
    let label = format!("{} / {} · {speed}×", time(tick, 0), time(length, 0));
    let share = tick as f32 / length.max(1) as f32;
    let wanted = Some((label.clone(), (share * KNOB_PLACES) as u32));
    if viewer.drawn_timeline != wanted {
        viewer.drawn_timeline = wanted;
        page.show(Layer::Live, Scrubber::widgets(&page.style.stage, share, &label));
    }
}
