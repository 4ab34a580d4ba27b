//! The settings screen's tabs and their rows, and which is open.

use bevy::prelude::*;

use crate::{
    screens::requests::OpenSettings,
    shell::Screen,
    storage::{BindingSet, Control, Section, Setting},
    ui::{MenuFocus, Stage, TabClicked},
};

pub(super) const TABS: [(&str, Tab); 6] = [
    ("Handling", Tab::Values(&[Section::Handling])),
    ("Sound and display", Tab::Values(&[Section::Sound, Section::Display])),
    ("Keys", Tab::Bindings(BindingSet::Keys)),
    ("Pad", Tab::Bindings(BindingSet::Pad)),
    ("Player 1 keys", Tab::Bindings(BindingSet::LeftHand)),
    ("Player 2 keys", Tab::Bindings(BindingSet::RightHand)),
];

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<SettingsState>();
    app.init_resource::<SettingsPage>();
    app.add_systems(OnEnter(Screen::Settings), MenuFocus::reset);
    app.add_observer(open_settings);
    app.add_observer(open_tab.run_if(in_state(Screen::Settings)));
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Values(&'static [Section]),
    Bindings(BindingSet),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    Value(Setting),
    Binding(BindingSet, Control),
    TryOut,
    Reset,
}

#[derive(Resource, Default)]
pub(super) struct SettingsPage {
    pub back_to: Screen,
    /// An index into [`TABS`].
    pub tab: usize,
}

impl SettingsPage {
    /// Whether the open tab has settings that a field can show.
    pub(super) fn has_try_out(&self) -> bool {
        matches!(TABS[self.tab].1, Tab::Values(_))
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        match TABS[self.tab].1 {
            Tab::Values(sections) => {
                for section in sections {
                    rows.extend(section.settings().map(Row::Value));
                }
                rows.push(Row::TryOut);
            }
            Tab::Bindings(set) => rows.extend(set.controls().map(|control| Row::Binding(set, control))),
        }
        rows.push(Row::Reset);
        rows
    }
}

/// Where the list goes, and where the field to try things on.
pub(super) struct Layout {
    pub list: Rect,
    pub field: Rect,
}

impl Layout {
    pub(super) fn new(stage: &Stage) -> Self {
        let room = stage.centred(Vec2::new(1040.0, 1200.0));
        let list = Rect { min: room.min + Vec2::Y * 100.0, ..room };
        let to_field = if stage.is_tall { Vec2::Y * 400.0 } else { Vec2::X * 466.0 };
        Self { list, field: Rect { min: list.min + to_field, ..list } }
    }
}

fn open_settings(
    request: On<OpenSettings>,
    mut page: ResMut<SettingsPage>,
    mut next: ResMut<NextState<Screen>>,
) {
    *page = SettingsPage { back_to: request.back_to, tab: 0 };
    next.set(Screen::Settings);
}

/// It also ends a rebinding or a try-out.
fn open_tab(
    tab: On<TabClicked>,
    mut page: ResMut<SettingsPage>,
    mut focus: ResMut<MenuFocus>,
    mut next: ResMut<NextState<SettingsState>>,
) {
    page.tab = tab.0;
    focus.row = 0;
    next.set(SettingsState::Choosing);
}
