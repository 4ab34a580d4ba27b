//! Which keys and pad buttons do what.

use std::collections::BTreeMap;

use bevy::prelude::*;
use leafwing_input_manager::Actionlike;
use strum::{Display, EnumString, VariantArray};

use super::Button;
use crate::playfield::Action;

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
        self <= Self::TurnClockwise || self == Self::Pause
    }

    pub(crate) fn label(self) -> String {
        let words = self.to_string().replace('_', " ");
        words[..1].to_uppercase() + &words[1..]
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
        Control::VARIANTS.iter().copied().take(self.defaults().len())
    }

    /// The button of this set's device that is called `name`.
    pub(super) fn button_called(self, name: &str) -> Option<Button> {
        match self {
            Self::Pad => Button::pad_buttons().find(|button| button.is_called(name)),
            _ => Button::keys().find(|button| button.is_called(name)),
        }
    }

    /// The buttons for each control, in the order of [`Control`].
    #[rustfmt::skip]
    fn defaults(self) -> Vec<Vec<Button>> {
        use {GamepadButton as Pad, KeyCode::*};
        let keys = |table: &[&[KeyCode]]| table.iter().map(|keys| keys.iter().copied().map(Button::Key).collect()).collect();
        let pad = |table: &[&[Pad]]| table.iter().map(|buttons| buttons.iter().copied().map(Button::Pad).collect()).collect();
        match self {
            Self::Keys => keys(&[
                &[ArrowLeft], &[ArrowRight], &[ArrowDown], &[Space], &[ArrowUp, KeyX], &[KeyZ], &[KeyA],
                &[KeyC, ShiftLeft, ShiftRight], &[Escape, KeyP], &[KeyR], &[Backspace], &[KeyY], &[KeyH],
            ]),
            Self::Pad => pad(&[
                &[Pad::DPadLeft], &[Pad::DPadRight], &[Pad::DPadDown], &[Pad::DPadUp], &[Pad::East, Pad::West],
                &[Pad::South], &[Pad::North], &[Pad::LeftTrigger, Pad::RightTrigger], &[Pad::Start],
                &[Pad::Select], &[Pad::LeftTrigger2], &[Pad::RightTrigger2], &[Pad::RightThumb],
            ]),
            Self::LeftHand => keys(&[&[KeyA], &[KeyD], &[KeyS], &[Space], &[KeyW], &[KeyQ], &[KeyE], &[ShiftLeft]]),
            Self::RightHand => keys(&[
                &[ArrowLeft], &[ArrowRight], &[ArrowDown], &[Enter], &[ArrowUp], &[Period], &[Slash], &[ShiftRight],
            ]),
        }
    }
}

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
        for (control, buttons) in set.controls().zip(set.defaults()) {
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
