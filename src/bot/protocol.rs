//! The Tetris Bot Protocol: one message in, at most one out, and thinking in between.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Bag, Hold, Placement, Pressure, Situation, geometry::BOARD_HEIGHT, pondering::Pondering};
use crate::{
    rules::{Cell, Orientation, ShapeKind, Spin, Streak, WIDTH},
    text,
};

const NO_GAME: &str = "no game has been started";
const LONGEST_QUEUE: usize = 1000;
const MOST_SUGGESTIONS: usize = 8;
/// The protocol does not tell of a rival. After this many shapes without garbage, there is taken to be none.
const SHAPES_UNTIL_ALONE: u32 = 60;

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
        /// One that is not understood is as good as none.
        #[serde(default)]
        randomizer: Value,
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

/// What can still be told of a message whose other fields are wrong.
#[derive(Deserialize)]
struct Kind {
    r#type: String,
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

#[derive(Default)]
pub(crate) struct ProtocolSession {
    game: Option<Pondering>,
    /// Garbage comes as a new `start`.
    shapes_since_start: u32,
    pub has_quit: bool,
}

impl ProtocolSession {
    pub(crate) fn greeting() -> Value {
        json!({ "type": "info", "name": "Minofall", "version": env!("CARGO_PKG_VERSION"), "author": "The Minofall contributors", "features": [] })
    }

    /// Acts on one line, and gives the answer if there is one.
    ///
    /// A refused line changes nothing, except that any `start` ends the game before it.
    pub(crate) fn hear(&mut self, line: &str) -> Result<Option<Value>, String> {
        if text::parse_json_object(line).is_ok_and(|message: Kind| message.r#type == "start") {
            self.game = None;
            self.shapes_since_start = 0;
        }
        let next = match text::parse_json_object(line)? {
            Message::Rules {} => return Ok(Some(json!({ "type": "ready" }))),
            Message::Suggest {} => {
                // The other side waits for an answer. No moves means that the bot gives up.
                let best = self.game.as_mut().map(Pondering::best).unwrap_or_default();
                let moves: Vec<_> =
                    best.iter().take(MOST_SUGGESTIONS).map(|best| describe(best.placement)).collect();
                return Ok(Some(json!({ "type": "suggestion", "moves": moves })));
            }
            Message::Start { hold, queue, combo, back_to_back, board, randomizer } => Some(Situation {
                bag: Some(read_bag(&randomizer, hold.iter().chain(&queue))),
                garbage_rows: board
                    .iter()
                    .take_while(|row| row.iter().flatten().any(|cell| cell == "G"))
                    .count() as u8,
                pressure: Pressure::SlowClears,
                stack: read_board(&board)?.collect(),
                hold: Hold::Ready(hold),
                streak: Streak {
                    clears: combo.try_into().unwrap_or(u16::MAX),
                    difficult: back_to_back.into(),
                    ..Streak::default()
                },
                ..Situation::new(queue)
            }),
            Message::Play { r#move: Move { location, spin } } => {
                let mut situation = self.situation()?;
                situation.play(&Placement {
                    kind: location.r#type,
                    orientation: location.orientation,
                    x: location.x.clamp(-9, 99),
                    y: location.y.clamp(-9, 99),
                    spin,
                })?;
                self.shapes_since_start = self.shapes_since_start.saturating_add(1);
                if self.shapes_since_start > SHAPES_UNTIL_ALONE {
                    situation.pressure = Pressure::None;
                }
                Some(situation)
            }
            Message::NewPiece { piece } => {
                let mut situation = self.situation()?;
                situation.reveal(piece);
                Some(situation)
            }
            Message::Stop {} => None,
            Message::Quit {} => {
                self.has_quit = true;
                None
            }
            Message::Unknown => return Ok(None),
        };
        if next.as_ref().is_some_and(|situation| situation.queue.len() > LONGEST_QUEUE) {
            return Err(format!("the queue holds more than the limit of {LONGEST_QUEUE} shapes"));
        }
        self.game = next.map(Pondering::start);
        Ok(None)
    }

    fn situation(&self) -> Result<Situation, &'static str> {
        Ok(self.game.as_ref().ok_or(NO_GAME)?.situation.clone())
    }
}

/// The bag that a `start` states, or else the one that these shapes would leave of a new one.
fn read_bag<'a>(randomizer: &Value, seen: impl Iterator<Item = &'a ShapeKind>) -> Bag {
    match Vec::<ShapeKind>::deserialize(&randomizer["bag_state"]) {
        Ok(left) => left.into_iter().collect(),
        Err(_) => seen.fold(Bag::default(), |bag, &kind| bag.without(kind)),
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
