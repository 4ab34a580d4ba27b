//! Keeps the game's replay up to date, and files its result.

use bevy::prelude::*;

use super::{Game, Status, Tool, rival::OtherSide};
use crate::{
    coach::FinesseCount,
    playfield::{Clock, Entry, Happening, Journal, Setup, Snapshot},
    replay::Library,
    rules::Mode,
    shell::Notices,
    storage::{Disk, Folders, Summary, Totals},
};

/// What is noted of a game as it goes, for its summary.
#[derive(Default)]
pub(crate) struct Tracker {
    /// The tick at which each line was cleared.
    pub splits: Vec<u32>,
    pub finesse: FinesseCount,
}

impl Tracker {
    pub(super) fn follow(&mut self, setup: &Setup, journal: &[Entry]) {
        self.finesse.follow(&setup.rules, journal);
        for entry in journal {
            if let (Mode::Sprint, Happening::LinesRemoved(removal)) = (setup.mode, &entry.what) {
                self.splits.extend(removal.rows.iter().map(|_| entry.tick));
            }
        }
    }
}

pub(super) fn record_frame(world: &mut World) {
    let faults = world.resource::<Game>().tracker.finesse.faults();
    let is_done = world.resource_scope(|world, mut game: Mut<Game>| {
        let (journal, game) = (world.resource::<Journal>(), &mut *game);
        game.tracker.follow(&game.setup, journal);
        let journals = [&journal[..], game.other.as_ref().map_or(&[][..], OtherSide::journal)];
        let Some(recorder) = &mut game.recorder else { return false };
        if recorder.record(world.resource::<Clock>().tick, &journals) || game.status == Status::Paused {
            recorder.save(world.resource());
        }
        let is_full = recorder.is_full();
        if is_full {
            world
                .resource_mut::<Notices>()
                .warn("This game is as long as a replay can be. The rest is not recorded.");
        }
        is_full || game.status == Status::Over
    });
    let game = world.resource::<Game>();
    if game.drills_finesse && game.tracker.finesse.faults() > faults {
        world.write_message(Tool::Undo);
    }
    if is_done {
        finish(world);
    }
}

/// Ends the replay with the game as it stands, which is given up if it is not over.
pub(super) fn finish(world: &mut World) {
    let snapshot = Snapshot::capture(world);
    let Some(mut game) = world.get_resource_mut::<Game>() else { return };
    let Some(recorder) = game.recorder.take() else { return };
    game.ranked = recorder.ranked;
    let summary = Summary {
        totals: Totals::of(&snapshot, game.other.as_ref().map(|other| other.playfield.snapshot()).as_ref()),
        splits: game.tracker.splits.clone(),
        finesse: game.tracker.finesse.percent(),
    };
    if let Some(past) = recorder.finish(summary, world.resource()) {
        world.resource_scope(|world, mut library: Mut<Library>| {
            library.add(past, world.resource(), world.get_resource::<Folders>())
        });
    }
}

/// Saves a game that is being left, so that it can be continued.
pub(super) fn put_aside(game: Option<ResMut<Game>>, disk: Res<Disk>) {
    let Some(mut game) = game else { return };
    if game.status == Status::Running {
        game.status = Status::Paused;
    }
    game.recorder.iter_mut().for_each(|recorder| recorder.save(&disk));
}
