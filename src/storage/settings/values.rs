//! The player's settings. One table describes each to the file and to the settings screen.

use bevy::prelude::*;
use strum::{Display, EnumString, VariantArray};

use super::Bindings;
use crate::rules::Handling;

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
}

#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Section {
    Handling,
    Sound,
    Display,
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
        unit: &'static str,
    },
}

impl Setting {
    pub(crate) fn section(self) -> Section {
        match self {
            Self::MusicVolume | Self::EffectsVolume => Section::Sound,
            Self::FallAtEachColumn => Section::Handling,
            _ if matches!(self.scale(), Scale::Switch) => Section::Display,
            _ => Section::Handling,
        }
    }

    pub(crate) fn scale(self) -> Scale {
        let number = |least, most, step, unit| Scale::Number { least, most, step, unit };
        match self {
            Self::DasMs | Self::ArrMs | Self::DasCutMs | Self::DropGuardMs => number(0, 1000, 1, " ms"),
            Self::SoftDropFactor => number(0, 1000, 1, "×"),
            Self::DeadZone => number(10, 90, 5, "%"),
            Self::MusicVolume | Self::EffectsVolume => number(0, 100, 5, "%"),
            _ => Scale::Switch,
        }
    }

    /// Its name on screen, and a sentence on what it does.
    #[rustfmt::skip]
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::DasMs => ("Auto-shift delay (DAS)", "How long a held direction waits before it repeats."),
            Self::ArrMs => ("Repeat time (ARR)", "The time between repeats. 0 slides straight to the wall."),
            Self::SoftDropFactor => ("Soft drop speed", "How many times faster than gravity. 0 drops straight to rest."),
            Self::DasCutMs => ("Auto-shift cut", "Auto-shift waits this long after a new shape or a turn."),
            Self::DropGuardMs => ("Hard drop guard", "A hard drop is ignored this soon after a shape locked by itself."),
            Self::DeadZone => ("Stick dead zone", "How far a pad's stick must lean to count, in percent."),
            Self::FallAtEachColumn => ("Fall at each column", "With a repeat time of 0, a slide drops into a gap under fast gravity or soft drop."),
            Self::MusicVolume => ("Music", "The music's volume, in percent. 0 is silent."),
            Self::EffectsVolume => ("Effects", "The sound effects' volume, in percent. 0 is silent."),
            Self::Ghost => ("Ghost", "Outline where the shape will land."),
            Self::Patterns => ("Patterns", "Give each colour a mark of its own, for colour-blind players."),
            Self::ReduceMotion => ("Reduce motion", "Turn off trails, flashes, bursts and easing."),
            Self::FullScreen => ("Full screen", "F11 switches this too."),
            Self::Vsync => ("Vsync", "Wait for the display. Off answers keys sooner, and may tear."),
        }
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
        }
    }
}
