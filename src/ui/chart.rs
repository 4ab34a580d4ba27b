//! A chart of values in a row: dots, and a line in steps.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Click, Weight, Widget};
use crate::assets::Palette;

const LABEL_WIDTH: f32 = 62.0;

pub(crate) struct Chart {
    /// Where values are drawn, within the chart's own size.
    plot: Rect,
    range: RangeInclusive<f32>,
    places: usize,
    widget: Widget,
}

impl Chart {
    /// A chart with room for `places` values within `range`, without an axis.
    pub(crate) fn bare(size: Vec2, places: usize, range: RangeInclusive<f32>) -> Self {
        let widget = Widget::stack([]).width(size.x).height(size.y);
        Self { plot: Rect::new(0.0, 8.0, size.x, size.y - 8.0), range, places, widget }
    }

    /// Like [`Chart::bare`], with three labelled lines.
    pub(crate) fn new(
        size: Vec2,
        places: usize,
        range: RangeInclusive<f32>,
        label: impl Fn(f32) -> String,
    ) -> Self {
        let (low, high) = range.clone().into_inner();
        let mut chart = Self::bare(size, places, range);
        chart.plot.min.x = LABEL_WIDTH + 8.0;
        for value in [low, low.midpoint(high), high] {
            let y = chart.point(0, value).y;
            let words = Widget::row(
                0.0,
                [Widget::spacer(), Widget::text(label(value), 13.0, Weight::Regular, Palette::Dim)],
            );
            chart.add(Widget::default().fill(Palette::Line), Rect::new(chart.plot.min.x, y, size.x, y + 1.5));
            chart.add(words, Rect::new(-20.0, y - 9.0, LABEL_WIDTH, y + 9.0));
        }
        chart
    }

    fn add(&mut self, widget: Widget, rect: Rect) {
        self.widget = std::mem::take(&mut self.widget).with([widget.at(rect)]);
    }

    fn point(&self, place: usize, value: f32) -> Vec2 {
        let share = ((value - self.range.start())
            / (self.range.end() - self.range.start()).max(f32::EPSILON))
        .clamp(0.0, 1.0);
        self.plot.min
            + self.plot.size() * Vec2::new((place as f32 + 0.5) / self.places.max(1) as f32, 1.0 - share)
    }

    /// The full height of one place's share of the width.
    fn column(&self, place: usize) -> Rect {
        let centre = Vec2::new(self.point(place, 0.0).x, self.plot.center().y);
        Rect::from_center_size(
            centre,
            Vec2::new(self.plot.width() / self.places.max(1) as f32, self.plot.height()),
        )
    }

    pub(crate) fn dot(&mut self, place: usize, value: f32, side: f32, colour: Palette) {
        let rect = Rect::from_center_size(self.point(place, value), Vec2::splat(side));
        self.add(Widget::default().fill(colour).rounded(side), rect);
    }

    /// A line that holds each value until the next.
    pub(crate) fn steps(&mut self, values: &[f32], colour: Palette) {
        let mut place = 0;
        for run in values.chunk_by(|a, b| a == b) {
            let next = (place + run.len()).min(values.len() - 1);
            let from = self.point(place, run[0]).with_x(self.column(place).min.x);
            let to = self.point(next, values[next]).with_x(self.column(place + run.len()).min.x);
            for (a, b) in [(from, Vec2::new(to.x, from.y)), (Vec2::new(to.x, from.y), to)] {
                self.add(Widget::default().fill(colour), Rect::from_corners(a, b).inflate(1.0));
            }
            place += run.len();
        }
    }

    /// A line through the values, shaded beneath.
    pub(crate) fn area(&mut self, values: &[f32], colour: Palette) {
        for (place, &value) in values.iter().enumerate() {
            let column = self.column(place);
            let top = Vec2::new(column.min.x, self.point(place, value).y);
            self.add(Widget::default().wash(colour, 0.05), Rect::from_corners(top, column.max));
        }
        self.steps(values, colour);
    }

    pub(crate) fn cursor(&mut self, place: usize, colour: Palette) {
        let column = self.column(place);
        self.add(
            Widget::default().fill(colour),
            Rect::from_center_size(column.center(), Vec2::new(1.5, column.height() + 16.0)),
        );
    }

    pub(crate) fn on_click(&mut self, place: usize, click: Click) {
        self.add(Widget::default().on_click(click), self.column(place));
    }

    pub(crate) fn widget(self) -> Widget {
        self.widget
    }
}
