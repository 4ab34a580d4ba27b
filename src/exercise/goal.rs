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
    lines: u8,
    at_once: u8,
    garbage: u8,
    t_spin: u8,
    combo: u16,
    back_to_back: u16,
    attack: u8,
    perfect: bool,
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

/// Something that a goal wants brought about.
pub(super) struct Deed {
    pub words: Phrase,
    pub is_done: bool,
    /// What to say if the shapes run out first.
    pub shortfall: Phrase,
}

impl Goal {
    pub(super) fn deeds(&self, done: &Tally, now: &Situation) -> Vec<Deed> {
        let mut deeds = Vec::new();
        if self.lines > 0 {
            deeds.push(Deed {
                words: say!("task-lines", lines = self.lines),
                is_done: done.lines >= self.lines,
                shortfall: say!("miss-lines", lines = done.lines, wanted = self.lines),
            });
        }
        if self.at_once > 0 {
            deeds.push(Deed {
                words: say!("task-at-once", lines = self.at_once),
                is_done: done.at_once >= self.at_once,
                shortfall: say!("miss-at-once", lines = done.at_once, wanted = self.at_once),
            });
        }
        if self.garbage > 0 {
            deeds.push(Deed {
                words: say!("task-garbage", rows = self.garbage),
                is_done: done.garbage >= self.garbage,
                shortfall: say!("miss-garbage-rows", rows = done.garbage, wanted = self.garbage),
            });
        }
        if self.t_spin > 0 {
            deeds.push(Deed {
                words: say!("task-t-spin", lines = self.t_spin),
                is_done: done.t_spin >= self.t_spin,
                shortfall: say!("miss-t-spin", lines = done.t_spin, wanted = self.t_spin),
            });
        }
        if self.combo > 0 {
            deeds.push(Deed {
                words: say!("task-combo", clears = u16::from(self.combo) + 1),
                is_done: done.combo >= self.combo.into(),
                shortfall: say!("miss-combo"),
            });
        }
        if self.back_to_back > 0 {
            deeds.push(Deed {
                words: say!("task-back-to-back", count = self.back_to_back),
                is_done: done.back_to_back >= self.back_to_back.into(),
                shortfall: say!("miss-back-to-back"),
            });
        }
        if self.attack > 0 {
            deeds.push(Deed {
                words: say!("task-attack", rows = self.attack),
                is_done: done.attack >= self.attack,
                shortfall: say!("miss-attack", rows = done.attack, wanted = self.attack),
            });
        }
        if self.perfect {
            deeds.push(Deed {
                words: say!("task-perfect"),
                is_done: done.perfect,
                shortfall: say!("miss-perfect"),
            });
        }
        if self.uncover {
            deeds.push(Deed {
                words: say!("task-uncover"),
                is_done: now.stack.spoilt_rows() == 0,
                shortfall: say!("miss-uncover"),
            });
        }
        if self.cancel {
            deeds.push(Deed {
                words: say!("task-cancel"),
                is_done: now.pending == 0,
                shortfall: say!("miss-cancel"),
            });
        }
        deeds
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
