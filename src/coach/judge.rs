//! Values the placement played and the bot's best on equal terms, and grades the gap.

use serde::Serialize;
use strum::Display;

use super::{Aim, Decision, Habit, reasons};
use crate::{
    bot::{Budget, Candidate, Placement, Search},
    text::{Phrase, say},
};

const BUDGET: Budget = Budget { nodes: 60_000, depth: 6 };
/// How many of the bot's choices get a search of their own, as the placement played does.
const RIVALS: usize = 2;
/// Any greater loss, such as a top-out, counts as this.
const GREATEST_LOSS: i32 = 3000;
/// The least loss that is a mistake.
const MISTAKE: u32 = 320;
/// The loss at which a shape counts as half accurate.
const HALF_ACCURATE: f64 = 200.0;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    fn of(loss: u32) -> Self {
        match loss {
            0 => Self::Best,
            1..160 => Self::Good,
            160..MISTAKE => Self::Inaccuracy,
            MISTAKE..800 => Self::Mistake,
            800.. => Self::Blunder,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub best: Placement,
    /// In the evaluation's units.
    pub loss: u32,
    pub grade: Grade,
    /// How good the game looks after the placement played, in the same units.
    pub outlook: i32,
    /// What went wrong, for an inaccuracy or worse.
    pub habit: Option<Habit>,
    pub sentence: Phrase,
}

impl Verdict {
    pub(crate) async fn on(decision: &Decision, aim: Aim) -> Self {
        let Decision { situation, played, .. } = decision;
        let search = Search { situation, weights: aim.weights(), budget: BUDGET };
        let is_played = |placement: &Placement| {
            placement.kind == played.kind
                && placement.cells() == played.cells()
                && placement.spin == played.spin
        };
        let own = best_line(&search, is_played).await;
        let choices = search.run().await;
        let is_agreed = choices.first().is_some_and(|choice| is_played(&choice.placement));
        let mut rivals = Vec::new();
        if !is_agreed && !decision.finishes {
            for choice in choices.iter().take(RIVALS) {
                if let Some(line) = best_line(&search, |placement| *placement == choice.placement).await {
                    rivals.push(line);
                }
            }
        }
        let worth = |line: &Candidate| (line.depth, line.value);
        let best = rivals.into_iter().max_by_key(worth);
        let outlook = own.map_or(0, |own| own.value);
        // A placement that the generator does not list, as under a tuned spawn, is not judged.
        let Some((own, best)) = own.zip(best).filter(|(own, best)| worth(best) > worth(own)) else {
            let sentence = say!("coach-nothing-better");
            return Self { best: *played, loss: 0, grade: Grade::Best, outlook, habit: None, sentence };
        };
        let gap = if best.depth > own.depth { GREATEST_LOSS } else { best.value - own.value };
        // The bot mends a covered cell with tucks that it sees coming, which is too much to ask of a
        // person. Where it would rather not cover one either, the gap counts for more.
        let covers_more =
            situation.stack.newly_covered(played) > situation.stack.newly_covered(&best.placement);
        let loss = match aim {
            _ if !covers_more => gap,
            Aim::BigClears => 2 * gap,
            // Against the clock there is no T-slot to roof over, and the mending itself takes time.
            Aim::AnyLines | Aim::Digging => 2 * gap + MISTAKE as i32,
        };
        let loss = loss.min(GREATEST_LOSS) as u32;
        let grade = Grade::of(loss);
        let (habit, sentence) = reasons::explain(situation, played, &best.placement, aim);
        let habit = (grade >= Grade::Inaccuracy).then_some(habit);
        let sentence =
            if habit.is_some() { sentence } else { reasons::approve(situation, played, &best.placement) };
        Self { best: best.placement, loss, grade, outlook, habit, sentence }
    }

    /// From 0 to 100.
    pub(crate) fn accuracy(&self) -> f64 {
        100.0 / (1.0 + (f64::from(self.loss) / HALF_ACCURATE).powi(2))
    }
}

/// Spends a whole search on the lines that begin with a wanted placement.
async fn best_line(search: &Search<'_>, is_wanted: impl Fn(&Placement) -> bool) -> Option<Candidate> {
    let candidates = search.run_with(|placement| is_wanted(placement).then_some(0)).await;
    candidates.first().copied()
}
