//! Copying and pasting the position as fumen.

use bevy::{clipboard::Clipboard, prelude::*};

use super::position;
use crate::{
    controls::Nav,
    play::Tool,
    playfield::{Position, Snapshot},
    shell::Notices,
    widgets::Choice,
};

pub(super) fn use_clipboard(world: &mut World) {
    match **world.resource::<Choice>() {
        Some(Nav::Copy) => copy(world),
        Some(Nav::Paste) => paste(world),
        _ => {}
    }
}

pub(crate) fn copy(world: &mut World) {
    let game = Snapshot::capture(world);
    let mut position = game.position();
    let shown = usize::from(game.rules.deal.previews) + 1;
    let more = game.queue.upcoming(&game.rules).skip(position.queue.len().saturating_sub(1));
    position.queue.extend(more.take(shown.saturating_sub(position.queue.len())));
    let copied = position.to_fumen().map_err(|error| error.to_string()).and_then(|text| {
        let mut clipboard = world.get_resource_mut::<Clipboard>().ok_or("there is no clipboard")?;
        clipboard.set_text(text).map_err(|error| error.to_string())
    });
    match copied {
        Ok(()) => world.resource_mut::<Notices>().tell("Copied as fumen."),
        Err(cause) => world.resource_mut::<Notices>().warn(format!("Cannot copy: {cause}.")),
    }
}

pub(crate) fn paste(world: &mut World) {
    let text = world
        .get_resource_mut::<Clipboard>()
        .and_then(|mut clipboard| clipboard.fetch_text().poll_result()?.ok());
    match Position::from_fumen(&text.unwrap_or_default()) {
        Ok(pasted) => {
            let now = position(world);
            let queue = if pasted.queue.is_empty() { now.queue } else { pasted.queue };
            world.write_message(Tool::Edit(Box::new(Position { queue, dealt: now.dealt, ..pasted })));
            world.resource_mut::<Notices>().tell("Pasted.");
        }
        Err(error) => world.resource_mut::<Notices>().warn(format!("Cannot paste: {error}.")),
    }
}
