//! The legend beside the well, which tells the placement played from the better one.

use bevy::prelude::*;

use super::stepping::Reviewing;
use crate::{assets::Palette, text::say, ui::*};

/// It has the colour of the shape on show.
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
    let played = (swatch(Paint::solid(Palette::Text), Palette::Text), PlayedSwatch);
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
    mut played: Single<&mut Paint, With<PlayedSwatch>>,
    mut better_key: Single<&mut Visibility, With<BetterKey>>,
) {
    if let Some(decision) = state.review.decisions.get(state.shape) {
        played.set_if_neq(Paint::solid(Palette::Block(decision.landed.colour)));
    }
    let has_better = state.review.verdict(state.shape).is_some_and(|verdict| verdict.loss > 0);
    better_key.set_if_neq(if has_better { Visibility::Inherited } else { Visibility::Hidden });
}
