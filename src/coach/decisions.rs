//! Takes from a replay what the player saw at each shape, and what they did with it.

use std::sync::Arc;

use super::finesse;
use crate::{
    bot::{Hold, Placement, Situation},
    playfield::{Action, Ending, Entry, Happening, Input, ShapeLanded, Snapshot},
    replay::{Playback, Replay, shape_start},
    rules::{Clear, Shape},
    tasks,
};

/// One shape of a game.
#[derive(Clone)]
pub(crate) struct Decision {
    /// The game when the shape came, before any hold.
    pub before: Snapshot,
    pub situation: Situation,
    pub landed: Shape,
    pub played: Placement,
    /// Whether it was the last before the mode's goal was reached, after which the board no longer matters.
    pub finishes: bool,
    /// Whether it came straight after the shape before, with no undo, edit or new round between.
    pub follows_on: bool,
    pub hands: Hands,
}

/// How a shape was handled.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hands {
    pub ms: u32,
    /// The longest time in which no key was pressed.
    pub still_ms: u32,
    pub presses: u32,
    /// The shifts and turns beyond the fewest that would have done.
    pub extra_presses: u32,
    /// Presses of hold that did nothing, or swapped the shape for its like.
    pub wasted_holds: u32,
}

impl Decision {
    pub(crate) fn new(before: Snapshot, landed: &ShapeLanded) -> Option<Self> {
        let mut situation = Situation::of(&before)?;
        // Without previews, an empty hold brings a shape that could not be seen.
        if situation.hold == Hold::Ready(None) && !situation.queue.contains(&landed.shape.kind) {
            situation.reveal(landed.shape.kind);
        }
        let played = Placement::of(&landed.shape, landed.spin)?;
        Some(Self {
            before,
            situation,
            landed: landed.shape,
            played,
            finishes: false,
            follows_on: false,
            hands: Hands::default(),
        })
    }

    pub(crate) fn clear(&self) -> Clear {
        self.situation.clone().play(&self.played).unwrap_or_default()
    }
}

/// The shapes that followed the first of these without a break.
pub(super) fn sequel(decisions: &[Decision], most: usize) -> &[Decision] {
    let later = decisions.get(1..).unwrap_or_default();
    &later[..later.iter().take(most).take_while(|decision| decision.follows_on).count()]
}

/// One shape's time in play, as the journal has it.
#[derive(Default)]
struct Turn {
    start: u32,
    last_press: u32,
    hands: Hands,
    /// The shape as it last entered, and the shift and turn presses since.
    entered: Option<Shape>,
    spent: usize,
    follows_on: bool,
}

struct Landing {
    turn: Turn,
    tick: u32,
    landed: ShapeLanded,
    finishes: bool,
}

/// The first side's shapes, in order, up to `limit` of them.
pub(super) async fn decisions(replay: &Arc<Replay>, limit: usize) -> Vec<Decision> {
    let mut decisions = Vec::new();
    let mut playback = Playback::new(replay.clone());
    for Landing { turn, tick, landed, finishes } in landings(replay).await.into_iter().take(limit) {
        play_to(&mut playback, turn.start).await;
        let mut sides = playback.snapshots().into_iter();
        let Some(mut before) = sides.next() else { break };
        // An imported game had gravity, though its script needs none.
        before.terms.gravity |= std::mem::take(&mut before.terms.is_scripted);
        let Some(mut decision) = Decision::new(before, &landed) else { continue };
        if let Some(rival) = sides.next() {
            decision.situation = decision.situation.facing(&rival);
        }
        // The player may have answered garbage that came while the shape fell.
        play_to(&mut playback, tick - 1).await;
        decision.situation.pending = Situation::pending_in(&playback.first_side().snapshot());

        let extra = turn
            .entered
            .map_or(0, |entered| finesse::extra_presses(&decision.before, entered, &landed, turn.spent));
        let hands = Hands { extra_presses: extra as u32, ..turn.hands };
        let finishes = finishes && !decision.before.terms.mode.is_match();
        decisions.push(Decision { finishes, follows_on: turn.follows_on, hands, ..decision });
    }
    decisions
}

async fn play_to(playback: &mut Playback, tick: u32) {
    while playback.tick() < tick {
        playback.play_to(tick.min(playback.tick() + Playback::STRIDE));
        tasks::end_slice().await;
    }
}

async fn landings(replay: &Arc<Replay>) -> Vec<Landing> {
    let mut landings: Vec<Landing> = Vec::new();
    let mut turn = Turn::default();
    let note_landings = |_, journal: &[Entry]| {
        for tick in journal.chunk_by(|a, b| a.tick == b.tick) {
            for entry in tick {
                turn.note(entry);
                if let Happening::ShapeLanded(landed) = entry.what {
                    let turn = std::mem::replace(&mut turn, Turn { follows_on: true, ..Turn::default() });
                    landings.push(Landing { turn, tick: entry.tick, landed, finishes: false });
                }
            }
            // A game that ends by the clock does so between two landings.
            if let Some(last) = landings.last_mut().filter(|_| tick.iter().any(completes_game)) {
                last.finishes = true;
            }
            if let Some(start) = shape_start(tick) {
                turn = Turn {
                    start,
                    last_press: start,
                    entered: turn.entered,
                    follows_on: turn.follows_on,
                    ..Turn::default()
                };
            }
        }
    };
    Playback::new(replay.clone()).finish_in_slices(note_landings).await;
    landings
}

impl Turn {
    fn note(&mut self, entry: &Entry) {
        let still_ms = self.hands.still_ms.max(entry.tick - self.last_press);
        match &entry.what {
            Happening::Input(Input::Position(_) | Input::NextRound) => self.follows_on = false,
            Happening::Input(input) => {
                let Some(action) = input.pressed() else { return };
                self.hands.still_ms = still_ms;
                self.last_press = entry.tick;
                self.hands.presses += 1;
                self.hands.wasted_holds += u32::from(action == Action::Hold);
                self.spent += finesse::press_cost(action);
            }
            Happening::ShapeHeld(_) => self.spent = 0,
            Happening::ShapeSpawned(spawned) => {
                let is_useful_hold =
                    self.entered.replace(spawned.shape).is_some_and(|held| held.kind != spawned.shape.kind);
                self.hands.wasted_holds = self.hands.wasted_holds.saturating_sub(is_useful_hold.into());
            }
            Happening::ShapeLanded(_) => {
                self.hands = Hands { ms: entry.tick - self.start, still_ms, ..self.hands }
            }
            _ => {}
        }
    }
}

fn completes_game(entry: &Entry) -> bool {
    matches!(entry.what, Happening::GameEnded(end) if end.ending == Ending::Completed)
}
