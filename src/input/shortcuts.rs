//! Keys that are pressed with Ctrl or Cmd.

use bevy::prelude::*;

use super::{
    bindings::ActiveBindings,
    inbox::{ButtonChange, Inbox},
    keyboard::SHIFT_KEYS,
};
use crate::storage::Button;

const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shortcut {
    Copy,
    Paste,
    Undo,
    Redo,
    /// Shift, on the way to Ctrl+Shift+Z. It must not hold the shape.
    Unfinished,
}

impl Shortcut {
    /// The shortcut that a press completes. A Ctrl that the player has made a control begins none.
    pub(super) fn of(press: &ButtonChange, inbox: &Inbox, bindings: &ActiveBindings) -> Option<Self> {
        let is_command =
            |held: &ButtonChange| means(held, &COMMAND_KEYS) && bindings.controls_of(held).is_empty();
        if !inbox.held().iter().any(is_command) {
            return None;
        }
        let with_shift = inbox.held().iter().any(|held| means(held, &SHIFT_KEYS));
        match press.meaning? {
            Button::Key(KeyCode::KeyC) => Some(Self::Copy),
            Button::Key(KeyCode::KeyV) => Some(Self::Paste),
            Button::Key(KeyCode::KeyZ) if with_shift => Some(Self::Redo),
            Button::Key(KeyCode::KeyZ) => Some(Self::Undo),
            Button::Key(KeyCode::KeyY) => Some(Self::Redo),
            _ if means(press, &SHIFT_KEYS) => Some(Self::Unfinished),
            _ => None,
        }
    }
}

fn means(change: &ButtonChange, keys: &[KeyCode]) -> bool {
    matches!(change.meaning, Some(Button::Key(key)) if keys.contains(&key))
}
