//! The panel beside the main menu, which describes the entry in focus.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    choices::MenuChoices,
    entries::{Entry, ModeRow, Offer},
    glimpse::Glimpse,
};
use crate::{
    assets::{Art, Palette},
    input::{Keycaps, MenuAction},
    playfield::Snapshot,
    replay::Library,
    rules::{Board, Collapse, ModeLabel, Ranking},
    screens::common::{mode_words, progress},
    storage::{BindingSet, Rival, Settings},
    ui::{figures::*, *},
};

#[derive(SystemParam)]
pub(super) struct Panels<'w> {
    keycaps: Res<'w, Keycaps>,
    library: Res<'w, Library>,
    settings: Res<'w, Settings>,
    glimpse: Res<'w, Glimpse>,
}

struct Contents {
    head: Widget,
    blurb: String,
    figures: Option<Widget>,
    below: Option<Widget>,
}

impl Panels<'_> {
    pub(super) fn panel(&self, entry: &Entry, offer: &Offer, choices: &MenuChoices, size: Vec2) -> Widget {
        let room = size - Vec2::new(72.0, 270.0);
        let contents = match offer.mode_row(entry, choices) {
            Some(row) => self.mode_contents(&row, choices.rival, room),
            None => self.other_contents(entry, offer, choices, room),
        };
        let mut parts = vec![contents.head, note(contents.blurb)];
        parts.extend(contents.figures.map(|figures| figures.node(|node| node.margin.top = px(18))));
        parts.push(Widget::spacer());
        parts.extend(contents.below);
        panel(8.0, parts).padding(36.0, 28.0)
    }

    fn mode_contents(&self, row: &ModeRow, rival: Rival, room: Vec2) -> Contents {
        let mode = &row.chosen;
        let label = ModeLabel::new(mode, &row.rules);
        let next_variant = row.next_variant().map(|next| button(&next.name, MenuAction::Switch));
        let is_shared = mode.is_match() && rival == Rival::Person;
        let below = if is_shared {
            Some(self.two_hands())
        } else if mode.is_match() {
            Some(progress::ladder(&self.library, &label))
        } else {
            progress::record_chart(&self.library.records(&label), room).or_else(|| ornament(Some(row), room))
        };
        Contents {
            head: Widget::row(0.0, [title(&mode.name), Widget::spacer()]).with(next_variant),
            blurb: mode_words::description(mode, &row.rules),
            figures: (!is_shared).then(|| progress::summary(&self.library, &label)),
            below,
        }
    }

    fn other_contents(&self, entry: &Entry, offer: &Offer, choices: &MenuChoices, room: Vec2) -> Contents {
        let head = title(offer.name(entry, choices));
        if *entry == Entry::Continue
            && let Some(game) = offer.unfinished()
        {
            let saved = self.glimpse.game.as_ref();
            return Contents {
                head,
                blurb: format!("Your game of {} is waiting, paused where you left it.", game.name),
                figures: saved.map(standing),
                below: match game.ranking {
                    // A race against the clock is not to be studied while it waits.
                    Ranking::Time | Ranking::Survival => ornament(None, room),
                    Ranking::Score | Ranking::None => saved.map(|game| well(game, room)),
                },
            };
        }
        let blurb = match entry {
            Entry::Custom => {
                "Set the goal, the rules, gravity, previews, hold and garbage, and save them as a mode."
                    .into()
            }
            Entry::AddedRules => "Play without end under a rule file from the assets folder.".into(),
            Entry::TicTacToe => "Three in a row, against the computer or a friend.".into(),
            Entry::Records => format!(
                "Watch any game again, or play on from the middle of it. {} so far.",
                plural(self.library.games().len() as u64, "game")
            ),
            Entry::Settings => "Handling, keys, pads, sound and display.".into(),
            Entry::Continue | Entry::Play(_) => String::new(),
        };
        Contents { head, blurb, figures: None, below: ornament(None, room) }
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
fn ornament(row: Option<&ModeRow>, room: Vec2) -> Option<Widget> {
    let rows: &[&str] = match row {
        Some(row) if row.rules.lines.collapse == Collapse::Blocks => {
            &["......3...", "1....333..", "1.44..66.5", "1244.66255", "1222552225"]
        }
        Some(row) if row.chosen.has_garbage() => {
            &["..T.......", ".TTT...OO.", "####.#####", "#.########", "#######.##"]
        }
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
