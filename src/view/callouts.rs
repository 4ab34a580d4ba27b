//! The words beside the well that name a clear, a spin, a combo or a new level.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    depth,
    fading::Fading,
    field::{Field, paid_part_of},
    hud,
    place::{LEFT, Place},
    scenery::scenery_of_game,
    slicing::sliced,
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites, Words},
    playfield::Happening,
    rules::{Clear, ShapeKind, Spin},
    storage::Settings,
    text::{Phrase, say},
    ui::{Face, Localized, Paint},
};

/// How far the wash behind the words fades out, in cells.
const FEATHER: f32 = 3.6;
const WASH_OPACITY: f32 = 0.3;
/// Above a narrow well the words may stand on the sun.
const NARROW_WASH_OPACITY: f32 = 0.4;
const LARGE: f32 = 1.5;
/// In a narrow field the words run in lines above the well, of this width.
const NARROW_WIDTH: f32 = 12.9;

#[derive(Component)]
pub(super) struct Callout;

struct Word {
    phrase: Phrase,
    /// In cells.
    size: f32,
    colour: Palette,
    /// Whether it is dark, on a plate of its colour.
    is_badge: bool,
}

impl Word {
    fn new(phrase: Phrase, size: f32, colour: Palette) -> Self {
        Self { phrase, size, colour, is_badge: false }
    }

    fn badge(phrase: Phrase, colour: Palette) -> Self {
        Self { phrase, size: 0.66, colour, is_badge: true }
    }

    /// In cells, for both sides together.
    fn padding(&self) -> Vec2 {
        if self.is_badge { Vec2::new(0.5, 0.4) } else { Vec2::new(0.1, 0.0) }
    }
}

pub(super) fn call_out(
    fields: Query<(Entity, &Field, &Place)>,
    callouts: Query<(Entity, &ChildOf), With<Callout>>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    settings: Res<Settings>,
    wording: Words,
    mut commands: Commands,
) {
    for (entity, field, place) in &fields {
        let words = words_for(field);
        if words.is_empty() || field.notes.hides_figures {
            continue;
        }
        for (earlier, child_of) in &callouts {
            if child_of.parent() == entity {
                commands.entity(earlier).try_despawn();
            }
        }
        let part = |opacity: f32| {
            let fading = Fading {
                holds: if settings.reduce_motion { 1.0 } else { 0.75 },
                ..Fading::lasting(theme.motion.word_ms, opacity)
            };
            (Callout, fading, ChildOf(entity))
        };
        let laid_out = lay_out(words, place, &wording);
        // A badge has its own plate.
        let on_scenery = laid_out.iter().filter(|(word, _)| !word.is_badge);
        let all = on_scenery.fold(Rect::EMPTY, |all, (_, cells)| all.union(*cells));
        let wash = Sprite {
            color: theme.colour(Palette::Shade(scenery_of_game(&field.game))),
            custom_size: Some(all.inflate(FEATHER * 0.7).size() * place.cell),
            ..sliced(&sprites, Art::Wash, FEATHER * place.cell)
        };
        if theme.has_scenery() && !all.is_empty() {
            let opacity = if place.is_narrow { NARROW_WASH_OPACITY } else { WASH_OPACITY };
            commands.spawn((part(opacity), wash, place.at(all.center(), depth::WASH)));
        }
        for (word, cells) in laid_out {
            if word.is_badge {
                for (art, colour, opacity, drop, depth) in [
                    (Art::Slant, Palette::Well, 0.45, 0.1, depth::EFFECT),
                    (Art::Slant, word.colour, 1.0, 0.0, depth::TEXT_PLATE),
                    (Art::SlantSheen, Palette::Text, 0.5, 0.0, depth::SHEEN),
                ] {
                    let plate = Sprite {
                        color: theme.colour(colour),
                        custom_size: Some(cells.size() * place.cell),
                        ..sliced(&sprites, art, place.cell)
                    };
                    commands.spawn((part(opacity), plate, place.at(cells.center() - Vec2::Y * drop, depth)));
                }
            }
            // Widths are only estimated, so words beside the well hang from their right ends.
            let (anchor, at) = if word.is_badge || place.is_narrow {
                (Anchor::CENTER, cells.center())
            } else {
                (Anchor::CENTER_RIGHT, cells.center().with_x(cells.max.x - word.padding().x))
            };
            commands.spawn((
                part(1.0),
                anchor,
                Text2d::default(),
                hud::lettering(place, Face::Heading, word.size, cells.width() - word.padding().x + 0.1),
                Paint::solid(if word.is_badge { Palette::AccentInk } else { word.colour }),
                Localized(word.phrase),
                place.snapped_at(at, depth::TEXT),
            ));
        }
    }
}

/// Down the well's left side, or in lines above a narrow one. Each word comes back at the size that fits.
fn lay_out(words: Vec<Word>, place: &Place, wording: &Words) -> Vec<(Word, Rect)> {
    let mut next = if place.is_narrow {
        // Above a new shape, if the main figure leaves room for that.
        Vec2::new(0.0, (hud::main_corner(place).y - 1.0).max(place.top() + 1.4))
    } else {
        Vec2::new(LEFT - 0.1, place.top() - 4.2)
    };
    let mut laid_out = Vec::new();
    for mut word in words {
        let padding = word.padding();
        let ems = Face::Heading.width_of(&wording.say(&word.phrase).to_uppercase());
        let largest = if place.is_narrow { 1.1 } else { (place.callout_width() + 0.25 - padding.x) / ems };
        word.size = word.size.min(largest);
        let extent = Vec2::new(word.size * ems, word.size * 1.1) + padding;
        let cells = if place.is_narrow {
            if next.x + extent.x > NARROW_WIDTH {
                next = Vec2::new(0.0, next.y - 1.2);
            }
            next.x += extent.x + 0.25;
            Rect::from_center_size(next - Vec2::new(extent.x / 2.0 + 0.25, 0.0), extent)
        } else {
            next.y -= extent.y + 0.2;
            Rect::from_corners(next, next + Vec2::new(-extent.x, extent.y))
        };
        laid_out.push((word, cells));
    }
    laid_out
}

fn words_for(field: &Field) -> Vec<Word> {
    let mut words = Vec::new();
    let mut kind = ShapeKind::T;
    for entry in &field.journal {
        match &entry.what {
            Happening::ShapeLanded(landed) => kind = landed.shape.kind,
            Happening::ClearScored(clear) => words = name_clear(&paid_part_of(&field.game, clear), kind),
            _ => {}
        }
    }
    if let Some(level) = field.new_level {
        words.push(Word::new(say!("clear-level", level = level), 0.9, Palette::Accent));
    }
    words
}

pub(crate) fn spin_name(spin: Spin, kind: ShapeKind) -> Option<Phrase> {
    match spin {
        Spin::None => None,
        Spin::Mini => Some(say!("clear-mini-spin", shape = kind.to_string())),
        Spin::Full => Some(say!("clear-spin", shape = kind.to_string())),
    }
}

pub(crate) fn lines_name(lines: u8) -> Phrase {
    say!("clear-lines", lines = lines)
}

fn name_clear(clear: &Clear, kind: ShapeKind) -> Vec<Word> {
    let mut words = Vec::new();
    words.extend(spin_name(clear.spin, kind).map(|spin| Word::new(spin, 1.15, Palette::Pale(kind.into()))));
    if clear.lines > 0 {
        words.push(Word::new(lines_name(clear.lines), LARGE, Palette::Text));
    }
    if clear.back_to_back > 0 {
        words.push(Word::badge(say!("clear-back-to-back", count = clear.back_to_back), Palette::DeepAccent));
    }
    if clear.surge > 0 {
        words.push(Word::badge(say!("clear-surge", rows = clear.surge), Palette::Danger));
    }
    if clear.combo > 0 {
        words.push(Word::new(say!("clear-combo", count = clear.combo), 0.85, Palette::Text));
    }
    if clear.perfect {
        words.push(Word::badge(say!("clear-perfect"), Palette::Good));
    }
    words
}
