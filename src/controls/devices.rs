//! Reads every key and pad message in order, because state sampled once a frame loses quick taps.

use bevy::{
    ecs::system::SystemParam,
    input::{
        ButtonState,
        gamepad::GamepadEvent,
        keyboard::{KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
    window::{WindowCreated, WindowFocused},
};

use super::pads::Pads;
use crate::storage::{Button, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>()
        .init_resource::<Pads>()
        .init_resource::<Device>()
        .add_message::<WindowFocused>()
        .add_message::<WindowCreated>()
        .add_message::<Interrupted>();
}

/// The kind of device that was used last, whose buttons the screen names.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Pad,
}

/// The window was left, or a pad was unplugged.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Interrupted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ButtonChange {
    pub button: Button,
    /// The pad that it is on, or a placeholder for a key.
    pub pad: Entity,
    pub state: ButtonState,
    /// Whether Ctrl was down at that moment.
    pub with_ctrl: bool,
}

/// What the buttons did in this frame, in order.
#[derive(Resource, Default)]
pub(crate) struct Presses {
    pub(super) changes: Vec<ButtonChange>,
    keys_down: Vec<KeyCode>,
    /// While set, buttons are only reported: they work neither the game nor the menus.
    pub captured: bool,
}

impl Presses {
    pub(crate) fn buttons(&self) -> impl Iterator<Item = Button> + '_ {
        self.changes.iter().filter(|change| change.state.is_pressed()).map(|change| change.button)
    }

    fn is_ctrl_down(&self) -> bool {
        self.keys_down
            .iter()
            .any(|key| matches!(key, KeyCode::ControlLeft | KeyCode::ControlRight | KeyCode::SuperLeft))
    }

    fn set_key(&mut self, key: KeyCode, state: ButtonState) {
        if self.keys_down.contains(&key) != state.is_pressed() {
            self.keys_down.retain(|&down| down != key);
            self.keys_down.extend(state.is_pressed().then_some(key));
            self.changes.push(ButtonChange {
                button: Button::Key(key),
                pad: Entity::PLACEHOLDER,
                state,
                with_ctrl: self.is_ctrl_down(),
            });
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Focus<'w, 's> {
    created: MessageReader<'w, 's, WindowCreated>,
    changes: MessageReader<'w, 's, WindowFocused>,
    keyboard_lost: MessageReader<'w, 's, KeyboardFocusLost>,
    never_had: Local<'s, bool>,
}

impl Focus<'_, '_> {
    /// A new window reports that it has no focus, which is not the player leaving it.
    fn was_lost(&mut self) -> bool {
        *self.never_had |= self.created.read().count() > 0;
        let mut lost = self.keyboard_lost.read().count() > 0 && !*self.never_had;
        for change in self.changes.read() {
            lost |= !change.focused && !*self.never_had;
            *self.never_had &= !change.focused;
        }
        lost
    }
}

pub(super) fn read_devices(
    (mut keys, mut pad_events): (MessageReader<KeyboardInput>, MessageReader<GamepadEvent>),
    mut focus: Focus,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut pads: ResMut<Pads>,
    mut presses: ResMut<Presses>,
    mut device: ResMut<Device>,
    mut interruptions: MessageWriter<Interrupted>,
) {
    presses.changes.clear();
    for key in keys.read().filter(|key| !key.repeat) {
        presses.set_key(key.key_code, key.state);
    }
    for event in pad_events.read() {
        pads.read(event, &settings, time.elapsed(), &mut presses.changes);
        if matches!(event, GamepadEvent::Connection(change) if change.disconnected()) {
            interruptions.write(Interrupted);
        }
    }
    if focus.was_lost() {
        for key in presses.keys_down.clone() {
            presses.set_key(key, ButtonState::Released);
        }
        interruptions.write(Interrupted);
    }
    match presses.buttons().last() {
        Some(Button::Key(_)) => device.set_if_neq(Device::Keyboard),
        Some(Button::Pad(_)) => device.set_if_neq(Device::Pad),
        None => false,
    };
}
