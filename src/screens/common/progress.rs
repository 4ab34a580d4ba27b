//! A mode's records as figures and as a chart.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    assets::Palette,
    bot::Skill,
    playfield::Ending,
    replay::{Library, Records},
    rules::{Colour, ModeLabel, Ranking},
    storage::{PastGame, Rival},
    ui::{figures::*, *},
};

const GAMES_CHARTED: usize = 48;
const GAMES_AVERAGED: usize = 10;

/// A score or a time.
pub(crate) fn mark_text(ranking: Ranking, mark: u64, decimals: usize) -> String {
    match ranking {
        Ranking::Time | Ranking::Survival => time(u32::try_from(mark).unwrap_or(u32::MAX), decimals),
        Ranking::Score | Ranking::None => count(mark),
    }
}

/// The mean of the latest values that there are.
fn lately(games: &[&PastGame], value: impl Fn(&PastGame) -> Option<f64>) -> Option<f64> {
    let values: Vec<_> = games.iter().rev().filter_map(|game| value(game)).take(GAMES_AVERAGED).collect();
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// The games that say something of the player's skill: ranked, and played to their end.
fn counted_games<'a>(library: &'a Library, mode: &ModeLabel) -> Vec<&'a PastGame> {
    let counts = |game: &&PastGame| {
        game.label().shares_records_with(mode) && game.ranked && game.result.totals.ending.is_some()
    };
    library.games().iter().filter(counts).collect()
}

/// The best, and how the latest games went.
pub(crate) fn summary(library: &Library, mode: &ModeLabel) -> Widget {
    let records = library.records(mode);
    let games = counted_games(library, mode);
    let text = |mark: u64, decimals| mark_text(records.ranking, mark, decimals);
    let first = match records.ranking {
        Ranking::None => vec![(
            "Games",
            Some(count(
                library.games().iter().filter(|game| game.label().shares_records_with(mode)).count() as u64
            )),
        )],
        _ => vec![
            ("Best", records.best().map(|(_, mark)| text(mark, 3))),
            (
                "Last 10",
                lately(&games, |game| Some(game.mark()? as f64)).map(|mean| text(mean.round() as u64, 1)),
            ),
        ],
    };
    let speed = |game: &PastGame| {
        Some(f64::from(game.result.totals.shapes) * 1000.0 / f64::from(game.result.totals.ms.max(1)))
    };
    let percent = |mean: f64| format!("{mean:.0}%");
    let rest = [
        ("Shapes/s", lately(&games, speed).map(|mean| format!("{mean:.2}"))),
        ("Finesse", lately(&games, |game| game.result.finesse.map(f64::from)).map(percent)),
        ("Accuracy", lately(&games, |game| game.accuracy.map(f64::from)).map(percent)),
    ];
    let shown = first.into_iter().chain(rest.into_iter().filter(|(_, value)| value.is_some()));
    figure_line(shown.map(|(name, value)| figure(name, value.unwrap_or("–".into()), Palette::Text)))
}

/// Figures side by side, from the left.
pub(crate) fn figure_line(figures: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::row(34.0, figures).wrapping(10.0)
}

/// A range with round ends that holds the marks, and has a round middle.
fn round_range(ranking: Ranking, marks: &[f32]) -> RangeInclusive<f32> {
    let low = marks.iter().copied().fold(f32::MAX, f32::min);
    let high = marks.iter().copied().fold(0.0, f32::max);
    let least_step = if matches!(ranking, Ranking::Time | Ranking::Survival) { 1000.0 } else { 10.0 };
    for power in 0..18 {
        for digit in [1.0, 2.0, 3.0, 4.0, 6.0] {
            let step = least_step * digit * 10f32.powi(power);
            let bottom = (low / step).floor() * step;
            if bottom + 2.0 * step >= high {
                return bottom..=bottom + 2.0 * step;
            }
        }
    }
    low..=high
}

/// The latest games as dots, and the best so far as a line.
pub(crate) fn record_chart(records: &Records, size: Vec2) -> Option<Widget> {
    let first_charted = records.games.len().saturating_sub(GAMES_CHARTED);
    let mut best = records.games.first()?.1;
    let mut marks = Vec::new();
    let mut bests = Vec::new();
    for (index, &(_, mark)) in records.games.iter().enumerate() {
        best = records.ranking.better(best, mark);
        if index >= first_charted {
            marks.push(mark as f32);
            bests.push(best as f32);
        }
    }
    let range = round_range(records.ranking, &[&marks[..], &bests].concat());
    let label = |value: f32| mark_text(records.ranking, value as u64, 0);
    let mut chart = Chart::new(size - Vec2::Y * 26.0, marks.len(), range, label);
    for (place, &mark) in marks.iter().enumerate() {
        chart.dot(place, mark, 7.0, Palette::Block(Colour::Garbage));
    }
    chart.steps(&bests, Palette::Accent);
    let words = match marks.len() {
        1 => "Your last game".into(),
        games => format!("Your last {games} games, and your best so far"),
    };
    Some(Widget::column(
        8.0,
        [chart.widget(), Widget::text(words, 13.0, Weight::Regular, Palette::Dim).padding(70.0, 0.0)],
    ))
}

/// The latest games' finesse and accuracy, if any has either.
pub(crate) fn craft_chart(library: &Library, mode: &ModeLabel, size: Vec2) -> Option<Widget> {
    let mut games = counted_games(library, mode);
    games.retain(|game| game.result.finesse.or(game.accuracy).is_some());
    let games = games.rchunks(GAMES_CHARTED).next()?;
    let mut chart = Chart::new(size - Vec2::Y * 20.0, games.len(), 0.0..=100.0, |value| format!("{value}%"));
    for (place, game) in games.iter().enumerate() {
        if let Some(finesse) = game.result.finesse {
            chart.dot(place, finesse as f32, 7.0, Palette::Accent);
        }
        if let Some(accuracy) = game.accuracy {
            chart.dot(place, accuracy as f32, 11.0, Palette::Caution);
        }
    }
    let key = [("• Finesse", Palette::Accent), ("● Accuracy, once reviewed", Palette::Caution)]
        .map(|(words, colour)| Widget::text(words, 13.0, Weight::Regular, colour));
    Some(Widget::column(4.0, [chart.widget(), Widget::row(18.0, key).padding(70.0, 0.0)]))
}

/// Matches won and lost against each of the bot's levels.
pub(crate) fn ladder(library: &Library, mode: &ModeLabel) -> Widget {
    let games = counted_games(library, mode);
    let row = |level| {
        let count = |ending| {
            let against = games.iter().filter(|game| game.rival == Some(Rival::Bot(level)));
            against.filter(|game| game.result.totals.ending == Some(ending)).count()
        };
        let won = count(Ending::Completed);
        let lost = count(Ending::ToppedOut);
        let speed = Skill::level(level).map_or(0.0, Skill::shapes_a_second);
        let tally = Widget::text(
            format!("{won} won, {lost} lost"),
            16.0,
            Weight::Medium,
            if won + lost > 0 { Palette::Text } else { Palette::Dim },
        );
        Widget::row(8.0, [note(format!("Bot {level} · {speed:.1} shapes a second")), Widget::spacer(), tally])
    };
    Widget::column(6.0, (1..=Skill::LEVELS).map(row))
}
