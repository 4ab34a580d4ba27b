//! Where the mouse is, for what is drawn with sprites and so has no widget to click.

use bevy::{prelude::*, window::CursorMoved};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>();
    app.add_message::<CursorMoved>();
}

/// In logical pixels from the window's top-left corner.
#[derive(Resource, Default)]
pub(crate) struct Pointer {
    pub at: Option<Vec2>,
    /// Where it was in the frame before.
    pub was_at: Option<Vec2>,
    /// Where the left button went down, until the frame after it is let go.
    pub dragged_from: Option<Vec2>,
    /// Whether it moved in this frame.
    pub moved: bool,
}

pub(super) fn track_pointer(
    mut moves: MessageReader<CursorMoved>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut pointer: ResMut<Pointer>,
) {
    pointer.was_at = pointer.at;
    pointer.moved = false;
    for cursor in moves.read() {
        pointer.at = Some(cursor.position);
        pointer.moved = true;
    }
    if buttons.just_pressed(MouseButton::Left) {
        pointer.dragged_from = pointer.at;
    } else if !buttons.pressed(MouseButton::Left) && !buttons.just_released(MouseButton::Left) {
        pointer.dragged_from = None;
    }
}
