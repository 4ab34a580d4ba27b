//! A playfield in a world of its own: a rival, a scenario, or a replay.

use bevy::{ecs::message::message_update_system, prelude::*};

use super::{Entry, Input, InputQueue, Journal, Setup, Snapshot, fast_forward, run_ticks, tick};

/// The same plugin as the player's playfield, in a private [`World`].
pub struct Playfield {
    world: World,
}

impl Playfield {
    pub fn new(setup: &Setup) -> Self {
        let mut app = App::empty();
        tick::plugin(&mut app);
        if setup.is_scripted {
            tick::script_plugin(&mut app);
        }
        let mut world = std::mem::take(app.world_mut());
        setup.begin(&mut world);
        Self { world }
    }

    /// The world, for reading its resources.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world, for a [`Bout`](super::Bout) or a pilot to work on.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    pub fn push(&mut self, input: Input) {
        self.world.resource_mut::<InputQueue>().push(input);
    }

    pub fn run(&mut self, ticks: u32) {
        run_ticks(&mut self.world, ticks);
    }

    /// Runs up to and including the next tick in which anything can happen, but no more than `most`.
    pub(crate) fn run_to_next_change(&mut self, most: u32) {
        fast_forward::skip(&mut self.world, most.saturating_sub(1));
        self.run(1);
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::capture(&self.world)
    }

    /// Goes on from `snapshot`, with no inputs waiting and an empty journal.
    pub fn restore(&mut self, snapshot: Snapshot) {
        snapshot.restore(&mut self.world);
        self.world.insert_resource(InputQueue::default());
        self.take_journal();
    }

    /// Empties the journal, and gives what it held. Call it now and then, or messages pile up.
    pub fn take_journal(&mut self) -> Vec<Entry> {
        let journal = std::mem::take(&mut self.world.resource_mut::<Journal>().0);
        // Nothing else rotates a private world's message buffers.
        if !journal.is_empty() {
            self.world.run_system_cached(message_update_system).ok();
        }
        journal
    }
}
