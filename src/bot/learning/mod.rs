//! Teaches a network by self-play. A search sees further than the network does, so its values are the lessons.

mod examples;
mod fitting;

use std::collections::VecDeque;

use examples::{Lesson, Pupil, Totals};
use fitting::Fitting;

use super::{Aim, Network};
use crate::{
    rules::{Dice, Stream},
    tasks,
};

const PUPILS: u64 = 32;
const LESSONS_A_PUPIL: usize = 200;
/// Older examples were valued by a worse network, and are forgotten.
const ROUNDS_REMEMBERED: usize = 8;

pub(crate) struct School {
    pupils: Vec<Pupil>,
    rounds: VecDeque<Vec<Lesson>>,
    fitting: Fitting,
    dice: Dice,
}

/// How a round went. Its games are played hastily and with slips, so these are only good for seeing progress.
pub(crate) struct Report {
    pub shapes: u32,
    pub attack: u32,
    pub top_outs: u32,
    pub mean_value: f32,
    pub error: f32,
}

impl School {
    /// Without a network to go on from, it starts knowing nothing.
    pub(crate) fn new(aim: Aim, start: Option<&Network>, seed: u64) -> Self {
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        Self {
            pupils: (0..PUPILS)
                .map(|pupil| Pupil::new(aim, seed.wrapping_mul(PUPILS).wrapping_add(pupil)))
                .collect(),
            rounds: VecDeque::new(),
            fitting: start.map_or_else(|| Fitting::at_random(&mut dice), Fitting::of),
            dice,
        }
    }

    pub(crate) fn network(&self) -> Network {
        self.fitting.network()
    }

    /// Plays a round, side by side on the task pool, and learns from it at this rate.
    pub(crate) fn round(&mut self, rate: f32) -> Report {
        let network = self.network();
        let played = tasks::pool().scope(|scope| {
            for pupil in &mut self.pupils {
                scope.spawn(pupil.play(&network, LESSONS_A_PUPIL));
            }
        });
        let mut totals = Totals::default();
        let mut examples = Vec::new();
        for (pupils_examples, pupils_totals) in played {
            examples.extend(pupils_examples);
            totals.shapes += pupils_totals.shapes;
            totals.attack += pupils_totals.attack;
            totals.top_outs += pupils_totals.top_outs;
        }
        let values: Vec<f32> = examples.iter().flatten().map(|example| example.value).collect();
        let mean_value = values.iter().sum::<f32>() / values.len() as f32;
        self.rounds.push_front(examples);
        self.rounds.truncate(ROUNDS_REMEMBERED);

        let mut lessons: Vec<&Lesson> = self.rounds.iter().flatten().collect();
        for last in (1..lessons.len()).rev() {
            lessons.swap(last, self.dice.below(last + 1));
        }
        let error = self.fitting.learn(&lessons, rate);
        Report { shapes: totals.shapes, attack: totals.attack, top_outs: totals.top_outs, mean_value, error }
    }
}
