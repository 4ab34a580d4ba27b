//! The review's page.

use bevy::{prelude::*, ui_widgets::ScrollArea};

use super::{
    comparison::compared,
    graph, habit,
    layout::Layout,
    moments, ring,
    stepping::{ReviewPage, Reviewing},
    swatches, verdict,
};
use crate::{
    assets::{Art, Palette, Scenery},
    input::{MenuAction, Seat},
    replay::Replay,
    screens::common::{matches::player_name, progress::mark_text},
    shell::Frame,
    text::{Phrase, say},
    training::{Course, Progress, Study, owner_in_doubt},
    ui::{figures::dotted, widget::Tone, *},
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
                verdict::show_verdict,
                show_line_button,
                swatches::match_well,
                show_hints,
                graph::show_tally,
            )
                .run_if(is_stale),
        )
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(ReviewPage::Overview).and_then(resource_exists::<Reviewing>)),
    );
}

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
        children![verdict::words(), ring::accuracy_disc()],
    ));
    let button = |tone, label, action| widget::shortcut_button(tone, label, Shortcut::Action(action));
    column.spawn((
        Node { margin: UiRect::top(px(9)), ..widget::wrapping_row(10.0, 8.0) },
        children![
            button(Tone::Gold, say!("review-try"), MenuAction::Confirm),
            (button(Tone::Dark, say!("review-line"), MenuAction::Review), LineButton),
        ],
    ));
    let heading =
        || Node { justify_content: JustifyContent::SpaceBetween, ..widget::wrapping_row(12.0, 2.0) };
    // Room that is left over goes to these gaps first, and then to the graph.
    let gap =
        || Node { min_height: px(10), max_height: px(17), flex_grow: 4.0, flex_shrink: 0.0, ..default() };
    column.spawn(gap());
    column.spawn((
        heading(),
        children![widget::text(say!("review-moments"), Face::Caption, 13.0, Palette::Text), habit::words()],
    ));
    column
        .spawn((moments::MomentList::default(), Node { margin: UiRect::top(px(2)), ..widget::column(0.0) }));
    column.spawn(gap());
    column.spawn((
        heading(),
        children![widget::text(say!("review-position"), Face::Caption, 13.0, Palette::Text), graph::tally(),],
    ));
    column.spawn(graph::graph());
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
