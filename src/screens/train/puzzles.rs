//! The page of puzzles: the kinds to choose from, and charts of the rating and of the stars.

use std::ops::RangeInclusive;

use bevy::{input_focus::AutoFocus, prelude::*};
use strum::VariantArray;

use super::state::{Starts, TrainPage};
use crate::{
    assets::{Palette, Scenery},
    exercise::PuzzleKind,
    text::{Phrase, say},
    training::{Drill, Progress},
    ui::*,
};

const MOST_CHARTED: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(TrainPage::Puzzles), spawn_page);
}

fn spawn_page(progress: Res<Progress>, mut commands: Commands) {
    let hints = KeyHints(vec![KeyHint::choose(), KeyHint::confirm(say!("train-start")), KeyHint::back()]);
    let halves = Layouts {
        wide: Node { align_items: AlignItems::Stretch, ..widget::filling(widget::row(14.0)) },
        tall: widget::filling(widget::column(10.0)),
    };
    commands
        .spawn((widget::page(TrainPage::Puzzles, Scenery::DIG), FocusGroup::default(), hints))
        .with_children(|page| {
            let room =
                Placed(|stage| stage.centred(Vec2::new(1100.0, if stage.is_tall { 900.0 } else { 620.0 })));
            page.spawn((room, widget::column(10.0), Entrance::from(32.0, 0.0))).with_children(|column| {
                column.spawn(widget::header(say!("train-puzzles")));
                column.spawn(halves).with_children(|halves| {
                    let kinds = Layouts {
                        wide: Node { width: px(360), ..widget::column(0.0) },
                        tall: widget::column(0.0),
                    };
                    halves.spawn(kinds).with_children(|left| {
                        left.spawn(widget::panel(widget::column(2.0)))
                            .with_children(|panel| spawn_kinds(panel, &progress));
                    });
                    halves.spawn(widget::filling(widget::column(10.0))).with_children(|charts| {
                        let ratings = progress.all_ratings();
                        spawn_chart(
                            charts,
                            say!("train-rating-chart", puzzles = ratings.len() - 1),
                            &ratings,
                            Palette::Good,
                        );
                        let stars = [&[0], &progress.star_totals[..]].concat();
                        spawn_chart(
                            charts,
                            say!("train-stars-chart", lessons = stars.len() - 1),
                            &stars,
                            Palette::Accent,
                        );
                    });
                });
            });
        });
}

fn spawn_kinds(panel: &mut ChildSpawnerCommands, progress: &Progress) {
    panel.spawn((
        Node { padding: UiRect { left: px(18), bottom: px(10), ..default() }, ..widget::column(0.0) },
        children![
            widget::text(progress.rating(), Face::Figure, 64.0, Palette::Accent),
            widget::caption(say!("train-your-rating"))
        ],
    ));
    panel.spawn((widget::menu_row(say!("train-mixed"), 22.0), Starts(Drill::Puzzles(None)), AutoFocus));
    for &kind in PuzzleKind::VARIANTS {
        panel.spawn((widget::menu_row(kind.name(), 22.0), Starts(Drill::Puzzles(Some(kind)))));
    }
}

/// A range with round ends that holds the values, and each value's share of it.
pub(super) fn shares(values: &[u32]) -> (RangeInclusive<u32>, Vec<f32>) {
    let most = values.iter().copied().max().unwrap_or(0);
    let step = if most > 200 { 100 } else { 10 };
    let low = values.iter().copied().min().unwrap_or(0) / step * step;
    let high = (most / step + 1) * step;
    (low..=high, values.iter().map(|&value| (value - low) as f32 / (high - low) as f32).collect())
}

fn spawn_chart(charts: &mut ChildSpawnerCommands, caption: Phrase, values: &[u32], colour: Palette) {
    let (range, shares) = shares(&values[values.len().saturating_sub(MOST_CHARTED)..]);
    charts.spawn(widget::panel(widget::filling(widget::column(4.0)))).with_children(|panel| {
        panel.spawn(widget::text(caption, Face::Label, 15.0, Palette::Text));
        panel.spawn(widget::chart_area()).with_children(|area| {
            area.spawn(widget::chart_line(0.0, (*range.start()).into()));
            area.spawn(widget::chart_line(1.0, (*range.end()).into()));
            let last = Vec2::new(1.0, shares[shares.len() - 1]);
            area.spawn((Plot::new(shares, colour), widget::cover()));
            area.spawn(widget::chart_dot(last, 10.0, Palette::Text));
        });
    });
}
