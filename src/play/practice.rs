//! Practice's tools: undo and redo, and changes to the position. Each reaches the playfield as an input.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Game, ticks};
use crate::{
    playfield::{Entry, Happening, Input, InputQueue, Phase, Position, Snapshot},
    replay::{Playback, Replay},
    shell::{Notices, SceneCut},
};

/// Something to do to a game of Practice.
#[derive(Message, Clone, Debug)]
pub(crate) enum Tool {
    Undo,
    Redo,
    Gravity(bool),
    /// Takes up a position, as a step that can be undone.
    Edit(Box<Position>),
    /// Like `Edit`, as part of the same step.
    Amend(Box<Position>),
}

/// The position at the start of each shape so far, and of those that were undone.
#[derive(Default)]
pub(crate) struct Steps {
    line: Vec<Position>,
    at: usize,
    /// Whether a shape has landed since `line[at]`.
    moved_on: bool,
}

impl Steps {
    /// The steps of a recorded game. A position that it comes back to was an undo or a redo.
    pub(super) fn of(replay: &Arc<Replay>) -> Self {
        let is_step = |entry: &&Entry| {
            use Happening::{ShapeLanded, ShapeSpawned};
            matches!(entry.what, ShapeLanded(_) | ShapeSpawned(_) | Happening::Input(Input::Position(_)))
        };
        let (mut steps, mut ticks, mut playback) =
            (Self::default(), Vec::new(), Playback::new(replay.clone()));
        Playback::new(replay.clone())
            .finish(|_, journal| ticks.extend(journal.iter().filter(is_step).map(|entry| entry.tick)));
        for tick in ticks {
            let journal = playback.play_to(tick).swap_remove(0);
            for entry in &journal {
                if let Happening::Input(Input::Position(position)) = &entry.what {
                    match steps.line.iter().rposition(|step| step == &**position) {
                        Some(at) => (steps.at, steps.moved_on) = (at, false),
                        None => steps.push(Position::clone(position)),
                    }
                }
            }
            steps.follow(&journal, playback.first_side().world());
        }
        steps
    }

    pub(super) fn has_several(&self) -> bool {
        self.line.len() > 1
    }

    fn push(&mut self, position: Position) {
        self.line.truncate(self.at + 1);
        self.line.push(position);
        (self.at, self.moved_on) = (self.line.len() - 1, false);
    }

    /// Looks at one tick's journal, with the world as that tick left it.
    pub(super) fn follow(&mut self, tick: &[Entry], world: &World) {
        if tick.iter().any(|entry| matches!(entry.what, Happening::ShapeLanded(_))) {
            self.line.truncate(self.at + 1);
            self.moved_on = true;
        }
        if (self.moved_on || self.line.is_empty()) && *world.resource::<Phase>() == Phase::Falling {
            self.push(Snapshot::capture(world).position());
        }
    }

    /// The position to take up for a tool, if it has one.
    fn apply(&mut self, tool: Tool) -> Option<Position> {
        match tool {
            Tool::Undo if self.moved_on => {}
            Tool::Undo => self.at = self.at.saturating_sub(1),
            Tool::Redo if self.at + 1 < self.line.len() => self.at += 1,
            Tool::Redo | Tool::Gravity(_) => return None,
            Tool::Edit(position) => self.push(*position),
            Tool::Amend(position) => *self.line.get_mut(self.at)? = *position,
        }
        self.moved_on = false;
        self.line.get(self.at).cloned()
    }
}

pub(super) fn use_tools(world: &mut World) {
    let tools: Vec<_> = world.resource_mut::<Messages<Tool>>().drain().collect();
    tools.into_iter().for_each(|tool| use_tool(world, tool));
}

pub(super) fn use_tool(world: &mut World, tool: Tool) {
    if !world.resource::<Game>().is_practice() {
        return;
    }
    // Keys pressed before it act before it.
    ticks::catch_up(world);
    if let Tool::Edit(position) | Tool::Amend(position) = &tool
        && let Err(bad) = position.check(world.resource())
    {
        return world.resource_mut::<Notices>().warn(format!("That position cannot be used: {bad}."));
    }
    let input = match tool {
        Tool::Gravity(on) => Input::Gravity(on),
        tool => {
            let Some(position) = world.resource_mut::<Game>().steps.apply(tool) else { return };
            world.write_message(SceneCut);
            Input::Position(Box::new(position))
        }
    };
    world.resource_mut::<InputQueue>().push(input);
    ticks::catch_up(world);
}
