//! `minofall review`.

use std::{
    io::{self, Write},
    sync::Arc,
};

use serde_json::{Value, json};

use super::{Failure, part::GameArgs, progress::progress_bar};
use crate::{
    bot::Placement,
    coach::{Cost, Grade, Habit, Review},
};

pub(super) fn review(game: &GameArgs) -> Result<(), Failure> {
    let replay = game.open()?;
    if let Some(departure) = replay.origin.as_ref().and_then(|origin| origin.departure.as_ref()) {
        eprintln!("minofall: {departure}; the review may not be of what was played");
    }
    if let Some(damage) = &replay.damage {
        eprintln!("minofall: {}; the game is reviewed up to there", damage.error);
    }
    let mut review = Review::start(Arc::new(replay))?;
    let bar = progress_bar(1);
    while review.wait() {
        bar.set_length(review.decisions.len() as u64 + 1);
        bar.inc(1);
    }
    bar.finish_and_clear();

    let shapes = review.verdicts().map(|(shape, verdict)| {
        let decision = &review.decisions[shape];
        json!({
            "tick": decision.before.clock.tick,
            "board": decision.before.board.picture(),
            "played": describe(&decision.played),
            "best": describe(&verdict.best),
            "loss": verdict.loss,
            "grade": verdict.grade,
            "cost": verdict.cost.amount(),
            "why": verdict.reason.as_ref().map(|reason| reason.sentence.to_string()),
            "sign": verdict.reason.as_ref().map(|reason| reason.sign),
            "marked": verdict.reason.as_ref().map(|reason| &reason.cells),
            "line": verdict.line.steps.iter().map(|step| describe(&step.placement)).collect::<Vec<_>>(),
            "remark": verdict.reason.is_none().then(|| verdict.sentence.to_string()),
            "ms": decision.hands.ms,
        })
    });
    let moments = review.moments().into_iter().map(|moment| {
        json!({
            "shape": moment.shape + 1,
            "kind": moment.kind,
            "sentence": moment.sentence.to_string(),
            "seconds": moment.lost_ms.map(seconds),
        })
    });
    let report = json!({
        "accuracy": (review.accuracy() * 10.0).round() / 10.0,
        "inaccuracies": review.count(Grade::Inaccuracy),
        "mistakes": review.count(Grade::Mistake),
        "blunders": review.count(Grade::Blunder),
        "habit": review.habit().map(|habit| habit.to_string()),
        "unit": Cost::unit(review.aim()),
        "seconds_lost": {
            "pauses": seconds(review.ms_lost_to(Habit::Pausing)),
            "slow_stretches": seconds(review.ms_lost_to(Habit::SlowStretches)),
            "finesse": seconds(review.ms_lost_to(Habit::Finesse)),
            "holds": seconds(review.ms_lost_to(Habit::WastedHolds)),
        },
        "moments": moments.collect::<Vec<_>>(),
        "shapes": shapes.collect::<Vec<_>>(),
    });
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn describe(placement: &Placement) -> Value {
    json!({ "shape": placement.kind, "cells": placement.cells(), "spin": placement.spin })
}

fn seconds(ms: u32) -> f64 {
    f64::from(ms) / 1000.0
}
