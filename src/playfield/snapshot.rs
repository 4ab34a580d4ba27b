//! All of a playfield's state as one value. It is never stored, so its insides are free to change.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Clock, FallingShape, FrameClock, HoldSlot, Level, OtherTotals, Phase, Position, Score, ShapeQueue, Stats,
    garbage::Garbage, gravity::GravityTimer, keys::Keys, locking::LockTimer, resources::Terms,
};
use crate::{
    rules::{Board, Handling, RuleSet, Streak, ToolKind},
    text::BadValue,
};

/// Declares the snapshot from one list, so that no resource can be captured and not restored.
macro_rules! snapshot_of {
    ($($visibility:vis $field:ident: $resource:ty,)*) => {
        /// Every resource of a playfield but its input queue and its journal.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Snapshot {
            $($visibility $field: $resource,)*
        }

        impl Snapshot {
            pub fn capture(world: &World) -> Self {
                Self { $($field: world.resource::<$resource>().clone(),)* }
            }

            pub fn restore(self, world: &mut World) {
                $(world.insert_resource(self.$field);)*
            }
        }

        /// Lets a system read the playfield of its own world.
        #[derive(SystemParam)]
        pub(crate) struct CurrentPlayfield<'w> {
            $(pub $field: Res<'w, $resource>,)*
        }

        impl CurrentPlayfield<'_> {
            pub(crate) fn snapshot(&self) -> Snapshot {
                Snapshot { $($field: <$resource>::clone(&self.$field),)* }
            }
        }
    };
}

snapshot_of! {
    pub board: Board,
    pub falling: FallingShape,
    pub score: Score,
    pub level: Level,
    pub phase: Phase,
    pub queue: ShapeQueue,
    pub hold: HoldSlot,
    pub streak: Streak,
    pub stats: Stats,
    pub clock: Clock,
    pub rules: RuleSet,
    pub handling: Handling,
    pub(crate) terms: Terms,
    pub(crate) frame_clock: FrameClock,
    pub(crate) keys: Keys,
    pub(crate) gravity: GravityTimer,
    pub(crate) lock: LockTimer,
    pub(crate) garbage: Garbage,
}

impl Snapshot {
    /// The grade that the game has earned so far, under rules that give one.
    pub fn grade(&self) -> Option<&str> {
        Some(self.rules.grades.as_ref()?.grade(self.score.0, self.stats.tally.trials_passed))
    }

    pub(crate) fn rounds_to_win(&self) -> u8 {
        self.terms.mode.rounds_to_win(&self.rules)
    }

    /// The game as it stands, with the falling shape back at the front of the queue.
    pub fn position(&self) -> Position {
        let queue = self.queue.current.iter().chain(&self.queue.set);
        Position {
            board: self.board.coloured_picture(),
            queue: queue.copied().take(Position::LONGEST_QUEUE).collect(),
            dealt: self.queue.dealer.dealt,
            recent: self.queue.dealer.recent.clone(),
            hold: self.hold.shape,
            hold_used: self.hold.used,
            streak: self.streak,
            score: self.score.0,
            level: Some(self.level.0),
            lines: self.stats.lines,
            shapes: self.stats.shapes,
            edit: None,
            totals: Some(OtherTotals {
                presses: self.stats.presses_at_landing,
                attack: self.stats.attack,
                garbage_cleared: self.stats.garbage_cleared,
                ms: self.stats.ms_at_landing,
                tally: self.stats.tally,
            }),
        }
    }

    /// Takes up a position. Its first shape spawns with the next run of the spawning system.
    pub(crate) fn take_up(&mut self, position: &Position) -> Result<(), BadValue> {
        self.board = position.check(&self.rules)?;
        self.falling = default();
        self.phase = Phase::Waiting { ms: 0 };
        self.queue.set = position.queue.clone().into();
        self.queue.current = None;
        self.queue.dealer.dealt = position.dealt;
        self.queue.dealer.recent.clone_from(&position.recent);
        self.lock = default();
        self.hold = HoldSlot { shape: position.hold, used: position.hold_used };
        self.streak = position.streak;
        self.score = Score(position.score);
        self.level = position.level.map_or(self.level, Level);
        self.stats.lines = position.lines;
        self.stats.shapes = position.shapes;
        if let Some(totals) = position.totals
            && self.terms.mode.allows(ToolKind::Undo)
        {
            self.stats.presses = totals.presses;
            self.stats.presses_at_landing = totals.presses;
            self.stats.attack = totals.attack;
            self.stats.garbage_cleared = totals.garbage_cleared;
            self.stats.tally = totals.tally;
            self.clock.ms = totals.ms;
            self.stats.ms_at_landing = totals.ms;
        }
        self.keys.taps.clear();
        Ok(())
    }
}
