//! Reads every key message in order, because state that is sampled once a frame loses quick taps.

use bevy::{
    ecs::system::SystemParam,
    input::{
        ButtonState,
        keyboard::{KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
    window::{WindowCreated, WindowFocused, WindowOccluded},
};

use super::{
    inbox::{ButtonChange, Inbox, Incoming},
    key_times::KeyTimes,
    layout,
    moment::Moment,
};
use crate::storage::Button;

pub(super) const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyTimes>();
    app.init_resource::<WindowIsLeft>();
    // A headless app has no `WindowPlugin` to add these.
    app.add_message::<WindowFocused>();
    app.add_message::<WindowCreated>();
    app.add_message::<WindowOccluded>();
}

/// Whether the player has gone to another window.
#[derive(Resource, Default, Deref)]
pub(crate) struct WindowIsLeft(bool);

#[derive(SystemParam)]
pub(super) struct WindowFocus<'w, 's> {
    created: MessageReader<'w, 's, WindowCreated>,
    changes: MessageReader<'w, 's, WindowFocused>,
    /// Such as a browser's tab that is hidden.
    coverings: MessageReader<'w, 's, WindowOccluded>,
    keyboard_lost: MessageReader<'w, 's, KeyboardFocusLost>,
    /// A new window reports that it has no focus, which is not the player leaving it.
    awaits_first_focus: Local<'s, bool>,
    is_left: ResMut<'w, WindowIsLeft>,
}

impl WindowFocus<'_, '_> {
    fn was_lost(&mut self) -> bool {
        if self.created.read().count() > 0 {
            *self.awaits_first_focus = true;
        }
        let mut was_lost = self.keyboard_lost.read().count() > 0 && !*self.awaits_first_focus;
        was_lost |= self.coverings.read().filter(|change| change.occluded).count() > 0;
        for change in self.changes.read() {
            if change.focused {
                *self.awaits_first_focus = false;
            } else if !*self.awaits_first_focus {
                was_lost = true;
            }
            self.is_left.0 = !change.focused && !*self.awaits_first_focus;
        }
        was_lost
    }
}

/// The keys that the inbox has been told are down.
#[derive(Default)]
pub(super) struct KeysDown(Vec<KeyCode>);

impl KeysDown {
    fn press(&mut self, key: &KeyboardInput, moment: Moment, inbox: &mut Inbox) {
        if !self.0.contains(&key.key_code) {
            self.0.push(key.key_code);
            inbox.push(key_change(key.key_code, layout::meaning(key), ButtonState::Pressed, moment));
        }
    }

    fn release(&mut self, key: KeyCode, moment: Moment, inbox: &mut Inbox) {
        if self.0.contains(&key) {
            self.0.retain(|&down| down != key);
            inbox.push(key_change(key, None, ButtonState::Released, moment));
        }
    }
}

fn key_change(key: KeyCode, meaning: Option<KeyCode>, state: ButtonState, moment: Moment) -> Incoming {
    Incoming::Button(ButtonChange {
        button: Button::Key(key),
        meaning: meaning.map(Button::Key),
        pad: None,
        state,
        moment,
    })
}

pub(super) fn read_keyboard(
    mut keys: MessageReader<KeyboardInput>,
    mut focus: WindowFocus,
    time: Res<Time<Real>>,
    mut key_times: ResMut<KeyTimes>,
    mut keys_down: Local<KeysDown>,
    mut inbox: ResMut<Inbox>,
) {
    for key in keys.read() {
        let moment = key_times.moment_of(key, &time);
        if key.repeat {
            continue;
        }
        // With both Shifts down, Windows reports only the release of the last one.
        if SHIFT_KEYS.contains(&key.key_code) {
            keys_down.release(key.key_code, moment, &mut inbox);
            if cfg!(windows) && !key.state.is_pressed() {
                for shift in SHIFT_KEYS {
                    keys_down.release(shift, moment, &mut inbox);
                }
            }
        }
        match key.state {
            ButtonState::Pressed => keys_down.press(key, moment, &mut inbox),
            ButtonState::Released => keys_down.release(key.key_code, moment, &mut inbox),
        }
    }
    if focus.was_lost() {
        for key in keys_down.0.clone() {
            keys_down.release(key, Moment::exactly(time.elapsed()), &mut inbox);
        }
        inbox.push(Incoming::Interruption);
    }
}
