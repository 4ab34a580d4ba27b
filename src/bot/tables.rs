//! Each shape's cells and kicks, worked out at compile time as shifts of [`Places`].

use super::{
    bits::WORD,
    geometry::{CELLS, Offset, half_kicks, quarter_kick, twins},
    lanes::Lanes,
    places::{Places, Shift},
};
use crate::rules::ShapeKind;

/// One offset that a turn tries, by the orientation before the turn.
#[derive(Clone, Copy)]
pub(super) struct Kick {
    pub there: Shift,
    pub back: Shift,
    /// Whether any orientation's offset is not zero.
    pub moves: bool,
}

/// The centres that keep some cells about them on the board.
pub(super) struct Room {
    between_walls: [u64; 4],
    /// In the lowest word, those that also keep them above the floor.
    above_floor: [u64; 4],
}

/// One of the cells diagonal to a T's centre.
pub(super) struct Corner {
    pub to_centre: Shift,
    pub room: Room,
}

pub(super) struct Table {
    pub kind: ShapeKind,
    /// An O has room in only its first orientation.
    pub room: Room,
    /// From each cell but the centre, to the centre.
    pub to_centre: [Shift; 3],
    pub clockwise: [Kick; 5],
    pub anticlockwise: [Kick; 5],
    /// A short list repeats its last kick, which changes nothing.
    pub half: [Kick; 6],
    /// For a shape that looks the same after a half turn, what brings south onto north and west onto east.
    pub twins: Option<Shift>,
}

/// An array of an expression's values, where `array::from_fn` cannot go.
macro_rules! table {
    ($index:ident in [$($value:literal),*] => $item:expr) => {
        [$({
            let $index: usize = $value;
            $item
        }),*]
    };
}

pub(super) static TABLES: [Table; 7] =
    table!(kind in [0, 1, 2, 3, 4, 5, 6] => Table::of(ShapeKind::ALL[kind]));

/// The two beside the nub, and then the two behind.
pub(super) static CORNERS: [Corner; 4] = table!(corner in [0, 1, 2, 3] => {
    let offsets = table!(facing in [0, 1, 2, 3] => [(-1, 1), (1, 1), (1, -1), (-1, -1)][(facing + corner) % 4]);
    Corner { to_centre: Shift::against(offsets), room: Room::in_lanes([WORD; 4]).keeping(offsets) }
});

impl Room {
    const fn in_lanes(words: [u64; 4]) -> Self {
        Self { between_walls: words, above_floor: words }
    }

    /// Without the centres whose cell at this offset is off the board.
    const fn keeping(self, offsets: [Offset; 4]) -> Self {
        let staying = Shift::by(offsets).staying;
        Self {
            between_walls: table!(lane in [0, 1, 2, 3] => self.between_walls[lane] & staying[lane]),
            above_floor: table!(lane in [0, 1, 2, 3] => {
                let rows_below = if offsets[lane].1 < 0 { -offsets[lane].1 } else { 0 };
                self.above_floor[lane] & staying[lane] & WORD << (10 * rows_below)
            }),
        }
    }

    #[inline(always)]
    pub(super) fn places<L: Lanes, const N: usize>(&self) -> Places<L, N> {
        Places::tiled(self.above_floor, self.between_walls)
    }
}

impl Kick {
    const fn new(offsets: [Offset; 4]) -> Self {
        let moves = !matches!(offsets, [(0, 0), (0, 0), (0, 0), (0, 0)]);
        Self { there: Shift::by(offsets), back: Shift::against(offsets), moves }
    }
}

impl Table {
    const fn of(kind: ShapeKind) -> Self {
        // Each shape's first cell is its centre.
        let [a, b, c] =
            table!(cell in [1, 2, 3] => table!(facing in [0, 1, 2, 3] => CELLS[kind as usize][facing][cell]));
        let lanes = if matches!(kind, ShapeKind::O) { [WORD, 0, 0, 0] } else { [WORD; 4] };
        Self {
            kind,
            room: Room::in_lanes(lanes).keeping(a).keeping(b).keeping(c),
            to_centre: [Shift::against(a), Shift::against(b), Shift::against(c)],
            clockwise: quarter_kicks(kind, 1),
            anticlockwise: quarter_kicks(kind, 3),
            half: table!(test in [0, 1, 2, 3, 4, 5] => Kick::new(table!(from in [0, 1, 2, 3] => {
                let kicks = half_kicks(kind, from);
                kicks[if test < kicks.len() { test } else { kicks.len() - 1 }]
            }))),
            twins: match twins(kind) {
                Some([south, west]) => Some(Shift::by([(0, 0), (0, 0), south, west])),
                None => None,
            },
        }
    }
}

const fn quarter_kicks(kind: ShapeKind, quarters: usize) -> [Kick; 5] {
    table!(test in [0, 1, 2, 3, 4] => {
        Kick::new(table!(from in [0, 1, 2, 3] => quarter_kick(kind, from, (from + quarters) % 4, test)))
    })
}
