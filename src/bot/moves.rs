//! The move generator: every place where a shape can come to rest, found by flooding bitboards.
//!
//! One set of [`Places`] is where the shape fits, and another where it has got to. Each step and
//! each kick is applied to all places in all four orientations at once.
//!
//! All of it is inlined, so that it is compiled for AVX2. Without optimisation each inlined copy would keep
//! its own room on the stack, 2 MiB in all, so there the largest functions are called instead.

use super::{
    Placement,
    bits::{ROWS_A_WORD, Rows, WORD, WORDS},
    geometry::BOARD_HEIGHT,
    lanes::{LaneWork, Lanes},
    places::Places,
    tables::{CORNERS, Corner, Kick, Table},
};
use crate::rules::{ShapeKind, Spin};

/// Over a stack no higher than this, a shape can get anywhere in the open air.
const OPEN_SKY: usize = 17;

/// The turns that a shape may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turns {
    Quarters,
    WithHalves,
}

/// Takes the generator's results.
pub(super) trait Sink {
    /// Whether the same cells count again for each spin that reaches them.
    const TELLS_SPINS: bool;

    fn take<L: Lanes, const N: usize>(&mut self, kind: ShapeKind, spin: Spin, places: Places<L, N>);
}

impl Sink for Vec<Placement> {
    const TELLS_SPINS: bool = true;

    #[inline(always)]
    fn take<L: Lanes, const N: usize>(&mut self, kind: ShapeKind, spin: Spin, places: Places<L, N>) {
        places.for_each(|orientation, x, y| self.push(Placement { kind, orientation, x, y, spin }));
    }
}

/// Gives the sink each placement once: those that cover the same cells with the same spin are one.
pub(super) struct Generate<'a, S> {
    pub board: &'a Rows,
    pub table: &'a Table,
    pub turns: Turns,
    /// Whether a shape whose spawn is blocked rises until it fits.
    pub may_rise: bool,
    pub sink: &'a mut S,
}

impl<S: Sink> LaneWork for Generate<'_, S> {
    type Output = ();

    /// Floods only as many rows as matter: the stack, and the air from which a kick could enter it.
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { board, table, turns, may_rise, sink } = self;
        let height = board.height();
        let air = table.air[turns as usize];
        match (height + air).div_ceil(ROWS_A_WORD) {
            _ if height > OPEN_SKY => Flood::<L, WORDS>::from_spawn(board, table, turns, may_rise).run(sink),
            ..=2 => Flood::<L, 2>::from_open_sky(board, table, turns).run(sink),
            3 => Flood::<L, 3>::from_open_sky(board, table, turns).run(sink),
            _ => Flood::<L, 4>::from_open_sky(board, table, turns).run(sink),
        }
    }
}

/// An O has one orientation, so the lanes can hold four boards. Gives whether these were low enough for that.
#[inline(always)]
pub(super) fn generate_four_os<L: Lanes>(boards: &[Rows; 4], table: &Table, sink: &mut impl Sink) -> bool {
    let together = Rows(std::array::from_fn(|word| boards.iter().fold(0, |any, board| any | board.0[word])));
    match (together.height() + 1).div_ceil(ROWS_A_WORD) {
        ..=2 => Flood::<L, 2>::new(Places::of_four(boards), table, Turns::Quarters).run(sink),
        3 => Flood::<L, 3>::new(Places::of_four(boards), table, Turns::Quarters).run(sink),
        _ => return false,
    }
    true
}

/// A loop over up to six items. The compiler leaves a long body rolled, which costs a fifth of the speed.
macro_rules! unrolled {
    ($item:ident in $items:ident $body:block) => {
        unrolled!($item in $items $body at 0 1 2 3 4 5)
    };
    ($item:ident in $items:ident $body:block at $($index:literal)*) => {
        $(if let Some($item) = $items.get($index) $body)*
    };
}

struct Flood<'a, L, const N: usize> {
    table: &'a Table,
    turns: Turns,
    board: Places<L, N>,
    fits: Places<L, N>,
    reached: Places<L, N>,
}

impl<'a, L: Lanes, const N: usize> Flood<'a, L, N> {
    #[inline(always)]
    fn from_open_sky(board: &Rows, table: &'a Table, turns: Turns) -> Self {
        Self::new(Places::of(board), table, turns)
    }

    /// Starts from every place that has nothing above it.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn new(board: Places<L, N>, table: &'a Table, turns: Turns) -> Self {
        let [a, b, c] = &table.to_centre;
        let inside = table.room.places();
        let blocked = (board | board.smeared(a) | board.smeared(b) | board.smeared(c)) & inside;
        Self { table, turns, board, fits: inside - blocked, reached: inside - blocked.with_shadow() }
    }

    #[inline(always)]
    fn from_spawn(board: &Rows, table: &'a Table, turns: Turns, may_rise: bool) -> Self {
        let ceiling = Places::tiled([WORD; 4], [WORD; 4]) - Places::of(&Rows::below(BOARD_HEIGHT));
        let flood = Self::new(Places::of(board) | ceiling, table, turns);
        let mut spawn = Places::of(&Rows::EMPTY);
        for row in table.spawn.y as usize..BOARD_HEIGHT {
            let mut centre = Rows::EMPTY;
            centre.add(row, 1 << table.spawn.x);
            spawn = (Places::of(&centre) & flood.fits).within([WORD, 0, 0, 0]);
            if !may_rise || !spawn.is_empty() {
                break;
            }
        }
        let lower = spawn.lowered() & flood.fits;
        Self { reached: if table.drops_on_spawn && !lower.is_empty() { lower } else { spawn }, ..flood }
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn run<S: Sink>(mut self, sink: &mut S) {
        let kind = self.table.kind;
        let rests = self.fits.undersides();
        // Spins depend on where a shape can come from, so they need the flood run to its end.
        let has_spins = S::TELLS_SPINS && !(rests & (self.corners()[0] | self.stuck())).is_empty();
        let start = self.reached;
        let wanted = self.merge_twins(rests);
        while has_spins || !(wanted - self.merge_twins(rests & self.reached)).is_empty() {
            self.slide();
            if kind == ShapeKind::O
                || !has_spins && (wanted - self.merge_twins(rests & self.reached)).is_empty()
            {
                break;
            }
            let [turned, by_last_kick] = self.turned();
            let new = (turned | by_last_kick) - self.reached;
            if new.is_empty() {
                break;
            }
            self.reached = self.reached | new;
        }
        let resting = self.merge_twins(rests & self.reached);
        if !has_spins {
            return sink.take(kind, Spin::None, resting);
        }
        let [cornered, faced] = self.corners();
        // An O turns where it is.
        let [turned, by_last_kick] = if kind == ShapeKind::O { [self.reached; 2] } else { self.turned() };
        let by_kick_that_counts = by_last_kick.within(self.table.last_kick_counts);
        let turned = turned | (by_last_kick - by_kick_that_counts);
        let stuck = (self.stuck() - cornered) & (turned | by_last_kick);
        let mut mini = cornered & (turned - faced);
        let mut full = cornered & ((turned & faced) | by_kick_that_counts);
        if self.table.if_stuck == Spin::Full {
            full = full | stuck;
        } else {
            mini = mini | stuck;
        }
        let only_spun = (mini | full) - self.reached.stepped() - start;
        let resting = rests & self.reached;
        sink.take(kind, Spin::None, self.merge_twins(resting - only_spun));
        sink.take(kind, Spin::Mini, self.merge_twins(resting & mini));
        sink.take(kind, Spin::Full, self.merge_twins(resting & full));
    }

    /// The places that no shift or step down leads into, if the rules make a spin of resting in one.
    #[inline(always)]
    fn stuck(&self) -> Places<L, N> {
        if self.table.if_stuck == Spin::None {
            Places::of(&Rows::EMPTY)
        } else {
            self.fits - self.fits.stepped()
        }
    }

    /// Makes one place of each two that cover the same cells.
    #[inline(always)]
    fn merge_twins(&self, places: Places<L, N>) -> Places<L, N> {
        let Some(twins) = &self.table.twins else { return places };
        let moved = places.smeared(twins);
        (moved | moved.rolled(2)).within([WORD, WORD, 0, 0])
    }

    /// Goes as far as shifts and steps down can.
    #[inline(always)]
    fn slide(&mut self) {
        loop {
            let new = self.reached.stepped() & (self.fits - self.reached);
            if new.is_empty() {
                return;
            }
            self.reached = self.reached | new;
        }
    }

    /// Where one turn leads: by any other kick, and by a quarter turn's last.
    #[inline(always)]
    fn turned(&self) -> [Places<L, N>; 2] {
        let [a, a_last] = self.kicked(1, &self.table.clockwise);
        let [b, b_last] = self.kicked(3, &self.table.anticlockwise);
        if self.turns == Turns::Quarters {
            return [a | b, a_last | b_last];
        }
        let [half, half_last] = self.kicked(2, &self.table.half);
        [a | b | half | half_last, a_last | b_last]
    }

    /// Where the first kick that fits takes each place: by any other kick, and by the last.
    #[cfg_attr(not(unoptimized), inline(always))]
    #[expect(unused_assignments, reason = "what is untried after the last kick")]
    fn kicked(&self, quarters: usize, kicks: &[Kick]) -> [Places<L, N>; 2] {
        let fits = self.fits.rolled(quarters);
        let mut untried = self.reached;
        let mut earlier = Places::of(&Rows::EMPTY);
        let mut last = Places::of(&Rows::EMPTY);
        unrolled!(kick in kicks {
            let has_room =
                if kick.moves { fits.smeared(&kick.back).within(kick.there.staying) } else { fits };
            earlier = earlier | last;
            last = if kick.moves { (untried & has_room).smeared(&kick.there) } else { untried & has_room };
            untried = untried - has_room;
        });
        [(earlier & fits).rolled(4 - quarters), (last & fits).rolled(4 - quarters)]
    }

    /// The centres with three or more corners filled, and those with both beside the nub filled. Only a T has any.
    #[inline(always)]
    fn corners(&self) -> [Places<L, N>; 2] {
        if self.table.kind != ShapeKind::T {
            return [Places::of(&Rows::EMPTY); 2];
        }
        let a = self.filled(0);
        let b = self.filled(1);
        let c = self.filled(2);
        let d = self.filled(3);
        [(a & b & (c | d)) | (c & d & (a | b)), a & b]
    }

    /// The centres whose corner holds a block, or is in a wall or the floor.
    #[inline(always)]
    fn filled(&self, corner: usize) -> Places<L, N> {
        let Corner { to_centre, room } = &CORNERS[corner];
        let inside = room.places();
        self.board.smeared(to_centre) | (self.fits - inside)
    }
}
