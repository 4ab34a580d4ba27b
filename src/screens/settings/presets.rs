//! Three handlings to start from.

use strum::VariantArray;

use crate::{
    rules::Handling,
    text::{Phrase, say},
};

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub(super) enum Preset {
    Relaxed,
    Standard,
    Fast,
}

impl Preset {
    /// The one that these times are, if any.
    pub(super) fn of(handling: Handling) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|preset| preset.applied_to(handling) == handling)
    }

    pub(super) fn applied_to(self, handling: Handling) -> Handling {
        let standard = Handling::default();
        let (das_ms, arr_ms, soft_drop_factor) = match self {
            Self::Relaxed => (233, 67, 10),
            Self::Standard => (standard.das_ms, standard.arr_ms, standard.soft_drop_factor),
            Self::Fast => (100, 0, 0),
        };
        Handling { das_ms, arr_ms, soft_drop_factor, ..handling }
    }

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Relaxed => say!("preset-relaxed"),
            Self::Standard => say!("preset-standard"),
            Self::Fast => say!("preset-fast"),
        }
    }
}
