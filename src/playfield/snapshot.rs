//! All of a playfield's state as one value. It is never stored, so its insides are free to change.

use bevy::prelude::*;

use super::{
    Clock, FallingShape, HoldSlot, Level, Phase, Score, ShapeQueue, Stats, garbage::Garbage,
    gravity::GravityTimer, keys::Keys, locking::LockTimer, resources::Terms,
};
use crate::rules::{Board, Handling, RuleSet, Streak};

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
    pub(crate) keys: Keys,
    pub(crate) gravity: GravityTimer,
    pub(crate) lock: LockTimer,
    pub(crate) garbage: Garbage,
}
