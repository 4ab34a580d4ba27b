//! The positions that Practice can go back and forth between.
//!
//! It is worked out from the journal alone, so a game that is continued from its replay has the same history.

use bevy::prelude::*;

use crate::{
    playfield::{Edit, Entry, Happening, Input, Phase, Position, Snapshot},
    rules::ModeFile,
};

/// The position at the start of each shape and after each edit. It exists only in a mode that has tools.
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
    pub(super) fn for_mode(mode: &ModeFile) -> Option<Self> {
        (!mode.tools.is_empty()).then(Self::default)
    }

    /// Follows entries that end with the first milestone's tick. `snapshot` gives the game as they left it.
    pub(super) fn follow(&mut self, journal: &[Entry], snapshot: impl FnOnce() -> Snapshot) {
        if !journal.iter().any(is_milestone) {
            return;
        }
        let game = snapshot();
        for entry in journal {
            if let Happening::Input(Input::Position(sent)) = &entry.what {
                return self.take_up(game.position(), sent.edit);
            }
        }
        if journal.iter().any(|entry| matches!(entry.what, Happening::ShapeLanded(_))) {
            self.steps.truncate(self.current + 1);
            self.has_moved_on = true;
        }
        let has_settled = matches!(game.phase, Phase::Falling | Phase::Over(_));
        if has_settled && (self.has_moved_on || self.steps.is_empty()) {
            self.push(Step { position: game.position(), is_edit: false });
        }
    }

    fn take_up(&mut self, position: Position, edit: Option<Edit>) {
        let neighbours = [self.current, self.current.saturating_sub(1), self.current + 1];
        let holds_it =
            |&index: &usize| self.steps.get(index).is_some_and(|step| step.position.is_same_as(&position));
        if edit.is_none()
            && let Some(index) = neighbours.into_iter().find(holds_it)
        {
            // It was an undo or a redo.
            self.current = index;
            self.has_moved_on = false;
        } else if edit == Some(Edit::Continued)
            && let Some(step) = self.steps.last_mut().filter(|step| step.is_edit)
        {
            step.position = position;
        } else {
            self.push(Step { position, is_edit: true });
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

/// Whether the game as this entry's tick leaves it is needed.
pub(super) fn is_milestone(entry: &Entry) -> bool {
    matches!(
        entry.what,
        Happening::ShapeLanded(_)
            | Happening::ShapeSpawned(_)
            | Happening::GameEnded(_)
            | Happening::Input(Input::Position(_))
    )
}
