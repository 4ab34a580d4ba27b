//! What the records keep of a mode, so that they outlast its file.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Mode, ModeFile, Ranking, RuleSet};
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ModeLabel {
    pub id: String,
    pub name: String,
    pub ranking: Ranking,
    /// For a mode that is not built in, a hash of its values and its rules. Each edition has its own records.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edition: Option<u32>,
}

impl ModeLabel {
    /// `rules` are those that the mode is played under.
    pub(crate) fn new(mode: &ModeFile, rules: &RuleSet) -> Self {
        let is_added = ModeFile::built_in(mode.id()).is_none();
        let edition = is_added.then(|| {
            stable_hash(
                &serde_json::to_vec(&(mode.as_played(), rules)).expect("modes and rules are plain data"),
            )
        });
        Self { id: mode.id().into(), name: mode.name.clone(), ranking: mode.ranking(), edition }
    }

    pub(crate) fn of(mode: Mode) -> &'static Self {
        static LABELS: LazyLock<Vec<ModeLabel>> = LazyLock::new(|| {
            Mode::VARIANTS
                .iter()
                .map(|&mode| ModeLabel::new(&ModeFile::of(mode), &RuleSet::modern()))
                .collect()
        });
        &LABELS[mode as usize]
    }

    pub(crate) fn title(&self) -> Phrase {
        title(&self.id, &self.name)
    }

    pub(crate) fn shares_records_with(&self, other: &Self) -> bool {
        self.id == other.id && self.edition == other.edition
    }
}

impl ModeFile {
    pub(crate) fn title(&self) -> Phrase {
        title(self.id(), &self.name)
    }

    /// If its file has one.
    pub(crate) fn own_description(&self, goal: Phrase) -> Option<Phrase> {
        let id = format!("mode-{}-description", self.id());
        let words = self.description.clone();
        (!words.is_empty()).then(|| Phrase::FromFile { id, words, arguments: vec![("goal", goal)] })
    }
}

fn title(id: &str, name: &str) -> Phrase {
    Phrase::from_file(format!("mode-{id}-name"), name)
}

/// FNV-1a. It is stored, and no hasher of the standard library promises to stay the same.
fn stable_hash(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
