//! A mode's records as figures and as a chart.

use bevy::prelude::*;

use crate::{
    bot::Skill,
    playfield::Ending,
    replay::{Library, Records},
    rules::{Colour, Mode, Ranking},
    storage::{PastGame, Rival},
    tuning::Ink,
    widgets::{figures::*, *},
};

const GAMES_CHARTED: usize = 48;
const GAMES_AVERAGED: usize = 10;

/// A score or a time.
pub(super) fn mark_text(ranking: Ranking, mark: u64, decimals: usize) -> String {
    match ranking {
        Ranking::Time => time(u32::try_from(mark).unwrap_or(u32::MAX), decimals),
        Ranking::Score | Ranking::None => count(mark),
    }
}

/// The mean of the latest values that there are.
fn lately(games: &[&PastGame], value: impl Fn(&PastGame) -> Option<f64>) -> Option<f64> {
    let values: Vec<_> = games.iter().rev().filter_map(|game| value(game)).take(GAMES_AVERAGED).collect();
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

fn games_of(library: &Library, mode: Mode) -> Vec<&PastGame> {
    library.games().iter().filter(|game| game.mode == mode).collect()
}

/// The best, and how the latest games went.
pub(super) fn summary(library: &Library, mode: Mode) -> Widget {
    let (records, games) = (library.records(mode), games_of(library, mode));
    let text = |mark: u64, decimals| mark_text(records.ranking, mark, decimals);
    let first = match records.ranking {
        Ranking::None => vec![("Games", Some(count(games.len() as u64)))],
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
    figure_line(shown.map(|(name, value)| figure(name, value.unwrap_or("–".into()), Ink::Text)))
}

/// Figures side by side, from the left.
pub(super) fn figure_line(figures: impl IntoIterator<Item = Widget>) -> Widget {
    figure_row(figures)
        .style(|node| (node.justify_content, node.column_gap) = (JustifyContent::Start, px(34)))
}

/// A range with round ends that holds the marks, and has a round middle.
fn round_range(records: &Records, marks: &[f32]) -> (f32, f32) {
    let (low, high) =
        marks.iter().fold((f32::MAX, 0.0f32), |(low, high), &mark| (low.min(mark), high.max(mark)));
    let least_step = if records.ranking == Ranking::Time { 1000.0 } else { 10.0 };
    let steps = (0..18)
        .flat_map(|power| [1.0, 2.0, 3.0, 4.0, 6.0].map(|digit| least_step * digit * 10f32.powi(power)));
    let mut ranges =
        steps.map(|step| ((low / step).floor() * step, (low / step).floor() * step + 2.0 * step));
    ranges.find(|&(_, top)| top >= high).unwrap_or((low, high))
}

/// The latest games as dots, and the best so far as a line.
pub(super) fn record_chart(records: &Records, size: Vec2) -> Option<Widget> {
    let first = records.games.len().saturating_sub(GAMES_CHARTED);
    let mut best = records.games.first()?.1;
    let so_far = records.games.iter().map(|&(_, mark)| {
        best = records.ranking.better(best, mark);
        best as f32
    });
    let bests: Vec<_> = so_far.collect::<Vec<_>>().split_off(first);
    let marks: Vec<_> = records.games[first..].iter().map(|&(_, mark)| mark as f32).collect();
    let range = round_range(records, &[&marks[..], &bests].concat());
    let mut chart = Chart::new(size - Vec2::Y * 26.0, marks.len(), range, |value| {
        mark_text(records.ranking, value as u64, 0)
    });
    marks
        .iter()
        .enumerate()
        .for_each(|(place, &mark)| chart.dot(place, mark, 7.0, Ink::Block(Colour::Garbage)));
    chart.steps(&bests, Ink::Accent);
    let words = match marks.len() {
        1 => "Your last game".into(),
        games => format!("Your last {games} games, and your best so far"),
    };
    Some(Widget::column(
        8.0,
        [chart.widget(), Widget::text(words, 13.0, Weight::Regular, Ink::Dim).padding(70.0, 0.0)],
    ))
}

/// The latest games' finesse and accuracy, if any has either.
pub(super) fn craft_chart(library: &Library, mode: Mode, size: Vec2) -> Option<Widget> {
    let mut games = games_of(library, mode);
    games.retain(|game| game.result.finesse.or(game.accuracy).is_some());
    let games = games.rchunks(GAMES_CHARTED).next()?;
    let mut chart = Chart::new(size - Vec2::Y * 20.0, games.len(), (0.0, 100.0), |value| format!("{value}%"));
    for (place, game) in games.iter().enumerate() {
        game.result
            .finesse
            .into_iter()
            .for_each(|finesse| chart.dot(place, finesse as f32, 7.0, Ink::Accent));
        game.accuracy.into_iter().for_each(|accuracy| chart.dot(place, accuracy as f32, 11.0, Ink::Caution));
    }
    let key = [("• Finesse", Ink::Accent), ("● Accuracy, once reviewed", Ink::Caution)]
        .map(|(words, ink)| Widget::text(words, 13.0, Weight::Regular, ink));
    Some(Widget::column(4.0, [chart.widget(), Widget::row(18.0, key).padding(70.0, 0.0)]))
}

/// Matches won and lost against each of the bot's levels.
pub(super) fn ladder(library: &Library) -> Widget {
    let games = games_of(library, Mode::Versus);
    let row = |level| {
        let count = |ending| {
            let against = games.iter().filter(|game| game.ranked && game.rival == Some(Rival::Bot(level)));
            against.filter(|game| game.result.totals.ending == Some(ending)).count()
        };
        let (won, lost) = (count(Ending::Completed), count(Ending::ToppedOut));
        let speed = Skill::level(level).map_or(0.0, Skill::shapes_a_second);
        let tally = Widget::text(
            format!("{won} won, {lost} lost"),
            16.0,
            Weight::Medium,
            if won + lost > 0 { Ink::Text } else { Ink::Dim },
        );
        Widget::row(8.0, [note(format!("Bot {level} · {speed:.1} shapes a second")), Widget::spacer(), tally])
    };
    Widget::column(6.0, (1..=Skill::LEVELS).map(row))
}
