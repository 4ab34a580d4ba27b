//! What several screens show.

pub(super) mod matches;
pub(super) mod mode_words;
pub(super) mod progress;
pub(super) mod unfinished;
