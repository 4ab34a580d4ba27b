//! Endless puzzles. Each is cut from play that reached its goal, and so has an answer.

use std::{ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Drawn, Exercise, Goal, Objective, Standing, Trial, land_on,
    rehearsal::{Rehearsal, Turn},
};
use crate::{
    bot::{Aim, Placement, Situation, keys_without_hovering, solver::Problem},
    rules::{Dice, ShapeKind, Spin, Stream},
    tasks,
    text::Phrase,
};

/// A higher stack leaves too little room to think in.
const HIGHEST_STACK: u8 = 11;
/// The shapes of a rehearsal that come before any puzzle, and the most that it has in all.
const SHAPES_BEFORE: usize = 4;
const LONGEST_REHEARSAL: usize = 40;
const PERFECT_LINES: u8 = 4;
const PERFECT_SHAPES: usize = 10;
/// What each hold and each tuck or spin of an answer adds to a rating.
const A_HOLD: u32 = 60;
const A_TUCK: u32 = 90;

#[derive(
    Clone, Copy, Debug, Display, VariantArray, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum PuzzleKind {
    Spin,
    Dig,
    Perfect,
}

impl PuzzleKind {
    pub(crate) fn name(self) -> Phrase {
        Phrase::one_of("puzzle", self)
    }

    /// Of a puzzle whose answer is this many plain drops.
    fn rating_of(self, shapes: usize) -> u32 {
        let (first, each_more) = match self {
            Self::Spin => (500, 230),
            Self::Dig => (350, 210),
            Self::Perfect => (350, 270),
        };
        first + each_more * (shapes as u32 - 1)
    }
}

pub(crate) struct Puzzle {
    pub exercise: Arc<Exercise>,
    pub rating: u32,
}

impl Puzzle {
    /// How many shapes an answer can have.
    pub(crate) const SIZES: RangeInclusive<usize> = 1..=6;

    /// The same arguments always give the same puzzle.
    pub(crate) async fn generate(kind: PuzzleKind, shapes: usize, seed: u64) -> Self {
        let mut draw = 0;
        loop {
            let mut dice = Dice::new(seed, Stream::Puzzles, draw);
            let exercise = match kind {
                PuzzleKind::Spin => spin(shapes, &mut dice).await,
                PuzzleKind::Dig => dig(shapes, &mut dice).await,
                PuzzleKind::Perfect => perfect(shapes, &mut dice).await,
            };
            if let Some(puzzle) = exercise.and_then(|exercise| Self::rated(kind, exercise)) {
                return puzzle;
            }
            draw += 1;
            tasks::end_slice().await;
        }
    }

    /// The nearer to a rating of two puzzles, whose sizes lie on either side of it.
    pub(crate) async fn near(kind: PuzzleKind, rating: u32, seed: u64) -> Self {
        let is_below = |&shapes: &usize| kind.rating_of(shapes) + A_HOLD * shapes as u32 / 2 <= rating;
        let smaller = Self::SIZES.rev().find(is_below).unwrap_or(*Self::SIZES.start());
        let first = Self::generate(kind, smaller, seed).await;
        if first.rating + A_TUCK >= rating || smaller == *Self::SIZES.end() {
            return first;
        }
        let second = Self::generate(kind, smaller + 1, seed).await;
        std::cmp::min_by_key(first, second, |puzzle| puzzle.rating.abs_diff(rating))
    }

    /// There is none unless the whole answer is needed, and a person can play it.
    fn rated(kind: PuzzleKind, exercise: Exercise) -> Option<Self> {
        let exercise = Arc::new(exercise);
        let mut trial = Trial::new(exercise.clone());
        let mut board = exercise.board.clone();
        let mut now = exercise.situation();
        let mut rating = kind.rating_of(exercise.answer.len());
        for placement in &exercise.answer {
            keys_without_hovering(&board, placement)?;
            rating += A_HOLD * u32::from(placement.kind != now.queue[0])
                + A_TUCK * u32::from(now.stack.covers(placement));
            land_on(&mut board, placement);
            now.play(placement).ok()?;
            let standing = trial.land(*placement);
            let expected = if trial.shapes_left() == Some(0) { Standing::Won } else { Standing::Open };
            if standing != expected {
                return None;
            }
        }
        Some(Self { exercise, rating })
    }
}

fn cut(start: &Rehearsal, answer: &[Placement], goal: Goal) -> Option<Exercise> {
    let exercise = Exercise::new(start.board.clone(), start.queue_for(answer.len()), Objective::Reach(goal));
    let answer: Vec<_> = answer.iter().map(Drawn::from).collect();
    exercise.answered_by(&answer).ok().filter(|_| start.now.stack.height() <= HIGHEST_STACK)
}

/// Lets the bot play until its last `shapes` turns have reached some goal.
async fn from_bots_play(
    mut game: Rehearsal,
    aim: Aim,
    shapes: usize,
    goal_reached: impl Fn(&[Turn]) -> Option<Goal>,
) -> Option<Exercise> {
    let mut turns = Vec::new();
    while turns.len() < LONGEST_REHEARSAL && (aim != Aim::Dig || game.now.garbage_rows > 0) {
        turns.push(game.let_bot_play(aim).await?);
        tasks::end_slice().await;
        if turns.len() >= SHAPES_BEFORE + shapes
            && let last = &turns[turns.len() - shapes..]
            && let Some(goal) = goal_reached(last)
        {
            return cut(&last[0].before, &last.iter().map(|turn| turn.placement).collect::<Vec<_>>(), goal);
        }
    }
    None
}

async fn spin(shapes: usize, dice: &mut Dice) -> Option<Exercise> {
    let game = Rehearsal::new(dice.seed(), dice.below(4));
    from_bots_play(game, Aim::Attack, shapes, |turns| {
        let clear = turns[shapes - 1].clear;
        // With a slot that is ready at the start, the shapes before the T would be no puzzle.
        let is_built = shapes == 1 || !has_spin(&turns[0].before.now, clear.lines);
        (clear.spin == Spin::Full && clear.lines >= 2 && is_built)
            .then(|| Goal { t_spin: clear.lines, ..Goal::default() })
    })
    .await
}

fn has_spin(now: &Situation, lines: u8) -> bool {
    let placements = now.stack.placements(&now.rules, ShapeKind::T, now.turns).unwrap_or_default();
    placements
        .iter()
        .any(|t| t.spin == Spin::Full && now.stack.rows_filled_by(t).count_ones() >= lines.into())
}

async fn dig(shapes: usize, dice: &mut Dice) -> Option<Exercise> {
    let game = Rehearsal::new(dice.seed(), 8 + dice.below(3));
    from_bots_play(game, Aim::Dig, shapes, |turns| {
        let garbage: u8 = turns.iter().map(|turn| turn.garbage_cleared).sum();
        let is_brisk = 2 * usize::from(garbage) > shapes && turns[shapes - 1].garbage_cleared > 0;
        is_brisk.then(|| Goal { garbage, ..Goal::default() })
    })
    .await
}

async fn perfect(shapes: usize, dice: &mut Dice) -> Option<Exercise> {
    let mut game = Rehearsal::new(dice.seed(), 0);
    let mut lines = PERFECT_LINES;
    for _ in shapes..PERFECT_SHAPES {
        lines -= game.stack_neatly(lines, dice)?.clear.lines;
    }
    let problem = Problem::new(game.now.stack, lines).ok().filter(|_| !game.now.stack.is_empty())?;
    let answer = game.now.perfect_clear(&[problem]).await?;
    cut(&game, &answer, Goal { perfect: true, ..Goal::default() })
}
