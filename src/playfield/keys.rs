//! Turns presses, and the auto-shift of held keys, into requests.

use std::collections::VecDeque;

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    Action, FallingShape, FrameClock, HoldRequested, Input, InputTaken, MoveRequested, Phase, Stats,
    frame_keys::FrameKeys,
};
use crate::rules::{Board, Handling, RuleSet, Side};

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
    /// Rules that run by frames use this in place of all the above.
    pub(super) by_frames: FrameKeys,
}

impl Keys {
    /// The actions that go on while their key is down, and are down.
    pub(crate) fn held(&self) -> Vec<Action> {
        let is_down = |action: Action| match action.side() {
            Some(side) => self.shift_in[side as usize].is_some(),
            None => action == Action::Soft && self.soft_drop,
        };
        let actions = Action::VARIANTS.iter().copied();
        actions.filter(|&action| is_down(action) || self.by_frames.is_down(action)).collect()
    }

    /// The side that was pressed last, unless its key is up.
    fn leading_side(&self) -> Side {
        if self.shift_in[self.latest as usize].is_some() { self.latest } else { self.latest.other() }
    }

    /// The side that auto-shift goes to, and its wait.
    fn charging(&mut self) -> Option<(Side, &mut u16)> {
        let side = self.leading_side();
        Some((side, self.shift_in[side as usize].as_mut()?))
    }

    /// The side that auto-shift goes to, and the ticks until it next asks for a move.
    pub(super) fn next_shift(&self) -> Option<(Side, u32)> {
        let side = self.leading_side();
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
    fn accepts(&self, action: Action, phase: Phase, rules: &RuleSet) -> bool {
        let timely = match action {
            Action::Drop => phase == Phase::Falling && self.guard_ms == 0 && rules.moves.hard_drop,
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
    rules: Res<RuleSet>,
    phase: Res<Phase>,
    handling: Res<Handling>,
    mut keys: ResMut<Keys>,
    mut stats: ResMut<Stats>,
    mut moves: MessageWriter<MoveRequested>,
    mut holds: MessageWriter<HoldRequested>,
) {
    let input = inputs.read().last().map(|taken| &taken.0);
    if matches!(input, Some(Input::Press(_))) && phase.is_live() {
        stats.presses = stats.presses.saturating_add(1);
    }
    if rules.frames.is_some() {
        match input {
            Some(&Input::Press(action)) => keys.by_frames.press(action, phase.is_live()),
            Some(&Input::Release(action)) => keys.by_frames.release(action),
            _ => {}
        }
        return;
    }

    let backlog = !keys.taps.is_empty();
    keys.pass_time(1);
    match input {
        Some(&Input::Press(action)) => {
            keys.press(action, &handling);
            if keys.accepts(action, *phase, &rules) {
                keys.taps.push_back(action);
            }
        }
        Some(&Input::Release(action)) => keys.release(action),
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

/// The keys' part of a frame, under rules that run by frames.
pub(super) fn request_moves_for_frame(
    rules: Res<RuleSet>,
    clock: Res<FrameClock>,
    board: Res<Board>,
    falling: Res<FallingShape>,
    mut keys: ResMut<Keys>,
    mut moves: MessageWriter<MoveRequested>,
    mut holds: MessageWriter<HoldRequested>,
) {
    let Some(frames) = &rules.frames else { return };
    let keys = &mut keys.by_frames;
    keys.read();
    let Some(shape) = falling.0 else {
        if frames.charges_with(clock.spawn_frame.saturating_sub(clock.frame)) {
            keys.charge_shift(frames);
        }
        return;
    };
    if keys.is_pressed(Action::Hold) {
        holds.write(HoldRequested);
    }
    moves.write_batch(keys.moves(&rules, frames, &board, shape).into_iter().flatten());
    if keys.is_pressed(Action::Drop) && rules.moves.hard_drop {
        moves.write(MoveRequested::HardDrop);
    }
}
