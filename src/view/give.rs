//! Puts each field in its place, from which it gives a little under a drop and jolts as garbage rises.

use bevy::prelude::*;

use super::{field::Field, place::Place};
use crate::{assets::CurrentTheme, playfield::Happening, ui::Animator};

#[derive(Component, Default)]
pub(super) struct Give {
    /// How far up it was pushed, in cells.
    push: f32,
    progress: f32,
}

pub(super) fn place_fields(
    mut fields: Query<(&Field, &Place, &mut Give, &mut Transform)>,
    theme: CurrentTheme,
    mut animator: Animator,
) {
    for (field, place, mut give, mut transform) in &mut fields {
        for entry in &field.journal {
            let push = match &entry.what {
                Happening::ShapeDropped(drop) => -0.08 - 0.006 * f32::from(drop.rows),
                Happening::ClearScored(clear) if clear.lines > 1 => {
                    -0.14 - 0.04 * f32::from(clear.lines.min(4))
                }
                Happening::GarbageRose(_) => 0.2,
                _ => continue,
            };
            *give = Give { push, progress: 0.0 };
        }
        let mut offset = 0.0;
        if give.push != 0.0 {
            offset = give.push * (1.0 - animator.advance(&mut give.progress, theme.motion.give_ms));
        }
        let at = place.in_world(Vec2::ZERO) + Vec2::Y * (offset * place.cell).round();
        transform.set_if_neq(Transform::from_translation(at.extend(0.0)));
    }
}
