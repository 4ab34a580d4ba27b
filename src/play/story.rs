//! What a result has to tell: when each shape landed, and the best clears.

use bevy::prelude::*;

use super::{game::GameStarting, order::PlayStep};
use crate::{
    playfield::{Entry, Happening, Journal},
    rules::{Clear, ShapeKind},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Story>();
    app.add_systems(
        Update,
        (
            note_story.in_set(PlayStep::Follow),
            clear_story.in_set(PlayStep::Open).run_if(on_message::<GameStarting>),
        ),
    );
}

/// Times are in milliseconds of play, without countdowns.
#[derive(Resource, Default)]
pub(crate) struct Story {
    pub landings: Vec<u32>,
    pub best_clear: Option<BestClear>,
    /// Its length, and when it reached that.
    pub longest_combo: Option<(u16, u32)>,
    last_kind: Option<ShapeKind>,
    round_start_tick: u32,
    ms_before_round: u32,
}

pub(crate) struct BestClear {
    pub clear: Clear,
    pub kind: ShapeKind,
    pub ms: u32,
}

impl Story {
    pub(super) fn follow(&mut self, journal: &[Entry]) {
        for entry in journal {
            let ms = self.ms_before_round + entry.tick.saturating_sub(self.round_start_tick);
            match entry.what {
                Happening::GameBegan(_) => self.round_start_tick = entry.tick,
                Happening::GameEnded(_) => {
                    self.round_start_tick = entry.tick;
                    self.ms_before_round = ms;
                }
                Happening::ShapeLanded(landed) => {
                    self.landings.push(ms);
                    self.last_kind = Some(landed.shape.kind);
                }
                Happening::ClearScored(clear) if clear.lines > 0 => self.note_clear(*clear, ms),
                _ => {}
            }
        }
    }

    fn note_clear(&mut self, clear: Clear, ms: u32) {
        let worth = |clear: &Clear| (clear.perfect, clear.attack, clear.lines);
        if self.best_clear.as_ref().is_none_or(|best| worth(&clear) > worth(&best.clear)) {
            self.best_clear = self.last_kind.map(|kind| BestClear { clear, kind, ms });
        }
        if clear.combo > self.longest_combo.map_or(0, |(combo, _)| combo) {
            self.longest_combo = Some((clear.combo, ms));
        }
    }

    /// When the longest wait for a landing began, and how long it was.
    pub(crate) fn longest_pause(&self) -> Option<(u32, u32)> {
        let starts = [0].into_iter().chain(self.landings.iter().copied());
        let waits = starts.zip(&self.landings).map(|(from, to)| (from, to.saturating_sub(from)));
        waits.max_by_key(|&(_, wait)| wait)
    }

    /// Shapes a second over the few landings around this time.
    pub(crate) fn speed_at(&self, ms: u32) -> f32 {
        const EITHER_SIDE: usize = 3;
        let middle = self.landings.partition_point(|&landing| landing < ms);
        let first = (middle + 1).saturating_sub(EITHER_SIDE);
        let around = &self.landings[first..self.landings.len().min(middle + EITHER_SIDE)];
        let start = if first == 0 { 0 } else { self.landings[first - 1] };
        match around.last() {
            Some(&end) if end > start => around.len() as f32 * 1000.0 / (end - start) as f32,
            _ => 0.0,
        }
    }
}

fn note_story(journal: Res<Journal>, mut story: ResMut<Story>) {
    story.follow(&journal);
}

fn clear_story(mut story: ResMut<Story>) {
    *story = Story::default();
}
