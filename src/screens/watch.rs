//! The replay viewer.

use std::sync::Arc;

use bevy::prelude::*;

use super::{OpenReplay, remarks};
use crate::{
    bot::can_play,
    controls::{Nav, Seat},
    play::{StartGame, Stopwatch},
    playfield::Entry,
    replay::{Playback, Replay, Timeline},
    shell::{Activity, Frame, SceneCut, Screen},
    view::{Fields, Notes, rooms},
    widgets::{figures::time, *},
};

/// In percent.
const SPEEDS: [u16; 6] = [25, 50, 100, 200, 400, 800];
const NORMAL_SPEED: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Watch), |mut commands: Commands| commands.remove_resource::<Viewer>())
        .add_systems(
            Update,
            (
                choose.in_set(Frame::Choose).run_if(chosen(Screen::Watch)),
                (advance, draw.run_if(redrawing(Screen::Watch)), draw_timeline).chain().in_set(Frame::Draw),
            )
                .run_if(in_state(Screen::Watch).and_then(resource_exists::<Viewer>)),
        );
}

#[derive(Resource)]
pub(super) struct Viewer {
    playback: Playback,
    timeline: Timeline,
    back_to: Screen,
    is_playing: bool,
    speed: usize,
    stopwatch: Stopwatch,
}

impl Viewer {
    pub(super) fn new(replay: Arc<Replay>, back_to: Screen) -> Self {
        Self {
            playback: Playback::new(replay.clone()),
            timeline: Timeline::new(replay),
            back_to,
            is_playing: true,
            speed: NORMAL_SPEED,
            stopwatch: default(),
        }
    }
}

fn choose(
    choice: Res<Choice>,
    mut viewer: ResMut<Viewer>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Viewer { playback, timeline, is_playing, speed, back_to, .. } = &mut *viewer;
    let tick = playback.tick();
    match **choice {
        Some(Nav::Back) => screen.set(*back_to),
        Some(Nav::Review) => {
            commands.write_message(OpenReplay::review(playback.replay().path.clone(), *back_to));
        }
        Some(Nav::Up) => *speed = (*speed + 1).min(SPEEDS.len() - 1),
        Some(Nav::Down) => *speed = speed.saturating_sub(1),
        Some(Nav::Toggle) => {
            if playback.is_at_end() {
                timeline.seek(playback, 0);
            }
            *is_playing = !*is_playing;
        }
        Some(nav @ (Nav::Left | Nav::Right)) => {
            let length = playback.replay().ticks();
            let end = if timeline.built_to() == length { length } else { tick };
            let target = if nav == Nav::Left {
                timeline.shape_before(tick).unwrap_or(0)
            } else {
                timeline.shape_after(tick).unwrap_or(end)
            };
            timeline.seek(playback, target);
            *is_playing = false;
            commands.write_message(SceneCut);
        }
        Some(Nav::Confirm) => {
            // Between shapes, or after the end, play takes up the last shape that came.
            if playback.first_side().snapshot().falling.is_none() {
                let start = timeline.shape_before(tick + 1).or(timeline.shape_after(tick));
                timeline.seek(playback, start.unwrap_or(0));
            }
            commands.write_message(StartGame::on_from(
                &playback.first_side().snapshot(),
                &playback.replay().header.rule_file,
            ));
        }
        _ => {}
    }
}

fn advance(
    (time, stage, scrubber): (Res<Time<Real>>, Res<Stage>, Scrubber),
    mut viewer: ResMut<Viewer>,
    mut fields: Fields,
    mut redraw: ResMut<Redraw>,
    mut activity: ResMut<Activity>,
    mut cuts: MessageWriter<SceneCut>,
) {
    let Viewer { playback, timeline, is_playing, speed, stopwatch, .. } = &mut *viewer;
    let length = playback.replay().ticks();
    let mut journals: Vec<Vec<Entry>> = Vec::new();
    let is_busy = timeline.built_to() < length || *is_playing;
    match scrubber.dragged_to() {
        Some(share) => {
            timeline.seek(playback, (f64::from(share) * f64::from(length)) as u32);
            cuts.write_default();
            activity.keep_awake();
        }
        None if *is_playing => {
            journals = playback.play_to(playback.tick() + stopwatch.ticks(time.delta(), SPEEDS[*speed], 0))
        }
        None => stopwatch.stop(),
    }
    if *is_playing && playback.is_at_end() {
        *is_playing = false;
        redraw.request();
    }
    if is_busy {
        activity.keep_awake();
    }
    let (sides, mut journals) = (playback.snapshots(), journals.into_iter());
    let rooms = rooms(&stage, Scrubber::room_above(&stage), sides.len());
    for ((seat, room), side) in [Seat::First, Seat::Second].into_iter().zip(rooms).zip(sides) {
        let notes = Notes {
            name: playback.replay().header.rival.map(|rival| remarks::name(seat, rival)),
            silent: seat == Seat::Second || !*is_playing || *speed > NORMAL_SPEED + 1,
            ..default()
        };
        fields.show(seat, room, side, journals.next().unwrap_or_default(), notes);
    }
}

fn draw(viewer: Res<Viewer>, bar: KeyBar, mut menu: ResMut<Menu>, mut page: Page) {
    menu.set_rows(0);
    let mut hints = vec![
        Hint::Steps(&[Nav::Toggle], if viewer.is_playing { "Pause" } else { "Play" }),
        Hint::Steps(&[Nav::Left, Nav::Right], "Shape"),
        Hint::Steps(&[Nav::Down, Nav::Up], "Speed"),
        Hint::Steps(&[Nav::Confirm], "Play on from here"),
        Hint::Steps(&[Nav::Back], "Back"),
    ];
    if can_play(&viewer.playback.replay().setup().rules) {
        hints.insert(4, Hint::Steps(&[Nav::Review], "Review"));
    }
    page.show(
        Layer::Page,
        [heading(format!("Replay · {}", viewer.playback.replay().setup().mode)), bar.widget(hints)],
    );
}

fn draw_timeline(viewer: Res<Viewer>, mut drawn: Local<(String, u32)>, mut page: Page) {
    let (tick, length) = (viewer.playback.tick(), viewer.playback.replay().ticks());
    let words =
        format!("{} / {} · {}×", time(tick, 0), time(length, 0), f32::from(SPEEDS[viewer.speed]) / 100.0);
    let share = tick as f32 / length.max(1) as f32;
    let wanted = (words, (share * 2000.0) as u32);
    if *drawn != wanted || page.look.is_changed() || !page.has(Layer::Live) {
        page.show(Layer::Live, Scrubber::widgets(&page.look.stage, share, &wanted.0));
        *drawn = wanted;
    }
}
