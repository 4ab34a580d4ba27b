//! Draws the custom game's screen.

use bevy::prelude::*;
use strum::VariantArray;

use super::draft::{Draft, Row};
use crate::{
    assets::{Palette, RuleFiles},
    input::MenuAction,
    screens::common::mode_words::description,
    shell::{Frame, Screen},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Frame::Draw).run_if(redrawing(Screen::Custom)));
}

fn draw(draft: Res<Draft>, rule_files: RuleFiles, bar: KeyBar, mut focus: ResMut<MenuFocus>, mut page: Page) {
    focus.set_rows(Row::VARIANTS.len());
    let rules = draft.rules(&rule_files);
    let mut rows = Vec::new();
    for (index, &row) in Row::VARIANTS.iter().enumerate() {
        let is_focused = index == focus.row;
        let value = match row {
            Row::Name => Some(name_field(&draft, is_focused)),
            _ => draft.value(row, &rules).map(|value| wide_stepper(index, value, is_focused, 160.0)),
        };
        let starts_group = matches!(row, Row::Goal | Row::Name);
        rows.push(
            menu_row(index, focus.row, row, 19.0, value)
                .node(|node| node.margin.top = px(if starts_group { 14 } else { 0 })),
        );
    }
    let parts = [title("Custom game"), note(description(&draft, &rules)), Widget::column(2.0, rows)];
    let dialog = dialog(page.style.stage.room(), 520.0, parts);
    page.show(Layer::Page, [dialog, bar.widget(hints(Row::VARIANTS[focus.row]))]);
}

fn name_field(draft: &Draft, is_focused: bool) -> Widget {
    if draft.name.is_empty() {
        return Widget::text(draft.full_name(), 16.0, Weight::Regular, Palette::Dim);
    }
    let caret = if is_focused { "|" } else { "" };
    Widget::text(format!("{}{caret}", draft.name), 16.0, Weight::Medium, Palette::Text)
}

fn hints(row: Row) -> Vec<KeyHint> {
    let mut hints = vec![KeyHint::CHOOSE];
    match row {
        Row::Play => hints.push(KeyHint::Actions(&[MenuAction::Confirm], "Play")),
        Row::Save => hints.push(KeyHint::Actions(&[MenuAction::Confirm], "Save")),
        Row::Name => {
            hints.extend([KeyHint::Other("A–Z", "Type"), KeyHint::Actions(&[MenuAction::Remove], "Erase")])
        }
        _ => hints.push(KeyHint::Actions(&[MenuAction::Left, MenuAction::Right], "Change")),
    }
    hints.push(KeyHint::BACK);
    hints
}
