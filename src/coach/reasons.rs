//! One plain sentence on why a placement is worse than another, from what differs between their boards.

use serde::Serialize;

use super::Aim;
use crate::{
    bot::{Placement, Situation, Stack, Turns},
    rules::{ShapeKind, Spin, WIDTH},
    text::plural,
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
    pub(crate) fn sentence(self) -> String {
        let cause = match self {
            Self::CoveringHoles => "covering empty cells",
            Self::MissingClears => "missing clears",
            Self::BlockingSlots => "blocking or passing up T-slots",
            Self::BlockingTheWell => "blocking the well",
            Self::SmallClears => "spending rows on small clears",
            Self::BuryingHoles => "piling blocks over holes",
            Self::SpendingT => "spending T shapes without a spin",
            Self::Height => "building too high",
            Self::Roughness => "leaving a jagged surface",
            Self::Planning => "not planning for the next shapes",
        };
        format!("Your costliest habit was {cause}.")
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

    fn clear(&self) -> String {
        let spin = match (self.spin, self.kind) {
            (Spin::None, _) => "",
            (_, ShapeKind::T) => " with a T-spin",
            _ => " with a spin",
        };
        if self.lines == 0 {
            "clears nothing".into()
        } else {
            format!("clears {}{spin}", plural(self.lines, "line"))
        }
    }
}

/// What the better placement is called. On screen it is an outline.
fn name(situation: &Situation, played: &Placement, best: &Placement) -> String {
    match best.kind {
        kind if kind == played.kind => "the outlined place".to_owned(),
        kind if situation.queue.first() == Some(&kind) => format!("the outlined {kind}, without holding,"),
        kind => format!("the outlined {kind}, after a hold,"),
    }
}

/// The sentence on a placement that is nearly the best.
pub(super) fn approve(situation: &Situation, played: &Placement, best: &Placement) -> String {
    format!("This is sound, though {} is a little better.", name(situation, played, best))
}

pub(super) fn explain(
    situation: &Situation,
    played: &Placement,
    best: &Placement,
    aim: Aim,
) -> (Habit, String) {
    let own = Effect::of(situation, played);
    let other = Effect::of(situation, best);
    let better = name(situation, played, best);
    let or_none = |count: u32| if count == 0 { "none".into() } else { format!("only {count}") };
    let top = i32::from(situation.rules.board.visible_rows);
    let wants_big = aim == Aim::BigClears;
    let is_big = |effect: &Effect| effect.lines >= 4 || effect.lines > 0 && effect.spin != Spin::None;
    let coming = situation.coming_after(played);
    let stranded =
        coming.iter().take(SOON).find(|kind| own.homeless.contains(kind) && !other.homeless.contains(kind));
    let contrast =
        |habit, fault: &str, merit: &str| (habit, format!("This {fault}, while {better} {merit}."));

    if own.height > top && other.height <= top {
        return contrast(Habit::Height, "reaches above the top of the board", "stays inside it");
    }
    if own.covered > other.covered {
        let fault = format!("covers {}", plural(own.covered, "empty cell"));
        let mut merit = format!("covers {}", or_none(other.covered));
        if other.lines > 0 {
            merit = format!("{} and {merit}", other.clear());
        }
        return contrast(Habit::CoveringHoles, &fault, &merit);
    }
    if other.lines > own.lines || is_big(&other) && !is_big(&own) {
        return contrast(Habit::MissingClears, &own.clear(), &other.clear());
    }
    if wants_big && other.has_slot && !own.has_slot && !is_big(&own) {
        if has_slot(&situation.stack) {
            return contrast(Habit::BlockingSlots, "spoils the T-slot", "keeps one");
        }
        return contrast(Habit::BlockingSlots, "leaves no T-slot", "makes one");
    }
    if own.fills_well && !other.fills_well && other.lines == 0 {
        let fault = "goes into the well's column and clears nothing";
        return contrast(Habit::BlockingTheWell, fault, "leaves that column alone");
    }
    if wants_big && own.lines > 0 && other.lines == 0 && !is_big(&own) {
        let cost = if situation.streak.difficult > 0 { ", which ends the back-to-back run" } else { "" };
        let fault = format!("spends {} on a plain clear{cost}", plural(own.lines, "row"));
        return contrast(Habit::SmallClears, &fault, "saves up for a bigger one");
    }
    if own.burying > other.burying && other.lines == 0 {
        let fault = format!("piles {} over holes", plural(own.burying, "block"));
        return contrast(Habit::BuryingHoles, &fault, &format!("piles {} there", or_none(other.burying)));
    }
    if wants_big && played.kind == ShapeKind::T && played.spin == Spin::None && best.kind != ShapeKind::T {
        return contrast(Habit::SpendingT, "spends a T without a spin", "keeps the T for later");
    }
    if let Some(kind) = stranded {
        let fault = format!("leaves no clean drop for the {kind} that is coming");
        return contrast(Habit::Planning, &fault, "leaves one");
    }
    if own.shafts > other.shafts.max(1) {
        let fault = format!("leaves {} gaps that only an I can fill", own.shafts);
        return contrast(Habit::Roughness, &fault, &format!("leaves {}", or_none(other.shafts as u32)));
    }
    if wants_big && other.ready_rows > own.ready_rows.max(1) && own.lines == other.lines {
        let fault = format!("leaves {} ready for an I", plural(own.ready_rows as u32, "row"));
        return contrast(Habit::Planning, &fault, &format!("leaves {}", other.ready_rows));
    }
    if own.height > other.height && own.lines == other.lines {
        let fault = format!("leaves the stack {} high", plural(own.height as u32, "row"));
        return contrast(Habit::Height, &fault, &format!("leaves it at {}", other.height));
    }
    if own.roughness > other.roughness {
        return contrast(Habit::Roughness, "leaves the surface more jagged", "leaves it flatter");
    }
    if coming.is_empty() {
        let merit = "leaves a board that the bot likes better";
        return contrast(Habit::Planning, "is awkward for whatever follows", merit);
    }
    let letters: Vec<_> = coming.iter().take(SOON).map(ToString::to_string).collect();
    let fault = format!("is awkward for the shapes that follow ({})", letters.join(", "));
    contrast(Habit::Planning, &fault, "lets the bot place them better")
}
