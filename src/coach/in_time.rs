//! Which placements a person's hands could have reached before the shape fell past them.
//!
//! It is an estimate, for asking at every shape. [`reachable`](crate::bot::reachable) is exact, and far slower.

use std::collections::{HashSet, VecDeque};

use crate::{
    bot::Placement,
    playfield::Snapshot,
    rules::{Cell, LockAfter, Shape, ShapeKind, Side, Turn},
};

/// The time of a shift. A turn is made by the other hand, and takes none.
const SHIFT_US: u32 = 100_000;
/// At 60 frames a second.
const FRAME_US: u32 = 16_667;
/// Under slower gravity than this, a shape that can slide once it has landed gets anywhere.
const LEISURELY_ROW_US: u32 = 150_000;

pub(super) fn keep_those_in_time(game: &Snapshot, placements: &mut Vec<Placement>) {
    let row_us = game.rules.row_us(game.level.0, game.clock.round_ms).max(1);
    let slides = matches!(game.rules.lock.after, LockAfter::Delay | LockAfter::Rest);
    if !game.terms.gravity || (slides && row_us > LEISURELY_ROW_US) {
        return;
    }
    let mut kinds: Vec<ShapeKind> = placements.iter().map(|placement| placement.kind).collect();
    kinds.dedup();
    let mut landings = HashSet::new();
    for kind in kinds {
        let falling = game.falling.filter(|shape| shape.kind == kind);
        if let Some(start) = falling.or_else(|| game.rules.enter(&game.board, kind.into(), game.streak)) {
            add_landings(game, start, row_us, slides, &mut landings);
        }
    }
    placements.retain(|placement| landings.contains(&placement.cells()));
}

/// Goes on from each place by the fewest shifts that reach it.
fn add_landings(game: &Snapshot, start: Shape, row_us: u32, slides: bool, landings: &mut HashSet<[Cell; 4]>) {
    let board = &game.board;
    let rows_by = |shifts: u32| shifts * SHIFT_US / row_us;
    let fall = |shape: Shape, rows: u32| board.slide(shape, Cell::DOWN, rows.min(u8::MAX.into()) as u8);
    // Gravity of several rows a frame acts before any key can.
    let at_once = FRAME_US / row_us;
    let mut seen = HashSet::new();
    let mut open = VecDeque::from([(fall(start, at_once).0, 0)]);
    while let Some((shape, shifts)) = open.pop_front() {
        if !seen.insert((shape.anchor, shape.orientation)) {
            continue;
        }
        landings.insert(board.ghost(shape).cells());
        open.push_front((fall(shape, 1).0, shifts));
        for turn in [Turn::Clockwise, Turn::Anticlockwise, Turn::Half] {
            if let Some(turned) = game.rules.turn(board, shape, turn) {
                open.push_front((fall(turned.shape, at_once).0, shifts));
            }
        }
        for side in [Side::Left, Side::Right] {
            let (shifted, 1) = board.slide(shape, side.offset(), 1) else { continue };
            let rows_due = rows_by(shifts + 1) - rows_by(shifts);
            let (fallen, rows) = fall(shifted, rows_due);
            if slides || u32::from(rows) == rows_due {
                open.push_back((fallen, shifts + 1));
            } else {
                landings.insert(fallen.cells());
            }
        }
    }
}
