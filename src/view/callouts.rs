//! The words beside the well that name a clear, a spin, a combo or a new level.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    fading::Fading,
    field::Field,
    lettering::{Lettering, text_at},
    place::{GAP, Place},
};
use crate::{
    assets::Palette,
    playfield::Happening,
    rules::{Clear, ShapeKind, Spin},
    ui::{Style, Weight},
};

#[derive(Component)]
pub(super) struct Callout;

pub(super) fn call_out(
    fields: Query<(Entity, &Field, &Place)>,
    callouts: Query<(Entity, &ChildOf), With<Callout>>,
    style: Style,
    mut commands: Commands,
) {
    for (entity, field, place) in &fields {
        let lines = lines_for(field);
        if lines.is_empty() {
            continue;
        }
        for (earlier, child_of) in &callouts {
            if child_of.parent() == entity {
                commands.entity(earlier).try_despawn();
            }
        }
        let mut y = place.top() - 3.7;
        for line in lines {
            commands.spawn((
                Callout,
                Fading::lasting(style.theme.motion.word_ms, 4.0),
                line.font_beside_well(place, &style),
                Text2d(line.words),
                TextColor(style.colour(line.colour)),
                Anchor::TOP_RIGHT,
                text_at(place, Vec2::new(-GAP, y)),
                ChildOf(entity),
            ));
            y -= line.size * 1.2 + 0.08;
        }
    }
}

fn lines_for(field: &Field) -> Vec<Lettering> {
    let mut lines = Vec::new();
    let mut kind = ShapeKind::T;
    for entry in &field.journal {
        match &entry.what {
            Happening::ShapeLanded(landed) => kind = landed.shape.kind,
            Happening::ClearScored(clear) => lines = name_clear(&field.paid_part_of(clear), kind),
            _ => {}
        }
    }
    if let Some(level) = field.new_level {
        lines.push(Lettering::new(format!("LEVEL {level}"), 0.7, Weight::Bold, Palette::Accent));
    }
    lines
}

fn name_clear(clear: &Clear, kind: ShapeKind) -> Vec<Lettering> {
    let small = |words: &str, colour| Lettering::new(words, 0.48, Weight::Bold, colour);
    let large = |words: &str| Lettering::new(words, 0.94, Weight::Bold, Palette::Text);
    let mut lines = Vec::new();
    match clear.spin {
        Spin::None => {}
        Spin::Mini => lines.push(small(&format!("MINI {kind}-SPIN"), Palette::Block(kind.into()))),
        Spin::Full => lines.push(small(&format!("{kind}-SPIN"), Palette::Block(kind.into()))),
    }
    match clear.lines {
        0 => {}
        1 => lines.push(large("SINGLE")),
        2 => lines.push(large("DOUBLE")),
        3 => lines.push(large("TRIPLE")),
        4 => lines.push(large("QUAD")),
        more => lines.push(large(&format!("{more} LINES"))),
    }
    if clear.back_to_back > 0 {
        lines.push(small(&format!("BACK-TO-BACK ×{}", clear.back_to_back), Palette::Caution));
    }
    if clear.surge > 0 {
        lines.push(small(&format!("SURGE {}", clear.surge), Palette::Danger));
    }
    if clear.combo > 0 {
        lines.push(small(&format!("COMBO {}", clear.combo), Palette::Accent));
    }
    if clear.perfect {
        lines.push(small("PERFECT CLEAR", Palette::Good));
    }
    lines
}
