//! Follows a try at an exercise shape by shape, and says how it stands. Any answer that does the job is accepted.

use std::sync::Arc;

use super::{Exercise, Goal, Objective, goal::Tally, opening::Opening};
use crate::{
    bot::{Placement, Situation},
    rules::Cell,
    text::{Phrase, say},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Standing {
    Open,
    Won,
    Missed(Miss),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Miss {
    OutOfShapes,
    /// The last shape is down, and this is what the goal still lacks.
    FallsShort(Phrase),
    /// Shapes are left, but no way of placing them reaches the goal.
    NoWayOn,
    Covers(Vec<Cell>),
    TooHigh,
    OffOutline,
    TooManyPresses,
    GarbageRises,
    NoBetter,
    NoPerfectClear,
    OffOpener,
    /// The shape is where the opener has it, but the rest can no longer be placed.
    WrongOrder,
}

impl Miss {
    pub(crate) fn in_words(&self) -> Phrase {
        match self {
            Self::OutOfShapes => say!("miss-out-of-shapes"),
            Self::FallsShort(shortfall) => shortfall.clone(),
            Self::NoWayOn => say!("miss-no-way"),
            Self::Covers(cells) => say!("miss-covers", cells = cells.len()),
            Self::TooHigh => say!("miss-too-high"),
            Self::OffOutline => say!("miss-off-outline"),
            Self::TooManyPresses => say!("miss-presses"),
            Self::GarbageRises => say!("miss-garbage"),
            Self::NoBetter => say!("miss-no-better"),
            Self::NoPerfectClear => say!("miss-no-perfect"),
            Self::OffOpener => say!("miss-off-opener"),
            Self::WrongOrder => say!("miss-order"),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Trial {
    pub exercise: Arc<Exercise>,
    pub(super) now: Situation,
    pub placed: Vec<Placement>,
    tally: Tally,
    /// The opener and its mirror image, for as long as the shapes fit each.
    pub(super) openings: Vec<Opening>,
}

impl Trial {
    pub(crate) fn new(exercise: Arc<Exercise>) -> Self {
        let openings = match &exercise.objective {
            Objective::Build { opener, .. } => Opening::both_ways(opener).into(),
            _ => Vec::new(),
        };
        Self { now: exercise.situation(), exercise, placed: Vec::new(), tally: Tally::default(), openings }
    }

    pub(crate) fn land(&mut self, placement: Placement) -> Standing {
        let before = self.now.clone();
        let Ok(clear) = self.now.play(&placement) else { return Standing::Missed(Miss::OutOfShapes) };
        self.tally.add(&placement, &clear, before.garbage_rows - self.now.garbage_rows);
        self.placed.push(placement);
        match &self.exercise.objective {
            Objective::Reach(goal) => match self.broken_rule(goal, &before, &placement) {
                Some(miss) => Standing::Missed(miss),
                None => self.standing_towards(goal),
            },
            Objective::OneOf(places) if places.contains(&placement.cells()) => Standing::Won,
            Objective::OneOf(_) => Standing::Missed(Miss::NoBetter),
            Objective::Build { .. } => {
                self.openings =
                    self.openings.iter().filter_map(|opening| opening.after(&placement, &clear)).collect();
                if self.openings.is_empty() {
                    Standing::Missed(Miss::OffOpener)
                } else if self.openings.iter().any(Opening::is_finished) {
                    Standing::Won
                } else {
                    Standing::Open
                }
            }
        }
    }

    fn broken_rule(&self, goal: &Goal, before: &Situation, placement: &Placement) -> Option<Miss> {
        let covered = before.stack.newly_covered(placement);
        if goal.outline && !self.follows_answer() {
            Some(Miss::OffOutline)
        } else if goal.no_holes && !covered.is_empty() {
            Some(Miss::Covers(covered))
        } else if goal.height.is_some_and(|most| self.now.stack.height() > most) {
            Some(Miss::TooHigh)
        } else {
            (before.pending > 0 && before.stack.rows_filled_by(placement) == 0).then_some(Miss::GarbageRises)
        }
    }

    fn standing_towards(&self, goal: &Goal) -> Standing {
        let deeds = goal.deeds(&self.tally, &self.now);
        match (self.shapes_left(), deeds.iter().find(|deed| !deed.is_done)) {
            (Some(0), None) => Standing::Won,
            (Some(0), Some(deed)) => Standing::Missed(Miss::FallsShort(deed.shortfall.clone())),
            (_, None) if !deeds.is_empty() && !goal.outline => Standing::Won,
            _ => Standing::Open,
        }
    }

    fn follows_answer(&self) -> bool {
        self.placed.iter().zip(&self.exercise.answer).all(|(own, shown)| own.cells() == shown.cells())
    }

    /// There is none once a shape has gone elsewhere.
    pub(crate) fn rest_of_answer(&self) -> &[Placement] {
        self.exercise.answer.get(self.placed.len()..).filter(|_| self.follows_answer()).unwrap_or_default()
    }

    /// The first of these placements, up to one that clears lines. They can all be drawn on the board as it is.
    pub(crate) fn before_rows_move<'a>(&self, placements: &'a [Placement]) -> &'a [Placement] {
        let mut stack = self.now.stack;
        let first_clear = placements.iter().position(|placement| stack.place(placement) > 0);
        &placements[..first_clear.map_or(placements.len(), |last| last + 1)]
    }

    /// How many more shapes belong to the bag that an opener has come to.
    pub(crate) fn shapes_left_in_bag(&self) -> usize {
        self.openings.first().map_or(0, Opening::shapes_left_in_bag)
    }

    /// An opener sets no number.
    pub(crate) fn shapes_left(&self) -> Option<usize> {
        let shapes = match self.exercise.objective {
            Objective::Reach(_) => self.exercise.answer.len(),
            Objective::OneOf(_) => 1,
            Objective::Build { .. } => return None,
        };
        Some(shapes.saturating_sub(self.placed.len()))
    }

    /// What is asked, and whether each has been done.
    pub(crate) fn checklist(&self) -> Vec<(Phrase, bool)> {
        match &self.exercise.objective {
            Objective::Reach(goal) => {
                let rules = goal.rules().into_iter().map(|rule| (rule, false));
                let deeds = goal.deeds(&self.tally, &self.now).into_iter();
                deeds.map(|deed| (deed.words, deed.is_done)).chain(rules).collect()
            }
            Objective::OneOf(_) => Vec::new(),
            Objective::Build { opener, .. } => {
                let bags_built = self.openings.first().map_or(0, |opening| opening.bag);
                opener
                    .bags
                    .iter()
                    .enumerate()
                    .map(|(bag, layout)| (layout.in_words(bag), bag < bags_built))
                    .collect()
            }
        }
    }

    /// Whether an opener has come to the bag in which any perfect clear will do.
    pub(crate) fn is_at_perfect_clear(&self) -> bool {
        self.openings.iter().any(Opening::is_at_perfect_clear)
    }
}
