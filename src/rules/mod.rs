//! The rules of the falling-block game, as plain values. Systems call these; none lives here.

mod board;
mod check;
mod geometry;
mod handling;
mod mode;
mod randomizer;
mod rule_set;
mod scoring;
mod shape;
mod values;

pub(crate) use board::Collapse;
pub use board::{Board, BoardError, FallenBlock, Removal, RemovedRow};
pub use geometry::{Cell, Orientation, Side, Turn, WIDTH};
pub use handling::Handling;
pub use mode::Mode;
pub(crate) use mode::{Goal, Ranking};
pub(crate) use randomizer::{Dice, Randomizer, Stream};
pub use rule_set::RuleSet;
pub use scoring::{Clear, Spin, Streak};
pub use shape::{Colour, Dealt, Shape, ShapeKind};
pub(crate) use values::{LevelBy, LockAfter};
