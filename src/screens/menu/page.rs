//! Draws the main menu.

use bevy::prelude::*;

use super::{
    entries::{Entry, MenuChoices, Offer},
    panel::Panels,
};
use crate::{
    assets::{Art, Palette},
    input::MenuAction,
    replay::Library,
    rules::{Colour, Mode},
    shell::{Frame, Screen},
    storage::Rival,
    ui::*,
};

const LIST_WIDTH: f32 = 340.0;
const ROW_PITCH: f32 = 42.0;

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
    choices: Res<MenuChoices>,
    screen: Res<State<Screen>>,
    mut entries_before: Local<usize>,
    mut focused_entry: Local<Option<Entry>>,
    mut focus: ResMut<MenuFocus>,
    mut redraw: ResMut<Redraw>,
) {
    let entries = offer.entries(&choices);
    if screen.is_changed() || entries.len() != *entries_before {
        focus.row = entries.iter().position(|&entry| Some(entry) == *focused_entry).unwrap_or(0);
        redraw.request();
    } else if focus.row > 0 || focused_entry.is_some() {
        *focused_entry = entries.get(focus.row).copied();
    }
    *entries_before = entries.len();
}

fn draw(
    choices: Res<MenuChoices>,
    offer: Offer,
    panels: Panels,
    bar: KeyBar,
    mut focus: ResMut<MenuFocus>,
    mut page: Page,
) {
    let entries = offer.entries(&choices);
    focus.set_rows(entries.len());
    let focused = entries[focus.row];

    let room = page.style.stage.centred(Vec2::new(1124.0, 1180.0));
    let mut list = Rect { min: room.min + Vec2::Y * 108.0, ..room };
    let mut side = list;
    if page.style.stage.is_tall {
        side.min.y += ROW_PITCH * entries.len() as f32 + 40.0;
    } else {
        list.max.x = list.min.x + LIST_WIDTH;
        side.min.x = list.max.x + room.width() * 0.05;
    }
    let rows =
        entries.iter().enumerate().map(|(row, &entry)| entry_row(row, focus.row, entry, &choices, &offer));
    page.show(
        Layer::Page,
        [
            logo().at(Rect::new(room.min.x + 18.0, room.min.y + 26.0, room.max.x, room.min.y + 86.0)),
            Widget::column(2.0, rows).at(list),
            panels.panel(focused, choices.rival, side.size()).at(side),
            bar.widget(hints(focused)),
        ],
    );
}

fn entry_row(row: usize, focused_row: usize, entry: Entry, choices: &MenuChoices, offer: &Offer) -> Widget {
    let value = |value: String| Some(stepper(row, value, row == focused_row));
    let extra = match entry {
        Entry::Continue(_) => offer.unfinished().map(|game| {
            let words = format!("{}, {}", game.mode, figures::time(game.ticks, 0));
            Widget::text(words, 14.0, Weight::Regular, Palette::Dim)
        }),
        Entry::Play(Mode::Marathon | Mode::Endless) => value(format!("Level {}", choices.level)),
        Entry::Play(Mode::Versus) => value(match choices.rival {
            Rival::Bot(level) => format!("Bot {level}"),
            Rival::Person => "A friend".into(),
        }),
        Entry::AddedRules => value(offer.rule_file(choices).chars().take(14).collect()),
        _ => None,
    };
    let starts_group = row > 0 && matches!(entry, Entry::Play(Mode::Classic) | Entry::Records);
    menu_row(row, focused_row, entry.name(), 20.0, extra)
        .node(|node| node.margin.top = px(if starts_group { 10 } else { 0 }))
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

fn hints(focused: Entry) -> Vec<KeyHint> {
    const SIDEWAYS: &[MenuAction] = &[MenuAction::Left, MenuAction::Right];
    let verb = if matches!(focused, Entry::Records | Entry::Settings) { "Open" } else { "Play" };
    let mut hints = vec![KeyHint::CHOOSE, KeyHint::Actions(&[MenuAction::Confirm], verb)];
    match focused {
        Entry::Play(mode @ (Mode::Marathon | Mode::Endless)) => {
            let other_variant = if mode == Mode::Endless { "Marathon" } else { "Endless" };
            hints.push(KeyHint::Actions(SIDEWAYS, "Level"));
            hints.push(KeyHint::Actions(&[MenuAction::Switch], other_variant));
        }
        Entry::Play(Mode::Versus) => hints.push(KeyHint::Actions(SIDEWAYS, "Rival")),
        Entry::AddedRules => hints.push(KeyHint::Actions(SIDEWAYS, "Rule file")),
        _ => {}
    }
    hints.push(KeyHint::Actions(&[MenuAction::Back], "Quit"));
    hints
}
