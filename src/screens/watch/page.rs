//! The replay viewer's page: the fields, and under them the timeline and its buttons.

use bevy::{
    prelude::*,
    ui_widgets::{SliderDragState, SliderValue, ValueChange, observe},
};

use super::viewer::Viewer;
use crate::{
    assets::{Art, Palette, Scenery},
    bot::can_judge,
    input::{MenuAction, Seat},
    screens::common::matches::replayed_side_notes,
    shell::{Frame, SceneCut, Screen},
    text::{Phrase, say},
    ui::{
        figures::{dotted, time},
        widget::Tone,
        *,
    },
    view::{Fields, rooms, scenery_of_game},
};

/// In percent.
const FASTEST_WITH_SOUND: u16 = 200;

pub(super) fn plugin(app: &mut App) {
    // A replay that is dropped on the viewer takes the place of the one that is there.
    app.add_systems(
        Update,
        (spawn_page.run_if(|viewer: If<Res<Viewer>>| viewer.is_new), show_fields, show_timeline)
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Watch).and_then(resource_exists::<Viewer>)),
    );
}

#[derive(Component)]
struct Timeline;

#[derive(Component)]
struct TimeLabel;

/// The button that is shown while the replay is playing, or the one for while it is not.
#[derive(Component)]
struct WhilePlaying(bool);

fn controls(stage: &Stage) -> Rect {
    let room = stage.centred(Vec2::new(1240.0, f32::MAX));
    let lines = if stage.is_tall {
        3.0
    } else if room.width() < 1150.0 {
        2.0
    } else {
        1.0
    };
    let bottom = stage.room().max.y - 6.0;
    Rect::new(room.min.x, bottom - 8.0 - 54.0 * lines, room.max.x, bottom)
}

fn spawn_page(mut viewer: ResMut<Viewer>, mut commands: Commands) {
    viewer.is_new = false;
    let setup = viewer.playback.replay().setup();
    let mut hints = KeyHints(vec![
        KeyHint::actions(&[MenuAction::Toggle], say!("hint-play-or-pause")),
        KeyHint::sideways(say!("hint-shape")),
        KeyHint::actions(&[MenuAction::Down, MenuAction::Up], say!("hint-speed")),
        KeyHint::back(),
    ]);
    if viewer.playback.replay().other_side().is_some() {
        hints.0.insert(3, KeyHint::actions(&[MenuAction::Switch], say!("review-side")));
    }
    let icon = |art, is_flipped, action| widget::icon_button(art, is_flipped, Shortcut::Action(action));
    let button = |tone, label, action| widget::shortcut_button(tone, label, Shortcut::Action(action));
    commands.spawn((widget::page(Screen::Watch, Scenery::HOME), hints)).with_children(|page| {
        page.spawn(Node { position_type: PositionType::Absolute, left: px(12), top: px(8), ..default() })
            .with_child(icon(Art::Chevron, true, MenuAction::Back));
        let node = Node {
            padding: UiRect::horizontal(px(10)),
            align_content: AlignContent::SpaceEvenly,
            justify_content: JustifyContent::SpaceBetween,
            ..widget::rounded(14.0, widget::wrapping_row(10.0, 0.0))
        };
        page.spawn((
            Placed(controls),
            node,
            Paint::faint(Palette::Panel, PANEL_OPACITY),
            Entrance::from(0.0, 24.0),
        ))
        .with_children(|bar| {
            bar.spawn((
                Node { flex_basis: px(360), flex_grow: 1.0, ..widget::row(10.0) },
                children![
                    (widget::slider(0.0..=1.0), Timeline, observe(seek)),
                    (
                        Node { width: px(140), ..widget::column(0.0) },
                        children![
                            widget::lettered(
                                setup.mode_file().title(),
                                Lettering::new(Face::Caption, 12.0).within(140.0),
                                Palette::Dim
                            ),
                            (
                                widget::lettered(
                                    Phrase::default(),
                                    Lettering::new(Face::Strong, 15.0).within(140.0),
                                    Palette::Text
                                ),
                                TimeLabel
                            ),
                        ],
                    ),
                ],
            ));
            bar.spawn((
                widget::row(0.0),
                children![
                    icon(Art::Chevron, true, MenuAction::Left),
                    (icon(Art::Play, false, MenuAction::Toggle), WhilePlaying(false)),
                    (icon(Art::Pause, false, MenuAction::Toggle), WhilePlaying(true)),
                    icon(Art::Chevron, false, MenuAction::Right),
                    (
                        widget::button(Tone::Dark, say!("key-slower"), None),
                        Shortcut::Action(MenuAction::Down)
                    ),
                    (widget::button(Tone::Dark, say!("key-faster"), None), Shortcut::Action(MenuAction::Up)),
                ],
            ));
            bar.spawn(widget::row(2.0)).with_children(|buttons| {
                buttons.spawn(button(Tone::Gold, say!("watch-play-on"), MenuAction::Confirm));
                if can_judge(&setup.rules) {
                    buttons.spawn(button(Tone::Dark, say!("hint-review"), MenuAction::Review));
                }
            });
        });
    });
}

fn seek(change: On<ValueChange<f32>>, mut viewer: ResMut<Viewer>, mut cuts: MessageWriter<SceneCut>) {
    let length = viewer.playback.replay().ticks();
    viewer.seek((f64::from(change.value) * f64::from(length)) as u32);
    cuts.write(SceneCut);
}

fn show_fields(
    stage: Res<Stage>,
    mut viewer: ResMut<Viewer>,
    mut scenery: Single<&mut Scenery, With<Page>>,
    mut fields: Fields,
) {
    let mut journals = std::mem::take(&mut viewer.journals).into_iter();
    let sides = viewer.playback.snapshots();
    scenery.set_if_neq(scenery_of_game(&sides[0]));
    let room = Rect::new(0.0, if stage.is_tall { 56.0 } else { 0.0 }, stage.size.x, controls(&stage).min.y);
    let rooms = rooms(&stage, room, sides.len());
    let is_heard = viewer.is_playing && viewer.stopwatch.speed_percent <= FASTEST_WITH_SOUND;
    for (index, side) in sides.iter().enumerate() {
        let seat = if index == 0 { Seat::First } else { Seat::Second };
        let mut notes = replayed_side_notes(viewer.playback.replay(), seat, side, sides.get(1 - index));
        notes.is_silent = seat == Seat::Second || !is_heard;
        fields.show(seat, rooms[index], side.clone(), journals.next().unwrap_or_default(), notes);
    }
}

fn show_timeline(
    mut viewer: ResMut<Viewer>,
    slider: Single<(Entity, &SliderValue, &SliderDragState), With<Timeline>>,
    mut label: Single<&mut Localized, With<TimeLabel>>,
    mut buttons: Query<(&WhilePlaying, &mut Node)>,
    mut commands: Commands,
) {
    let (entity, shown, drag) = *slider;
    viewer.is_held = drag.dragging;
    let tick = viewer.playback.tick();
    let length = viewer.playback.replay().ticks();
    let value = SliderValue(tick as f32 / length.max(1) as f32);
    if *shown != value {
        commands.entity(entity).insert(value);
    }
    let speed = say!("unit-times", factor = (f32::from(viewer.stopwatch.speed_percent) / 100.0).to_string());
    label.set_if_neq(Localized(dotted(
        say!("watch-time", now = time(tick, 0), length = time(length, 0)),
        speed,
    )));
    for (&WhilePlaying(is_for_playing), mut node) in &mut buttons {
        set_shown(&mut node, is_for_playing == viewer.is_playing);
    }
}
