//! In a wide window, moves the bubble to the open stage, and points from the one to the other.

use bevy::{prelude::*, ui::Checked};

use super::{
    bubble::{Bubble, WIDTH},
    map::{Stop, place_of},
    state::TrainPage,
};
use crate::{assets::Palette, shell::Frame, ui::*};

/// The part of the map that has no stop, and not the heading, in shares of it.
const FREE: Rect = Rect { min: Vec2::new(0.0, 0.14), max: Vec2::new(0.665, 0.665) };
const MARGIN: f32 = 28.0;
/// From a stop's middle to where the line meets it.
const STOP_RADIUS: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point_at_stage.after(Frame::Style).run_if(in_state(TrainPage::Map)));
}

#[derive(Component)]
struct Leader;

/// The line from the bubble to its stage.
pub(super) fn leader() -> impl Bundle {
    let node = Node { position_type: PositionType::Absolute, ..default() };
    (Leader, node, Paint::solid(Palette::Good), Pickable::IGNORE)
}

fn point_at_stage(
    stage: Res<Stage>,
    stop: Single<&Stop, With<Checked>>,
    bubble: Single<(&mut Node, &ComputedNode, &ChildOf), With<Bubble>>,
    mut leader: Single<&mut Node, (With<Leader>, Without<Bubble>)>,
    sizes: Query<&ComputedNode>,
) {
    let (mut bubble, computed, child_of) = bubble.into_inner();
    let Ok(map) = sizes.get(child_of.parent()) else { return };
    let is_shown = !stage.is_tall && !map.is_empty();
    set_shown(&mut leader, is_shown);
    if !is_shown {
        return;
    }
    let map = map.size() * map.inverse_scale_factor;
    let size = Vec2::new(WIDTH, computed.size().y * computed.inverse_scale_factor);
    let target = place_of(stop.0) * map;
    let least = (FREE.min * map).max(Vec2::splat(MARGIN));
    let corner = (target - size / 2.0).min(FREE.max * map - size).max(least).round();
    let far_corner = corner + size;
    let line = if target.x < far_corner.x + MARGIN {
        let x = target.x.min(far_corner.x - MARGIN);
        Rect::new(x - 1.5, far_corner.y, x + 1.5, target.y - STOP_RADIUS + (target.x - x))
    } else {
        Rect::new(far_corner.x - 2.0, target.y - 1.5, target.x - STOP_RADIUS, target.y + 1.5)
    };
    let moved = Node { left: px(corner.x), top: px(corner.y), ..bubble.clone() };
    bubble.set_if_neq(moved);
    let (left, top) = (px(line.min.x), px(line.min.y));
    let drawn = Node { left, top, width: px(line.width()), height: px(line.height()), ..leader.clone() };
    leader.set_if_neq(drawn);
}
