//! Values the placement played and the bot's best on equal terms. A fault must outlast every doubt.

use super::{
    Cost, Decision, Grade, Line,
    cost::{INACCURACY, MISTAKE, accuracy},
    decisions::sequel,
    in_time::keep_those_in_time,
    plans::plan_behind,
    reasons::{self, Reason},
};
use crate::{
    bot::{Aim, Budget, Candidate, Placement, Search, UNIT},
    text::{Phrase, say},
};

/// Each look is a search of this size for the best placements, and one more for each placement compared.
const FIRST_LOOK: Budget = Budget { nodes: 16_000, depth: 6 };
const SECOND_LOOK: Budget = Budget { nodes: 64_000, depth: 6 };
/// For each way in which the player went on.
const FOLLOWING: Budget = Budget { nodes: 6000, depth: 6 };
/// A position that is worth less than this is lost, whatever is played.
const LOST: i32 = -30 * UNIT;
/// This close to the end of a game, a board has no future to be judged by.
const LAST_SHAPES: usize = 3;
/// How far ahead in a game its end is looked for.
const NEAR_SHAPES: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub best: Placement,
    pub cost: Cost,
    /// The cost on one scale for every aim, which the grade goes by.
    pub loss: u32,
    pub grade: Grade,
    /// How good the game looks after the placement played, in the bot's values.
    pub outlook: i32,
    pub basis: Basis,
    /// For an inaccuracy or worse.
    pub reason: Option<Reason>,
    /// Likewise: the better placement and those after it, up to where it pays.
    pub line: Line,
    pub sentence: Phrase,
}

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The comparison with the bot's best.
    Compared,
    /// A plan that came off, or the end of the game.
    Excused,
    /// The bot prefers another placement, and cannot show why.
    Unclear,
    /// No placement could have helped, so the shape says nothing of the player.
    Lost,
}

/// The best line after the placement played, and the best after any other.
struct Comparison {
    own: Candidate,
    best: Candidate,
}

impl Comparison {
    fn gap(&self) -> i32 {
        let value = |line: &Candidate| {
            if line.line.len() < self.best.line.len() { LOST } else { line.value.max(LOST) }
        };
        (value(&self.best) - value(&self.own)).max(0)
    }
}

impl Verdict {
    /// Judges the shape at `index`. The rest of the game tells what the player meant by it.
    pub(crate) async fn on(game: &[Decision], index: usize, aim: Aim) -> Self {
        let decision = &game[index];
        let Decision { situation, played, .. } = decision;
        let mut verdict = Self {
            best: *played,
            cost: Cost { aim, value: 0 },
            loss: 0,
            grade: Grade::Best,
            outlook: 0,
            basis: Basis::Compared,
            reason: None,
            line: Line::default(),
            sentence: say!("coach-nothing-better"),
        };
        let Some(mut comparison) = compare(decision, aim, FIRST_LOOK, 1).await else { return verdict };
        let loss_of = |comparison: &Comparison| loss(&game[index..], comparison, aim);
        if loss_of(&comparison).1 >= INACCURACY || !situation.stack.newly_covered(played).is_empty() {
            if let Some(plan) = plan_behind(game, index, aim) {
                return Self {
                    outlook: comparison.own.value,
                    basis: Basis::Excused,
                    sentence: plan,
                    ..verdict
                };
            }
            comparison = compare(decision, aim, SECOND_LOOK, 2).await.unwrap_or(comparison);
        }
        if loss_of(&comparison).1 >= INACCURACY {
            follow_player(&game[index..], aim, &mut comparison.own).await;
        }
        verdict.outlook = comparison.own.value.max(LOST);
        if comparison.best.value <= LOST {
            return Self { basis: Basis::Lost, sentence: say!("coach-lost-anyway"), ..verdict };
        }
        if situation.left_of_goal.is_none()
            && shapes_to_end(&game[index..]).is_some_and(|shapes| shapes <= LAST_SHAPES)
        {
            return Self { basis: Basis::Excused, sentence: say!("coach-near-the-end"), ..verdict };
        }
        let (cost, loss) = loss_of(&comparison);
        verdict.cost = cost;
        verdict.loss = loss;
        if verdict.loss == 0 {
            return verdict;
        }

        verdict.best = comparison.best.placement;
        verdict.sentence = say!("coach-sound", better = reasons::name(situation, played, &verdict.best));
        if verdict.loss >= INACCURACY {
            let line = Line::play(situation, &comparison.best.line).up_to_where_it_pays(situation, aim);
            match reasons::explain(&game[index..], &line, aim) {
                Some(reason) => {
                    verdict.sentence = reason.sentence.clone();
                    verdict.reason = Some(reason);
                    verdict.line = line;
                }
                // What cannot be shown on the board is not called a fault.
                None => {
                    verdict.cost = verdict.cost.short_of_a_fault();
                    verdict.loss = verdict.cost.loss();
                    verdict.basis = Basis::Unclear;
                    verdict.sentence =
                        say!("coach-unclear", better = reasons::name(situation, played, &verdict.best));
                }
            }
        }
        Self { grade: Grade::of(verdict.loss), ..verdict }
    }

    /// From 0 to 100.
    pub(crate) fn accuracy(&self) -> f64 {
        accuracy(self.loss)
    }
}

/// `rivals` is how many of the bot's choices get a search of their own, as the placement played does.
async fn compare(decision: &Decision, aim: Aim, budget: Budget, rivals: usize) -> Option<Comparison> {
    let search = Search::new(&decision.situation, aim, budget);
    let mut firsts = search.first_placements();
    keep_those_in_time(&decision.before, &mut firsts);
    firsts.retain(|placement| !placement.is_same_as(&decision.played));
    // A placement that covers cells is measured against those that cover none, if there are any.
    let is_clean = |placement: &Placement| decision.situation.stack.newly_covered(placement).is_empty();
    if !is_clean(&decision.played) && firsts.iter().any(is_clean) {
        firsts.retain(is_clean);
    }
    firsts.insert(0, decision.played);
    let choices = search.run_with(&firsts, || 0).await;
    let mut own = choices.iter().find(|choice| choice.placement == decision.played)?.clone();
    let mut best = choices.first()?.clone();
    if best != own {
        keep_better(&mut own, search.best_after(&[decision.played]).await);
        for rival in choices.iter().filter(|choice| choice.placement != decision.played).take(rivals) {
            keep_better(&mut best, search.best_after(&[rival.placement]).await);
        }
    }
    Some(Comparison { own, best })
}

fn keep_better(known: &mut Candidate, found: Option<Candidate>) {
    if let Some(found) = found.filter(|found| found.worth() > known.worth()) {
        *known = found;
    }
}

/// The player may have seen a line that the search has not.
async fn follow_player(shapes: &[Decision], aim: Aim, own: &mut Candidate) {
    let first = &shapes[0];
    let search = Search::new(&first.situation, aim, FOLLOWING);
    let mut placements = vec![first.played];
    let mut expected = first.situation.clone();
    expected.play(&first.played).ok();
    for next in sequel(shapes, search.depth() - 1) {
        // Once garbage has risen, the placements no longer fit the search's board.
        if next.situation.stack != expected.stack || expected.play(&next.played).is_err() {
            return;
        }
        placements.push(next.played);
        keep_better(own, search.best_after(&placements).await);
    }
}

/// How many shapes the player went on to need, if the goal was near.
fn shapes_to_end(shapes: &[Decision]) -> Option<usize> {
    let last = shapes[..=sequel(shapes, NEAR_SHAPES).len()].iter().position(|decision| decision.finishes)?;
    Some(last + 1)
}

/// What the first of these shapes cost, and its loss.
fn loss(shapes: &[Decision], comparison: &Comparison, aim: Aim) -> (Cost, u32) {
    let Decision { situation, played, .. } = &shapes[0];
    let to_finish = |line: &Candidate| Line::play(situation, &line.line).shapes_to_finish(situation, aim);
    if let Some(least) = to_finish(&comparison.best) {
        let beyond_sight = comparison.best.line.len() + 1;
        let own = to_finish(&comparison.own)
            .unwrap_or(beyond_sight)
            .min(shapes_to_end(shapes).unwrap_or(usize::MAX));
        let cost = Cost { aim, value: own.saturating_sub(least) as i32 * UNIT };
        let passes_up_the_end = least == 1 && own > 1;
        return (cost, if passes_up_the_end { cost.loss().max(MISTAKE) } else { cost.loss() });
    }
    let covered = |placement| situation.stack.newly_covered(placement).len();
    let is_covering = covered(played) > covered(&comparison.best.placement);
    let cost = Cost::of_gap(aim, comparison.gap(), comparison.best.value.max(LOST), is_covering);
    (cost, cost.loss())
}
