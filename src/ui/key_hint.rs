//! What a page or a control tells the bar of keys about its buttons.

use bevy::prelude::*;

use super::key_cap::Shortcut;
use crate::{
    input::MenuAction,
    storage::Control,
    text::{Phrase, say},
};

/// Some buttons, and a word for what they do.
#[derive(Clone, PartialEq)]
pub(crate) struct KeyHint {
    pub shortcuts: Vec<Shortcut>,
    pub word: Phrase,
}

impl KeyHint {
    pub(crate) fn actions(actions: &[MenuAction], word: Phrase) -> Self {
        Self { shortcuts: actions.iter().copied().map(Shortcut::Action).collect(), word }
    }

    pub(crate) fn controls(controls: &[Control], word: Phrase) -> Self {
        Self { shortcuts: controls.iter().copied().map(Shortcut::Control).collect(), word }
    }

    pub(crate) fn confirm(word: Phrase) -> Self {
        Self::actions(&[MenuAction::Confirm], word)
    }

    pub(crate) fn sideways(word: Phrase) -> Self {
        Self::actions(&[MenuAction::Left, MenuAction::Right], word)
    }

    pub(crate) fn choose() -> Self {
        Self::actions(&[MenuAction::Up, MenuAction::Down], say!("hint-choose"))
    }

    pub(crate) fn change() -> Self {
        Self::sideways(say!("hint-change"))
    }

    pub(crate) fn back() -> Self {
        Self::actions(&[MenuAction::Back], say!("hint-back"))
    }

    /// The controls that place a shape.
    pub(crate) fn steering() -> Vec<Self> {
        vec![
            Self::controls(&[Control::Left, Control::Right], say!("hint-move")),
            Self::controls(&[Control::TurnAnticlockwise, Control::TurnClockwise], say!("hint-turn")),
            Self::controls(&[Control::SoftDrop], say!("hint-down")),
            Self::controls(&[Control::HardDrop], say!("hint-drop")),
        ]
    }
}

/// The bar shows those of the control in focus and of what it lies in, and then the page's.
#[derive(Component, Default, PartialEq)]
pub(crate) struct KeyHints(pub Vec<KeyHint>);
