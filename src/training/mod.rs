//! Training: what the player has done, what comes next, and the exercise in hand. Its pages are in `screens/`.

mod attempt;
mod demonstration;
mod drill;
mod feat;
mod mistakes;
mod next_step;
mod progress;
mod recipe;
mod record;
mod session;
mod study;

use bevy::prelude::*;

pub(crate) use attempt::Attempt;
pub(crate) use demonstration::Demonstration;
pub(crate) use drill::{Drill, StartDrill};
pub(crate) use feat::Feat;
pub(crate) use next_step::Course;
pub(crate) use progress::{MOST_STARS, OPENER_LEARNT, Progress};
pub(crate) use recipe::{Press, recipe};
pub(crate) use record::ProgressImported;
pub(crate) use session::{ExerciseState, Guidance, Session, Subject};
pub(crate) use study::{Study, owner_in_doubt};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((record::plugin, study::plugin, session::plugin, attempt::plugin, demonstration::plugin));
}
