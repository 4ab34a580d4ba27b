//! The review's view of the whole game: its accuracy, its worst moments, and the graph of its position.

use std::f32::consts::TAU;

use bevy::{
    picking::hover::Hovered,
    prelude::*,
    ui::Checked,
    ui_widgets::{Activate, Button, SliderRange, SliderValue, ValueChange, observe},
};

use super::{
    grades::{grade_colour, grade_mark, grade_name},
    stepping::Reviewing,
};
use crate::{
    assets::{CurrentTheme, Palette, Scenery},
    coach::{Grade, Verdict},
    text::{Phrase, say},
    ui::{
        figures::{time, time_on_axis},
        *,
    },
};

const MOST_MOMENTS: usize = 4;
const MOST_MARKS: usize = 12;

#[derive(Component)]
pub(super) struct AccuracyRing;

#[derive(Component)]
pub(super) struct Moon;

/// It holds the shapes that it lists.
#[derive(Component, Default)]
pub(super) struct MomentList(Vec<usize>);

/// A row of the list, by its shape.
#[derive(Component)]
pub(super) struct MomentRow(usize);

/// It holds how many verdicts it shows.
#[derive(Component, Default)]
pub(super) struct Graph(Option<usize>);

#[derive(Component)]
pub(super) struct ShapeSlider;

/// A line up the graph, at the shape on show.
#[derive(Component)]
pub(super) struct Cursor;

pub(super) fn graph() -> impl Bundle {
    let slide = |change: On<ValueChange<f32>>, mut state: ResMut<Reviewing>| {
        state.show(change.value.round() as usize)
    };
    (
        Node { min_height: px(110), margin: UiRect::bottom(px(6)), ..widget::filling(widget::column(0.0)) },
        children![
            (
                Graph::default(),
                // Its marks are in front of the slider.
                ZIndex(1),
                Pickable::IGNORE,
                Node {
                    margin: UiRect { left: px(10), right: px(10), top: px(10), bottom: px(-18) },
                    ..widget::filling(default())
                }
            ),
            (widget::row(0.0), children![(widget::slider(0.0..=1.0), ShapeSlider, observe(slide))]),
        ],
    )
}

/// From -1 to 1. Far below par, one position is as lost as another.
fn height(verdict: &Verdict) -> f32 {
    let above_par = verdict.outlook as f32 + 600.0;
    above_par / (above_par.abs() + 2000.0)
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
    let heights: Vec<f32> =
        (0..review.decisions.len()).map(|shape| review.verdict(shape).map_or(0.0, height)).collect();
    let top = heights.iter().copied().fold(0.2, f32::max);
    let bottom = heights.iter().copied().fold(-0.2, f32::min) - 0.15;
    let shares: Vec<f32> = heights.iter().map(|&height| f32::inverse_lerp(bottom, top, height)).collect();
    commands.entity(graph_entity).despawn_related::<Children>().with_children(|area| {
        area.spawn((
            Plot::new(shares.clone(), Palette::Rim(Scenery::STUDY)),
            widget::cover(),
            Pickable::IGNORE,
        ));
        area.spawn((Node { bottom: px(-8), ..widget::cover() }, Pickable::IGNORE)).with_children(|axis| {
            for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                let shape = (share * shares.len().saturating_sub(1) as f32).round() as usize;
                if let Some(decision) = review.decisions.get(shape) {
                    axis.spawn(widget::chart_tick(share, time_on_axis(decision.before.clock.ms, length)));
                }
            }
        });
        let line = Node {
            position_type: PositionType::Absolute,
            width: px(2),
            height: percent(100),
            margin: UiRect::left(px(-1)),
            ..default()
        };
        area.spawn((Cursor, line, Paint::solid(Palette::Accent), Pickable::IGNORE));
        let mut marked: Vec<_> = review
            .worst(MOST_MARKS)
            .into_iter()
            .filter_map(|shape| Some((shape, review.verdict(shape)?.grade)))
            .collect();
        // The worst lie on top.
        marked.sort_by_key(|&(_, grade)| grade);
        for (shape, grade) in marked {
            let place = Vec2::new(shape as f32 / (shares.len() - 1).max(1) as f32, shares[shape]);
            let side = if grade == Grade::Inaccuracy { 15.0 } else { 21.0 };
            area.spawn(widget::badge(
                grade_mark(grade),
                grade_colour(grade),
                side,
                widget::pinned(place, side),
            ))
            .insert((Button, Pickable::default()))
            .observe(show(shape));
        }
    });
}

/// Lists the worst faults. Any other fault on show takes the place of the least of them.
pub(super) fn list_moments(
    state: Res<Reviewing>,
    list: Single<(Entity, &mut MomentList)>,
    mut commands: Commands,
) {
    let review = &state.review;
    let (entity, mut list) = list.into_inner();
    let mut worst = review.worst(MOST_MOMENTS);
    if !worst.contains(&state.shape) && review.faults().any(|(shape, _)| shape == state.shape) {
        worst.pop();
        worst.push(state.shape);
    }
    worst.sort();
    if list.0 == worst {
        return;
    }
    list.0.clone_from(&worst);
    commands.entity(entity).despawn_related::<Children>().with_children(|list| {
        for shape in worst {
            if let Some(verdict) = review.verdict(shape) {
                list.spawn(moment_row(shape, verdict, review.decisions[shape].before.clock.ms))
                    .observe(show(shape));
            }
        }
    });
}

fn show(shape: usize) -> impl Fn(On<Activate>, ResMut<Reviewing>) {
    move |_, mut state| state.show(shape)
}

fn moment_row(shape: usize, verdict: &Verdict, ms: u32) -> impl Bundle + use<> {
    let column = |width: f32| Node { width: px(width), flex_shrink: 0.0, ..default() };
    let row =
        |height: f32| Node { height: px(height), padding: UiRect::horizontal(px(12)), ..widget::row(10.0) };
    let habit = verdict.habit.map(|habit| habit.name()).unwrap_or_default();
    (
        Button,
        Hovered::default(),
        MomentRow(shape),
        Layouts { wide: row(34.0), tall: row(widget::TOUCH) },
        children![
            widget::open_plate(Palette::Text),
            widget::badge(grade_mark(verdict.grade), grade_colour(verdict.grade), 24.0, default()),
            (widget::text(time(ms, 0), Face::Strong, 15.0, Palette::Dim), column(40.0)),
            (
                widget::lettered(
                    grade_name(verdict.grade),
                    Lettering::new(Face::Figure, 16.0).within(92.0),
                    grade_colour(verdict.grade)
                ),
                column(92.0)
            ),
            widget::row_label(habit),
            (
                widget::text(say!("review-of-shape", shape = shape + 1), Face::Strong, 13.0, Palette::Dim),
                Layouts { wide: default(), tall: Node { display: Display::None, ..default() } }
            ),
        ],
    )
}

pub(super) fn follow_shape(
    state: Res<Reviewing>,
    rows: Query<(Entity, &MomentRow, Has<Checked>)>,
    slider: Single<Entity, With<ShapeSlider>>,
    mut cursor: Single<&mut Node, With<Cursor>>,
    mut commands: Commands,
) {
    for (entity, &MomentRow(shape), is_checked) in &rows {
        if is_checked != (shape == state.shape) {
            widget::set_checked(&mut commands, entity, !is_checked);
        }
    }
    let last = state.review.decisions.len().saturating_sub(1) as f32;
    cursor.left = percent(100.0 * state.shape as f32 / last.max(1.0));
    commands.entity(*slider).insert((SliderRange::new(0.0, last), SliderValue(state.shape as f32)));
}

pub(super) fn accuracy_disc(value: impl Bundle) -> impl Bundle {
    let disc = |side: f32| Node {
        width: px(side),
        height: px(side),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..widget::rounded(side, widget::column(0.0))
    };
    (
        AccuracyRing,
        Layouts { wide: Node { margin: UiRect::right(px(6)), ..disc(160.0) }, tall: disc(104.0) },
        children![(
            Layouts { wide: disc(148.0), tall: disc(96.0) },
            Paint::solid(Palette::Shade(Scenery::STUDY)),
            children![(
                Layouts { wide: disc(132.0), tall: disc(88.0) },
                Moon,
                children![
                    (
                        widget::lettered(
                            Phrase::default(),
                            Lettering::new(Face::Figure, 48.0).within(78.0),
                            Palette::Well
                        ),
                        value
                    ),
                    widget::text(say!("figure-accuracy"), Face::Caption, 10.0, Palette::Well),
                ],
            )],
        )],
    )
}

pub(super) fn fill_ring(
    state: Res<Reviewing>,
    theme: CurrentTheme,
    ring: Single<Entity, With<AccuracyRing>>,
    moon: Single<Entity, With<Moon>>,
    mut commands: Commands,
) {
    let angle = TAU * state.review.accuracy() as f32 / 100.0;
    let stop = |role, angle| AngularColorStop::new(theme.colour(role), angle);
    let stops = vec![
        stop(Palette::Good, 0.0),
        stop(Palette::Good, angle),
        stop(Palette::Line, angle),
        stop(Palette::Line, TAU),
    ];
    let moonlight = theme.colour(Palette::Rim(Scenery::STUDY));
    let white = theme.colour(Palette::Text);
    let shading = vec![white.mix(&moonlight, 0.1).into(), white.mix(&moonlight, 0.6).into()];
    commands.entity(*moon).insert(BackgroundGradient::from(LinearGradient::to_bottom(shading)));
    commands.entity(*ring).insert(BackgroundGradient::from(ConicGradient::new(UiPosition::CENTER, stops)));
}
