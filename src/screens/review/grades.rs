//! How each grade is shown.

use crate::{assets::Palette, coach::Grade, text::Phrase};

pub(super) fn grade_colour(grade: Grade) -> Palette {
    match grade {
        Grade::Best | Grade::Good => Palette::Good,
        Grade::Inaccuracy => Palette::Caution,
        Grade::Mistake => Palette::Warning,
        Grade::Blunder => Palette::Danger,
    }
}

pub(super) fn grade_name(grade: Grade) -> Phrase {
    Phrase::one_of("grade", grade)
}

/// Its own sign, such as `??`, so that colour is not the only one.
pub(super) fn grade_mark(grade: Grade) -> Phrase {
    Phrase::one_of("mark", grade)
}
