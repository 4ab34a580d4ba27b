//! The words beside the well that name a clear, a spin, a combo or a new level.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    depth,
    fading::Fading,
    field::{Field, paid_part_of},
    hud,
    place::Place,
    scenery::{Backdrop, scenery_of_game},
    slicing::sliced,
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites, Words},
    playfield::Happening,
    rules::{Clear, ShapeKind, Spin},
    storage::Settings,
    text::{Phrase, say},
    ui::{Face, Localized, PANEL_OPACITY, Paint, Stage, Stress},
};

/// How far the wash behind the words fades out, in cells.
const FEATHER: f32 = 3.6;
const WASH_OPACITY: f32 = 0.55;
/// A match's words stand near the window's edge, far from the sun.
const MATCH_WASH_OPACITY: f32 = 0.2;
const LARGE: f32 = 1.45;
const NARROW_LARGE: f32 = 1.15;
const GAP: f32 = 0.36;
/// In a narrow field the words stand in a line above the well, of this width.
const NARROW_WIDTH: f32 = 12.5;

#[derive(Component)]
pub(super) struct Callout;

struct Word {
    phrase: Phrase,
    /// In cells.
    size: f32,
    colour: Palette,
    /// Whether it is dark, on a plate of its colour.
    is_badge: bool,
    /// A number in it that is set large.
    count: Option<u16>,
}

impl Word {
    fn new(phrase: Phrase, size: f32, colour: Palette) -> Self {
        Self { phrase, size, colour, is_badge: false, count: None }
    }

    fn badge(phrase: Phrase, colour: Palette) -> Self {
        Self { phrase, size: 0.6, colour, is_badge: true, count: None }
    }

    fn ems(&self, wording: &Words) -> f32 {
        Face::Heading.width_of(&Face::Heading.in_its_case(wording.say(&self.phrase)))
    }

    /// In cells, with its padding.
    fn extent(&self, wording: &Words) -> Vec2 {
        Vec2::new(self.ems(wording), 1.1) * self.size + self.padding()
    }

    /// In cells, for both sides together.
    fn padding(&self) -> Vec2 {
        if self.is_badge { Vec2::new(0.6, 0.38) } else { Vec2::new(0.1, 0.0) }
    }
}

pub(super) fn call_out(
    fields: Query<(Entity, &Field, &Place)>,
    callouts: Query<(Entity, &ChildOf), With<Callout>>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    stage: Res<Stage>,
    backdrops: Query<&Backdrop>,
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
        let lay_out = if place.is_narrow { lay_out_above } else { lay_out_beside };
        let laid_out = lay_out(words, place, &wording);
        let all = laid_out.iter().fold(Rect::EMPTY, |all, (_, cells)| all.union(*cells));
        // Above a narrow well the words may stand on the sun, which a wash would only smudge.
        let (art, corner, reach, opacity) = if place.is_narrow {
            (Art::Slant, 1.0, Vec2::new(0.3, 0.16), PANEL_OPACITY)
        } else {
            let opacity = if place.is_in_match() { MATCH_WASH_OPACITY } else { WASH_OPACITY };
            (Art::Wash, FEATHER, Vec2::splat(FEATHER * 0.7), opacity)
        };
        let down = -place.in_world(all.max).y;
        let stands_on_peaks = place.is_narrow
            && field.notes.title.is_some()
            && backdrops.iter().any(|backdrop| backdrop.has_peaks_at(down, &stage));
        if theme.has_scenery() && !stands_on_peaks {
            let shade = Sprite {
                color: theme.colour(Palette::Shade(scenery_of_game(&field.game))),
                custom_size: Some((all.size() + 2.0 * reach) * place.cell),
                ..sliced(&sprites, art, corner * place.cell)
            };
            commands.spawn((part(opacity), shade, place.at(all.center(), depth::WASH)));
        }
        for (word, cells) in laid_out {
            if word.is_badge {
                for (art, colour, opacity, drop, depth) in [
                    (Art::Slant, Palette::Well, 0.45, 0.1, depth::EFFECT),
                    (Art::Slant, word.colour, 1.0, 0.0, depth::TEXT_PLATE),
                    (Art::SlantSheen, Palette::Text, 0.62, 0.0, depth::SHEEN),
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
            let mut text = commands.spawn((
                part(1.0),
                anchor,
                Text2d::default(),
                hud::lettering(place, Face::Heading, word.size, cells.width() - word.padding().x + 0.1),
                Paint::solid(if word.is_badge { Palette::AccentInk } else { word.colour }),
                Localized(word.phrase),
                place.snapped_at(at, depth::TEXT),
            ));
            if let Some(count) = word.count.filter(|_| !place.is_narrow) {
                text.insert(Stress {
                    words: count.into(),
                    face: Face::Heading,
                    scale: 1.5,
                    colour: Palette::Accent,
                });
            }
        }
    }
}

/// Down the well's left side. Each word comes back at the size that fits.
fn lay_out_beside(words: Vec<Word>, place: &Place, wording: &Words) -> Vec<(Word, Rect)> {
    let mut corner = Vec2::new(place.left - 0.05, place.top() - 4.5);
    let mut laid_out = Vec::new();
    let mut is_under_badge = false;
    for mut word in words {
        word.size = word.size.min((place.callout_width() - word.padding().x) / word.ems(wording));
        let extent = word.extent(wording);
        // Capitals leave room enough above and below them, and a plate does not.
        corner.y -= extent.y + if word.is_badge || is_under_badge { GAP } else { 0.0 };
        corner.y -= if word.count.is_some() { GAP / 2.0 } else { 0.0 };
        is_under_badge = word.is_badge;
        laid_out.push((word, Rect::from_corners(corner, corner + Vec2::new(-extent.x, extent.y))));
    }
    laid_out
}

/// In one line above a narrow well, and as small as that takes.
fn lay_out_above(mut words: Vec<Word>, place: &Place, wording: &Words) -> Vec<(Word, Rect)> {
    let mut room = NARROW_WIDTH;
    let mut wanted = 0.0;
    for word in &mut words {
        word.size = if word.is_badge { 0.85 * word.size } else { word.size.min(NARROW_LARGE) };
        room -= word.padding().x + GAP;
        wanted += word.size * word.ems(wording);
    }
    // Above a new shape, if the main figure leaves room for that.
    let mut start = Vec2::new(-0.1, (hud::main_corner(place).y - 1.65).max(place.top() + 1.0));
    let mut laid_out = Vec::new();
    for mut word in words {
        word.size *= (room / wanted).min(1.0);
        let extent = word.extent(wording);
        laid_out.push((word, Rect::from_center_size(start + Vec2::X * extent.x / 2.0, extent)));
        start.x += extent.x + GAP;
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
    words.extend(spin_name(clear.spin, kind).map(|spin| Word::new(spin, 1.1, Palette::Pale(kind.into()))));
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
        let combo = Word::new(say!("clear-combo", count = clear.combo), 0.8, Palette::Text);
        words.push(Word { count: Some(clear.combo), ..combo });
    }
    if clear.perfect {
        words.push(Word::badge(say!("clear-perfect"), Palette::Good));
    }
    words
}
