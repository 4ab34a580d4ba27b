//! One sentence on why a placement is worse than another. Each names something on the board, and has cells to mark.

use serde::Serialize;

use super::{
    Decision, Habit, Line,
    decisions::sequel,
    effect::{Effect, clear_name, slot},
};
use crate::{
    bot::{Aim, Hold, Placement, Situation},
    rules::{Cell, ShapeKind, Spin},
    text::{Phrase, say},
};

/// With the stack and its pending garbage this high, no clear is too small.
const TOO_HIGH_TO_SAVE: u32 = 12;

/// The kinds of sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sign {
    MissesTheEnd,
    Covers,
    MissesClear,
    SpoilsSlot,
    EndsRun,
    SpendsT,
    Buries,
    MakesNoSlot,
    SmallClear,
    MissesLine,
    Strands,
    Shafts,
    Height,
    Roughness,
}

#[derive(Clone, Debug)]
pub(crate) struct Reason {
    pub sign: Sign,
    pub sentence: Phrase,
    /// What the sentence speaks of, on the board as it was before.
    pub cells: Vec<Cell>,
}

impl Reason {
    /// Whether its cells are a chance that was missed, and not harm that was done.
    pub(crate) fn marks_a_chance(&self) -> bool {
        use Sign::{MakesNoSlot, MissesClear, MissesLine, MissesTheEnd, SpoilsSlot};
        matches!(self.sign, MissesTheEnd | MissesClear | MissesLine | MakesNoSlot | SpoilsSlot)
    }
}

impl Reason {
    pub(crate) fn habit(&self) -> Habit {
        match self.sign {
            Sign::Covers => Habit::CoveringHoles,
            Sign::MissesTheEnd | Sign::MissesClear => Habit::MissingClears,
            Sign::SpoilsSlot | Sign::MakesNoSlot => Habit::BlockingSlots,
            Sign::EndsRun | Sign::SmallClear => Habit::SmallClears,
            Sign::SpendsT => Habit::SpendingT,
            Sign::Buries => Habit::BuryingHoles,
            Sign::MissesLine | Sign::Strands => Habit::Planning,
            Sign::Shafts | Sign::Roughness => Habit::Roughness,
            Sign::Height => Habit::Height,
        }
    }
}

fn reason(sign: Sign, sentence: Phrase, cells: &[Cell]) -> Option<Reason> {
    Some(Reason { sign, sentence, cells: cells.into() })
}

fn or_none(count: usize) -> Phrase {
    if count == 0 { say!("coach-none") } else { say!("coach-only", count = count) }
}

/// What the better placement is called. On screen it is an outline.
pub(super) fn name(situation: &Situation, played: &Placement, best: &Placement) -> Phrase {
    match best.kind {
        kind if kind == played.kind => say!("coach-outline"),
        kind if situation.queue.first() == Some(&kind) => {
            say!("coach-outline-unheld", shape = kind.to_string())
        }
        kind => say!("coach-outline-held", shape = kind.to_string()),
    }
}

/// Why the first of these shapes is worse than the line, if that can be shown.
pub(super) fn explain(shapes: &[Decision], line: &Line, aim: Aim) -> Option<Reason> {
    let Decision { situation, played, .. } = &shapes[0];
    let best = line.steps.first()?.placement;
    let case = Case {
        shapes,
        situation,
        played,
        best,
        line,
        aim,
        own: Effect::of(situation, played),
        other: Effect::of(situation, &best),
        better: name(situation, played, &best),
    };
    case.at_once()
        .or_else(|| case.in_spins())
        .or_else(|| case.in_the_way())
        .or_else(|| case.further_on())
        .or_else(|| case.in_shape())
}

struct Case<'a> {
    shapes: &'a [Decision],
    situation: &'a Situation,
    played: &'a Placement,
    best: Placement,
    line: &'a Line,
    aim: Aim,
    own: Effect,
    other: Effect,
    better: Phrase,
}

impl Case<'_> {
    fn is_too_high_to_save(&self) -> bool {
        self.other.height() + u32::from(self.situation.pending) >= TOO_HIGH_TO_SAVE
    }

    /// What shows as the shape lands: a missed end, covered cells or a missed clear.
    fn at_once(&self) -> Option<Reason> {
        let Self { own, other, .. } = self;
        let better = self.better.clone();
        if let Some(shapes) = self.line.shapes_to_finish(self.situation, self.aim) {
            let cells = self.line.steps[shapes - 1].cells_at_start;
            return reason(
                Sign::MissesTheEnd,
                say!("coach-misses-end", better = better, shapes = shapes),
                &cells,
            );
        }
        let makes = say!("coach-makes", clear = clear_name(self.best.kind, &other.clear));
        if own.covered.len() > other.covered.len() {
            let mut merit = say!("coach-covers-fewer", fewer = or_none(other.covered.len()));
            if other.clear.lines > 0 {
                merit = say!("coach-both", first = makes, second = merit);
            }
            let sentence = say!("coach-covers", cells = own.covered.len(), better = better, merit = merit);
            return reason(Sign::Covers, sentence, &own.covered);
        }
        let is_wanted = self.line.steps[0].pays(self.aim) || self.is_too_high_to_save();
        let is_bigger = other.clear.lines > own.clear.lines || other.clear.attack > own.clear.attack;
        if is_wanted && is_bigger {
            let own = match own.clear.lines {
                0 => say!("coach-clears-nothing"),
                _ => say!("coach-makes", clear = clear_name(self.played.kind, &own.clear)),
            };
            let sentence = say!("coach-misses-clear", own = own, better = better, merit = makes);
            return reason(Sign::MissesClear, sentence, &self.best.cells());
        }
        None
    }

    /// A spoilt slot, a broken back-to-back run or a spent T.
    fn in_spins(&self) -> Option<Reason> {
        let Self { own, other, situation, .. } = self;
        let better = self.better.clone();
        if !self.aim.seeks_spins()
            || (own.clear.lines > 0 && own.clear.spin != Spin::None)
            || own.clear.lines >= 4
        {
            return None;
        }
        if let Some(cells) =
            slot(&situation.stack).filter(|_| slot(&own.after).is_none() && slot(&other.after).is_some())
        {
            return reason(Sign::SpoilsSlot, say!("coach-spoils-slot", better = better), &cells);
        }
        if own.clear.lines > 0
            && other.clear.lines == 0
            && situation.streak.difficult > 0
            && !self.is_too_high_to_save()
        {
            let sentence = say!("coach-ends-run", rows = own.clear.lines, better = better);
            return reason(Sign::EndsRun, sentence, &self.played.cells());
        }
        let last = self.line.steps.last()?;
        let spins_a_t =
            last.pays(self.aim) && last.placement.kind == ShapeKind::T && last.clear.spin == Spin::Full;
        let t_shapes = self.line.steps.iter().filter(|step| step.placement.kind == ShapeKind::T).count();
        if self.played.kind == ShapeKind::T && self.played.spin == Spin::None && spins_a_t && t_shapes == 1 {
            let clear = clear_name(ShapeKind::T, &last.clear);
            let sentence =
                say!("coach-spends-t", better = better, clear = clear, shape = self.line.steps.len());
            return reason(Sign::SpendsT, sentence, &self.played.cells());
        }
        None
    }

    /// Buried holes, a slot that was not made, or a small clear.
    fn in_the_way(&self) -> Option<Reason> {
        let Self { own, other, .. } = self;
        let better = self.better.clone();
        if other.clear.lines > 0 {
            return None;
        }
        if own.burying.len() > 2 * other.burying.len() {
            let fewer = or_none(other.burying.len());
            let sentence = say!("coach-buries", blocks = own.burying.len(), better = better, fewer = fewer);
            return reason(Sign::Buries, sentence, &own.burying);
        }
        let is_missing = self.aim.seeks_spins() && own.clear.lines == 0 && slot(&own.after).is_none();
        if let Some(cells) = slot(&other.after).filter(|_| is_missing) {
            return reason(Sign::MakesNoSlot, say!("coach-no-slot", better = better), &cells);
        }
        let wants_big =
            matches!(self.aim, Aim::Attack | Aim::Score | Aim::Quads) && !self.is_too_high_to_save();
        if wants_big && (1..4).contains(&own.clear.lines) && own.clear.spin == Spin::None {
            let sentence = say!("coach-small-clear", rows = own.clear.lines, better = better);
            return reason(Sign::SmallClear, sentence, &self.played.cells());
        }
        None
    }

    /// Sets the line beside as many of the shapes that were really played.
    fn further_on(&self) -> Option<Reason> {
        let shapes = self.line.steps.len();
        let last = self.line.steps.last().filter(|last| last.pays(self.aim))?;
        let real =
            self.shapes.get(..shapes).filter(|_| sequel(self.shapes, shapes - 1).len() == shapes - 1)?;
        let real_pay = |decision: &Decision| {
            Line::play(&decision.situation, &[decision.played]).steps.iter().any(|step| step.pays(self.aim))
        };
        if real.iter().any(real_pay) {
            return None;
        }
        let lines: u32 = real.iter().map(|decision| u32::from(decision.clear().lines)).sum();
        let clear = clear_name(last.placement.kind, &last.clear);
        let sentence = say!(
            "coach-misses-line",
            better = self.better.clone(),
            clear = clear,
            shapes = shapes,
            lines = lines
        );
        reason(Sign::MissesLine, sentence, &last.cells_at_start)
    }

    /// The surface that is left: no place for the next shape, shafts, height or roughness.
    fn in_shape(&self) -> Option<Reason> {
        let Self { own, other, situation, .. } = self;
        let better = self.better.clone();
        let cells = self.played.cells();
        if own.clear.lines != other.clear.lines {
            return None;
        }
        let is_next = |kind: &ShapeKind| {
            situation.hold == Hold::Off || situation.coming_after(&self.best).first() == Some(kind)
        };
        let next = situation.coming_after(self.played).first().copied().filter(is_next);
        if let Some(kind) = next.filter(|&kind| own.strands(kind) && !other.strands(kind)) {
            return reason(
                Sign::Strands,
                say!("coach-strands", shape = kind.to_string(), better = better),
                &cells,
            );
        }
        let shafts = own.shafts();
        if own.clear.lines == 0 && shafts.len() > other.shafts().len().max(1) {
            let fewer = or_none(other.shafts().len());
            return reason(
                Sign::Shafts,
                say!("coach-shafts", gaps = shafts.len(), better = better, fewer = fewer),
                &shafts,
            );
        }
        let rows_that_matter = if self.is_too_high_to_save() { 1 } else { 2 };
        if own.height() >= other.height() + rows_that_matter {
            let sentence = say!("coach-height", rows = own.height(), better = better, lower = other.height());
            return reason(Sign::Height, sentence, &cells);
        }
        if own.after.roughness() >= other.after.roughness() + 4 {
            let sentence = say!(
                "coach-steps",
                rows = own.after.roughness(),
                better = better,
                fewer = other.after.roughness()
            );
            return reason(Sign::Roughness, sentence, &cells);
        }
        None
    }
}
