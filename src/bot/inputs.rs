//! What the network is shown of a position. Any change here means learning every network again.

use super::{Pressure, Stack, bag::Waits, features::Holes};
use crate::rules::{ShapeKind, Streak, WIDTH};

pub(super) const INPUTS: usize = 3072;

/// What matters about a position beside its stack.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub streak: Streak,
    pub reserve: Option<ShapeKind>,
    /// Garbage rows that have come, or will, beneath the stack. Their holes are not known.
    pub unseen_rows: u8,
    pub garbage_rows: u8,
    pub waits: Waits,
    pub pressure: Pressure,
    pub seeks_spins: bool,
}

/// Numbers the inputs, group by group.
struct Groups<F> {
    first: usize,
    turn_on: F,
}

impl<F: FnMut(usize)> Groups<F> {
    /// A group of `size` inputs, of which one is on. The last stands for any greater value too.
    #[inline(always)]
    fn one_of(&mut self, size: usize, value: i32) {
        self.also(size, value);
        self.first += size;
    }

    /// Turns on an input of the next group, and stays at that group.
    #[inline(always)]
    fn also(&mut self, size: usize, value: i32) {
        (self.turn_on)(self.first + (value as usize).min(size - 1));
    }
}

/// Calls `turn_on` with each input that is on.
#[inline(always)]
pub(super) fn for_each_input(stack: &Stack, outlook: &Outlook, turn_on: impl FnMut(usize)) {
    let mut groups = Groups { first: 0, turn_on };
    let mut stack = *stack;
    let mut heights = stack.heights();
    circumstances(&mut groups, outlook, &heights);

    // A slot's roof is no fault, so the rest is seen as it will be after the spin.
    let mut slots = [0; 2];
    for kind in &mut slots {
        let Some(slot) = outlook.seeks_spins.then(|| stack.slot(&heights)).flatten() else { break };
        *kind = 1 + i32::from(slot.lines) + 4 * i32::from(slot.is_upright);
        if slot.lines < 2 {
            break;
        }
        stack = slot.after;
        heights = stack.heights();
    }
    let t_wait = if outlook.reserve == Some(ShapeKind::T) { 0 } else { outlook.waits.t };
    groups.one_of(81, slots[0] * 9 + i32::from(t_wait.min(8)));
    groups.one_of(9, slots[1]);

    surface(&mut groups, &stack, &heights, outlook);
    holes(&mut groups, &stack, &heights);
    debug_assert!(groups.first <= INPUTS);
}

#[inline(always)]
fn circumstances(groups: &mut Groups<impl FnMut(usize)>, outlook: &Outlook, heights: &[i32; WIDTH]) {
    let unseen = i32::from(outlook.unseen_rows);
    let tallest = |heights: &[i32]| heights.iter().copied().fold(0, i32::max) + unseen;
    groups.one_of(4 * 22, outlook.pressure as i32 * 22 + tallest(&heights[3..7]).min(21));
    groups.one_of(24, tallest(heights));
    groups.one_of(11, unseen);
    groups.one_of(12, outlook.garbage_rows.into());
    groups.one_of(
        16,
        outlook.reserve.map_or(7, |kind| kind as i32) * 2 + i32::from(outlook.streak.difficult > 0),
    );
    groups.one_of(8, outlook.streak.clears.into());
}

#[inline(always)]
fn surface(groups: &mut Groups<impl FnMut(usize)>, stack: &Stack, heights: &[i32; WIDTH], outlook: &Outlook) {
    let step = |x: usize| (heights[x + 1] - heights[x]).clamp(-4, 4) + 4;
    for x in 0..WIDTH - 2 {
        groups.one_of(81, step(x) * 9 + step(x + 1));
    }
    let (well, depth) = stack.well(heights);
    let floor = heights[well];
    for &height in heights {
        groups.one_of(14, height - floor);
    }
    groups.one_of(70, well as i32 * 7 + depth.min(6));
    let i_wait = if outlook.reserve == Some(ShapeKind::I) { 0 } else { outlook.waits.i };
    groups.one_of(45, depth.min(4) * 9 + i32::from(i_wait.min(8)));
    groups.one_of(20, floor);

    let mut blocks = 0;
    let mut parity = 0;
    for (x, &column) in stack.0.iter().enumerate() {
        const EVEN_ROWS: u64 = 0x5555_5555_5555_5555;
        blocks += column.count_ones() as i32;
        parity += (column & (EVEN_ROWS << (x % 2))).count_ones() as i32;
    }
    groups.one_of(100, blocks / 2);
    groups.one_of(7, (2 * parity - blocks).abs());
    let height = heights.iter().copied().fold(0, i32::max);
    groups.one_of(32, (stack.row_changes(height) / 2).max(0));
}

#[inline(always)]
fn holes(groups: &mut Groups<impl FnMut(usize)>, stack: &Stack, heights: &[i32; WIDTH]) {
    let cells = stack.holes();
    let holes = Holes::of(&cells, heights);
    groups.one_of(12, holes.cells - holes.rows.count_ones() as i32);
    groups.one_of(20, holes.rows.count_ones() as i32);
    groups.one_of(7, holes.open_cells);
    groups.one_of(16, holes.roofs);
    groups.one_of(30, holes.cover);

    // The highest three shafts, each with what it takes to open it.
    let mut rows_left = holes.rows;
    for _ in 0..3 {
        let Some(y) = rows_left.checked_ilog2() else {
            groups.first += 32 + 32 + WIDTH;
            continue;
        };
        let x = cells.iter().position(|column| column >> y & 1 == 1).unwrap_or(0);
        let above = stack.0[x] >> y << y;
        let missing: u32 = stack.0.iter().map(|column| (above & !column).count_ones()).sum();
        let depth = (cells[x] << (63 - y)).leading_ones();
        groups.one_of(32, above.count_ones().min(7) as i32 * 4 + depth.min(4) as i32 - 1);
        groups.one_of(32, missing as i32);
        groups.one_of(WIDTH, x as i32);
        rows_left &= (1 << (y + 1 - depth)) - 1;
    }

    // The cells around each thin roof, which tell a spin in the making from a blunder.
    for (x, &column) in cells.iter().enumerate() {
        if let Some(y) = column.checked_ilog2()
            && heights[x] - y as i32 <= 3
        {
            // From two rows under the hole to one over it. Walls and the floor are filled.
            let around = |x: usize| stack.0.get(x).map_or(15, |column| (column << 2 | 3) >> y & 15) as i32;
            groups.also(1024, around(x.wrapping_sub(1)) << 6 | around(x + 1) << 2 | around(x) & 3);
        }
    }
    groups.first += 1024;
}
