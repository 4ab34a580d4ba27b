//! What there is to train on, as plain values: lessons, puzzles and openers, and the judging of a try at one.

mod detour;
mod drawn;
mod file;
mod goal;
mod habit;
mod layout;
mod lesson;
mod opener;
mod opening;
mod puzzle;
mod rehearsal;
mod task;
mod trial;

pub(crate) use drawn::Drawn;
pub(crate) use goal::Goal;
pub(crate) use habit::Habit;
pub(crate) use lesson::{Chapter, Lesson};
pub(crate) use opener::Opener;
pub(crate) use opening::Opening;
pub(crate) use puzzle::{Puzzle, PuzzleKind};
pub(crate) use task::{Exercise, Objective, land_on};
pub(crate) use trial::{Miss, Standing, Trial};
