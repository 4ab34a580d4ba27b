//! The games that can be continued.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    play::{ContinueGame, Game, Recording},
    playfield::Clock,
    replay::{Library, Loose},
    rules::Ranking,
    shell::Screen,
    text::Phrase,
};

/// A game that has been begun and not finished.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unfinished {
    /// Its mode's name and ranking.
    pub name: Phrase,
    pub ranking: Ranking,
    pub ticks: u32,
    /// Without one, it is the game that is still in memory.
    pub file: Option<PathBuf>,
}

impl Unfinished {
    /// Opens the game, paused.
    pub(crate) fn open(self, commands: &mut Commands) {
        match self.file {
            Some(file) => {
                commands.write_message(ContinueGame(file));
            }
            None => commands.set_state(Screen::Play),
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct UnfinishedGames<'w> {
    game: Option<Res<'w, Game>>,
    recording: Res<'w, Recording>,
    clock: Res<'w, Clock>,
}

impl UnfinishedGames<'_> {
    fn in_memory(&self) -> Option<Unfinished> {
        let game = self.game.as_ref().filter(|_| self.recording.can_go_on())?;
        Some(Unfinished {
            name: game.mode.title(),
            ranking: game.mode.ranking(),
            ticks: self.clock.tick,
            file: None,
        })
    }

    /// The game of this replay, if it can be continued.
    pub(crate) fn of_replay(&self, loose: &Loose) -> Option<Unfinished> {
        let Loose::Unfinished { path, mode, ticks, can_go_on, .. } = loose else { return None };
        if *path == self.recording.replay
            && let Some(game) = self.in_memory()
        {
            return Some(game);
        }
        can_go_on.then(|| Unfinished {
            name: mode.title(),
            ranking: mode.ranking,
            ticks: *ticks,
            file: Some(path.clone()),
        })
    }

    /// The one that was played last.
    pub(crate) fn latest(&self, library: &Library) -> Option<Unfinished> {
        self.in_memory().or_else(|| library.loose().iter().rev().find_map(|loose| self.of_replay(loose)))
    }
}
