//! The games that can be continued, and a look at the one that the menu offers.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    background::Background,
    play::{CarryOn, Game},
    playfield::{Clock, Snapshot},
    replay::{Library, Loose, Playback, Replay},
    rules::Mode,
    shell::{Activity, Frame, Screen},
    storage::Disk,
    widgets::Redraw,
};

pub(super) fn plugin(app: &mut App) {
    let look = (|world: &World| Snapshot::capture(world)).pipe(look_at_latest);
    app.init_resource::<Glimpse>()
        .add_systems(Update, look.after(Frame::Advance).before(Frame::Draw).run_if(in_state(Screen::Menu)));
}

/// A game that has been begun and not finished.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Unfinished {
    pub mode: Mode,
    pub ticks: u32,
    /// Without one, it is the game that is still in memory.
    file: Option<PathBuf>,
}

impl Command for Unfinished {
    type Out = ();

    /// Opens the game, paused.
    fn apply(self, world: &mut World) {
        match self.file {
            Some(file) => world.insert_resource(CarryOn::from_file(file, world.resource())),
            None => world.resource_mut::<NextState<Screen>>().set(Screen::Play),
        }
    }
}

#[derive(SystemParam)]
pub(super) struct InMemory<'w> {
    game: Option<Res<'w, Game>>,
    clock: Res<'w, Clock>,
}

impl InMemory<'_> {
    fn game(&self) -> Option<(&Path, Unfinished)> {
        let game = self.game.as_ref().filter(|game| game.can_go_on())?;
        Some((&game.replay, Unfinished { mode: game.mode(), ticks: self.clock.tick, file: None }))
    }

    /// The game of this replay, if it can be continued.
    pub(super) fn or_file(&self, loose: &Loose) -> Option<Unfinished> {
        let Loose::Unfinished { path, mode, ticks, can_go_on, .. } = loose else { return None };
        match self.game() {
            Some((replay, game)) if replay == path => Some(game),
            _ => can_go_on.then(|| Unfinished { mode: *mode, ticks: *ticks, file: Some(path.clone()) }),
        }
    }

    /// The game that was played last, of those that can be continued.
    pub(super) fn or_latest(&self, library: &Library) -> Option<Unfinished> {
        let from_file = || library.loose().iter().rev().find_map(|loose| self.or_file(loose));
        self.game().map(|(_, game)| game).or_else(from_file)
    }
}

/// Where the game that the menu offers stands, once its replay has been played through.
#[derive(Resource, Default)]
pub(super) struct Glimpse {
    pub game: Option<Snapshot>,
    of: Option<Unfinished>,
    coming: Option<Background<Option<Snapshot>>>,
}

fn look_at_latest(
    In(current): In<Snapshot>,
    (in_memory, library, disk): (InMemory, Res<Library>, Res<Disk>),
    mut glimpse: ResMut<Glimpse>,
    mut redraw: ResMut<Redraw>,
    mut activity: ResMut<Activity>,
) {
    let latest = in_memory.or_latest(&library);
    if latest != glimpse.of {
        let file = latest.as_ref().and_then(|latest| latest.file.clone());
        *glimpse = Glimpse {
            game: None,
            of: latest,
            coming: file.map(|file| disk.after_writes(move || end_of(&file))),
        };
        redraw.request();
    }
    match glimpse.coming.as_ref().map(Background::poll) {
        Some(Some(game)) => {
            (glimpse.game, glimpse.coming) = (game, None);
            redraw.request();
        }
        Some(None) => activity.keep_awake(),
        None if glimpse.of.as_ref().is_some_and(|game| game.file.is_none()) => glimpse.game = Some(current),
        None => {}
    }
}

fn end_of(file: &Path) -> Option<Snapshot> {
    let mut playback = Playback::new(Arc::new(Replay::open(file).ok()?));
    playback.finish(|_, _| {});
    Some(playback.first_side().snapshot())
}
