//! How a player's held keys behave.

use std::ops::Not;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

/// The player's own timing settings, the same under every rule set.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Handling {
    /// From a press to its second shift.
    pub das_ms: u16,
    /// Between later shifts. 0 slides until blocked.
    pub arr_ms: u16,
    /// How much faster gravity is while soft drop is held. 0 means straight to rest.
    pub soft_drop_factor: u16,
    /// Auto-shift waits this long after a spawn or a turn.
    pub das_cut_ms: u16,
    /// A hard drop is ignored this soon after a shape locked by itself.
    pub drop_guard_ms: u16,
    /// Whether a slide with no repeat time lets fast gravity pull the shape down at each column.
    #[serde(skip_serializing_if = "Not::not")]
    pub fall_at_each_column: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das_ms: 167,
            arr_ms: 33,
            soft_drop_factor: 20,
            das_cut_ms: 0,
            drop_guard_ms: 100,
            fall_at_each_column: false,
        }
    }
}
