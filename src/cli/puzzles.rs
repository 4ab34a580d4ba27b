//! `minofall puzzles`.

use std::io::{self, Write};

use bevy::tasks::block_on;
use serde_json::{Value, json};

use super::Failure;
use crate::{
    bot::keys_to,
    exercise::{Puzzle, PuzzleKind, Trial, land_on},
    playfield::Action,
    rules::{Dice, Stream},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long)]
    kind: PuzzleKind,
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u32,
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    /// How many shapes each answer has; without it, from 2 to 5
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(*Puzzle::SIZES.start() as i64..=*Puzzle::SIZES.end() as i64))]
    shapes: Option<u8>,
}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        for index in 0..self.count {
            let mut dice = Dice::new(self.seed, Stream::Puzzles, index);
            let seed = dice.seed();
            let shapes = self.shapes.map_or_else(|| 2 + dice.below(4), usize::from);
            writeln!(io::stdout(), "{}", scenario(&block_on(Puzzle::generate(self.kind, shapes, seed))))?;
        }
        Ok(())
    }
}

fn scenario(puzzle: &Puzzle) -> Value {
    let exercise = &puzzle.exercise;
    let mut board = exercise.board.clone();
    let mut now = exercise.situation();
    let mut turns = Vec::new();
    let mut lines = 0;
    let mut attack = 0;
    for placement in &exercise.answer {
        let hold = (placement.kind != now.queue[0]).then_some(Action::Hold);
        let keys =
            hold.into_iter().chain(keys_to(&board, placement).expect("a puzzle's answer can be played"));
        turns.push(keys.map(|key| key.to_string()).collect::<Vec<_>>().join(" "));
        let clear = now.play(placement).unwrap_or_default();
        land_on(&mut board, placement);
        lines += clear.lines;
        attack += clear.attack;
    }
    let (goal, _) = Trial::new(exercise.clone()).checklist().remove(0);
    json!({
        "name": format!("{goal}, in {} shapes or fewer; rated {}", exercise.answer.len(), puzzle.rating),
        "rules": "modern",
        "board": exercise.board.picture(),
        "queue": exercise.queue.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        "inputs": turns.join(" next "),
        "expect": { "board": board.picture(), "lines": lines, "attack": attack },
    })
}
