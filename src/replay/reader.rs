//! Reads a replay, which may be cut off, or come from a stranger.

use std::path::{Path, PathBuf};

use super::{
    Origin, Part,
    format::{FORMAT, Header, InputLine, Label, MOST_TICKS, Note, VERSION},
};
use crate::{
    bot::Skill,
    playfield::{Input, Setup},
    rules::Mode,
    storage::{PastGame, Rival, Summary},
    text::{self, FileError},
};

const LONGEST_FILE_NAME: usize = 255;

/// A recorded game, checked and ready to be played back.
#[derive(Debug)]
pub struct Replay {
    pub(crate) path: PathBuf,
    pub(crate) header: Header,
    /// For each side, its inputs with their ticks, in order.
    pub(crate) inputs: Vec<Vec<(u32, Input)>>,
    ticks: u32,
    pub(crate) result: Option<Summary>,
    pub(crate) damage: Option<Damage>,
    /// The side that is first here, and the round.
    pub(crate) part: Part,
    /// If it was imported.
    pub(crate) origin: Option<Origin>,
}

/// The first line that could not be read. The replay ends before it.
#[derive(Debug)]
pub(crate) struct Damage {
    pub error: FileError,
    /// Whether it is the file's unfinished last line, as a crash leaves one.
    pub is_cut: bool,
}

enum Fault {
    Damaged(String),
    TooLong,
}

impl Replay {
    pub(super) fn imported(
        path: &Path,
        header: Header,
        inputs: Vec<Vec<(u32, Input)>>,
        part: Part,
        origin: Origin,
    ) -> Self {
        let ticks = inputs.iter().flatten().map(|&(tick, _)| tick).max().unwrap_or(0);
        Self {
            path: path.into(),
            header,
            inputs,
            ticks,
            result: None,
            damage: None,
            part,
            origin: Some(origin),
        }
    }

    pub(super) fn setup_of(&self, side: usize) -> &Setup {
        let rivals = self.origin.as_ref().and_then(|origin| origin.rivals_setup.as_ref());
        rivals.filter(|_| side > 0).unwrap_or(self.setup())
    }

    /// The same round from its other side.
    pub(crate) fn other_side(&self) -> Option<Part> {
        (self.inputs.len() > 1).then_some(Part { side: usize::from(self.part.side == 0), ..self.part })
    }

    /// Reads a replay up to any damage. `path` only names it.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let text = text::plain_spacing(&text::decode(bytes));
        let mut lines = text.split_inclusive('\n').zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let (first, number) = lines.next().ok_or(FileError::new(path, "the file is empty"))?;
        let header = read_header(first).map_err(|cause| FileError::new(path, cause).at_line(number))?;
        let inputs = vec![Vec::new(); 1 + usize::from(header.rival.is_some())];
        let mut replay = Self {
            path: path.into(),
            header,
            inputs,
            ticks: 0,
            result: None,
            damage: None,
            part: Part::default(),
            origin: None,
        };
        for (line, number) in lines {
            let here = |cause| FileError::new(path, cause).at_line(number);
            match replay.add(line) {
                Ok(()) => {}
                Err(Fault::TooLong) => {
                    return Err(here(format!(
                        "the game is longer than the limit of {} hours",
                        MOST_TICKS / 3_600_000
                    )));
                }
                Err(Fault::Damaged(cause)) => {
                    replay.damage = Some(Damage { error: here(cause), is_cut: !line.ends_with('\n') });
                    break;
                }
            }
        }
        Ok(replay)
    }

    fn add(&mut self, line: &str) -> Result<(), Fault> {
        let damaged = |cause: &str| Err(Fault::Damaged(cause.into()));
        if self.result.is_some() {
            return damaged("a line follows the result");
        }
        if !line.trim_start().starts_with('[') {
            match text::parse_json(line).map_err(Fault::Damaged)? {
                Note::Reached(tick) => self.reach(tick)?,
                Note::Result(result) => self.result = Some(result),
            }
            return Ok(());
        }
        let (tick, side, input): InputLine = text::parse_json(line).map_err(Fault::Damaged)?;
        let Some(inputs) = self.inputs.get_mut(usize::from(side)) else {
            return damaged("the input is for a side that the game does not have");
        };
        if tick <= inputs.last().map_or(0, |(last, _)| *last) {
            return damaged("the input is not later than the one before");
        }
        if let Input::Position(position) = &input {
            position.check(&self.header.setup.rules).map_err(|bad| Fault::Damaged(bad.to_string()))?;
        }
        inputs.push((tick, input));
        self.reach(tick)
    }

    fn reach(&mut self, tick: u32) -> Result<(), Fault> {
        if tick > MOST_TICKS {
            return Err(Fault::TooLong);
        }
        self.ticks = self.ticks.max(tick);
        Ok(())
    }

    pub fn setup(&self) -> &Setup {
        &self.header.setup
    }

    /// The tick at which it ends.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.header.is_ranked()
            && self.inputs.iter().flatten().all(|(_, input)| self.header.stays_ranked_after(input))
    }

    /// Whether it is unfinished, and whole but for a cut-off last line.
    pub(super) fn can_go_on(&self) -> bool {
        self.result.is_none() && self.damage.as_ref().is_none_or(|damage| damage.is_cut)
    }

    pub(crate) fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// Its line of the history, if it is finished.
    pub(super) fn past_game(&self) -> Option<PastGame> {
        Some(self.header.past_game(self.file_name(), self.is_ranked(), self.result.clone()?))
    }
}

impl Header {
    pub(super) fn past_game(&self, file: String, ranked: bool, result: Summary) -> PastGame {
        PastGame {
            file,
            started: self.started,
            mode: self.setup.mode,
            custom: (self.setup.mode == Mode::Custom).then(|| self.setup.label()),
            rival: self.rival,
            ranked,
            result,
            accuracy: None,
            habits: None,
        }
    }
}

fn read_header(line: &str) -> Result<Header, String> {
    let label: Label = text::parse_json_object(line)
        .map_err(|cause| format!("not a Minofall replay, or its start is damaged: {cause}"))?;
    if label.format != FORMAT {
        return Err("not a Minofall replay".into());
    }
    if label.version != u64::from(VERSION) {
        let age =
            if label.version > VERSION.into() { "from a newer Minofall" } else { "which no Minofall writes" };
        return Err(format!(
            "the replay is of version {}, {age}; this release reads version {VERSION}",
            label.version
        ));
    }
    let header: Header = text::parse_json_object(line)?;
    header.setup.check().map_err(|bad| bad.to_string())?;
    if header.rule_file.len() > LONGEST_FILE_NAME {
        return Err("`rule_file` is too long to be a file's name".into());
    }
    if header.rival.is_some() && !header.setup.mode_file().is_match()
        || matches!(header.rival, Some(Rival::Bot(level)) if Skill::level(level).is_none())
    {
        return Err("`rival` does not suit the game".into());
    }
    Ok(header)
}
