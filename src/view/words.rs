//! The words that name a clear, a spin, a combo or a new level.

use bevy::{prelude::*, sprite::Anchor};

use super::{Field, Place, effects::Effect, hud, place::GAP};
use crate::{
    playfield::Happening,
    rules::{Clear, Colour, Spin},
    tuning::Ink,
    widgets::{Look, Weight},
};

#[derive(Component)]
pub(super) struct Word;

/// Words, their size in cells, and their colour.
type Line = (String, f32, Ink);

fn name_clear(clear: &Clear) -> impl Iterator<Item = Line> {
    let small = |words: String, ink| (words, 0.48, ink);
    let spin = match clear.spin {
        Spin::None => None,
        Spin::Mini => Some("MINI T-SPIN"),
        Spin::Full => Some("T-SPIN"),
    };
    let lines = match clear.lines {
        0 => None,
        lines @ 1..=4 => Some(["SINGLE", "DOUBLE", "TRIPLE", "QUAD"][usize::from(lines) - 1].into()),
        lines => Some(format!("{lines} LINES")),
    };
    [
        spin.map(|spin| small(spin.into(), Ink::Block(Colour::T))),
        lines.map(|lines| (lines, 0.94, Ink::Text)),
        (clear.back_to_back > 0)
            .then(|| small(format!("BACK-TO-BACK ×{}", clear.back_to_back), Ink::Caution)),
        (clear.combo > 0).then(|| small(format!("COMBO {}", clear.combo), Ink::Accent)),
        clear.perfect.then(|| small("PERFECT CLEAR".into(), Ink::Good)),
    ]
    .into_iter()
    .flatten()
}

pub(super) fn announce(
    mut commands: Commands,
    fields: Query<(Entity, &Field, &Place)>,
    words: Query<(Entity, &ChildOf), With<Word>>,
    look: Look,
) {
    for (entity, field, place) in &fields {
        let mut lines = Vec::new();
        for entry in &field.journal {
            match &entry.what {
                Happening::ClearScored(clear) => lines = name_clear(clear).collect(),
                Happening::LevelUp(up) => lines.push((format!("LEVEL {}", up.level), 0.7, Ink::Accent)),
                _ => {}
            }
        }
        if lines.is_empty() {
            continue;
        }
        for (word, _) in words.iter().filter(|(_, parent)| parent.parent() == entity) {
            commands.entity(word).try_despawn();
        }
        let mut y = place.top() - 3.7;
        for (words, size, ink) in lines {
            commands.spawn((
                Word,
                Effect::lasting(look.theme.motion.word_ms, 4.0),
                hud::side_font(&words, size, Weight::Bold, place, &look),
                Text2d(words),
                TextColor(look.colour(ink)),
                Anchor::TOP_RIGHT,
                hud::text_at(place, Vec2::new(-GAP, y)),
                ChildOf(entity),
            ));
            y -= size * 1.2 + 0.08;
        }
    }
}
