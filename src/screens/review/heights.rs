//! How well the player stood at each shape, as the graph draws it.

use bevy::prelude::*;

use super::stepping::Reviewing;
use crate::{
    coach::{Moment, MomentKind},
    ui::smoothed,
};

/// In a long game, single shapes would only make the line ragged.
const SHAPES_A_STEP_OF_SMOOTHING: usize = 14;

/// For each shape, from 0 at the game's worst to 1 at its best.
pub(super) fn shares_of_height(state: &Reviewing) -> Vec<f32> {
    let shapes_a_mean = 1 + state.review.decisions.len() / SHAPES_A_STEP_OF_SMOOTHING;
    let heights = smooth_heights(state, shapes_a_mean);
    let top = heights.iter().copied().fold(f32::MIN, f32::max) + 0.02;
    // The first few stand alone in their means, and may lie far below the rest.
    let bottom = heights.iter().copied().skip(shapes_a_mean - 1).fold(top - 0.15, f32::min);
    heights.iter().map(|&height| f32::inverse_lerp(bottom, top, height).clamp(0.0, 1.0)).collect()
}

/// From -1 to 1. Far below par, one position is as lost as another.
fn height(outlook: i32) -> f32 {
    let above_par = outlook as f32 + 600.0;
    above_par / (above_par.abs() + 2000.0)
}

/// At each mistake or blunder that is marked, the line drops by at least what it cost, and the mean starts afresh.
fn smooth_heights(state: &Reviewing, shapes_a_mean: usize) -> Vec<f32> {
    let review = &state.review;
    let is_fault = |moment: &&Moment| matches!(moment.kind, MomentKind::Mistake | MomentKind::Blunder);
    let faults = Vec::from_iter(state.moments.iter().filter(is_fault).map(|moment| moment.shape));
    let shapes = Vec::from_iter(0..review.decisions.len());
    let mut heights = Vec::new();
    for stretch in shapes.chunk_by(|_, next| !faults.contains(next)) {
        let own = |&shape: &usize| review.verdict(shape).map_or(0.0, |verdict| height(verdict.outlook));
        let means = trailing_means(&Vec::from_iter(stretch.iter().map(own)), shapes_a_mean);
        let mut line = smoothed(&means, shapes_a_mean / 3);
        if let Some(fault) = review.verdict(stretch[0] + stretch.len()) {
            raise_end(&mut line[1..], height(fault.outlook + fault.cost.value), shapes_a_mean);
        }
        heights.extend(line);
    }
    heights
}

/// Each value becomes the mean of the last `count`, so that the line falls after a fault and not before it.
fn trailing_means(values: &[f32], count: usize) -> Vec<f32> {
    let mut means = Vec::new();
    let mut sum = 0.0;
    for (index, value) in values.iter().enumerate() {
        sum += value - index.checked_sub(count).map_or(0.0, |left_behind| values[left_behind]);
        means.push(sum / count.min(index + 1) as f32);
    }
    means
}

/// Raises the last value to `end` if it is lower, and those within `reach` of it part of the way.
fn raise_end(values: &mut [f32], end: f32, reach: usize) {
    let Some(&last) = values.last() else { return };
    for (distance, value) in values.iter_mut().rev().take(reach).enumerate() {
        *value += (end - last).max(0.0)
            * EaseFunction::SmoothStep.sample_clamped(1.0 - distance as f32 / reach as f32);
    }
}
