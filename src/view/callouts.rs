//! The words beside the well that name a clear, a spin, a combo or a new level.

use bevy::prelude::*;

use super::{
    depth,
    fading::Fading,
    field::{Field, paid_part_of},
    hud,
    place::{LEFT, Place, SIDE},
    scenery::scenery_of_game,
    well::sliced,
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites, Words},
    playfield::Happening,
    rules::{Clear, ShapeKind, Spin},
    storage::Settings,
    text::{Phrase, say},
    ui::{Face, Localized, Paint, WASH},
};

/// The space around a word on its plate, in cells.
const SPACE: f32 = 0.22;
const LARGE: f32 = 1.35;
/// In a narrow field the words run in lines above the well, of this width.
const NARROW_WIDTH: f32 = 13.2;

#[derive(Component)]
pub(super) struct Callout;

struct Word {
    phrase: Phrase,
    /// In cells.
    size: f32,
    colour: Palette,
    /// Whether it is dark on a plate of its colour, and not the other way round.
    is_badge: bool,
}

impl Word {
    fn new(phrase: Phrase, size: f32, colour: Palette) -> Self {
        Self { phrase, size, colour, is_badge: false }
    }

    fn badge(phrase: Phrase, colour: Palette) -> Self {
        Self { phrase, size: 0.6, colour, is_badge: true }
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
        let shade = Palette::Shade(scenery_of_game(&field.game));
        let mut next = if place.is_narrow {
            Vec2::new(0.0, place.top() + 2.2)
        } else {
            Vec2::new(LEFT - 0.1, place.top() - 3.8)
        };
        for word in words {
            let padding = Vec2::new(
                if word.size < LARGE || place.is_narrow { 2.0 * SPACE } else { 0.1 },
                if word.is_badge { 2.0 * SPACE } else { 0.1 },
            );
            let ems = Face::Heading.width_of(&wording.say(&word.phrase).to_uppercase());
            let size = if place.is_narrow {
                word.size.min(1.1)
            } else {
                word.size.min((SIDE + 0.25 - padding.x) / ems)
            };
            let extent = Vec2::new(size * ems, size * 1.15) + padding;
            let cells = if place.is_narrow {
                if next.x + extent.x > NARROW_WIDTH {
                    next = Vec2::new(0.0, next.y - 1.1);
                }
                next.x += extent.x;
                Rect::from_center_size(next - Vec2::new(extent.x / 2.0, 0.5), extent)
            } else {
                next.y -= extent.y + 0.1;
                Rect::from_corners(next, next + Vec2::new(-extent.x, extent.y))
            };

            let (plate_colour, opacity, ink) =
                if word.is_badge { (word.colour, 1.0, Palette::Well) } else { (shade, WASH, word.colour) };
            let plate = Sprite {
                color: theme.colour(plate_colour),
                custom_size: Some(cells.size() * place.cell),
                ..sliced(&sprites, Art::Slant, place.cell)
            };
            // The largest word is read by its shadow, but for where the sky is palest.
            if word.size < LARGE || place.is_narrow {
                commands.spawn((part(opacity), plate, place.at(cells.center(), depth::GRID)));
            }
            commands.spawn((
                part(1.0),
                Text2d::default(),
                Localized(word.phrase),
                hud::lettering(place, Face::Heading, size, cells.width() - padding.x + 0.1),
                Paint::solid(ink),
                place.snapped_at(cells.center(), depth::TEXT),
            ));
        }
    }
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
        words.push(Word::new(say!("clear-level", level = level), 0.8, Palette::Accent));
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
    words.extend(spin_name(clear.spin, kind).map(|spin| Word::new(spin, 1.0, Palette::Pale(kind.into()))));
    if clear.lines > 0 {
        words.push(Word::new(lines_name(clear.lines), LARGE, Palette::Text));
    }
    if clear.back_to_back > 0 {
        words.push(Word::badge(say!("clear-back-to-back", count = clear.back_to_back), Palette::Caution));
    }
    if clear.surge > 0 {
        words.push(Word::badge(say!("clear-surge", rows = clear.surge), Palette::Danger));
    }
    if clear.combo > 0 {
        words.push(Word::new(say!("clear-combo", count = clear.combo), 0.72, Palette::Text));
    }
    if clear.perfect {
        words.push(Word::badge(say!("clear-perfect"), Palette::Good));
    }
    words
}
