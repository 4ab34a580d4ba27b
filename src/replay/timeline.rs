//! Keyframes of a replay, built in the background, for seeking.

use std::sync::Arc;

use async_channel::{Receiver, Sender};
use bevy::tasks::Task;

use super::{Playback, Replay};
use crate::{
    playfield::{Entry, Happening, Snapshot},
    tasks,
};

/// One stride of the replay.
struct Stretch {
    /// Each side at its end.
    keyframe: Vec<Snapshot>,
    /// The ticks at which the first side got a new shape after a landing, or its first.
    shape_starts: Vec<u32>,
}

/// What makes any point of a replay quick to reach.
pub struct Timeline {
    coming: Receiver<Stretch>,
    /// The first is the start, and each next one a stride later.
    keyframes: Vec<Vec<Snapshot>>,
    shape_starts: Vec<u32>,
    _task: Task<()>,
}

impl Timeline {
    /// Starts building. The work stops when the timeline is dropped.
    pub fn new(replay: Arc<Replay>) -> Self {
        let (sender, coming) = async_channel::unbounded();
        let playback = Playback::new(replay);
        let keyframes = vec![playback.snapshots()];
        let task = tasks::spawn(build(playback, sender));
        Self { coming, keyframes, shape_starts: Vec::new(), _task: task }
    }

    /// Takes in what has been built since the last call, and gives the tick that is reached so far.
    pub fn built_to(&mut self) -> u32 {
        while let Ok(stretch) = self.coming.try_recv() {
            self.keyframes.push(stretch.keyframe);
            self.shape_starts.extend(stretch.shape_starts);
        }
        self.keyframes.last().map_or(0, |sides| sides[0].clock.tick)
    }

    /// Moves a playback to `tick`, or as near to it as is built.
    pub fn seek(&mut self, playback: &mut Playback, tick: u32) {
        let tick = tick.min(self.built_to() + Playback::STRIDE).min(playback.replay().ticks());
        let keyframe = ((tick / Playback::STRIDE) as usize).min(self.keyframes.len() - 1);
        playback.restore(&self.keyframes[keyframe]);
        playback.play_to(tick);
    }

    pub(crate) fn shape_before(&self, tick: u32) -> Option<u32> {
        self.shape_starts[..self.shape_starts.partition_point(|&start| start < tick)].last().copied()
    }

    pub(crate) fn shape_after(&self, tick: u32) -> Option<u32> {
        self.shape_starts.get(self.shape_starts.partition_point(|&start| start <= tick)).copied()
    }
}

async fn build(mut playback: Playback, sender: Sender<Stretch>) {
    while !playback.is_at_end() {
        let journals = playback.play_to(playback.tick() + Playback::STRIDE);
        let shape_starts = journals[0].chunk_by(|a, b| a.tick == b.tick).filter_map(shape_start).collect();
        sender.try_send(Stretch { keyframe: playback.snapshots(), shape_starts }).ok();
        tasks::end_slice().await;
    }
}

/// The tick of these entries, if a shape came in it other than by a hold.
pub(crate) fn shape_start(tick: &[Entry]) -> Option<u32> {
    let spawn = tick.iter().find(|entry| matches!(entry.what, Happening::ShapeSpawned(_)))?;
    tick.iter().all(|entry| !matches!(entry.what, Happening::ShapeHeld(_))).then_some(spawn.tick)
}
