//! Draws the settings screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    rebinding::{MOST_BUTTONS, Rebinding},
    tabs::{Layout, Row, SettingsPage, SettingsState, TABS, Tab},
};
use crate::{
    assets::{Palette, RuleFiles},
    input::{Keycaps, MenuAction},
    play::Game,
    shell::{Frame, Screen},
    storage::{BindingSet, Control, Scale, Section, Setting, Settings},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Frame::Draw).run_if(redrawing(Screen::Settings)));
}

fn draw(
    open: Res<SettingsPage>,
    state: Res<State<SettingsState>>,
    row_widgets: RowWidgets,
    rule_files: RuleFiles,
    game: Option<Res<Game>>,
    bar: KeyBar,
    mut focus: ResMut<MenuFocus>,
    mut page: Page,
) {
    let rows = open.rows();
    focus.set_rows(rows.len());
    let focused = rows[focus.row];
    let hints = match &row_widgets.rebinding {
        Some(rebinding) if rebinding.is_cancelled_by_escape() => vec![KeyHint::Other("Esc", "Cancel")],
        Some(_) => Vec::new(),
        None if *state == SettingsState::TryingOut => try_out_hints(),
        None => list_hints(focused),
    };

    let mut list = Layout::new(&page.style.stage).list;
    let head = Widget::column(10.0, [title("Settings"), tabs(TABS.map(|(name, _)| name), open.tab)])
        .at(Rect::new(list.min.x, list.min.y - 100.0, list.max.x, list.min.y));
    if !page.style.stage.is_tall {
        list.max.x = list.min.x + if open.has_try_out() { 450.0 } else { 760.0 };
    }
    let rows = rows.iter().enumerate().map(|(index, &row)| row_widgets.row(row, index, focus.row));
    let help = Widget::column(0.0, [Widget::text(help(focused), 15.0, Weight::Regular, Palette::Dim)])
        .padding(20.0, 12.0);
    let mut column = Widget::column(2.0, rows).with([help]);
    if TABS[open.tab].1 == Tab::Values(&[Section::Handling]) {
        let waiting_game = game.as_deref().filter(|_| open.back_to == Screen::Play);
        column = column.with(fixed_handling_note(waiting_game, &rule_files));
    }
    page.show(Layer::Page, [head, column.at(list), bar.widget(hints)]);
}

/// Says which rules have a handling of their own, if any have.
fn fixed_handling_note(waiting_game: Option<&Game>, rule_files: &RuleFiles) -> Option<Widget> {
    let (words, colour) = match waiting_game.filter(|game| game.setup().rules.frames.is_some()) {
        Some(game) => (
            format!(
                "The {} rules fix the handling, so these times do not apply to this game.",
                game.rule_file
            ),
            Palette::Caution,
        ),
        None => {
            let fixed = rule_files.all().filter(|(_, rules)| rules.frames.is_some());
            let names =
                fixed.map(|(name, _)| name.to_owned()).reduce(|names, name| format!("{names}, {name}"))?;
            (format!("These times do not apply under rules that fix the handling: {names}."), Palette::Dim)
        }
    };
    Some(Widget::column(0.0, [Widget::text(words, 15.0, Weight::Regular, colour)]).padding(20.0, 0.0))
}

#[derive(SystemParam)]
struct RowWidgets<'w> {
    settings: Res<'w, Settings>,
    keycaps: Res<'w, Keycaps>,
    rebinding: Option<Res<'w, Rebinding>>,
}

impl RowWidgets<'_> {
    fn row(&self, row: Row, index: usize, focused_row: usize) -> Widget {
        let is_focused = index == focused_row;
        match row {
            Row::Value(setting) => {
                let value = stepper(index, self.value_text(setting), is_focused);
                menu_row(index, focused_row, setting.words().0, 17.0, [value])
            }
            Row::Binding(set, control) => {
                let remove = (is_focused && self.rebinding.is_none())
                    .then(|| row_action(index, "Remove the last", MenuAction::Remove));
                let buttons = self.settings.bindings.buttons(set, control).iter().take(MOST_BUTTONS);
                menu_row(index, focused_row, control.label(), 16.0, remove)
                    .with(self.binding_remark(set, control))
                    .with(buttons.map(|&button| key_cap(self.keycaps.label(button))))
            }
            Row::TryOut => menu_row(index, focused_row, "Try it", 17.0, None),
            Row::Reset => menu_row(index, focused_row, "Reset this page", 17.0, None),
        }
    }

    fn value_text(&self, setting: Setting) -> String {
        match (setting.scale(), setting.get(&self.settings)) {
            (Scale::Switch, 0) => "Off".into(),
            (Scale::Switch, _) => "On".into(),
            (_, 0) if setting == Setting::SoftDropFactor => "Instant".into(),
            (Scale::Number { unit, .. }, value) => format!("{value}{unit}"),
        }
    }

    fn binding_remark(&self, set: BindingSet, control: Control) -> Option<Widget> {
        let remark = |words: &str, colour| Some(Widget::text(words, 14.0, Weight::Medium, colour));
        if self.rebinding.as_ref().is_some_and(|awaited| awaited.set == set && awaited.control == control) {
            let words =
                if set == BindingSet::Pad { "Press a button, or wait" } else { "Press a key, or wait" };
            remark(words, Palette::Accent)
        } else if let Some((button, other)) = self.settings.bindings.clash(set, control) {
            remark(&format!("{} is also {}", self.keycaps.label(button), other.label()), Palette::Danger)
        } else if self.settings.bindings.buttons(set, control).is_empty() {
            remark("Not bound", Palette::Dim)
        } else {
            None
        }
    }
}

fn help(row: Row) -> &'static str {
    match row {
        Row::Value(setting) => setting.words().1,
        Row::Binding(..) => {
            "A control can have several buttons. Adding one that it already has takes that one away."
        }
        Row::TryOut => "Play on the board here, with the settings as they are now.",
        Row::Reset => "Put everything on this page back as it came.",
    }
}

fn list_hints(row: Row) -> Vec<KeyHint> {
    let mut hints = vec![KeyHint::CHOOSE];
    match row {
        Row::Value(_) => hints.push(KeyHint::Actions(&[MenuAction::Left, MenuAction::Right], "Change")),
        Row::Binding(..) => {
            hints.push(KeyHint::Actions(&[MenuAction::Confirm], "Add"));
            hints.push(KeyHint::Actions(&[MenuAction::Remove], "Remove the last"));
        }
        Row::TryOut => hints.push(KeyHint::Actions(&[MenuAction::Confirm], "Try")),
        Row::Reset => hints.push(KeyHint::Actions(&[MenuAction::Confirm], "Reset")),
    }
    hints.extend([KeyHint::Actions(&[MenuAction::Switch], "Next page"), KeyHint::BACK]);
    hints
}

fn try_out_hints() -> Vec<KeyHint> {
    let mut hints = KeyHint::steering();
    hints.push(KeyHint::Controls(&[Control::Restart], "Restart"));
    hints.push(KeyHint::Controls(&[Control::Pause], "Back to the settings"));
    hints
}
