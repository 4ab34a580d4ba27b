//! The JSON that describes a game, as `simulate` and `verify` print it.

use serde::Serialize;

use crate::{
    playfield::{Entry, Snapshot},
    rules::{Cell, ShapeKind},
};

#[derive(Serialize)]
pub(super) struct Outcome {
    board: Vec<String>,
    falling: Option<[Cell; 4]>,
    hold: Option<ShapeKind>,
    score: u64,
    level: u32,
    lines: u32,
    attack: u32,
    over: bool,
    shapes: u32,
    presses: u32,
    ms: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<String>,
    events: Vec<&'static str>,
}

impl Outcome {
    pub(super) fn new(game: &Snapshot, events: Vec<&'static str>) -> Self {
        Self {
            board: game.board.picture(),
            falling: game.falling.map(|shape| shape.cells()),
            hold: game.hold.shape.map(|held| held.kind),
            score: game.score.0,
            level: game.level.0,
            lines: game.stats.lines,
            attack: game.stats.attack,
            over: game.phase.is_over(),
            shapes: game.stats.shapes,
            presses: game.stats.presses,
            ms: game.clock.ms,
            grade: game.grade().map(Into::into),
            events,
        }
    }
}

pub(super) fn names(journal: &[Entry]) -> impl Iterator<Item = &'static str> {
    journal.iter().filter_map(|entry| entry.what.name())
}
