//! Every input waits here, in order, until the input context takes it.
//!
//! A context stops taking after any press that may change the screen. What follows stays for the next
//! frame, so each key meets the screen that the one before it left, and a quick tap is never lost.

use std::collections::VecDeque;

use bevy::{input::ButtonState, prelude::*};
use leafwing_input_manager::prelude::InputMap;

use super::{
    menu_action::{MenuAction, bound_to},
    moment::Moment,
    seats::Seat,
};
use crate::{
    shell::{Activity, Frame},
    storage::{Button, Control},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>();
    app.init_resource::<Device>();
    app.add_systems(Update, note_device.after(Frame::Read).before(Frame::Route));
}

/// The kind of device that was used last, whose buttons the screen names.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Incoming {
    Button(ButtonChange),
    /// The mouse went down or up on a widget that stands for this action.
    ClickedAction(MenuAction, ButtonState),
    /// This control was tapped in the bar of keys, or by a gesture.
    ClickedControl(Control),
    /// A finger began or ceased to hold this control.
    Touched(Control, ButtonState),
    /// The window was left, or a pad was unplugged.
    Interruption,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ButtonChange {
    /// The button by its place, which is what play's bindings go by.
    pub(super) button: Button,
    /// The button by what the keyboard's layout makes of it, which is what menus and typing go by.
    pub(super) meaning: Option<Button>,
    pub(super) pad: Option<SeatedPad>,
    pub(super) state: ButtonState,
    pub(super) moment: Moment,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SeatedPad {
    pub entity: Entity,
    /// Its seat when two people play.
    pub seat: Seat,
}

impl ButtonChange {
    /// What it means in a menu, whatever it is bound to in play.
    pub(super) fn fixed_action(&self, map: &InputMap<MenuAction>) -> Option<MenuAction> {
        bound_to(map, self.meaning?).next()
    }

    fn is_same_button(&self, other: &Self) -> bool {
        self.button == other.button && self.pad.map(|pad| pad.entity) == other.pad.map(|pad| pad.entity)
    }
}

#[derive(Resource, Default)]
pub(crate) struct Inbox {
    waiting: VecDeque<Incoming>,
    held: Vec<ButtonChange>,
}

impl Inbox {
    pub(crate) fn push(&mut self, input: Incoming) {
        self.waiting.push_back(input);
    }

    /// Takes the oldest input.
    pub(super) fn take(&mut self) -> Option<Incoming> {
        let mut input = self.waiting.pop_front()?;
        if let Incoming::Button(change) = &mut input {
            if let Some(index) = self.held.iter().position(|press| press.is_same_button(change)) {
                // A release undoes its press, even if the layout has changed in between.
                change.meaning = self.held.remove(index).meaning;
            }
            if change.state.is_pressed() {
                self.held.push(*change);
            }
        }
        Some(input)
    }

    /// The presses that have been taken and not yet released, oldest first.
    pub(super) fn held(&self) -> &[ButtonChange] {
        &self.held
    }
}

fn note_device(inbox: Res<Inbox>, mut device: ResMut<Device>, mut activity: ResMut<Activity>) {
    for input in &inbox.waiting {
        activity.keep_awake();
        if let Incoming::Button(change) = input
            && change.state.is_pressed()
        {
            device.set_if_neq(if change.pad.is_some() { Device::Pad } else { Device::Keyboard });
        }
    }
}
