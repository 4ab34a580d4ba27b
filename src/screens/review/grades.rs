//! How each grade, and each kind of moment, is shown.

use std::fmt::Display;

use bevy::prelude::*;

use crate::{
    assets::Palette,
    coach::{Grade, MomentKind},
    rules::Colour,
    text::Phrase,
    ui::{Backdrop, Face, Paint, widget},
};

pub(super) fn grade_colour(grade: Grade) -> Palette {
    match grade {
        Grade::Best | Grade::Good => Palette::Good,
        Grade::Inaccuracy => Palette::Caution,
        Grade::Mistake => Palette::Warning,
        Grade::Blunder => Palette::Danger,
    }
}

pub(super) fn moment_colour(kind: MomentKind) -> Palette {
    match kind {
        MomentKind::Good => Palette::Good,
        MomentKind::Inaccuracy => Palette::Caution,
        MomentKind::Mistake => Palette::Warning,
        MomentKind::Blunder => Palette::Danger,
        MomentKind::Pause | MomentKind::Slow => Palette::Player,
        MomentKind::Finesse | MomentKind::Hold => Palette::Pale(Colour::T),
    }
}

/// Of a grade, or of a kind of moment.
pub(super) fn grade_name(grade: impl Display) -> Phrase {
    Phrase::one_of("grade", grade)
}

/// Its own sign, such as `??`, so that colour is not the only one.
pub(super) fn grade_mark(grade: impl Display) -> Phrase {
    Phrase::one_of("mark", grade)
}

/// Its sign on a disc for a placement, on a square for lost time, and on a diamond for spare presses.
pub(super) fn moment_badge(kind: MomentKind, side: f32, node: Node) -> impl Bundle {
    let (radius, scale, degrees) = match kind {
        MomentKind::Pause | MomentKind::Slow => (0.26 * side, 0.92, 0.0),
        MomentKind::Finesse | MomentKind::Hold => (0.22 * side, 0.84, 45.0),
        _ => (side, 1.0, 0.0),
    };
    let plate = (
        widget::rounded(radius, widget::cover()),
        UiTransform { rotation: Rot2::degrees(degrees), scale: Vec2::splat(scale), ..default() },
        Paint::solid(moment_colour(kind)),
        Outline::new(px(1.5), Val::ZERO, Color::BLACK),
        Backdrop,
        Pickable::IGNORE,
    );
    let sign = widget::text(grade_mark(kind), Face::Figure, side * 0.66, Palette::Well);
    let centred = Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node };
    (
        Node { width: px(side), height: px(side), flex_shrink: 0.0, ..centred },
        children![plate, (sign, Pickable::IGNORE)],
    )
}
