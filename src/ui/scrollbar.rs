//! Gives each list that is longer than its room a scrollbar, which shows that there is more.

use bevy::{
    prelude::*,
    ui::IgnoreScroll,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::paint::Paint;
use crate::assets::Palette;

const WIDTH: f32 = 5.0;

pub(super) fn keep_scrollbars(
    lists: Query<(Entity, &Node, &ComputedNode), With<ScrollArea>>,
    bars: Query<(Entity, &Scrollbar)>,
    mut commands: Commands,
) {
    for (list, node, computed) in &lists {
        let hidden_height = (computed.content_size().y - computed.size().y) * computed.inverse_scale_factor;
        let needs_bar = node.overflow.y == OverflowAxis::Scroll && hidden_height > 2.0;
        match bars.iter().find(|(_, bar)| bar.target == list) {
            None if needs_bar => {
                commands.entity(list).with_child(scrollbar(list));
            }
            Some((bar, _)) if !needs_bar => commands.entity(bar).try_despawn(),
            _ => {}
        }
    }
}

fn scrollbar(list: Entity) -> impl Bundle {
    (
        Scrollbar { target: list, orientation: ControlOrientation::Vertical, min_thumb_length: 32.0 },
        IgnoreScroll(BVec2::TRUE),
        ZIndex(2),
        Node {
            position_type: PositionType::Absolute,
            right: px(0),
            width: px(WIDTH),
            height: percent(100),
            ..default()
        },
        children![(
            ScrollbarThumb { border_radius: BorderRadius::all(px(WIDTH / 2.0)), ..default() },
            Paint::faint(Palette::Dim, 0.5),
        )],
    )
}
