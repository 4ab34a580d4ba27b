//! Acts on what is chosen on the settings screen.

use bevy::prelude::*;

use super::{
    rebinding::{Rebinding, unbind},
    tabs::{Row, SettingsPage, SettingsState, TABS},
};
use crate::{
    input::{MenuAction, MenuInput},
    shell::{Frame, Notices},
    storage::{Scale, Setting, Settings},
    ui::{MenuFocus, TabClicked, cycle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (switch_full_screen, choose.run_if(in_state(SettingsState::Choosing))).in_set(Frame::Choose),
    );
}

/// On every screen.
fn switch_full_screen(input: MenuInput, mut settings: ResMut<Settings>) {
    if input.action() == Some(MenuAction::FullScreen) {
        settings.full_screen = !settings.full_screen;
    }
}

fn choose(
    input: MenuInput,
    focus: Res<MenuFocus>,
    page: Res<SettingsPage>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(action) = input.list_action() else { return };
    let Some(&row) = page.rows().get(focus.row) else { return };
    match (action, row) {
        (MenuAction::Back, _) => commands.set_state(page.back_to),
        (MenuAction::Switch, _) => commands.trigger(TabClicked(cycle(page.tab, TABS.len(), action))),
        (MenuAction::Left | MenuAction::Right | MenuAction::Confirm, Row::Value(setting)) => {
            adjust(setting, action, &mut settings);
        }
        (MenuAction::Confirm, Row::TryOut) => commands.set_state(SettingsState::TryingOut),
        (MenuAction::Confirm, Row::Binding(set, control)) => {
            commands.insert_resource(Rebinding::new(set, control));
            commands.set_state(SettingsState::Rebinding);
        }
        (MenuAction::Remove, Row::Binding(set, control)) => {
            if let Some(&last) = settings.bindings.buttons(set, control).last() {
                unbind(settings.bindings.buttons_mut(set, control), last, control, &mut notices);
            }
        }
        (MenuAction::Confirm, Row::Reset) => reset(&page, &mut settings),
        _ => {}
    }
}

fn adjust(setting: Setting, action: MenuAction, settings: &mut Settings) {
    let value = setting.get(settings);
    let value = match (setting.scale(), action) {
        (Scale::Switch, _) => 1 - value,
        (Scale::Number { least, step, .. }, MenuAction::Left) => value.saturating_sub(step).max(least),
        (Scale::Number { most, step, .. }, MenuAction::Right) => value.saturating_add(step).min(most),
        (Scale::Number { .. }, _) => value,
    };
    setting.set(settings, value);
}

fn reset(page: &SettingsPage, settings: &mut Settings) {
    let defaults = Settings::default();
    for row in page.rows() {
        match row {
            Row::Value(setting) => setting.set(settings, setting.get(&defaults)),
            Row::Binding(set, _) => settings.bindings.reset(set),
            Row::TryOut | Row::Reset => {}
        }
    }
}
