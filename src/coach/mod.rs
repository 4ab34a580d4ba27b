//! The coach: finesse as a game is played, and the review of a replay.

mod advice;
mod cost;
mod decisions;
mod effect;
mod finesse;
mod habits;
mod in_time;
mod judge;
mod line;
mod moments;
mod openers;
mod plans;
mod reasons;
mod review;
mod strokes;
mod teaching;
mod timing;

pub(crate) use advice::{Advice, advice_on};
pub(crate) use cost::{Cost, Grade};
pub(crate) use decisions::Decision;
pub(crate) use finesse::{FinesseCount, ShorterWay, press_cost};
pub(crate) use habits::trend;
pub(crate) use judge::{Basis, Verdict};
pub(crate) use line::Line;
pub(crate) use moments::{Moment, MomentKind};
pub(crate) use review::Review;
pub use strokes::{Stroke, fewest_strokes};
pub(crate) use teaching::good_placements;

pub(crate) use crate::exercise::Habit;
