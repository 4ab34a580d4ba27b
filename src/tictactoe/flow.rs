//! A round from its first move to its tally, one system a step.

use std::time::Duration;

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::Rng;

use super::{Grid, Mark, Opponent, Outcome, Tile};
use crate::{shell::Activity, tuning::Theme};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Of(Mark),
    Over(Outcome),
}

impl Default for Turn {
    fn default() -> Self {
        Self::Of(Mark::X)
    }
}

impl Turn {
    /// The mark that a person is to place now, if any.
    pub(crate) fn persons_mark(self, opponent: Opponent) -> Option<Mark> {
        match self {
            Self::Of(mark) if mark == Mark::X || opponent == Opponent::Person => Some(mark),
            _ => None,
        }
    }
}

/// The rounds against the present opponent, as X sees them.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// How long the computer has thought, once its turn has begun.
#[derive(Resource, Default)]
pub(super) struct Thinking(Option<Duration>);

#[derive(Message, Default)]
pub(super) struct RoundWanted;

/// Someone wants to place a mark. Out of turn, or on a taken tile, nothing comes of it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileChosen {
    pub tile: Tile,
    pub mark: Mark,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarkPlaced {
    pub tile: Tile,
    pub mark: Mark,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundEnded(pub Outcome);

type Chance<'w, 's> = Single<'w, 's, &'static mut ChaCha8Rng, With<GlobalRng>>;

fn pick<T: Copy>(items: &[T], rng: &mut ChaCha8Rng) -> Option<T> {
    items.get((rng.next_u32() as usize).checked_rem(items.len())?).copied()
}

pub(super) fn want_round(mut wanted: MessageWriter<RoundWanted>) {
    wanted.write_default();
}

pub(super) fn begin_round(
    mut wanted: MessageReader<RoundWanted>,
    (mut grid, mut turn, mut thinking): (ResMut<Grid>, ResMut<Turn>, ResMut<Thinking>),
    mut rng: Chance,
) {
    if wanted.read().count() > 0 {
        (*grid, *thinking) = default();
        *turn = pick(&[Mark::X, Mark::O], &mut rng).map_or_else(default, Turn::Of);
    }
}

pub(super) fn move_computer(
    (grid, turn, opponent): (Res<Grid>, Res<Turn>, Res<Opponent>),
    (time, theme): (Res<Time<Real>>, Res<Theme>),
    mut thinking: ResMut<Thinking>,
    mut activity: ResMut<Activity>,
    mut chosen: MessageWriter<TileChosen>,
    mut rng: Chance,
) {
    if *turn != Turn::Of(Mark::O) || *opponent == Opponent::Person {
        thinking.0 = None;
        return;
    }
    activity.keep_awake();
    // A turn that a move began started in the frame before; one that a new round began, just now.
    let is_opening = *grid == Grid::default();
    let thought = thinking
        .0
        .map_or(if is_opening { Duration::ZERO } else { time.delta() }, |thought| thought + time.delta());
    thinking.0 = Some(thought);
    if thought >= Duration::from_millis(theme.tictactoe.think_ms.into()) {
        let tile = pick(&opponent.candidates(*grid, Mark::O), &mut rng);
        chosen.write_batch(tile.map(|tile| TileChosen { tile, mark: Mark::O }));
    }
}

pub(super) fn place_mark(
    mut chosen: MessageReader<TileChosen>,
    turn: Res<Turn>,
    mut grid: ResMut<Grid>,
    mut placed: MessageWriter<MarkPlaced>,
) {
    let legal =
        chosen.read().filter(|choice| *turn == Turn::Of(choice.mark) && grid.mark(choice.tile).is_none());
    if let Some(&TileChosen { tile, mark }) = legal.last() {
        *grid = grid.with(tile, mark);
        placed.write(MarkPlaced { tile, mark });
    }
}

pub(super) fn judge_round(
    mut placed: MessageReader<MarkPlaced>,
    grid: Res<Grid>,
    mut turn: ResMut<Turn>,
    mut ended: MessageWriter<RoundEnded>,
) {
    for placed in placed.read() {
        *turn = grid.outcome().map_or(Turn::Of(placed.mark.other()), Turn::Over);
        ended.write_batch(grid.outcome().map(RoundEnded));
    }
}

pub(super) fn keep_tally(mut ended: MessageReader<RoundEnded>, mut tally: ResMut<Tally>) {
    for RoundEnded(outcome) in ended.read() {
        match outcome {
            Outcome::Won { by: Mark::X, .. } => tally.wins += 1,
            Outcome::Won { by: Mark::O, .. } => tally.losses += 1,
            Outcome::Drawn => tally.draws += 1,
        }
    }
}
