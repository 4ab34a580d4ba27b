//! Tells each field of a new level, which its sound, its glow and its callout then follow.

use bevy::prelude::*;

use super::field::Field;
use crate::playfield::{Happening, LevelUp};

/// The player's own game is heard through its `LevelUp` message. A rival or a replay runs in a private
/// world, whose messages reach this one only in its journal.
pub(super) fn note_new_levels(mut level_ups: MessageReader<LevelUp>, mut fields: Query<&mut Field>) {
    let own_level = level_ups.read().last().map(|up| up.level);
    for mut field in &mut fields {
        field.new_level = if field.notes.is_own_game {
            own_level
        } else {
            field.journal.iter().rev().find_map(|entry| match entry.what {
                Happening::LevelUp(up) => Some(up.level),
                _ => None,
            })
        };
    }
}
