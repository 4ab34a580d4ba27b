//! Tries each requested move against the board.

use bevy::prelude::*;

use super::{FallingShape, Motion, MoveRequested, ShapeDropped, ShapeMoved};
use crate::rules::{Board, Cell, RuleSet, Shape, Side};

pub(super) fn move_shape(
    mut requests: MessageReader<MoveRequested>,
    rules: Res<RuleSet>,
    board: Res<Board>,
    mut falling: ResMut<FallingShape>,
    mut moved: MessageWriter<ShapeMoved>,
    mut dropped: MessageWriter<ShapeDropped>,
) {
    for &request in requests.read() {
        let Some(shape) = falling.0 else { continue };
        let slide = |step, limit, motion| {
            let (shape, distance) = board.slide(shape, step, limit);
            (distance > 0).then_some(ShapeMoved { shape, motion, distance })
        };
        let outcome = match request {
            MoveRequested::Shift { side, columns } => slide(side.offset(), columns, Motion::Shift(side)),
            MoveRequested::Gravity { rows } => slide(Cell::DOWN, rows, Motion::Gravity),
            MoveRequested::SoftDrop { rows } => slide(Cell::DOWN, rows, Motion::SoftDrop),
            MoveRequested::Turn(turn) => rules.turn(&board, shape, turn).map(|turned| ShapeMoved {
                shape: turned.shape,
                motion: Motion::Turn { turn, by_last_kick: turned.by_last_kick },
                distance: 0,
            }),
            MoveRequested::FallingSlide { side, rows, fall } => {
                for step in falling_slide(&board, shape, side, rows, fall) {
                    falling.0 = Some(step.shape);
                    moved.write(step);
                }
                None
            }
            MoveRequested::HardDrop => {
                let (shape, rows) = board.slide(shape, Cell::DOWN, u8::MAX);
                falling.0 = Some(shape);
                dropped.write(ShapeDropped { shape, rows });
                None
            }
        };
        if let Some(outcome) = outcome {
            falling.0 = Some(outcome.shape);
            moved.write(outcome);
        }
    }
}

/// The moves of a slide. Each run of columns between two falls is one shift.
fn falling_slide(board: &Board, mut shape: Shape, side: Side, rows: u8, fall: Motion) -> Vec<ShapeMoved> {
    let mut moves: Vec<ShapeMoved> = Vec::new();
    while let (shifted, 1) = board.slide(shape, side.offset(), 1) {
        let run = moves.pop_if(|last| last.motion == Motion::Shift(side)).map_or(0, |run| run.distance);
        moves.push(ShapeMoved { shape: shifted, motion: Motion::Shift(side), distance: run + 1 });
        let (fallen, distance) = board.slide(shifted, Cell::DOWN, rows);
        if distance > 0 {
            moves.push(ShapeMoved { shape: fallen, motion: fall, distance });
        }
        shape = fallen;
    }
    moves
}
