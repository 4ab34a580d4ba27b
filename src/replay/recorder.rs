//! Writes a game to its file as it is played.

use std::{
    fs::{File, TryLockError},
    io::{self, Read, Seek, Write},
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
};
use crate::{
    playfield::{Entry, Happening, Input},
    storage::{Disk, Folders, PastGame, Summary},
    text::{self, FileError},
};

/// Kept free of the size limit, for a frame's inputs and the result.
const SPARE_BYTES: u64 = 1 << 20;

pub(crate) struct Recorder {
    header: Header,
    /// Without a folder, it is a bare name and nothing is written.
    path: PathBuf,
    /// Lines that have not gone to the disk's thread yet.
    lines: Vec<u8>,
    size: u64,
    sink: Option<Arc<Mutex<Sink>>>,
    /// Until a shape lands or a position is set up, there is no file.
    is_worth_keeping: bool,
    tick: u32,
    saved_tick: u32,
    pub ranked: bool,
}

/// The file's end of a recorder, used only on the disk's thread.
#[derive(Default)]
struct Sink {
    file: Option<File>,
    /// What a full disk did not take. It is tried again, so that the file never has a gap.
    backlog: Vec<u8>,
    is_failing: bool,
}

impl Sink {
    /// Writes the backlog, and gives the file.
    fn write(&mut self, path: &Path) -> io::Result<&File> {
        let file = match &mut self.file {
            Some(file) => file,
            none => {
                let file = File::create_new(path)?;
                // The lock tells another copy of the game that this one is not to be continued.
                file.try_lock().ok();
                none.insert(file)
            }
        };
        while !self.backlog.is_empty() {
            let written = file.write(&self.backlog)?;
            if written == 0 {
                return Err(io::ErrorKind::WriteZero.into());
            }
            self.backlog.drain(..written);
        }
        Ok(file)
    }
}

impl Recorder {
    pub(crate) fn new(header: Header, folders: Option<&Folders>) -> Self {
        static GAMES: AtomicU32 = AtomicU32::new(1);
        let when = header.started.to_zoned(TimeZone::system()).strftime("%Y-%m-%d_%H-%M-%S");
        let mode = header.setup.mode;
        let process = std::process::id();
        let game = GAMES.fetch_add(1, Ordering::Relaxed);
        let name = format!("{when}_{mode}_{process}-{game}.{EXTENSION}").to_lowercase();
        let path = folders.map(Folders::replays).unwrap_or_default().join(name);
        let mut recorder = Self::at(path, header.clone(), folders.map(|_| Sink::default()));
        recorder.add(&header);
        recorder
    }

    fn at(path: PathBuf, header: Header, sink: Option<Sink>) -> Self {
        let ranked = header.is_ranked();
        let sink = sink.map(|sink| Arc::new(Mutex::new(sink)));
        Self {
            header,
            path,
            lines: Vec::new(),
            size: 0,
            sink,
            is_worth_keeping: false,
            tick: 0,
            saved_tick: 0,
            ranked,
        }
    }

    /// Opens an unfinished replay to go on recording into it. This blocks on the disk.
    pub(crate) fn reopen(path: &Path) -> Result<(Self, Replay), FileError> {
        let fail = |error: io::Error| FileError::new(path, error);
        let mut file = File::options().read(true).write(true).open(path).map_err(fail)?;
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(FileError::new(path, "another copy of the game is playing it"));
        }
        let bytes = text::read_limited(Read::by_ref(&mut file), MOST_BYTES).map_err(fail)?;
        let replay = Replay::parse(path, &bytes)?;
        if !replay.can_go_on() {
            return Err(FileError::new(path, "the game is over, or its file is damaged"));
        }
        let mut backlog = Vec::new();
        if replay.damage.is_some() {
            let whole_lines = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            file.set_len(whole_lines as u64).map_err(fail)?;
        } else if !bytes.ends_with(b"\n") {
            backlog.push(b'\n');
        }
        let size = file.seek(io::SeekFrom::End(0)).map_err(fail)?;
        let sink = Sink { file: Some(file), backlog, is_failing: false };
        let recorder = Self {
            size,
            is_worth_keeping: true,
            tick: replay.ticks(),
            saved_tick: replay.ticks(),
            ranked: replay.is_ranked(),
            ..Self::at(path.into(), replay.header.clone(), Some(sink))
        };
        Ok((recorder, replay))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.is_worth_keeping
    }

    /// Whether the game has grown to the most that a replay may hold.
    pub(crate) fn is_full(&self) -> bool {
        self.size + SPARE_BYTES > MOST_BYTES || self.tick + 60_000 > MOST_TICKS
    }

    fn add(&mut self, line: &impl Serialize) {
        let before = self.lines.len();
        serde_json::to_writer(&mut self.lines, line).expect("a replay's lines are plain data");
        self.lines.push(b'\n');
        self.size += (self.lines.len() - before) as u64;
    }

    /// Notes each side's journal up to `tick`. Returns whether the board changed, which is the time to save.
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
                    self.ranked &= input.is_ranked();
                    has_changed |= matches!(input, Input::Position(_));
                    self.add(&(entry.tick, side, input));
                }
                Happening::ShapeLanded(_) => has_changed |= side == 0 || self.is_worth_keeping,
                _ => {}
            }
        }
        self.tick = tick;
        self.is_worth_keeping |= has_changed;
        has_changed
    }

    /// Hands what has been noted to the disk's thread.
    pub(crate) fn save(&mut self, disk: &Disk) {
        if self.is_worth_keeping && self.saved_tick != self.tick {
            self.saved_tick = self.tick;
            self.add(&Note::Reached(self.tick));
            self.send(disk, |_| Ok(()));
        }
    }

    fn send(&mut self, disk: &Disk, then: fn(&File) -> io::Result<()>) {
        let lines = std::mem::take(&mut self.lines);
        let Some(sink) = self.sink.clone() else { return };
        disk.write(self.path.clone(), move |path| {
            let mut sink = sink.lock().unwrap_or_else(PoisonError::into_inner);
            sink.backlog.extend(lines);
            let written = sink.write(path).and_then(then);
            // One notice for each spell of failure is enough.
            let was_failing = std::mem::replace(&mut sink.is_failing, written.is_err());
            if was_failing { Ok(()) } else { written }
        });
    }

    /// Ends the file with the result, and gives the game's line of the history.
    pub(crate) fn finish(mut self, result: Summary, disk: &Disk) -> Option<PastGame> {
        if !self.is_worth_keeping {
            return None;
        }
        self.save(disk);
        self.add(&Note::Result(result.clone()));
        self.send(disk, File::sync_data);
        let file = self.path.file_name().unwrap_or_default().to_string_lossy().into();
        Some(self.header.past_game(file, self.ranked, result))
    }
}
