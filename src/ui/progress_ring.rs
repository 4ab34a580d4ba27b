//! A disc's border, which is filled clockwise from the top.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::assets::{CurrentTheme, Palette};

/// How much of it is filled, from 0 to 1.
#[derive(Component, Default, PartialEq)]
#[require(BorderGradient)]
pub(crate) struct ProgressRing(pub f32);

pub(super) fn fill_rings(mut rings: Query<(&ProgressRing, &mut BorderGradient)>, theme: CurrentTheme) {
    for (ring, mut gradient) in &mut rings {
        let angle = TAU * ring.0;
        let stop = |role, angle| AngularColorStop::new(theme.colour(role), angle);
        let stops = vec![
            stop(Palette::Good, 0.0),
            stop(Palette::Good, angle),
            stop(Palette::Line, angle),
            stop(Palette::Line, TAU),
        ];
        gradient.set_if_neq(ConicGradient::new(UiPosition::CENTER, stops).into());
    }
}
