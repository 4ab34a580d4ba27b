//! The mouse on widgets. Most clicks join the keys in the inbox, so a screen need not tell them apart.

use bevy::{
    input::{
        ButtonState,
        mouse::{MouseScrollUnit, MouseWheel},
    },
    prelude::*,
};

use super::{focus::MenuFocus, redraw::Redraw};
use crate::{
    input::{Inbox, Incoming, MenuAction, Pointer, ReadDevices},
    shell::Frame,
    storage::Control,
};

const WHEEL_PIXELS_A_ROW: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (focus_row_under_mouse, read_clicks, read_wheel).chain().in_set(Frame::Read).after(ReadDevices),
    );
}

/// What a click on a widget stands for.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    /// Focuses a row, and presses an action there.
    Row(usize, MenuAction),
    Action(MenuAction),
    Control(Control),
    Tab(usize),
    /// One of a chart's columns, by the number that the chart gave it.
    Column(usize),
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct TabClicked(pub usize);

#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct ColumnClicked(pub usize);

fn focus_row_under_mouse(
    widgets: Query<(Ref<Interaction>, &Click)>,
    pointer: Res<Pointer>,
    mut focus: ResMut<MenuFocus>,
    mut redraw: ResMut<Redraw>,
) {
    for (interaction, &click) in &widgets {
        let is_pointed_at = match *interaction {
            Interaction::Pressed => interaction.is_changed(),
            // A mouse that lies still must not take the focus back from the keyboard.
            Interaction::Hovered => pointer.moved,
            Interaction::None => false,
        };
        if let Click::Row(row, _) = click
            && is_pointed_at
            && focus.row != row
        {
            focus.row = row;
            redraw.request();
        }
    }
}

fn read_clicks(
    widgets: Query<(&Interaction, &Click), Changed<Interaction>>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut held_action: Local<Option<MenuAction>>,
    mut inbox: ResMut<Inbox>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (&interaction, &click) in &widgets {
        if interaction != Interaction::Pressed {
            continue;
        }
        match click {
            Click::Row(_, action) | Click::Action(action) => {
                inbox.push(Incoming::ClickedAction(action, ButtonState::Pressed));
                if let Some(earlier) = held_action.replace(action).filter(|&earlier| earlier != action) {
                    inbox.push(Incoming::ClickedAction(earlier, ButtonState::Released));
                }
            }
            Click::Control(control) => inbox.push(Incoming::ClickedControl(control)),
            Click::Tab(index) => commands.trigger(TabClicked(index)),
            Click::Column(index) => commands.trigger(ColumnClicked(index)),
        }
        redraw.request();
    }
    // Until then an arrow repeats, as its key does.
    if let Some(action) = held_action.take_if(|_| !mouse.pressed(MouseButton::Left)) {
        inbox.push(Incoming::ClickedAction(action, ButtonState::Released));
    }
}

fn read_wheel(
    mut wheels: MessageReader<MouseWheel>,
    mut rows_scrolled: Local<f32>,
    mut inbox: ResMut<Inbox>,
) {
    for wheel in wheels.read() {
        *rows_scrolled += match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / WHEEL_PIXELS_A_ROW,
        };
        if rows_scrolled.abs() >= 1.0 {
            let action = if *rows_scrolled > 0.0 { MenuAction::Up } else { MenuAction::Down };
            inbox.push(Incoming::ClickedAction(action, ButtonState::Pressed));
            inbox.push(Incoming::ClickedAction(action, ButtonState::Released));
            *rows_scrolled = 0.0;
        }
    }
}
