//! Applies each button change to leafwing's input maps in turn, and lists the edges that result.

use bevy::{input::ButtonState, prelude::*};
use leafwing_input_manager::{
    buttonlike::ButtonValue,
    prelude::*,
    user_input::{gamepad::SpecificGamepadButton, updating::CentralInputStore},
};
use strum::VariantArray;

use super::{Nav, Presses, pads::Pads};
use crate::storage::{BindingSet, Bindings, Button, Control, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mapper>().init_resource::<Edges>().init_resource::<Seating>();
}

/// One side of a match. Alone, the player is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    First,
    Second,
}

/// How many people share the devices.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seating {
    #[default]
    One,
    /// Each has a hand of the keyboard. The second has the newest pad, and the first any other.
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub seat: Seat,
    pub control: Control,
    pub state: ButtonState,
}

/// The controls that were pressed and released in this frame, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Edges(Vec<Edge>);

impl Edges {
    pub(crate) fn pressed(&self) -> impl Iterator<Item = Control> + '_ {
        self.iter().filter(|edge| edge.state.is_pressed()).map(|edge| edge.control)
    }
}

#[derive(Resource, Default)]
pub(crate) struct Mapper {
    store: CentralInputStore,
    seats: Vec<SeatMap>,
    down: Vec<(Seat, Control)>,
}

struct SeatMap {
    seat: Seat,
    map: InputMap<Control>,
    /// The seat's pads, and a placeholder under which its keys are asked for.
    pads: Vec<Entity>,
}

impl SeatMap {
    fn new(seat: Seat, sets: &[BindingSet], pads: &[Entity], bindings: &Bindings) -> Self {
        let all = sets.iter().flat_map(|&set| set.controls().map(move |control| (set, control)));
        let pause = (seat == Seat::First).then_some((BindingSet::Keys, Control::Pause));
        let mut map = InputMap::default();
        for (set, control) in all.chain(pause) {
            for &button in bindings.buttons(set, control) {
                match button {
                    Button::Key(key) => map.insert(control, key),
                    Button::Pad(button) => map.insert(control, button),
                };
            }
        }
        Self { seat, map, pads: [pads, &[Entity::PLACEHOLDER]].concat() }
    }

    /// How many of the control's buttons are down.
    fn count_down(&self, control: Control, store: &CentralInputStore) -> usize {
        let bound = self.map.get_buttonlike(&control).into_iter().flatten();
        bound.filter(|button| self.pads.iter().any(|&pad| button.pressed(store, pad))).count()
    }
}

impl Mapper {
    pub(crate) fn is_down(&self, seat: Seat, control: Control) -> bool {
        self.down.contains(&(seat, control))
    }

    fn arrange(&mut self, seating: Seating, pads: &[Entity], bindings: &Bindings) {
        use BindingSet::*;
        let (others, newest) = pads.split_at(pads.len().saturating_sub(1));
        self.seats = match seating {
            Seating::One => vec![SeatMap::new(Seat::First, &[Keys, Pad], pads, bindings)],
            Seating::Two => vec![
                SeatMap::new(Seat::First, &[LeftHand, Pad], others, bindings),
                SeatMap::new(Seat::Second, &[RightHand, Pad], newest, bindings),
            ],
        };
    }

    fn counts(&self) -> Vec<(Seat, Control, usize)> {
        let pairs =
            self.seats.iter().flat_map(|map| Control::VARIANTS.iter().map(move |&control| (map, control)));
        pairs.map(|(map, control)| (map.seat, control, map.count_down(control, &self.store))).collect()
    }

    /// Lists a press for each further button that went down, so that rolling two keys bound to one
    /// control loses neither, and a release for each control whose last button is up.
    fn list_edges(&mut self, before: &[(Seat, Control, usize)], edges: &mut Edges) {
        let now = self.counts();
        self.down.retain(|&(seat, control)| {
            let stays = now.iter().any(|&(s, c, count)| (s, c) == (seat, control) && count > 0);
            edges.extend((!stays).then_some(Edge { seat, control, state: ButtonState::Released }));
            stays
        });
        for (&(seat, control, _), _) in now.iter().zip(before).filter(|(now, before)| now.2 > before.2) {
            edges.push(Edge { seat, control, state: ButtonState::Pressed });
            if !self.is_down(seat, control) {
                self.down.push((seat, control));
            }
        }
    }
}

pub(super) fn map_to_edges(
    presses: Res<Presses>,
    (settings, seating, pads): (Res<Settings>, Res<Seating>, Res<Pads>),
    mut mapper: ResMut<Mapper>,
    mut edges: ResMut<Edges>,
) {
    edges.clear();
    if settings.is_changed() || seating.is_changed() || pads.is_changed() {
        mapper.arrange(*seating, &pads.entities(), &settings.bindings);
        mapper.list_edges(&[], &mut edges);
    }
    for change in &presses.changes {
        let elsewhere = presses.captured || Nav::shortcut(change, &settings).is_some();
        let value = ButtonValue::from_pressed(change.state.is_pressed() && !elsewhere);
        let before = mapper.counts();
        match change.button {
            Button::Key(key) => mapper.store.update_buttonlike(key, value),
            Button::Pad(button) => {
                mapper.store.update_buttonlike(SpecificGamepadButton::new(change.pad, button), value)
            }
        }
        mapper.list_edges(&before, &mut edges);
    }
}
