//! The positions that Practice can go back and forth between.
//!
//! It is worked out from the journal alone, so a game that is continued from its replay has the same history.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    playfield::{Entry, Happening, Input, Phase, Position, Snapshot},
    replay::{Playback, Replay},
    tasks,
};

/// The position at the start of each shape and after each edit. It exists only in Practice.
#[derive(Resource, Default)]
pub(crate) struct UndoHistory {
    /// Those after `current` have been undone.
    steps: Vec<Step>,
    current: usize,
    /// Whether a shape has landed since the current step, with the next one yet to come.
    has_moved_on: bool,
}

struct Step {
    position: Position,
    /// Whether the player set it up, rather than played to it.
    is_edit: bool,
}

impl UndoHistory {
    pub(super) async fn of(replay: &Arc<Replay>) -> Self {
        let mut ticks = Vec::new();
        let note_ticks = |_, journal: &[Entry]| {
            ticks.extend(journal.iter().filter(|entry| matters(entry)).map(|entry| entry.tick));
        };
        Playback::new(replay.clone()).finish_in_slices(note_ticks).await;
        ticks.dedup();

        let mut history = Self::default();
        let mut playback = Playback::new(replay.clone());
        for tick in ticks {
            let journal = playback.play_to(tick).swap_remove(0);
            history.follow(&journal, || playback.first_side().snapshot());
            tasks::end_slice().await;
        }
        history
    }

    /// Follows one tick. `snapshot` gives the game as that tick left it.
    pub(super) fn follow(&mut self, tick: &[Entry], snapshot: impl FnOnce() -> Snapshot) {
        if !tick.iter().any(matters) {
            return;
        }
        let game = snapshot();
        if tick.iter().any(|entry| matches!(entry.what, Happening::Input(Input::Position(_)))) {
            return self.take_up(game.position());
        }
        if tick.iter().any(|entry| matches!(entry.what, Happening::ShapeLanded(_))) {
            self.steps.truncate(self.current + 1);
            self.has_moved_on = true;
        }
        let has_settled = matches!(game.phase, Phase::Falling | Phase::Over(_));
        if has_settled && (self.has_moved_on || self.steps.is_empty()) {
            self.push(Step { position: game.position(), is_edit: false });
        }
    }

    /// A position next to the current one was an undo or a redo, and any other an edit.
    fn take_up(&mut self, position: Position) {
        let neighbours = [self.current, self.current.saturating_sub(1), self.current + 1];
        let holds_it = |&index: &usize| self.steps.get(index).is_some_and(|step| step.position == position);
        match neighbours.into_iter().find(holds_it) {
            Some(index) => {
                self.current = index;
                self.has_moved_on = false;
            }
            None => self.push(Step { position, is_edit: true }),
        }
    }

    fn push(&mut self, step: Step) {
        self.steps.truncate(self.current + 1);
        self.steps.push(step);
        self.current = self.steps.len() - 1;
        self.has_moved_on = false;
    }

    pub(super) fn undo_target(&self) -> Option<&Position> {
        let index = if self.has_moved_on { self.current } else { self.current.saturating_sub(1) };
        Some(&self.steps.get(index)?.position)
    }

    pub(super) fn redo_target(&self) -> Option<&Position> {
        Some(&self.steps.get(self.current + 1)?.position)
    }

    /// The latest position that the player set up, and has not undone.
    pub(super) fn last_edit(&self) -> Option<&Position> {
        let standing = self.steps.get(..=self.current)?;
        Some(&standing.iter().rfind(|step| step.is_edit)?.position)
    }
}

fn matters(entry: &Entry) -> bool {
    matches!(
        entry.what,
        Happening::ShapeLanded(_)
            | Happening::ShapeSpawned(_)
            | Happening::GameEnded(_)
            | Happening::Input(Input::Position(_))
    )
}
