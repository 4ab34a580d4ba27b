//! The exercise's field, with as much of the answer outlined as the player is to see.

use std::mem;

use bevy::prelude::*;

use super::page::Layout;
use crate::{
    assets::Palette,
    bot::Placement,
    exercise::{Miss, Objective, Standing},
    input::Seat,
    screens::common::lines::draw_line,
    shell::Frame,
    text::say,
    training::{Attempt, ExerciseState, Guidance, Session, Subject},
    ui::Stage,
    view::{Fields, Notes, Pin, PinLabel},
};

pub(super) fn plugin(app: &mut App) {
    let is_up = resource_exists::<Attempt>
        .and_then(resource_exists::<Session>)
        .and_then(state_exists::<ExerciseState>);
    app.add_systems(Update, show_field.in_set(Frame::Draw).run_if(is_up));
}

fn show_field(
    state: Res<State<ExerciseState>>,
    session: Res<Session>,
    stage: Res<Stage>,
    mut attempt: ResMut<Attempt>,
    mut fields: Fields,
) {
    let mut game = attempt.sandbox.playfield.snapshot();
    let is_opener = matches!(attempt.trial.exercise.objective, Objective::Build { .. });
    let mut notes = Notes { hides_figures: true, shows_set_shapes_only: !is_opener, ..default() };
    if let Objective::Reach(goal) = &attempt.trial.exercise.objective {
        notes.ceiling = goal.height;
    }
    match **state {
        ExerciseState::Watching
            if let Some(next) = attempt.trial.exercise.answer.get(game.stats.shapes as usize) =>
        {
            outline(&mut notes, game.falling.is_some().then_some(next));
        }
        ExerciseState::Trying if game.falling.is_none() => {}
        ExerciseState::Trying => guide(&mut notes, &session, &attempt),
        _ => {
            game.falling = default();
            explain(&mut notes, &session, &attempt);
        }
    }
    fields.show(Seat::First, Layout::new(&stage).field, game, mem::take(&mut attempt.journal), notes);
}

fn outline(notes: &mut Notes, placement: Option<&Placement>) {
    notes.marks.extend(placement.into_iter().flat_map(Placement::cells).map(|cell| (cell, Palette::Text)));
}

fn guide(notes: &mut Notes, session: &Session, attempt: &Attempt) {
    let solution = attempt.prospect.as_ref().map(|prospect| prospect.shown()).unwrap_or_default();
    if !solution.steps.is_empty() {
        return draw_line(notes, &solution);
    }
    if session.guidance() == Guidance::None {
        return;
    }
    let in_bag = attempt.trial.shapes_left_in_bag().min(attempt.guide.len());
    if in_bag == 0 {
        return outline(notes, attempt.guide.first());
    }
    notes.marks_faded = session.outline_faded();
    for placement in attempt.trial.before_rows_move(&attempt.guide[..in_bag]) {
        notes.marks.extend(placement.cells().map(|cell| (cell, Palette::Block(placement.kind.into()))));
    }
    if notes.marks_faded == 0.0 {
        notes.pins.push(Pin {
            cell: attempt.guide[0].cells()[1],
            label: PinLabel::Number(1),
            colour: Palette::Text,
        });
    }
}

/// Marks what went wrong, while no row has moved it.
fn explain(notes: &mut Notes, session: &Session, attempt: &Attempt) {
    let Standing::Missed(miss) = &attempt.standing else { return };
    let (Some(posed), Some(last)) = (&session.posed, attempt.trial.placed.last()) else { return };
    if attempt.sandbox.playfield.snapshot().stats.lines > 0 {
        return;
    }
    match miss {
        Miss::Covers(cells) => notes.pins.extend(cells.iter().map(|&cell| Pin {
            cell,
            label: PinLabel::Sign(say!("mark-spoken_of")),
            colour: Palette::Danger,
        })),
        Miss::TooManyPresses | Miss::WrongOrder => {}
        // Where the shape belonged. A puzzle keeps that to itself, for the next try.
        _ if matches!(posed.subject, Subject::Task(_) | Subject::Opener { .. }) => {
            let guide = &attempt.earlier_guide;
            let at_once = attempt.trial.shapes_left_in_bag().min(guide.len());
            let of_its_kind =
                attempt.trial.before_rows_move(&guide[..at_once]).iter().find(|own| own.kind == last.kind);
            outline(notes, of_its_kind.or(guide.first()));
        }
        _ => {}
    }
    if let Subject::Mistake(..) | Subject::Opener { .. } = posed.subject {
        notes.lit.extend(last.cells());
    }
}
