//! Plays a playfield through its input queue, one key at a time, as a person does.

use bevy::prelude::*;

use super::{Placement, Situation, Skill, route, route::Route};
use crate::{
    background::Background,
    playfield::{Action, Clock, FallingShape, HoldSlot, Input, InputQueue, Snapshot, Stats},
    rules::{Handling, Shape},
};

/// It only ever taps, and a tap of soft drop must be one row.
const HANDLING: Handling =
    Handling { das_ms: 1000, arr_ms: 1000, soft_drop_factor: 1, das_cut_ms: 0, drop_guard_ms: 0 };
const SLOWEST_TAP_MS: u32 = 140;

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
    thought: Background<Vec<Placement>>,
    wishes: Option<Vec<Placement>>,
    route: Route,
    next_key_at: u32,
    drop_at: u32,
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
        if world.resource::<InputQueue>().is_empty()
            && let Some(input) = self.next_input(world)
        {
            world.resource_mut::<InputQueue>().push(input);
        }
    }

    fn next_input(&mut self, world: &World) -> Option<Input> {
        if let Some(key) = self.down.take() {
            return Some(Input::Release(key));
        }
        if *world.resource::<Handling>() != HANDLING {
            return Some(Input::Handling(HANDLING));
        }
        let (now, number, pace) =
            (world.resource::<Clock>().tick, world.resource::<Stats>().shapes, self.skill.ms_a_shape);
        let falling = world.resource::<FallingShape>().0;
        self.turn.take_if(|turn| turn.number != number || falling.is_none());
        let shape = falling?;
        let turn = match &mut self.turn {
            Some(turn) => turn,
            none => {
                let (situation, skill, seed) =
                    (Situation::of(&Snapshot::capture(world))?, self.skill, self.seed);
                let thought = Background::start(move || skill.choose(situation, seed, number));
                none.insert(Turn {
                    number,
                    thought,
                    wishes: None,
                    route: default(),
                    next_key_at: now + pace * 2 / 5,
                    drop_at: now + pace,
                })
            }
        };
        if now < turn.next_key_at {
            return None;
        }
        if turn.wishes.is_none() {
            turn.wishes = if self.waits_for_thought { turn.thought.wait() } else { turn.thought.poll() };
        }
        let key = turn.next_key(world, shape, now)?;
        turn.next_key_at =
            now + if key == Action::Soft { pace / 100 } else { (pace / 10).min(SLOWEST_TAP_MS) };
        self.down = Some(key);
        Some(Input::Press(key))
    }
}

impl Turn {
    fn next_key(&mut self, world: &World, shape: Shape, now: u32) -> Option<Action> {
        let wishes = self.wishes.as_ref()?;
        if wishes.first().is_some_and(|wish| wish.kind != shape.kind) && !world.resource::<HoldSlot>().used {
            return Some(Action::Hold);
        }
        // Gravity may have moved the shape off its route, or past its best place.
        if self.route.front().is_none_or(|&(expected, _)| expected != shape) {
            self.route = route::find(world.resource(), world.resource(), shape, wishes)
                .unwrap_or([(shape, Action::Drop)].into());
        }
        self.route.pop_front_if(|(_, key)| *key != Action::Drop || now >= self.drop_at).map(|(_, key)| key)
    }
}
