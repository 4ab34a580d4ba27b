//! Plays a playfield through its input queue, one key at a time, as a person does.

use bevy::{
    prelude::*,
    tasks::{Task, block_on, futures::check_ready},
};

use super::{Placement, Pressure, Situation, Skill, route, route::Route};
use crate::{
    playfield::{Action, Clock, FallingShape, HoldSlot, Input, InputQueue, Snapshot, Stats},
    rules::{Handling, Shape},
    tasks,
};

/// It only ever taps, and a tap of soft drop must be one row.
const HANDLING: Handling = Handling {
    das_ms: 1000,
    arr_ms: 1000,
    soft_drop_factor: 1,
    das_cut_ms: 0,
    drop_guard_ms: 0,
    fall_at_each_column: false,
};
const SLOWEST_TAP_MS: u32 = 140;
const FAST_ROW_US: u32 = 100_000;

pub struct Pilot {
    skill: Skill,
    seed: u64,
    waits_for_thought: bool,
    /// The key that it has yet to let go.
    down: Option<Action>,
    turn: Option<Turn>,
}

/// Its work on one shape.
struct Turn {
    /// How many shapes had landed before it.
    number: u32,
    thought: Thought,
    route: Route,
    next_key_at: u32,
    drop_at: u32,
}

enum Thought {
    Underway(Task<Vec<Placement>>),
    /// The placements that it wishes for, best first.
    Finished(Vec<Placement>),
}

impl Pilot {
    /// A pilot that lets ticks go by while it thinks, as a game in real time needs.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, seed, waits_for_thought: false, down: None, turn: None }
    }

    /// A pilot that holds up the ticks while it thinks, so that its game is the same on any machine.
    pub fn unhurried(skill: Skill, seed: u64) -> Self {
        Self { waits_for_thought: true, ..Self::new(skill, seed) }
    }

    /// Queues the input for the next tick of the playfield in `world`, if it is time for one.
    pub fn steer(&mut self, world: &mut World) {
        self.steer_facing(world, None);
    }

    /// Like [`Pilot::steer`], with an eye on the playfield of a rival.
    pub fn steer_facing(&mut self, world: &mut World, rival: Option<&World>) {
        if world.resource::<InputQueue>().is_empty()
            && let Some(input) = self.next_input(world, rival)
        {
            world.resource_mut::<InputQueue>().push(input);
        }
    }

    fn next_input(&mut self, world: &World, rival: Option<&World>) -> Option<Input> {
        if let Some(key) = self.down.take() {
            return Some(Input::Release(key));
        }
        if *world.resource::<Handling>() != HANDLING {
            return Some(Input::Handling(HANDLING));
        }
        let now = world.resource::<Clock>().tick;
        let number = world.resource::<Stats>().shapes;
        let Some(shape) = world.resource::<FallingShape>().0 else {
            self.turn = None;
            return None;
        };
        if self.turn.as_ref().is_none_or(|turn| turn.number != number) {
            self.turn = self.begin_turn(world, rival, number, now);
        }
        let turn = self.turn.as_mut()?;
        if now < turn.next_key_at {
            return None;
        }
        let pace = self.skill.ms_a_shape;
        let key = turn.next_key(world, shape, now)?;
        let pause = if key == Action::Soft { pace / 100 } else { (pace / 10).min(SLOWEST_TAP_MS) };
        turn.next_key_at = now + pause;
        self.down = Some(key);
        Some(Input::Press(key))
    }

    fn begin_turn(&self, world: &World, rival: Option<&World>, number: u32, now: u32) -> Option<Turn> {
        let game = Snapshot::capture(world);
        let mut situation = Situation::of(&game)?;
        if let Some(rival) = rival {
            situation = situation.facing(&Snapshot::capture(rival));
        }
        // A high stack leaves no time to steer, so fast gravity is met as heavy garbage is.
        if game.rules.row_us(game.level.0, game.clock.round_ms) < FAST_ROW_US {
            situation.pressure = Pressure::Heavy;
        }
        let choice = self.skill.choose(situation, self.seed, number);
        let thought = if self.waits_for_thought {
            Thought::Finished(block_on(choice))
        } else {
            Thought::Underway(tasks::spawn(choice))
        };
        let pace = self.skill.ms_a_shape;
        Some(Turn { number, thought, route: default(), next_key_at: now + pace * 2 / 5, drop_at: now + pace })
    }
}

impl Turn {
    fn next_key(&mut self, world: &World, shape: Shape, now: u32) -> Option<Action> {
        if let Thought::Underway(task) = &mut self.thought {
            self.thought = Thought::Finished(check_ready(task)?);
        }
        let Thought::Finished(wishes) = &self.thought else { return None };
        if wishes.first().is_some_and(|wish| wish.kind != shape.kind) && !world.resource::<HoldSlot>().used {
            return Some(Action::Hold);
        }
        // Gravity may have moved the shape off its route, or past its best place.
        if self.route.front().is_none_or(|&(expected, _)| expected != shape) {
            self.route = route::find(world.resource(), world.resource(), shape, wishes, 1)
                .unwrap_or([(shape, Action::Drop)].into());
        }
        let (_, key) = self.route.pop_front_if(|(_, key)| *key != Action::Drop || now >= self.drop_at)?;
        Some(key)
    }
}
