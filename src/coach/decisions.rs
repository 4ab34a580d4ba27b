//! Takes from a replay what the player saw at each shape, and what they did with it.

use std::sync::Arc;

use crate::{
    bot::{Placement, Situation},
    playfield::{Ending, Entry, Happening, ShapeLanded, Snapshot},
    replay::{Playback, Replay, shape_start},
    rules::Shape,
    tasks,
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
        let situation = Situation::of(&before)?;
        let played = Placement::of(&landed.shape, landed.spin)?;
        Some(Self { before, situation, landed: landed.shape, played, finishes: false })
    }
}

struct Landing {
    /// The tick at which its shape came.
    start: u32,
    landed: ShapeLanded,
    finishes: bool,
}

/// The first side's shapes, in order, up to `limit` of them.
pub(super) async fn decisions(replay: &Arc<Replay>, limit: usize) -> Vec<Decision> {
    let mut decisions = Vec::new();
    let mut playback = Playback::new(replay.clone());
    for Landing { start, landed, finishes } in landings(replay).await.into_iter().take(limit) {
        while playback.tick() < start {
            playback.play_to(start.min(playback.tick() + Playback::STRIDE));
            tasks::end_slice().await;
        }
        if let Some(decision) = Decision::new(playback.first_side().snapshot(), &landed) {
            decisions.push(Decision { finishes, ..decision });
        }
    }
    decisions
}

async fn landings(replay: &Arc<Replay>) -> Vec<Landing> {
    let mut landings = Vec::new();
    let mut start = 0;
    let note_landings = |_, journal: &[Entry]| {
        for tick in journal.chunk_by(|a, b| a.tick == b.tick) {
            for entry in tick {
                if let Happening::ShapeLanded(landed) = entry.what {
                    landings.push(Landing { start, landed, finishes: tick.iter().any(completes_game) });
                }
            }
            start = shape_start(tick).unwrap_or(start);
        }
    };
    Playback::new(replay.clone()).finish_in_slices(note_landings).await;
    landings
}

fn completes_game(entry: &Entry) -> bool {
    matches!(entry.what, Happening::GameEnded(end) if end.ending == Ending::Completed)
}
