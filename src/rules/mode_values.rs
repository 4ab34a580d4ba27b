//! Everything that a file in `assets/modes/` says.

use serde::{Deserialize, Serialize};

use super::{
    Amount, Goal, Ranking, RuleSet,
    defaults::{is_default, is_yes},
    values::RuleValues,
};
use crate::text::{BadValue, any_case, each_in_any_case, some_in_any_case};

const VERSION: u32 = 1;
const LONGEST_DESCRIPTION: usize = 300;
const LONGEST_RULES_NAME: usize = 255;
const MOST_ROWS_SHOWN: u32 = 50;
const SHORTEST_RISE_MS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ModeValues {
    pub(crate) version: u32,
    pub(crate) name: String,
    /// `{goal}` in it stands for the goal in words.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) description: String,
    /// The name of a rule file.
    pub(crate) rules: String,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "Goal::from_table")]
    pub(crate) goal: Goal<Amount>,
    /// Without one, it follows from the goal.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "some_in_any_case")]
    pub(crate) ranking: Option<Ranking>,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "any_case")]
    pub(crate) levels: Levels,
    /// The starting level, if it is not the rules' first.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) level: Option<u32>,
    /// With one, the starting level can be chosen, and the menu offers those up to it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) highest_start: Option<u32>,
    /// Whether shapes fall and lock by themselves.
    #[serde(skip_serializing_if = "is_yes")]
    pub(crate) gravity: bool,
    #[serde(skip_serializing_if = "is_yes")]
    pub(crate) countdown: bool,
    /// This and the next two take the place of what the rules say.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) step_us: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) previews: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) hold: Option<bool>,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "each_in_any_case")]
    pub(crate) tools: Vec<ToolKind>,
    /// The mode whose row of the menu it shares.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) variant_of: Option<String>,
    /// Its place in the menu. Without one, it comes last.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) order: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) garbage: GarbagePlan,
}

impl Default for ModeValues {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: String::new(),
            description: String::new(),
            rules: "modern".into(),
            goal: Goal::None,
            ranking: None,
            levels: Levels::Earned,
            level: None,
            highest_start: None,
            gravity: true,
            countdown: true,
            step_us: None,
            previews: None,
            hold: None,
            tools: Vec::new(),
            variant_of: None,
            order: None,
            garbage: GarbagePlan::default(),
        }
    }
}

/// What raises the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Levels {
    /// Whatever the rules say.
    #[default]
    Earned,
    Steady,
    /// The time that a round has lasted.
    Timed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ToolKind {
    /// With redo and the finesse drill.
    Undo,
    /// Painting, setting the queue, and fumen.
    Edit,
    Hint,
    /// Switching gravity on and off.
    Gravity,
}

/// The garbage that comes from no rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct GarbagePlan {
    /// The board is kept stocked with this many rows.
    #[serde(skip_serializing_if = "is_default")]
    pub rows_shown: Option<Amount>,
    /// A row rises after this long, and each next one `sooner_by_ms` sooner, down to `soonest_ms`.
    #[serde(skip_serializing_if = "is_default")]
    pub every_ms: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub sooner_by_ms: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub soonest_ms: u32,
}

impl GarbagePlan {
    /// The time to the next row, after this many have risen.
    pub(crate) fn wait_after(&self, rows: u32) -> Option<u32> {
        let every_ms = self.every_ms?;
        let wait = every_ms.saturating_sub(rows.saturating_mul(self.sooner_by_ms));
        Some(wait.max(self.soonest_ms.clamp(SHORTEST_RISE_MS, every_ms)))
    }
}

impl ModeValues {
    pub(crate) const LONGEST_NAME: usize = 24;

    pub(super) fn check(&self) -> Result<(), BadValue> {
        BadValue::unless_version(self.version, VERSION)?;
        check_words("name", &self.name, Self::LONGEST_NAME)?;
        check_words("description", &self.description, LONGEST_DESCRIPTION)?;
        check_words("rules", &self.rules, LONGEST_RULES_NAME)?;
        self.goal.check()?;
        BadValue::within("level", self.level.unwrap_or(0), 0..=999)?;
        BadValue::within("highest_start", self.highest_start.unwrap_or(1), 1..=999)?;
        BadValue::within("step_us", self.step_us.unwrap_or(1), 1..=60_000_000)?;
        BadValue::within("previews", self.previews.unwrap_or(0), 0..=6)?;
        if let Some(rows) = self.garbage.rows_shown {
            rows.check("garbage.rows_shown", MOST_ROWS_SHOWN)?;
        }
        if let Some(every_ms) = self.garbage.every_ms {
            BadValue::within("garbage.every_ms", every_ms, SHORTEST_RISE_MS..=3_600_000)?;
        }
        let is_timed =
            self.garbage.every_ms.is_some() || (self.garbage.sooner_by_ms, self.garbage.soonest_ms) == (0, 0);
        BadValue::unless(is_timed, "garbage", "needs `every_ms` for rows to rise")?;
        match self.goal {
            Goal::GarbageRows(_) => BadValue::unless(self.has_garbage(), "goal", "needs `garbage` to clear")?,
            Goal::Level(_) => {
                BadValue::unless(self.levels != Levels::Steady, "goal", "needs `levels` that rise")?
            }
            _ => {}
        }
        BadValue::unless(self.tools.is_empty() || !self.is_match(), "tools", "are not for a match")?;
        let can_be_ranked = self.ranking() != Ranking::Time || self.has_finish_line();
        BadValue::unless(
            can_be_ranked,
            "ranking",
            "is by time, which needs a `goal` of lines, rows or a level",
        )
    }

    /// Checks that it can be played to its goal under these rules.
    pub(crate) fn check_under(&self, rules: &RuleSet) -> Result<(), BadValue> {
        if let Some(Amount::Number(rows)) = self.garbage.rows_shown {
            BadValue::within("garbage.rows_shown", rows, 1..=u32::from(rules.board.visible_rows) - 2)?;
        }
        if let Goal::Level(goal) = self.goal_under(rules) {
            let highest_start = self.first_level(rules).max(self.highest_start.unwrap_or(0));
            BadValue::within("goal.level", goal, highest_start + 1..=rules.level.last.unwrap_or(100_000))?;
        }
        Ok(())
    }

    pub(crate) fn first_level(&self, rules: &RuleSet) -> u32 {
        self.level.unwrap_or(0).max(rules.level.first)
    }

    /// Whether a top-out waits to be undone. In a mode that has records, it is the game's end.
    pub(crate) fn forgives_top_out(&self) -> bool {
        self.allows(ToolKind::Undo) && self.ranking() == Ranking::None
    }

    fn has_finish_line(&self) -> bool {
        matches!(self.goal, Goal::Lines(_) | Goal::GarbageRows(_) | Goal::Level(_))
    }

    pub(crate) fn has_garbage(&self) -> bool {
        self.garbage.rows_shown.is_some() || self.garbage.every_ms.is_some()
    }

    pub(crate) fn goal_under(&self, rules: &RuleSet) -> Goal {
        self.goal.under(&rules.modes)
    }

    pub(crate) fn ranking(&self) -> Ranking {
        match self.ranking {
            Some(ranking) => ranking,
            None if self.is_match() => Ranking::None,
            None if self.has_finish_line() => Ranking::Time,
            None if self.goal == Goal::None && self.garbage.every_ms.is_some() => Ranking::Survival,
            None => Ranking::Score,
        }
    }

    pub(crate) fn is_match(&self) -> bool {
        matches!(self.goal, Goal::Rounds(_))
    }

    /// Whether it is a race to clear lines.
    pub(crate) fn is_sprint(&self) -> bool {
        matches!(self.goal, Goal::Lines(_)) && self.ranking() == Ranking::Time
    }

    pub(crate) fn rounds_to_win(&self, rules: &RuleSet) -> u8 {
        match self.goal_under(rules) {
            Goal::Rounds(rounds) => rounds.try_into().unwrap_or(u8::MAX),
            _ => rules.modes.versus_rounds,
        }
    }

    /// The garbage rows that the board is to hold, once `cleared` of them are gone.
    pub(crate) fn rows_to_show(&self, rules: &RuleSet, cleared: u32) -> u32 {
        let shown = self.garbage.rows_shown.map_or(0, |rows| rows.under(&rules.modes).min(MOST_ROWS_SHOWN));
        match self.goal_under(rules) {
            Goal::GarbageRows(rows) => shown.min(rows.saturating_sub(cleared)),
            _ => shown,
        }
    }

    pub(crate) fn allows(&self, tool: ToolKind) -> bool {
        self.tools.contains(&tool)
    }

    /// A rule file's rules, as this mode plays them.
    pub(crate) fn adjust(&self, rules: &RuleSet) -> RuleSet {
        if self.step_us.is_none() && self.previews.is_none() && self.hold.is_none() {
            return rules.clone();
        }
        let mut values = RuleValues::clone(rules);
        values.deal.previews = self.previews.unwrap_or(rules.deal.previews);
        values.deal.hold = self.hold.unwrap_or(rules.deal.hold);
        if let Some(step_us) = self.step_us {
            values.gravity = rules.gravity.steady(step_us, rules.frames.as_ref());
        }
        RuleSet::of(values)
    }

    /// Without what only the menu uses.
    pub(super) fn as_played(&self) -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            rules: String::new(),
            highest_start: self.highest_start.map(|_| 1),
            variant_of: None,
            order: None,
            ..self.clone()
        }
    }
}

fn check_words(key: &str, words: &str, most: usize) -> Result<(), BadValue> {
    BadValue::unless(
        words.chars().count() <= most,
        key,
        format_args!("is longer than the limit of {most} letters"),
    )?;
    BadValue::unless(!words.contains(char::is_control), key, "must be one line of plain text")
}
