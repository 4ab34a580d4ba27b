//! One exercise: a position, what is to be done from it, and an answer.

use super::{Drawn, Goal, Opener};
use crate::{
    bot::{Hold, Placement, Situation, Stack, garbage_rows},
    playfield::{Position, Setup},
    rules::{Board, Cell, Collapse, Dealt, Mode, ModeFile, ModeValues, RuleSet, ShapeKind, Streak, from_bag},
};

/// Enough for any opener.
const BAGS_DEALT: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Objective {
    /// With no more shapes than the answer has.
    Reach(Goal),
    /// One shape, in any of these places.
    OneOf(Vec<[Cell; 4]>),
    /// From the bags of this seed.
    Build { opener: Opener, seed: u64 },
}

/// It is played under the built-in modern rules, without gravity.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exercise {
    pub board: Board,
    pub queue: Vec<ShapeKind>,
    pub hold: Hold,
    pub streak: Streak,
    /// Garbage rows on their way.
    pub incoming: u8,
    pub objective: Objective,
    pub answer: Vec<Placement>,
}

impl Exercise {
    /// With an empty hold, and no answer yet.
    pub(crate) fn new(board: Board, queue: Vec<ShapeKind>, objective: Objective) -> Self {
        let streak = Streak::default();
        Self { board, queue, hold: Hold::Ready(None), streak, incoming: 0, objective, answer: Vec::new() }
    }

    pub(crate) fn empty_board() -> Board {
        Board::empty(RuleSet::modern().board.height)
    }

    pub(super) fn bags(seed: u64) -> Vec<ShapeKind> {
        (0..7 * BAGS_DEALT).map(|index| from_bag(seed, index)).collect()
    }

    /// Takes these shapes as its answer, or says which of them cannot be played.
    pub(crate) fn answered_by(mut self, shapes: &[Drawn]) -> Result<Self, String> {
        let mut now = self.situation();
        for (number, Drawn { shape, cells }) in (1..).zip(shapes) {
            let fault =
                |cause: &str| format!("shape {number} of the answer, {shape}, cannot be placed: {cause}");
            let placement =
                now.placement_at(*shape, *cells).ok_or_else(|| fault("it cannot come to rest there"))?;
            now.play(&placement).map_err(fault)?;
            self.answer.push(placement);
        }
        Ok(self)
    }

    /// Whether a shape must be placed with the fewest presses.
    pub(crate) fn counts_presses(&self) -> bool {
        matches!(&self.objective, Objective::Reach(goal) if goal.finesse)
    }

    pub(crate) fn situation(&self) -> Situation {
        Situation {
            stack: Stack::from(&self.board),
            hold: self.hold,
            streak: self.streak,
            pending: self.incoming,
            garbage_rows: garbage_rows(&self.board),
            ..Situation::new(self.queue.clone())
        }
    }

    /// A game to play it in. The incoming garbage is still to be sent to that.
    pub(crate) fn setup(&self) -> Setup {
        let practice = ModeFile::of(Mode::Practice);
        let values = ModeValues { hold: Some(self.hold != Hold::Off), ..ModeValues::clone(&practice) };
        let mode = ModeFile::new(practice.id().into(), values).unwrap_or(practice);
        let (seed, queue) = match self.objective {
            Objective::Build { seed, .. } => (seed, Vec::new()),
            _ => (0, self.queue.iter().copied().map(Dealt::from).collect()),
        };
        let position = Position {
            board: self.board.coloured_picture(),
            queue,
            hold: self.hold.shape().map(Dealt::from),
            streak: self.streak,
            ..Position::default()
        };
        Setup { position: Some(position), ..Setup::of_file(&mode, &RuleSet::modern(), seed) }
    }
}

/// Adds a shape to a board, and removes the full rows.
pub(crate) fn land_on(board: &mut Board, placement: &Placement) {
    for cell in placement.cells() {
        board.set(cell, Some(placement.kind.into()));
    }
    board.remove_full_rows(Collapse::Rows);
}
