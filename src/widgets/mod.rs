//! The few pieces that all screens are made of.

mod chart;
pub(crate) mod figures;
mod key_bar;
mod menu;
mod notice_board;
mod page;
mod pieces;
mod scrubber;
mod stage;
mod widget;

use bevy::prelude::*;

pub(crate) use chart::Chart;
pub(crate) use key_bar::{Hint, KeyBar};
pub(crate) use menu::{Choice, Click, Menu, chosen};
pub(crate) use page::{Layer, Look, Page, Redraw, redrawing};
pub(crate) use pieces::*;
pub(crate) use scrubber::Scrubber;
pub(crate) use stage::Stage;
pub(crate) use widget::{Weight, Widget};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((stage::plugin, page::plugin, menu::plugin, notice_board::plugin));
}
