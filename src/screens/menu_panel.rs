//! The panel beside the main menu, which describes the entry in focus.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{menu::Entry, progress};
use crate::{
    controls::Nav,
    replay::Library,
    rules::{Board, Mode, RuleSet},
    tuning::{Art, Ink, RuleFiles},
    widgets::{figures::*, *},
};

#[derive(SystemParam)]
pub(super) struct Panels<'w> {
    files: Res<'w, RuleFiles>,
    library: Res<'w, Library>,
}

impl Panels<'_> {
    pub(super) fn panel(&self, entry: Entry, size: Vec2) -> Widget {
        let blurb = match entry {
            Entry::Continue(mode) => format!("Your game of {mode} is waiting, paused where you left it."),
            Entry::Play(mode) => self.describe(mode),
            Entry::AddedRules => "Play without end under a rule file from the assets folder.".into(),
            Entry::TicTacToe => "Three in a row, against the computer or a friend.".into(),
            Entry::Records => format!(
                "Watch any game again, or play on from the middle of it. {} so far.",
                plural(self.library.games().len() as u64, "game")
            ),
            Entry::Settings => "Handling, keys, pads, sound and display.".into(),
        };
        let variant = match entry {
            Entry::Play(Mode::Marathon) => Some(button("Endless", Nav::Switch)),
            Entry::Play(Mode::Endless) => Some(button("Marathon", Nav::Switch)),
            _ => None,
        };
        let mut parts =
            vec![Widget::row(0.0, [title(entry.name()), Widget::spacer()]).with(variant), note(blurb)];
        let mut chart = None;
        if let Entry::Play(mode) | Entry::Continue(mode) = entry {
            parts.push(progress::summary(&self.library, mode).style(|node| node.margin.top = px(18)));
            chart = match mode {
                Mode::Versus => Some(progress::ladder(&self.library)),
                _ => progress::record_chart(&self.library.records(mode), size - Vec2::new(72.0, 270.0)),
            };
        }
        parts.push(Widget::spacer());
        parts.extend(chart.or_else(|| Some(picture(entry, size))));
        panel(8.0, parts).padding(36.0, 28.0)
    }

    fn describe(&self, mode: Mode) -> String {
        let modes = self.files.get(mode.rule_file()).map_or(RuleSet::modern().modes, |rules| rules.modes);
        match mode {
            Mode::Classic => "One preview, no hold, and blocks that fall on their own into chains.".into(),
            Mode::Marathon => {
                format!("Score all you can in {} as the speed rises.", plural(modes.marathon_lines, "line"))
            }
            Mode::Endless => "Marathon with no last line. Play until the stack reaches the top.".into(),
            Mode::Sprint => format!("Clear {} as fast as you can.", plural(modes.sprint_lines, "line")),
            Mode::Ultra => format!("Score all you can in {}.", time(modes.ultra_ms, 0)),
            Mode::Dig => {
                format!("Dig through {} of garbage as fast as you can.", plural(modes.dig_rows, "row"))
            }
            Mode::Versus => format!(
                "Bury the bot or a friend. The first to win {} takes the match.",
                plural(modes.versus_rounds, "round")
            ),
            Mode::Practice => {
                "No gravity and no end. Undo, paint the board, set the queue, or ask for a hint.".into()
            }
        }
    }
}

/// A few rows of blocks, where there is no chart yet.
fn picture(entry: Entry, size: Vec2) -> Widget {
    let rows: &[&str] = match entry {
        Entry::Play(Mode::Classic) => &["......3...", "1....333..", "1.44..66.5", "1244.66255", "1222552225"],
        Entry::Play(Mode::Dig) => &["..T.......", ".TTT...OO.", "####.#####", "#.########", "#######.##"],
        _ => &["I.........", "IZZ.....OO", "ILZZ....OO", "ILSS...JJJ", "JLLSS.LLLJ"],
    };
    let side = ((size.x - 72.0) / 10.0).min((size.y - 270.0) / 5.0).min(36.0).floor();
    let board = Board::from_picture(5, rows);
    let blocks = board.iter().flat_map(Board::blocks).map(|(cell, colour)| {
        let corner = Vec2::new(cell.x.into(), f32::from(4 - cell.y)) * side;
        Widget::picture(Art::Block, Ink::Block(colour)).at(Rect::from_corners(corner, corner + side))
    });
    Widget::stack(blocks)
        .width(side * 10.0)
        .height(side * 5.0)
        .style(|node| node.align_self = AlignSelf::Center)
}
