//! Which keys and pad buttons do what.

use std::collections::BTreeMap;

use bevy::prelude::*;
use leafwing_input_manager::Actionlike;
use strum::{Display, EnumString, VariantArray};

use super::Button;
use crate::{playfield::Action, text::Phrase};

/// Something that a button can be bound to. As text, each is its key in `settings.toml`.
#[derive(
    Actionlike,
    Reflect,
    Clone,
    Copy,
    Debug,
    Display,
    EnumString,
    VariantArray,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Control {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    TurnClockwise,
    TurnAnticlockwise,
    HalfTurn,
    Hold,
    Pause,
    Restart,
    Undo,
    Redo,
    Hint,
}

impl Control {
    /// What it does to the falling shape, if anything.
    pub(crate) fn action(self) -> Option<Action> {
        Some(match self {
            Self::Left => Action::Left,
            Self::Right => Action::Right,
            Self::SoftDrop => Action::Soft,
            Self::HardDrop => Action::Drop,
            Self::TurnClockwise => Action::Cw,
            Self::TurnAnticlockwise => Action::Ccw,
            Self::HalfTurn => Action::Flip,
            Self::Hold => Action::Hold,
            _ => return None,
        })
    }

    /// Whether the game cannot be played without it.
    pub(crate) fn is_essential(self) -> bool {
        matches!(
            self,
            Self::Left | Self::Right | Self::SoftDrop | Self::HardDrop | Self::TurnClockwise | Self::Pause
        )
    }

    pub(crate) fn label(self) -> Phrase {
        Phrase::one_of("control", self)
    }
}

/// A table of bindings. As text, each is its section in `settings.toml`.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, PartialOrd, Ord)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum BindingSet {
    Keys,
    Pad,
    /// The first of two people on one keyboard.
    LeftHand,
    RightHand,
}

impl BindingSet {
    pub(crate) fn controls(self) -> impl Iterator<Item = Control> {
        self.defaults().into_iter().map(|(control, _)| control)
    }

    /// The button of this set's device that is called `name`.
    pub(super) fn button_called(self, name: &str) -> Option<Button> {
        match self {
            Self::Pad => Button::pad_button_called(name),
            _ => Button::key_called(name),
        }
    }

    fn defaults(self) -> Vec<(Control, Vec<Button>)> {
        match self {
            Self::Keys => as_buttons(DEFAULT_KEYS, Button::Key),
            Self::Pad => as_buttons(DEFAULT_PAD, Button::Pad),
            Self::LeftHand => as_buttons(DEFAULT_LEFT_HAND, Button::Key),
            Self::RightHand => as_buttons(DEFAULT_RIGHT_HAND, Button::Key),
        }
    }
}

fn as_buttons<B: Copy>(table: &[(Control, &[B])], button: fn(B) -> Button) -> Vec<(Control, Vec<Button>)> {
    table.iter().map(|&(control, buttons)| (control, buttons.iter().copied().map(button).collect())).collect()
}

const DEFAULT_KEYS: &[(Control, &[KeyCode])] = &[
    (Control::Left, &[KeyCode::ArrowLeft]),
    (Control::Right, &[KeyCode::ArrowRight]),
    (Control::SoftDrop, &[KeyCode::ArrowDown]),
    (Control::HardDrop, &[KeyCode::Space]),
    (Control::TurnClockwise, &[KeyCode::ArrowUp, KeyCode::KeyX]),
    (Control::TurnAnticlockwise, &[KeyCode::KeyZ]),
    (Control::HalfTurn, &[KeyCode::KeyA]),
    (Control::Hold, &[KeyCode::KeyC, KeyCode::ShiftLeft, KeyCode::ShiftRight]),
    (Control::Pause, &[KeyCode::Escape, KeyCode::KeyP]),
    (Control::Restart, &[KeyCode::KeyR]),
    (Control::Undo, &[KeyCode::Backspace]),
    (Control::Redo, &[KeyCode::KeyY]),
    (Control::Hint, &[KeyCode::KeyH]),
];

const DEFAULT_PAD: &[(Control, &[GamepadButton])] = &[
    (Control::Left, &[GamepadButton::DPadLeft]),
    (Control::Right, &[GamepadButton::DPadRight]),
    (Control::SoftDrop, &[GamepadButton::DPadDown]),
    (Control::HardDrop, &[GamepadButton::DPadUp]),
    (Control::TurnClockwise, &[GamepadButton::East, GamepadButton::West]),
    (Control::TurnAnticlockwise, &[GamepadButton::South]),
    (Control::HalfTurn, &[GamepadButton::North]),
    (Control::Hold, &[GamepadButton::LeftTrigger, GamepadButton::RightTrigger]),
    (Control::Pause, &[GamepadButton::Start]),
    (Control::Restart, &[GamepadButton::Select]),
    (Control::Undo, &[GamepadButton::LeftTrigger2]),
    (Control::Redo, &[GamepadButton::RightTrigger2]),
    (Control::Hint, &[GamepadButton::RightThumb]),
];

const DEFAULT_LEFT_HAND: &[(Control, &[KeyCode])] = &[
    (Control::Left, &[KeyCode::KeyA]),
    (Control::Right, &[KeyCode::KeyD]),
    (Control::SoftDrop, &[KeyCode::KeyS]),
    (Control::HardDrop, &[KeyCode::Space]),
    (Control::TurnClockwise, &[KeyCode::KeyW]),
    (Control::TurnAnticlockwise, &[KeyCode::KeyQ]),
    (Control::HalfTurn, &[KeyCode::KeyE]),
    (Control::Hold, &[KeyCode::ShiftLeft]),
];

const DEFAULT_RIGHT_HAND: &[(Control, &[KeyCode])] = &[
    (Control::Left, &[KeyCode::ArrowLeft]),
    (Control::Right, &[KeyCode::ArrowRight]),
    (Control::SoftDrop, &[KeyCode::ArrowDown]),
    (Control::HardDrop, &[KeyCode::Enter]),
    (Control::TurnClockwise, &[KeyCode::ArrowUp]),
    (Control::TurnAnticlockwise, &[KeyCode::Period]),
    (Control::HalfTurn, &[KeyCode::Slash]),
    (Control::Hold, &[KeyCode::ShiftRight]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings(BTreeMap<(BindingSet, Control), Vec<Button>>);

impl Default for Bindings {
    fn default() -> Self {
        let mut bindings = Self(default());
        for &set in BindingSet::VARIANTS {
            bindings.reset(set);
        }
        bindings
    }
}

impl Bindings {
    pub(crate) fn buttons(&self, set: BindingSet, control: Control) -> &[Button] {
        self.0.get(&(set, control)).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn buttons_mut(&mut self, set: BindingSet, control: Control) -> &mut Vec<Button> {
        self.0.entry((set, control)).or_default()
    }

    pub(crate) fn reset(&mut self, set: BindingSet) {
        for (control, buttons) in set.defaults() {
            self.0.insert((set, control), buttons);
        }
    }

    /// Another control that one of this control's buttons also works, and that button.
    pub(crate) fn clash(&self, set: BindingSet, control: Control) -> Option<(Button, Control)> {
        let is_hand = |set| matches!(set, BindingSet::LeftHand | BindingSet::RightHand);
        let own_buttons = self.buttons(set, control);
        for (&(other_set, other_control), buttons) in &self.0 {
            let is_in_use = if other_set == set {
                other_control != control
            } else {
                // Two people use both hands' sets at once, and the main set's pause.
                let is_main_pause = other_set == BindingSet::Keys && other_control == Control::Pause;
                is_hand(set) && (is_hand(other_set) || is_main_pause)
            };
            if is_in_use && let Some(&button) = buttons.iter().find(|button| own_buttons.contains(button)) {
                return Some((button, other_control));
            }
        }
        None
    }
}
