//! How each grade, and each kind of moment, is shown.

use std::fmt::Display;

use crate::{
    assets::Palette,
    coach::{Grade, MomentKind},
    rules::Colour,
    text::Phrase,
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
        MomentKind::Finesse | MomentKind::Hold => Palette::Block(Colour::T),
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
