//! Copying and pasting Practice's position as fumen, and turning its pages.

use bevy::{
    clipboard::{Clipboard, ClipboardRead},
    prelude::*,
};

use crate::{
    fumen::Fumen,
    input::{MenuAction, MenuInput},
    play::{FumenPages, Game, Tool, TurnToPage},
    playfield::{CurrentPlayfield, Position, Snapshot},
    rules::ToolKind,
    shell::{Frame, Notices, Screen},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy);
    app.add_observer(ask_for_text);
    app.add_observer(paste);
    app.add_systems(
        Update,
        (read_shortcuts, wait_for_text)
            .in_set(Frame::Choose)
            .run_if(in_state(Screen::Play).and_then(resource_exists::<Game>)),
    );
}

#[derive(Event, Clone, Copy)]
pub(super) struct CopyPosition;

#[derive(Event, Clone, Copy)]
pub(super) struct PastePosition;

/// A fumen has no room for the score, or for how far the seed's shapes have been dealt. One that comes
/// back into the same game is taken up from here.
#[derive(Resource)]
struct LastCopied {
    fumen: String,
    seed: u64,
    position: Position,
}

fn read_shortcuts(input: MenuInput, game: Res<Game>, pages: Option<Res<FumenPages>>, mut commands: Commands) {
    match input.action() {
        Some(MenuAction::Copy) if game.allows(ToolKind::Edit) => commands.trigger(CopyPosition),
        Some(MenuAction::Paste) if game.allows(ToolKind::Edit) => commands.trigger(PastePosition),
        Some(MenuAction::PreviousPage) => {
            if let Some(index) = pages.and_then(|pages| pages.index.checked_sub(1)) {
                commands.trigger(TurnToPage(index));
            }
        }
        Some(MenuAction::NextPage) => {
            if let Some(pages) = pages.filter(|pages| pages.index + 1 < pages.count()) {
                commands.trigger(TurnToPage(pages.index + 1));
            }
        }
        _ => {}
    }
}

fn copy(
    _: On<CopyPosition>,
    playfield: CurrentPlayfield,
    clipboard: Option<ResMut<Clipboard>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(mut clipboard) = clipboard else {
        return notices.warn(say!("notice-no-clipboard"));
    };
    let game = playfield.snapshot();
    let fumen = match with_previews(&game).to_fumen() {
        Ok(fumen) => fumen,
        Err(error) => return notices.warn(say!("notice-cannot-copy", cause = error.to_string())),
    };
    commands.insert_resource(LastCopied {
        fumen: fumen.clone(),
        seed: game.queue.dealer.seed,
        position: game.position(),
    });
    match clipboard.set_text(fumen) {
        Ok(()) => notices.tell(say!("notice-copied")),
        Err(error) => notices.warn(say!("notice-cannot-copy", cause = error.to_string())),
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

/// A browser may ask the player before it answers.
#[derive(Component)]
struct Fetching(ClipboardRead);

#[derive(Event)]
struct Fetched(String);

fn ask_for_text(_: On<PastePosition>, clipboard: Option<ResMut<Clipboard>>, mut commands: Commands) {
    let Some(mut clipboard) = clipboard else { return commands.trigger(Fetched(String::new())) };
    commands.spawn((Fetching(clipboard.fetch_text()), DespawnOnExit(Screen::Play)));
    commands.run_system_cached(wait_for_text);
}

fn wait_for_text(mut reads: Query<(Entity, &mut Fetching)>, mut commands: Commands) {
    for (entity, mut read) in &mut reads {
        if let Some(text) = read.0.poll_result() {
            commands.entity(entity).despawn();
            commands.trigger(Fetched(text.unwrap_or_default()));
        }
    }
}

fn paste(
    fetched: On<Fetched>,
    last_copied: Option<Res<LastCopied>>,
    playfield: CurrentPlayfield,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Fetched(text) = fetched.event();
    if let Some(copied) =
        last_copied.filter(|copied| copied.fumen == text.trim() && copied.seed == playfield.queue.dealer.seed)
    {
        commands.remove_resource::<FumenPages>();
        commands.trigger(Tool::Edit(Box::new(copied.position.clone())));
    } else {
        match Fumen::read(text) {
            Ok(fumen) => commands.insert_resource(FumenPages::new(fumen)),
            Err(error) => return notices.warn(say!("notice-cannot-paste", cause = error.to_string())),
        }
        commands.trigger(TurnToPage(0));
    }
    notices.tell(say!("notice-pasted"));
}
