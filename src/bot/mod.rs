//! The bot: a move generator, an evaluation and a search, a pilot that presses the keys, and the protocol.

mod bits;
mod evaluation;
mod features;
mod geometry;
mod lanes;
mod moves;
mod perft;
mod pilot;
mod places;
mod pondering;
mod protocol;
mod reach;
mod route;
mod search;
mod sight;
mod situation;
mod skill;
pub(crate) mod sparring;
mod stack;
mod tables;
mod weights;

pub use geometry::Placement;
pub use moves::Turns;
pub use perft::perft;
pub use pilot::Pilot;
pub(crate) use protocol::Session;
pub use reach::{Reachable, reachable};
pub use route::keys_to;
pub(crate) use search::{Budget, Candidate, Search};
pub(crate) use sight::{CANNOT_PLAY, can_play};
pub(crate) use situation::{Hold, Situation};
pub use skill::Skill;
pub(crate) use stack::Stack;
pub use stack::{placements, placements_under};
pub(crate) use weights::{Term, Weights};
