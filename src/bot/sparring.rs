//! Fast games for the bot alone, without a playfield: for measuring it, and for it to learn from.

use super::{Aim, Budget, Hold, Search, Situation};
use crate::rules::{Dice, RuleSet, ShapeKind, Stream, WIDTH, from_bag};

/// The garbage rows that a race keeps on the board, and the fewest while a combo lasts.
const CHEESE_SHOWN: u32 = 9;
const CHEESE_IN_A_COMBO: u32 = 4;

#[derive(Clone)]
pub(super) struct Sparring {
    pub situation: Situation,
    seed: u64,
    dealt: u32,
    last_hole: usize,
}

impl Sparring {
    pub(super) fn new(aim: Aim, seed: u64) -> Self {
        let mut situation = Situation::new(Vec::new());
        if let Some(rules) = RuleSet::built_in("console").filter(|_| aim == Aim::Quads) {
            situation = Situation { rules, hold: Hold::Off, bag: None, ..situation };
        }
        let mut game = Self { situation, seed, dealt: 0, last_hole: 0 };
        game.deal();
        game
    }

    /// Fills the previews.
    pub(super) fn deal(&mut self) {
        while self.situation.queue.len() <= self.situation.rules.deal.previews.into() {
            self.situation.reveal(self.shape(self.dealt));
            self.dealt += 1;
        }
    }

    fn shape(&self, index: u32) -> ShapeKind {
        match self.situation.bag {
            Some(_) => from_bag(self.seed, index),
            None => ShapeKind::ALL[Dice::new(self.seed, Stream::Shapes, index).below(ShapeKind::ALL.len())],
        }
    }

    /// The situation as it would be with only this many shapes in sight.
    pub(super) fn seeing(&self, shapes: usize) -> Situation {
        let mut situation = self.situation.clone();
        let hidden = situation.queue.split_off(shapes.min(situation.queue.len()));
        let seen = self.dealt - hidden.len() as u32;
        let rest_of_bag = (seen..seen.next_multiple_of(7)).map(|index| self.shape(index));
        Situation { bag: situation.bag.map(|_| rest_of_bag.collect()), ..situation }
    }

    /// Raises garbage rows. The first has a new hole, and each other has at this chance.
    pub(super) fn raise(&mut self, rows: u32, percent_moved: usize, dice: &mut Dice) {
        for row in 0..rows {
            if row == 0 || dice.below(100) < percent_moved {
                self.last_hole = (self.last_hole + 1 + dice.below(WIDTH - 1)) % WIDTH;
            }
            self.situation.raise(self.last_hole);
        }
    }

    /// Tops up a race's garbage with at most `rows_left` rows, and gives how many came.
    pub(super) fn restock(&mut self, rows_left: u32, dice: &mut Dice) -> u32 {
        let wanted = if self.situation.streak.clears > 0 { CHEESE_IN_A_COMBO } else { CHEESE_SHOWN };
        let rows = wanted.saturating_sub(self.situation.garbage_rows.into()).min(rows_left);
        self.raise(rows, 100, dice);
        rows
    }

    /// Places a shape and gives its attack, or nothing if there is no room.
    async fn turn(&mut self, aim: Aim, budget: Budget) -> Option<u8> {
        let placement = Search::new(&self.situation, aim, budget).run().await.first()?.placement;
        let clear = self.situation.play(&placement).ok()?;
        self.deal();
        Some(clear.attack)
    }
}

/// The attack made in `shapes` shapes with no rival, or nothing after a top-out.
pub(crate) async fn solo(budget: Budget, seed: u64, shapes: u32) -> Option<u32> {
    let mut game = Sparring::new(Aim::Attack, seed);
    let mut attack = 0;
    for _ in 0..shapes {
        attack += u32::from(game.turn(Aim::Attack, budget).await?);
    }
    Some(attack)
}

/// The shapes that it takes to dig out `rows` garbage rows, or nothing after a top-out.
pub(crate) async fn dig(budget: Budget, seed: u64, rows: u32) -> Option<u32> {
    let mut game = Sparring::new(Aim::Dig, seed);
    let mut dice = Dice::new(seed, Stream::Garbage, 0);
    let mut rows_left = rows;
    for shapes in 0..100 * rows {
        rows_left -= game.restock(rows_left, &mut dice);
        if game.situation.garbage_rows == 0 {
            return Some(shapes);
        }
        game.situation.left_of_goal = Some(rows_left + u32::from(game.situation.garbage_rows));
        game.turn(Aim::Dig, budget).await?;
    }
    None
}
