//! The mode that is being set up, and the values that its rows step through.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    assets::RuleFiles,
    rules::{Amount, GarbagePlan, Goal, ModeValues, RuleSet},
    screens::common::mode_words::goal_words,
    storage::LastUsedAppExt,
    text::{Phrase, say},
    ui::Step,
};

const GOALS: [Goal<Amount>; 13] = {
    use Amount::Number;
    [
        Goal::None,
        Goal::Lines(Number(10)),
        Goal::Lines(Number(20)),
        Goal::Lines(Number(40)),
        Goal::Lines(Number(100)),
        Goal::Lines(Number(150)),
        Goal::Milliseconds(Number(60_000)),
        Goal::Milliseconds(Number(120_000)),
        Goal::Milliseconds(Number(180_000)),
        Goal::Milliseconds(Number(300_000)),
        Goal::GarbageRows(Number(10)),
        Goal::GarbageRows(Number(18)),
        Goal::GarbageRows(Number(100)),
    ]
};
/// The speeds on offer, in rows a second. The last is as good as instant.
const SPEEDS: [u32; 7] = [1, 2, 5, 10, 20, 60, 1250];
const SECOND_US: u32 = 1_000_000;
const ROWS_SHOWN: [u32; 3] = [3, 6, 9];
const RISE_MS: [u32; 4] = [8000, 4000, 2000, 1000];

pub(super) fn plugin(app: &mut App) {
    app.init_last_used::<Draft>("custom");
}

#[derive(Resource, Default, Deref, DerefMut, Serialize, Deserialize)]
pub(super) struct Draft(ModeValues);

#[derive(Component, Clone, Copy, PartialEq, VariantArray)]
pub(super) enum Row {
    Goal,
    Rules,
    Level,
    Gravity,
    Previews,
    Hold,
    Garbage,
}

impl Row {
    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Goal => say!("option-goal"),
            Self::Rules => say!("option-rules"),
            Self::Level => say!("option-starting-level"),
            Self::Gravity => say!("option-gravity"),
            Self::Previews => say!("option-previews"),
            Self::Hold => say!("option-hold"),
            Self::Garbage => say!("option-garbage"),
        }
    }
}

impl Draft {
    /// The rules that it would be played under. They are the modern ones if its rule file has gone.
    pub(super) fn rules(&self, rule_files: &RuleFiles) -> RuleSet {
        self.adjust(&rule_files.get(&self.0.rules).cloned().unwrap_or_else(RuleSet::modern))
    }

    pub(super) fn step(&mut self, row: Row, step: Step, rule_files: &RuleFiles) {
        let mode = &mut self.0;
        match row {
            Row::Goal => mode.goal = step.among(&GOALS, mode.goal),
            Row::Rules => {
                let names: Vec<_> = rule_files.all().map(|(name, _)| name).collect();
                mode.rules = step.among(&names, &mode.rules).into();
            }
            Row::Level => {
                let levels = (1..=20).chain([29, 100, 200, 300, 500]);
                let choices: Vec<_> = [None].into_iter().chain(levels.map(Some)).collect();
                mode.level = step.among(&choices, mode.level);
            }
            Row::Gravity => {
                let mut choices = vec![(true, None)];
                choices.extend(SPEEDS.map(|speed| (true, Some(SECOND_US / speed))));
                choices.push((false, None));
                (mode.gravity, mode.step_us) = step.among(&choices, (mode.gravity, mode.step_us));
            }
            Row::Previews => {
                let choices: Vec<_> = [None].into_iter().chain((0..=6).map(Some)).collect();
                mode.previews = step.among(&choices, mode.previews);
            }
            Row::Hold => mode.hold = step.among(&[None, Some(true), Some(false)], mode.hold),
            Row::Garbage => mode.garbage = step.among(&garbage_choices(mode), mode.garbage),
        }
        if !garbage_choices(mode).contains(&mode.garbage) {
            mode.garbage = GarbagePlan { rows_shown: Some(Amount::Number(9)), ..default() };
        }
    }

    pub(super) fn value(&self, row: Row, rules: &RuleSet) -> Phrase {
        let mode = &self.0;
        let as_the_rules = say!("value-as-the-rules");
        match row {
            Row::Goal => match mode.goal_under(rules) {
                Goal::None => say!("value-none"),
                goal @ Goal::GarbageRows(_) => say!("value-of-garbage", rows = goal_words(goal)),
                goal => goal_words(goal),
            },
            Row::Rules => Phrase::name(&mode.rules),
            Row::Level => mode.level.map_or(as_the_rules, Phrase::from),
            Row::Gravity => match mode.step_us.map(|step_us| SECOND_US / step_us.max(1)) {
                _ if !mode.gravity => say!("value-off"),
                None => as_the_rules,
                Some(1000..) => say!("value-fastest"),
                Some(speed) => say!("value-rows-a-second", rows = speed),
            },
            Row::Previews => mode.previews.map_or(as_the_rules, Phrase::from),
            Row::Hold => match mode.hold {
                None => as_the_rules,
                Some(true) => say!("value-on"),
                Some(false) => say!("value-off"),
            },
            Row::Garbage => match (mode.garbage.rows_shown, mode.garbage.every_ms) {
                (_, Some(ms)) => say!("value-row-every", seconds = ms / 1000),
                (Some(Amount::Number(rows)), None) => say!("value-rows-at-a-time", rows = rows),
                _ => say!("value-none"),
            },
        }
    }
}

/// A goal of garbage rows cannot do without them.
fn garbage_choices(mode: &ModeValues) -> Vec<GarbagePlan> {
    let mut choices = Vec::new();
    if !matches!(mode.goal, Goal::GarbageRows(_)) {
        choices.push(GarbagePlan::default());
    }
    choices
        .extend(ROWS_SHOWN.map(|rows| GarbagePlan { rows_shown: Some(Amount::Number(rows)), ..default() }));
    choices.extend(RISE_MS.map(|ms| GarbagePlan { every_ms: Some(ms), ..default() }));
    choices
}
