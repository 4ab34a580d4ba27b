//! Hands the inbox to a game, as the presses and releases of its controls, in order.

use std::time::Duration;

use bevy::{input::ButtonState, prelude::*};
use leafwing_input_manager::prelude::{ActionState, InputMap};

use super::{
    bindings::ActiveBindings,
    context::InputContext,
    inbox::{ButtonChange, Inbox, Incoming},
    menu_action::MenuAction,
    moment::Moment,
    seats::Seat,
    shortcuts::Shortcut,
};
use crate::{playfield::Input, shell::Frame, storage::Control};

/// The most that a soft drop is taken to have been held before the frame that read it.
const LONGEST_UNSEEN_SOFT_DROP: Duration = Duration::from_millis(34);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Edges>();
    app.add_systems(Update, clear_edges.in_set(Frame::Read));
    app.add_systems(Update, send_to_play.in_set(Frame::Route).run_if(resource_equals(InputContext::Play)));
}

/// The window was left, or a pad was unplugged, during play.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct Interrupted;

/// While this exists, Ctrl with C, V, Z or Y is a shortcut in play too. Otherwise those keys just play.
#[derive(Resource, Default)]
pub(crate) struct EditShortcuts;

/// A control going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub seat: Seat,
    pub control: Control,
    pub state: ButtonState,
    moment: Moment,
}

impl Edge {
    /// What it tells a playfield, if it is about the falling shape.
    pub(crate) fn input(&self) -> Option<Input> {
        let action = self.control.action()?;
        Some(if self.state.is_pressed() { Input::Press(action) } else { Input::Release(action) })
    }

    /// The real time at which the game is to take it.
    ///
    /// Where only the frame is known, a key counts as held for no longer than is certain, so that a
    /// tap never slides. Anything else counts from the frame's start, ahead of gravity and the lock.
    pub(crate) fn time(&self) -> Duration {
        let Moment { earliest, latest } = self.moment;
        match (self.control, self.state) {
            (Control::Left | Control::Right, ButtonState::Pressed) => latest,
            (Control::SoftDrop, ButtonState::Pressed) => {
                earliest.max(latest.saturating_sub(LONGEST_UNSEEN_SOFT_DROP))
            }
            _ => earliest,
        }
    }

    fn is_shift(&self) -> bool {
        matches!(self.control, Control::Left | Control::Right)
    }
}

/// This frame's edges, in order. They are not messages, so that no later reader can find stale ones.
#[derive(Resource, Default, Deref)]
pub(crate) struct Edges(Vec<Edge>);

impl Edges {
    pub(crate) fn was_pressed(&self, control: Control) -> bool {
        self.iter().any(|edge| edge.control == control && edge.state.is_pressed())
    }

    fn add(&mut self, edge: Edge) {
        let mut place = self.len();
        // A finger that rolls from one direction to the other within a frame lets go first. The game is the
        // same, but the release need not wait for a press that counts from the frame's end.
        if edge.is_shift()
            && let Some(last) = self.last()
            && last.is_shift()
            && last.control != edge.control
            && last.time() > edge.time()
        {
            place -= 1;
        }
        self.0.insert(place, edge);
    }

    fn tap(&mut self, control: Control, moment: Moment) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.add(Edge { seat: Seat::First, control, state, moment });
        }
    }
}

fn clear_edges(mut edges: ResMut<Edges>) {
    edges.0.clear();
}

fn send_to_play(
    bindings: ActiveBindings,
    edit_shortcuts: Option<Res<EditShortcuts>>,
    time: Res<Time<Real>>,
    mut inbox: ResMut<Inbox>,
    mut edges: ResMut<Edges>,
    menu_map: Single<&InputMap<MenuAction>>,
    mut menu_actions: Single<&mut ActionState<MenuAction>>,
    mut commands: Commands,
) {
    while let Some(input) = inbox.take() {
        match input {
            Incoming::Button(press) if press.state.is_pressed() => {
                let shortcut = edit_shortcuts.as_ref().and_then(|_| Shortcut::of(&press, &inbox, &bindings));
                match shortcut {
                    Some(Shortcut::Undo) => edges.tap(Control::Undo, press.moment),
                    Some(Shortcut::Redo) => edges.tap(Control::Redo, press.moment),
                    Some(Shortcut::Copy) => return MenuAction::Copy.press_in(&mut menu_actions),
                    Some(Shortcut::Paste) => return MenuAction::Paste.press_in(&mut menu_actions),
                    Some(Shortcut::Unfinished) => {}
                    None => {
                        let was_used = send_press(&press, &bindings, &mut edges);
                        let action = press.fixed_action(&menu_map);
                        if !was_used && let Some(action) = action.filter(|action| action.works_in_play()) {
                            return action.press_in(&mut menu_actions);
                        }
                    }
                }
            }
            Incoming::Button(release) => send_release(&release, &bindings, &inbox, &mut edges),
            Incoming::ClickedControl(control) => edges.tap(control, Moment::since_last_frame(&time)),
            Incoming::Touched(control, state) => {
                edges.add(Edge {
                    seat: Seat::First,
                    control,
                    state,
                    moment: Moment::since_last_frame(&time),
                });
            }
            Incoming::ClickedAction(action, ButtonState::Pressed) if action.works_in_play() => {
                return action.press_in(&mut menu_actions);
            }
            Incoming::ClickedAction(..) => {}
            Incoming::Interruption => return commands.trigger(Interrupted),
        }
        // What follows is for the pause menu, or for the new game.
        if edges.was_pressed(Control::Pause) || edges.was_pressed(Control::Restart) {
            return;
        }
    }
}

/// Every further button of a control presses it again, so that rolling two keys loses neither.
/// Returns whether the button is bound to any.
fn send_press(press: &ButtonChange, bindings: &ActiveBindings, edges: &mut Edges) -> bool {
    let controls = bindings.controls_of(press);
    for &(seat, control) in &controls {
        edges.add(Edge { seat, control, state: ButtonState::Pressed, moment: press.moment });
    }
    !controls.is_empty()
}

/// A control is released with the last of its buttons.
fn send_release(release: &ButtonChange, bindings: &ActiveBindings, inbox: &Inbox, edges: &mut Edges) {
    let still_held = bindings.held(inbox);
    for (seat, control) in bindings.controls_of(release) {
        if !still_held.contains(&(seat, control)) {
            edges.add(Edge { seat, control, state: ButtonState::Released, moment: release.moment });
        }
    }
}
