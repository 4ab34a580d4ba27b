//! The review's page, and what it says of the shape on show.

use bevy::{prelude::*, text::LineHeight, ui_widgets::ScrollArea};

use super::{
    comparison::compared,
    grades::{grade_colour, grade_mark, grade_name, moment_colour},
    graph, habit,
    layout::Layout,
    moments, ring,
    stepping::{ReviewPage, Reviewing},
    swatches,
};
use crate::{
    assets::{Art, Palette, Scenery},
    coach::{Moment, MomentKind, Verdict},
    input::{MenuAction, Seat},
    replay::Replay,
    screens::common::{matches::player_name, progress::mark_text},
    shell::Frame,
    text::{Phrase, say},
    training::{Course, Progress, Study, owner_in_doubt},
    ui::{
        figures::{dotted, time},
        widget::Tone,
        *,
    },
    view::Fields,
};

pub(super) fn plugin(app: &mut App) {
    // The other side's review takes the place of the one that is there.
    let needs_page = state_changed::<ReviewPage>.or_eager(|state: If<Res<Reviewing>>| state.is_new);
    let is_stale = resource_exists_and_changed::<Reviewing>
        .or_eager(resource_changed::<Progress>)
        .or_eager(state_changed::<ReviewPage>)
        .or_eager(resource_changed::<Stage>);
    app.add_systems(
        Update,
        (
            spawn_page.run_if(needs_page),
            show_field,
            (
                (graph::show_verdicts, graph::follow_shape).chain(),
                (moments::list_moments, moments::follow_shape).chain(),
                ring::fill_ring,
                habit::show_habit,
                show_readouts,
                show_line_button,
                swatches::match_well,
                show_hints,
                graph::fill_legend,
            )
                .run_if(is_stale),
        )
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(ReviewPage::Overview).and_then(resource_exists::<Reviewing>)),
    );
}

#[derive(Component, Clone, Copy)]
enum Readout {
    Shape,
    Grade,
    Sentence,
}

/// Its child is its mark.
#[derive(Component)]
struct GradeBadge;

/// It is shown only for a shape that has a better line.
#[derive(Component)]
struct LineButton;

fn spawn_page(mut state: ResMut<Reviewing>, mut commands: Commands) {
    state.is_new = false;
    let replay = &state.review.replay;
    let name = player_name(replay, Seat::First).unwrap_or_else(|| mode_and_mark(replay));
    let heading = (
        widget::row(14.0),
        children![
            (widget::icon_button(Art::Chevron, true, Shortcut::Action(MenuAction::Back)), ForFingers),
            widget::lettered(
                say!("hint-review"),
                Lettering::new(Face::Heading, 28.0).within(150.0),
                Palette::Text
            ),
            widget::lettered(name, Lettering::new(Face::Caption, 14.0).within(190.0), Palette::Dim),
        ],
    );
    let padded = |top: f32| Node {
        overflow: Overflow::scroll_y(),
        padding: UiRect { top: px(top), right: px(10), ..default() },
        ..widget::filling(widget::column(6.0))
    };
    let column = (ScrollArea, Layouts { wide: padded(Layout::HALO), tall: padded(0.0) });
    commands.spawn((widget::page(ReviewPage::Overview, Scenery::STUDY), KeyHints::default())).with_children(
        |page| {
            page.spawn((Placed(|stage| Layout::new(stage).shade), widget::edge_wash(Layout::FEATHER)));
            page.spawn((Placed(|stage| Layout::new(stage).head_over_well), children![heading]));
            page.spawn((Placed(|stage| Layout::new(stage).legend), children![swatches::legend()]));
            let mut panel = page.spawn((Placed(|stage| Layout::new(stage).panel), Entrance::from(32.0, 0.0)));
            panel.with_children(|panel| {
                panel.spawn(column).with_children(spawn_column);
            });
        },
    );
}

fn mode_and_mark(replay: &Replay) -> Phrase {
    let mode = replay.setup().mode_file();
    match replay.result.as_ref().and_then(|result| result.totals.mark(mode.ranking())) {
        Some(mark @ 1..) => dotted(mode.title(), mark_text(mode.ranking(), mark, 2)),
        _ => mode.title(),
    }
}

fn spawn_column(column: &mut ChildSpawnerCommands) {
    column.spawn((
        Node { align_items: AlignItems::Start, ..widget::row(18.0) },
        children![verdict(), ring::accuracy_disc()],
    ));
    let button = |tone, label, action| widget::shortcut_button(tone, label, Shortcut::Action(action));
    column.spawn((
        Node { margin: UiRect::top(px(4)), ..widget::wrapping_row(10.0, 8.0) },
        children![
            button(Tone::Gold, say!("review-try"), MenuAction::Confirm),
            (button(Tone::Dark, say!("review-line"), MenuAction::Review), LineButton),
        ],
    ));
    let heading = || Node {
        justify_content: JustifyContent::SpaceBetween,
        margin: UiRect { top: px(17), ..default() },
        ..widget::wrapping_row(12.0, 2.0)
    };
    column.spawn((
        heading(),
        children![widget::text(say!("review-moments"), Face::Caption, 13.0, Palette::Text), habit::words()],
    ));
    column.spawn((moments::MomentList::default(), widget::column(0.0)));
    column.spawn((
        heading(),
        children![
            widget::text(say!("review-position"), Face::Caption, 13.0, Palette::Text),
            graph::legend(),
        ],
    ));
    column.spawn(graph::graph());
}

fn readout(readout: Readout, face: Face, size: f32, colour: Palette) -> impl Bundle {
    (widget::text(Phrase::default(), face, size, colour), readout)
}

/// What the coach says of the shape on show.
fn verdict() -> impl Bundle {
    let badge = widget::badge(Phrase::default(), Palette::Dim, 46.0, default());
    let grade = readout(Readout::Grade, Face::Heading, 50.0, Palette::Text);
    (
        Node { min_height: px(146), ..widget::filling(widget::column(5.0)) },
        children![
            readout(Readout::Shape, Face::Caption, 13.0, Palette::Dim),
            (widget::row(10.0), children![(badge, GradeBadge), grade]),
            (
                readout(Readout::Sentence, Face::Body, 19.0, Palette::Text),
                LineHeight::RelativeToFont(1.34),
                better_place(Phrase::default())
            ),
        ],
    )
}

/// It is named in the colour of its outline.
fn better_place(words: Phrase) -> Stress {
    Stress { words, face: Face::Label, scale: 1.0, colour: Palette::Good }
}

fn show_field(state: Res<Reviewing>, stage: Res<Stage>, mut fields: Fields) {
    if let Some(decision) = state.review.decisions.get(state.shape) {
        let (game, notes) = compared(decision, state.review.verdict(state.shape));
        // The outlines of a better line stand on the stack, and the tag on the shape that was played.
        let is_high = game.board.stack_height() + 3 > usize::from(game.rules.board.visible_rows);
        let layout = Layout::new(&stage);
        let room = if is_high { layout.field_below_head } else { layout.field };
        fields.show(Seat::First, room, game, Vec::new(), notes);
    }
}

/// What heads the page: a moment of time if the shape on show is one, and otherwise its verdict.
struct Headline {
    name: Phrase,
    mark: Phrase,
    colour: Palette,
    sentence: Phrase,
}

fn headline(state: &Reviewing) -> Option<Headline> {
    let verdict = state.review.verdict(state.shape);
    Some(match state.moment().filter(|moment| moment.lost_ms.is_some() || moment.kind == MomentKind::Good) {
        Some(Moment { kind, sentence, .. }) => Headline {
            name: grade_name(kind),
            mark: grade_mark(kind),
            colour: moment_colour(*kind),
            sentence: sentence.clone(),
        },
        None => {
            let Verdict { grade, sentence, .. } = verdict?;
            Headline {
                name: grade_name(grade),
                mark: grade_mark(grade),
                colour: grade_colour(*grade),
                sentence: sentence.clone(),
            }
        }
    })
}

fn show_readouts(
    state: Res<Reviewing>,
    stage: Res<Stage>,
    mut readouts: Query<(&Readout, &mut Localized, &mut Paint, &mut Lettering)>,
    mut stress: Single<&mut Stress, With<Readout>>,
    badge: Single<(&mut Paint, &Children), (With<GradeBadge>, Without<Readout>)>,
    mut marks: Query<&mut Localized, Without<Readout>>,
) {
    let blank = Headline { name: default(), mark: default(), colour: Palette::Dim, sentence: default() };
    let headline = headline(&state).unwrap_or(blank);
    let room = Layout::new(&stage).panel.width() - if stage.is_tall { 198.0 } else { 260.0 };
    let (mut badge_paint, badge_parts) = badge.into_inner();
    badge_paint.set_if_neq(Paint::solid(headline.colour));
    if let Ok(mut mark) = marks.get_mut(badge_parts[0]) {
        mark.set_if_neq(Localized(headline.mark.clone()));
    }
    stress.set_if_neq(better_place(headline.sentence.argument("better").cloned().unwrap_or_default()));
    for (readout, mut text, mut paint, mut lettering) in &mut readouts {
        text.set_if_neq(Localized(match readout {
            Readout::Shape => {
                lettering.set_if_neq(Lettering::new(Face::Caption, 13.0).within(room + 56.0));
                shape_words(&state, &Layout::new(&stage))
            }
            Readout::Grade => {
                paint.set_if_neq(Paint::solid(headline.colour));
                let wanted = lettering.within(room);
                lettering.set_if_neq(wanted);
                headline.name.clone()
            }
            Readout::Sentence => {
                lettering.set_if_neq(Lettering::new(Face::Body, if stage.is_tall { 16.0 } else { 19.0 }));
                headline.sentence.clone()
            }
        }));
    }
}

fn show_line_button(state: Res<Reviewing>, button: Single<&mut Node, With<LineButton>>) {
    set_shown(&mut button.into_inner(), state.has_line());
}

fn show_hints(
    state: Res<Reviewing>,
    course: Course,
    studies: Query<&Study>,
    mut shown: Single<&mut KeyHints, With<Page>>,
) {
    let mut hints = vec![
        KeyHint::sideways(say!("hint-shape")),
        KeyHint::actions(&[MenuAction::Up, MenuAction::Down], say!("review-moment")),
    ];
    if !state.review.faults_that_teach().is_empty() {
        hints.push(KeyHint::actions(&[MenuAction::Toggle], say!("review-drill")));
    }
    if state.review.replay.other_side().is_some() {
        hints.push(KeyHint::actions(&[MenuAction::Switch], say!("review-side")));
    }
    let next_step = match owner_in_doubt(&state.review.replay, &course.progress) {
        Some(_) => say!("next-claim"),
        None if !state.is_studied || !studies.is_empty() => say!("next-choosing"),
        None => say!("next-named", step = course.next_step().title),
    };
    hints.push(KeyHint::actions(&[MenuAction::Train], next_step));
    hints.push(KeyHint::back());
    shown.set_if_neq(KeyHints(hints));
}

fn shape_words(state: &Reviewing, layout: &Layout) -> Phrase {
    let shapes = state.review.decisions.len();
    let ms = state.review.decisions.get(state.shape).map_or(0, |decision| decision.before.clock.ms);
    let words =
        dotted(say!("review-shape", shape = (state.shape + 1).min(shapes), shapes = shapes), time(ms, 0));
    match state.review.verdict(state.shape).filter(|verdict| verdict.reason.is_some()) {
        Some(fault) if layout.is_roomy() => dotted(words, say!("review-cost", cost = fault.cost.in_words())),
        _ => words,
    }
}
