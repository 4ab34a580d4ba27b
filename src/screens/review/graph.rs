//! The graph of how the player stood through the game, with its key moments marked.

use bevy::{
    prelude::*,
    ui_widgets::{Button, SliderRange, SliderValue, ValueChange, observe},
};

use super::{
    grades::moment_badge,
    heights::shares_of_height,
    stepping::{Reviewing, show_on_click},
};
use crate::{
    assets::{Palette, Scenery},
    coach::{Grade, Moment},
    text::{Phrase, say},
    ui::{
        figures::{dotted, time},
        *,
    },
};

const MARK: f32 = 22.0;
/// The lowest share of the graph's height, at which a mark is still clear of the slider.
const FLOOR: f32 = 0.3;
/// The room that a mark takes, in shares of the graph.
const MARK_SHARES: Vec2 = Vec2::new(0.045, 0.24);
/// The share of its width that keeps a mark within its ends.
const MARK_INSET: f32 = 0.024;
/// The least share of its width between two times along it, and the place of the last but the game's length.
const TICKS_APART: f32 = 0.14;
const LAST_TICK: f32 = 1.0 - TICKS_APART;

/// It holds how many verdicts it shows.
#[derive(Component, Default)]
pub(super) struct Graph(Option<usize>);

#[derive(Component)]
pub(super) struct ShapeSlider;

/// A line up the graph, at the shape on show.
#[derive(Component)]
pub(super) struct Cursor;

/// A moment on the graph, by its shape.
#[derive(Component)]
pub(super) struct Mark(usize);

/// How many shapes got each bad grade.
#[derive(Component)]
pub(super) struct Tally;

pub(super) fn tally() -> impl Bundle {
    (widget::text(Phrase::default(), Face::Body, 14.0, Palette::Dim), Tally)
}

pub(super) fn show_tally(state: Res<Reviewing>, mut text: Single<&mut Localized, With<Tally>>) {
    let mut counts = Vec::new();
    for grade in [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy] {
        if let count @ 1.. = state.review.count(grade) {
            counts.push(say!("review-tally", grade = grade.to_string().to_lowercase(), count = count));
        }
    }
    text.set_if_neq(Localized(counts.into_iter().reduce(dotted).unwrap_or_default()));
}

pub(super) fn graph() -> impl Bundle {
    let slide = |change: On<ValueChange<f32>>, mut state: ResMut<Reviewing>| {
        state.show(change.value.round() as usize)
    };
    let track_as_wide = Node { margin: UiRect::horizontal(px(-widget::THUMB / 2.0)), ..widget::row(0.0) };
    (
        Node { min_height: px(112), margin: UiRect::bottom(px(8)), ..widget::filling(widget::column(0.0)) },
        children![
            (
                Graph::default(),
                // Its marks are in front of the slider.
                ZIndex(1),
                Pickable::IGNORE,
                Node {
                    margin: UiRect { top: px(8), bottom: px(-22), ..default() },
                    ..widget::filling(default())
                }
            ),
            (track_as_wide, children![(widget::slider(0.0..=1.0), ShapeSlider, observe(slide))]),
        ],
    )
}

/// A round time that divides a game of this length into at most five.
fn round_step(length_ms: u32) -> u32 {
    let mut steps = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800].into_iter().map(|seconds| seconds * 1000);
    steps.find(|step| step * 5 >= length_ms).unwrap_or(length_ms / 5)
}

/// Fills the graph anew as verdicts come in.
pub(super) fn show_verdicts(
    state: Res<Reviewing>,
    graph: Single<(Entity, &mut Graph)>,
    mut commands: Commands,
) {
    let review = &state.review;
    let (graph_entity, mut graph) = graph.into_inner();
    if graph.0.replace(state.verdicts_shown) == Some(state.verdicts_shown) {
        return;
    }
    let length = review.decisions.last().map_or(0, |decision| decision.before.clock.ms);
    let shares = Vec::from_iter(shares_of_height(&state).into_iter().map(|share| FLOOR.lerp(1.0, share)));
    let last_shape = shares.len().saturating_sub(1).max(1) as f32;
    commands.entity(graph_entity).despawn_related::<Children>().with_children(|area| {
        area.spawn((
            Plot::new(shares.clone(), Palette::Rim(Scenery::STUDY)),
            widget::cover(),
            Pickable::IGNORE,
        ));
        area.spawn((Node { bottom: px(-4), ..widget::cover() }, Pickable::IGNORE)).with_children(|axis| {
            let mut next_free_share = 0.0;
            for ms in (0..length).step_by(round_step(length) as usize) {
                let shape = review.decisions.partition_point(|decision| decision.before.clock.ms < ms);
                let share = shape as f32 / last_shape;
                if (next_free_share..=LAST_TICK).contains(&share) {
                    axis.spawn(widget::chart_tick(share, time(ms, 0)));
                    next_free_share = share + TICKS_APART;
                }
            }
            axis.spawn(widget::chart_tick(1.0, time(length, 0)));
        });
        let line = Node {
            position_type: PositionType::Absolute,
            width: px(2),
            height: percent(100),
            margin: UiRect::left(px(-1)),
            ..default()
        };
        area.spawn((Cursor, line, Paint::solid(Palette::Accent), Pickable::IGNORE));
        let place_of = |moment: &Moment| {
            let across = (moment.shape as f32 / last_shape).clamp(MARK_INSET, 1.0 - MARK_INSET);
            Vec2::new(across, shares[moment.shape])
        };
        let mut places = Vec::from_iter(state.moments.iter().map(place_of));
        widget::part_marks(&mut places, MARK_SHARES);
        for (moment, place) in state.moments.iter().zip(places) {
            let badge = moment_badge(moment.kind, MARK, widget::pinned(place, MARK));
            area.spawn((badge, Mark(moment.shape), Button, Name::new("Moment")))
                .observe(show_on_click(moment.shape));
        }
    });
}

pub(super) fn follow_shape(
    state: Res<Reviewing>,
    slider: Single<Entity, With<ShapeSlider>>,
    mut cursor: Single<&mut Node, With<Cursor>>,
    mut marks: Query<(&Mark, &mut UiTransform)>,
    mut commands: Commands,
) {
    for (&Mark(shape), mut transform) in &mut marks {
        transform.scale = Vec2::splat(if shape == state.shape { 1.35 } else { 1.0 });
    }
    let last = state.review.decisions.len().saturating_sub(1) as f32;
    cursor.left = percent(100.0 * state.shape as f32 / last.max(1.0));
    commands.entity(*slider).insert((SliderRange::new(0.0, last), SliderValue(state.shape as f32)));
}
