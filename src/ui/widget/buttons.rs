//! Slanted buttons and tabs.

use bevy::{picking::hover::Hovered, prelude::*, ui::Checked, ui_widgets::Button};

use super::{
    nodes::{TOUCH, cover, disc, icon, plate, raised, rim, rounded, row, slant, slanted_image},
    texts::{key_cap, text, title},
};
use crate::{
    assets::{Art, Palette},
    input::MenuAction,
    text::Phrase,
    ui::{
        highlight::{FocusMark, OpenMark},
        key_cap::Shortcut,
        paint::{PANEL_OPACITY, Paint, Picture, WASH},
        typeface::Face,
    },
};

/// One button on a screen is gold.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Gold,
    Dark,
}

/// It sends `Activate`. Add `Focusable` for keys to reach it, or use [`shortcut_button`].
pub(crate) fn button(tone: Tone, label: Phrase, shortcut: Option<Shortcut>) -> impl Bundle {
    let spawn_parts = move |parts: &mut ChildSpawner| {
        let (size, ink) = match tone {
            Tone::Gold => {
                parts.spawn(raised());
                parts.spawn(gold_focus_mark());
                (25.0, Palette::AccentInk)
            }
            Tone::Dark => {
                parts.spawn(dark_plate());
                parts.spawn(focus_mark(FocusMark::Plate));
                (19.0, Palette::Text)
            }
        };
        parts.spawn(text(label, Face::Heading, size, ink));
        parts.spawn(key_cap(shortcut, ink));
    };
    (Button, Hovered::default(), button_node(tone), Children::spawn(SpawnWith(spawn_parts)))
}

pub(crate) fn button_node(tone: Tone) -> Node {
    // A gold button's words are in the middle of its face, above its lip.
    let lip = if tone == Tone::Gold { 4.0 } else { 0.0 };
    Node {
        height: px(TOUCH + 6.0),
        padding: UiRect::horizontal(px(22)).with_bottom(px(lip)),
        justify_content: JustifyContent::Center,
        ..row(12.0)
    }
}

/// The body of a dark button, behind the rest of its parent.
pub(crate) fn dark_plate() -> impl Bundle {
    (
        slant(Art::Slant, Paint::faint(Palette::Panel, WASH)),
        children![slant(Art::SlantHairline, Paint::faint(Palette::Dim, 0.45))],
    )
}

/// A white edge around the face of a [`raised`] button.
pub(crate) fn gold_focus_mark() -> impl Bundle {
    (
        Node { bottom: percent(7), ..cover() },
        Picture(Art::SlantHairline),
        slanted_image(),
        Paint::faint(Palette::Text, 0.0),
        FocusMark::Ring,
        Pickable::IGNORE,
    )
}

/// A button for the mouse and the finger that does what a key does, and names that key.
pub(crate) fn shortcut_button(tone: Tone, label: Phrase, shortcut: Shortcut) -> impl Bundle {
    (button(tone, label, Some(shortcut.clone())), shortcut)
}

/// A small dark button with a picture, for the mouse and the finger.
pub(crate) fn icon_button(art: Art, is_flipped: bool, shortcut: Shortcut) -> impl Bundle {
    let turn = UiTransform::from_rotation(Rot2::degrees(if is_flipped { 180.0 } else { 0.0 }));
    (
        Name::new(format!("{shortcut:?}")),
        Button,
        Hovered::default(),
        shortcut,
        Node {
            width: px(TOUCH + 6.0),
            height: px(TOUCH),
            justify_content: JustifyContent::Center,
            ..row(0.0)
        },
        children![dark_plate(), focus_mark(FocusMark::Plate), (icon(art, Palette::Text, 18.0), turn),],
    )
}

/// Like an [`icon_button`], for where it stands alone on the scenery.
pub(crate) fn round_button(art: Art, shortcut: Shortcut) -> impl Bundle {
    (
        Name::new(format!("{shortcut:?}")),
        Button,
        Hovered::default(),
        shortcut,
        disc(TOUCH),
        Paint::faint(Palette::Panel, 0.5),
        children![
            rim(TOUCH, Paint::faint(Palette::Text, 0.4)),
            (rounded(TOUCH, cover()), Paint::faint(Palette::Text, 0.0), FocusMark::Ring, Pickable::IGNORE),
            icon(art, Palette::Text, 18.0),
        ],
    )
}

/// It is open while it is `Checked`.
pub(crate) fn tab(label: Phrase) -> impl Bundle {
    (
        Button,
        Hovered::default(),
        Node { height: px(TOUCH), padding: UiRect::horizontal(px(17)), ..row(0.0) },
        children![
            slant(Art::Slant, Paint::faint(Palette::Panel, PANEL_OPACITY)),
            open_plate(Palette::Accent),
            focus_mark(FocusMark::Ring),
            text(label, Face::Heading, 15.0, Palette::Text),
        ],
    )
}

pub(crate) fn focus_mark(mark: FocusMark) -> impl Bundle {
    let art = if mark == FocusMark::Plate { Art::Slant } else { Art::SlantOutline };
    (slant(art, Paint::faint(Palette::Text, 0.0)), mark)
}

/// A plate that is seen while its parent is `Checked`, and turns the parent's words dark.
pub(crate) fn open_plate(colour: Palette) -> impl Bundle {
    (slant(Art::Slant, Paint::faint(colour, 0.0)), OpenMark::Plate)
}

/// Gives a node this colour while its parent is `Checked`.
pub(crate) fn open_mark(colour: Palette) -> impl Bundle {
    (Paint::faint(colour, 0.0), OpenMark::Ring)
}

pub(crate) fn set_checked(commands: &mut Commands, entity: Entity, is_checked: bool) {
    if is_checked {
        commands.entity(entity).try_insert(Checked);
    } else {
        commands.entity(entity).try_remove::<Checked>();
    }
}

/// A screen's name, with the way back.
pub(crate) fn header(name: Phrase) -> impl Bundle {
    header_with(Shortcut::Action(MenuAction::Back), name)
}

/// Like [`header`], where Back is some other button.
pub(crate) fn header_with(way_back: Shortcut, name: Phrase) -> impl Bundle {
    (
        row(2.0),
        children![
            icon_button(Art::Chevron, true, way_back),
            (
                Node { height: px(TOUCH), padding: UiRect::horizontal(px(22)), ..row(0.0) },
                children![plate(), title(name)],
            ),
        ],
    )
}
