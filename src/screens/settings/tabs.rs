//! The settings screen's tabs and their rows, and which is open.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    assets::LookPart,
    screens::requests::OpenSettings,
    shell::Screen,
    storage::{BindingSet, Control, Section, Setting},
    text::{Phrase, say},
};

pub(super) const TABS: [Tab; 8] = [
    Tab::Handling,
    Tab::Look,
    Tab::SoundAndDisplay,
    Tab::General,
    Tab::Bindings(BindingSet::Keys),
    Tab::Bindings(BindingSet::Pad),
    Tab::Bindings(BindingSet::LeftHand),
    Tab::Bindings(BindingSet::RightHand),
];

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<SettingsState>();
    app.init_resource::<SettingsPage>();
    app.add_observer(open_settings);
}

/// What the keys are doing on the settings screen.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Settings)]
pub(super) enum SettingsState {
    #[default]
    Choosing,
    /// The next button is for the control in focus.
    Rebinding,
    /// They play on the field beside the list.
    TryingOut,
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    /// The first launch has only this one.
    Welcome,
    #[default]
    Handling,
    Look,
    SoundAndDisplay,
    Bindings(BindingSet),
    General,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Row {
    Preset,
    Value(Setting),
    Look(LookPart),
    Binding(BindingSet, Control),
    Language,
    ExportData,
    ImportData,
    TryOut,
    Reset,
    FirstLesson,
    Done,
}

#[derive(Resource, Default)]
pub(super) struct SettingsPage {
    pub back_to: Screen,
    pub tab: Tab,
}

impl Tab {
    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Welcome => say!("tab-welcome"),
            Self::Handling => say!("tab-handling"),
            Self::Look => say!("tab-look"),
            Self::SoundAndDisplay => say!("tab-sound"),
            Self::General => say!("tab-general"),
            Self::Bindings(BindingSet::Keys) => say!("tab-keys"),
            Self::Bindings(BindingSet::Pad) => say!("tab-pad"),
            Self::Bindings(BindingSet::LeftHand) => say!("match-player-1"),
            Self::Bindings(BindingSet::RightHand) => say!("match-player-2"),
        }
    }

    /// Whether it has settings that a field can show.
    pub(super) fn has_live_field(self) -> bool {
        !matches!(self, Self::Bindings(_) | Self::General)
    }

    pub(super) fn rows(self) -> Vec<Row> {
        let values = |section: Section| section.settings().map(Row::Value);
        let mut rows: Vec<Row> = match self {
            Self::Welcome => {
                let times = [Setting::DasMs, Setting::ArrMs, Setting::SoftDropFactor].map(Row::Value);
                [Row::Preset].into_iter().chain(times).collect()
            }
            Self::Handling => [Row::Preset].into_iter().chain(values(Section::Handling)).collect(),
            Self::Look => LookPart::VARIANTS.iter().copied().map(Row::Look).collect(),
            Self::SoundAndDisplay => values(Section::Sound).chain(values(Section::Display)).collect(),
            Self::General => {
                vec![Row::Language, Row::Value(Setting::TouchButtons), Row::ExportData, Row::ImportData]
            }
            Self::Bindings(set) => set.controls().map(|control| Row::Binding(set, control)).collect(),
        };
        if self.has_live_field() {
            rows.push(Row::TryOut);
        }
        if self == Self::Welcome {
            rows.extend([Row::FirstLesson, Row::Done]);
        } else {
            rows.push(Row::Reset);
        }
        rows
    }
}

fn open_settings(
    request: On<OpenSettings>,
    mut page: ResMut<SettingsPage>,
    mut next: ResMut<NextState<Screen>>,
) {
    *page = match *request {
        OpenSettings::All { back_to } => SettingsPage { back_to, tab: Tab::Handling },
        OpenSettings::Welcome => SettingsPage { back_to: Screen::Menu, tab: Tab::Welcome },
    };
    next.set(Screen::Settings);
}
