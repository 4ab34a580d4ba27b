//! The Tetris Bot Protocol: one message in, at most one out, and thinking in between.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use async_channel::Receiver;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Budget, Candidate, Hold, Placement, Search, Situation, Weights, geometry::BOARD_HEIGHT};
use crate::{
    rules::{Cell, Orientation, ShapeKind, Spin, Streak, WIDTH},
    text,
};

/// It thinks again on each of these budgets in turn, and then rests.
const NODES: [u32; 7] = [2000, 12_000, 40_000, 110_000, 300_000, 1_000_000, 4_000_000];
const DEEPEST: u8 = 12;
const MOST_SUGGESTIONS: usize = 8;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message {
    Rules {},
    Start {
        hold: Option<ShapeKind>,
        queue: Vec<ShapeKind>,
        #[serde(default)]
        combo: u32,
        #[serde(default)]
        back_to_back: bool,
        board: Vec<Vec<Option<String>>>,
    },
    Suggest {},
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: ShapeKind,
    },
    Stop {},
    Quit {},
    #[serde(other)]
    Unknown,
}

#[derive(Deserialize)]
struct Move {
    location: Location,
    #[serde(default)]
    spin: Spin,
}

#[derive(Deserialize)]
struct Location {
    r#type: ShapeKind,
    orientation: Orientation,
    x: i8,
    y: i8,
}

/// A search that goes on widening until it is dropped.
struct Pondering {
    answers: Receiver<Vec<Candidate>>,
    latest: Option<Vec<Candidate>>,
    stop: Arc<AtomicBool>,
}

impl Pondering {
    fn start(situation: Situation) -> Self {
        let ((sender, answers), stop) = (async_channel::unbounded(), Arc::new(AtomicBool::new(false)));
        let stopped = stop.clone();
        thread::spawn(move || {
            let search = |nodes| Search {
                situation: &situation,
                weights: &Weights::FIGHT,
                budget: Budget { nodes, depth: DEEPEST },
            };
            NODES
                .into_iter()
                .map_while(|nodes| search(nodes).run_with(|_| Some(0), &stopped))
                .try_for_each(|answer| sender.try_send(answer))
                .ok();
        });
        Self { answers, latest: None, stop }
    }

    /// The widest search that has ended. The first takes well under a millisecond.
    fn best(&mut self) -> &[Candidate] {
        let first = self.latest.take().or_else(|| self.answers.recv_blocking().ok());
        self.latest
            .insert(std::iter::from_fn(|| self.answers.try_recv().ok()).last().or(first).unwrap_or_default())
    }
}

impl Drop for Pondering {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

#[derive(Default)]
pub(crate) struct Session {
    game: Option<(Situation, Pondering)>,
    pub has_quit: bool,
}

impl Session {
    pub(crate) fn greeting() -> Value {
        json!({ "type": "info", "name": "Minofall", "version": env!("CARGO_PKG_VERSION"), "author": "The Minofall contributors", "features": [] })
    }

    /// Acts on one line, and gives the answer if there is one. After an error nothing has changed.
    pub(crate) fn hear(&mut self, line: &str) -> Result<Option<Value>, String> {
        let situation =
            || self.game.as_ref().map(|(situation, _)| situation.clone()).ok_or("no game has been started");
        let next = match text::parse_json_object(line)? {
            Message::Rules {} => return Ok(Some(json!({ "type": "ready" }))),
            Message::Suggest {} => {
                let (_, pondering) = self.game.as_mut().ok_or("no game has been started")?;
                let moves: Vec<_> = pondering
                    .best()
                    .iter()
                    .take(MOST_SUGGESTIONS)
                    .map(|best| describe(best.placement))
                    .collect();
                return Ok(Some(json!({ "type": "suggestion", "moves": moves })));
            }
            Message::Start { hold, queue, combo, back_to_back, board } => Some(Situation {
                stack: read_board(&board)?.collect(),
                hold: Hold::Ready(hold),
                streak: Streak {
                    clears: combo.try_into().unwrap_or(u16::MAX),
                    difficult: back_to_back.into(),
                },
                ..Situation::new(queue)
            }),
            Message::Play {
                r#move: Move { location: Location { r#type: kind, orientation, x, y }, spin },
            } => {
                let mut situation = situation()?;
                situation.play(&Placement {
                    kind,
                    orientation,
                    x: x.clamp(-9, 99),
                    y: y.clamp(-9, 99),
                    spin,
                })?;
                Some(situation)
            }
            Message::NewPiece { piece } => {
                let mut situation = situation()?;
                situation.queue.push(piece);
                Some(situation)
            }
            Message::Stop {} => None,
            Message::Quit {} => {
                self.has_quit = true;
                None
            }
            Message::Unknown => return Ok(None),
        };
        self.game = next.map(|situation| (situation.clone(), Pondering::start(situation)));
        Ok(None)
    }
}

fn read_board(rows: &[Vec<Option<String>>]) -> Result<impl Iterator<Item = Cell>, String> {
    if rows.len() > BOARD_HEIGHT || rows.iter().any(|row| row.len() != WIDTH) {
        return Err(format!("`board` must be {BOARD_HEIGHT} rows of {WIDTH} cells"));
    }
    Ok((0..).zip(rows).flat_map(|(y, row)| {
        (0..).zip(row).filter(|(_, cell)| cell.is_some()).map(move |(x, _)| Cell::new(x, y))
    }))
}

fn describe(Placement { kind, orientation, x, y, spin }: Placement) -> Value {
    json!({ "location": { "type": kind, "orientation": orientation, "x": x, "y": y }, "spin": spin })
}
