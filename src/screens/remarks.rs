//! What the play screen adds to its fields: the best to beat, Sprint's pace, names and the hint.

use bevy::prelude::*;

use super::progress::mark_text;
use crate::{
    controls::Seat,
    play::{Advice, Game},
    playfield::Snapshot,
    replay::Library,
    storage::Rival,
    tuning::Ink,
    view::Notes,
};

/// The game to beat: its score or time, and its splits.
#[derive(Resource, Default)]
pub(super) struct Best(Option<(u64, Vec<u32>)>);

pub(super) fn find_best(game: Res<Game>, library: Res<Library>, mut best: ResMut<Best>) {
    best.0 = library
        .best_besides(game.mode(), &game.replay)
        .map(|(past, mark)| (mark, past.result.splits.clone()));
}

/// The line under the main figure: the best, or in Sprint how far ahead of it or behind the player is.
fn remark(game: &Game, snapshot: &Snapshot, best: &Best) -> Option<(String, Ink)> {
    if matches!(game.advice, Advice::Given(best) if snapshot.falling.is_some_and(|shape| shape.kind != best.kind))
    {
        return Some(("Hold first".into(), Ink::Good));
    }
    if game.is_practice() {
        return snapshot.phase.is_over().then(|| ("Topped out: undo".into(), Ink::Danger));
    }
    let (mark, splits) = best.0.as_ref().filter(|_| game.ranked)?;
    let lines = game.tracker.splits.len();
    let gap = |(&now, &then): (&u32, &u32)| i64::from(now) - i64::from(then);
    let at_last_line = game.tracker.splits.last().zip(splits.get(lines.wrapping_sub(1))).map(gap);
    // The best game's next line may already be overdue.
    let overdue = splits.get(lines).map(|then| gap((&snapshot.clock.tick, then))).filter(|&late| late > 0);
    Some(match at_last_line.max(overdue) {
        Some(late @ 1..) => (format!("{:.1} s behind", late as f32 / 1000.0), Ink::Danger),
        Some(early) => (format!("{:.1} s ahead", -early as f32 / 1000.0), Ink::Good),
        None => (format!("Best {}", mark_text(game.mode().ranking(), *mark, 2)), Ink::Dim),
    })
}

pub(super) fn players_notes(game: &Game, snapshot: &Snapshot, best: &Best) -> Notes {
    let marks = match (&game.advice, game.lesson()) {
        (Advice::Given(best), _) => best.cells().map(|cell| (cell, Ink::Text)).into(),
        (_, Some(lesson)) => lesson.cells.map(|cell| (cell, Ink::Caution)).into(),
        _ => Vec::new(),
    };
    Notes {
        name: game.request.rival.map(|rival| name(Seat::First, rival)),
        remark: remark(game, snapshot, best),
        marks,
        finesse: game.tracker.finesse.percent(),
        ..default()
    }
}

pub(super) fn rivals_notes(rival: Rival) -> Notes {
    Notes { name: Some(name(Seat::Second, rival)), silent: rival != Rival::Person, ..default() }
}

/// What one side of a match is called.
pub(super) fn name(seat: Seat, rival: Rival) -> (String, Ink) {
    match (seat, rival) {
        (Seat::First, Rival::Bot(_)) => ("You".into(), Ink::Accent),
        (Seat::First, Rival::Person) => ("Player 1".into(), Ink::Accent),
        (Seat::Second, Rival::Bot(level)) => (format!("Bot {level}"), Ink::Warning),
        (Seat::Second, Rival::Person) => ("Player 2".into(), Ink::Warning),
    }
}
