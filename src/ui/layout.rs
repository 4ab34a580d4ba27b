//! Nodes whose layout follows the stage.

use bevy::prelude::*;

use super::stage::Stage;
use crate::input::Device;

/// A node for a wide window, and another for a tall one.
#[derive(Component)]
#[require(Node)]
pub(crate) struct Layouts {
    pub wide: Node,
    pub tall: Node,
}

impl Layouts {
    pub(crate) fn only_wide(wide: Node) -> Self {
        Self { wide, tall: Node { display: Display::None, ..default() } }
    }

    pub(crate) fn only_tall(tall: Node) -> Self {
        Self { wide: Node { display: Display::None, ..default() }, tall }
    }
}

/// A button that a wide window shows only to a finger. For a mouse, the bar of keys has it already.
#[derive(Component)]
pub(crate) struct ForFingers;

/// Puts a page's child at a rectangle of the stage, for where it shares the room with sprites.
#[derive(Component)]
#[require(Node)]
pub(crate) struct Placed(pub fn(&Stage) -> Rect);

pub(super) fn choose_layouts(stage: Res<Stage>, mut nodes: Query<(Ref<Layouts>, &mut Node)>) {
    for (layouts, mut node) in &mut nodes {
        if stage.is_changed() || layouts.is_changed() {
            node.set_if_neq(if stage.is_tall { layouts.tall.clone() } else { layouts.wide.clone() });
        }
    }
}

pub(super) fn place_nodes(stage: Res<Stage>, mut nodes: Query<(Ref<Placed>, &mut Node)>) {
    for (placed, mut node) in &mut nodes {
        if stage.is_changed() || placed.is_changed() {
            let rect = placed.0(&stage);
            node.position_type = PositionType::Absolute;
            node.left = px(rect.min.x);
            node.top = px(rect.min.y);
            node.width = px(rect.width());
            node.height = px(rect.height());
        }
    }
}

pub(super) fn show_finger_buttons(
    stage: Res<Stage>,
    device: Res<Device>,
    mut buttons: Query<&mut Node, With<ForFingers>>,
) {
    for mut node in &mut buttons {
        set_shown(&mut node, stage.is_tall || *device == Device::Touch);
    }
}

/// A node that is not shown takes up no room, and the focus passes over it.
pub(crate) fn set_shown(node: &mut Mut<Node>, is_shown: bool) {
    let display = if is_shown { Display::Flex } else { Display::None };
    if node.display != display {
        node.display = display;
    }
}
