//! The text around a well: captions, figures and the countdown.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    field::Field,
    figures::Figure,
    lettering::{Lettering, text_at},
    place::{GAP, Place, SIDE, WELL},
    readouts,
};
use crate::{
    assets::Palette,
    ui::{Style, Weight},
};

const MOST_SIDE_FIGURES: usize = 6;
const MOST_SMALL_LINES: usize = 3;

#[derive(Component, Clone, Copy)]
pub(super) enum Readout {
    Hold,
    Next,
    SideName(usize),
    SideValue(usize),
    SmallLine(usize),
    MainName,
    MainValue,
    Remark,
    Progress,
    Name,
    Countdown,
    Banner,
}

pub(super) fn spawn_hud(parts: &mut ChildSpawnerCommands, place: &Place) {
    let mut spawn = |readout: Readout, anchor: Anchor, x: f32, y: f32| {
        parts.spawn((readout, Text2d::default(), anchor, text_at(place, Vec2::new(x, y))));
    };
    let left = -GAP;
    let right = WELL + GAP;
    for index in 0..MOST_SIDE_FIGURES {
        let y = 0.1 + 2.0 * index as f32;
        spawn(Readout::SideValue(index), Anchor::BOTTOM_RIGHT, left, y);
        spawn(Readout::SideName(index), Anchor::BOTTOM_RIGHT, left, y + 1.15);
    }
    for index in 0..MOST_SMALL_LINES {
        spawn(Readout::SmallLine(index), Anchor::BOTTOM_LEFT, right, 6.3 - 0.65 * index as f32);
    }
    spawn(Readout::Hold, Anchor::BOTTOM_LEFT, left - SIDE, place.top() - 0.45);
    spawn(Readout::Next, Anchor::BOTTOM_LEFT, right, place.top() - 0.45);
    spawn(Readout::Name, Anchor::BOTTOM_LEFT, right, 5.0);
    spawn(Readout::MainName, Anchor::BOTTOM_LEFT, right, 3.85);
    spawn(Readout::MainValue, Anchor::BOTTOM_LEFT, right, 2.15);
    spawn(Readout::Remark, Anchor::BOTTOM_LEFT, right, 1.4);
    spawn(Readout::Progress, Anchor::BOTTOM_LEFT, right, -0.05);
    spawn(Readout::Countdown, Anchor::BOTTOM_CENTER, WELL / 2.0, f32::from(place.rows) * 0.55);
    spawn(Readout::Banner, Anchor::BOTTOM_CENTER, WELL / 2.0, f32::from(place.rows) * 0.6);
}

pub(super) fn sync_hud(
    fields: Query<(Entity, &Field, &Place)>,
    mut texts: Query<(&Readout, &ChildOf, &mut Text2d, &mut TextFont, &mut TextColor)>,
    style: Style,
) {
    for (entity, field, place) in &fields {
        let side_figures = readouts::side_figures(&field.game, &field.notes);
        let small_lines = readouts::small_lines(&field.game);
        for (&readout, child_of, mut text, mut font, mut colour) in &mut texts {
            if child_of.parent() != entity {
                continue;
            }
            let wanted = readout.lettering(field, &side_figures, &small_lines).unwrap_or_else(|| caption(""));
            colour.set_if_neq(TextColor(style.colour(wanted.colour)));
            if text.0 != wanted.words {
                font.set_if_neq(match readout {
                    Readout::Countdown | Readout::Banner => wanted.font_over_well(place, &style),
                    _ => wanted.font_beside_well(place, &style),
                });
                text.0 = wanted.words;
            }
        }
    }
}

impl Readout {
    /// What it says now, if anything.
    fn lettering(self, field: &Field, side_figures: &[Figure], small_lines: &[String]) -> Option<Lettering> {
        let Field { game, notes, .. } = field;
        match self {
            Self::Hold => game.rules.deal.hold.then(|| caption("HOLD")),
            Self::Next => (game.rules.deal.previews > 0).then(|| caption("NEXT")),
            Self::Countdown => {
                Some(Lettering::new(readouts::countdown_number(game)?, 3.6, Weight::Bold, Palette::Text))
            }
            Self::Banner => {
                notes.banner.map(|(words, colour)| Lettering::new(words, 1.4, Weight::Bold, colour))
            }
            _ if notes.hides_figures => None,
            Self::Name => {
                notes.name.as_ref().map(|(words, colour)| Lettering::new(words, 0.94, Weight::Bold, *colour))
            }
            Self::SideName(index) => side_figures.get(index).map(|(name, _)| caption(name)),
            Self::SideValue(index) => side_figures
                .get(index)
                .map(|(_, value)| Lettering::new(value, 0.94, Weight::Medium, Palette::Text)),
            Self::SmallLine(index) => {
                Some(Lettering::new(small_lines.get(index)?, 0.46, Weight::Regular, Palette::Dim))
            }
            Self::MainName => Some(caption(readouts::main_figure(game).0)),
            Self::MainValue => {
                Some(Lettering::new(readouts::main_figure(game).1, 1.34, Weight::Bold, Palette::Text))
            }
            Self::Remark => notes
                .remark
                .as_ref()
                .map(|(words, colour)| Lettering::new(words, 0.5, Weight::Regular, *colour)),
            Self::Progress => {
                Some(Lettering::new(readouts::progress(game)?.words, 0.44, Weight::Regular, Palette::Dim))
            }
        }
    }
}

fn caption(words: &str) -> Lettering {
    Lettering::new(words.to_uppercase(), 0.44, Weight::Medium, Palette::Dim)
}
