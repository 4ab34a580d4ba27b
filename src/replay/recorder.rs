//! Writes a game to its file as it is played.

use std::{
    io, mem,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
};

use jiff::tz::TimeZone;
use serde::Serialize;

use super::{
    EXTENSION, Header, Replay,
    format::{MOST_BYTES, MOST_TICKS, Note},
    replay_file::ReplayFile,
};
use crate::{
    platform::{self, FileLock},
    playfield::{Entry, Happening, Input},
    rules::ToolKind,
    storage::{Disk, Folders, PastGame, Summary},
    text::{self, FileError},
};

/// Kept free of the limits, for a frame's inputs and the result.
const SPARE_BYTES: u64 = 1 << 20;
const SPARE_TICKS: u32 = 60_000;

pub(crate) struct Recorder {
    header: Header,
    /// Without a folder, it is a bare name and nothing is written.
    path: PathBuf,
    file: Option<Arc<Mutex<ReplayFile>>>,
    /// Lines that have not gone to the disk's thread yet.
    lines: Vec<u8>,
    size: u64,
    /// Whether a shape has landed or the board has been edited.
    has_been_played: bool,
    tick: u32,
    saved_tick: u32,
    pub ranked: bool,
}

impl Recorder {
    pub(crate) fn new(header: Header, folders: Option<&Folders>) -> Self {
        static GAMES: AtomicU32 = AtomicU32::new(1);
        let when = header.started.to_zoned(TimeZone::system()).strftime("%Y-%m-%d_%H-%M-%S");
        let mode = header.setup.mode_file();
        let mode = mode.id();
        let copy = platform::copy_number();
        let game = GAMES.fetch_add(1, Ordering::Relaxed);
        let name = format!("{when}_{mode}_{copy}-{game}.{EXTENSION}").to_lowercase();
        let path = folders.map(Folders::replays).unwrap_or_default().join(name);
        let file = folders.map(|folders| ReplayFile::new(folders.lock_of(&path)));
        let mut recorder = Self::at(path, header.clone(), file);
        recorder.add(&header);
        recorder
    }

    fn at(path: PathBuf, header: Header, file: Option<ReplayFile>) -> Self {
        Self {
            ranked: header.is_ranked(),
            header,
            path,
            file: file.map(|file| Arc::new(Mutex::new(file))),
            lines: Vec::new(),
            size: 0,
            has_been_played: false,
            tick: 0,
            saved_tick: 0,
        }
    }

    /// Opens an unfinished replay to go on recording into it. This blocks on the disk.
    pub(crate) fn reopen(path: &Path, folders: &Folders) -> Result<(Self, Replay), FileError> {
        let fail = |error: io::Error| FileError::new(path, error);
        let lock_path = folders.lock_of(path);
        let Some(lock) = FileLock::try_take(&lock_path).map_err(fail)? else {
            return Err(FileError::new(path, "another copy of the game is playing it"));
        };
        let on_disk = text::read_file(path, MOST_BYTES).map_err(fail)?;
        let replay = Replay::parse(path, &on_disk)?;
        if !replay.can_go_on() {
            return Err(FileError::new(path, "the game is over, or its file is damaged"));
        }
        let mut text = text::plain_spacing(&text::decode(&on_disk));
        if replay.damage.is_some() {
            text.truncate(text.rfind('\n').unwrap_or(0));
        }
        if !text.ends_with('\n') {
            text.push('\n');
        }
        let size = text.len() as u64;
        let file = ReplayFile::continuing(text.into_bytes(), &on_disk, lock_path, lock);
        let recorder = Self {
            size,
            has_been_played: true,
            tick: replay.ticks(),
            saved_tick: replay.ticks(),
            ranked: replay.is_ranked(),
            ..Self::at(path.into(), replay.header.clone(), Some(file))
        };
        Ok((recorder, replay))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it has been played, or can be edited and is on a board that was set up. Until then there is no file.
    ///
    /// A game that keeps another's rules took its board from that one's replay, which has it still.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        let setup = &self.header.setup;
        let has_set_board = setup.position.as_ref().is_some_and(|position| !position.board.is_empty());
        self.has_been_played
            || (setup.mode_file().allows(ToolKind::Edit) && has_set_board && !self.header.keeps_rules)
    }

    /// Whether the game has grown to the most that a replay may hold.
    pub(crate) fn is_full(&self) -> bool {
        self.size + SPARE_BYTES > MOST_BYTES || self.tick + SPARE_TICKS > MOST_TICKS
    }

    fn add(&mut self, line: &impl Serialize) {
        let before = self.lines.len();
        serde_json::to_writer(&mut self.lines, line).expect("a replay's lines are plain data");
        self.lines.push(b'\n');
        self.size += (self.lines.len() - before) as u64;
    }

    /// Notes each side's journal up to `tick`. Returns whether a board changed, which is the time to save.
    pub(crate) fn record(&mut self, tick: u32, journals: &[&[Entry]]) -> bool {
        let mut entries = Vec::new();
        for (side, journal) in (0u8..).zip(journals) {
            entries.extend(journal.iter().map(|entry| (side, entry)));
        }
        entries.sort_by_key(|(_, entry)| entry.tick);
        let mut has_changed = false;
        for (side, entry) in entries {
            match &entry.what {
                Happening::Input(input) => {
                    self.ranked &= self.header.stays_ranked_after(input);
                    has_changed |= matches!(input, Input::Position(_));
                    self.add(&(entry.tick, side, input));
                }
                Happening::ShapeLanded(_) => has_changed |= side == 0 || self.has_been_played,
                _ => {}
            }
        }
        self.tick = tick;
        self.has_been_played |= has_changed;
        has_changed
    }

    /// Hands what has been noted to the disk's thread.
    pub(crate) fn save(&mut self, disk: &Disk) {
        if self.is_worth_keeping() && self.saved_tick != self.tick {
            self.saved_tick = self.tick;
            self.add(&Note::Reached(self.tick));
            self.send(disk, ReplayFile::write);
        }
    }

    fn send(&mut self, disk: &Disk, write: fn(&mut ReplayFile, &Path) -> io::Result<()>) {
        let mut lines = mem::take(&mut self.lines);
        let Some(file) = self.file.clone() else { return };
        disk.write(self.path.clone(), move |path| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.add(mem::take(&mut lines));
            write(&mut file, path)
        });
    }

    /// Ends the file with the result, and hands the game to `add_to_history`.
    ///
    /// The file stays locked until the history's line is written, so that no scan adds the game too.
    pub(crate) fn finish(mut self, result: Summary, disk: &Disk, add_to_history: impl FnOnce(PastGame)) {
        let has_file = self.saved_tick > 0;
        if !self.has_been_played && !has_file {
            return;
        }
        self.save(disk);
        self.add(&Note::Result(result.clone()));
        self.send(disk, ReplayFile::close);
        let file = self.path.file_name().unwrap_or_default().to_string_lossy().into();
        add_to_history(self.header.past_game(file, self.ranked, result));
        self.send(disk, |file, _| {
            file.unlock();
            Ok(())
        });
    }
}
