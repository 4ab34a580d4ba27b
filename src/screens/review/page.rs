//! The review's page, and what it says of the shape on show.

use bevy::{prelude::*, ui_widgets::ControlOrientation};

use super::{
    comparison::{Layout, compared},
    grades::{grade_colour, grade_mark, grade_name},
    overview,
    stepping::Reviewing,
};
use crate::{
    assets::{Art, Palette, Scenery, theme_changed},
    coach::{Grade, Habit, Review},
    input::{MenuAction, Seat},
    shell::{Frame, Screen},
    text::{Phrase, say},
    ui::{
        figures::{dotted, percentage, time},
        widget::Tone,
        *,
    },
    view::Fields,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Review), spawn_page.run_if(resource_exists::<Reviewing>));
    let is_stale = resource_exists_and_changed::<Reviewing>
        .or_eager(state_changed::<Screen>)
        .or_eager(theme_changed())
        .or_eager(resource_changed::<Stage>);
    app.add_systems(
        Update,
        (
            show_field,
            (
                overview::show_verdicts,
                overview::list_moments,
                overview::follow_shape,
                overview::fill_ring,
                show_readouts,
                colour_swatch,
            )
                .chain()
                .run_if(is_stale),
        )
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Review).and_then(resource_exists::<Reviewing>)),
    );
}

#[derive(Component, Clone, Copy)]
enum Readout {
    Shape,
    Grade,
    Sentence,
    Accuracy,
    Habit,
    Counts,
}

/// Its child is its mark.
#[derive(Component)]
struct GradeBadge;

#[derive(Component)]
struct RetryButton;

#[derive(Component)]
struct PlayedSwatch;

fn spawn_page(state: Res<Reviewing>, mut commands: Commands) {
    let hints = KeyHints(vec![
        KeyHint::sideways(say!("hint-shape")),
        KeyHint::actions(&[MenuAction::Up, MenuAction::Down], say!("grade-mistake")),
        KeyHint::confirm(say!("review-try")),
        KeyHint::back(),
    ]);
    let name = dotted(say!("hint-review"), state.review.replay.setup().mode_file().name.clone());
    let column = widget::scrolling(ControlOrientation::Vertical, widget::filling(widget::column(8.0)));
    commands.spawn((widget::page(Screen::Review, Scenery::STUDY), hints)).with_children(|page| {
        page.spawn((Placed(|stage| Layout::new(stage).shade), widget::edge_wash(Layout::FEATHER)));
        page.spawn((Placed(|stage| Layout::new(stage).head), children![widget::header(name)]));
        page.spawn((Placed(|stage| Layout::new(stage).legend), children![legend()]));
        let mut panel = page.spawn((Placed(|stage| Layout::new(stage).panel), Entrance::from(32.0, 0.0)));
        panel.with_children(|panel| {
            panel.spawn(column).with_children(spawn_column);
        });
    });
}

fn spawn_column(column: &mut ChildSpawnerCommands) {
    column.spawn((
        Node { align_items: AlignItems::Start, ..widget::row(20.0) },
        children![verdict(), overview::accuracy_disc(Readout::Accuracy)],
    ));
    let button = |tone, label, action| widget::shortcut_button(tone, label, Shortcut::Action(action));
    column.spawn((
        widget::wrapping_row(2.0, 6.0),
        children![
            button(Tone::Gold, say!("review-try"), MenuAction::Confirm),
            (button(Tone::Dark, say!("review-retry"), MenuAction::Toggle), RetryButton),
        ],
    ));
    let heading = || Node {
        justify_content: JustifyContent::SpaceBetween,
        margin: UiRect::top(px(14)),
        ..widget::wrapping_row(12.0, 2.0)
    };
    column.spawn((
        heading(),
        children![
            widget::text(say!("review-moments"), Face::Caption, 13.0, Palette::Text),
            readout(Readout::Habit, Face::Body, 14.0, Palette::Dim),
        ],
    ));
    column.spawn((overview::MomentList::default(), widget::column(0.0)));
    column.spawn((
        heading(),
        children![
            widget::text(say!("review-position"), Face::Caption, 13.0, Palette::Text),
            readout(Readout::Counts, Face::Strong, 13.0, Palette::Dim),
        ],
    ));
    column.spawn(overview::graph());
}

fn readout(readout: Readout, face: Face, size: f32, colour: Palette) -> impl Bundle {
    (widget::text(Phrase::default(), face, size, colour), readout)
}

/// What the coach says of the shape on show.
fn verdict() -> impl Bundle {
    let badge = widget::badge(Phrase::default(), Palette::Dim, 46.0, default());
    let grade = readout(Readout::Grade, Face::Heading, 50.0, Palette::Text);
    (
        Node { min_height: px(160), ..widget::filling(widget::column(4.0)) },
        children![
            readout(Readout::Shape, Face::Caption, 14.0, Palette::Dim),
            (widget::row(10.0), children![(badge, GradeBadge), grade]),
            readout(Readout::Sentence, Face::Body, 19.0, Palette::Text),
        ],
    )
}

/// How the well shows the two placements.
fn legend() -> impl Bundle {
    let name = |name| widget::text(name, Face::Strong, 14.0, Palette::Text);
    (
        widget::column(12.0),
        children![
            (
                widget::row(6.0),
                children![
                    (widget::icon(Art::Panel, Palette::Text, 15.0), PlayedSwatch),
                    name(say!("review-played"))
                ]
            ),
            (
                widget::row(6.0),
                children![widget::icon(Art::Ghost, Palette::Good, 15.0), name(say!("review-better"))]
            ),
        ],
    )
}

fn show_field(state: Res<Reviewing>, stage: Res<Stage>, mut fields: Fields) {
    if let Some(decision) = state.review.decisions.get(state.shape) {
        let (game, notes) = compared(decision, state.review.verdict(state.shape));
        fields.show(Seat::First, Layout::new(&stage).field, game, Vec::new(), notes);
    }
}

fn colour_swatch(state: Res<Reviewing>, mut swatch: Single<&mut Paint, With<PlayedSwatch>>) {
    if let Some(decision) = state.review.decisions.get(state.shape) {
        swatch.set_if_neq(Paint::solid(Palette::Block(decision.landed.colour)));
    }
}

fn show_readouts(
    state: Res<Reviewing>,
    stage: Res<Stage>,
    mut readouts: Query<(&Readout, &mut Localized, &mut Paint, &mut Lettering)>,
    badge: Single<(&mut Paint, &Children), (With<GradeBadge>, Without<Readout>)>,
    mut marks: Query<&mut Localized, Without<Readout>>,
    retry_button: Single<&mut Node, With<RetryButton>>,
) {
    let review = &state.review;
    let verdict = review.verdict(state.shape);
    let colour = verdict.map_or(Palette::Dim, |verdict| grade_colour(verdict.grade));
    let (mut badge_paint, badge_parts) = badge.into_inner();
    badge_paint.set_if_neq(Paint::solid(colour));
    if let Ok(mut mark) = marks.get_mut(badge_parts[0]) {
        mark.set_if_neq(Localized(verdict.map(|verdict| grade_mark(verdict.grade)).unwrap_or_default()));
    }
    set_shown(&mut retry_button.into_inner(), review.faults().next().is_some());

    for (readout, mut text, mut paint, mut lettering) in &mut readouts {
        text.set_if_neq(Localized(match readout {
            Readout::Shape => {
                let shapes = review.decisions.len();
                let ms = review.decisions.get(state.shape).map_or(0, |decision| decision.before.clock.ms);
                dotted(
                    say!("review-shape", shape = (state.shape + 1).min(shapes), shapes = shapes),
                    time(ms, 0),
                )
            }
            Readout::Grade => {
                paint.set_if_neq(Paint::solid(colour));
                let room = Layout::new(&stage).panel.width() - if stage.is_tall { 200.0 } else { 256.0 };
                let wanted = lettering.within(room);
                lettering.set_if_neq(wanted);
                verdict.map(|verdict| grade_name(verdict.grade)).unwrap_or_default()
            }
            Readout::Sentence => verdict.map(|verdict| verdict.sentence.clone()).unwrap_or_default(),
            Readout::Accuracy => percentage(review.accuracy().round() as u32),
            Readout::Habit => habit_words(review),
            Readout::Counts => say!(
                "review-counts",
                blunders = review.count(Grade::Blunder),
                mistakes = review.count(Grade::Mistake),
                inaccuracies = review.count(Grade::Inaccuracy),
            ),
        }));
    }
}

fn habit_words(review: &Review) -> Phrase {
    match (review.is_done(), review.decisions.len()) {
        (false, shapes) => say!("review-progress", percent = 100 * review.verdicts().count() / shapes.max(1)),
        (true, 0) => say!("review-empty"),
        (true, _) => review.habit().map_or(say!("review-clean"), Habit::sentence),
    }
}
