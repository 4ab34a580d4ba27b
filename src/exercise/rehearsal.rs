//! Play from a seed, for puzzles to be cut from: the bot's own, and the start of a perfect clear.

use super::{Exercise, land_on};
use crate::{
    bot::{Aim, Budget, Placement, Pressure, Search, Situation},
    rules::{Board, Clear, Dice, ShapeKind, Stream, WIDTH, from_bag},
};

/// Enough for sound play, and well under a millisecond.
const THOUGHT: Budget = Budget { nodes: 1500, depth: 5 };
const SHAPES_IN_SIGHT: usize = 8;

/// A game in colour.
#[derive(Clone)]
pub(super) struct Rehearsal {
    pub board: Board,
    pub now: Situation,
    seed: u64,
    dealt: u32,
}

/// One shape of it.
pub(super) struct Turn {
    pub before: Rehearsal,
    pub placement: Placement,
    pub clear: Clear,
    pub garbage_cleared: u8,
}

impl Rehearsal {
    /// Over this many garbage rows, each with its hole in another column than the last.
    pub(super) fn new(seed: u64, garbage_rows: usize) -> Self {
        let now = Situation { pressure: Pressure::Light, ..Situation::new(Vec::new()) };
        let mut game = Self { board: Exercise::empty_board(), now, seed, dealt: 0 };
        let mut dice = Dice::new(seed, Stream::Garbage, 0);
        let mut hole = dice.below(WIDTH);
        for _ in 0..garbage_rows {
            hole = (hole + 1 + dice.below(WIDTH - 1)) % WIDTH;
            game.board.raise(hole as u8);
            game.now.raise(hole);
        }
        game.deal();
        game
    }

    fn deal(&mut self) {
        while self.now.queue.len() < SHAPES_IN_SIGHT {
            self.now.reveal(from_bag(self.seed, self.dealt));
            self.dealt += 1;
        }
    }

    /// The shapes from which `placed` can be played, as they would be with an empty hold.
    pub(super) fn queue_for(&self, placed: usize) -> Vec<ShapeKind> {
        self.now.hold.shape().into_iter().chain(self.now.queue.iter().copied()).take(placed + 1).collect()
    }

    fn play(&mut self, placement: Placement) -> Option<Turn> {
        let before = self.clone();
        let clear = self.now.play(&placement).ok()?;
        land_on(&mut self.board, &placement);
        self.deal();
        let garbage_cleared = before.now.garbage_rows - self.now.garbage_rows;
        Some(Turn { before, placement, clear, garbage_cleared })
    }

    pub(super) async fn let_bot_play(&mut self, aim: Aim) -> Option<Turn> {
        let best = Search::new(&self.now, aim, THOUGHT).run().await.first()?.placement;
        self.play(best)
    }

    /// Drops the falling shape where it covers nothing and stays within `rows`, and mostly where it lies flattest.
    pub(super) fn stack_neatly(&mut self, rows: u8, dice: &mut Dice) -> Option<Turn> {
        let stack = self.now.stack;
        let mut drops = Vec::new();
        stack.drops(self.now.queue[0], &mut drops);
        drops.retain(|drop| drop.top() <= rows && stack.newly_covered(drop).is_empty());
        let luck = dice.below(usize::from(u16::MAX));
        let roughness = |(index, drop): &(usize, Placement)| {
            let mut after = stack;
            after.place(drop);
            after.roughness() as usize + (luck >> (index % 12)) % 4
        };
        self.play(drops.into_iter().enumerate().min_by_key(roughness)?.1)
    }
}
