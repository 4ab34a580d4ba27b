//! The review's accuracy, on a moon with a ring around it.

use bevy::prelude::*;

use super::stepping::Reviewing;
use crate::{
    assets::{Art, Palette, Scenery},
    text::{Phrase, say},
    ui::{figures::percentage, *},
};

#[derive(Component)]
pub(super) struct Accuracy;

#[derive(Component)]
pub(super) struct AccuracyName;

pub(super) fn accuracy_disc() -> impl Bundle {
    (
        ProgressRing::default(),
        Layouts {
            wide: Node {
                margin: UiRect { top: px(4), right: px(14), left: px(18), bottom: px(-8) },
                ..widget::disc(158.0)
            },
            tall: widget::disc(104.0),
        },
        children![
            widget::glow(Paint::faint(Palette::Good, 0.55), 26.0),
            (
                Layouts { wide: widget::disc(146.0), tall: widget::disc(96.0) },
                Paint::solid(Palette::Shade(Scenery::STUDY)),
                children![moon()],
            )
        ],
    )
}

fn moon() -> impl Bundle {
    let shine = Node { margin: UiRect::all(px(4)), ..widget::cover() };
    (
        Layouts { wide: widget::disc(140.0), tall: widget::disc(92.0) },
        Paint::solid(Palette::Rim(Scenery::STUDY)),
        children![
            (widget::rounded(140.0, widget::cover()), Paint::faint(Palette::Text, 0.45)),
            widget::picture(Art::Glow, Paint::solid(Palette::Text), shine),
            (
                widget::text(Phrase::default(), Face::Figure, 32.0, Palette::Well),
                Node { margin: UiRect::vertical(px(-4)), ..default() },
                Stress::number(0u32, Palette::Well),
                Accuracy
            ),
            (widget::text(say!("figure-accuracy"), Face::Caption, 12.0, Palette::Well), AccuracyName),
        ],
    )
}

pub(super) fn fill_ring(
    state: Res<Reviewing>,
    mut ring: Single<&mut ProgressRing>,
    figure: Single<(&mut Localized, &mut Stress, &mut Lettering), With<Accuracy>>,
    mut name: Single<&mut Lettering, (With<AccuracyName>, Without<Accuracy>)>,
    stage: Res<Stage>,
) {
    let (mut text, mut stress, mut lettering) = figure.into_inner();
    let percent = state.review.accuracy().round() as u32;
    text.set_if_neq(Localized(percentage(percent)));
    stress.set_if_neq(Stress::number(percent, Palette::Well));
    lettering.set_if_neq(Lettering::new(Face::Figure, 33.0).within(if stage.is_tall { 48.0 } else { 68.0 }));
    name.set_if_neq(Lettering::new(Face::Caption, if stage.is_tall { 11.0 } else { 12.0 }));
    ring.0 = state.review.accuracy() as f32 / 100.0;
}
