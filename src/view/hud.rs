//! The text around a well: captions, figures and the countdown.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Field, Place, depth,
    place::{GAP, SIDE, WELL},
    readouts,
};
use crate::{
    playfield::{Ending, Phase, Snapshot},
    rules::Mode,
    tuning::Ink,
    widgets::{Look, Weight},
};

const MOST_SIDE_FIGURES: usize = 6;
/// Small text grows a little towards this many logical pixels, to stay legible in a small window.
const LEGIBLE: f32 = 10.0;

#[derive(Component, Clone, Copy)]
pub(super) enum Readout {
    Hold,
    Next,
    SideName(usize),
    SideValue(usize),
    MainName,
    MainValue,
    Remark,
    Progress,
    Name,
    Countdown,
    Outcome,
}

pub(super) fn spawn_hud(field: &mut ChildSpawnerCommands, place: &Place) {
    let (left, right, top) = (-GAP, WELL + GAP, place.top());
    let side = (0..MOST_SIDE_FIGURES).flat_map(|index| {
        let y = 0.1 + 2.0 * index as f32;
        [(Readout::SideValue(index), left, y), (Readout::SideName(index), left, y + 1.15)]
    });
    let fixed = [
        (Readout::Hold, left - SIDE, top - 0.45),
        (Readout::Next, right, top - 0.45),
        (Readout::Name, right, 5.0),
        (Readout::MainName, right, 3.85),
        (Readout::MainValue, right, 2.15),
        (Readout::Remark, right, 1.4),
        (Readout::Progress, right, -0.05),
        (Readout::Countdown, WELL / 2.0, f32::from(place.rows) * 0.55),
        (Readout::Outcome, WELL / 2.0, f32::from(place.rows) * 0.6),
    ];
    for (readout, x, y) in side.chain(fixed) {
        let anchor = match readout {
            Readout::SideName(_) | Readout::SideValue(_) => Anchor::BOTTOM_RIGHT,
            Readout::Countdown | Readout::Outcome => Anchor::BOTTOM_CENTER,
            _ => Anchor::BOTTOM_LEFT,
        };
        field.spawn((readout, Text2d::default(), anchor, text_at(place, Vec2::new(x, y))));
    }
}

/// Puts text on a whole pixel, where it is sharp.
pub(super) fn text_at(place: &Place, cells: Vec2) -> Transform {
    Transform::from_translation((cells * place.cell).round().extend(depth::TEXT))
}

/// The font for `words` at `size` cells, made smaller if they would not fit beside the well.
pub(super) fn side_font(words: &str, size: f32, weight: Weight, place: &Place, look: &Look) -> TextFont {
    let wanted = size * place.cell;
    let width = |letter: char| match letter {
        ' ' | '.' | ',' | ':' | 'i' | 'l' | 'I' => 0.3,
        'a'..='z' => 0.56,
        _ => 0.68,
    };
    let fitting = (SIDE + 0.25) * place.cell / words.chars().map(width).sum::<f32>().max(1.0);
    look.font(words, wanted.max(LEGIBLE.min(wanted * 1.4)).min(fitting).floor().max(1.0), weight)
}

/// The number that the countdown shows: it is divided in three, however long it is.
pub(super) fn countdown_number(game: &Snapshot) -> Option<u16> {
    match game.phase {
        Phase::Countdown { ms: ms @ 1.. } => {
            Some(ms.div_ceil(game.rules.modes.countdown_ms.div_ceil(3).max(1)).min(3))
        }
        _ => None,
    }
}

pub(super) fn sync_hud(
    fields: Query<(&Field, &Place, &Children)>,
    mut texts: Query<(&Readout, &mut Text2d, &mut TextFont, &mut TextColor)>,
    look: Look,
) {
    for (Field { game, notes, .. }, place, children) in &fields {
        let side = readouts::side_figures(game, notes);
        let main = readouts::main_figure(game);
        let mut texts = texts.iter_many_mut(children);
        while let Some((&readout, mut text, mut font, mut colour)) = texts.fetch_next() {
            let caption = |words: &str| (words.to_owned(), 0.44, Weight::Medium, Ink::Dim);
            let wanted = match readout {
                Readout::Hold => game.rules.deal.hold.then(|| caption("HOLD")),
                Readout::Next => (game.rules.deal.previews > 0).then(|| caption("NEXT")),
                Readout::Countdown => {
                    countdown_number(game).map(|number| (number.to_string(), 3.6, Weight::Bold, Ink::Text))
                }
                Readout::Outcome => (game.terms.mode == Mode::Versus
                    && game.phase == Phase::Over(Ending::Completed))
                .then(|| ("Round won".into(), 1.4, Weight::Bold, Ink::Good)),
                _ if notes.bare => None,
                Readout::Name => notes.name.clone().map(|(words, ink)| (words, 0.94, Weight::Bold, ink)),
                Readout::SideName(index) => side.get(index).map(|(name, _)| caption(name)),
                Readout::SideValue(index) => {
                    side.get(index).map(|(_, value)| (value.clone(), 0.94, Weight::Medium, Ink::Text))
                }
                Readout::MainName => Some(caption(main.0)),
                Readout::MainValue => Some((main.1.clone(), 1.34, Weight::Bold, Ink::Text)),
                Readout::Remark => {
                    notes.remark.clone().map(|(words, ink)| (words, 0.5, Weight::Regular, ink))
                }
                Readout::Progress => {
                    readouts::progress(game).map(|(_, words)| (words, 0.44, Weight::Regular, Ink::Dim))
                }
            };
            let (words, size, weight, ink) = wanted.unwrap_or_else(|| caption(""));
            colour.set_if_neq(TextColor(look.colour(ink)));
            if text.0 != words {
                font.set_if_neq(match readout {
                    Readout::Countdown | Readout::Outcome => {
                        look.font(&words, (size * place.cell).floor().max(1.0), weight)
                    }
                    _ => side_font(&words, size, weight, place, &look),
                });
                text.0 = words;
            }
        }
    }
}
