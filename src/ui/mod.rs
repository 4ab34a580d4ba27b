//! The few widgets that all screens are made of, and the focus.

mod chart;
mod click;
pub(crate) mod figures;
mod focus;
mod key_bar;
mod notice_board;
mod page;
mod pieces;
mod redraw;
mod scrubber;
mod stage;
mod style;
mod widget;

use bevy::prelude::*;

pub(crate) use chart::Chart;
pub(crate) use click::{Click, ColumnClicked, TabClicked};
pub(crate) use focus::MenuFocus;
pub(crate) use key_bar::{KeyBar, KeyHint};
pub(crate) use page::{Layer, Page};
pub(crate) use pieces::*;
pub(crate) use redraw::{Redraw, redrawing};
pub(crate) use scrubber::Scrubber;
pub(crate) use stage::Stage;
pub(crate) use style::{Style, Weight, style_changed};
pub(crate) use widget::Widget;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        stage::plugin,
        style::plugin,
        redraw::plugin,
        focus::plugin,
        click::plugin,
        notice_board::plugin,
    ));
}
