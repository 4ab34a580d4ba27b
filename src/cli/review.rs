//! `minofall review`.

use std::{
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use serde_json::{Value, json};

use super::{Failure, progress::progress_bar};
use crate::{
    bot::Placement,
    coach::{Grade, Review},
    replay::Replay,
};

pub(super) fn review(file: &Path) -> Result<(), Failure> {
    let replay = Replay::open(file)?;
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
            "why": verdict.habit.map(|_| verdict.sentence.to_string()),
        })
    });
    let report = json!({
        "accuracy": (review.accuracy() * 10.0).round() / 10.0,
        "inaccuracies": review.count(Grade::Inaccuracy),
        "mistakes": review.count(Grade::Mistake),
        "blunders": review.count(Grade::Blunder),
        "habit": review.habit(),
        "shapes": shapes.collect::<Vec<_>>(),
    });
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn describe(placement: &Placement) -> Value {
    json!({ "shape": placement.kind, "cells": placement.cells(), "spin": placement.spin })
}
