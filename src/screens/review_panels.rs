//! The review's three panels: the totals, the shape on show, and the graph of the game.

use bevy::prelude::*;

use crate::{
    coach::{Grade, Habit, Review, Verdict},
    controls::Nav,
    tuning::Ink,
    widgets::{Click, *},
};

/// The heights of the two upper panels.
const TOTALS: f32 = 142.0;
const SHAPE: f32 = 186.0;
const GAP: f32 = 12.0;
/// A longer game is graphed with several shapes to a column.
const MOST_COLUMNS: usize = 160;

pub(super) fn ink(grade: Grade) -> Ink {
    match grade {
        Grade::Best | Grade::Good => Ink::Text,
        Grade::Inaccuracy => Ink::Caution,
        Grade::Mistake => Ink::Warning,
        Grade::Blunder => Ink::Danger,
    }
}

/// The sentence on one placement.
pub(super) fn comment(verdict: &Verdict) -> Widget {
    Widget::text(&verdict.sentence, 16.0, Weight::Regular, Ink::Text)
}

pub(super) fn panels(review: &Review, shape: usize, room: Rect) -> Widget {
    let boxed = |children| panel(8.0, children).padding(24.0, 18.0);
    let size = room.size() - Vec2::new(48.0, TOTALS + SHAPE + 2.0 * GAP + 60.0);
    let graph = vec![caption("Position, shape by shape"), graph(review, shape, size)];
    Widget::column(
        GAP,
        [
            boxed(totals(review)).height(TOTALS),
            boxed(one_shape(review, shape)).height(SHAPE),
            boxed(graph).grow(),
        ],
    )
    .at(room)
}

fn totals(review: &Review) -> Vec<Widget> {
    let large = |name, value: String, ink| {
        Widget::column(0.0, [caption(name), Widget::text(value, 36.0, Weight::Bold, ink)])
    };
    let counts =
        [("Inaccuracies", Grade::Inaccuracy), ("Mistakes", Grade::Mistake), ("Blunders", Grade::Blunder)];
    let counts = counts.map(|(name, grade)| large(name, review.count(grade).to_string(), ink(grade)));
    let figures =
        [large("Accuracy", format!("{:.0}%", review.accuracy()), Ink::Text)].into_iter().chain(counts);
    let remark = match (review.is_done(), review.decisions.len()) {
        (false, shapes) => format!("Reviewing… {}%", 100 * review.verdicts().count() / shapes.max(1)),
        (true, 0) => "No shape was placed in this game.".into(),
        (true, _) => {
            review.habit().map_or("No placement cost you anything that matters.".into(), Habit::sentence)
        }
    };
    vec![figure_row(figures).style(|node| node.column_gap = px(10)), note(remark)]
}

fn one_shape(review: &Review, shape: usize) -> Vec<Widget> {
    let head = |words: String, ink| Widget::text(words, 21.0, Weight::Bold, ink);
    let mut parts = match review.verdict(shape) {
        Some(verdict) => vec![
            head(format!("Shape {} · {}", shape + 1, verdict.grade), ink(verdict.grade)),
            comment(verdict),
        ],
        None => vec![head(format!("Shape {}", shape + 1), Ink::Dim)],
    };
    parts.extend([
        Widget::spacer(),
        Widget::row(8.0, [button("Play on from here", Nav::Confirm)])
            .with(review.faults().next().map(|_| button("Retry my mistakes", Nav::Toggle))),
    ]);
    parts
}

fn graph(review: &Review, shape: usize, size: Vec2) -> Widget {
    let together = review.decisions.len().div_ceil(MOST_COLUMNS).max(1);
    // Far below par, one position is as lost as another.
    let height = |verdict: &Verdict| {
        (verdict.outlook as f32 + 600.0) / ((verdict.outlook as f32 + 600.0).abs() + 2000.0)
    };
    let mut columns = vec![None; review.decisions.len().div_ceil(together)];
    for (shape, verdict) in review.verdicts() {
        let column: &mut Option<(usize, &Verdict)> = &mut columns[shape / together];
        *column = Some(column.filter(|(_, worst)| worst.loss > verdict.loss).unwrap_or((shape, verdict)));
    }
    let heights: Vec<_> =
        columns.iter().map_while(|column| column.map(|(_, verdict)| height(verdict))).collect();
    let top = heights.iter().copied().fold(0.2, f32::max);
    let mut chart =
        Chart::bare(size, columns.len(), (heights.iter().copied().fold(-0.2, f32::min) - 0.15, top));
    chart.area(&heights, Ink::Accent);
    chart.cursor(shape / together, Ink::Text);
    for (place, (worst, verdict)) in
        columns.into_iter().enumerate().filter_map(|(place, column)| Some((place, column?)))
    {
        if verdict.grade >= Grade::Inaccuracy {
            chart.dot(place, height(verdict), 10.0, ink(verdict.grade));
        }
        chart.on_click(place, Click::Pick(worst));
    }
    chart.widget()
}
