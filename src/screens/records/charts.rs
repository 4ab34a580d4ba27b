//! A mode's figures, and the charts of its latest games.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    assets::Palette,
    bot::Skill,
    replay::{Library, Records},
    rules::{ModeLabel, Ranking},
    screens::common::{
        matches::rival_name,
        progress::{counted_games, mark_text, summary, tally},
    },
    storage::{PastGame, Rival},
    text::say,
    ui::{figures::percentage, *},
};

const GAMES_CHARTED: usize = 48;
const CHART_HEIGHT: f32 = 104.0;

pub(super) fn spawn_summary(panel: &mut ChildSpawnerCommands, library: &Library, mode: &ModeLabel) {
    panel.spawn(widget::wrapping_row(28.0, 4.0)).with_children(|figures| {
        for (name, value) in summary(library, mode) {
            figures.spawn(widget::figure(name, value, 24.0));
        }
    });
    let games = counted_games(library, mode);
    panel.spawn(Node { align_items: AlignItems::Start, ..widget::row(20.0) }).with_children(|charts| {
        if games.iter().any(|game| game.rival.is_some()) {
            spawn_ladder(charts, library, mode, &games);
        } else {
            spawn_record_chart(charts, &library.records(mode));
            spawn_skill_chart(charts, games);
        }
    });
}

/// Matches won and lost against each of the bot's levels that has been played.
fn spawn_ladder(charts: &mut ChildSpawnerCommands, library: &Library, mode: &ModeLabel, games: &[&PastGame]) {
    charts.spawn(widget::filling(widget::wrapping_row(24.0, 4.0))).with_children(|ladder| {
        for rival in (1..=Skill::LEVELS).map(Rival::Bot) {
            if games.iter().any(|game| game.rival == Some(rival)) {
                ladder.spawn(widget::figure(rival_name(rival), tally(library, mode, rival), 16.0));
            }
        }
    });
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

fn across(index: usize, count: usize) -> f32 {
    if count > 1 { index as f32 / (count - 1) as f32 } else { 0.5 }
}

/// The latest games as dots, and the best so far as a line.
fn spawn_record_chart(charts: &mut ChildSpawnerCommands, records: &Records) {
    let Some(&(_, mut best)) = records.games.first() else { return };
    let first_charted = records.games.len().saturating_sub(GAMES_CHARTED);
    let mut marks = Vec::new();
    let mut bests = Vec::new();
    for (index, &(_, mark)) in records.games.iter().enumerate() {
        best = records.ranking.better(best, mark);
        if index >= first_charted {
            marks.push(mark as f32);
            bests.push(best as f32);
        }
    }
    let (low, high) = round_range(records.ranking, &[&marks[..], &bests].concat()).into_inner();
    let share = |value: f32| f32::inverse_lerp(low, high, value);
    charts.spawn(widget::filling(widget::column(0.0))).with_children(|chart| {
        chart.spawn(Node { height: px(CHART_HEIGHT), ..default() }).with_children(|frame| {
            frame.spawn(widget::chart_area()).with_children(|area| {
                for height in [0.0, 0.5, 1.0] {
                    area.spawn(widget::chart_line(
                        height,
                        mark_text(records.ranking, low.lerp(high, height) as u64, 0),
                    ));
                }
                area.spawn((
                    Plot::new(bests.into_iter().map(share).collect(), Palette::Accent),
                    widget::cover(),
                ));
                for (index, &mark) in marks.iter().enumerate() {
                    area.spawn(widget::chart_dot(
                        Vec2::new(across(index, marks.len()), share(mark)),
                        7.0,
                        Palette::Dim,
                    ));
                }
            });
        });
        let words = say!("records-chart", games = marks.len());
        chart.spawn(widget::text(words, Face::Body, 13.0, Palette::Dim));
    });
}

/// The latest games' finesse and accuracy, if any has either. A tall window has no room for it.
fn spawn_skill_chart(charts: &mut ChildSpawnerCommands, mut games: Vec<&PastGame>) {
    games.retain(|game| game.result.finesse.or(game.accuracy).is_some());
    let Some(games) = games.rchunks(GAMES_CHARTED).next() else { return };
    let layouts = Layouts::only_wide(widget::filling(widget::column(0.0)));
    charts.spawn(layouts).with_children(|chart| {
        chart.spawn(Node { height: px(CHART_HEIGHT), ..default() }).with_children(|frame| {
            frame.spawn(widget::chart_area()).with_children(|area| {
                for percent in [0, 50, 100] {
                    area.spawn(widget::chart_line(percent as f32 / 100.0, percentage(percent)));
                }
                for (index, game) in games.iter().enumerate() {
                    for (percent, side, colour) in
                        [(game.accuracy, 11.0, Palette::Caution), (game.result.finesse, 7.0, Palette::Player)]
                    {
                        if let Some(percent) = percent {
                            area.spawn(widget::chart_dot(
                                Vec2::new(across(index, games.len()), percent as f32 / 100.0),
                                side,
                                colour,
                            ));
                        }
                    }
                }
            });
        });
        chart.spawn((
            widget::row(18.0),
            children![
                widget::text(say!("records-finesse"), Face::Body, 13.0, Palette::Player),
                widget::text(say!("records-accuracy"), Face::Body, 13.0, Palette::Caution),
            ],
        ));
    });
}
