//! The rows of a list: a plain one, a stepper, a switch, a slider and a text field.

use std::ops::RangeInclusive;

use bevy::{
    picking::hover::Hovered,
    prelude::*,
    text::{EditableText, TextCursorStyle},
    ui_widgets::{Activate, Button, Checkbox, Slider, SliderRange, SliderThumb, TrackClick, observe},
};

use super::{
    buttons::focus_mark,
    nodes::{TOUCH, column, filling, icon, rounded, row, spacer},
    texts::{lettered, text},
};
use crate::{
    assets::{Art, Palette},
    text::Phrase,
    ui::{
        focus::{Focusable, Nudge, Step},
        highlight::{Backdrop, FocusMark},
        lettering::Lettering,
        paint::Paint,
        row_value::{RowValue, SliderFill, Switch, ValueText},
        typeface::Face,
    },
};

pub(crate) const THUMB: f32 = 20.0;

pub(crate) fn row_node() -> Node {
    Node { min_height: px(TOUCH), padding: UiRect::horizontal(px(18)), ..row(8.0) }
}

/// A row with no children yet. The first should be a [`focus_mark`].
pub(crate) fn bare_row(node: Node) -> impl Bundle {
    (Button, Focusable, Hovered::default(), node)
}

/// It takes the room that the rest of its row leaves. A text that was itself `filling` would get no height.
pub(crate) fn row_label(label: Phrase) -> impl Bundle {
    (filling(column(0.0)), children![text(label, Face::Label, 16.0, Palette::Text)])
}

/// It sends `Activate`.
pub(crate) fn menu_row(label: Phrase, size: f32) -> impl Bundle {
    (
        bare_row(row_node()),
        children![
            focus_mark(FocusMark::Plate),
            text(label, Face::Heading, size, Palette::Text),
            spacer(),
            (icon(Art::Chevron, Palette::Text, size * 0.75), FocusMark::Ring)
        ],
    )
}

/// It sends [`Nudge`], and shows its [`RowValue`] in this width.
pub(crate) fn stepper_row(label: Phrase, width: f32) -> impl Bundle {
    (
        bare_row(Node {
            padding: UiRect { left: px(18), right: px(6), ..default() },
            column_gap: px(0),
            ..row_node()
        }),
        RowValue::default(),
        observe(|activated: On<Activate>, mut commands: Commands| {
            commands.trigger(Nudge { entity: activated.entity, step: Step::On });
        }),
        children![
            focus_mark(FocusMark::Plate),
            row_label(label),
            arrow(Step::Back),
            (
                Node { width: px(width), justify_content: JustifyContent::Center, ..row(0.0) },
                children![value_text(width)]
            ),
            arrow(Step::On),
        ],
    )
}

fn value_text(width: f32) -> impl Bundle {
    (
        lettered(Phrase::default(), Lettering::new(Face::Strong, 16.0).within(width), Palette::Accent),
        ValueText,
    )
}

fn arrow(step: Step) -> impl Bundle {
    let turn = UiTransform::from_rotation(Rot2::degrees(if step == Step::Back { 180.0 } else { 0.0 }));
    (
        Button,
        Node { width: px(40), height: px(TOUCH), justify_content: JustifyContent::Center, ..row(0.0) },
        observe(move |activated: On<Activate>, parents: Query<&ChildOf>, mut commands: Commands| {
            if let Ok(child_of) = parents.get(activated.entity) {
                commands.trigger(Nudge { entity: child_of.parent(), step });
            }
        }),
        children![(icon(Art::Chevron, Palette::Dim, 14.0), turn)],
    )
}

/// It sends `ValueChange<bool>`, and is on while it is `Checked`.
pub(crate) fn switch_row(label: Phrase) -> impl Bundle {
    (
        Checkbox,
        Focusable,
        Hovered::default(),
        row_node(),
        observe(|nudge: On<Nudge>, mut commands: Commands| {
            commands.trigger(Activate { entity: nudge.entity })
        }),
        children![
            focus_mark(FocusMark::Plate),
            row_label(label),
            (
                Switch,
                Backdrop,
                Node {
                    width: px(48),
                    height: px(26),
                    padding: UiRect::all(px(3)),
                    ..rounded(13.0, row(0.0))
                },
                Paint::solid(Palette::Line),
                children![(knob(default()), Backdrop)],
            ),
        ],
    )
}

fn knob(node: Node) -> impl Bundle {
    (Node { width: px(THUMB), height: px(THUMB), ..rounded(THUMB, node) }, Paint::solid(Palette::Text))
}

/// The row sends [`Nudge`], and shows its [`RowValue`] under its label. `slider` is a [`slider`] with its observer.
pub(crate) fn slider_row(label: Phrase, slider: impl Bundle) -> impl Bundle {
    (
        bare_row(row_node()),
        RowValue::default(),
        children![
            focus_mark(FocusMark::Plate),
            (
                filling(column(0.0)),
                children![
                    lettered(label, Lettering::new(Face::Strong, 15.0).within(190.0), Palette::Text),
                    (text(Phrase::default(), Face::Strong, 13.0, Palette::Accent), ValueText),
                ],
            ),
            (Node { width: percent(42), ..row(0.0) }, children![slider]),
        ],
    )
}

/// It sends `ValueChange<f32>`, and shows its `SliderValue`.
pub(crate) fn slider(range: RangeInclusive<f32>) -> impl Bundle {
    let bar = |node| Node { height: px(6), ..rounded(3.0, node) };
    (
        Slider { track_click: TrackClick::Snap, ..default() },
        SliderRange::from_range(range),
        Node { height: px(TOUCH), padding: UiRect::horizontal(px(THUMB / 2.0)), ..filling(row(0.0)) },
        children![(
            Node { align_items: AlignItems::Center, ..bar(spacer()) },
            Paint::faint(Palette::Dim, 0.3),
            children![
                (SliderFill, bar(default()), Paint::solid(Palette::Accent)),
                (
                    SliderThumb,
                    knob(Node {
                        position_type: PositionType::Absolute,
                        margin: UiRect::left(px(-THUMB / 2.0)),
                        ..default()
                    }),
                ),
            ],
        )],
    )
}

/// A line that is typed into while it has the focus.
pub(crate) fn text_field(start: &str, most_characters: usize) -> impl Bundle {
    (
        Focusable,
        EditableText { max_characters: Some(most_characters), ..EditableText::new(start) },
        TextCursorStyle { color: Color::WHITE, ..default() },
        TextLayout::no_wrap(),
        Lettering::new(Face::Strong, 17.0),
        Paint::solid(Palette::Text),
        Node {
            padding: UiRect::axes(px(12), px(13)),
            overflow: Overflow::clip(),
            min_height: auto(),
            ..filling(default())
        },
    )
}
