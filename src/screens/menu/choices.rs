//! What has been set in the home screen's options.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    bot::Skill,
    rules::Mode,
    storage::{LastUsedAppExt, Rival},
};

pub(super) fn plugin(app: &mut App) {
    app.init_last_used::<MenuChoices>("menu");
    app.world_mut().resource_mut::<MenuChoices>().tidy();
}

#[derive(Resource, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct MenuChoices {
    /// By the card's id, the variant that it shows.
    pub variants: BTreeMap<String, String>,
    /// By the card's id, its starting level.
    pub levels: BTreeMap<String, u32>,
    pub rival: Rival,
    /// The name of one of the added rule files.
    pub rule_file: String,
    /// The id of the mode that the gold button starts.
    pub last_played: String,
    /// A stored file may have Marathon's options in these two.
    #[serde(skip_serializing)]
    level: Option<u32>,
    #[serde(skip_serializing)]
    is_endless: bool,
}

impl Default for MenuChoices {
    fn default() -> Self {
        Self {
            variants: BTreeMap::new(),
            levels: BTreeMap::new(),
            rival: Rival::Bot(1),
            rule_file: String::new(),
            last_played: String::new(),
            level: None,
            is_endless: false,
        }
    }
}

impl MenuChoices {
    fn tidy(&mut self) {
        if let Some(level) = self.level {
            self.levels.insert(Mode::Marathon.id(), level);
        }
        if self.is_endless {
            self.variants.insert(Mode::Marathon.id(), Mode::Endless.id());
        }
        if let Rival::Bot(level) = &mut self.rival {
            *level = (*level).clamp(1, Skill::LEVELS);
        }
    }
}
