//! Copying and pasting Practice's position as fumen.

use bevy::{clipboard::Clipboard, prelude::*};

use crate::{
    input::{MenuAction, MenuInput},
    play::{Game, Tool},
    playfield::{CurrentPlayfield, Position, Snapshot},
    shell::{Frame, Notices, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy);
    app.add_observer(paste);
    app.add_systems(
        Update,
        read_shortcuts.in_set(Frame::Choose).run_if(in_state(Screen::Play).and_then(resource_exists::<Game>)),
    );
}

#[derive(Event, Clone, Copy)]
pub(super) struct CopyPosition;

#[derive(Event, Clone, Copy)]
pub(super) struct PastePosition;

fn read_shortcuts(input: MenuInput, game: Res<Game>, mut commands: Commands) {
    match input.action() {
        Some(MenuAction::Copy) if game.is_practice() => commands.trigger(CopyPosition),
        Some(MenuAction::Paste) if game.is_practice() => commands.trigger(PastePosition),
        _ => {}
    }
}

fn copy(
    _: On<CopyPosition>,
    playfield: CurrentPlayfield,
    clipboard: Option<ResMut<Clipboard>>,
    mut notices: ResMut<Notices>,
) {
    let Some(mut clipboard) = clipboard else {
        return notices.warn("Cannot copy: there is no clipboard.");
    };
    let fumen = match with_previews(&playfield.snapshot()).to_fumen() {
        Ok(fumen) => fumen,
        Err(error) => return notices.warn(format!("Cannot copy: {error}.")),
    };
    match clipboard.set_text(fumen) {
        Ok(()) => notices.tell("Copied as fumen."),
        Err(error) => notices.warn(format!("Cannot copy: {error}.")),
    }
}

/// The position, with at least the shapes that are on screen spelled out in its queue.
fn with_previews(game: &Snapshot) -> Position {
    let mut position = game.position();
    let on_screen = usize::from(game.rules.deal.previews) + 1;
    let from_seed = game.queue.upcoming(&game.rules).skip(position.queue.len().saturating_sub(1));
    position.queue.extend(from_seed.take(on_screen.saturating_sub(position.queue.len())));
    position
}

fn paste(
    _: On<PastePosition>,
    playfield: CurrentPlayfield,
    clipboard: Option<ResMut<Clipboard>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let text = clipboard.and_then(|mut clipboard| clipboard.fetch_text().poll_result()?.ok());
    let mut pasted = match Position::from_fumen(&text.unwrap_or_default()) {
        Ok(pasted) => pasted,
        Err(error) => return notices.warn(format!("Cannot paste: {error}.")),
    };
    let current = playfield.snapshot().position();
    pasted.dealt = current.dealt;
    if pasted.queue.is_empty() {
        pasted.queue = current.queue;
    }
    commands.trigger(Tool::Edit(Box::new(pasted)));
    notices.tell("Pasted.");
}
