//! Pads: the stick as a d-pad, and the guards against a rolled d-pad and a bouncing button.

use std::{collections::HashMap, time::Duration};

use bevy::{
    input::{ButtonState, gamepad::GamepadEvent},
    prelude::*,
};

use super::devices::ButtonChange;
use crate::storage::{BindingSet, Button, Control, Settings};

/// A drop button that goes down this soon after it last moved is bouncing. A bounce of 20 ms can
/// be seen two frames apart.
const BOUNCE: Duration = Duration::from_millis(40);
/// The share of the dead zone that a leaning stick must fall back to before it lets go.
const LET_GO: f32 = 0.8;

/// The connected pads, in the order in which they were plugged in.
#[derive(Resource, Default)]
pub(crate) struct Pads(Vec<Pad>);

struct Pad {
    entity: Entity,
    stick: Vec2,
    lean: Option<GamepadButton>,
    buttons: Vec<GamepadButton>,
    /// The buttons that the game has been told are down.
    reported: Vec<GamepadButton>,
    last_moved: HashMap<GamepadButton, Duration>,
}

impl Pads {
    pub(super) fn entities(&self) -> Vec<Entity> {
        self.0.iter().map(|pad| pad.entity).collect()
    }

    pub(super) fn read(
        &mut self,
        event: &GamepadEvent,
        settings: &Settings,
        now: Duration,
        changes: &mut Vec<ButtonChange>,
    ) {
        let entity = match event {
            GamepadEvent::Connection(change) => change.gamepad,
            GamepadEvent::Button(change) => change.entity,
            GamepadEvent::Axis(change) => change.entity,
        };
        let index = self.0.iter().position(|pad| pad.entity == entity).unwrap_or_else(|| {
            self.0.push(Pad::new(entity));
            self.0.len() - 1
        });
        let pad = &mut self.0[index];
        let before = pad.down();
        match event {
            GamepadEvent::Connection(_) => (pad.lean, pad.buttons) = default(),
            GamepadEvent::Button(change) => {
                pad.buttons.retain(|&button| button != change.button);
                pad.buttons.extend(change.state.is_pressed().then_some(change.button));
            }
            GamepadEvent::Axis(change) => {
                pad.move_stick(change.axis, change.value, f32::from(settings.dead_zone) / 100.0)
            }
        }
        pad.report(&before, settings, now, changes);
        if matches!(event, GamepadEvent::Connection(change) if change.disconnected()) {
            self.0.remove(index);
        }
    }
}

impl Pad {
    fn new(entity: Entity) -> Self {
        Self {
            entity,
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

    fn move_stick(&mut self, axis: GamepadAxis, value: f32, dead_zone: f32) {
        match axis {
            GamepadAxis::LeftStickX => self.stick.x = value,
            GamepadAxis::LeftStickY => self.stick.y = value,
            _ => return,
        }
        let Vec2 { x, y } = self.stick;
        let reaches = [
            (GamepadButton::DPadLeft, -x),
            (GamepadButton::DPadRight, x),
            (GamepadButton::DPadDown, -y),
            (GamepadButton::DPadUp, y),
        ];
        let favoured =
            reaches.map(|(way, reach)| (way, if self.lean == Some(way) { reach / LET_GO } else { reach }));
        let furthest = favoured.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        self.lean = furthest.filter(|&(_, reach)| reach > dead_zone).map(|(way, _)| way);
    }

    fn report(
        &mut self,
        before: &[GamepadButton],
        settings: &Settings,
        now: Duration,
        changes: &mut Vec<ButtonChange>,
    ) {
        let (down, pad) = (self.down(), self.entity);
        let mut tell = |button, state| {
            changes.push(ButtonChange { button: Button::Pad(button), pad, state, with_ctrl: false })
        };
        for &button in before.iter().filter(|button| !down.contains(button)) {
            self.last_moved.insert(button, now);
            if let Some(index) = self.reported.iter().position(|&reported| reported == button) {
                tell(self.reported.remove(index), ButtonState::Released);
            }
        }
        let sideways =
            before.iter().any(|button| matches!(button, GamepadButton::DPadLeft | GamepadButton::DPadRight));
        for &button in down.iter().filter(|button| !before.contains(button)) {
            let bounced = self.last_moved.insert(button, now).is_some_and(|then| now - then < BOUNCE);
            let rolled = button == GamepadButton::DPadUp && sideways;
            let drops =
                settings.bindings.buttons(BindingSet::Pad, Control::HardDrop).contains(&Button::Pad(button));
            if !(drops && (bounced || rolled)) {
                self.reported.push(button);
                tell(button, ButtonState::Pressed);
            }
        }
    }
}
