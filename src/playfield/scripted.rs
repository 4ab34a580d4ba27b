//! The systems that follow a [`Script`] in place of keys, gravity and a rival.
//!
//! Dealing, holding, clearing and scoring are the playfield's own, as in any game.

use bevy::prelude::*;

use super::{
    AttackSent, FallingShape, GameEnded, GarbageRose, HoldRequested, HoldSlot, Input, InputTaken, Landing,
    Motion, Phase, Score, Script, ShapeDropped, ShapeLanded, ShapeMoved, ShapeQueue, Stats, Step,
    garbage::{Garbage, raise},
};
use crate::rules::{Board, Shape, Side, Turn};

fn step_of<'a>(inputs: &'a mut MessageReader<InputTaken>) -> Option<&'a Step> {
    match inputs.read().last() {
        Some(InputTaken(Input::Script(Script(step)))) => Some(step),
        _ => None,
    }
}

pub(super) fn move_as_told(
    mut inputs: MessageReader<InputTaken>,
    mut board: ResMut<Board>,
    mut falling: ResMut<FallingShape>,
    mut hold: ResMut<HoldSlot>,
    mut queue: ResMut<ShapeQueue>,
    mut stats: ResMut<Stats>,
    mut holds: MessageWriter<HoldRequested>,
    mut moved: MessageWriter<ShapeMoved>,
    mut dropped: MessageWriter<ShapeDropped>,
    mut landed: MessageWriter<ShapeLanded>,
) {
    let (Some(step), Some(before)) = (step_of(&mut inputs), falling.0) else { return };
    match *step {
        Step::Key(_) => stats.presses += 1,
        Step::Hold => {
            holds.write(HoldRequested);
        }
        Step::Move(shape) if board.fits(&shape) => {
            falling.0 = Some(shape);
            moved.write(movement(before, shape));
        }
        Step::Land(Landing { shape, spin, dropped: rows, .. })
            if shape.kind == before.kind && board.fits(&shape) =>
        {
            dropped.write_batch(rows.map(|rows| ShapeDropped { shape, rows }));
            landed.write(ShapeLanded { shape, spin, tucked: board.covers(&shape), pushes: 0 });
            board.place(&shape);
            falling.0 = None;
            hold.used = false;
            queue.current = None;
        }
        _ => {}
    }
}

/// What a change of place looks and sounds most like.
fn movement(before: Shape, shape: Shape) -> ShapeMoved {
    let turns = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise];
    let turn = turns.into_iter().find(|&turn| before.orientation.turned(turn) == shape.orientation);
    let by = shape.anchor - before.anchor;
    let (motion, distance) = match turn {
        Some(turn) => (Motion::Turn { turn, by_last_kick: false }, 0),
        None if by.x < 0 => (Motion::Shift(Side::Left), by.x),
        None if by.x > 0 => (Motion::Shift(Side::Right), by.x),
        None => (Motion::Gravity, by.y),
    };
    ShapeMoved { shape, motion, distance: distance.unsigned_abs() }
}

pub(super) fn exchange_as_told(
    mut inputs: MessageReader<InputTaken>,
    score: Res<Score>,
    mut board: ResMut<Board>,
    mut falling: ResMut<FallingShape>,
    mut garbage: ResMut<Garbage>,
    mut stats: ResMut<Stats>,
    mut phase: ResMut<Phase>,
    mut sent: MessageWriter<AttackSent>,
    mut risen: MessageWriter<GarbageRose>,
    mut ended: MessageWriter<GameEnded>,
) {
    let Some(step) = step_of(&mut inputs).filter(|_| !phase.is_over()) else { return };
    match step {
        Step::Land(landing) => {
            stats.attack = landing.total_attack;
            sent.write_batch((landing.rows_sent > 0).then_some(AttackSent { rows: landing.rows_sent }));
            let rose = raise(&mut board, landing.holes.iter().copied());
            risen.write_batch((rose.rows > 0).then_some(rose));
            garbage.show(landing.meter);
        }
        &Step::Meter(meter) => garbage.show(meter),
        &Step::Rise(hole) => {
            risen.write(raise(&mut board, [hole].into_iter()));
            falling.0 = falling.0.map(|shape| board.lift(shape).unwrap_or(shape));
        }
        &Step::End(ending) => {
            falling.0 = None;
            *phase = Phase::Over(ending);
            ended.write(GameEnded { ending, score: score.0 });
        }
        Step::Key(_) | Step::Hold | Step::Move(_) => {}
    }
}
