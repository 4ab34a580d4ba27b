//! Hands the inbox to a menu, a text or a rebinding: one press a frame.

use std::time::Duration;

use bevy::{input::ButtonState, prelude::*};
use leafwing_input_manager::prelude::*;

use super::{
    bindings::ActiveBindings,
    context::InputContext,
    inbox::{ButtonChange, Inbox, Incoming},
    layout,
    menu_action::MenuAction,
    shortcuts::Shortcut,
};
use crate::{
    shell::{Activity, Frame},
    storage::{Button, Control},
};

const REPEAT_DELAY: Duration = Duration::from_millis(350);
/// A list is read as it goes by; a number or a timeline is not.
const REPEAT_IN_LISTS: Duration = Duration::from_millis(105);
const REPEAT_SIDEWAYS: Duration = Duration::from_millis(35);
/// A longer frame is a stall, and not time for which the player chose to hold a key.
const LONGEST_HELD_FRAME: Duration = Duration::from_millis(100);
const GUARD_TIME: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuGuard>();
    app.add_systems(
        Update,
        (
            release_actions.run_if(resource_changed::<InputContext>).before(Frame::Route).after(Frame::Read),
            (send_to_menu, repeat_held_direction)
                .chain()
                .in_set(Frame::Route)
                .run_if(not(resource_equals(InputContext::Play))),
        ),
    );
}

/// A letter, as a capital, in [`InputContext::Typing`].
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct KeyTyped(pub char);

/// A press in [`InputContext::Rebinding`].
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct ButtonPicked {
    pub button: Button,
    /// Whether the layout makes it the Esc key.
    pub is_escape: bool,
}

/// Drops presses for a moment, so that keys which were meant for a game that has just ended do not work its menu.
#[derive(Resource, Default)]
pub(crate) struct MenuGuard {
    until: Duration,
}

impl MenuGuard {
    pub(crate) fn raise(&mut self, now: Duration) {
        self.until = now + GUARD_TIME;
    }

    pub(crate) fn is_raised(&self, now: Duration) -> bool {
        now < self.until
    }
}

fn release_actions(mut actions: Single<&mut ActionState<MenuAction>>) {
    actions.reset_all();
}

fn send_to_menu(
    context: Res<InputContext>,
    bindings: ActiveBindings,
    time: Res<Time<Real>>,
    map: Single<&InputMap<MenuAction>>,
    mut actions: Single<&mut ActionState<MenuAction>>,
    mut inbox: ResMut<Inbox>,
    mut guard: ResMut<MenuGuard>,
    mut commands: Commands,
) {
    let is_guarded = guard.is_raised(time.elapsed());
    while let Some(input) = inbox.take() {
        match input {
            Incoming::Button(release) if !release.state.is_pressed() => {
                if let Some(action) = release.fixed_action(&map) {
                    actions.release(&action);
                }
            }
            Incoming::ClickedAction(action, ButtonState::Released) => actions.release(&action),
            Incoming::Interruption | Incoming::Touched(..) => {}
            Incoming::Button(press) if is_guarded => {
                // Enter is also the second player's drop, and must rest before it can dismiss the result.
                let drops =
                    bindings.controls_of(&press).iter().any(|&(_, control)| control == Control::HardDrop);
                if drops && press.fixed_action(&map) == Some(MenuAction::Confirm) {
                    guard.raise(time.elapsed());
                }
            }
            Incoming::Button(press) => {
                if *context == InputContext::Rebinding {
                    let is_escape = press.meaning == Some(Button::Key(KeyCode::Escape));
                    return commands.trigger(ButtonPicked { button: press.button, is_escape });
                }
                let shortcut = Shortcut::of(&press, &inbox, &bindings);
                if *context == InputContext::Typing
                    && shortcut.is_none()
                    && let Some(letter) = letter_of(&press)
                {
                    commands.trigger(KeyTyped(letter));
                    continue;
                }
                let pressed = match shortcut {
                    Some(Shortcut::Copy) => vec![MenuAction::Copy],
                    Some(Shortcut::Paste) => vec![MenuAction::Paste],
                    Some(Shortcut::Undo) => vec![MenuAction::Undo],
                    Some(Shortcut::Redo | Shortcut::Unfinished) => Vec::new(),
                    None => actions_of(&press, &map, &bindings),
                };
                for action in &pressed {
                    action.press_in(&mut actions);
                }
                if !pressed.is_empty() {
                    return;
                }
            }
            Incoming::ClickedAction(action, ButtonState::Pressed) => return action.press_in(&mut actions),
            Incoming::ClickedControl(control) => {
                if let Some(action) = MenuAction::of_control(control) {
                    return action.press_in(&mut actions);
                }
            }
        }
    }
}

fn letter_of(press: &ButtonChange) -> Option<char> {
    match press.meaning? {
        Button::Key(key) => layout::letter(key),
        Button::Pad(_) => None,
    }
}

/// A button's fixed meaning, and those of the controls that it is bound to.
fn actions_of(
    press: &ButtonChange,
    map: &InputMap<MenuAction>,
    bindings: &ActiveBindings,
) -> Vec<MenuAction> {
    let fixed = press.fixed_action(map);
    // Up and Down move the focus on every screen, so they never get to mean anything else.
    if let Some(direction) = fixed.filter(|action| action.is_direction()) {
        return vec![direction];
    }
    let controls = bindings.controls_of(press).into_iter();
    fixed.into_iter().chain(controls.filter_map(|(_, control)| MenuAction::of_control(control))).collect()
}

/// The direction that was pressed last, and the time until it repeats.
struct Repeat {
    direction: MenuAction,
    time_left: Duration,
}

fn repeat_held_direction(
    time: Res<Time<Real>>,
    mut actions: Single<&mut ActionState<MenuAction>>,
    mut repeat: Local<Option<Repeat>>,
    mut activity: ResMut<Activity>,
) {
    if let Some(&action) = actions.get_just_pressed().first() {
        *repeat = action.is_direction().then_some(Repeat { direction: action, time_left: REPEAT_DELAY });
        return;
    }
    repeat.take_if(|repeat| !actions.pressed(&repeat.direction));
    let Some(repeat) = &mut *repeat else { return };
    activity.keep_awake();
    repeat.time_left = repeat.time_left.saturating_sub(time.delta().min(LONGEST_HELD_FRAME));
    if repeat.time_left.is_zero() {
        repeat.direction.press_in(&mut actions);
        repeat.time_left = match repeat.direction {
            MenuAction::Up | MenuAction::Down => REPEAT_IN_LISTS,
            _ => REPEAT_SIDEWAYS,
        };
    }
}
