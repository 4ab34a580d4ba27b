//! Moves the focus through a page's rows, by keys, pad or mouse, and reports what is chosen.

use bevy::{input::ButtonState, prelude::*};

use super::Redraw;
use crate::{
    controls::{Edge, Edges, Nav, NavQueue, Pointer, ReadControls, Seat},
    shell::{Frame, Screen},
    storage::Control,
    tuning::{Cue, Sound},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>().init_resource::<Choice>().add_systems(
        Update,
        (
            read_mouse.in_set(Frame::Read).after(ReadControls),
            take_step.after(Frame::Control).before(Frame::Choose),
        ),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Menu {
    pub focus: usize,
    /// With none, Up and Down are the screen's to use.
    rows: usize,
    /// What a [`Click::Pick`] picked in this frame.
    pub picked: Option<usize>,
}

impl Menu {
    pub(crate) fn set_rows(&mut self, rows: usize) {
        self.rows = rows;
        self.focus = self.focus.min(rows.saturating_sub(1));
    }
}

/// The step that the screen is to act on in this frame.
#[derive(Resource, Default, Deref)]
pub(crate) struct Choice(Option<Nav>);

impl Choice {
    /// The step, for a list in which Space has no other use and so confirms.
    pub(crate) fn in_list(&self) -> Option<Nav> {
        self.0.map(|nav| if nav == Nav::Toggle { Nav::Confirm } else { nav })
    }

    pub(crate) fn consume(&mut self) {
        self.0 = None;
    }
}

/// A run condition for the system that acts on choices made on `screen`.
pub(crate) fn chosen(screen: Screen) -> impl Fn(Res<State<Screen>>, Res<Choice>) -> bool {
    move |state, choice| choice.is_some() && *state == screen
}

/// What a click on a widget stands for.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    /// Focuses a row, and takes a step there.
    Row(usize, Nav),
    Step(Nav),
    /// Takes the same step several times, as to reach a tab.
    Steps(Nav, usize),
    Control(Control),
    /// Picks out one of many things, by its place.
    Pick(usize),
}

fn read_mouse(
    widgets: Query<(Ref<Interaction>, &Click)>,
    (pointer, mouse, time): (Res<Pointer>, Res<ButtonInput<MouseButton>>, Res<Time<Real>>),
    mut menu: ResMut<Menu>,
    mut queue: ResMut<NavQueue>,
    mut edges: ResMut<Edges>,
    mut redraw: ResMut<Redraw>,
) {
    menu.picked = None;
    for (interaction, &click) in &widgets {
        let pressed = *interaction == Interaction::Pressed && interaction.is_changed();
        // A mouse that lies still must not take the focus back from the keyboard.
        let pointed = pressed || (*interaction == Interaction::Hovered && pointer.moved);
        if let Click::Row(row, _) = click
            && pointed
            && menu.focus != row
        {
            menu.focus = row;
            redraw.request();
        }
        match click {
            _ if !pressed => {}
            Click::Row(_, nav) | Click::Step(nav) if mouse.pressed(MouseButton::Left) => {
                queue.hold(nav, time.elapsed())
            }
            Click::Row(_, nav) | Click::Step(nav) => queue.push(nav),
            Click::Steps(nav, times) => (0..times).for_each(|_| queue.push(nav)),
            Click::Pick(place) => menu.picked = Some(place),
            Click::Control(control) => {
                edges.extend([ButtonState::Pressed, ButtonState::Released].map(|state| Edge {
                    seat: Seat::First,
                    control,
                    state,
                }));
            }
        }
    }
}

fn take_step(
    screen: Res<State<Screen>>,
    mut queue: ResMut<NavQueue>,
    mut menu: ResMut<Menu>,
    mut choice: ResMut<Choice>,
    mut redraw: ResMut<Redraw>,
    mut cues: MessageWriter<Cue>,
) {
    choice.0 = None;
    // A new screen has yet to say how many rows it has.
    if screen.is_changed() {
        return;
    }
    let Some(nav) = queue.pop() else { return };
    match (nav, menu.rows) {
        (Nav::Up, rows @ 1..) => menu.focus = (menu.focus + rows - 1) % rows,
        (Nav::Down, rows @ 1..) => menu.focus = (menu.focus + 1) % rows,

        _ => choice.0 = Some(nav),
    }
    if menu.rows > 0 {
        cues.write(
            if choice.in_list() == Some(Nav::Confirm) { Sound::MenuChoose } else { Sound::MenuMove }.into(),
        );
    }
    redraw.request();
}
