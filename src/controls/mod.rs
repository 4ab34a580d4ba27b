//! From keys and pads to ordered edges for the game, and to steps for the menus.

mod devices;
mod mapping;
mod navigation;
mod pads;
mod pointer;

use bevy::prelude::*;

pub(crate) use devices::{Device, Interrupted, Presses};
pub(crate) use mapping::{Edge, Edges, Mapper, Seat, Seating};
pub(crate) use navigation::{Nav, NavQueue};
pub(crate) use pointer::Pointer;

use crate::shell::Frame;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((devices::plugin, mapping::plugin, navigation::plugin, pointer::plugin)).add_systems(
        Update,
        (devices::read_devices, mapping::map_to_edges, navigation::queue_steps, pointer::track_pointer)
            .chain()
            .in_set(Frame::Read)
            .in_set(ReadControls),
    );
}

/// The systems that fill this frame's [`Edges`], [`NavQueue`] and [`Pointer`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadControls;
