//! A shape in some cells, as a file or a picture gives it.

use serde::{Deserialize, Serialize};

use crate::{
    bot::Placement,
    rules::{Cell, ShapeKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drawn {
    pub shape: ShapeKind,
    pub cells: [Cell; 4],
}

impl From<&Placement> for Drawn {
    fn from(placement: &Placement) -> Self {
        Self { shape: placement.kind, cells: placement.cells() }
    }
}
