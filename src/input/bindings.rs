//! The player's bindings as leafwing's `InputMap`s, and which controls a button works.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use leafwing_input_manager::prelude::InputMap;
use strum::VariantArray;

use super::{
    inbox::{ButtonChange, Inbox},
    menu_action::bound_to,
    seats::{Seat, Seating},
};
use crate::{
    shell::Frame,
    storage::{BindingSet, Button, Control, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ControlMaps>();
    app.add_systems(Update, build_maps.in_set(Frame::Read).run_if(resource_changed::<Settings>));
}

#[derive(Resource, Default)]
struct ControlMaps(BTreeMap<BindingSet, InputMap<Control>>);

fn build_maps(settings: Res<Settings>, mut maps: ResMut<ControlMaps>) {
    for &set in BindingSet::VARIANTS {
        let mut map = InputMap::default();
        for control in set.controls() {
            for &button in settings.bindings.buttons(set, control) {
                match button {
                    Button::Key(key) => map.insert(control, key),
                    Button::Pad(button) => map.insert(control, button),
                };
            }
        }
        maps.0.insert(set, map);
    }
}

/// The bindings that are in force for the people who are playing.
#[derive(SystemParam)]
pub(super) struct ActiveBindings<'w> {
    maps: Res<'w, ControlMaps>,
    seating: Res<'w, Seating>,
}

impl ActiveBindings<'_> {
    /// The controls that a button works, and for whom.
    pub(super) fn controls_of(&self, change: &ButtonChange) -> Vec<(Seat, Control)> {
        let in_set = |set: BindingSet, seat: Seat| {
            let map = self.maps.0.get(&set).into_iter();
            map.flat_map(|map| bound_to(map, change.button)).map(move |control| (seat, control))
        };
        let mut controls: Vec<_> = match (*self.seating, change.pad) {
            (Seating::One, None) => in_set(BindingSet::Keys, Seat::First).collect(),
            (Seating::One, Some(_)) => in_set(BindingSet::Pad, Seat::First).collect(),
            (Seating::Two, Some(pad)) => in_set(BindingSet::Pad, pad.seat).collect(),
            (Seating::Two, None) => in_set(BindingSet::Keys, Seat::First)
                .filter(|&(_, control)| control == Control::Pause)
                .chain(in_set(BindingSet::LeftHand, Seat::First))
                .chain(in_set(BindingSet::RightHand, Seat::Second))
                .collect(),
        };
        controls.sort_by_key(|&(_, control)| control);
        controls
    }

    /// The controls that are down, in the order in which they were pressed.
    pub(super) fn held(&self, inbox: &Inbox) -> Vec<(Seat, Control)> {
        inbox.held().iter().flat_map(|press| self.controls_of(press)).collect()
    }
}

/// What the players' hands are on now, whichever context has the keys.
#[derive(SystemParam)]
pub(crate) struct HeldControls<'w> {
    bindings: ActiveBindings<'w>,
    inbox: Res<'w, Inbox>,
}

impl HeldControls<'_> {
    /// In the order in which they were pressed.
    pub(crate) fn of(&self, seat: Seat) -> Vec<Control> {
        let held = self.bindings.held(&self.inbox).into_iter();
        held.filter(|&(holder, _)| holder == seat).map(|(_, control)| control).collect()
    }
}
