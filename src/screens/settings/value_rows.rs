//! The rows that hold a number, a switch or a name.

use bevy::{
    prelude::*,
    ui::Checked,
    ui_widgets::{SliderValue, ValueChange, observe},
};

use super::{presets::Preset, tabs::Row};
use crate::{
    assets::LookPart,
    storage::{Scale, Setting, Settings},
    text::{Phrase, say},
    ui::{RowValue, figures::percentage, widget},
};

const FRAME_MS: f32 = 1000.0 / 60.0;
/// An instant soft drop is stored as 0, and stands at the fast end of its slider.
const INSTANT_PLACE: u16 = 41;

/// Where a setting stands on its slider.
pub(super) fn place_of(setting: Setting, settings: &Settings) -> u16 {
    match (setting, setting.get(settings)) {
        (Setting::SoftDropFactor, 0) => INSTANT_PLACE,
        (_, value) => value,
    }
}

pub(super) fn move_to(place: u16, setting: Setting, settings: &mut Settings) {
    let Scale::Number { least, most, .. } = setting.scale() else { return };
    let value = match setting {
        Setting::SoftDropFactor if place >= INSTANT_PLACE => 0,
        Setting::SoftDropFactor => place.max(1),
        _ => place.clamp(least, most),
    };
    setting.set(settings, value);
}

#[derive(Component)]
pub(super) struct SliderOf(Setting);

pub(super) fn spawn_value_row<'a>(
    list: &'a mut ChildSpawnerCommands,
    setting: Setting,
) -> EntityCommands<'a> {
    let Scale::Number { least, most, step } = setting.scale() else {
        let flip = move |change: On<ValueChange<bool>>, mut settings: ResMut<Settings>| {
            setting.set(&mut settings, change.value.into());
        };
        return list.spawn((widget::switch_row(setting.name()), observe(flip)));
    };
    // A slider spans the values that people use. Keys go beyond them.
    let usual_most = match setting {
        Setting::DasMs => 333,
        Setting::ArrMs | Setting::DasCutMs => 100,
        Setting::DropGuardMs => 250,
        Setting::SoftDropFactor => INSTANT_PLACE,
        _ => most,
    };
    let slide = move |change: On<ValueChange<f32>>, mut settings: ResMut<Settings>| {
        let place = (change.value / f32::from(step)).round() as u16 * step;
        if place != place_of(setting, &settings) {
            move_to(place, setting, &mut settings);
        }
    };
    let slider = (widget::slider(least.into()..=usual_most.into()), SliderOf(setting), observe(slide));
    list.spawn(widget::slider_row(setting.name(), slider))
}

pub(super) fn show_values(
    settings: Res<Settings>,
    sliders: Query<(Entity, &SliderOf, &SliderValue)>,
    mut rows: Query<(Entity, &Row, Has<Checked>, Option<&mut RowValue>)>,
    mut commands: Commands,
) {
    for (entity, SliderOf(setting), shown) in &sliders {
        let value = SliderValue(place_of(*setting, &settings).into());
        if *shown != value {
            commands.entity(entity).insert(value);
        }
    }
    for (entity, &row, is_on, shown) in &mut rows {
        match (row, shown) {
            (row, Some(mut shown)) => {
                shown.set_if_neq(RowValue(value_words(row, &settings)));
            }
            (Row::Value(switch), None) if is_on != (switch.get(&settings) > 0) => {
                widget::set_checked(&mut commands, entity, !is_on)
            }
            _ => {}
        }
    }
}

fn value_words(row: Row, settings: &Settings) -> Phrase {
    match row {
        Row::Preset => Preset::of(settings.handling).map_or(say!("preset-own"), Preset::name),
        Row::Look(part) => match (settings.look.get(part), part) {
            (Some(name), _) => Phrase::name(name).capitalized(),
            (None, LookPart::Theme) => Phrase::name(part.basic_name()).capitalized(),
            (None, _) => say!("value-as-the-look"),
        },
        Row::Value(setting) => match (setting, setting.get(settings)) {
            (Setting::SoftDropFactor, 0) => say!("value-instant"),
            (Setting::SoftDropFactor, factor) => say!("unit-times", factor = factor),
            (Setting::DasMs | Setting::ArrMs | Setting::DasCutMs | Setting::DropGuardMs, ms) => {
                say!("unit-ms-and-frames", ms = ms, frames = format!("{:.1}", f32::from(ms) / FRAME_MS))
            }
            (_, percent) => percentage(percent.into()),
        },
        Row::Language if settings.language.is_some() => say!("language-name"),
        Row::Language => say!("value-as-the-system"),
        Row::Binding(..)
        | Row::ExportData
        | Row::ImportData
        | Row::TryOut
        | Row::Reset
        | Row::FirstLesson
        | Row::Done => Phrase::default(),
    }
}
