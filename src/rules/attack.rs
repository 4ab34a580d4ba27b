//! Attack that is multiplied by the combo, and that a run of back-to-back clears stores up.

use serde::{Deserialize, Serialize};

use super::{Clear, Spin, Streak, defaults::is_default, gravity::Rise, table::or_last};

const WHOLE: u64 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct AttackRules {
    /// What each step of a combo adds.
    combo_percent: u8,
    /// By the combo, the least that a clear attacks with.
    combo_least_thousandths: Vec<u16>,
    /// By the back-to-back run, what is added to a clear's attack before the combo multiplies it.
    #[serde(skip_serializing_if = "is_default")]
    chain_thousandths: Vec<u16>,
    /// Added for a difficult clear that removes garbage.
    garbage_bonus: u8,
    /// What a perfect clear adds to the back-to-back run. With 0, it counts as any other clear.
    pub(super) perfect_back_to_back: u8,
    #[serde(skip_serializing_if = "is_default")]
    surge: Option<Surge>,
    /// Of the multiplier on every attack, which starts at 1.
    #[serde(skip_serializing_if = "is_default")]
    rise: Option<Rise>,
}

/// The attack that the end of a back-to-back run lets go: `rows` for a run of `from`, and one more for each after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Surge {
    from: u8,
    rows: u8,
}

/// What an attack depends on beside the clear and the streaks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Occasion {
    pub round_ms: u32,
    pub removes_garbage: bool,
}

impl AttackRules {
    /// The rows that the back-to-back run has stored, before the multiplier.
    #[inline]
    pub(crate) fn stored_by(&self, streak: Streak) -> u8 {
        let Some(surge) = self.surge else { return 0 };
        match streak.difficult.checked_sub(1 + u16::from(surge.from)) {
            Some(beyond) => u8::try_from(beyond).unwrap_or(u8::MAX).saturating_add(surge.rows),
            None => 0,
        }
    }

    /// Turns the attack that a clear has from the tables into all that it sends. `before` is the streak that it found.
    pub(super) fn multiply(&self, clear: &mut Clear, before: Streak, after: Streak, occasion: Occasion) {
        let multiplier = WHOLE + self.rise.map_or(0, |rise| rise.thousandths_at(occasion.round_ms));
        let rows = |thousandths: u64| {
            u8::try_from(thousandths.saturating_mul(multiplier) / (WHOLE * WHOLE)).unwrap_or(u8::MAX)
        };
        let with_combo = WHOLE + 10 * u64::from(self.combo_percent) * u64::from(clear.combo);
        let least = or_last(&self.combo_least_thousandths, clear.combo.into());
        let base = u64::from(clear.attack) * WHOLE
            + u64::from(or_last(&self.chain_thousandths, clear.back_to_back.into()));
        let mut main = rows((base * with_combo / WHOLE).max(least.into()));
        if occasion.removes_garbage && (clear.lines >= 4 || clear.spin != Spin::None) {
            main = main.saturating_add(self.garbage_bonus);
        }
        if after.difficult == 0 {
            clear.surge = rows(u64::from(self.stored_by(before)) * WHOLE);
        }
        clear.perfect_attack = rows(u64::from(clear.perfect_attack) * WHOLE);
        clear.attack = main.saturating_add(clear.surge).saturating_add(clear.perfect_attack);
    }
}
