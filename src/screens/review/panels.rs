//! The review's three panels: the totals, the shape on show, and the graph of the game.

use bevy::prelude::*;

use crate::{
    assets::Palette,
    coach::{Grade, Habit, Review, Verdict},
    input::MenuAction,
    ui::{Click, *},
};

/// The heights of the two upper panels.
const TOTALS: f32 = 142.0;
const SHAPE: f32 = 186.0;
const GAP: f32 = 12.0;
/// A longer game is graphed with several shapes to a column.
const MOST_COLUMNS: usize = 160;

pub(super) fn grade_colour(grade: Grade) -> Palette {
    match grade {
        Grade::Best | Grade::Good => Palette::Text,
        Grade::Inaccuracy => Palette::Caution,
        Grade::Mistake => Palette::Warning,
        Grade::Blunder => Palette::Danger,
    }
}

/// The sentence on one placement.
pub(super) fn comment(verdict: &Verdict) -> Widget {
    Widget::text(&verdict.sentence, 16.0, Weight::Regular, Palette::Text)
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
    let large = |name, value: String, colour| {
        Widget::column(0.0, [caption(name), Widget::text(value, 36.0, Weight::Bold, colour)])
    };
    let counts =
        [("Inaccuracies", Grade::Inaccuracy), ("Mistakes", Grade::Mistake), ("Blunders", Grade::Blunder)];
    let counts =
        counts.map(|(name, grade)| large(name, review.count(grade).to_string(), grade_colour(grade)));
    let figures =
        [large("Accuracy", format!("{:.0}%", review.accuracy()), Palette::Text)].into_iter().chain(counts);
    let remark = match (review.is_done(), review.decisions.len()) {
        (false, shapes) => format!("Reviewing… {}%", 100 * review.verdicts().count() / shapes.max(1)),
        (true, 0) => "No shape was placed in this game.".into(),
        (true, _) => {
            review.habit().map_or("No placement cost you anything that matters.".into(), Habit::sentence)
        }
    };
    vec![figure_row(figures).node(|node| node.column_gap = px(10)), note(remark)]
}

fn one_shape(review: &Review, shape: usize) -> Vec<Widget> {
    let head = |words: String, colour| Widget::text(words, 21.0, Weight::Bold, colour);
    let mut parts = match review.verdict(shape) {
        Some(verdict) => vec![
            head(format!("Shape {} · {}", shape + 1, verdict.grade), grade_colour(verdict.grade)),
            comment(verdict),
        ],
        None => vec![head(format!("Shape {}", shape + 1), Palette::Dim)],
    };
    parts.extend([
        Widget::spacer(),
        Widget::row(8.0, [button("Play on from here", MenuAction::Confirm)])
            .with(review.faults().next().map(|_| button("Retry my mistakes", MenuAction::Toggle))),
    ]);
    parts
}

fn graph(review: &Review, shape_on_show: usize, size: Vec2) -> Widget {
    let shapes_a_column = review.decisions.len().div_ceil(MOST_COLUMNS).max(1);
    // Each column stands for the worst of its shapes that have been judged.
    let mut columns: Vec<Option<(usize, &Verdict)>> =
        vec![None; review.decisions.len().div_ceil(shapes_a_column)];
    for (shape, verdict) in review.verdicts() {
        let column = &mut columns[shape / shapes_a_column];
        if column.is_none_or(|(_, worst)| verdict.loss >= worst.loss) {
            *column = Some((shape, verdict));
        }
    }
    let heights: Vec<_> =
        columns.iter().map_while(|column| column.map(|(_, verdict)| height(verdict))).collect();
    let top = heights.iter().copied().fold(0.2, f32::max);
    let bottom = heights.iter().copied().fold(-0.2, f32::min) - 0.15;
    let mut chart = Chart::bare(size, columns.len(), bottom..=top);
    chart.area(&heights, Palette::Accent);
    chart.cursor(shape_on_show / shapes_a_column, Palette::Text);
    for (place, column) in columns.into_iter().enumerate() {
        let Some((shape, verdict)) = column else { continue };
        if verdict.grade >= Grade::Inaccuracy {
            chart.dot(place, height(verdict), 10.0, grade_colour(verdict.grade));
        }
        chart.on_click(place, Click::Column(shape));
    }
    chart.widget()
}

/// From -1 to 1. Far below par, one position is as lost as another.
fn height(verdict: &Verdict) -> f32 {
    let above_par = verdict.outlook as f32 + 600.0;
    above_par / (above_par.abs() + 2000.0)
}
