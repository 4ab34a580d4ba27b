//! Turns presses, and the auto-shift of held keys, into requests.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Action, HoldRequested, Input, InputTaken, MoveRequested, Phase, Stats};
use crate::rules::{Handling, Side};

/// More taps than a hand can make in the pause between two shapes.
const MOST_WAITING_TAPS: usize = 64;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys {
    /// For each side whose key is down, the time until it shifts again.
    shift_in: [Option<u16>; 2],
    /// The side that was pressed last.
    latest: Side,
    pub(super) soft_drop: bool,
    /// Taps that the shape has yet to obey, oldest first.
    pub(super) taps: VecDeque<Action>,
    /// How much longer auto-shift waits.
    pub(super) cut_ms: u16,
    /// How much longer hard drops are ignored.
    pub(super) guard_ms: u16,
}

impl Keys {
    /// The actions that go on while their key is down, and are down.
    pub(crate) fn held(&self) -> impl Iterator<Item = Action> + use<> {
        let [left, right] = self.shift_in.map(|wait| wait.is_some());
        [(Action::Left, left), (Action::Right, right), (Action::Soft, self.soft_drop)]
            .into_iter()
            .filter_map(|(action, down)| down.then_some(action))
    }

    /// The side that auto-shift goes to, and its wait.
    fn charging(&mut self) -> Option<(Side, &mut u16)> {
        let side = match self.shift_in[self.latest as usize] {
            Some(_) => self.latest,
            None => self.latest.other(),
        };
        Some((side, self.shift_in[side as usize].as_mut()?))
    }

    /// The side that auto-shift goes to, and the ticks until it next asks for a move.
    pub(super) fn next_shift(&self) -> Option<(Side, u32)> {
        let side =
            if self.shift_in[self.latest as usize].is_some() { self.latest } else { self.latest.other() };
        Some((side, self.shift_in[side as usize]?.max(self.cut_ms).max(1).into()))
    }

    /// Passes time with a shape in play that auto-shift cannot move, however often it asks.
    pub(super) fn pass_blocked_time(&mut self, ticks: u32, arr_ms: u16) {
        let since_first_ask = self.next_shift().and_then(|(_, first_ask)| ticks.checked_sub(first_ask));
        self.pass_time(ticks);
        if let Some(since) = since_first_ask
            && let Some((_, wait)) = self.charging()
        {
            *wait = arr_ms - since.checked_rem(arr_ms.into()).unwrap_or(0) as u16;
        }
    }

    pub(super) fn pass_time(&mut self, ticks: u32) {
        let ms = u16::try_from(ticks).unwrap_or(u16::MAX);
        self.cut_ms = self.cut_ms.saturating_sub(ms);
        self.guard_ms = self.guard_ms.saturating_sub(ms);
        if let Some((_, wait)) = self.charging() {
            *wait = wait.saturating_sub(ms);
        }
    }

    fn press(&mut self, action: Action, handling: &Handling) {
        if let Some(side) = action.side() {
            self.latest = side;
            self.shift_in[side as usize] = Some(handling.das_ms);
        }
        if action == Action::Soft {
            self.soft_drop = true;
        }
    }

    fn release(&mut self, action: Action) {
        if let Some(side) = action.side() {
            self.shift_in[side as usize] = None;
        }
        if action == Action::Soft {
            self.soft_drop = false;
        }
    }

    /// Whether a press made in `phase` is to act on this shape or the next.
    fn accepts(&self, action: Action, phase: Phase) -> bool {
        let timely = match action {
            Action::Drop => phase == Phase::Falling && self.guard_ms == 0,
            Action::Soft => phase == Phase::Falling,
            _ => phase.is_live(),
        };
        timely && self.taps.len() < MOST_WAITING_TAPS
    }

    fn auto_shift(&mut self, handling: &Handling) -> Option<MoveRequested> {
        if self.cut_ms > 0 {
            return None;
        }
        let (side, wait) = self.charging()?;
        if *wait > 0 {
            return None;
        }
        *wait = handling.arr_ms;
        let columns = if handling.arr_ms == 0 { u8::MAX } else { 1 };
        Some(MoveRequested::Shift { side, columns })
    }
}

pub(super) fn request_moves(
    mut inputs: MessageReader<InputTaken>,
    phase: Res<Phase>,
    handling: Res<Handling>,
    mut keys: ResMut<Keys>,
    mut stats: ResMut<Stats>,
    mut moves: MessageWriter<MoveRequested>,
    mut holds: MessageWriter<HoldRequested>,
) {
    let backlog = !keys.taps.is_empty();
    keys.pass_time(1);
    match inputs.read().last() {
        Some(&InputTaken(Input::Press(action))) => {
            keys.press(action, &handling);
            if phase.is_live() {
                stats.presses = stats.presses.saturating_add(1);
            }
            if keys.accepts(action, *phase) {
                keys.taps.push_back(action);
            }
        }
        Some(&InputTaken(Input::Release(action))) => keys.release(action),
        _ => {}
    }
    if *phase != Phase::Falling {
        return;
    }
    if keys.taps.pop_front_if(|tap| *tap == Action::Hold).is_some() {
        holds.write(HoldRequested);
        return;
    }
    // A charged shift goes before this tick's press, so that a quick drop lands at the wall.
    if !backlog && let Some(shift) = keys.auto_shift(&handling) {
        moves.write(shift);
    }
    // Holds are served before moves within a tick, so one that follows a move waits for the next.
    while let Some(tap) = keys.taps.pop_front_if(|tap| *tap != Action::Hold) {
        if let Some(side) = tap.side() {
            moves.write(MoveRequested::Shift { side, columns: 1 });
        } else if let Some(turn) = tap.turn() {
            keys.cut_ms = handling.das_cut_ms;
            moves.write(MoveRequested::Turn(turn));
        } else {
            let rows = if handling.soft_drop_factor == 0 { u8::MAX } else { 1 };
            moves.write(match tap {
                Action::Soft => MoveRequested::SoftDrop { rows },
                _ => MoveRequested::HardDrop,
            });
            // The shape may land now, and later taps are then for the next.
            break;
        }
    }
}
