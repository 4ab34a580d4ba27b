//! The fixed buttons that work the menus, whatever the game's controls are bound to.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
};
use strum::VariantArray;

use super::{Device, Presses, devices::ButtonChange};
use crate::{
    shell::Activity,
    storage::{BindingSet, Button, Settings},
};

const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_EVERY: Duration = Duration::from_millis(35);
const WHEEL_PIXELS_A_STEP: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NavQueue>();
}

/// A step in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    /// Play or pause, or a screen's second action.
    Toggle,
    /// The next page or variant.
    Switch,
    Remove,
    Review,
    Copy,
    Paste,
}

impl Nav {
    fn buttons(self) -> (&'static [KeyCode], &'static [GamepadButton]) {
        use {GamepadButton as Pad, KeyCode as Key};
        match self {
            Self::Up => (&[Key::ArrowUp], &[Pad::DPadUp]),
            Self::Down => (&[Key::ArrowDown], &[Pad::DPadDown]),
            Self::Left => (&[Key::ArrowLeft], &[Pad::DPadLeft]),
            Self::Right => (&[Key::ArrowRight], &[Pad::DPadRight]),
            Self::Confirm => (&[Key::Enter, Key::NumpadEnter], &[Pad::South]),
            Self::Back => (&[Key::Escape], &[Pad::East]),
            Self::Toggle => (&[Key::Space], &[Pad::West]),
            Self::Switch => (&[Key::Tab], &[Pad::RightTrigger]),
            Self::Remove => (&[Key::Delete, Key::Backspace], &[Pad::LeftTrigger]),
            Self::Review => (&[Key::KeyV], &[Pad::North]),
            Self::Copy | Self::Paste => (&[], &[]),
        }
    }

    /// The button to name for this step.
    pub(crate) fn button(self, device: Device) -> Option<Button> {
        match device {
            Device::Keyboard => self.buttons().0.first().copied().map(Button::Key),
            Device::Pad => self.buttons().1.first().copied().map(Button::Pad),
        }
    }

    fn of(button: Button) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|nav| match button {
            Button::Key(key) => nav.buttons().0.contains(&key),
            Button::Pad(button) => nav.buttons().1.contains(&button),
        })
    }

    /// Ctrl+C or Ctrl+V, unless the player has made Ctrl one of the game's controls.
    pub(super) fn shortcut(change: &ButtonChange, settings: &Settings) -> Option<Self> {
        let nav = match change.button {
            Button::Key(KeyCode::KeyC) => Self::Copy,
            Button::Key(KeyCode::KeyV) => Self::Paste,
            _ => return None,
        };
        let mut bound = BindingSet::Keys
            .controls()
            .flat_map(|control| settings.bindings.buttons(BindingSet::Keys, control));
        let plays =
            bound.any(|button| matches!(button, Button::Key(KeyCode::ControlLeft | KeyCode::ControlRight)));
        (change.with_ctrl && !plays).then_some(nav)
    }
}

/// Steps waiting for a menu. It takes one a frame, so that each meets the screen that the last one left.
#[derive(Resource, Default)]
pub(crate) struct NavQueue {
    steps: VecDeque<Nav>,
    /// A direction that is held, and when it repeats next.
    repeat: Option<(Nav, Duration)>,
    wheel: f32,
}

impl NavQueue {
    pub(crate) fn push(&mut self, nav: Nav) {
        self.steps.push_back(nav);
    }

    /// Takes a step. A direction repeats until it is let go.
    pub(crate) fn hold(&mut self, nav: Nav, now: Duration) {
        self.push(nav);
        let repeats = matches!(nav, Nav::Up | Nav::Down | Nav::Left | Nav::Right);
        self.repeat = repeats.then_some((nav, now + REPEAT_DELAY));
    }

    pub(crate) fn pop(&mut self) -> Option<Nav> {
        self.steps.pop_front()
    }

    /// Forgets every step but copy and paste, while the keys belong to a game.
    pub(crate) fn keep_only_shortcuts(&mut self) {
        self.steps.retain(|nav| matches!(nav, Nav::Copy | Nav::Paste));
        self.repeat = None;
    }

    pub(crate) fn contains(&self, nav: Nav) -> bool {
        self.steps.contains(&nav)
    }

    /// Forgets the waiting steps and any held direction, because those keys were meant for something else.
    pub(crate) fn clear(&mut self) {
        self.steps.clear();
        self.repeat = None;
    }
}

pub(super) fn queue_steps(
    presses: Res<Presses>,
    (time, settings, mouse): (Res<Time<Real>>, Res<Settings>, Res<ButtonInput<MouseButton>>),
    mut wheels: MessageReader<MouseWheel>,
    mut queue: ResMut<NavQueue>,
    mut activity: ResMut<Activity>,
) {
    let now = time.elapsed();
    if mouse.just_released(MouseButton::Left) {
        queue.repeat = None;
    }
    for change in &presses.changes {
        let Some(nav) = Nav::shortcut(change, &settings).or(Nav::of(change.button)) else {
            continue;
        };
        if !change.state.is_pressed() {
            queue.repeat.take_if(|(held, _)| *held == nav);
        } else if !presses.captured {
            queue.hold(nav, now);
        }
    }
    if let Some((nav, due)) = queue.repeat.filter(|_| queue.steps.is_empty())
        && now >= due
    {
        // A list is read as it goes by; a number or a timeline is not.
        let slowness = if matches!(nav, Nav::Up | Nav::Down) { 3 } else { 1 };
        queue.repeat = Some((nav, now + REPEAT_EVERY * slowness));
        queue.push(nav);
    }
    for wheel in wheels.read() {
        queue.wheel += wheel.y / if wheel.unit == MouseScrollUnit::Line { 1.0 } else { WHEEL_PIXELS_A_STEP };
        if queue.wheel.abs() >= 1.0 {
            let up = std::mem::take(&mut queue.wheel) > 0.0;
            queue.push(if up { Nav::Up } else { Nav::Down });
        }
    }
    if !presses.changes.is_empty() || !queue.steps.is_empty() || queue.repeat.is_some() {
        activity.keep_awake();
    }
}
