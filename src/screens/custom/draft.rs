//! The mode that is being set up, and the values that its rows step through.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{
    assets::RuleFiles,
    input::MenuAction,
    rules::{Amount, GarbagePlan, Goal, ModeValues, RuleSet},
    screens::common::mode_words::goal_words,
    storage::LastUsedAppExt,
    ui::{cycle_among, figures::plural},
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
const AS_THE_RULES: &str = "As the rules say";

pub(super) fn plugin(app: &mut App) {
    app.init_last_used::<Draft>("custom");
}

#[derive(Resource, Default, Deref, DerefMut, Serialize, Deserialize)]
pub(super) struct Draft(ModeValues);

#[derive(Clone, Copy, Display, PartialEq, VariantArray)]
pub(super) enum Row {
    Play,
    Goal,
    Rules,
    #[strum(to_string = "Starting level")]
    Level,
    Gravity,
    Previews,
    Hold,
    Garbage,
    Name,
    #[strum(to_string = "Save as a mode")]
    Save,
}

impl Draft {
    /// The rules that it would be played under. They are the modern ones if its rule file has gone.
    pub(super) fn rules(&self, rule_files: &RuleFiles) -> RuleSet {
        self.adjust(&rule_files.get(&self.0.rules).cloned().unwrap_or_else(RuleSet::modern))
    }

    pub(super) fn step(&mut self, row: Row, action: MenuAction, rule_files: &RuleFiles) {
        let mode = &mut self.0;
        match row {
            Row::Goal => mode.goal = cycle_among(&GOALS, mode.goal, action),
            Row::Rules => {
                let names: Vec<_> = rule_files.all().map(|(name, _)| name).collect();
                mode.rules = cycle_among(&names, &mode.rules, action).into();
            }
            Row::Level => {
                let levels = (1..=20).chain([29, 100, 200, 300, 500]);
                let choices: Vec<_> = [None].into_iter().chain(levels.map(Some)).collect();
                mode.level = cycle_among(&choices, mode.level, action);
            }
            Row::Gravity => {
                let mut choices = vec![(true, None)];
                choices.extend(SPEEDS.map(|speed| (true, Some(SECOND_US / speed))));
                choices.push((false, None));
                (mode.gravity, mode.step_us) = cycle_among(&choices, (mode.gravity, mode.step_us), action);
            }
            Row::Previews => {
                let choices: Vec<_> = [None].into_iter().chain((0..=6).map(Some)).collect();
                mode.previews = cycle_among(&choices, mode.previews, action);
            }
            Row::Hold => mode.hold = cycle_among(&[None, Some(true), Some(false)], mode.hold, action),
            Row::Garbage => mode.garbage = cycle_among(&garbage_choices(mode), mode.garbage, action),
            Row::Play | Row::Name | Row::Save => {}
        }
        if !garbage_choices(mode).contains(&mode.garbage) {
            mode.garbage = GarbagePlan { rows_shown: Some(Amount::Number(9)), ..default() };
        }
    }

    /// The value of a row that can be stepped.
    pub(super) fn value(&self, row: Row, rules: &RuleSet) -> Option<String> {
        let mode = &self.0;
        Some(match row {
            Row::Goal => match mode.goal_under(rules) {
                Goal::None => "None".into(),
                goal @ Goal::GarbageRows(_) => format!("{} of garbage", goal_words(goal)),
                goal => goal_words(goal),
            },
            Row::Rules => mode.rules.clone(),
            Row::Level => mode.level.map_or(AS_THE_RULES.into(), |level| level.to_string()),
            Row::Gravity => match mode.step_us.map(|step_us| SECOND_US / step_us.max(1)) {
                _ if !mode.gravity => "Off".into(),
                None => AS_THE_RULES.into(),
                Some(1000..) => "Fastest".into(),
                Some(speed) => format!("{} a second", plural(speed, "row")),
            },
            Row::Previews => mode.previews.map_or(AS_THE_RULES.into(), |previews| previews.to_string()),
            Row::Hold => {
                mode.hold.map_or(AS_THE_RULES, |has_hold| if has_hold { "On" } else { "Off" }).into()
            }
            Row::Garbage => match (mode.garbage.rows_shown, mode.garbage.every_ms) {
                (_, Some(ms)) => format!("A row every {} s", ms / 1000),
                (Some(Amount::Number(rows)), None) => format!("{} at a time", plural(rows, "row")),
                _ => "None".into(),
            },
            Row::Play | Row::Name | Row::Save => return None,
        })
    }

    /// Adds a typed letter or a space to the name. Each word begins with a capital.
    pub(super) fn add_to_name(&mut self, letter: char) {
        let name = &mut self.0.name;
        let starts_word = name.is_empty() || name.ends_with(' ');
        // Room is kept for a number that tells it from a mode of the same name.
        if name.chars().count() < ModeValues::LONGEST_NAME - 4 && !(starts_word && letter == ' ') {
            name.push(if starts_word { letter } else { letter.to_ascii_lowercase() });
        }
    }

    /// The name that it is saved under.
    pub(super) fn full_name(&self) -> &str {
        if self.name.is_empty() { "My Mode" } else { self.name.trim() }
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
