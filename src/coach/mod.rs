//! The coach: finesse as a game is played, and the review of a replay.

mod decisions;
mod finesse;
mod judge;
mod reasons;
mod review;

pub(crate) use decisions::Decision;
pub(crate) use finesse::{FinesseCount, Lesson};
pub use finesse::{Stroke, fewest_strokes};
pub(crate) use judge::{Aim, Grade, Verdict};
pub(crate) use reasons::Habit;
pub(crate) use review::Review;
