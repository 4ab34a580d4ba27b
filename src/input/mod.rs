//! From keys, pads and fingers to whoever has the input context: the game, a menu, a text or a rebinding.
//!
//! `keyboard`, `pads` and `touch` put every change in one `inbox`, in order. Then the one file that serves the
//! present `context` takes them out: `to_play`, or `to_menu` for the other three.

mod bindings;
mod context;
mod gesture;
mod inbox;
mod key_times;
mod keyboard;
mod keycaps;
mod layout;
mod menu_action;
mod moment;
mod pads;
mod pointer;
mod seats;
mod shortcuts;
mod to_menu;
mod to_play;
mod touch;

use bevy::prelude::*;

pub(crate) use bindings::HeldControls;
pub(crate) use context::{InputContext, InputContextAppExt};
pub(crate) use inbox::{Device, Inbox, Incoming};
#[cfg(target_os = "linux")]
pub(crate) use key_times::{KeyTime, KeyTimes};
pub(crate) use keyboard::WindowIsLeft;
pub(crate) use keycaps::Keycaps;
pub(crate) use menu_action::{MenuAction, MenuInput};
pub(crate) use pointer::Pointer;
pub(crate) use seats::{Seat, Seating};
pub(crate) use to_menu::{ButtonPicked, KeyTyped, MenuGuard};
pub(crate) use to_play::{Edges, EditShortcuts, Interrupted};
pub(crate) use touch::{FingersOnButtons, SteeringFingers, TouchFeel};

use crate::shell::Frame;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        inbox::plugin,
        context::plugin,
        seats::plugin,
        bindings::plugin,
        menu_action::plugin,
        keyboard::plugin,
        keycaps::plugin,
        pads::plugin,
        pointer::plugin,
        touch::plugin,
        to_play::plugin,
        to_menu::plugin,
    ));
    app.add_systems(
        Update,
        (pads::read_pads, touch::read_touches, keyboard::read_keyboard, pointer::track_pointer)
            .chain()
            .in_set(ReadDevices),
    );
    app.configure_sets(Update, ReadDevices.in_set(Frame::Read));
}

/// The systems that fill the [`Inbox`] and move the [`Pointer`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadDevices;
