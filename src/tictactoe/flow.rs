//! A round from its first move to its tally, one system a step.

use std::time::Duration;

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::Rng;

use super::{Grid, Mark, Opponent, Outcome, Tile};
use crate::{
    assets::CurrentTheme,
    shell::{Activity, Frame, Screen},
    storage::LastUsedAppExt,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grid>();
    app.init_resource::<Turn>();
    app.init_resource::<Tally>();
    app.init_last_used::<Opponent>("tictactoe");
    app.init_resource::<Thinking>();
    app.add_message::<RoundWanted>();
    app.add_message::<TileChosen>();
    app.add_message::<MarkPlaced>();
    app.add_message::<RoundEnded>();
    // The first round begins before the screen's first frame is drawn.
    app.add_systems(OnEnter(Screen::TicTacToe), begin_round);
    app.add_systems(
        Update,
        (begin_round.run_if(on_message::<RoundWanted>), move_computer, place_mark, judge_round, keep_tally)
            .chain()
            .in_set(Frame::Advance)
            .run_if(in_state(Screen::TicTacToe)),
    );
}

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
struct Thinking(Option<Duration>);

#[derive(Message)]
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

fn pick<T: Copy>(items: &[T], rng: &mut ChaCha8Rng) -> Option<T> {
    items.get((rng.next_u32() as usize).checked_rem(items.len())?).copied()
}

fn begin_round(
    mut grid: ResMut<Grid>,
    mut turn: ResMut<Turn>,
    mut thinking: ResMut<Thinking>,
    mut rng: Single<&mut ChaCha8Rng, With<GlobalRng>>,
) {
    *grid = Grid::default();
    *thinking = Thinking::default();
    *turn = Turn::Of(pick(&[Mark::X, Mark::O], &mut rng).unwrap_or(Mark::X));
}

fn move_computer(
    grid: Res<Grid>,
    turn: Res<Turn>,
    opponent: Res<Opponent>,
    time: Res<Time<Real>>,
    theme: CurrentTheme,
    mut thinking: ResMut<Thinking>,
    mut activity: ResMut<Activity>,
    mut chosen: MessageWriter<TileChosen>,
    mut rng: Single<&mut ChaCha8Rng, With<GlobalRng>>,
) {
    if *turn != Turn::Of(Mark::O) || *opponent == Opponent::Person {
        thinking.0 = None;
        return;
    }
    activity.keep_awake();
    let time_thought = match thinking.0 {
        Some(so_far) => so_far + time.delta(),
        // A turn that a new round began has only just started; one that a move began, in the frame before.
        None if *grid == Grid::default() => Duration::ZERO,
        None => time.delta(),
    };
    thinking.0 = Some(time_thought);
    if time_thought >= Duration::from_millis(theme.tictactoe.think_ms.into())
        && let Some(tile) = pick(&opponent.candidates(*grid, Mark::O), &mut rng)
    {
        chosen.write(TileChosen { tile, mark: Mark::O });
    }
}

fn place_mark(
    mut chosen: MessageReader<TileChosen>,
    turn: Res<Turn>,
    mut grid: ResMut<Grid>,
    mut placed: MessageWriter<MarkPlaced>,
) {
    let is_legal = |choice: &&TileChosen| *turn == Turn::Of(choice.mark) && grid.mark(choice.tile).is_none();
    if let Some(&TileChosen { tile, mark }) = chosen.read().filter(is_legal).last() {
        *grid = grid.with(tile, mark);
        placed.write(MarkPlaced { tile, mark });
    }
}

fn judge_round(
    mut placings: MessageReader<MarkPlaced>,
    grid: Res<Grid>,
    mut turn: ResMut<Turn>,
    mut ended: MessageWriter<RoundEnded>,
) {
    for placed in placings.read() {
        match grid.outcome() {
            Some(outcome) => {
                *turn = Turn::Over(outcome);
                ended.write(RoundEnded(outcome));
            }
            None => *turn = Turn::Of(placed.mark.other()),
        }
    }
}

fn keep_tally(mut ended: MessageReader<RoundEnded>, mut tally: ResMut<Tally>) {
    for RoundEnded(outcome) in ended.read() {
        match outcome {
            Outcome::Won { by: Mark::X, .. } => tally.wins += 1,
            Outcome::Won { by: Mark::O, .. } => tally.losses += 1,
            Outcome::Drawn => tally.draws += 1,
        }
    }
}
