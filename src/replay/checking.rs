//! Whether playing a replay through bears out what it states.

use serde_json::json;

use super::Playback;
use crate::{playfield::Input, storage::Totals, text::FileError};

impl Playback {
    /// Checks a replay that has been played to its end.
    pub(crate) fn check(&self) -> Result<(), FileError> {
        let replay = self.replay();
        let fault = |cause: String| Err(FileError::new(&replay.path, cause));
        if let Some(damage) = replay.damage.as_ref().filter(|damage| !damage.is_cut) {
            return Err(damage.error.clone());
        }
        if !self.is_at_end() {
            return fault(format!(
                "by tick {} far more has happened than its inputs can account for",
                self.tick()
            ));
        }
        for (side, inputs) in replay.inputs.iter().enumerate() {
            let ticks_of = |wanted: Input| {
                inputs.iter().filter(move |(_, input)| *input == wanted).map(|&(tick, _)| tick)
            };
            let rivals_top_outs = self.top_outs().get(1 - side).map_or(&[][..], Vec::as_slice);
            for (round, tick) in ticks_of(Input::RivalOut).enumerate() {
                if rivals_top_outs.get(round).is_none_or(|&top_out| top_out > tick) {
                    return fault(format!(
                        "at tick {tick} it says that the rival is out, and play gives no such thing"
                    ));
                }
            }
            let rounds_ended: usize = self.top_outs().iter().map(Vec::len).sum();
            let rounds_allowed = if replay.header.rival.is_some() { rounds_ended } else { 0 };
            if let Some(tick) = ticks_of(Input::NextRound).nth(rounds_allowed) {
                return fault(format!("at tick {tick} it begins a round that play does not reach"));
            }
        }
        match &replay.result {
            Some(stated) if stated.totals != self.totals() => {
                fault(differences(stated.totals, self.totals()))
            }
            _ => Ok(()),
        }
    }
}

fn differences(stated: Totals, played: Totals) -> String {
    let stated = json!(stated);
    let played = json!(played);
    let mut differences = Vec::new();
    for (name, value) in stated.as_object().into_iter().flatten() {
        if played[name] != *value {
            differences.push(format!("it states `{name}` as {value}, and play gives {}", played[name]));
        }
    }
    differences.join("; ")
}
