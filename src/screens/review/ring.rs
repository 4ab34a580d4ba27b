//! The review's accuracy, on a dark moon with a ring around it.

use bevy::prelude::*;

use super::{layout::Layout, stepping::Reviewing};
use crate::{
    assets::{Art, Palette, Scenery},
    text::{Phrase, say},
    ui::{figures::percentage, *},
};

const RING_WIDTH: f32 = 6.0;

#[derive(Component)]
pub(super) struct Accuracy;

#[derive(Component)]
pub(super) struct AccuracyName;

/// It is turned to where the ring's filled part ends.
#[derive(Component)]
pub(super) struct RingEnd;

pub(super) fn accuracy_disc() -> impl Bundle {
    (
        ProgressRing::default(),
        Node::default(),
        children![
            (disc_over(132.0), Paint::faint(Palette::Rim(Scenery::STUDY), 0.025)),
            (disc_over(116.0), Paint::faint(Palette::Rim(Scenery::STUDY), 0.03)),
            widget::picture(Art::Glow, Paint::faint(Palette::Rim(Scenery::STUDY), 0.9), disc_over(150.0)),
            round_end(),
            (round_end(), RingEnd),
            moon(),
        ],
    )
}

/// A disc in the middle of its parent, whose size is a share of the parent's.
fn disc_over(percentage: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(percentage),
        height: percent(percentage),
        border_radius: BorderRadius::MAX,
        ..widget::disc(0.0)
    }
}

fn round_end() -> impl Bundle {
    (
        Node { margin: UiRect::all(px(-RING_WIDTH)), align_items: AlignItems::Start, ..widget::cover() },
        children![(widget::disc(RING_WIDTH), Paint::solid(Palette::Good))],
    )
}

fn moon() -> impl Bundle {
    (
        disc_over(88.0),
        Paint::solid(Palette::Shade(Scenery::STUDY)),
        children![
            (
                widget::picture(
                    Art::Trail,
                    Paint::faint(Palette::Rim(Scenery::STUDY), 0.34),
                    disc_over(100.0)
                ),
                UiTransform::from_rotation(Rot2::degrees(150.0))
            ),
            widget::rim(200.0, Paint::faint(Palette::Rim(Scenery::STUDY), 0.35)),
            (
                widget::text(Phrase::default(), Face::Figure, 32.0, Palette::Text),
                Node { margin: UiRect::vertical(px(-3)), ..default() },
                Stress::number(0u32, Palette::Text),
                Accuracy
            ),
            (widget::text(say!("figure-accuracy"), Face::Caption, 12.0, Palette::Dim), AccuracyName),
        ],
    )
}

pub(super) fn fill_ring(
    state: Res<Reviewing>,
    ring: Single<(&mut ProgressRing, &mut Node)>,
    mut end: Single<&mut UiTransform, With<RingEnd>>,
    figure: Single<(&mut Localized, &mut Stress, &mut Lettering), With<Accuracy>>,
    mut name: Single<&mut Lettering, (With<AccuracyName>, Without<Accuracy>)>,
    stage: Res<Stage>,
) {
    let (side, margin) = if Layout::new(&stage).is_roomy() {
        // It reaches down beside the buttons.
        (172.0, UiRect { right: px(4), left: px(12), bottom: px(-40), ..default() })
    } else if stage.is_tall {
        (108.0, UiRect::ZERO)
    } else {
        (158.0, UiRect { left: px(10), right: px(10), bottom: px(-8), ..default() })
    };
    let (mut ring, mut node) = ring.into_inner();
    node.set_if_neq(Node { margin, border: UiRect::all(px(RING_WIDTH)), ..widget::disc(side) });
    ring.0 = state.review.accuracy() as f32 / 100.0;
    end.rotation = Rot2::turn_fraction(ring.0);

    let (mut text, mut stress, mut lettering) = figure.into_inner();
    let percent = state.review.accuracy().round() as u32;
    text.set_if_neq(Localized(percentage(percent)));
    stress.set_if_neq(Stress::number(percent, Palette::Text));
    lettering.set_if_neq(Lettering::new(Face::Figure, 33.0).within(0.44 * side));
    name.set_if_neq(Lettering::new(Face::Caption, 12.0).within(0.64 * side));
}
