//! The legend beside the well, which tells the placement played from the better one.

use bevy::prelude::*;

use super::{comparison::tag_colour, stepping::Reviewing};
use crate::{assets::Palette, text::say, ui::*};

/// It has the colour of the shape on show, and its child that of the shape's outline.
#[derive(Component)]
pub(super) struct PlayedSwatch;

/// It is seen only for a shape that had a better place.
#[derive(Component)]
pub(super) struct BetterKey;

pub(super) fn legend() -> impl Bundle {
    let swatch = |fill: Paint, edge: Palette| {
        let node = Node { width: px(17), height: px(17), ..widget::rounded(4.0, default()) };
        (node, fill, children![widget::thick_rim(4.0, 2.0, Paint::solid(edge))])
    };
    let name = |name| widget::text(name, Face::Strong, 14.0, Palette::Text);
    let played = (swatch(Paint::solid(Palette::Text), Palette::Danger), PlayedSwatch);
    let better = swatch(Paint::faint(Palette::Good, 0.2), Palette::Good);
    (
        widget::column(12.0),
        children![
            (widget::row(8.0), children![played, name(say!("review-played"))]),
            (widget::row(8.0), BetterKey, children![better, name(say!("review-better"))]),
        ],
    )
}

pub(super) fn match_well(
    state: Res<Reviewing>,
    swatch: Single<(Entity, &Children), With<PlayedSwatch>>,
    mut paints: Query<&mut Paint>,
    mut better_key: Single<&mut Visibility, With<BetterKey>>,
) {
    let (swatch, rim) = *swatch;
    let Some(decision) = state.review.decisions.get(state.shape) else { return };
    let fill = Palette::Block(decision.landed.colour);
    let tag = tag_colour(state.review.verdict(state.shape));
    better_key.set_if_neq(if tag.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    for (part, colour) in [(swatch, fill), (rim[0], tag.unwrap_or(fill))] {
        if let Ok(mut paint) = paints.get_mut(part) {
            paint.set_if_neq(Paint::solid(colour));
        }
    }
}
