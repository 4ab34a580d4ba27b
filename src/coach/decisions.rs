//! Takes from a replay what the player saw at each shape, and what they did with it.

use std::sync::Arc;

use crate::{
    bot::{Placement, Situation},
    playfield::{Ending, Happening, ShapeLanded, Snapshot},
    replay::{Playback, Replay, shape_start},
    rules::Shape,
};

/// One shape of a game.
#[derive(Clone)]
pub(crate) struct Decision {
    /// The game when the shape came, before any hold.
    pub before: Snapshot,
    pub situation: Situation,
    pub landed: Shape,
    pub played: Placement,
    /// Whether it reached the mode's goal, after which the board no longer matters.
    pub finishes: bool,
}

impl Decision {
    pub(crate) fn new(before: Snapshot, landed: &ShapeLanded) -> Option<Self> {
        let (situation, played) = (Situation::of(&before)?, Placement::of(&landed.shape, landed.spin)?);
        Some(Self { before, situation, landed: landed.shape, played, finishes: false })
    }
}

/// The first side's shapes, in order, up to `limit` of them.
pub(super) fn decisions(replay: &Arc<Replay>, limit: usize) -> Vec<Decision> {
    let (mut start, mut landings) = (0, Vec::new());
    Playback::new(replay.clone()).finish(|_, journal| {
        for tick in journal.chunk_by(|a, b| a.tick == b.tick) {
            let finishes = tick.iter().any(
                |entry| matches!(entry.what, Happening::GameEnded(end) if end.ending == Ending::Completed),
            );
            landings.extend(tick.iter().find_map(|entry| match entry.what {
                Happening::ShapeLanded(landed) => Some((start, landed, finishes)),
                _ => None,
            }));
            start = shape_start(tick).unwrap_or(start);
        }
    });
    let mut playback = Playback::new(replay.clone());
    let decision = |(start, landed, finishes)| {
        playback.play_to(start);
        Some(Decision { finishes, ..Decision::new(playback.first_side().snapshot(), &landed)? })
    };
    landings.into_iter().take(limit).filter_map(decision).collect()
}
