//! The coach: finesse as a game is played, and the review of a replay.

mod aim;
mod decisions;
mod finesse;
mod judge;
mod reasons;
mod review;
mod strokes;

pub(crate) use aim::Aim;
pub(crate) use decisions::Decision;
pub(crate) use finesse::{FinesseCount, Lesson};
pub(crate) use judge::{Grade, Verdict};
pub(crate) use reasons::Habit;
pub(crate) use review::Review;
pub use strokes::{Stroke, fewest_strokes};
