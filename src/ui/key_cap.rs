//! Key caps that name the buttons which are bound now, and widgets that stand for such a button.

use bevy::{ecs::system::SystemParam, input::ButtonState, prelude::*, ui_widgets::Activate};

use super::{layout::set_shown, lettering::Localized};
use crate::{
    input::{Device, Inbox, Incoming, Keycaps, MenuAction},
    storage::{BindingSet, Button, Control, Settings},
    text::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press_shortcut);
}

/// Something that a button does. A click on a widget that has one joins the keys in the inbox.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Shortcut {
    Action(MenuAction),
    Control(Control),
    /// A control in one set of bindings, whichever device was used last. It cannot be clicked.
    InSet(BindingSet, Control),
    /// Something that is not one button.
    Named(Phrase),
    /// What a finger does, which is named only on a touch screen.
    Gesture(Phrase),
}

/// Its child is its text. It is not shown while there is no such button.
#[derive(Component, PartialEq)]
pub(crate) struct KeyCap(pub Option<Shortcut>);

#[derive(SystemParam)]
pub(super) struct ButtonNames<'w> {
    pub settings: Res<'w, Settings>,
    pub device: Res<'w, Device>,
    keycaps: Res<'w, Keycaps>,
}

impl ButtonNames<'_> {
    pub(super) fn are_changed(&self) -> bool {
        self.settings.is_changed() || self.device.is_changed() || self.keycaps.is_changed()
    }

    pub(super) fn of(&self, shortcut: &Shortcut) -> Option<Phrase> {
        let bound =
            |set, control| Some(self.keycaps.label(*self.settings.bindings.buttons(set, control).first()?));
        let name = match (shortcut, *self.device) {
            (Shortcut::Named(name), _) | (Shortcut::Gesture(name), Device::Touch) => {
                return Some(name.clone());
            }
            (Shortcut::Gesture(_), _) | (_, Device::Touch) => return None,
            (Shortcut::Action(action), Device::Keyboard) => Button::Key(*action.keys().first()?).cap(),
            (Shortcut::Action(action), Device::Pad) => Button::Pad(action.pad_button()?).cap(),
            (&Shortcut::Control(control), Device::Keyboard) => bound(BindingSet::Keys, control)?,
            (&Shortcut::Control(control), Device::Pad) => bound(BindingSet::Pad, control)?,
            (&Shortcut::InSet(set, control), _) => bound(set, control)?,
        };
        Some(Phrase::name(&name))
    }
}

pub(super) fn name_key_caps(
    names: ButtonNames,
    mut caps: Query<(Ref<KeyCap>, &Children, &mut Node)>,
    mut texts: Query<&mut Localized>,
) {
    for (cap, children, mut node) in &mut caps {
        if cap.is_changed() || names.are_changed() {
            let name = cap.0.as_ref().and_then(|shortcut| names.of(shortcut));
            set_shown(&mut node, name.is_some());
            if let Ok(mut text) = texts.get_mut(children[0]) {
                text.set_if_neq(Localized(name.unwrap_or_default()));
            }
        }
    }
}

fn press_shortcut(activated: On<Activate>, shortcuts: Query<&Shortcut>, mut inbox: ResMut<Inbox>) {
    match shortcuts.get(activated.entity) {
        Ok(&Shortcut::Action(action)) => {
            inbox.push(Incoming::ClickedAction(action, ButtonState::Pressed));
            inbox.push(Incoming::ClickedAction(action, ButtonState::Released));
        }
        Ok(&Shortcut::Control(control)) => inbox.push(Incoming::ClickedControl(control)),
        _ => {}
    }
}
