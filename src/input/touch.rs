//! Follows the fingers on a touch screen, and puts what they do in play into the inbox.

use std::{
    collections::{HashMap, VecDeque},
    time::Duration,
};

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    window::PrimaryWindow,
};

use super::{
    context::InputContext,
    gesture::{Finger, Gesture},
    inbox::{Device, Inbox, Incoming},
    moment::Moment,
};
use crate::storage::Control;

/// A tap this near to the window's left edge, as a share of its width, turns anticlockwise.
const ANTICLOCKWISE_SHARE: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TouchFeel>();
    app.init_resource::<FingersOnButtons>();
    app.init_resource::<SteeringFingers>();
}

/// How gestures fit the field that they steer.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct TouchFeel {
    /// The way that moves the shape one column, in logical pixels.
    pub cell: f32,
    /// The least time between two gestures, for rules that read the keys once a frame and would miss some.
    pub spacing: Duration,
}

impl Default for TouchFeel {
    fn default() -> Self {
        Self { cell: 28.0, spacing: Duration::ZERO }
    }
}

/// The fingers that came down on a button in this frame, and so make no gestures, with the control that each holds.
#[derive(Resource, Default)]
pub(crate) struct FingersOnButtons(pub HashMap<u64, Option<Control>>);

/// The ids of the touches that are making gestures now.
#[derive(Resource, Default)]
pub(crate) struct SteeringFingers(pub Vec<u64>);

#[derive(Default)]
pub(super) struct Fingers {
    steering: HashMap<u64, Finger>,
    holding: HashMap<u64, Control>,
    waiting: VecDeque<Gesture>,
    next_gesture_at: Duration,
}

pub(super) fn read_touches(
    mut touches: MessageReader<TouchInput>,
    context: Res<InputContext>,
    feel: Res<TouchFeel>,
    time: Res<Time<Real>>,
    windows: Query<&Window, With<PrimaryWindow>>,
    mut on_buttons: ResMut<FingersOnButtons>,
    mut steering: ResMut<SteeringFingers>,
    mut fingers: Local<Fingers>,
    mut device: ResMut<Device>,
    mut inbox: ResMut<Inbox>,
) {
    let frame = Moment::since_last_frame(&time);
    let now = frame.latest;
    let mut gestures = Vec::new();
    for &TouchInput { phase, id, position, .. } in touches.read() {
        match phase {
            TouchPhase::Started => {
                device.set_if_neq(Device::Touch);
                match on_buttons.0.remove(&id) {
                    Some(Some(control)) => {
                        fingers.holding.insert(id, control);
                        inbox.push(Incoming::Touched(control, ButtonState::Pressed));
                    }
                    Some(None) => {}
                    None => {
                        let is_left =
                            windows.iter().any(|window| position.x < ANTICLOCKWISE_SHARE * window.width());
                        let turn = if is_left { Control::TurnAnticlockwise } else { Control::TurnClockwise };
                        fingers.steering.insert(id, Finger::new(position, now, turn));
                    }
                }
            }
            TouchPhase::Moved => {
                if let Some(finger) = fingers.steering.get_mut(&id) {
                    finger.move_to(position, frame, feel.cell, &mut gestures);
                }
            }
            TouchPhase::Ended | TouchPhase::Canceled => {
                if let Some(control) = fingers.holding.remove(&id) {
                    inbox.push(Incoming::Touched(control, ButtonState::Released));
                }
                let Some(mut finger) = fingers.steering.remove(&id) else { continue };
                if phase == TouchPhase::Canceled {
                    finger.end_soft_drop(&mut gestures);
                } else {
                    finger.move_to(position, frame, feel.cell, &mut gestures);
                    finger.lift(now, &mut gestures);
                }
            }
        }
    }
    on_buttons.0.clear();
    steering.0.clear();
    if *context != InputContext::Play {
        fingers.steering.clear();
        fingers.waiting.clear();
        return;
    }
    for (&id, finger) in &mut fingers.steering {
        steering.0.push(id);
        finger.stay(now, &mut gestures);
    }
    fingers.waiting.extend(gestures);
    while now >= fingers.next_gesture_at
        && let Some(gesture) = fingers.waiting.pop_front()
    {
        fingers.next_gesture_at = now + feel.spacing;
        inbox.push(match gesture {
            Gesture::Tap(control) => Incoming::ClickedControl(control),
            Gesture::SoftDropBegins => Incoming::Touched(Control::SoftDrop, ButtonState::Pressed),
            Gesture::SoftDropEnds => Incoming::Touched(Control::SoftDrop, ButtonState::Released),
        });
    }
}
