//! A mode in words.

use crate::{
    rules::{Goal, ModeValues, RuleSet},
    ui::figures::{plural, time},
};

pub(crate) fn goal_words(goal: Goal) -> String {
    match goal {
        Goal::None => "no end".into(),
        Goal::Lines(lines) => plural(lines, "line"),
        Goal::Milliseconds(ms) if ms % 60_000 == 0 => plural(ms / 60_000, "minute"),
        Goal::Milliseconds(ms @ ..100_000) if ms % 1000 == 0 => plural(ms / 1000, "second"),
        Goal::Milliseconds(ms) => time(ms, 0),
        Goal::GarbageRows(rows) => plural(rows, "row"),
        Goal::Level(level) => format!("level {level}"),
        Goal::Rounds(rounds) => plural(rounds, "round"),
    }
}

/// Its own description, or else a plain one.
pub(crate) fn description(mode: &ModeValues, rules: &RuleSet) -> String {
    let goal = mode.goal_under(rules);
    if !mode.description.is_empty() {
        return mode.description.replace("{goal}", &goal_words(goal));
    }
    let aim = match goal {
        Goal::None => "Play with",
        Goal::Lines(_) => "Clear",
        Goal::Milliseconds(_) => "Play for",
        Goal::GarbageRows(_) => "Dig through",
        Goal::Level(_) => "Reach",
        Goal::Rounds(_) => "Win",
    };
    format!("{aim} {}, under the {} rules.", goal_words(goal), mode.rules)
}
