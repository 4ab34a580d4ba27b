//! Which kind of fault costs a player most from game to game.

use std::collections::BTreeMap;

use crate::{
    exercise::Habit,
    storage::PastGame,
    text::{Phrase, say},
};

const GAMES_LOOKED_AT: usize = 10;
const LEAST_GAMES: usize = 4;

/// Names the habit that has cost most in the last games that were reviewed, and says whether it is fading.
pub(crate) fn trend(games: &[PastGame]) -> Option<Phrase> {
    let latest_first: Vec<_> =
        games.iter().rev().filter_map(|game| game.habits.as_ref()).take(GAMES_LOOKED_AT).collect();
    if latest_first.len() < LEAST_GAMES {
        return None;
    }
    let mut totals = BTreeMap::<Habit, u64>::new();
    for (name, &loss) in latest_first.iter().copied().flatten() {
        if let Ok(habit) = name.parse() {
            *totals.entry(habit).or_default() += u64::from(loss);
        }
    }
    let (habit, _) = totals.into_iter().max_by_key(|&(_, loss)| loss)?;
    let mean = |games: &[&BTreeMap<String, u32>]| {
        games
            .iter()
            .filter_map(|habits| habits.get(&habit.to_string()))
            .map(|&loss| f64::from(loss))
            .sum::<f64>()
            / games.len() as f64
    };
    let (newer, older) = latest_first.split_at(latest_first.len() / 2);
    let way = match mean(newer) / mean(older) {
        ..0.8 => say!("trend-fading"),
        1.25.. => say!("trend-growing"),
        _ => say!("trend-steady"),
    };
    Some(say!("trend", games = latest_first.len(), habit = habit.name(), way = way))
}
