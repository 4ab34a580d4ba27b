//! Pads: their seats, the stick as a d-pad, and the guards against a rolled d-pad and a bouncing button.

use std::{collections::HashMap, time::Duration};

use bevy::{
    input::{ButtonState, gamepad::GamepadEvent},
    prelude::*,
};

use super::{
    context::InputContext,
    inbox::{ButtonChange, Inbox, Incoming, SeatedPad},
    moment::Moment,
    seats::{Seat, Seating},
};
use crate::storage::{BindingSet, Button, Control, Settings};

/// A drop button that goes down this soon after it last moved is bouncing. A bounce of 20 ms can
/// be seen two frames apart.
const BOUNCE: Duration = Duration::from_millis(40);
/// The share of the dead zone that a leaning stick must fall back to before it lets go.
const LET_GO: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pads>();
}

/// Every pad that has been plugged in, oldest first. One that is unplugged keeps its seat.
#[derive(Resource, Default)]
pub(super) struct Pads(Vec<Pad>);

struct Pad {
    entity: Entity,
    seat: Seat,
    is_connected: bool,
    stick: Vec2,
    /// The d-pad button that the stick stands for now.
    lean: Option<GamepadButton>,
    buttons: Vec<GamepadButton>,
    /// The buttons that the inbox has been told are down.
    reported: Vec<GamepadButton>,
    last_moved: HashMap<GamepadButton, Duration>,
}

pub(super) fn read_pads(
    mut events: MessageReader<GamepadEvent>,
    new_pads: Query<Entity, Added<Gamepad>>,
    seating: Res<Seating>,
    context: Res<InputContext>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut pads: ResMut<Pads>,
    mut inbox: ResMut<Inbox>,
) {
    // A pad that is already plugged in at launch sends no event until it is touched.
    for entity in &new_pads {
        pads.find_or_add(entity);
    }
    if seating.is_changed() {
        pads.seat_afresh();
    }
    let drop_buttons = match *context {
        InputContext::Play => settings.bindings.buttons(BindingSet::Pad, Control::HardDrop),
        _ => &[],
    };
    for event in events.read() {
        let pad = pads.find_or_add(match event {
            GamepadEvent::Connection(change) => change.gamepad,
            GamepadEvent::Button(change) => change.entity,
            GamepadEvent::Axis(change) => change.entity,
        });
        let down_before = pad.down();
        pad.follow(event, &settings);
        pad.report(&down_before, drop_buttons, Moment::since_last_frame(&time), &mut inbox);
        if matches!(event, GamepadEvent::Connection(change) if change.disconnected()) {
            inbox.push(Incoming::Interruption);
        }
    }
}

impl Pads {
    /// A pad that comes in the middle of a match takes the second seat only if no other has it.
    fn find_or_add(&mut self, entity: Entity) -> &mut Pad {
        if let Some(index) = self.0.iter().position(|pad| pad.entity == entity) {
            return &mut self.0[index];
        }
        let is_second_taken = self.0.iter().any(|pad| pad.is_connected && pad.seat == Seat::Second);
        self.0.push_mut(Pad::new(entity, if is_second_taken { Seat::First } else { Seat::Second }))
    }

    /// The second player has the newest pad, and the first any other.
    fn seat_afresh(&mut self) {
        let newest = self.0.iter().rposition(|pad| pad.is_connected);
        for (index, pad) in self.0.iter_mut().enumerate() {
            pad.seat = if Some(index) == newest { Seat::Second } else { Seat::First };
        }
    }
}

impl Pad {
    fn new(entity: Entity, seat: Seat) -> Self {
        Self {
            entity,
            seat,
            is_connected: true,
            stick: Vec2::ZERO,
            lean: None,
            buttons: default(),
            reported: default(),
            last_moved: default(),
        }
    }

    fn down(&self) -> Vec<GamepadButton> {
        let lean = self.lean.filter(|lean| !self.buttons.contains(lean));
        self.buttons.iter().copied().chain(lean).collect()
    }

    fn follow(&mut self, event: &GamepadEvent, settings: &Settings) {
        match event {
            GamepadEvent::Connection(change) => {
                self.is_connected = change.connected();
                self.stick = Vec2::ZERO;
                self.lean = None;
                self.buttons.clear();
            }
            GamepadEvent::Button(change) => {
                self.buttons.retain(|&button| button != change.button);
                if change.state.is_pressed() {
                    self.buttons.push(change.button);
                }
            }
            GamepadEvent::Axis(change) => {
                match change.axis {
                    GamepadAxis::LeftStickX => self.stick.x = change.value,
                    GamepadAxis::LeftStickY => self.stick.y = change.value,
                    _ => return,
                }
                self.lean = self.furthest_lean(f32::from(settings.dead_zone) / 100.0);
            }
        }
    }

    fn furthest_lean(&self, dead_zone: f32) -> Option<GamepadButton> {
        let reaches = [
            (GamepadButton::DPadLeft, -self.stick.x),
            (GamepadButton::DPadRight, self.stick.x),
            (GamepadButton::DPadDown, -self.stick.y),
            (GamepadButton::DPadUp, self.stick.y),
        ];
        let mut furthest = None;
        let mut reach_to_beat = dead_zone;
        for (direction, reach) in reaches {
            let reach = if self.lean == Some(direction) { reach / LET_GO } else { reach };
            if reach > reach_to_beat {
                furthest = Some(direction);
                reach_to_beat = reach;
            }
        }
        furthest
    }

    fn report(
        &mut self,
        down_before: &[GamepadButton],
        drop_buttons: &[Button],
        moment: Moment,
        inbox: &mut Inbox,
    ) {
        let down_now = self.down();
        let now = moment.latest;
        for &button in down_before.iter().filter(|button| !down_now.contains(button)) {
            self.last_moved.insert(button, now);
            if self.reported.contains(&button) {
                self.reported.retain(|&reported| reported != button);
                inbox.push(self.change(button, ButtonState::Released, moment));
            }
        }
        let was_sideways =
            down_before.contains(&GamepadButton::DPadLeft) || down_before.contains(&GamepadButton::DPadRight);
        for &button in down_now.iter().filter(|button| !down_before.contains(button)) {
            let has_bounced = self.last_moved.insert(button, now).is_some_and(|then| now - then < BOUNCE);
            let has_rolled = button == GamepadButton::DPadUp && was_sideways;
            let is_stray_drop = drop_buttons.contains(&Button::Pad(button)) && (has_bounced || has_rolled);
            if !is_stray_drop {
                self.reported.push(button);
                inbox.push(self.change(button, ButtonState::Pressed, moment));
            }
        }
    }

    fn change(&self, button: GamepadButton, state: ButtonState, moment: Moment) -> Incoming {
        let button = Button::Pad(button);
        let pad = SeatedPad { entity: self.entity, seat: self.seat };
        Incoming::Button(ButtonChange { button, meaning: Some(button), pad: Some(pad), state, moment })
    }
}
