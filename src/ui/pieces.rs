//! Small widgets that several screens use.

use bevy::prelude::*;

use super::{Click, Weight, Widget};
use crate::{assets::Palette, input::MenuAction};

pub(crate) fn title(words: impl ToString) -> Widget {
    Widget::text(words, 34.0, Weight::Bold, Palette::Text)
}

pub(crate) fn note(words: impl ToString) -> Widget {
    Widget::text(words, 16.0, Weight::Regular, Palette::Dim)
}

pub(crate) fn caption(words: &str) -> Widget {
    Widget::text(words.to_uppercase(), 13.0, Weight::Medium, Palette::Dim)
}

/// The screen's name, in its top-left corner.
pub(crate) fn heading(words: impl ToString) -> Widget {
    Widget::text(words, 18.0, Weight::Medium, Palette::Dim).at(Rect::new(28.0, 16.0, 700.0, 42.0))
}

pub(crate) fn panel(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::column(gap, children).fill(Palette::Panel).rounded(14.0).padding(28.0, 24.0)
}

/// A caption over a large number.
pub(crate) fn figure(name: &str, value: impl ToString, colour: Palette) -> Widget {
    Widget::column(2.0, [caption(name), Widget::text(value, 26.0, Weight::Medium, colour)])
}

/// Figures side by side, which wrap where there is no room.
pub(crate) fn figure_row(figures: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::row(22.0, figures).wrapping(10.0).node(|node| node.justify_content = JustifyContent::SpaceBetween)
}

pub(crate) fn key_cap(name: impl ToString) -> Widget {
    Widget::row(0.0, [Widget::text(name, 13.0, Weight::Medium, Palette::Text)])
        .fill(Palette::Panel)
        .outline(Palette::Line)
        .rounded(6.0)
        .padding(7.0, 0.0)
        .height(24.0)
}

/// A row of a menu, with anything else at its right end.
pub(crate) fn menu_row(
    row: usize,
    focused_row: usize,
    name: impl ToString,
    size: f32,
    extras: impl IntoIterator<Item = Widget>,
) -> Widget {
    let is_focused = row == focused_row;
    let shown = if is_focused { 1.0 } else { 0.0 };
    let bar = Widget::default().width(4.0).height(size * 1.2).rounded(2.0).wash(Palette::Accent, shown);
    let name =
        Widget::text(name, size, Weight::Medium, if is_focused { Palette::Text } else { Palette::Dim });
    Widget::row(8.0, [bar.node(|node| node.margin.right = px(8)), name, Widget::spacer()])
        .with(extras)
        .height(size * 2.0)
        .rounded(8.0)
        .wash(Palette::Line, 0.6 * shown)
        .node(|node| node.padding.right = px(10))
        .on_click(Click::Row(row, MenuAction::Confirm))
}

pub(crate) fn button(name: &str, action: MenuAction) -> Widget {
    let (colour, fill) = if action == MenuAction::Confirm {
        (Palette::Well, Palette::Accent)
    } else {
        (Palette::Text, Palette::Line)
    };
    Widget::row(0.0, [Widget::text(name, 15.0, Weight::Medium, colour)])
        .fill(fill)
        .rounded(7.0)
        .padding(16.0, 0.0)
        .height(30.0)
        .on_click(Click::Action(action))
}

/// A word at the end of the row in focus, for the mouse to take a step there without leaving the row.
pub(crate) fn row_action(row: usize, name: &str, action: MenuAction) -> Widget {
    Widget::row(0.0, [Widget::text(name, 14.0, Weight::Medium, Palette::Accent)])
        .padding(4.0, 0.0)
        .height(30.0)
        .on_click(Click::Row(row, action))
}

/// A value that Left and Right change.
pub(crate) fn stepper(row: usize, value: impl ToString, is_focused: bool) -> Widget {
    wide_stepper(row, value, is_focused, 62.0)
}

/// A [`stepper`] with room for its longest value, so that its arrows stay under the mouse.
pub(crate) fn wide_stepper(row: usize, value: impl ToString, is_focused: bool, width: f32) -> Widget {
    let arrow = |words, action| {
        let words = Widget::text(
            words,
            22.0,
            Weight::Medium,
            if is_focused { Palette::Accent } else { Palette::Dim },
        );
        Widget::row(0.0, [words]).centred().width(24.0).height(30.0).on_click(Click::Row(row, action))
    };
    let value =
        Widget::text(value, 15.0, Weight::Medium, if is_focused { Palette::Text } else { Palette::Dim });
    let value = Widget::row(0.0, [value]).centred().node(|node| node.min_width = px(width));
    Widget::row(0.0, [arrow("‹", MenuAction::Left), value, arrow("›", MenuAction::Right)])
}

/// A row of names, of which one is open.
pub(crate) fn tabs(names: impl IntoIterator<Item = impl ToString>, open: usize) -> Widget {
    let mut tabs = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        let is_open = index == open;
        let name =
            Widget::text(name, 15.0, Weight::Medium, if is_open { Palette::Well } else { Palette::Dim });
        let tab = Widget::row(0.0, [name]).fill(if is_open { Palette::Accent } else { Palette::Panel });
        tabs.push(tab.rounded(8.0).padding(11.0, 0.0).height(32.0).on_click(Click::Tab(index)));
    }
    Widget::row(6.0, tabs).wrapping(6.0)
}

/// A panel in the middle of `room`, over whatever is there.
pub(crate) fn dialog(room: Rect, width: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    let panel = panel(12.0, children).padding(18.0, 20.0).outline(Palette::Line).width(width);
    Widget::column(0.0, [panel]).centred().at(room)
}

/// Steps an index through `count` places, round and round. Left goes back, and anything else on.
pub(crate) fn cycle(index: usize, count: usize, action: MenuAction) -> usize {
    let count = count.max(1);
    (index + if action == MenuAction::Left { count - 1 } else { 1 }) % count
}

/// Like [`cycle`], from one of `choices` to the next.
pub(crate) fn cycle_among<T: Copy + PartialEq>(choices: &[T], current: T, action: MenuAction) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices.get(cycle(index, choices.len(), action)).copied().unwrap_or(current)
}
