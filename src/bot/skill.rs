//! The bot's levels: how fast it plays, how far it looks, and how well it judges.

use super::{Aim, Budget, Hold, Placement, Search, Situation};
use crate::rules::{Dice, Stream};

/// One of the bot's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    pub(super) ms_a_shape: u32,
    budget: Budget,
    /// The most that it misjudges a placement by. A near miss is likelier than a wild one, as with people.
    error: usize,
    /// Whether it holds and builds for attack, or only keeps its board low.
    is_schooled: bool,
}

const fn skill(ms_a_shape: u32, nodes: u32, depth: u8, error: usize, is_schooled: bool) -> Skill {
    Skill { ms_a_shape, budget: Budget { nodes, depth }, error, is_schooled }
}

const LEVELS: [Skill; 8] = [
    skill(2000, 50, 1, 620, false),
    skill(1400, 200, 2, 420, false),
    skill(1050, 200, 2, 380, true),
    skill(800, 500, 3, 280, true),
    skill(620, 1500, 4, 190, true),
    skill(470, 6000, 5, 110, true),
    skill(360, 25_000, 6, 50, true),
    skill(270, 120_000, 7, 0, true),
];

impl Skill {
    pub const LEVELS: u8 = LEVELS.len() as u8;

    /// From the weakest.
    pub(crate) const ALL: [Self; LEVELS.len()] = LEVELS;

    /// A level from 1 to [`Skill::LEVELS`].
    pub fn level(level: u8) -> Option<Self> {
        LEVELS.get(usize::from(level).checked_sub(1)?).copied()
    }

    pub(crate) fn strongest() -> Self {
        LEVELS[LEVELS.len() - 1]
    }

    pub(crate) fn shapes_a_second(self) -> f32 {
        1000.0 / self.ms_a_shape as f32
    }

    /// Every placement, in the order of its liking. `seed` and `turn` decide its errors.
    pub(crate) async fn choose(self, mut situation: Situation, seed: u64, turn: u32) -> Vec<Placement> {
        if !self.is_schooled {
            situation.hold = Hold::Off;
        }
        let aim = if self.is_schooled { Aim::Attack } else { Aim::Lines };
        let mut dice = Dice::new(seed.wrapping_add(u64::from(turn) << 32), Stream::Bot, 0);
        let search = Search::new(&situation, aim, self.budget);
        let candidates = search.run_with(&search.first_placements(), || dice.below(self.error) as i32).await;
        candidates.into_iter().map(|candidate| candidate.placement).collect()
    }
}
