//! In a wide window, moves the bubble to the open stage, and points from the one to the other.

use bevy::{prelude::*, ui::Checked};

use super::{
    bubble::{Bubble, WIDTH},
    map::{Stop, place_of},
    state::TrainPage,
};
use crate::{assets::Art, shell::Frame, ui::*};

/// The part of the map that has no stop, and not the heading, in shares of it.
const FREE: Rect = Rect { min: Vec2::new(0.0, 0.25), max: Vec2::new(0.535, 0.65) };
const MARGIN: f32 = 28.0;
/// From a stop's middle to the tip of the tail.
const STOP_RADIUS: f32 = 52.0;
const TAIL_WIDTH: f32 = 44.0;
const LONGEST_TAIL: f32 = 110.0;
/// How far inside the bubble the tail begins, so that its base is hidden at any angle.
const TAIL_ROOT: f32 = 23.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point_at_stage.after(Frame::Style).run_if(in_state(TrainPage::Map)));
}

#[derive(Component)]
struct Tail;

/// The bubble's body with its tail, in one colour, and this much larger than the bubble.
pub(super) fn outline(paint: Paint, grown: f32) -> impl Bundle {
    let body = Node { margin: UiRect::all(px(-grown)), ..widget::rounded(16.0 + grown, widget::cover()) };
    let place = Node { position_type: PositionType::Absolute, height: px(TAIL_WIDTH), ..default() };
    let triangle = Node { margin: UiRect::all(px(-1.5 * grown)), ..widget::cover() };
    (
        widget::cover(),
        Pickable::IGNORE,
        children![
            (Tail, place, Pickable::IGNORE, children![widget::picture(Art::Point, paint, triangle)]),
            (body, paint)
        ],
    )
}

fn point_at_stage(
    stage: Res<Stage>,
    stop: Single<&Stop, With<Checked>>,
    bubble: Single<(&mut Node, &ComputedNode, &ChildOf), With<Bubble>>,
    mut tails: Query<(&mut Node, &mut UiTransform), (With<Tail>, Without<Bubble>)>,
    sizes: Query<&ComputedNode>,
) {
    let (mut bubble, computed, child_of) = bubble.into_inner();
    let Ok(map) = sizes.get(child_of.parent()) else { return };
    let is_shown = !stage.is_tall && !map.is_empty();
    for (mut tail, _) in &mut tails {
        set_shown(&mut tail, is_shown);
    }
    if !is_shown {
        return;
    }
    let map = map.size() * map.inverse_scale_factor;
    let size = Vec2::new(WIDTH, computed.size().y * computed.inverse_scale_factor);
    let target = place_of(stop.0) * map;
    let least = (FREE.min * map).max(Vec2::splat(MARGIN));
    let corner = (target - size / 2.0).min(FREE.max * map - size).max(least).round();
    let moved = Node { left: px(corner.x), top: px(corner.y), ..bubble.clone() };
    bubble.set_if_neq(moved);

    let root = target.min(corner + size - TAIL_ROOT).max(corner + TAIL_ROOT);
    let length = (root.distance(target) - STOP_RADIUS).min(LONGEST_TAIL);
    let tip = root.move_towards(target, length);
    // A node turns about its middle.
    let unturned = root.midpoint(tip) - Vec2::new(length, TAIL_WIDTH) / 2.0 - corner;
    for (mut tail, mut turn) in &mut tails {
        let stretched = Node { left: px(unturned.x), top: px(unturned.y), width: px(length), ..tail.clone() };
        tail.set_if_neq(stretched);
        turn.set_if_neq(UiTransform::from_rotation(Rot2::radians((tip - root).to_angle())));
    }
}
