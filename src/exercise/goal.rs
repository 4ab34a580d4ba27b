//! What a task asks for.

use serde::Deserialize;

use crate::{
    bot::{Placement, Situation},
    rules::{Clear, ShapeKind, Spin},
    text::{Phrase, say},
};

/// Each key that is set must hold. `docs/training.md` says what they mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Goal {
    pub lines: u8,
    pub at_once: u8,
    pub garbage: u8,
    pub t_spin: u8,
    pub combo: u8,
    pub back_to_back: u8,
    pub attack: u8,
    pub perfect: bool,
    pub uncover: bool,
    pub cancel: bool,
    pub no_holes: bool,
    pub height: Option<u8>,
    pub outline: bool,
    pub finesse: bool,
}

/// What the shapes placed so far have done.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub lines: u8,
    at_once: u8,
    garbage: u8,
    t_spin: u8,
    combo: u16,
    back_to_back: u16,
    attack: u8,
    pub perfect: bool,
}

impl Tally {
    pub(super) fn add(&mut self, placement: &Placement, clear: &Clear, garbage_rows: u8) {
        self.lines = self.lines.saturating_add(clear.lines);
        self.at_once = self.at_once.max(clear.lines);
        self.garbage += garbage_rows;
        if placement.kind == ShapeKind::T && clear.spin == Spin::Full {
            self.t_spin = self.t_spin.max(clear.lines);
        }
        self.combo = self.combo.max(clear.combo);
        self.back_to_back = self.back_to_back.max(clear.back_to_back);
        self.attack = self.attack.saturating_add(clear.attack);
        self.perfect |= clear.perfect;
    }
}

impl Goal {
    /// What is to be brought about, and whether each has been.
    pub(super) fn deeds(&self, done: &Tally, now: &Situation) -> Vec<(Phrase, bool)> {
        let deeds = [
            (self.lines > 0, say!("task-lines", lines = self.lines), done.lines >= self.lines),
            (self.at_once > 0, say!("task-at-once", lines = self.at_once), done.at_once >= self.at_once),
            (self.garbage > 0, say!("task-garbage", rows = self.garbage), done.garbage >= self.garbage),
            (self.t_spin > 0, say!("task-t-spin", lines = self.t_spin), done.t_spin >= self.t_spin),
            (
                self.combo > 0,
                say!("task-combo", clears = u16::from(self.combo) + 1),
                done.combo >= self.combo.into(),
            ),
            (
                self.back_to_back > 0,
                say!("task-back-to-back", count = self.back_to_back),
                done.back_to_back >= self.back_to_back.into(),
            ),
            (self.attack > 0, say!("task-attack", rows = self.attack), done.attack >= self.attack),
            (self.perfect, say!("task-perfect"), done.perfect),
            (self.uncover, say!("task-uncover"), now.stack.spoilt_rows() == 0),
            (self.cancel, say!("task-cancel"), now.pending == 0),
        ];
        deeds.into_iter().filter(|deed| deed.0).map(|(_, words, is_done)| (words, is_done)).collect()
    }

    /// What every shape must keep to.
    pub(super) fn rules(&self) -> Vec<Phrase> {
        let rules = [
            self.outline.then(|| say!("task-outline")),
            self.finesse.then(|| say!("task-finesse")),
            self.no_holes.then(|| say!("task-no-holes")),
            self.height.map(|rows| say!("task-height", rows = rows)),
        ];
        rules.into_iter().flatten().collect()
    }
}
