//! Where the mouse is, for what is drawn with sprites and so has no widget to click.

use bevy::{prelude::*, window::CursorMoved};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_message::<CursorMoved>();
}

/// In logical pixels from the window's top-left corner.
#[derive(Resource, Default)]
pub(crate) struct Pointer {
    pub at: Option<Vec2>,
    /// Whether it moved in this frame.
    pub moved: bool,
}

pub(super) fn track_pointer(mut moves: MessageReader<CursorMoved>, mut pointer: ResMut<Pointer>) {
    let latest = moves.read().last().map(|moved| moved.position);
    *pointer = Pointer { at: latest.or(pointer.at), moved: latest.is_some() };
}
