//! Acts on what is chosen on the settings screen.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Activate};
use strum::VariantArray;

use super::{
    presets::Preset,
    rebinding::{Rebinding, unbind},
    tabs::{Row, SettingsPage, SettingsState, TABS, Tab},
    value_rows::{move_to, place_of},
};
use crate::{
    assets::{Shelves, Words},
    input::{MenuAction, MenuInput},
    screens::requests::Transfer,
    shell::{Frame, Notices, Screen},
    storage::{Scale, Settings},
    training::{Course, StartDrill},
    ui::{Nudge, Step},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_tab);
    app.add_observer(activate_row);
    app.add_observer(step_row);
    app.add_systems(
        Update,
        (switch_full_screen, read_shortcuts.run_if(in_state(SettingsState::Choosing))).in_set(Frame::Choose),
    );
}

/// On every screen.
fn switch_full_screen(input: MenuInput, mut settings: ResMut<Settings>) {
    if input.action() == Some(MenuAction::FullScreen) {
        settings.full_screen = !settings.full_screen;
    }
}

fn read_shortcuts(
    input: MenuInput,
    focus: Res<InputFocus>,
    rows: Query<&Row>,
    mut page: ResMut<SettingsPage>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match (input.action(), focus.get().and_then(|entity| rows.get(entity).ok())) {
        (Some(MenuAction::Back), _) => commands.set_state(page.back_to),
        (Some(MenuAction::Switch), _) if page.tab != Tab::Welcome => {
            page.tab = Step::On.among(&TABS, page.tab)
        }
        (Some(MenuAction::Remove), Some(&Row::Binding(set, control))) => {
            if let Some(&last) = settings.bindings.buttons(set, control).last() {
                unbind(settings.bindings.buttons_mut(set, control), last, control, &mut notices);
            }
        }
        _ => {}
    }
}

/// It also ends a rebinding or a try-out.
fn open_tab(
    activated: On<Activate>,
    tabs: Query<&Tab>,
    mut page: ResMut<SettingsPage>,
    mut commands: Commands,
) {
    if let Ok(&tab) = tabs.get(activated.entity) {
        page.tab = tab;
        commands.set_state_if_neq(SettingsState::Choosing);
    }
}

fn activate_row(
    activated: On<Activate>,
    rows: Query<&Row>,
    page: Res<SettingsPage>,
    course: Course,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    match rows.get(activated.entity) {
        Ok(Row::TryOut) => commands.set_state(SettingsState::TryingOut),
        Ok(&Row::Binding(set, control)) => {
            commands.insert_resource(Rebinding::new(set, control, activated.entity));
            commands.set_state_if_neq(SettingsState::Rebinding);
        }
        Ok(Row::ExportData) => commands.trigger(Transfer::DataOut),
        Ok(Row::ImportData) => commands.trigger(Transfer::DataIn(None)),
        Ok(Row::Reset) => reset(page.tab, &mut settings),
        Ok(Row::FirstLesson) => {
            commands.trigger(StartDrill { drill: course.next_step().drill, back_to: Screen::Train })
        }
        Ok(Row::Done) => commands.set_state(page.back_to),
        _ => {}
    }
}

fn step_row(
    nudge: On<Nudge>,
    rows: Query<&Row>,
    shelves: Shelves,
    words: Words,
    mut settings: ResMut<Settings>,
) {
    match rows.get(nudge.entity) {
        Ok(Row::Preset) => {
            let preset = match Preset::of(settings.handling) {
                Some(preset) => nudge.step.among(Preset::VARIANTS, preset),
                None => Preset::Standard,
            };
            settings.handling = preset.applied_to(settings.handling);
        }
        Ok(Row::Language) => {
            let choices = Vec::from_iter([None].into_iter().chain(words.languages().cloned().map(Some)));
            settings.language = nudge.step.among(&choices, settings.language.clone());
        }
        Ok(&Row::Look(part)) => {
            let name = nudge.step.among(&part.choices(&shelves), settings.look.get(part).map(String::from));
            settings.look.set(part, name);
        }
        Ok(&Row::Value(setting)) => {
            let Scale::Number { step, .. } = setting.scale() else { return };
            let place = match nudge.step {
                Step::Back => place_of(setting, &settings).saturating_sub(step),
                Step::On => place_of(setting, &settings).saturating_add(step),
            };
            move_to(place, setting, &mut settings);
        }
        _ => {}
    }
}

fn reset(tab: Tab, settings: &mut Settings) {
    let defaults = Settings::default();
    for row in tab.rows() {
        match row {
            Row::Value(setting) => setting.set(settings, setting.get(&defaults)),
            Row::Look(part) => settings.look.set(part, None),
            Row::Binding(set, _) => settings.bindings.reset(set),
            Row::Language => settings.language = None,
            Row::Preset
            | Row::ExportData
            | Row::ImportData
            | Row::TryOut
            | Row::Reset
            | Row::FirstLesson
            | Row::Done => {}
        }
    }
}
