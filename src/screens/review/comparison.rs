//! The field on which a placement is compared with a better one.

use bevy::prelude::*;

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

/// Of the tag and the outline that a placement has if there was a better one.
pub(super) fn tag_colour(verdict: Option<&Verdict>) -> Option<Palette> {
    let verdict = verdict.filter(|verdict| verdict.loss > 0)?;
    Some(if verdict.reason.is_some() { Palette::Danger } else { Palette::Text })
}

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
    let Some((verdict, colour)) = verdict.zip(tag_colour(verdict)) else { return (game, notes) };
    notes.tag = Some((say!("review-played"), colour));
    let Some(reason) = &verdict.reason else {
        notes.marks = verdict.best.cells().map(|cell| (cell, Palette::Good)).into();
        return (game, notes);
    };

    let mut in_line = Vec::new();
    for (number, step) in (1..=MOST_OUTLINED).zip(&verdict.line.steps) {
        let cells = step.cells_at_start;
        // More than one outline over the shape that was played is a tangle.
        if number > 1 && cells.iter().any(|cell| played.contains(cell)) {
            break;
        }
        in_line.extend(cells);
        notes.marks.extend(cells.map(|cell| (cell, Palette::Good)));
        let is_free = |cell: &Cell| !played.contains(cell) && !reason.cells.contains(cell);
        let pinned = cells.into_iter().find(is_free).unwrap_or(cells[0]);
        notes.pins.push(Pin { cell: pinned, label: PinLabel::Number(number), colour: Palette::Good });
        // Once rows have gone, the later shapes no longer fit this board.
        if step.clear.lines > 0 {
            break;
        }
    }
    // The cells of a whole shape stand out already.
    let is_shape = reason.cells == played || in_line.chunks(4).any(|cells| reason.cells == cells);
    if !is_shape {
        let (mark, colour) = if reason.marks_a_chance() {
            (say!("mark-chance"), Palette::Good)
        } else {
            (say!("mark-spoken_of"), Palette::Danger)
        };
        for &cell in &reason.cells {
            // An outline would seem to be both good and bad.
            if !in_line.contains(&cell) {
                notes.pins.push(Pin { cell, label: PinLabel::Sign(mark.clone()), colour });
            }
        }
    }
    (game, notes)
}
