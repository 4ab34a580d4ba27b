//! `minofall verify` .

use std::{
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Failure,
    outcome::{self, Outcome},
    progress::progress_bar,
};
use crate::{
    replay::{Playback, Replay},
    storage::Totals,
    text::FileError,
};

#[derive(Serialize)]
struct Verified {
    #[serde(flatten)]
    outcome: Outcome,
    mode: crate::Mode,
    seed: u64,
    /// Whether the file states a result.
    finished: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Outcome>,
}

pub(super) fn verify(file: &Path) -> Result<(), Failure> {
    let replay = Arc::new(Replay::open(file)?);
    let (mut playback, mut events, bar) =
        (Playback::new(replay.clone()), Vec::new(), progress_bar(replay.ticks().into()));
    playback.finish(|tick, journal| {
        events.extend(outcome::names(journal));
        bar.set_position(tick.into());
    });
    bar.finish_and_clear();
    let sides = playback.snapshots();
    let verified = Verified {
        outcome: Outcome::new(&sides[0], events),
        mode: replay.setup().mode,
        seed: replay.setup().seed,
        finished: replay.result.is_some(),
        rival: sides.get(1).map(|rival| Outcome::new(rival, Vec::new())),
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&verified).map_err(io::Error::from)?)?;

    match (&replay.damage, &replay.result) {
        (Some(damage), _) if !damage.is_cut => return Err(damage.error.clone().into()),
        (_, Some(stated)) if stated.totals != playback.totals() => {
            return Err(FileError::new(file, differences(stated.totals, playback.totals())).into());
        }
        (Some(damage), _) => {
            eprintln!("minofall: {}; the file is cut off, and was played up to there", damage.error)
        }
        (None, _) => {}
    }
    Ok(())
}

fn differences(stated: Totals, played: Totals) -> String {
    let (stated, played) = (json!(stated), json!(played));
    let fields = stated.as_object().into_iter().flatten().filter(|&(name, value)| played[name] != *value);
    let describe = |(name, value): (&String, &Value)| {
        format!("it states `{name}` as {value}, and play gives {}", played[name])
    };
    fields.map(describe).collect::<Vec<_>>().join("; ")
}
