//! `minofall verify`.

use std::{
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use serde::Serialize;

use super::{
    Failure,
    outcome::{self, Outcome},
    progress::progress_bar,
};
use crate::replay::{Playback, Replay};

#[derive(Serialize)]
struct Verified {
    #[serde(flatten)]
    outcome: Outcome,
    /// Its file's name.
    mode: String,
    seed: u64,
    /// Whether the file states a result.
    finished: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Outcome>,
}

pub(super) fn verify(file: &Path) -> Result<(), Failure> {
    let replay = Arc::new(Replay::open(file)?);
    let mut playback = Playback::new(replay.clone());
    let mut events = Vec::new();
    let bar = progress_bar(replay.ticks().into());
    playback.finish(|tick, journal| {
        events.extend(outcome::names(journal));
        bar.set_position(tick.into());
    });
    bar.finish_and_clear();
    let sides = playback.snapshots();
    let verified = Verified {
        outcome: Outcome::new(&sides[0], events),
        mode: replay.setup().mode_file().id().into(),
        seed: replay.setup().seed,
        finished: replay.result.is_some(),
        rival: sides.get(1).map(|rival| Outcome::new(rival, Vec::new())),
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&verified).map_err(io::Error::from)?)?;

    playback.check()?;
    if let Some(damage) = &replay.damage {
        eprintln!("minofall: {}; the file is cut off, and was played up to there", damage.error);
    }
    Ok(())
}
