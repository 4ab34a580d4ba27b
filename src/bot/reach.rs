//! The placements that a player can reach in time, found by playing keys on a playfield of its own.
//!
//! It is far slower than the move generator. In return it knows no rule itself, and so is right under any.

use std::collections::{BTreeMap, HashSet};

use crate::{
    playfield::{Action, Clock, Entry, FallingShape, Happening, Input, Motion, Playfield, Setup, Snapshot},
    rules::{Cell, Orientation, Shape, Spin},
};

/// A shape that has not moved for this long is not going to.
const LONGEST_WAIT_MS: u32 = 3000;
const DIRECTIONS: [Action; 2] = [Action::Left, Action::Right];
const TURNS: [Action; 3] = [Action::Cw, Action::Ccw, Action::Flip];

/// A place where the falling shape can land, and a way there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reachable {
    /// Sorted by column and then row.
    pub cells: [Cell; 4],
    pub spin: Spin,
    /// Each input with the tick that is to take it.
    pub inputs: Vec<(u32, Input)>,
}

/// Every placement of the falling shape that a player can reach from where the game stands, by taps that
/// are `tap_ms` apart, by holding a direction, and by waiting. Gravity and locking go on all the while.
///
/// Between shapes it is for the next one, which a direction or a turn key may already be held for.
/// A place is gone on from only by the quickest way to it.
pub fn reachable(game: &Snapshot, tap_ms: u32) -> Vec<Reachable> {
    let mut trial = Trial { playfield: Playfield::new(&Setup::default()), tap_ms, landings: BTreeMap::new() };
    let start = Way { game: game.clone(), inputs: Vec::new(), is_sliding: false, has_turned: false };
    let starts = if game.falling.is_some() { vec![start] } else { trial.ways_to_spawn(&start) };
    let mut found = starts.len();
    // By the tick, and among equals by the order of finding.
    let mut open: BTreeMap<_, _> =
        starts.into_iter().enumerate().map(|(index, way)| ((0, index), way)).collect();
    let mut seen = HashSet::new();
    while let Some((_, way)) = open.pop_first() {
        if way.place().is_none_or(|place| !seen.insert(place)) {
            continue;
        }
        for stroke in strokes(&way.game) {
            if let Some(next) = trial.play(&way, stroke)
                && next.place().is_some_and(|place| !seen.contains(&place))
            {
                found += 1;
                open.insert((next.game.clock.tick, found), next);
            }
        }
    }
    trial.landings.into_iter().map(|((cells, spin), inputs)| Reachable { cells, spin, inputs }).collect()
}

/// One thing that the hands do.
#[derive(Clone, Copy)]
enum Stroke {
    /// Presses a direction and keeps it down, or taps a turn, or does both at once.
    Press {
        direction: Option<Action>,
        turn: Option<Action>,
    },
    /// Holds only these until a shape spawns, and the direction after that.
    Await {
        direction: Option<Action>,
        turn: Option<Action>,
    },
    /// Taps a direction.
    Tap(Action),
    LetGo,
    /// Until the shape moves.
    Wait,
    /// Holds soft drop until the shape moves.
    Lower,
    Drop,
}

fn strokes(game: &Snapshot) -> Vec<Stroke> {
    let mut strokes = vec![Stroke::Wait];
    if game.rules.moves.hard_drop {
        strokes.push(Stroke::Drop);
    }
    let turns = &TURNS[..if game.rules.moves.half_turn { 3 } else { 2 }];
    strokes.extend(turns.iter().map(|&turn| Stroke::Press { direction: None, turn: Some(turn) }));
    if !game.keys.held().is_empty() {
        strokes.push(Stroke::LetGo);
        return strokes;
    }
    strokes.push(Stroke::Lower);
    for direction in DIRECTIONS {
        strokes.push(Stroke::Tap(direction));
        strokes.push(Stroke::Press { direction: Some(direction), turn: None });
        // A shift and a turn in one frame both come before that frame's fall.
        if game.rules.frames.is_some() {
            strokes.extend(
                turns.iter().map(|&turn| Stroke::Press { direction: Some(direction), turn: Some(turn) }),
            );
        }
    }
    strokes
}

/// A game in which the hands are free for the next stroke, and the inputs that led to it.
#[derive(Clone)]
struct Way {
    game: Snapshot,
    inputs: Vec<(u32, Input)>,
    /// Whether auto-shift has begun to move the shape.
    is_sliding: bool,
    /// Whether its last movement was a turn.
    has_turned: bool,
}

/// What tells two ways apart.
#[derive(PartialEq, Eq, Hash)]
struct Place {
    anchor: Cell,
    orientation: Orientation,
    held: Vec<Action>,
    is_sliding: bool,
    has_turned: bool,
}

impl Way {
    fn place(&self) -> Option<Place> {
        let shape = self.game.falling.0?;
        let held = self.game.keys.held();
        Some(Place {
            anchor: shape.anchor,
            orientation: shape.orientation,
            is_sliding: self.is_sliding && !held.is_empty(),
            has_turned: self.has_turned
                && self.game.rules.clears.is_some()
                && self.game.board.supports(&shape),
            held,
        })
    }
}

struct Trial {
    playfield: Playfield,
    tap_ms: u32,
    landings: BTreeMap<([Cell; 4], Spin), Vec<(u32, Input)>>,
}

impl Trial {
    fn ways_to_spawn(&mut self, from: &Way) -> Vec<Way> {
        let has_initial_turn = from.game.rules.frames.as_ref().is_some_and(|frames| frames.initial_turn);
        let turns: &[_] =
            if has_initial_turn { &[None, Some(Action::Cw), Some(Action::Ccw)] } else { &[None] };
        let mut ways = Vec::new();
        for direction in [None, Some(Action::Left), Some(Action::Right)] {
            for &turn in turns {
                ways.extend(self.play(from, Stroke::Await { direction, turn }));
            }
        }
        ways
    }

    /// The way on after a stroke. If the shape lands in it, that is noted instead.
    fn play(&mut self, from: &Way, stroke: Stroke) -> Option<Way> {
        self.playfield.restore(from.game.clone());
        let mut inputs = from.inputs.clone();
        let is_free_at = self.tick() + self.tap_ms;
        match stroke {
            Stroke::Press { direction, turn } => {
                for key in direction.into_iter().chain(turn) {
                    self.give(Input::Press(key), &mut inputs);
                }
                if let Some(turn) = turn {
                    self.give(Input::Release(turn), &mut inputs);
                }
                self.run_until(is_free_at);
            }
            Stroke::Await { direction, turn } => {
                for key in from.game.keys.held() {
                    self.give(Input::Release(key), &mut inputs);
                }
                for key in direction.into_iter().chain(turn) {
                    self.give(Input::Press(key), &mut inputs);
                }
                self.wait_for_move(None);
                if let Some(turn) = turn {
                    self.give(Input::Release(turn), &mut inputs);
                }
            }
            Stroke::Tap(key) => {
                self.give(Input::Press(key), &mut inputs);
                self.give(Input::Release(key), &mut inputs);
                self.run_until(is_free_at);
            }
            Stroke::LetGo => {
                for key in from.game.keys.held() {
                    self.give(Input::Release(key), &mut inputs);
                }
            }
            Stroke::Wait => self.wait_for_move(from.game.falling.0),
            Stroke::Lower => {
                self.give(Input::Press(Action::Soft), &mut inputs);
                self.wait_for_move(from.game.falling.0);
                self.give(Input::Release(Action::Soft), &mut inputs);
            }
            Stroke::Drop => {
                self.give(Input::Press(Action::Drop), &mut inputs);
                self.run_until(is_free_at);
            }
        }
        let journal = self.playfield.take_journal();
        self.follow(from, stroke, &journal, inputs)
    }

    fn follow(
        &mut self,
        from: &Way,
        stroke: Stroke,
        journal: &[Entry],
        inputs: Vec<(u32, Input)>,
    ) -> Option<Way> {
        let mut is_sliding = from.is_sliding && !from.game.keys.held().is_empty();
        let mut has_turned = from.has_turned;
        for entry in journal {
            match entry.what {
                Happening::ShapeLanded(landed) => {
                    self.landings.entry((landed.shape.cells(), landed.spin)).or_insert(inputs);
                    return None;
                }
                Happening::ShapeMoved(moved) => {
                    is_sliding |= matches!((stroke, moved.motion), (Stroke::Wait, Motion::Shift(_)));
                    has_turned = matches!(moved.motion, Motion::Turn { .. });
                }
                _ => {}
            }
        }
        Some(Way { game: self.playfield.snapshot(), inputs, is_sliding, has_turned })
    }

    fn tick(&self) -> u32 {
        self.playfield.world().resource::<Clock>().tick
    }

    fn give(&mut self, input: Input, inputs: &mut Vec<(u32, Input)>) {
        self.playfield.push(input.clone());
        self.playfield.run(1);
        inputs.push((self.tick(), input));
    }

    fn run_until(&mut self, tick: u32) {
        self.playfield.run(tick.saturating_sub(self.tick()));
    }

    fn wait_for_move(&mut self, from: Option<Shape>) {
        let end = self.tick() + LONGEST_WAIT_MS;
        while self.tick() < end && self.playfield.world().resource::<FallingShape>().0 == from {
            self.playfield.run_to_next_change(end - self.tick());
        }
    }
}
