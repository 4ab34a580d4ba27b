//! Draws the main menu.

use bevy::prelude::*;

use super::{
    choices::MenuChoices,
    entries::{Entry, ModeRow, Offer, RowValue},
    panel::Panels,
};
use crate::{
    assets::{Art, Palette},
    input::MenuAction,
    replay::Library,
    rules::Colour,
    screens::common::mode_words::goal_words,
    shell::{Frame, Screen},
    storage::Rival,
    ui::*,
};

const LIST_WIDTH: f32 = 340.0;
const ROW_TEXT: f32 = 16.5;
const ROW_PITCH: f32 = 2.0 * ROW_TEXT + 1.0;
/// A tall window has the panel under this many rows.
const MOST_ROWS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            follow_focus,
            Redraw::request_now.run_if(resource_changed::<Library>),
            draw.run_if(redrawing(Screen::Menu)),
        )
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Menu)),
    );
}

/// Keeps the focus on its entry when others come and go, and when the player comes back to the menu.
/// Until the player has moved it, it stays on the first.
fn follow_focus(
    offer: Offer,
    screen: Res<State<Screen>>,
    mut entries_before: Local<usize>,
    mut focused_entry: Local<Option<Entry>>,
    mut focus: ResMut<MenuFocus>,
    mut redraw: ResMut<Redraw>,
) {
    let entries = offer.entries();
    if screen.is_changed() || entries.len() != *entries_before {
        focus.row = entries.iter().position(|entry| Some(entry) == focused_entry.as_ref()).unwrap_or(0);
        redraw.request();
    } else if focus.row > 0 || focused_entry.is_some() {
        *focused_entry = entries.get(focus.row).cloned();
    }
    *entries_before = entries.len();
}

fn draw(
    choices: Res<MenuChoices>,
    offer: Offer,
    panels: Panels,
    bar: KeyBar,
    mut focus: ResMut<MenuFocus>,
    mut first_shown: Local<usize>,
    mut page: Page,
) {
    let entries = offer.entries();
    focus.set_rows(entries.len());
    let focused = &entries[focus.row];
    let focused_mode = offer.mode_row(focused, &choices);

    let room = page.style.stage.centred(Vec2::new(1124.0, 1180.0));
    let mut list = Rect { min: room.min + Vec2::Y * 84.0, ..room };
    let mut side = list;
    if page.style.stage.is_tall {
        side.min.y += ROW_PITCH * entries.len().min(MOST_ROWS) as f32 + 24.0;
    } else {
        list.max.x = list.min.x + LIST_WIDTH;
        side.min.x = list.max.x + room.width() * 0.05;
    }

    // The list scrolls so as to show the rows on both sides of the focus.
    let latest_first = entries.len().saturating_sub(MOST_ROWS);
    *first_shown = first_shown
        .clamp((focus.row + 2).saturating_sub(MOST_ROWS), focus.row.saturating_sub(1))
        .min(latest_first);
    let shown = *first_shown..entries.len().min(*first_shown + MOST_ROWS);
    let mut rows = Vec::new();
    for row in shown.clone() {
        rows.push(if row == shown.start && row > 0 {
            more_row(row, "↑ More", MenuAction::Up)
        } else if row + 1 == shown.end && shown.end < entries.len() {
            more_row(row, "↓ More", MenuAction::Down)
        } else {
            entry_row(row, focus.row, &entries[row], &choices, &offer)
        });
    }
    page.show(
        Layer::Page,
        [
            logo().at(Rect::new(room.min.x + 18.0, room.min.y + 8.0, room.max.x, room.min.y + 68.0)),
            Widget::column(1.0, rows).at(list),
            panels.panel(focused, &offer, &choices, side.size()).at(side),
            bar.widget(hints(focused, focused_mode.as_ref())),
        ],
    );
}

/// It stands in for the rows that are out of view.
fn more_row(row: usize, words: &str, action: MenuAction) -> Widget {
    Widget::row(0.0, [row_action(row, words, action)]).padding(16.0, 0.0).height(2.0 * ROW_TEXT)
}

fn entry_row(row: usize, focused_row: usize, entry: &Entry, choices: &MenuChoices, offer: &Offer) -> Widget {
    let value = |value: String| {
        wide_stepper(row, value.chars().take(14).collect::<String>(), row == focused_row, 78.0)
    };
    let extra = match entry {
        Entry::Continue => offer.unfinished().map(|game| {
            let words = format!("{}, {}", game.name, figures::time(game.ticks, 0));
            Widget::text(words, 14.0, Weight::Regular, Palette::Dim)
        }),
        Entry::AddedRules => Some(value(offer.rule_file(choices).into())),
        _ => offer.mode_row(entry, choices).and_then(|mode| value_words(&mode, choices.rival)).map(value),
    };
    menu_row(row, focused_row, offer.name(entry, choices), ROW_TEXT, extra)
        .node(|node| node.margin.top = px(if *entry == Entry::Records { 8 } else { 0 }))
}

fn value_words(row: &ModeRow, rival: Rival) -> Option<String> {
    Some(match (row.value()?, rival) {
        (RowValue::Level(_), _) => format!("Level {}", row.level),
        (RowValue::Rival, Rival::Bot(level)) => format!("Bot {level}"),
        (RowValue::Rival, Rival::Person) => "A friend".into(),
        (RowValue::Variant, _) => {
            let shares_goal = row.variants.iter().filter(|mode| mode.goal == row.chosen.goal).count() > 1;
            if shares_goal { row.chosen.name.clone() } else { goal_words(row.chosen.goal_under(&row.rules)) }
        }
    })
}

fn logo() -> Widget {
    let block = |(x, y): (f32, f32)| {
        Widget::picture(Art::Block, Palette::Block(Colour::T)).at(Rect::new(x, y, x + 18.0, y + 18.0))
    };
    let shape = Widget::stack([(18.0, 0.0), (0.0, 18.0), (18.0, 18.0), (36.0, 18.0)].map(block))
        .width(54.0)
        .height(36.0);
    Widget::row(16.0, [shape, Widget::text("Minofall", 46.0, Weight::Bold, Palette::Text)])
}

fn hints(focused: &Entry, mode: Option<&ModeRow>) -> Vec<KeyHint> {
    const SIDEWAYS: &[MenuAction] = &[MenuAction::Left, MenuAction::Right];
    let verb =
        if matches!(focused, Entry::Custom | Entry::Records | Entry::Settings) { "Open" } else { "Play" };
    let mut hints = vec![KeyHint::CHOOSE, KeyHint::Actions(&[MenuAction::Confirm], verb)];
    match mode.and_then(ModeRow::value) {
        Some(RowValue::Level(_)) => hints.push(KeyHint::Actions(SIDEWAYS, "Level")),
        Some(RowValue::Rival) => hints.push(KeyHint::Actions(SIDEWAYS, "Rival")),
        Some(RowValue::Variant) => hints.push(KeyHint::Actions(SIDEWAYS, "Goal")),
        None if *focused == Entry::AddedRules => hints.push(KeyHint::Actions(SIDEWAYS, "Rule file")),
        None => {}
    }
    if mode.is_some_and(|mode| mode.next_variant().is_some()) {
        hints.push(KeyHint::Actions(&[MenuAction::Switch], "Variant"));
    }
    hints.push(KeyHint::Actions(&[MenuAction::Back], "Quit"));
    hints
}
