//! Fast games for the bot alone and against itself, without a playfield, and the tuner that uses them.

use std::{array, cmp::Ordering};

use strum::VariantArray;

use super::{Budget, Search, Situation, Term, Weights};
use crate::{
    rules::{Dice, Stream, WIDTH, from_bag},
    tasks,
};

/// The falling shape and five previews.
const SHAPES_SEEN: usize = 6;
/// What things cost in a sparring match, in sixtieths of a second, as they do for a quick player in
/// the games whose clears take time.
const SHAPE_TIME: u32 = 13;
const TUCK_TIME: u32 = 24;
const CLEAR_TIME: u32 = 40;
const GARBAGE_DELAY: u32 = 30;
const LONGEST_MATCH: u32 = 20_000;
/// The tuner's games are played on a small budget, so that there can be many.
const SPARRING: Budget = Budget { nodes: 2400, depth: 4 };

struct Fighter {
    situation: Situation,
    weights: Weights,
    seed: u64,
    dealt: u32,
    time: u32,
    /// When each pending row can enter, and its hole.
    incoming: Vec<(u32, usize)>,
}

impl Fighter {
    fn new(weights: Weights, seed: u64) -> Self {
        Self { situation: Situation::new(Vec::new()), weights, seed, dealt: 0, time: 0, incoming: Vec::new() }
    }

    /// Places a shape and gives the rows sent, or nothing if it has topped out.
    async fn turn(&mut self, budget: Budget) -> Option<u8> {
        while self.situation.queue.len() < SHAPES_SEEN {
            self.situation.queue.push(from_bag(self.seed, self.dealt));
            self.dealt += 1;
        }
        let search = Search { situation: &self.situation, weights: &self.weights, budget };
        let placement = search.run().await.first()?.placement;
        let is_tucked = self.situation.stack.covers(&placement);
        let clear = self.situation.play(&placement).ok()?;
        self.time += SHAPE_TIME + TUCK_TIME * u32::from(is_tucked) + CLEAR_TIME * u32::from(clear.lines > 0);
        let cancelled = self.incoming.drain(..self.incoming.len().min(clear.attack.into())).count();
        let ready = self.incoming.partition_point(|&(from, _)| from <= self.time);
        for (_, hole) in self.incoming.drain(..ready) {
            self.situation.stack.raise(hole);
        }
        (self.situation.stack.heights()[4] <= 20).then_some(clear.attack - cancelled as u8)
    }
}

/// The attack made in `shapes` shapes with no rival, or nothing after a top-out.
pub(crate) async fn solo(budget: Budget, seed: u64, shapes: u32) -> Option<u32> {
    let mut fighter = Fighter::new(Weights::FIGHT, seed);
    let mut attack = 0;
    for _ in 0..shapes {
        attack += u32::from(fighter.turn(budget).await?);
    }
    Some(attack)
}

/// 1 if the first wins, -1 if the second does, and 0 if neither in time.
async fn duel(weights: [Weights; 2], seed: u64) -> i32 {
    let mut fighters = weights.map(|weights| Fighter::new(weights, seed));
    for draw in 0.. {
        let side = match fighters[0].time.cmp(&fighters[1].time) {
            Ordering::Less => 0,
            Ordering::Greater => 1,
            Ordering::Equal => usize::from(seed.is_multiple_of(2)),
        };
        let Some(rows) = fighters[side].turn(SPARRING).await else {
            return if side == 0 { -1 } else { 1 };
        };
        tasks::end_slice().await;
        let now = fighters[side].time;
        let mut dice = Dice::new(seed, Stream::Garbage, draw);
        let mut hole = dice.below(WIDTH);
        for _ in 0..rows {
            // Three rows in ten move the hole, so that the bot learns to dig.
            if dice.below(10) < 3 {
                hole = dice.below(WIDTH);
            }
            fighters[1 - side].incoming.push((now + GARBAGE_DELAY, hole));
        }
        if now > LONGEST_MATCH {
            break;
        }
    }
    0
}

/// Tunes weights by simultaneous perturbation: two copies, pushed apart at random, play each other,
/// and the weights move a little towards the winner.
pub(crate) struct Tuner {
    weights: [f32; Term::VARIANTS.len()],
    games: u64,
}

impl Tuner {
    const GAMES_A_ROUND: u64 = 32;
    const RATE: f32 = 0.03;

    pub(crate) fn new(seed: u64) -> Self {
        Self { weights: Weights::FIGHT.0.map(|weight| weight as f32), games: seed << 32 }
    }

    pub(crate) fn weights(&self) -> Weights {
        Weights(self.weights.map(|weight| weight.round() as i32))
    }

    /// The step that one game suggests for each weight.
    async fn trial(&self, seed: u64) -> [f32; Term::VARIANTS.len()] {
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        let push: [f32; _] =
            array::from_fn(|term| Term::VARIANTS[term].reach() * (dice.below(2) as f32 * 2.0 - 1.0));
        let pushed =
            |way: f32| Weights(array::from_fn(|term| (self.weights[term] + way * push[term]).round() as i32));
        let result = duel([pushed(1.0), pushed(-1.0)], seed).await as f32;
        push.map(|push| push * result * Self::RATE)
    }

    /// Plays one round of games, side by side on the task pool.
    pub(crate) fn round(&mut self) {
        let seeds = self.games..self.games + Self::GAMES_A_ROUND;
        // Floats add up differently in another order, and a seed must keep giving the same weights.
        let even_then_odd = seeds.clone().step_by(2).chain(seeds.clone().skip(1).step_by(2));
        let trials = tasks::pool().scope(|scope| {
            for seed in even_then_odd {
                scope.spawn(self.trial(seed));
            }
        });
        for steps in trials {
            for (weight, step) in self.weights.iter_mut().zip(steps) {
                *weight += step;
            }
        }
        self.games = seeds.end;
    }
}

impl Term {
    /// How far the tuner pushes it: less for a term that a position has many of.
    fn reach(self) -> f32 {
        match self {
            Self::StepSquared => 2.0,
            Self::Step | Self::RowChange => 7.0,
            Self::Cover | Self::Height | Self::MeanHeight | Self::WellDepth | Self::Attack | Self::Combo => {
                14.0
            }
            Self::Hole
            | Self::OpenHole
            | Self::HoleRow
            | Self::AboveHalf
            | Self::HeldT
            | Self::HeldI
            | Self::Tuck => 32.0,
            _ => 55.0,
        }
    }
}
