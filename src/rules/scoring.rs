//! Streaks, and what a clear is worth.

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{Spin, defaults::is_default, table::or_last};
use crate::text::BadValue;

/// The runs that the next clear can extend.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Streak {
    /// How many shapes in a row have cleared lines.
    pub clears: u16,
    /// How many clears in a row were four lines or spins.
    pub difficult: u16,
    /// What the clears in a row have added to the multiplier of a score that has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) combo_gain: u16,
}

/// A landing that scored, or a later pass of a chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    pub lines: u8,
    pub spin: Spin,
    /// 0 unless it is back-to-back, then 1, 2 and so on along the run.
    pub back_to_back: u16,
    /// 0 on a first clear.
    pub combo: u16,
    /// Whether it left the board empty.
    pub perfect: bool,
    /// Before the level multiplies them.
    pub points: u64,
    /// All its attacks together.
    pub attack: u8,
    /// The part of `attack` that a back-to-back run had stored.
    pub(crate) surge: u8,
    /// The part of `attack` that a perfect clear sends by itself.
    pub(super) perfect_attack: u8,
}

impl Clear {
    /// Its attacks in the order of sending. A surge goes in three. Any of them may be 0.
    pub(crate) fn attacks(&self) -> [u8; 5] {
        let third = self.surge / 3 + u8::from(self.surge % 3 == 2);
        let rest = self.attack - self.surge;
        let perfect = self.perfect_attack.min(rest);
        [third, third, self.surge - 2 * third, rest - perfect, perfect]
    }

    pub(crate) fn without_bonuses(&self) -> Self {
        Self { back_to_back: 0, combo: 0, perfect: false, ..*self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClearRules {
    plain: Worth,
    mini: Worth,
    spin: Worth,
    back_to_back_percent: u16,
    back_to_back_attack: u8,
    combo_points: u32,
    combo_attack: Vec<u8>,
    perfect_points: Vec<u32>,
    perfect_back_to_back_points: u32,
    perfect_attack: u8,
}

/// Points and attack, by the number of lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Worth {
    points: Vec<u32>,
    attack: Vec<u8>,
}

impl ClearRules {
    /// A clear without the streaks and the bonus that these rules pay nothing for.
    pub(crate) fn paid_part_of(&self, clear: &Clear) -> Clear {
        let mut paid = clear.without_bonuses();
        if self.back_to_back_percent > 100 || self.back_to_back_attack > 0 {
            paid.back_to_back = clear.back_to_back;
        }
        if self.combo_points > 0 || self.combo_attack.iter().any(|&rows| rows > 0) {
            paid.combo = clear.combo;
        }
        if self.perfect_attack > 0 || or_last(&self.perfect_points, clear.lines.into()) > 0 {
            paid.perfect = clear.perfect;
        }
        paid
    }

    pub(super) fn check(&self) -> Result<(), BadValue> {
        let lists = [
            ("clears.plain.points", self.plain.points.len()),
            ("clears.plain.attack", self.plain.attack.len()),
            ("clears.mini.points", self.mini.points.len()),
            ("clears.mini.attack", self.mini.attack.len()),
            ("clears.spin.points", self.spin.points.len()),
            ("clears.spin.attack", self.spin.attack.len()),
            ("clears.combo_attack", self.combo_attack.len()),
            ("clears.perfect_points", self.perfect_points.len()),
        ];
        for (key, length) in lists {
            BadValue::unless(length > 0, key, "needs at least one value")?;
        }
        Ok(())
    }

    /// Adds the points and the attack of these tables to a clear, and advances the back-to-back run.
    ///
    /// `perfect_steps` is what a perfect clear adds to that run, if it adds anything of its own.
    #[inline]
    pub(super) fn add_worth(&self, clear: &mut Clear, streak: &mut Streak, perfect_steps: u8) {
        let Clear { lines, spin, perfect, .. } = *clear;
        let worth = match spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini,
            Spin::Full => &self.spin,
        };
        clear.points += u64::from(or_last(&worth.points, lines.into()));
        clear.attack = or_last(&worth.attack, lines.into());
        if lines == 0 {
            return;
        }
        let difficult = lines >= 4 || spin != Spin::None;
        streak.difficult = if perfect && perfect_steps > 0 {
            streak.difficult.saturating_add(perfect_steps.into())
        } else if difficult {
            streak.difficult.saturating_add(1)
        } else {
            0
        };
        clear.back_to_back = streak.difficult.saturating_sub(1);
        if clear.back_to_back > 0 {
            clear.points = clear.points * u64::from(self.back_to_back_percent) / 100;
            clear.attack = clear.attack.saturating_add(self.back_to_back_attack);
        }
        clear.points += u64::from(self.combo_points) * u64::from(clear.combo);
        clear.attack = clear.attack.saturating_add(or_last(&self.combo_attack, clear.combo.into()));
        if perfect {
            clear.points += u64::from(if lines >= 4 && clear.back_to_back > 0 {
                self.perfect_back_to_back_points
            } else {
                or_last(&self.perfect_points, lines.into())
            });
            clear.perfect_attack = self.perfect_attack;
        }
    }
}
