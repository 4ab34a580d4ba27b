//! The panel beside the main menu, which describes the entry in focus.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{entries::Entry, glimpse::Glimpse};
use crate::{
    assets::{Art, Palette, RuleFiles},
    input::{Keycaps, MenuAction},
    playfield::Snapshot,
    replay::Library,
    rules::{Board, Mode, Ranking, RuleSet},
    screens::common::progress,
    storage::{BindingSet, Rival, Settings},
    ui::{figures::*, *},
};

#[derive(SystemParam)]
pub(super) struct Panels<'w> {
    files: RuleFiles<'w>,
    keycaps: Res<'w, Keycaps>,
    library: Res<'w, Library>,
    settings: Res<'w, Settings>,
    glimpse: Res<'w, Glimpse>,
}

impl Panels<'_> {
    pub(super) fn panel(&self, entry: Entry, rival: Rival, size: Vec2) -> Widget {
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
            Entry::Play(Mode::Marathon) => Some(button("Endless", MenuAction::Switch)),
            Entry::Play(Mode::Endless) => Some(button("Marathon", MenuAction::Switch)),
            _ => None,
        };
        let mut parts =
            vec![Widget::row(0.0, [title(entry.name()), Widget::spacer()]).with(variant), note(blurb)];
        let room = size - Vec2::new(72.0, 270.0);
        let saved = self.glimpse.game.as_ref();
        let (figures, below) = match entry {
            // A race against the clock is not to be studied while it waits.
            Entry::Continue(mode) if mode.ranking() == Ranking::Time => {
                (saved.map(standing), ornament(entry, room))
            }
            Entry::Continue(_) => (saved.map(standing), saved.map(|game| well(game, room))),
            Entry::Play(Mode::Versus) if rival == Rival::Person => (None, Some(self.two_hands())),
            Entry::Play(mode) => {
                let chart = match mode {
                    Mode::Versus => Some(progress::ladder(&self.library)),
                    _ => progress::record_chart(&self.library.records(mode), room),
                };
                (Some(progress::summary(&self.library, mode)), chart.or_else(|| ornament(entry, room)))
            }
            _ => (None, ornament(entry, room)),
        };
        parts.extend(figures.map(|figures| figures.node(|node| node.margin.top = px(18))));
        parts.push(Widget::spacer());
        parts.extend(below);
        panel(8.0, parts).padding(36.0, 28.0)
    }

    /// Which keys each of two people has.
    fn two_hands(&self) -> Widget {
        let line = |name: Widget, sides: [Widget; 2]| {
            Widget::row(0.0, [name, Widget::spacer()])
                .with(sides.map(|side| Widget::row(0.0, [side]).width(130.0)))
        };
        let keys = BindingSet::LeftHand.controls().map(|control| {
            let caps = |set| {
                Widget::row(
                    3.0,
                    self.settings
                        .bindings
                        .buttons(set, control)
                        .first()
                        .map(|&button| key_cap(self.keycaps.label(button))),
                )
            };
            line(note(control.label()), [BindingSet::LeftHand, BindingSet::RightHand].map(caps))
        });
        Widget::column(8.0, [line(Widget::default(), ["Player 1", "Player 2"].map(caption))]).with(keys)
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

/// The figures of a game that is waiting.
fn standing(game: &Snapshot) -> Widget {
    let figures = [
        ("Score", count(game.score.0)),
        ("Lines", count(game.stats.lines.into())),
        ("Shapes", count(game.stats.shapes.into())),
    ];
    progress::figure_line(figures.map(|(name, value)| figure(name, value, Palette::Text)))
}

fn well(game: &Snapshot, room: Vec2) -> Widget {
    blocks(&game.board, game.rules.board.visible_rows, room).fill(Palette::Well).rounded(4.0)
}

/// A few rows of blocks, where there is no chart yet.
fn ornament(entry: Entry, room: Vec2) -> Option<Widget> {
    let rows: &[&str] = match entry {
        Entry::Play(Mode::Classic) => &["......3...", "1....333..", "1.44..66.5", "1244.66255", "1222552225"],
        Entry::Play(Mode::Dig) => &["..T.......", ".TTT...OO.", "####.#####", "#.########", "#######.##"],
        _ => &["I.........", "IZZ.....OO", "ILZZ....OO", "ILSS...JJJ", "JLLSS.LLLJ"],
    };
    Board::from_picture(5, rows).ok().map(|board| blocks(&board, 5, room))
}

/// The lowest `rows` of a board, as large as fits in `room`.
fn blocks(board: &Board, rows: u8, room: Vec2) -> Widget {
    let cells = Vec2::new(10.0, rows.into());
    let side = (room / cells).min_element().min(36.0).floor();
    let blocks = board.blocks().filter(|(cell, _)| f32::from(cell.y) < cells.y).map(|(cell, colour)| {
        let corner = Vec2::new(cell.x.into(), cells.y - 1.0 - f32::from(cell.y)) * side;
        Widget::picture(Art::Block, Palette::Block(colour)).at(Rect::from_corners(corner, corner + side))
    });
    Widget::stack(blocks)
        .width(side * cells.x)
        .height(side * cells.y)
        .node(|node| node.align_self = AlignSelf::Center)
}
