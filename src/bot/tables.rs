//! A rule set's spawns, kicks and spins, worked out for each shape as shifts of [`Places`].

use std::{
    array,
    ops::RangeInclusive,
    sync::{Arc, LazyLock},
};

use super::{
    Placement,
    bits::WORD,
    geometry::{CELLS, Offset, VISIBLE_ROWS, twins},
    lanes::Lanes,
    places::{Places, Shift},
};
use crate::rules::{Cell, Dealt, LastKick, Orientation, RuleSet, ShapeKind, Spin, Turn};

/// The most that a kick may move a shape's centre, in either direction.
const KICK_REACH: i8 = 3;
/// The rows in which a shape's centre may enter.
const SPAWN_ROWS: RangeInclusive<i8> = VISIBLE_ROWS..=VISIBLE_ROWS + 4;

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
    /// A short list repeats its first kick, which changes nothing.
    pub clockwise: [Kick; 5],
    pub anticlockwise: [Kick; 5],
    pub half: [Kick; 6],
    /// For a shape that looks the same after a half turn, what brings south onto north and west onto east.
    pub twins: Option<Shift>,
    /// The rows above the stack from which a kick could enter it: without half turns, and with them.
    pub air: [usize; 2],
    pub spawn: Cell,
    pub drops_on_spawn: bool,
    /// For a T, the orientations in which a last kick makes a full spin.
    pub last_kick_counts: [u64; 4],
    pub if_stuck: Spin,
}

/// A table for each shape.
#[derive(Clone)]
pub(super) struct Tables(Arc<[Table]>);

static MODERN: LazyLock<Tables> =
    LazyLock::new(|| Tables::work_out(&RuleSet::modern()).expect("the modern kicks fit the tables"));

/// An O facing north in every lane, so that each lane can be another board.
pub(super) static FOUR_OS: LazyLock<Option<Table>> = LazyLock::new(|| {
    let [a, b, c] = [1, 2, 3].map(|cell| [CELLS[ShapeKind::O as usize][0][cell]; 4]);
    Some(Table {
        room: Room::in_lanes([WORD; 4]).keeping(a).keeping(b).keeping(c),
        to_centre: [a, b, c].map(Shift::against),
        ..Table::of(ShapeKind::O, &RuleSet::modern())?
    })
});

/// The two beside the nub, and then the two behind.
pub(super) static CORNERS: LazyLock<[Corner; 4]> = LazyLock::new(|| {
    array::from_fn(|corner| {
        let offsets = array::from_fn(|facing| [(-1, 1), (1, 1), (1, -1), (-1, -1)][(facing + corner) % 4]);
        Corner { to_centre: Shift::against(offsets), room: Room::in_lanes([WORD; 4]).keeping(offsets) }
    })
});

impl Tables {
    pub(super) fn modern() -> &'static Self {
        &MODERN
    }

    /// There are none for other shapes than the modern ones, or for kicks that are too many or too long.
    pub(super) fn of(rules: &RuleSet) -> Option<Self> {
        if rules.is(&RuleSet::modern()) { Some(MODERN.clone()) } else { Self::work_out(rules) }
    }

    fn work_out(rules: &RuleSet) -> Option<Self> {
        if !rules.has_shapes_of(&RuleSet::modern()) || !rules.moves.centre_column_kicks {
            return None;
        }
        ShapeKind::ALL.into_iter().map(|kind| Table::of(kind, rules)).collect::<Option<_>>().map(Self)
    }

    #[inline(always)]
    pub(super) fn get(&self, kind: ShapeKind) -> &Table {
        &self.0[kind as usize]
    }
}

impl Room {
    fn in_lanes(words: [u64; 4]) -> Self {
        Self { between_walls: words, above_floor: words }
    }

    /// Without the centres whose cell at this offset is off the board.
    fn keeping(self, offsets: [Offset; 4]) -> Self {
        let staying = Shift::by(offsets).staying;
        Self {
            between_walls: array::from_fn(|lane| self.between_walls[lane] & staying[lane]),
            above_floor: array::from_fn(|lane| {
                let rows_below = (-offsets[lane].1).max(0);
                self.above_floor[lane] & staying[lane] & WORD << (10 * rows_below)
            }),
        }
    }

    #[inline(always)]
    pub(super) fn places<L: Lanes, const N: usize>(&self) -> Places<L, N> {
        Places::tiled(self.above_floor, self.between_walls)
    }
}

impl Table {
    fn of(kind: ShapeKind, rules: &RuleSet) -> Option<Self> {
        let centres = centres(kind, rules)?;
        let spawn = centres[Orientation::North as usize];
        if !SPAWN_ROWS.contains(&spawn.y) {
            return None;
        }
        // Each shape's first cell is its centre.
        let [a, b, c] = [1, 2, 3].map(|cell| array::from_fn(|facing| CELLS[kind as usize][facing][cell]));
        let lanes = if kind == ShapeKind::O { [WORD, 0, 0, 0] } else { [WORD; 4] };
        Some(Self {
            kind,
            room: Room::in_lanes(lanes).keeping(a).keeping(b).keeping(c),
            to_centre: [a, b, c].map(Shift::against),
            clockwise: kicks(kind, Turn::Clockwise, rules, centres)?,
            anticlockwise: kicks(kind, Turn::Anticlockwise, rules, centres)?,
            half: kicks(kind, Turn::Half, rules, centres)?,
            twins: twins(kind).map(|[south, west]| Shift::by([(0, 0), (0, 0), south, west])),
            air: air(kind, rules),
            spawn,
            drops_on_spawn: rules.deal.drop_on_spawn,
            last_kick_counts: match rules.spins.last_kick {
                LastKick::Any => [WORD; 4],
                LastKick::ToUpright => [0, WORD, 0, WORD],
            },
            if_stuck: rules.spins.if_stuck(kind),
        })
    }
}

/// Where the centre is in each orientation, with the rule file's anchor at its spawn.
fn centres(kind: ShapeKind, rules: &RuleSet) -> Option<[Cell; 4]> {
    let mut centres = [Cell::ZERO; 4];
    for orientation in Orientation::ALL {
        let placement = Placement::of(&rules.spawn(Dealt { orientation, ..kind.into() }), Spin::None)?;
        centres[orientation as usize] = Cell::new(placement.x, placement.y);
    }
    Some(centres)
}

/// A turn's kicks, as moves of the centre. Each list must begin with the turn in place.
fn kicks<const N: usize>(
    kind: ShapeKind,
    turn: Turn,
    rules: &RuleSet,
    centres: [Cell; 4],
) -> Option<[Kick; N]> {
    let mut tests = [[(0, 0); 4]; N];
    for from in Orientation::ALL {
        let listed = rules.kicks(kind, from, turn);
        if listed[0] != Cell::ZERO {
            return None;
        }
        let repeats = N.checked_sub(listed.len())?;
        let in_place = centres[from.turned(turn) as usize] - centres[from as usize];
        for (test, offsets) in tests.iter_mut().enumerate() {
            let kick = in_place + listed[test.saturating_sub(repeats)];
            if kick.x.abs().max(kick.y.abs()) > KICK_REACH {
                return None;
            }
            offsets[from as usize] = (kick.x, kick.y);
        }
    }
    Some(tests.map(|offsets| Kick {
        there: Shift::by(offsets),
        back: Shift::against(offsets),
        moves: offsets != [(0, 0); 4],
    }))
}

/// The modern kicks are known to need less than their reach alone would allow.
fn air(kind: ShapeKind, rules: &RuleSet) -> [usize; 2] {
    let modern = RuleSet::modern();
    let is_modern = |from| {
        let turns = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise];
        turns.into_iter().all(|turn| rules.kicks(kind, from, turn) == modern.kicks(kind, from, turn))
    };
    match kind {
        _ if !Orientation::ALL.into_iter().all(is_modern) => [3 + KICK_REACH as usize; 2],
        ShapeKind::I => [5, 5],
        _ => [2, 5],
    }
}
