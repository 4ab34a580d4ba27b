//! Where the mouse or a finger is, for what is drawn with sprites and so has no widget to click.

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
    /// Whether it moved in this frame.
    pub moved: bool,
    /// Whether the left button or a finger is down.
    pub is_down: bool,
    /// Whether either went down in this frame.
    pub went_down: bool,
}

pub(super) fn track_pointer(
    mut moves: MessageReader<CursorMoved>,
    mut fingers: MessageReader<TouchInput>,
    buttons: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    mut pointer: ResMut<Pointer>,
) {
    pointer.was_at = pointer.at;
    pointer.moved = false;
    let cursor_places = moves.read().map(|cursor| cursor.position);
    for place in cursor_places.chain(fingers.read().map(|finger| finger.position)) {
        pointer.at = Some(place);
        pointer.moved = true;
    }
    pointer.is_down = buttons.pressed(MouseButton::Left) || touches.iter().next().is_some();
    pointer.went_down = buttons.just_pressed(MouseButton::Left) || touches.any_just_pressed();
}
