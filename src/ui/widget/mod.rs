//! The bundles that pages are spawned from. Sizes are in design pixels.

mod buttons;
mod chart;
mod nodes;
mod rows;
mod texts;

pub(crate) use buttons::*;
pub(crate) use chart::*;
pub(crate) use nodes::*;
pub(crate) use rows::*;
pub(crate) use texts::*;
