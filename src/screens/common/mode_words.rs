//! A mode in words.

use crate::{
    rules::{Goal, ModeFile, ModeValues, RuleSet},
    text::{Phrase, say},
    ui::figures::{lines, time},
};

pub(crate) fn goal_words(goal: Goal) -> Phrase {
    match goal {
        Goal::None => say!("goal-none"),
        Goal::Lines(count) => lines(count),
        Goal::Milliseconds(ms) if ms % 60_000 == 0 => say!("goal-minutes", minutes = ms / 60_000),
        Goal::Milliseconds(ms @ ..100_000) if ms % 1000 == 0 => say!("goal-seconds", seconds = ms / 1000),
        Goal::Milliseconds(ms) => time(ms, 0),
        Goal::GarbageRows(rows) => say!("goal-rows", rows = rows),
        Goal::Level(level) => say!("goal-level", level = level),
        Goal::Rounds(rounds) => say!("goal-rounds", rounds = rounds),
    }
}

/// Its own description, or else a plain one.
pub(crate) fn description(mode: &ModeFile, rules: &RuleSet) -> Phrase {
    mode.own_description(goal_words(mode.goal_under(rules))).unwrap_or_else(|| plain_description(mode, rules))
}

pub(crate) fn plain_description(mode: &ModeValues, rules: &RuleSet) -> Phrase {
    let goal = mode.goal_under(rules);
    let aim = match goal {
        Goal::None => say!("aim-none"),
        Goal::Lines(_) => say!("aim-lines", goal = goal_words(goal)),
        Goal::Milliseconds(_) => say!("aim-time", goal = goal_words(goal)),
        Goal::GarbageRows(_) => say!("aim-rows", goal = goal_words(goal)),
        Goal::Level(_) => say!("aim-level", goal = goal_words(goal)),
        Goal::Rounds(_) => say!("aim-rounds", goal = goal_words(goal)),
    };
    say!("aim-under", aim = aim, rules = Phrase::name(&mode.rules))
}
