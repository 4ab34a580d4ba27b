//! Plays the better line out, shape by shape, beside what happened.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    grades::grade_colour,
    layout::Layout,
    stepping::{ReviewPage, Reviewing},
};
use crate::{
    assets::{Art, Palette, Scenery},
    coach::{Decision, Line},
    input::{MenuAction, MenuInput, Seat},
    playfield::Snapshot,
    shell::{Activity, Frame},
    storage::Settings,
    text::{Phrase, say},
    ui::*,
    view::{Fields, Notes},
};

const STEP_TIME: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ReviewPage::Line), spawn_page.run_if(resource_exists::<Reviewing>));
    app.add_systems(
        Update,
        (choose.in_set(Frame::Choose), play_on.in_set(Frame::Advance), show_fields.in_set(Frame::Draw))
            .distributive_run_if(in_state(ReviewPage::Line))
            .distributive_run_if(resource_exists::<Reviewing>),
    );
}

#[derive(Component)]
struct Playout {
    step: usize,
    steps: usize,
    /// It stops going on by itself once the player steps.
    next_step_at: Option<Duration>,
}

#[derive(Component)]
struct StepLabel;

fn foot(stage: &Stage) -> Rect {
    let room = stage.centred(Vec2::new(900.0, f32::MAX));
    Rect { min: room.min.with_y(room.max.y - if stage.is_tall { 170.0 } else { 56.0 }), ..room }
}

fn spawn_page(state: Res<Reviewing>, settings: Res<Settings>, time: Res<Time<Real>>, mut commands: Commands) {
    let Some(verdict) = state.review.verdict(state.shape) else {
        return commands.set_state(ReviewPage::Overview);
    };
    let icon = |is_back, action| widget::icon_button(Art::Chevron, is_back, Shortcut::Action(action));
    let next_step_at = (!settings.reduce_motion).then(|| time.elapsed() + STEP_TIME);
    commands.spawn((
        widget::page(ReviewPage::Line, Scenery::STUDY),
        Playout { step: 0, steps: verdict.line.steps.len(), next_step_at },
        KeyHints(vec![KeyHint::sideways(say!("review-step")), KeyHint::back()]),
        children![
            (Placed(|stage| Layout::new(stage).head), children![widget::header(say!("review-line"))]),
            (
                Placed(foot),
                Node { align_content: AlignContent::Center, ..widget::wrapping_row(16.0, 8.0) },
                children![
                    (
                        Node { flex_basis: px(340), ..widget::filling(widget::column(0.0)) },
                        children![widget::text(verdict.sentence.clone(), Face::Body, 17.0, Palette::Text)]
                    ),
                    (
                        widget::row(8.0),
                        children![
                            icon(true, MenuAction::Left),
                            (widget::caption(Phrase::default()), StepLabel),
                            icon(false, MenuAction::Right)
                        ]
                    ),
                ],
            ),
        ],
    ));
}

fn choose(input: MenuInput, mut playout: Single<&mut Playout>, mut commands: Commands) {
    let step = match input.action() {
        Some(MenuAction::Back | MenuAction::Review) => return commands.set_state(ReviewPage::Overview),
        Some(MenuAction::Left) => playout.step.saturating_sub(1),
        Some(MenuAction::Right) => playout.step + 1,
        _ => return,
    };
    playout.step = step.min(playout.steps.saturating_sub(1));
    playout.next_step_at = None;
}

fn play_on(time: Res<Time<Real>>, mut playout: Single<&mut Playout>, mut activity: ResMut<Activity>) {
    let Some(due) = playout.next_step_at.filter(|_| playout.step + 1 < playout.steps) else { return };
    activity.keep_awake();
    if time.elapsed() >= due {
        playout.step += 1;
        playout.next_step_at = Some(due + STEP_TIME);
    }
}

fn show_fields(
    state: Res<Reviewing>,
    playout: Single<&Playout>,
    mut label: Single<&mut Localized, With<StepLabel>>,
    stage: Res<Stage>,
    mut fields: Fields,
) {
    let decisions = &state.review.decisions[state.shape..];
    let Some(verdict) = state.review.verdict(state.shape) else { return };
    label.set_if_neq(Localized(say!("review-line-title", step = playout.step + 1, steps = playout.steps)));
    let room = stage.centred(Vec2::new(960.0, f32::MAX));
    let room = Rect::new(room.min.x, if stage.is_tall { 70.0 } else { 36.0 }, room.max.x, foot(&stage).min.y);
    let middle = room.center().x;
    let notes = |name, colour, lit: [_; 4]| Notes {
        name: Some((name, colour)),
        lit: lit.into(),
        hides_figures: true,
        hides_queue: true,
        is_silent: true,
        ..default()
    };

    let really_played =
        decisions[1..].iter().take(playout.step).take_while(|decision| decision.follows_on).count();
    let real = &decisions[really_played];
    let mut game = real.before.clone();
    game.board.place(&real.landed);
    game.falling = default();
    let played = notes(say!("review-played"), grade_colour(verdict.grade), real.played.cells());
    fields.show(Seat::First, Rect { max: room.max.with_x(middle), ..room }, game, Vec::new(), played);

    if let Some(step) = verdict.line.steps.get(playout.step) {
        let game = along_line(&decisions[0], &verdict.line, playout.step);
        let cells = step.placement.cells();
        let marks = cells.map(|cell| (cell, Palette::Good)).into();
        let better = Notes { marks, ..notes(say!("review-better"), Palette::Good, cells) };
        fields.show(Seat::Second, Rect { min: room.min.with_x(middle), ..room }, game, Vec::new(), better);
    }
}

/// The game as a step's shape lands, before any rows that it completes have gone.
fn along_line(decision: &Decision, line: &Line, last_step: usize) -> Snapshot {
    let mut game = decision.before.clone();
    game.falling = default();
    for step in &line.steps[..=last_step] {
        while !game.board.remove_full_rows(game.rules.lines.collapse).rows.is_empty() {}
        for cell in step.placement.cells() {
            game.board.set(cell, Some(step.placement.kind.into()));
        }
    }
    game
}
