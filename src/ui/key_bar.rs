//! The bar at the bottom of every screen. It names the buttons that are bound now, and can be clicked.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Click, Stage, Weight, Widget, key_cap};
use crate::{
    assets::Palette,
    input::{Device, Keycaps, MenuAction},
    storage::{BindingSet, Button, Control, Settings},
};

/// Some buttons, and a word for what they do.
pub(crate) enum KeyHint {
    Actions(&'static [MenuAction], &'static str),
    Controls(&'static [Control], &'static str),
    /// The controls of one of two people at a keyboard.
    Hand(BindingSet, &'static [Control], &'static str),
    /// Something that is not one button.
    Other(&'static str, &'static str),
}

impl KeyHint {
    pub(crate) const CHOOSE: Self = Self::Actions(&[MenuAction::Up, MenuAction::Down], "Choose");
    pub(crate) const BACK: Self = Self::Actions(&[MenuAction::Back], "Back");

    /// The controls that place a shape.
    pub(crate) fn steering() -> Vec<Self> {
        vec![
            Self::Controls(&[Control::Left, Control::Right], "Move"),
            Self::Controls(&[Control::TurnAnticlockwise, Control::TurnClockwise], "Turn"),
            Self::Controls(&[Control::SoftDrop], "Down"),
            Self::Controls(&[Control::HardDrop], "Drop"),
        ]
    }
}

/// A button's name, and what a click on it does.
struct Cap {
    name: String,
    click: Option<Click>,
}

#[derive(SystemParam)]
pub(crate) struct KeyBar<'w> {
    settings: Res<'w, Settings>,
    device: Res<'w, Device>,
    keycaps: Res<'w, Keycaps>,
    stage: Res<'w, Stage>,
}

impl KeyBar<'_> {
    pub(crate) fn widget(&self, hints: impl IntoIterator<Item = KeyHint>) -> Widget {
        let items = hints.into_iter().filter_map(|hint| self.item(hint));
        let window = self.stage.size;
        // In a narrow window the bar wraps upwards.
        Widget::row(18.0, items)
            .at(Rect::new(28.0, window.y - 100.0, window.x - 12.0, window.y - 14.0))
            .wrapping(6.0)
            .node(|node| node.align_content = AlignContent::End)
    }

    /// A hint's caps and its word, unless it has no button.
    pub(crate) fn item(&self, hint: KeyHint) -> Option<Widget> {
        let devices_set = match *self.device {
            Device::Keyboard => BindingSet::Keys,
            Device::Pad => BindingSet::Pad,
        };
        let (caps, word): (Vec<Cap>, _) = match hint {
            KeyHint::Actions(actions, word) => {
                (actions.iter().filter_map(|&action| self.action_cap(action)).collect(), word)
            }
            KeyHint::Controls(controls, word) => (
                controls.iter().filter_map(|&control| self.control_cap(devices_set, control)).collect(),
                word,
            ),
            KeyHint::Hand(set, controls, word) => {
                let caps = controls.iter().filter_map(|&control| self.control_cap(set, control));
                (caps.map(|cap| Cap { click: None, ..cap }).collect(), word)
            }
            KeyHint::Other(name, word) => (vec![Cap { name: name.into(), click: None }], word),
        };
        let last_click = caps.last()?.click;
        let caps = Widget::row(3.0, caps.into_iter().map(|cap| key_cap(cap.name).on_click(cap.click)));
        Some(
            Widget::row(7.0, [caps, Widget::text(word, 14.0, Weight::Regular, Palette::Dim)])
                .on_click(last_click),
        )
    }

    fn action_cap(&self, action: MenuAction) -> Option<Cap> {
        let button = match *self.device {
            Device::Keyboard => Button::Key(*action.keys().first()?),
            Device::Pad => Button::Pad(action.pad_button()?),
        };
        Some(Cap { name: button.cap(), click: Some(Click::Action(action)) })
    }

    fn control_cap(&self, set: BindingSet, control: Control) -> Option<Cap> {
        let &button = self.settings.bindings.buttons(set, control).first()?;
        Some(Cap { name: self.keycaps.label(button), click: Some(Click::Control(control)) })
    }
}
