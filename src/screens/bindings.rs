//! Rebinding: the rows of buttons on the settings screen, and waiting for a new one.

use std::time::Duration;

use bevy::prelude::*;

use super::settings::SettingsPage;
use crate::{
    controls::Presses,
    shell::{Frame, Notices},
    storage::{BindingSet, Button, Control, Settings},
    tuning::Ink,
    widgets::*,
};

const MOST_BUTTONS: usize = 4;
/// Any of a pad's buttons can be bound, so the wait is also given up by time.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_button.in_set(Frame::Advance));
}

fn take_button(
    time: Res<Time<Real>>,
    mut waited: Local<Duration>,
    mut presses: ResMut<Presses>,
    mut page: ResMut<SettingsPage>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some((set, control)) = page.awaiting.filter(|_| presses.captured) {
        *waited += time.delta();
        let pressed = presses.buttons().next();
        // A button of the other device gives up the wait.
        let suits = |button: &Button| {
            button.has_name()
                && matches!(button, Button::Pad(_)) == (set == BindingSet::Pad)
                && !(*button == Button::Key(KeyCode::Escape) && is_left_by_escape(set, control))
        };
        if let Some(button) = pressed.filter(suits) {
            let buttons = settings.bindings.buttons_mut(set, control);
            match buttons.iter().position(|&bound| bound == button) {
                Some(place) => remove(buttons, place, control, &mut notices),
                None => {
                    buttons.push(button);
                    buttons.drain(..buttons.len().saturating_sub(MOST_BUTTONS));
                }
            }
        }
        if pressed.is_some() || *waited > PATIENCE {
            page.awaiting = None;
            redraw.request();
        }
    } else {
        *waited = Duration::ZERO;
    }
    presses.captured = page.awaiting.is_some();
}

/// Esc gives up the wait for a button, except where it is the natural key to bind.
fn is_left_by_escape(set: BindingSet, control: Control) -> bool {
    (set, control) != (BindingSet::Keys, Control::Pause)
}

/// The bar of keys while a button is awaited.
pub(super) fn hints(set: BindingSet, control: Control) -> Vec<Hint> {
    Vec::from_iter(is_left_by_escape(set, control).then_some(Hint::Other("Esc", "Cancel")))
}

/// Takes away the button at `place`, if there is one. A control that play needs keeps its last button.
pub(super) fn remove(buttons: &mut Vec<Button>, place: usize, control: Control, notices: &mut Notices) {
    if buttons.len() == 1 && control.is_essential() {
        notices.tell(format!("{} needs a button. Add another first.", control.label()));
    } else if place < buttons.len() {
        buttons.remove(place);
    }
}

/// What stands at the right of a control's row: any clash, and its buttons.
pub(super) fn describe(
    settings: &Settings,
    page: &SettingsPage,
    set: BindingSet,
    control: Control,
) -> Vec<Widget> {
    let small = |words: String, ink| Widget::text(words, 14.0, Weight::Medium, ink);
    let remark = match settings.bindings.clash(set, control) {
        _ if page.awaiting == Some((set, control)) => Some(small(
            format!("Press a {}, or wait", if set == BindingSet::Pad { "button" } else { "key" }),
            Ink::Accent,
        )),
        Some((button, other)) => {
            Some(small(format!("{} is also {}", button.cap(), other.label()), Ink::Danger))
        }
        None => {
            settings.bindings.buttons(set, control).is_empty().then(|| small("Not bound".into(), Ink::Dim))
        }
    };
    let caps =
        settings.bindings.buttons(set, control).iter().take(MOST_BUTTONS).map(|button| key_cap(button.cap()));
    remark.into_iter().chain(caps).collect()
}
