//! The player's settings. One table describes each to the file and to the settings screen.

use bevy::prelude::*;
use strum::{Display, EnumString, VariantArray};

use super::Bindings;
use crate::{assets::LookChoice, rules::Handling, text::Phrase};

/// The player's settings. A change applies at once and is saved.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    pub handling: Handling,
    /// In percent.
    pub music_volume: u16,
    /// In percent.
    pub effects_volume: u16,
    pub ghost: bool,
    pub patterns: bool,
    pub reduce_motion: bool,
    pub full_screen: bool,
    pub vsync: bool,
    /// In percent of a stick's travel.
    pub dead_zone: u16,
    /// Whether a touch screen has buttons as well as gestures.
    pub touch_buttons: bool,
    /// Such as `ru`. Without one, it is the system's.
    pub language: Option<String>,
    pub(crate) look: LookChoice,
    pub(crate) bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            handling: default(),
            music_volume: 50,
            effects_volume: 80,
            ghost: true,
            patterns: false,
            reduce_motion: false,
            full_screen: false,
            vsync: true,
            dead_zone: 50,
            touch_buttons: false,
            language: None,
            look: default(),
            bindings: default(),
        }
    }
}

/// As text, each is its key in `settings.toml`.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Setting {
    DasMs,
    ArrMs,
    SoftDropFactor,
    DasCutMs,
    DropGuardMs,
    DeadZone,
    FallAtEachColumn,
    MusicVolume,
    EffectsVolume,
    Ghost,
    Patterns,
    ReduceMotion,
    FullScreen,
    Vsync,
    TouchButtons,
}

#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Section {
    Handling,
    Sound,
    Display,
    General,
}

impl Section {
    pub(crate) fn settings(self) -> impl Iterator<Item = Setting> {
        Setting::VARIANTS.iter().copied().filter(move |setting| setting.section() == self)
    }
}

/// The values that a setting can take.
#[derive(Clone, Copy)]
pub(crate) enum Scale {
    /// 0 is off and 1 is on.
    Switch,
    Number {
        least: u16,
        most: u16,
        step: u16,
    },
}

impl Setting {
    pub(crate) fn section(self) -> Section {
        match self {
            Self::DasMs
            | Self::ArrMs
            | Self::SoftDropFactor
            | Self::DasCutMs
            | Self::DropGuardMs
            | Self::DeadZone
            | Self::FallAtEachColumn => Section::Handling,
            Self::MusicVolume | Self::EffectsVolume => Section::Sound,
            Self::Ghost | Self::Patterns | Self::ReduceMotion | Self::FullScreen | Self::Vsync => {
                Section::Display
            }
            Self::TouchButtons => Section::General,
        }
    }

    pub(crate) fn scale(self) -> Scale {
        let number = |least, most, step| Scale::Number { least, most, step };
        match self {
            Self::DasMs | Self::ArrMs | Self::DasCutMs | Self::DropGuardMs => number(0, 1000, 1),
            Self::SoftDropFactor => number(0, 1000, 1),
            Self::DeadZone => number(10, 90, 5),
            Self::MusicVolume | Self::EffectsVolume => number(0, 100, 5),
            _ => Scale::Switch,
        }
    }

    pub(crate) fn name(self) -> Phrase {
        Phrase::one_of("setting", self)
    }

    /// A sentence on what it does.
    pub(crate) fn help(self) -> Phrase {
        Phrase::one_of("help", self)
    }

    pub(crate) fn get(self, settings: &Settings) -> u16 {
        match self {
            Self::DasMs => settings.handling.das_ms,
            Self::ArrMs => settings.handling.arr_ms,
            Self::SoftDropFactor => settings.handling.soft_drop_factor,
            Self::DasCutMs => settings.handling.das_cut_ms,
            Self::DropGuardMs => settings.handling.drop_guard_ms,
            Self::DeadZone => settings.dead_zone,
            Self::MusicVolume => settings.music_volume,
            Self::EffectsVolume => settings.effects_volume,
            Self::FallAtEachColumn => settings.handling.fall_at_each_column.into(),
            Self::Ghost => settings.ghost.into(),
            Self::Patterns => settings.patterns.into(),
            Self::ReduceMotion => settings.reduce_motion.into(),
            Self::FullScreen => settings.full_screen.into(),
            Self::Vsync => settings.vsync.into(),
            Self::TouchButtons => settings.touch_buttons.into(),
        }
    }

    pub(crate) fn set(self, settings: &mut Settings, value: u16) {
        match self {
            Self::DasMs => settings.handling.das_ms = value,
            Self::ArrMs => settings.handling.arr_ms = value,
            Self::SoftDropFactor => settings.handling.soft_drop_factor = value,
            Self::DasCutMs => settings.handling.das_cut_ms = value,
            Self::DropGuardMs => settings.handling.drop_guard_ms = value,
            Self::DeadZone => settings.dead_zone = value,
            Self::MusicVolume => settings.music_volume = value,
            Self::EffectsVolume => settings.effects_volume = value,
            Self::FallAtEachColumn => settings.handling.fall_at_each_column = value > 0,
            Self::Ghost => settings.ghost = value > 0,
            Self::Patterns => settings.patterns = value > 0,
            Self::ReduceMotion => settings.reduce_motion = value > 0,
            Self::FullScreen => settings.full_screen = value > 0,
            Self::Vsync => settings.vsync = value > 0,
            Self::TouchButtons => settings.touch_buttons = value > 0,
        }
    }
}
