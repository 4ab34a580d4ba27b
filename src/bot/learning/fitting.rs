//! A network in floats, and gradient descent on it by the Adam method.

use super::examples::{Example, Lesson};
use crate::{
    bot::{
        Network,
        inputs::INPUTS,
        network::{HIDDEN, INPUT_ONE, OUTPUT_ONE},
    },
    rules::Dice,
};

const BATCH: usize = 256;
/// What the error that a lesson's examples share counts for. Most of it is luck.
const SHARED_ERROR: f32 = 0.06;
/// Within this, the network's sums fit their whole numbers.
const GREATEST_WEIGHT: f32 = 4.0;
/// Draws the weights of rare inputs towards 0.
const DECAY: f32 = 0.02;

/// Laid out as a [`Network`]'s.
type Rows = Vec<[f32; HIDDEN]>;

pub(super) struct Fitting {
    weights: Rows,
    /// Running means of each weight's gradient, and of its square.
    momentum: Rows,
    variance: Rows,
    batches: i32,
}

struct Guess {
    hidden: [f32; HIDDEN],
    value: f32,
}

fn zeros() -> Rows {
    vec![[0.0; HIDDEN]; INPUTS + 1]
}

fn one_of(row: usize) -> f32 {
    if row == INPUTS { OUTPUT_ONE as f32 } else { INPUT_ONE as f32 }
}

impl Fitting {
    fn new(weights: Rows) -> Self {
        Self { weights, momentum: zeros(), variance: zeros(), batches: 0 }
    }

    pub(super) fn at_random(dice: &mut Dice) -> Self {
        let mut weights = zeros();
        for weight in weights.as_flattened_mut() {
            *weight = (dice.below(1000) as f32 - 450.0) / 20_000.0;
        }
        weights[INPUTS] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.4 } else { -0.4 });
        Self::new(weights)
    }

    pub(super) fn of(network: &Network) -> Self {
        let rows = network.rows.iter().enumerate();
        Self::new(rows.map(|(index, row)| row.map(|weight| f32::from(weight) / one_of(index))).collect())
    }

    pub(super) fn network(&self) -> Network {
        let mut network = Network::from_bytes(&[]);
        for (index, row) in network.rows.iter_mut().enumerate() {
            *row = self.weights[index].map(|weight| (weight * one_of(index)).round() as i16);
        }
        network
    }

    /// Goes once through the lessons, and gives its typical error in the differences within them.
    pub(super) fn learn(&mut self, lessons: &[&Lesson], rate: f32) -> f32 {
        let mut errors = 0.0;
        for batch in lessons.chunks(BATCH) {
            let mut gradient = zeros();
            for lesson in batch.iter().filter(|lesson| !lesson.is_empty()) {
                errors += self.add_lesson(lesson, &mut gradient);
            }
            self.descend(&gradient, rate);
        }
        errors / lessons.len() as f32
    }

    fn add_lesson(&self, lesson: &Lesson, gradient: &mut Rows) -> f32 {
        let guesses: Vec<Guess> = lesson.iter().map(|example| self.guess(example)).collect();
        let count = lesson.len() as f32;
        let mean_value = guesses.iter().map(|guess| guess.value).sum::<f32>() / count;
        let mean_error = mean_value - lesson.iter().map(|example| example.value).sum::<f32>() / count;
        // Near a top-out luck is most of a value, and would drown what the other lessons teach.
        let trust = 1.0 / (1.0 + (mean_value.min(0.0) / 10.0).powi(2));
        let mut errors = 0.0;
        for (example, guess) in lesson.iter().zip(&guesses) {
            let own_error = guess.value - example.value - mean_error;
            self.add_gradient(example, guess, (own_error + SHARED_ERROR * mean_error) * trust, gradient);
            errors += own_error.abs();
        }
        errors / count
    }

    fn guess(&self, example: &Example) -> Guess {
        let mut hidden = [0.0; HIDDEN];
        for &input in &example.inputs {
            for (sum, weight) in hidden.iter_mut().zip(&self.weights[usize::from(input)]) {
                *sum += weight;
            }
        }
        let hidden = hidden.map(|sum: f32| sum.max(0.0));
        Guess {
            hidden,
            value: hidden.iter().zip(&self.weights[INPUTS]).map(|(unit, weight)| unit * weight).sum(),
        }
    }

    fn add_gradient(&self, example: &Example, guess: &Guess, error: f32, gradient: &mut Rows) {
        let mut hidden_errors = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            gradient[INPUTS][unit] += error * guess.hidden[unit];
            hidden_errors[unit] =
                if guess.hidden[unit] > 0.0 { error * self.weights[INPUTS][unit] } else { 0.0 };
        }
        for &input in &example.inputs {
            for (sum, error) in gradient[usize::from(input)].iter_mut().zip(&hidden_errors) {
                *sum += error;
            }
        }
    }

    fn descend(&mut self, gradient: &Rows, rate: f32) {
        self.batches += 1;
        let warm_up = (1.0 - 0.999f32.powi(self.batches)).sqrt();
        let means = self.momentum.as_flattened_mut().iter_mut().zip(self.variance.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((weight, &slope), (momentum, variance)) in weights.zip(means) {
            // The small constant keeps an unused weight's mean out of the floats that are slow to work with.
            *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
            *variance = 0.999 * *variance + 0.001 * slope * slope + 1e-20;
            let step = warm_up * *momentum / (variance.sqrt() + 0.3) + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-GREATEST_WEIGHT, GREATEST_WEIGHT);
        }
    }
}
