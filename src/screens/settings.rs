//! The settings screen: its tabs, and the rows of values.

use bevy::prelude::*;

use super::{bindings, try_out::TryOut};
use crate::{
    controls::{Nav, Presses},
    shell::{Frame, Notices, Screen},
    storage::{BindingSet, Button, Control, Scale, Section, Setting, Settings},
    tuning::Ink,
    widgets::*,
};

const TABS: [(&str, Tab); 6] = [
    ("Handling", Tab::Values(&[Section::Handling])),
    ("Sound and display", Tab::Values(&[Section::Sound, Section::Display])),
    ("Keys", Tab::Bindings(BindingSet::Keys)),
    ("Pad", Tab::Bindings(BindingSet::Pad)),
    ("Player 1 keys", Tab::Bindings(BindingSet::LeftHand)),
    ("Player 2 keys", Tab::Bindings(BindingSet::RightHand)),
];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SettingsPage::opened_from(Screen::Menu))
        .add_systems(OnEnter(Screen::Settings), |mut menu: ResMut<Menu>| menu.focus = 0)
        .add_systems(
            Update,
            (
                switch_full_screen.in_set(Frame::Control),
                choose.in_set(Frame::Choose).run_if(chosen(Screen::Settings)),
                draw.in_set(Frame::Draw).run_if(redrawing(Screen::Settings)),
            ),
        );
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Values(&'static [Section]),
    Bindings(BindingSet),
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Value(Setting),
    Binding(BindingSet, Control),
    TryOut,
    Reset,
}

#[derive(Resource)]
pub(super) struct SettingsPage {
    back_to: Screen,
    tab: usize,
    /// The control that the next button pressed is for.
    pub awaiting: Option<(BindingSet, Control)>,
}

impl SettingsPage {
    pub(super) fn opened_from(back_to: Screen) -> Self {
        Self { back_to, tab: 0, awaiting: None }
    }

    /// Whether the open tab has settings that a field can show.
    pub(super) fn has_try_out(&self) -> bool {
        matches!(TABS[self.tab].1, Tab::Values(_))
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<_> = match TABS[self.tab].1 {
            Tab::Values(sections) => sections
                .iter()
                .flat_map(|section| section.settings())
                .map(Row::Value)
                .chain([Row::TryOut])
                .collect(),
            Tab::Bindings(set) => set.controls().map(|control| Row::Binding(set, control)).collect(),
        };
        rows.push(Row::Reset);
        rows
    }
}

/// Where the list goes, and where the field to try things on.
pub(super) fn layout(stage: &Stage) -> (Rect, Rect) {
    let room = stage.centred(Vec2::new(1040.0, 1200.0));
    let list = Rect { min: room.min + Vec2::Y * 100.0, ..room };
    match stage.is_tall {
        true => (list, Rect { min: list.min + Vec2::Y * 400.0, ..list }),
        false => (list, Rect { min: list.min + Vec2::X * 466.0, ..list }),
    }
}

fn switch_full_screen(presses: Res<Presses>, mut settings: ResMut<Settings>) {
    if presses.buttons().any(|button| button == Button::Key(KeyCode::F11)) {
        settings.full_screen = !settings.full_screen;
    }
}

fn adjust(setting: Setting, nav: Nav, settings: &mut Settings) {
    let value = setting.get(settings);
    let value = match (setting.scale(), nav) {
        (Scale::Switch, _) => 1 - value,
        (Scale::Number { least, step, .. }, Nav::Left) => value.saturating_sub(step).max(least),
        (Scale::Number { most, step, .. }, Nav::Right) => value.saturating_add(step).min(most),
        (Scale::Number { .. }, _) => value,
    };
    setting.set(settings, value);
}

fn choose(
    choice: Res<Choice>,
    mut menu: ResMut<Menu>,
    mut page: ResMut<SettingsPage>,
    mut settings: ResMut<Settings>,
    mut try_out: ResMut<TryOut>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let rows = page.rows();
    let (Some(nav), Some(&row)) = (choice.in_list(), rows.get(menu.focus)) else {
        return;
    };
    // A click elsewhere gives up waiting for a button.
    if page.awaiting.take().is_some() {
        return;
    }
    match (nav, row) {
        (Nav::Back, _) => screen.set(page.back_to),
        (Nav::Switch, _) => (page.tab, menu.focus) = (cycle(page.tab, TABS.len(), nav), 0),
        (Nav::Left | Nav::Right | Nav::Confirm, Row::Value(setting)) => adjust(setting, nav, &mut settings),
        (Nav::Confirm, Row::TryOut) => try_out.has_keys = true,
        (Nav::Confirm, Row::Binding(set, control)) => page.awaiting = Some((set, control)),
        (Nav::Remove, Row::Binding(set, control)) => {
            let buttons = settings.bindings.buttons_mut(set, control);
            bindings::remove(buttons, buttons.len().saturating_sub(1), control, &mut notices);
        }
        (Nav::Confirm, Row::Reset) => {
            for row in rows {
                match row {
                    Row::Value(setting) => setting.set(&mut settings, setting.get(&default())),
                    Row::Binding(set, _) => settings.bindings.reset(set),
                    Row::TryOut | Row::Reset => {}
                }
            }
        }
        _ => {}
    }
}

fn value_text(setting: Setting, settings: &Settings) -> String {
    match (setting.scale(), setting.get(settings)) {
        (Scale::Switch, 0) => "Off".into(),
        (Scale::Switch, _) => "On".into(),
        (_, 0) if setting == Setting::SoftDropFactor => "Instant".into(),
        (Scale::Number { unit, .. }, value) => format!("{value}{unit}"),
    }
}

fn draw(
    state: Res<SettingsPage>,
    settings: Res<Settings>,
    try_out: Res<TryOut>,
    bar: KeyBar,
    mut menu: ResMut<Menu>,
    mut page: Page,
) {
    let rows = state.rows();
    menu.set_rows(rows.len());
    let focus = menu.focus;
    let widgets = rows.iter().enumerate().map(|(index, &row)| match row {
        Row::Value(setting) => menu_row(
            index,
            focus,
            setting.words().0,
            17.0,
            [stepper(index, value_text(setting, &settings), index == focus)],
        ),
        Row::Binding(set, control) => {
            let remove = (index == focus && state.awaiting.is_none())
                .then(|| row_action(index, "Remove the last", Nav::Remove));
            menu_row(index, focus, control.label(), 16.0, remove)
                .with(bindings::describe(&settings, &state, set, control))
        }
        Row::TryOut => menu_row(index, focus, "Try it", 17.0, None),
        Row::Reset => menu_row(index, focus, "Reset this page", 17.0, None),
    });
    let (help, verbs) = match rows[focus] {
        Row::Value(setting) => (setting.words().1, vec![Hint::Steps(&[Nav::Left, Nav::Right], "Change")]),
        Row::Binding(..) => (
            "A control can have several buttons. Adding one that it already has takes that one away.",
            vec![Hint::Steps(&[Nav::Confirm], "Add"), Hint::Steps(&[Nav::Remove], "Remove the last")],
        ),
        Row::TryOut => (
            "Play on the board here, with the settings as they are now.",
            vec![Hint::Steps(&[Nav::Confirm], "Try")],
        ),
        Row::Reset => {
            ("Put everything on this page back as it came.", vec![Hint::Steps(&[Nav::Confirm], "Reset")])
        }
    };
    let hints: Vec<_> = if let Some((set, control)) = state.awaiting {
        bindings::hints(set, control)
    } else if try_out.has_keys {
        Hint::steering()
            .into_iter()
            .chain([Hint::Controls(&[Control::Pause], "Back to the settings")])
            .collect()
    } else {
        let moves = [Hint::Steps(&[Nav::Up, Nav::Down], "Choose")].into_iter().chain(verbs);
        moves.chain([Hint::Steps(&[Nav::Switch], "Next page"), Hint::Steps(&[Nav::Back], "Back")]).collect()
    };
    let (mut list, _) = layout(&page.look.stage);
    let head = Widget::column(10.0, [title("Settings"), tabs(&TABS.map(|(name, _)| name), state.tab)]);
    let head = head.at(Rect::new(list.min.x, list.min.y - 100.0, list.max.x, list.min.y));
    if !page.look.stage.is_tall {
        list.max.x = list.min.x + if state.has_try_out() { 450.0 } else { 760.0 };
    }
    let help = Widget::column(0.0, [Widget::text(help, 15.0, Weight::Regular, Ink::Dim)]).padding(20.0, 12.0);
    page.show(Layer::Page, [head, Widget::column(2.0, widgets).with([help]).at(list), bar.widget(hints)]);
}
