//! Cancels, sends and lets in garbage, and keeps Dig's board stocked.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    AttackSent, ClearScored, Clock, GarbageRose, Input, InputTaken, ShapeLanded, Stats, resources::Terms,
};
use crate::rules::{Board, Clear, Dice, Mode, RuleSet, Stream, WIDTH};

/// Far more attacks than it takes to bury any board.
const MOST_PENDING: usize = 256;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Garbage {
    /// Oldest first.
    pending: VecDeque<Pending>,
    seed: u64,
    holes_drawn: u32,
    last_hole: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pending {
    rows: u8,
    hole: u8,
    /// The tick from which it can enter.
    ready_at: u32,
}

impl Garbage {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, ..default() }
    }

    /// The pending rows that can enter by `tick`.
    pub(crate) fn rows_ready_by(&self, tick: u32) -> u32 {
        let ready = self.pending.iter().filter(|attack| attack.ready_at <= tick);
        ready.map(|attack| u32::from(attack.rows)).sum()
    }

    pub(crate) fn rows(&self) -> u32 {
        self.rows_ready_by(u32::MAX)
    }

    /// Draws a hole in any column but `avoid`.
    fn draw_hole(&mut self, avoid: Option<u8>) -> u8 {
        let mut dice = Dice::new(self.seed, Stream::Garbage, self.holes_drawn);
        self.holes_drawn = self.holes_drawn.wrapping_add(1);
        let hole = match avoid {
            Some(column) => (usize::from(column) + 1 + dice.below(WIDTH - 1)) % WIDTH,
            None => dice.below(WIDTH),
        };
        *self.last_hole.insert(hole as u8)
    }

    /// Takes the oldest pending row, if it is ready by `tick`, and gives its hole.
    fn take_row(&mut self, tick: u32) -> Option<u8> {
        let oldest = self.pending.front_mut().filter(|attack| attack.ready_at <= tick)?;
        oldest.rows -= 1;
        let hole = oldest.hole;
        self.pending.pop_front_if(|attack| attack.rows == 0);
        Some(hole)
    }

    /// Takes away up to `attack` pending rows, ready or not, and gives how many.
    fn cancel(&mut self, attack: u8) -> u8 {
        let mut cancelled = 0;
        while cancelled < attack && self.take_row(u32::MAX).is_some() {
            cancelled += 1;
        }
        cancelled
    }

    /// Raises as many of Dig's remaining rows as the board may show.
    pub(super) fn restock(&mut self, board: &mut Board, rules: &RuleSet, cleared: u32) -> GarbageRose {
        let remaining = rules.modes.dig_rows.saturating_sub(cleared);
        let wanted = remaining.min(rules.modes.dig_rows_shown.into()) as usize;
        raise(board, (board.garbage_rows()..wanted).map(|_| self.draw_hole(self.last_hole)))
    }
}

fn raise(board: &mut Board, holes: impl Iterator<Item = u8>) -> GarbageRose {
    let mut rose = GarbageRose { rows: 0, overflowed: false };
    for hole in holes {
        rose.rows += 1;
        rose.overflowed |= board.raise(hole);
    }
    rose
}

pub(super) fn exchange_garbage(
    mut inputs: MessageReader<InputTaken>,
    mut landings: MessageReader<ShapeLanded>,
    mut clears: MessageReader<ClearScored>,
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    clock: Res<Clock>,
    stats: Res<Stats>,
    mut garbage: ResMut<Garbage>,
    mut board: ResMut<Board>,
    mut sent: MessageWriter<AttackSent>,
    mut risen: MessageWriter<GarbageRose>,
) {
    if let Some(&InputTaken(Input::Garbage(rows @ 1..))) = inputs.read().last()
        && garbage.pending.len() < MOST_PENDING
    {
        let hole = garbage.draw_hole(None);
        // The attack was sent on the tick before this one.
        let ready_at = (clock.tick - 1).saturating_add(rules.garbage.delay_ms.into());
        garbage.pending.push_back(Pending { rows, hole, ready_at });
    }
    let landed = landings.read().count() > 0;
    let Clear { lines, attack, .. } = clears.read().last().map(|scored| scored.0).unwrap_or_default();
    let cancelled = garbage.cancel(attack);
    if attack > cancelled {
        sent.write(AttackSent { rows: attack - cancelled });
    }
    let rose = if terms.mode == Mode::Dig && lines > 0 {
        garbage.restock(&mut board, &rules, stats.garbage_cleared)
    } else if landed && lines == 0 {
        let holes = (0..rules.garbage.rows_per_shape).map_while(|_| garbage.take_row(clock.tick));
        raise(&mut board, holes)
    } else {
        return;
    };
    if rose.rows > 0 {
        risen.write(rose);
    }
}
