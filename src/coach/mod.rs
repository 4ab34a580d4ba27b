//! The coach: finesse as a game is played, and the review of a replay.

mod aim;
mod decisions;
mod finesse;
mod judge;
mod reasons;
mod review;

pub(crate) use aim::Aim;
pub(crate) use decisions::Decision;
pub(crate) use finesse::{FinesseCount, Lesson};
pub use finesse::{Stroke, fewest_strokes};
pub(crate) use judge::{Grade, Verdict};
pub(crate) use reasons::Habit;
pub(crate) use review::Review;
