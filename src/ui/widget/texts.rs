//! Words and figures.

use bevy::prelude::*;

use super::nodes::{column, rim, rounded, row};
use crate::{
    assets::Palette,
    text::Phrase,
    ui::{
        key_cap::{KeyCap, Shortcut},
        lettering::{Lettering, Localized},
        paint::Paint,
        typeface::Face,
    },
};

pub(crate) fn text(phrase: impl Into<Phrase>, face: Face, size: f32, colour: Palette) -> impl Bundle {
    lettered(phrase, Lettering::new(face, size), colour)
}

/// Body text and labels wrap, and the other faces stay on one line.
pub(crate) fn lettered(phrase: impl Into<Phrase>, lettering: Lettering, colour: Palette) -> impl Bundle {
    let linebreak = if matches!(lettering.face, Face::Body | Face::Label) {
        LineBreak::WordOrCharacter
    } else {
        LineBreak::NoWrap
    };
    (
        Text::default(),
        Localized(phrase.into()),
        lettering,
        Paint::solid(colour),
        TextLayout::linebreak(linebreak),
    )
}

pub(crate) fn title(phrase: impl Into<Phrase>) -> impl Bundle {
    lettered(phrase, Lettering::new(Face::Heading, 28.0).within(290.0), Palette::Text)
}

pub(crate) fn note(phrase: impl Into<Phrase>) -> impl Bundle {
    text(phrase, Face::Body, 15.0, Palette::Dim)
}

pub(crate) fn caption(phrase: impl Into<Phrase>) -> impl Bundle {
    text(phrase, Face::Caption, 13.0, Palette::Dim)
}

/// A large value over its name.
pub(crate) fn figure(name: Phrase, value: Phrase, size: f32) -> impl Bundle {
    (
        column(0.0),
        children![
            text(value, Face::Figure, size, Palette::Text),
            text(name, Face::Caption, 12.0, Palette::Dim)
        ],
    )
}

/// It names the button that does this now, and is not shown if there is none.
pub(crate) fn key_cap(shortcut: Option<Shortcut>, colour: Palette) -> impl Bundle {
    (
        KeyCap(shortcut),
        Node { height: px(24), padding: UiRect::horizontal(px(8)), ..rounded(6.0, row(0.0)) },
        Paint::faint(colour, 0.13),
        children![text(Phrase::default(), Face::Strong, 12.0, colour), rim(6.0, Paint::faint(colour, 0.24))],
    )
}
