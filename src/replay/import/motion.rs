//! The falling shape of an imported game, whose height has a fraction.

use crate::rules::{Board, Cell, RuleSet, Shape, Side, Spin, Turn};

const SPAWN_FRACTION: f64 = 0.04;
const KICKED_FRACTION: f64 = 0.9;
/// Beyond the limit of moves, this many more turns count as stalling.
const FREE_TURNS: u32 = 15;
const MOST_TURNS_COUNTED: u32 = 63;

pub(super) struct Falling {
    pub shape: Shape,
    pub spin: Spin,
    /// Of the bottom of its box.
    height: f64,
    lowest_row: i8,
    pub rest_time: f64,
    moves: u32,
    move_limit: u32,
    turns: u32,
    turns_since_lowest: u32,
}

impl Falling {
    pub(super) fn new(shape: Shape, move_limit: u32) -> Self {
        Self {
            shape,
            spin: Spin::None,
            height: f64::from(shape.anchor.y) + SPAWN_FRACTION,
            lowest_row: shape.anchor.y,
            rest_time: 0.0,
            moves: 0,
            move_limit,
            turns: 0,
            turns_since_lowest: 0,
        }
    }

    pub(super) fn is_out_of_moves(&self) -> bool {
        self.moves >= self.move_limit
    }

    /// The turns by which it has stalled, each of which makes it fall faster.
    pub(super) fn stalling(&self) -> u32 {
        self.turns_since_lowest.saturating_sub(self.move_limit + FREE_TURNS)
    }

    fn set_height(&mut self, height: f64) {
        self.height = height;
        self.shape.anchor.y = height.floor() as i8;
    }

    pub(super) fn lift(&mut self) {
        self.set_height(self.height + 1.0);
    }

    /// Goes down by up to a row, unless it is at rest.
    pub(super) fn step(&mut self, board: &Board, rows: f64) -> bool {
        if board.supports(&self.shape) {
            return false;
        }
        let mut height = ((self.height - rows) * 1e6).round() / 1e6;
        if height.fract() == 0.0 {
            height -= 1e-6;
        }
        // Only the next row is known to have room.
        self.set_height(height.max(f64::from(self.shape.anchor.y) - 1.0));
        self.spin = Spin::None;
        if self.shape.anchor.y < self.lowest_row {
            self.lowest_row = self.shape.anchor.y;
            self.moves = 0;
            self.turns_since_lowest = 0;
        }
        true
    }

    pub(super) fn fall_to_rest(&mut self, board: &Board) {
        while self.step(board, 1.0) {}
    }

    pub(super) fn shift(&mut self, board: &Board, side: Side) -> bool {
        let shifted = self.shape.moved(side.offset());
        if !board.fits(&shifted) {
            return false;
        }
        self.shape = shifted;
        self.spin = Spin::None;
        self.count_move();
        true
    }

    pub(super) fn turn(&mut self, board: &Board, rules: &RuleSet, turn: Turn) -> bool {
        let Some(turned) = rules.turn(board, self.shape, turn) else { return false };
        let kick = turned.shape.anchor - self.shape.anchor;
        let is_stalling = self.turns > self.move_limit + FREE_TURNS;
        let from = if kick == Cell::ZERO || is_stalling {
            self.height
        } else {
            self.height.floor() + KICKED_FRACTION
        };
        self.shape = turned.shape;
        self.set_height(from + f64::from(kick.y));
        self.turns = self.turns.saturating_add(1);
        self.turns_since_lowest = (self.turns_since_lowest + 1).min(MOST_TURNS_COUNTED);
        self.count_move();
        let is_at_rest = board.supports(&self.shape);
        self.spin = if is_at_rest {
            rules.spins.after_turn(board, &self.shape, turned.by_last_kick)
        } else {
            Spin::None
        };
        true
    }

    fn count_move(&mut self) {
        self.moves = self.moves.saturating_add(1);
        if !self.is_out_of_moves() {
            self.rest_time = 0.0;
        }
    }
}
