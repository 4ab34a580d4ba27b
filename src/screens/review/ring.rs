//! The review's accuracy, on a moon with a ring around it.

use bevy::prelude::*;

use super::stepping::Reviewing;
use crate::{
    assets::{CurrentTheme, Palette, Scenery},
    text::{Phrase, say},
    ui::{figures::percentage, *},
};

#[derive(Component)]
pub(super) struct Moon;

#[derive(Component)]
pub(super) struct Accuracy;

pub(super) fn accuracy_disc() -> impl Bundle {
    (
        ProgressRing::default(),
        Layouts {
            wide: Node {
                margin: UiRect { top: px(10), right: px(10), bottom: px(-44), ..default() },
                ..widget::disc(176.0)
            },
            tall: widget::disc(104.0),
        },
        children![(
            Layouts { wide: widget::disc(164.0), tall: widget::disc(96.0) },
            Paint::solid(Palette::Shade(Scenery::STUDY)),
            children![(
                Layouts { wide: widget::disc(144.0), tall: widget::disc(88.0) },
                Moon,
                children![
                    (
                        widget::text(Phrase::default(), Face::Figure, 32.0, Palette::Well),
                        Node { margin: UiRect::vertical(px(-4)), ..default() },
                        Stress::number(0u32, Palette::Well),
                        Accuracy
                    ),
                    widget::text(say!("figure-accuracy"), Face::Caption, 11.0, Palette::Well),
                ],
            )],
        )],
    )
}

pub(super) fn fill_ring(
    state: Res<Reviewing>,
    theme: CurrentTheme,
    ring: Single<(Entity, &mut ProgressRing)>,
    moon: Single<Entity, With<Moon>>,
    figure: Single<(&mut Localized, &mut Stress, &mut Lettering), With<Accuracy>>,
    stage: Res<Stage>,
    mut commands: Commands,
) {
    let (mut text, mut stress, mut lettering) = figure.into_inner();
    let percent = state.review.accuracy().round() as u32;
    text.set_if_neq(Localized(percentage(percent)));
    stress.set_if_neq(Stress::number(percent, Palette::Well));
    lettering.set_if_neq(Lettering::new(Face::Figure, 33.0).within(if stage.is_tall { 48.0 } else { 78.0 }));
    let (ring, mut filled) = ring.into_inner();
    filled.0 = state.review.accuracy() as f32 / 100.0;
    let halo = theme.colour(Palette::Rim(Scenery::STUDY)).with_alpha(0.07);
    commands.entity(ring).insert(Outline::new(px(if stage.is_tall { 0 } else { 8 }), Val::ZERO, halo));

    let moonlight = theme.colour(Palette::Rim(Scenery::STUDY));
    let white = theme.colour(Palette::Text);
    let shading = vec![white.mix(&moonlight, 0.2).into(), white.mix(&moonlight, 0.7).into()];
    commands.entity(*moon).insert(BackgroundGradient::from(LinearGradient::to_bottom(shading)));
}
