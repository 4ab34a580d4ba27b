//! Small widgets that several screens use.

use bevy::prelude::*;

use super::{Click, Weight, Widget};
use crate::{controls::Nav, tuning::Ink};

pub(crate) fn title(words: impl ToString) -> Widget {
    Widget::text(words, 34.0, Weight::Bold, Ink::Text)
}

pub(crate) fn note(words: impl ToString) -> Widget {
    Widget::text(words, 16.0, Weight::Regular, Ink::Dim)
}

pub(crate) fn caption(words: &str) -> Widget {
    Widget::text(words.to_uppercase(), 13.0, Weight::Medium, Ink::Dim)
}

/// The screen's name, in its top-left corner.
pub(crate) fn heading(words: impl ToString) -> Widget {
    Widget::text(words, 18.0, Weight::Medium, Ink::Dim).at(Rect::new(28.0, 16.0, 700.0, 42.0))
}

pub(crate) fn panel(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::column(gap, children).fill(Ink::Panel).rounded(14.0).padding(28.0, 24.0)
}

/// A caption over a large number.
pub(crate) fn figure(name: &str, value: impl ToString, ink: Ink) -> Widget {
    Widget::column(2.0, [caption(name), Widget::text(value, 26.0, Weight::Medium, ink)])
}

/// Figures side by side, which wrap where there is no room.
pub(crate) fn figure_row(figures: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::row(22.0, figures).style(|node| {
        (node.flex_wrap, node.justify_content, node.row_gap) =
            (FlexWrap::Wrap, JustifyContent::SpaceBetween, px(10));
    })
}

pub(crate) fn key_cap(name: impl ToString) -> Widget {
    Widget::row(0.0, [Widget::text(name, 13.0, Weight::Medium, Ink::Text)])
        .fill(Ink::Panel)
        .outline(Ink::Line)
        .rounded(6.0)
        .padding(7.0, 0.0)
        .height(24.0)
}

/// A row of a menu, with anything else at its right end.
pub(crate) fn menu_row(
    row: usize,
    focus: usize,
    name: impl ToString,
    size: f32,
    extras: impl IntoIterator<Item = Widget>,
) -> Widget {
    let is_focused = row == focus;
    let shown = f32::from(u8::from(is_focused));
    let bar = Widget::default().width(4.0).height(size * 1.2).rounded(2.0).wash(Ink::Accent, shown);
    let name = Widget::text(name, size, Weight::Medium, if is_focused { Ink::Text } else { Ink::Dim });
    Widget::row(8.0, [bar.style(|node| node.margin.right = px(8)), name, Widget::spacer()])
        .with(extras)
        .height(size * 2.0)
        .rounded(8.0)
        .wash(Ink::Line, 0.6 * shown)
        .style(|node| node.padding.right = px(10))
        .on_click(Click::Row(row, Nav::Confirm))
}

pub(crate) fn button(name: &str, nav: Nav) -> Widget {
    let (ink, fill) = if nav == Nav::Confirm { (Ink::Well, Ink::Accent) } else { (Ink::Text, Ink::Line) };
    Widget::row(0.0, [Widget::text(name, 15.0, Weight::Medium, ink)])
        .fill(fill)
        .rounded(7.0)
        .padding(16.0, 0.0)
        .height(30.0)
        .on_click(Click::Step(nav))
}

/// A word at the end of the row in focus, for the mouse to take a step there without leaving the row.
pub(crate) fn row_action(row: usize, name: &str, nav: Nav) -> Widget {
    Widget::row(0.0, [Widget::text(name, 14.0, Weight::Medium, Ink::Accent)])
        .padding(4.0, 0.0)
        .height(30.0)
        .on_click(Click::Row(row, nav))
}

/// A value that Left and Right change.
pub(crate) fn stepper(row: usize, value: impl ToString, is_focused: bool) -> Widget {
    let arrow = |words, nav| {
        let words =
            Widget::text(words, 22.0, Weight::Medium, if is_focused { Ink::Accent } else { Ink::Dim });
        Widget::row(0.0, [words]).centred().width(24.0).height(30.0).on_click(Click::Row(row, nav))
    };
    let value = Widget::text(value, 15.0, Weight::Medium, if is_focused { Ink::Text } else { Ink::Dim });
    let value = Widget::row(0.0, [value]).centred().style(|node| node.min_width = px(62));
    Widget::row(0.0, [arrow("‹", Nav::Left), value, arrow("›", Nav::Right)])
}

/// A row of names, of which one is open. [`Nav::Switch`] opens the next.
pub(crate) fn tabs(names: &[&str], open: usize) -> Widget {
    let tab = |(index, name)| {
        let (ink, fill) = if index == open { (Ink::Well, Ink::Accent) } else { (Ink::Dim, Ink::Panel) };
        Widget::row(0.0, [Widget::text(name, 15.0, Weight::Medium, ink)])
            .fill(fill)
            .rounded(8.0)
            .padding(11.0, 0.0)
            .height(32.0)
            .on_click(Click::Steps(Nav::Switch, (index + names.len() - open) % names.len()))
    };
    Widget::row(6.0, names.iter().enumerate().map(tab))
        .style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(6)))
}

/// A panel in the middle of `room`, over whatever is there.
pub(crate) fn dialog(room: Rect, width: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    let panel = panel(12.0, children).padding(18.0, 20.0).outline(Ink::Line).width(width);
    Widget::column(0.0, [panel]).centred().at(room)
}

/// Steps an index through `count` places, round and round. Left goes back, and anything else on.
pub(crate) fn cycle(index: usize, count: usize, nav: Nav) -> usize {
    let count = count.max(1);
    (index + if nav == Nav::Left { count - 1 } else { 1 }) % count
}
