//! Cancels, sends and lets in garbage, and brings the garbage that a mode has of its own.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    AttackSent, ClearScored, Clock, FallingShape, GarbageRose, Input, InputTaken, Phase, ShapeLanded, Stats,
    resources::Terms, script::Meter,
};
use crate::rules::{Board, Dice, ModeFile, RuleSet, Stream, WIDTH};

/// Far more attacks than it takes to bury any board.
const MOST_PENDING: usize = 256;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Garbage {
    /// Oldest first.
    pending: VecDeque<Pending>,
    seed: u64,
    holes_drawn: u32,
    last_hole: Option<u8>,
    /// In this round.
    shapes_landed: u32,
    rows_sent: u32,
    rows_risen: u32,
    /// The time of the round at which the mode's next row rises.
    pub(super) next_rise_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pending {
    rows: u8,
    hole: u8,
    /// The tick from which it can enter.
    ready_at: u32,
}

impl Garbage {
    pub(super) fn new(seed: u64, mode: &ModeFile) -> Self {
        Self { seed, next_rise_ms: mode.garbage.wait_after(0), ..default() }
    }

    /// The pending rows that can enter by `tick`.
    pub(crate) fn rows_ready_by(&self, tick: u32) -> u32 {
        let ready = self.pending.iter().filter(|attack| attack.ready_at <= tick);
        ready.map(|attack| u32::from(attack.rows)).sum()
    }

    pub(crate) fn rows(&self) -> u32 {
        self.rows_ready_by(u32::MAX)
    }

    /// For an imported game, whose garbage comes as it is told.
    pub(super) fn show(&mut self, meter: Meter) {
        let attacks = [(meter.ready, 0), (meter.on_their_way, u32::MAX)].into_iter();
        self.pending = attacks
            .filter(|&(rows, _)| rows > 0)
            .map(|(rows, ready_at)| Pending { rows, hole: 0, ready_at })
            .collect();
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

    /// Spends an attack on the pending rows, and gives what is left to send.
    fn defend_with(&mut self, attack: u8, rules: &RuleSet) -> u8 {
        let is_opener = (1..=rules.garbage.opener_shapes.into()).contains(&self.shapes_landed)
            && self.rows() >= self.rows_sent;
        let left = attack - self.cancel(attack);
        if is_opener {
            self.cancel(attack);
        }
        self.rows_sent = self.rows_sent.saturating_add(left.into());
        left
    }

    /// Raises rows until the board holds `wanted` of them.
    pub(super) fn restock(&mut self, board: &mut Board, wanted: u32) -> GarbageRose {
        raise(board, (board.garbage_rows()..wanted as usize).map(|_| self.draw_hole(self.last_hole)))
    }

    /// Raises the row whose time has come. It lifts the falling shape if they meet.
    fn rise(
        &mut self,
        board: &mut Board,
        falling: &mut FallingShape,
        mode: &ModeFile,
        round_ms: u32,
    ) -> GarbageRose {
        self.rows_risen += 1;
        self.next_rise_ms =
            mode.garbage.wait_after(self.rows_risen).map(|wait| round_ms.saturating_add(wait));
        let mut overflowed = board.raise(self.draw_hole(self.last_hole));
        if let Some(shape) = falling.0 {
            falling.0 = board.lift(shape);
            overflowed |= falling.is_none();
        }
        GarbageRose { rows: 1, overflowed }
    }
}

pub(super) fn raise(board: &mut Board, holes: impl Iterator<Item = u8>) -> GarbageRose {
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
    phase: Res<Phase>,
    mut falling: ResMut<FallingShape>,
    mut garbage: ResMut<Garbage>,
    mut board: ResMut<Board>,
    mut sent: MessageWriter<AttackSent>,
    mut risen: MessageWriter<GarbageRose>,
) {
    if terms.is_scripted {
        return;
    }
    if let Some(&InputTaken(Input::Garbage(rows @ 1..))) = inputs.read().last()
        && garbage.pending.len() < MOST_PENDING
    {
        let hole = garbage.draw_hole(None);
        // The attack was sent on the tick before this one.
        let ready_at = (clock.tick - 1).saturating_add(rules.garbage.delay_ms.into());
        garbage.pending.push_back(Pending { rows, hole, ready_at });
    }
    let landed = landings.read().count() > 0;
    garbage.shapes_landed += u32::from(landed);
    let mut has_cleared = false;
    for clear in clears.read() {
        has_cleared = clear.lines > 0;
        for attack in clear.attacks() {
            let rows = garbage.defend_with(attack, &rules);
            if rows > 0 {
                sent.write(AttackSent { rows });
            }
        }
    }

    let mut rose = None;
    if has_cleared && terms.mode.garbage.rows_shown.is_some() {
        rose = Some(garbage.restock(&mut board, terms.mode.rows_to_show(&rules, stats.garbage_cleared)));
    } else if landed && !has_cleared {
        let holes = (0..rules.garbage.rows_per_shape).map_while(|_| garbage.take_row(clock.tick));
        rose = Some(raise(&mut board, holes));
    }
    risen.write_batch(rose.filter(|rose| rose.rows > 0));
    if phase.is_live() && garbage.next_rise_ms.is_some_and(|due| clock.round_ms >= due) {
        risen.write(garbage.rise(&mut board, &mut falling, &terms.mode, clock.round_ms));
    }
}
