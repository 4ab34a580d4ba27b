//! The garbage of an imported side: what arrives, what is cancelled, and where its holes are.

use std::collections::VecDeque;

use jiff::Timestamp;

use super::{events::Attack, options::Options};
use crate::{
    playfield::Meter,
    rules::{Lehmer, WIDTH},
};

/// On 16 February 2025 the opener phase grew by a shape.
const LONGER_OPENER: Timestamp = Timestamp::constant(1_739_664_000, 0);
/// On 6 May 2025, at 19:00 UTC, cancelling began to move the hole.
const CANCELLING_DRAWS: Timestamp = Timestamp::constant(1_746_558_000, 0);
/// Far more attacks than it takes to bury any board.
const MOST_PENDING: usize = 256;

struct Pending {
    attack: Attack,
    ready_from: Option<u32>,
}

pub(super) struct Garbage {
    pending: VecDeque<Pending>,
    /// The holes of the rows that wait to enter one at a time.
    pub entering: VecDeque<u8>,
    /// The number and the rows of each attack sent that the rival may not have seen.
    unseen: VecDeque<(u64, u32)>,
    attacks_sent: u64,
    pub rows_sent: u32,
    numbers: Lehmer,
    hole: Option<u8>,
    opener_shapes: u32,
    cancelling_draws: bool,
}

impl Garbage {
    pub(super) fn new(options: &Options, played_at: Timestamp) -> Self {
        Self {
            pending: VecDeque::new(),
            entering: VecDeque::new(),
            unseen: VecDeque::new(),
            attacks_sent: 0,
            rows_sent: 0,
            numbers: Lehmer::after(Lehmer::plain_seed(options.seed), 0),
            hole: None,
            opener_shapes: options.opener_shapes.saturating_sub((played_at < LONGER_OPENER).into()),
            cancelling_draws: played_at >= CANCELLING_DRAWS,
        }
    }

    pub(super) fn receive(&mut self, mut attack: Attack, options: &Options) {
        if options.crossed_attacks_cancel {
            while self.unseen.pop_front_if(|(number, _)| *number <= attack.attacks_seen).is_some() {}
            while attack.rows > 0
                && let Some((_, rows)) = self.unseen.front_mut()
            {
                let crossed = attack.rows.min(*rows);
                attack.rows -= crossed;
                *rows -= crossed;
                self.unseen.pop_front_if(|(_, rows)| *rows == 0);
            }
        }
        if attack.rows > 0 && self.pending.len() < MOST_PENDING {
            self.pending.push_back(Pending { attack, ready_from: None });
        }
    }

    pub(super) fn confirm(&mut self, id: Option<u64>, ready_from: u32) {
        if let Some(pending) =
            self.pending.iter_mut().find(|pending| pending.attack.id == id && pending.ready_from.is_none())
        {
            pending.ready_from = Some(ready_from);
        }
    }

    fn rows(&self, counts: impl Fn(&Pending) -> bool) -> u32 {
        self.pending
            .iter()
            .filter(|pending| counts(pending))
            .fold(0, |rows, pending| rows.saturating_add(pending.attack.rows))
    }

    pub(super) fn meter(&self, frame: u32) -> Meter {
        let is_ready = |pending: &Pending| pending.ready_from.is_some_and(|from| from <= frame);
        let few = |rows: u32| rows.min(u8::MAX.into()) as u8;
        Meter {
            ready: few(self.rows(is_ready).saturating_add(self.entering.len() as u32)),
            on_their_way: few(self.rows(|pending| !is_ready(pending))),
        }
    }

    /// Spends an attack on the pending rows, and gives what is left to send.
    pub(super) fn defend_with(&mut self, attack: u32, shapes_before: u32) -> u32 {
        let is_opener = shapes_before < self.opener_shapes && self.rows(|_| true) >= self.rows_sent;
        let left = self.cancel(attack);
        if is_opener {
            self.cancel(attack);
        }
        if left > 0 {
            self.attacks_sent += 1;
            self.rows_sent = self.rows_sent.saturating_add(left);
            self.unseen.push_back((self.attacks_sent, left));
        }
        left
    }

    /// Gives the rows of the attack that found nothing to cancel.
    fn cancel(&mut self, mut attack: u32) -> u32 {
        while attack > 0 && self.entering.pop_front().is_some() {
            attack -= 1;
        }
        while attack > 0
            && let Some(oldest) = self.pending.front_mut()
        {
            let cancelled = attack.min(oldest.attack.rows);
            attack -= cancelled;
            oldest.attack.rows -= cancelled;
            if self.pending.pop_front_if(|oldest| oldest.attack.rows == 0).is_some() && self.cancelling_draws
            {
                self.move_hole();
            }
        }
        attack
    }

    /// Takes up to `most` rows that are ready, and gives their holes.
    pub(super) fn take_rows(&mut self, frame: u32, most: u8) -> Vec<u8> {
        let mut holes = Vec::new();
        while holes.len() < most.into()
            && let Some(oldest) = self.pending.front_mut()
            && oldest.ready_from.is_some_and(|from| from <= frame)
        {
            let drawn = self.numbers.below(WIDTH) as u8;
            let hole = *self.hole.get_or_insert(drawn);
            holes.push(oldest.attack.hole.unwrap_or(hole));
            oldest.attack.rows -= 1;
            if self.pending.pop_front_if(|oldest| oldest.attack.rows == 0).is_some() {
                self.move_hole();
            }
        }
        holes
    }

    /// One draw is thrown away first.
    fn move_hole(&mut self) {
        self.numbers.below(WIDTH);
        self.hole = Some(self.numbers.below(WIDTH) as u8);
    }
}
