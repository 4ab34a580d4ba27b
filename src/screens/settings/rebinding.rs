//! Waits for a button, and binds it to a control.

use std::time::Duration;

use bevy::{input_focus::InputFocus, prelude::*};

use super::tabs::SettingsState;
use crate::{
    input::{ButtonPicked, InputContext, InputContextAppExt, MenuInput},
    shell::{Frame, Notices},
    storage::{BindingSet, Button, Control, Settings},
    text::say,
};

pub(super) const MOST_BUTTONS: usize = 4;
/// Any of a pad's buttons can be bound, so the wait is also given up by time.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.set_input_context(SettingsState::Rebinding, InputContext::Rebinding);
    app.add_observer(bind_button.run_if(resource_exists::<Rebinding>));
    app.add_systems(OnExit(SettingsState::Rebinding), stop_waiting);
    app.add_systems(Update, give_up.in_set(Frame::Choose).run_if(in_state(SettingsState::Rebinding)));
}

/// The control that the next button is for.
#[derive(Resource)]
pub(super) struct Rebinding {
    pub set: BindingSet,
    pub control: Control,
    row: Entity,
    patience: Timer,
}

impl Rebinding {
    pub(super) fn new(set: BindingSet, control: Control, row: Entity) -> Self {
        Self { set, control, row, patience: Timer::new(PATIENCE, TimerMode::Once) }
    }

    /// Esc gives up the wait, except where it is the natural key to bind.
    pub(super) fn is_cancelled_by_escape(&self) -> bool {
        self.set != BindingSet::Keys || self.control != Control::Pause
    }
}

fn bind_button(
    picked: On<ButtonPicked>,
    rebinding: Res<Rebinding>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut next: ResMut<NextState<SettingsState>>,
) {
    next.set(SettingsState::Choosing);
    let button = picked.button;
    let is_of_other_device = matches!(button, Button::Pad(_)) != (rebinding.set == BindingSet::Pad);
    if is_of_other_device || !button.has_name() || (picked.is_escape && rebinding.is_cancelled_by_escape()) {
        return;
    }
    let buttons = settings.bindings.buttons_mut(rebinding.set, rebinding.control);
    if buttons.contains(&button) {
        unbind(buttons, button, rebinding.control, &mut notices);
    } else {
        buttons.push(button);
        buttons.drain(..buttons.len().saturating_sub(MOST_BUTTONS));
    }
}

/// A control that play needs keeps its last button.
pub(super) fn unbind(buttons: &mut Vec<Button>, button: Button, control: Control, notices: &mut Notices) {
    if control.is_essential() && buttons.iter().all(|&bound| bound == button) {
        notices.tell(say!("notice-needs-button", control = control.label()));
    } else {
        buttons.retain(|&bound| bound != button);
    }
}

/// A click elsewhere gives up the wait, and so does time.
fn give_up(
    focus: Res<InputFocus>,
    input: MenuInput,
    time: Res<Time<Real>>,
    mut rebinding: ResMut<Rebinding>,
    mut next: ResMut<NextState<SettingsState>>,
) {
    let has_moved_on = input.action().is_some() || focus.get() != Some(rebinding.row);
    if has_moved_on || rebinding.patience.tick(time.delta()).is_finished() {
        next.set(SettingsState::Choosing);
    }
}

fn stop_waiting(mut commands: Commands) {
    commands.remove_resource::<Rebinding>();
}
