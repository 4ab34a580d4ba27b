//! The player's records and rating as figures.

use crate::{
    playfield::Ending,
    replay::Library,
    rules::{ModeLabel, Ranking},
    storage::{PastGame, Rival},
    text::{Phrase, say},
    ui::figures::{percentage, time},
    view::Figure,
};

const GAMES_AVERAGED: usize = 10;

/// A score or a time.
pub(crate) fn mark_text(ranking: Ranking, mark: u64, decimals: usize) -> Phrase {
    match ranking {
        Ranking::Time | Ranking::Survival => time(u32::try_from(mark).unwrap_or(u32::MAX), decimals),
        Ranking::Score | Ranking::None => mark.into(),
    }
}

pub(crate) fn rating_change(before: u32, now: u32) -> Phrase {
    let amount = now.abs_diff(before);
    if now < before { say!("unit-less", amount = amount) } else { say!("unit-more", amount = amount) }
}

/// The mean of the latest values that there are.
fn lately(games: &[&PastGame], value: impl Fn(&PastGame) -> Option<f64>) -> Option<f64> {
    let values: Vec<_> = games.iter().rev().filter_map(|game| value(game)).take(GAMES_AVERAGED).collect();
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// The games that say something of the player's skill: ranked, and played to their end.
pub(crate) fn counted_games<'a>(library: &'a Library, mode: &ModeLabel) -> Vec<&'a PastGame> {
    let counts = |game: &&PastGame| {
        game.label().shares_records_with(mode) && game.ranked && game.result.totals.ending.is_some()
    };
    library.games().iter().filter(counts).collect()
}

/// The best, and how the latest games went. It has only the figures that there are.
pub(crate) fn summary(library: &Library, mode: &ModeLabel) -> Vec<Figure> {
    let records = library.records(mode);
    let games = counted_games(library, mode);
    let text = |mark: u64, decimals| mark_text(records.ranking, mark, decimals);
    let played = library.games().iter().filter(|game| game.label().shares_records_with(mode)).count();
    let speed = |game: &PastGame| {
        Some(f64::from(game.result.totals.shapes) * 1000.0 / f64::from(game.result.totals.ms.max(1)))
    };
    let percent = |mean: f64| percentage(mean.round() as u32);
    let figures = [
        (say!("figure-games"), (records.ranking == Ranking::None && played > 0).then(|| played.into())),
        (say!("figure-best"), records.best().map(|(_, mark)| text(mark, 3))),
        (
            say!("figure-lately"),
            lately(&games, |game| Some(game.mark()? as f64)).map(|mean| text(mean.round() as u64, 1)),
        ),
        (say!("figure-speed"), lately(&games, speed).map(|mean| format!("{mean:.2}").into())),
        (say!("figure-finesse"), lately(&games, |game| game.result.finesse.map(f64::from)).map(percent)),
        (say!("figure-accuracy"), lately(&games, |game| game.accuracy.map(f64::from)).map(percent)),
    ];
    figures.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// The matches won and lost against one rival.
pub(crate) fn tally(library: &Library, mode: &ModeLabel, rival: Rival) -> Phrase {
    let games = counted_games(library, mode);
    let count = |ending| {
        games
            .iter()
            .filter(|game| game.rival == Some(rival) && game.result.totals.ending == Some(ending))
            .count()
    };
    say!("match-tally", won = count(Ending::Completed), lost = count(Ending::ToppedOut))
}
