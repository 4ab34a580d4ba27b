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
                margin: UiRect { top: px(8), right: px(8), bottom: px(-12), ..default() },
                ..widget::disc(146.0)
            },
            tall: widget::disc(104.0),
        },
        children![(
            Layouts { wide: widget::disc(134.0), tall: widget::disc(96.0) },
            Paint::solid(Palette::Shade(Scenery::STUDY)),
            children![(
                Layouts { wide: widget::disc(120.0), tall: widget::disc(88.0) },
                Moon,
                children![
                    (
                        widget::lettered(
                            Phrase::default(),
                            Lettering::new(Face::Figure, 48.0).within(78.0),
                            Palette::Well
                        ),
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
    figure: Single<(&mut Localized, &mut Lettering), With<Accuracy>>,
    stage: Res<Stage>,
    mut commands: Commands,
) {
    let (mut text, mut lettering) = figure.into_inner();
    text.set_if_neq(Localized(percentage(state.review.accuracy().round() as u32)));
    lettering.set_if_neq(Lettering::new(Face::Figure, 52.0).within(if stage.is_tall { 68.0 } else { 88.0 }));
    let (ring, mut filled) = ring.into_inner();
    filled.0 = state.review.accuracy() as f32 / 100.0;
    let halo = theme.colour(Palette::Rim(Scenery::STUDY)).with_alpha(0.025);
    commands.entity(ring).insert(Outline::new(px(if stage.is_tall { 0 } else { 8 }), Val::ZERO, halo));

    let moonlight = theme.colour(Palette::Rim(Scenery::STUDY));
    let white = theme.colour(Palette::Text);
    let shading = vec![white.mix(&moonlight, 0.1).into(), white.mix(&moonlight, 0.6).into()];
    commands.entity(*moon).insert(BackgroundGradient::from(LinearGradient::to_bottom(shading)));
}
