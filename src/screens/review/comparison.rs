//! The field on which a placement is compared with a better one.

use bevy::prelude::*;

use super::grades::grade_colour;
use crate::{
    assets::{Palette, Scenery},
    coach::{Decision, Verdict},
    playfield::Snapshot,
    rules::Cell,
    text::say,
    view::{Notes, Pin, PinLabel},
};

/// More outlines are hard to tell apart. The line's own page has them all.
const MOST_OUTLINED: usize = 3;

/// A shape's position with the placement played lit up, and a better line in numbered outlines.
pub(super) fn compared(decision: &Decision, verdict: Option<&Verdict>) -> (Snapshot, Notes) {
    let mut game = decision.before.clone();
    game.board.place(&decision.landed);
    game.falling = default();
    let played = decision.played.cells();
    let mut notes = Notes {
        lit: played.into(),
        scenery: Some(Scenery::STUDY),
        hides_figures: true,
        is_silent: true,
        ..default()
    };
    let Some(verdict) = verdict.filter(|verdict| verdict.loss > 0) else { return (game, notes) };
    let colour = if verdict.reason.is_some() { grade_colour(verdict.grade) } else { Palette::Text };
    notes.tag = Some((say!("review-played"), colour));
    let Some(reason) = &verdict.reason else {
        notes.marks = verdict.best.cells().map(|cell| (cell, Palette::Good)).into();
        return (game, notes);
    };

    let (sign, sign_colour, harmed) = if reason.marks_a_chance() {
        (say!("mark-chance"), Palette::Good, &[][..])
    } else {
        (say!("mark-spoken_of"), Palette::Danger, &reason.cells[..])
    };
    let mut outlined = Vec::new();
    for (number, step) in (1..=MOST_OUTLINED).zip(&verdict.line.steps) {
        let cells = step.cells_at_start;
        let is_free = |cell: &Cell| !played.contains(cell) && !harmed.contains(cell);
        // More than one outline over the shape that was played, or over its harm, is a tangle.
        if number > 1 && !cells.iter().all(is_free) {
            break;
        }
        outlined.extend(cells);
        notes.marks.extend(cells.map(|cell| (cell, Palette::Good)));
        let has_no_sign = |cell: &Cell| !harmed.contains(cell);
        let Some(cell) = cells.into_iter().find(is_free).or(cells.into_iter().find(has_no_sign)) else {
            // With no room for the first number, there are to be no others.
            break;
        };
        notes.pins.push(Pin { cell, label: PinLabel::Number(number), colour: Palette::Good });
        // Once rows have gone, the later shapes no longer fit this board.
        if step.clear.lines > 0 {
            break;
        }
    }
    // The shape that was played stands out already, and so does a chance that is outlined.
    if reason.cells != played {
        for &cell in reason.cells.iter().filter(|cell| harmed.contains(cell) || !outlined.contains(cell)) {
            notes.pins.push(Pin { cell, label: PinLabel::Sign(sign.clone()), colour: sign_colour });
        }
    }
    (game, notes)
}
