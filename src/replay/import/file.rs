//! The rounds and sides of a TETR.IO file, and each round as a replay.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::Value;

use super::{
    events::{Event, Tally, What, read_events},
    options::Options,
    side::{PlayedSide, play},
    translation::{RULE_FILE, setup},
};
use crate::{
    playfield::{Ending, Setup},
    replay::{Header, Origin, Part, Replay},
    rules::Board,
    storage::Rival,
    text::{self, FileError},
};

const MOST_BYTES: u64 = 32 << 20;
/// Of all sides together.
const MOST_HOURS: u64 = 12;
const MOST_SIDES: usize = 1000;
const LONGEST_NAME: usize = 24;

pub(crate) fn is_import(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("ttrm") || ending.eq_ignore_ascii_case("ttr"))
}

/// A file whose every side can be played.
pub(crate) struct Import {
    path: PathBuf,
    pub played_at: Timestamp,
    rounds: Vec<Vec<Side>>,
}

struct Side {
    options: Options,
    events: Vec<Event>,
    last_frame: u32,
    stated: Tally,
    /// As [`Board::picture`] draws one.
    stated_board: Option<Vec<String>>,
    ending: Ending,
}

impl Import {
    pub(crate) fn open(path: &Path) -> Result<Self, FileError> {
        Self::parse(path, &Self::read(path)?)
    }

    pub(super) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
        text::read_file(path, MOST_BYTES).map_err(|error| FileError::new(path, error))
    }

    pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let fault = |cause: String| FileError::new(path, cause);
        let file: Value = serde_json::from_str(&text::decode(bytes))
            .map_err(|error| fault(format!("not a TETR.IO replay, or a damaged one: {error}")))?;
        if !file["version"].is_null() && file["version"] != 1 {
            return Err(fault(format!("its `version` is {}, and only 1 can be read", file["version"])));
        }
        let listed = list_sides(&file);
        if listed.is_empty() || listed.iter().any(Vec::is_empty) {
            return Err(fault("not a TETR.IO replay: it holds no game".into()));
        }
        if listed.iter().flatten().count() > MOST_SIDES {
            return Err(fault(format!("it has more than the limit of {MOST_SIDES} sides")));
        }
        let played_at =
            text::from_json_value(&file["ts"]).map_err(|cause| fault(format!("its date, `ts`: {cause}")))?;
        let mode = file["gamemode"].as_str().or(file["gametype"].as_str());
        let mode = mode.map(|mode| format!(" (mode `{}`)", plain_name(mode))).unwrap_or_default();

        let mut rounds = Vec::new();
        for (round, sides) in listed.into_iter().enumerate() {
            let read = |(side, value)| {
                Side::read(value).map_err(|cause| fault(format!("{}{mode}: {cause}", Part { round, side })))
            };
            rounds.push(sides.into_iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?);
        }
        let frames: u64 = rounds.iter().flatten().map(|side| u64::from(side.last_frame)).sum();
        if frames > MOST_HOURS * 3600 * 60 {
            return Err(fault(format!("its games are longer than the limit of {MOST_HOURS} hours")));
        }
        Ok(Self { path: path.into(), played_at, rounds })
    }

    /// Every side of every round, in the file's order.
    pub(crate) fn parts(&self) -> impl Iterator<Item = Part> {
        self.rounds
            .iter()
            .enumerate()
            .flat_map(|(round, sides)| (0..sides.len()).map(move |side| Part { round, side }))
    }

    pub(crate) fn rounds(&self) -> usize {
        self.rounds.len()
    }

    /// The names of a round's sides, and its length in milliseconds.
    pub(crate) fn outline(&self, round: usize) -> (Vec<Option<String>>, u32) {
        let sides = &self.rounds[round];
        let frames = sides.iter().map(|side| side.last_frame).max().unwrap_or(0);
        (sides.iter().map(Side::name).collect(), frames * 50 / 3)
    }

    /// A round as one side played it, with the next side as its rival.
    pub(crate) fn replay(&self, part: Part) -> Result<Replay, FileError> {
        let sides_in_round = self.rounds.get(part.round).map_or(0, Vec::len);
        part.check(&self.path, self.rounds.len(), sides_in_round)?;
        let sides = &self.rounds[part.round];
        let is_match = sides.len() > 1;
        let mut setups = Vec::new();
        let mut inputs = Vec::new();
        let mut names = Vec::new();
        let mut departure = None;
        for index in (part.side..sides.len()).chain(0..part.side).take(2) {
            let side = &sides[index];
            let here =
                |cause| FileError::new(&self.path, format!("{}: {cause}", Part { side: index, ..part }));
            let setup: Setup = setup(&side.options, is_match).map_err(here)?;
            let played =
                play(&setup, &side.options, self.played_at, &side.events, side.last_frame, side.ending);
            if index == part.side {
                departure = side.departure_of(&played).map(here);
            }
            setups.push(setup);
            inputs.push(played.inputs);
            names.push(side.name());
        }
        let mut header = Header::new(setups.remove(0), RULE_FILE.into(), is_match.then_some(Rival::Person));
        header.started = self.played_at;
        let origin = Origin { names, rivals_setup: setups.pop(), departure };
        Ok(Replay::imported(&self.path, header, inputs, part, origin))
    }
}

/// Each round's sides, in a match or a solo game of either layout.
fn list_sides(file: &Value) -> Vec<Vec<&Value>> {
    fn items(list: &Value) -> impl Iterator<Item = &Value> {
        list.as_array().into_iter().flatten()
    }
    if file["replay"]["rounds"].is_array() {
        items(&file["replay"]["rounds"])
            .map(|round| items(round).map(|side| &side["replay"]).collect())
            .collect()
    } else if file["data"].is_array() {
        items(&file["data"]).map(|round| items(&round["replays"]).collect()).collect()
    } else {
        let solo = [&file["replay"], &file["data"]].into_iter().find(|game| game["events"].is_array());
        solo.map(|game| vec![game]).into_iter().collect()
    }
}

/// A name from the file, without anything that could act on a terminal or break a line.
fn plain_name(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
}

impl Side {
    fn read(side: &Value) -> Result<Self, String> {
        let events = side["events"].as_array().ok_or("it has no `events`")?;
        let data_of = |kind: &str| {
            events.iter().find(|event| event["type"] == kind).map_or(&Value::Null, |event| &event["data"])
        };
        let end = data_of("end");
        let (options, stats, reason, board) = if side["options"].is_object() {
            (
                &side["options"],
                &side["results"]["stats"],
                &side["results"]["gameoverreason"],
                &end["game"]["board"],
            )
        } else {
            (
                &data_of("full")["options"],
                &end["export"]["stats"],
                &end["reason"],
                &end["export"]["game"]["board"],
            )
        };
        let options = Options::read(options)?;
        let events = read_events(events)?;
        let end = events.iter().find(|event| matches!(event.what, What::End)).ok_or("it has no `end`")?;
        Ok(Self {
            options,
            last_frame: end.frame,
            events,
            stated: Tally::read(stats)?,
            stated_board: board.as_array().map(|rows| picture(rows)),
            ending: if *reason == "winner" || *reason == "clear" {
                Ending::Completed
            } else {
                Ending::ToppedOut
            },
        })
    }

    fn name(&self) -> Option<String> {
        self.options.name.as_deref().map(plain_name).filter(|name| !name.trim().is_empty())
    }

    /// How playing it through differs from what the file states.
    fn departure_of(&self, played: &PlayedSide) -> Option<String> {
        let mut differences = Vec::new();
        for ((name, stated), (_, counted)) in self.stated.named().into_iter().zip(played.tally.named()) {
            if stated != counted {
                differences.push(format!("it states `{name}` as {stated}, and play gives {counted}"));
            }
        }
        if self.stated_board.as_ref().is_some_and(|stated| *stated != Board::picture(&played.board)) {
            differences.push("play ends on another board than it states".into());
        }
        (!differences.is_empty()).then(|| differences.join("; "))
    }
}

fn picture(rows: &[Value]) -> Vec<String> {
    let draw = |row: &Value| -> String {
        row.as_array().into_iter().flatten().map(|cell| if cell.is_null() { '.' } else { '#' }).collect()
    };
    rows.iter().map(draw).skip_while(|row| !row.contains('#')).collect()
}
