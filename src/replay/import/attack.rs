//! What a clear attacks with. It is worked out in floats, as the game that wrote the file did.

use super::options::Options;
use crate::rules::Spin;

const PLAIN: [f64; 5] = [0.0, 0.0, 1.0, 2.0, 4.0];
const FULL_SPIN: [f64; 5] = [0.0, 2.0, 4.0, 6.0, 10.0];

/// Both are -1 while there is no run.
pub(super) struct Runs {
    pub combo: i32,
    back_to_back: i32,
}

pub(super) struct Cleared {
    pub lines: usize,
    pub spin: Spin,
    pub is_perfect: bool,
    pub has_garbage: bool,
}

impl Runs {
    pub(super) const NONE: Self = Self { combo: -1, back_to_back: -1 };

    /// Advances the runs, and gives the clear's attacks in the order of sending.
    pub(super) fn attacks(&mut self, cleared: &Cleared, options: &Options) -> Vec<u32> {
        if cleared.lines == 0 {
            self.combo = -1;
            return Vec::new();
        }
        let multiplier = options.multiplier.value;
        let is_difficult = cleared.lines >= 4 || cleared.spin != Spin::None;
        let mut attacks = Vec::new();
        self.combo += 1;
        if cleared.is_perfect && options.perfect_back_to_back > 0 {
            self.back_to_back += options.perfect_back_to_back;
        } else if is_difficult {
            self.back_to_back += 1;
        } else {
            if let Some((from, base)) = options.surge.filter(|&(from, _)| self.back_to_back >= from) {
                let surge = (f64::from(self.back_to_back - from + base + 1) * multiplier).floor();
                let third = (surge / 3.0).round();
                attacks.extend([third, third, surge - 2.0 * third]);
            }
            self.back_to_back = -1;
        }

        let table = if cleared.spin == Spin::Full { FULL_SPIN } else { PLAIN };
        let mut main = table[cleared.lines.min(4)];
        if self.back_to_back > 0 {
            main += if options.has_chaining { chain_bonus(self.back_to_back) } else { 1.0 };
        }
        let combo = f64::from(self.combo);
        main *= 1.0 + 0.25 * combo;
        if self.combo > 1 {
            main = main.max((1.25 * combo).ln_1p());
        }
        let has_bonus = options.has_garbage_bonus && is_difficult && cleared.has_garbage;
        attacks.push((main * multiplier).floor() + f64::from(has_bonus));
        if cleared.is_perfect {
            attacks.push((options.perfect_attack * multiplier).floor());
        }
        attacks.into_iter().map(|rows| rows as u32).filter(|&rows| rows > 0 && options.has_garbage).collect()
    }
}

/// What a back-to-back run of 1 or more adds, under the rules that came before the surge.
pub(super) fn chain_bonus(run: i32) -> f64 {
    let level = (0.8 * f64::from(run)).ln_1p();
    (1.0 + level).floor() + if run > 1 { (1.0 + level.fract()) / 3.0 } else { 0.0 }
}
