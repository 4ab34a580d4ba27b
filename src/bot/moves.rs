//! The move generator: every place where a shape can come to rest, found by flooding bitboards.
//!
//! For each orientation there is one bitboard of where the shape fits, and one of where it has got
//! to. Each step and each kick is applied to all places at once.

use super::{
    Placement,
    bits::{Bits, ROWS_A_WORD, Rows},
    geometry::{BOARD_HEIGHT, CELLS, SPAWN, half_kicks, quarter_kick, twins},
    processor::accelerated,
};
use crate::rules::{Orientation, ShapeKind, Spin};

/// Over a stack no higher than this, a shape can get anywhere in the open air.
const OPEN_SKY: usize = 17;

/// What the generator is to take into account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Options {
    pub half_turns: bool,
    pub spins: bool,
}

/// Takes the generator's results, as a bitboard of centres for each orientation.
pub(super) trait Sink {
    fn take<const N: usize>(&mut self, kind: ShapeKind, spin: Spin, centres: &[Bits<N>; 4]);
}

impl Sink for Vec<Placement> {
    fn take<const N: usize>(&mut self, kind: ShapeKind, spin: Spin, centres: &[Bits<N>; 4]) {
        for (centres, orientation) in centres.iter().zip(Orientation::ALL) {
            centres.for_each(|x, y| self.push(Placement { kind, orientation, x, y, spin }));
        }
    }
}

/// Runs `$body` with `$each` as each of some constants, so that every shift in it is by a constant.
macro_rules! unrolled {
    ($each:ident in [$($value:expr),*] $body:block) => {
        $({
            let $each: usize = $value;
            $body
        })*
    };
}

/// Gives the sink each placement once: those that cover the same cells with the same spin are one.
#[inline(always)]
pub(super) fn generate(board: &Rows, kind: ShapeKind, options: Options, sink: &mut impl Sink) {
    match kind {
        ShapeKind::I => fit_window::<0>(board, options, sink),
        ShapeKind::O => fit_window::<1>(board, options, sink),
        ShapeKind::T => fit_window::<2>(board, options, sink),
        ShapeKind::S => fit_window::<3>(board, options, sink),
        ShapeKind::Z => fit_window::<4>(board, options, sink),
        ShapeKind::J => fit_window::<5>(board, options, sink),
        ShapeKind::L => fit_window::<6>(board, options, sink),
    }
}

/// Adds each placement to a list.
#[inline(never)]
pub(super) fn list(board: &Rows, kind: ShapeKind, options: Options, placements: &mut Vec<Placement>) {
    generate(board, kind, options, placements);
}

/// Floods only as many rows as matter: the stack, and the air from which a kick could enter it.
#[inline(always)]
fn fit_window<const KIND: usize>(board: &Rows, options: Options, sink: &mut impl Sink) {
    let height = board.height();
    let air = if options.half_turns || KIND == ShapeKind::I as usize { 5 } else { 2 };
    match (height + air).div_ceil(ROWS_A_WORD) {
        _ if height > OPEN_SKY => Flood::<7, KIND>::over_high_stack(*board, options).report(sink),
        1 => Flood::<1, KIND>::under_open_sky(board.resized(), options).report(sink),
        2 => Flood::<2, KIND>::under_open_sky(board.resized(), options).report(sink),
        _ => Flood::<4, KIND>::under_open_sky(board.resized(), options).report(sink),
    }
}

/// The resting places, by orientation.
struct Found<const N: usize> {
    kind: ShapeKind,
    plain: [Bits<N>; 4],
    /// Minis and full spins, where there can be any.
    spun: Option<Box<[[Bits<N>; 4]; 2]>>,
}

impl<const N: usize> Found<N> {
    #[inline(always)]
    fn report(self, sink: &mut impl Sink) {
        sink.take(self.kind, Spin::None, &self.plain);
        if let Some(spun) = self.spun {
            sink.take(self.kind, Spin::Mini, &spun[0]);
            sink.take(self.kind, Spin::Full, &spun[1]);
        }
    }
}

/// Each array is by orientation, and each cell stands for the shape's centre being there.
struct Flood<const N: usize, const KIND: usize> {
    board: Bits<N>,
    fits: [Bits<N>; 4],
    reached: [Bits<N>; 4],
}

impl<const KIND: usize> Flood<7, KIND> {
    #[inline(never)]
    fn over_high_stack(board: Rows, options: Options) -> Found<7> {
        let board = board | !Rows::below(BOARD_HEIGHT);
        let fits = Self::fitting(board).map(|fits| fits & Rows::below(BOARD_HEIGHT));
        let mut start = Rows::EMPTY;
        start.add(SPAWN.1 as usize, 1 << SPAWN.0);
        let lower = (start & fits[0]).shifted(0, -1) & fits[0];
        let start = if lower.is_empty() { start & fits[0] } else { lower };
        Self { board, fits, reached: [start, Rows::EMPTY, Rows::EMPTY, Rows::EMPTY] }.run(options)
    }
}

impl<const N: usize, const KIND: usize> Flood<N, KIND> {
    const SHAPE: ShapeKind = ShapeKind::ALL[KIND];
    const TURNS: bool = !matches!(Self::SHAPE, ShapeKind::O);

    #[inline(always)]
    fn fitting(board: Bits<N>) -> [Bits<N>; 4] {
        let mut fits = [Bits::EMPTY; 4];
        unrolled!(facing in [0, 1, 2, 3] {
            if facing == 0 || Self::TURNS {
                fits[facing] = !Bits::EMPTY;
                unrolled!(cell in [0, 1, 2, 3] {
                    let (dx, dy) = CELLS[KIND][facing][cell];
                    fits[facing] = fits[facing] & board.free_at(dx, dy);
                });
            }
        });
        fits
    }

    #[inline(always)]
    fn under_open_sky(board: Bits<N>, options: Options) -> Found<N> {
        accelerated(
            #[inline(always)]
            move || {
                Self { board, fits: Self::fitting(board), reached: Self::fitting(board.with_shadow()) }
                    .run(options)
            },
        )
    }

    /// The places at rest among `places`, with each pair of twins as one.
    #[inline(always)]
    fn resting(&self, mut places: [Bits<N>; 4]) -> [Bits<N>; 4] {
        unrolled!(facing in [0, 1, 2, 3] {
            places[facing] = places[facing] & !self.fits[facing].shifted(0, 1);
        });
        if let Some([south, west]) = const { twins(Self::SHAPE) } {
            let [north, east] = [
                places[0] | places[2].shifted(south.0, south.1),
                places[1] | places[3].shifted(west.0, west.1),
            ];
            places = [north, east, Bits::EMPTY, Bits::EMPTY];
        }
        places
    }

    #[inline(always)]
    fn run(mut self, options: Options) -> Found<N> {
        // Spins depend on where a shape can come from, so they need the flood run to its end.
        let has_spins = self.has_spins(options);
        let wanted = self.resting(self.fits);
        while has_spins || !self.has_reached(wanted) {
            unrolled!(facing in [0, 1, 2, 3] {
                self.reached[facing] = Self::slide(self.reached[facing], self.fits[facing]);
            });
            if !Self::TURNS || !has_spins && self.has_reached(wanted) {
                break;
            }
            let mut is_growing = false;
            unrolled!(to in [0, 1, 2, 3] {
                // Most orientations have nowhere left to get to, and need no kick tried.
                let missing = self.fits[to] & !self.reached[to];
                if !missing.is_empty() {
                    let [turned, by_last_kick] = self.turns_to(to, options);
                    let new = (turned | by_last_kick) & missing;
                    self.reached[to] = self.reached[to] | new;
                    is_growing |= !new.is_empty();
                }
            });
            if !is_growing {
                break;
            }
        }
        let resting = self.resting(self.reached);
        if const { KIND == ShapeKind::T as usize } && has_spins {
            self.split_by_spin(resting, options)
        } else {
            Found { kind: Self::SHAPE, plain: resting, spun: None }
        }
    }

    #[inline(always)]
    fn has_reached(&self, wanted: [Bits<N>; 4]) -> bool {
        let [a, b, c, d] = self.resting(self.reached);
        ((wanted[0] & !a) | (wanted[1] & !b) | (wanted[2] & !c) | (wanted[3] & !d)).is_empty()
    }

    /// Where one shift or one step down leads.
    #[inline(always)]
    fn stepped(places: Bits<N>) -> Bits<N> {
        places.shifted(-1, 0) | places.shifted(1, 0) | places.shifted(0, -1)
    }

    #[inline(always)]
    fn slide(mut reached: Bits<N>, fits: Bits<N>) -> Bits<N> {
        loop {
            let new = Self::stepped(reached) & fits & !reached;
            if new.is_empty() {
                return reached;
            }
            reached = reached | new;
        }
    }

    /// Where a turn to one orientation leads: by any other kick, and by a quarter turn's last.
    #[inline(always)]
    fn turns_to(&self, to: usize, options: Options) -> [Bits<N>; 2] {
        let mut arrivals = [Bits::EMPTY; 2];
        unrolled!(from in [(to + 1) % 4, (to + 3) % 4] {
            let mut untried = self.reached[from];
            unrolled!(test in [0, 1, 2, 3] {
                let (dx, dy) = quarter_kick(Self::SHAPE, from, to, test);
                arrivals[0] = arrivals[0] | (untried.shifted(dx, dy) & self.fits[to]);
                untried = untried & !self.fits[to].shifted(-dx, -dy);
            });
            let (dx, dy) = quarter_kick(Self::SHAPE, from, to, 4);
            arrivals[1] = arrivals[1] | (untried.shifted(dx, dy) & self.fits[to]);
        });
        if options.half_turns {
            let from = (to + 2) % 4;
            arrivals[0] =
                arrivals[0] | kicked(self.reached[from], self.fits[to], half_kicks(Self::SHAPE, from));
        }
        arrivals
    }

    /// The centres with each corner filled, clockwise from the top-left, and those with three or more.
    #[inline(always)]
    fn corners(&self) -> ([Bits<N>; 4], Bits<N>) {
        let free = |dx, dy| self.board.free_at(dx, dy);
        let corners @ [a, b, c, d] = [!free(-1, 1), !free(1, 1), !free(1, -1), !free(-1, -1)];
        (corners, (a & b & (c | d)) | (c & d & (a | b)))
    }

    #[inline(always)]
    fn has_spins(&self, options: Options) -> bool {
        let any = |[a, b, c, d]: [Bits<N>; 4]| a | b | c | d;
        options.spins
            && matches!(Self::SHAPE, ShapeKind::T)
            && !(any(self.resting(self.fits)) & self.corners().1).is_empty()
    }

    #[inline(never)]
    fn split_by_spin(self, resting: [Bits<N>; 4], options: Options) -> Found<N> {
        let (corners, cornered) = self.corners();
        let [mut plain, mut mini, mut full] = [resting; 3];
        unrolled!(facing in [0, 1, 2, 3] {
            let [turned, by_last_kick] = self.turns_to(facing, options);
            let faced = corners[facing] & corners[(facing + 1) % 4];
            plain[facing] = plain[facing] & (!cornered | !(turned | by_last_kick) | Self::stepped(self.reached[facing]));
            mini[facing] = mini[facing] & cornered & turned & !faced;
            full[facing] = full[facing] & cornered & ((turned & faced) | by_last_kick);
        });
        Found { kind: Self::SHAPE, plain, spun: Some(Box::new([mini, full])) }
    }
}

/// Where the first kick that fits takes each place.
#[cold]
fn kicked<const N: usize>(mut untried: Bits<N>, fits: Bits<N>, kicks: &[(i8, i8)]) -> Bits<N> {
    let mut arrivals = Bits::EMPTY;
    for &(dx, dy) in kicks {
        arrivals = arrivals | (untried.shifted(dx, dy) & fits);
        untried = untried & !fits.shifted(-dx, -dy);
    }
    arrivals
}
