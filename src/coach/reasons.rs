//! One plain sentence on why a placement is worse than another, from what differs between their boards.

use serde::Serialize;

use super::Aim;
use crate::{
    bot::{Placement, Situation, Stack, Turns},
    rules::{ShapeKind, Spin, WIDTH},
    text::{Phrase, say},
};

/// How many of the coming shapes a sentence may speak of.
const SOON: usize = 3;

/// A kind of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Habit {
    CoveringHoles,
    MissingClears,
    BlockingSlots,
    BlockingTheWell,
    SmallClears,
    BuryingHoles,
    SpendingT,
    Height,
    Roughness,
    Planning,
}

impl Habit {
    pub(crate) fn name(self) -> Phrase {
        match self {
            Self::CoveringHoles => say!("habit-covering"),
            Self::MissingClears => say!("habit-missing-clears"),
            Self::BlockingSlots => say!("habit-slots"),
            Self::BlockingTheWell => say!("habit-well"),
            Self::SmallClears => say!("habit-small-clears"),
            Self::BuryingHoles => say!("habit-burying"),
            Self::SpendingT => say!("habit-spending-t"),
            Self::Height => say!("habit-height"),
            Self::Roughness => say!("habit-roughness"),
            Self::Planning => say!("habit-planning"),
        }
    }

    pub(crate) fn sentence(self) -> Phrase {
        say!("habit-costliest", habit = self.name())
    }
}

/// What a placement does to a stack.
struct Effect {
    lines: u8,
    kind: ShapeKind,
    spin: Spin,
    covered: u32,
    /// Its blocks that come to lie above a hole that was there already.
    burying: u32,
    fills_well: bool,
    has_slot: bool,
    height: i32,
    roughness: i32,
    /// Columns that are three or more rows below both of their neighbours.
    shafts: usize,
    /// How many rows an I in the well would clear.
    ready_rows: i32,
    /// The shapes that no plain drop could place without covering a cell.
    homeless: Vec<ShapeKind>,
}

fn has_slot(stack: &Stack) -> bool {
    stack.slot(&stack.heights()).is_some_and(|slot| slot.lines >= 2)
}

impl Effect {
    fn of(situation: &Situation, placement: &Placement) -> Self {
        let before = &situation.stack;
        let mut after = situation.stack;
        let lines = after.place(placement);
        let heights = after.heights();
        let holes = before.holes();
        let (well, depth) = before.well(&before.heights());
        let cells = placement.cells().into_iter().filter(|_| lines == 0);
        let is_clean =
            |placement: &Placement| !after.covers(placement) && after.newly_covered(placement) == 0;
        Self {
            lines,
            kind: placement.kind,
            spin: placement.spin,
            covered: before.newly_covered(placement),
            burying: cells.clone().filter(|cell| holes[cell.x as usize] & ((1 << cell.y) - 1) != 0).count()
                as u32,
            fills_well: depth >= 2 && cells.clone().any(|cell| cell.x as usize == well),
            has_slot: has_slot(&after),
            height: heights.into_iter().max().unwrap_or(0),
            shafts: (0..WIDTH)
                .filter(|&x| {
                    [x.wrapping_sub(1), x + 1]
                        .iter()
                        .all(|&side| heights.get(side).is_none_or(|&side| side >= heights[x] + 3))
                })
                .count(),
            ready_rows: after.well(&heights).1.min(4),
            homeless: ShapeKind::ALL
                .into_iter()
                .filter(|&kind| {
                    !after.placements(&situation.rules, kind, Turns::Quarters).iter().flatten().any(is_clean)
                })
                .collect(),
            roughness: heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum(),
        }
    }

    fn clear(&self) -> Phrase {
        match (self.lines, self.spin, self.kind) {
            (0, ..) => say!("coach-clears-nothing"),
            (lines, Spin::None, _) => say!("coach-clears", lines = lines),
            (lines, _, ShapeKind::T) => say!("coach-clears-t-spin", lines = lines),
            (lines, ..) => say!("coach-clears-spin", lines = lines),
        }
    }
}

/// What the better placement is called. On screen it is an outline.
fn name(situation: &Situation, played: &Placement, best: &Placement) -> Phrase {
    match best.kind {
        kind if kind == played.kind => say!("coach-outline"),
        kind if situation.queue.first() == Some(&kind) => {
            say!("coach-outline-unheld", shape = kind.to_string())
        }
        kind => say!("coach-outline-held", shape = kind.to_string()),
    }
}

/// The sentence on a placement that is nearly the best.
pub(super) fn approve(situation: &Situation, played: &Placement, best: &Placement) -> Phrase {
    say!("coach-sound", better = name(situation, played, best))
}

pub(super) fn explain(
    situation: &Situation,
    played: &Placement,
    best: &Placement,
    aim: Aim,
) -> (Habit, Phrase) {
    let own = Effect::of(situation, played);
    let other = Effect::of(situation, best);
    let better = name(situation, played, best);
    let or_none =
        |count: u32| if count == 0 { say!("coach-none") } else { say!("coach-only", count = count) };
    let top = i32::from(situation.rules.board.visible_rows);
    let wants_big = aim == Aim::BigClears;
    let is_big = |effect: &Effect| effect.lines >= 4 || effect.lines > 0 && effect.spin != Spin::None;
    let coming = situation.coming_after(played);
    let stranded =
        coming.iter().take(SOON).find(|kind| own.homeless.contains(kind) && !other.homeless.contains(kind));

    if own.height > top && other.height <= top {
        return (Habit::Height, say!("coach-over-top", better = better));
    }
    if own.covered > other.covered {
        let mut merit = say!("coach-covers-fewer", fewer = or_none(other.covered));
        if other.lines > 0 {
            merit = say!("coach-both", first = other.clear(), second = merit);
        }
        return (
            Habit::CoveringHoles,
            say!("coach-covers", cells = own.covered, better = better, merit = merit),
        );
    }
    if other.lines > own.lines || is_big(&other) && !is_big(&own) {
        return (
            Habit::MissingClears,
            say!("coach-misses-clear", own = own.clear(), better = better, merit = other.clear()),
        );
    }
    if wants_big && other.has_slot && !own.has_slot && !is_big(&own) {
        if has_slot(&situation.stack) {
            return (Habit::BlockingSlots, say!("coach-spoils-slot", better = better));
        }
        return (Habit::BlockingSlots, say!("coach-no-slot", better = better));
    }
    if own.fills_well && !other.fills_well && other.lines == 0 {
        return (Habit::BlockingTheWell, say!("coach-fills-well", better = better));
    }
    if wants_big && own.lines > 0 && other.lines == 0 && !is_big(&own) {
        let sentence = if situation.streak.difficult > 0 {
            say!("coach-ends-run", rows = own.lines, better = better)
        } else {
            say!("coach-small-clear", rows = own.lines, better = better)
        };
        return (Habit::SmallClears, sentence);
    }
    if own.burying > other.burying && other.lines == 0 {
        let fewer = or_none(other.burying);
        return (
            Habit::BuryingHoles,
            say!("coach-buries", blocks = own.burying, better = better, fewer = fewer),
        );
    }
    if wants_big && played.kind == ShapeKind::T && played.spin == Spin::None && best.kind != ShapeKind::T {
        return (Habit::SpendingT, say!("coach-spends-t", better = better));
    }
    if let Some(kind) = stranded {
        return (Habit::Planning, say!("coach-strands", shape = kind.to_string(), better = better));
    }
    if own.shafts > other.shafts.max(1) {
        let fewer = or_none(other.shafts as u32);
        return (Habit::Roughness, say!("coach-shafts", gaps = own.shafts, better = better, fewer = fewer));
    }
    if wants_big && other.ready_rows > own.ready_rows.max(1) && own.lines == other.lines {
        let rows = own.ready_rows as u32;
        return (
            Habit::Planning,
            say!("coach-ready-rows", rows = rows, better = better, more = other.ready_rows as u32),
        );
    }
    if own.height > other.height && own.lines == other.lines {
        let rows = own.height as u32;
        return (
            Habit::Height,
            say!("coach-height", rows = rows, better = better, lower = other.height as u32),
        );
    }
    if own.roughness > other.roughness {
        return (Habit::Roughness, say!("coach-jagged", better = better));
    }
    if coming.is_empty() {
        return (Habit::Planning, say!("coach-awkward", better = better));
    }
    let letters: Vec<_> = coming.iter().take(SOON).map(ToString::to_string).collect();
    (Habit::Planning, say!("coach-awkward-for", shapes = letters.join(", "), better = better))
}
