//! Takes a replay or all of the player's data out of the game, and brings that data back in.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};
use jiff::Zoned;

use super::requests::Transfer;
use crate::{
    platform::{self, files},
    replay::Library,
    shell::{Activity, Frame, Notices},
    storage::{
        Disk, Folders, Settings,
        backup::{self, Restored},
    },
    text::{self, FileError, say},
    training::ProgressImported,
};

const LARGEST_REPLAY: u64 = 256 << 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_transfer);
    app.add_systems(Update, (restore_dropped_files, report).chain().in_set(Frame::Advance));
}

enum Done {
    Saved(PathBuf),
    Restored(Box<Restored>),
}

#[derive(Component)]
struct Transferring(Task<Result<Done, FileError>>);

fn restore_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && backup::is_backup(path_buf)
        {
            commands.trigger(Transfer::DataIn(Some(path_buf.clone())));
        }
    }
}

fn start_transfer(
    transfer: On<Transfer>,
    folders: Option<Res<Folders>>,
    disk: Res<Disk>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(folders) = folders.as_deref().cloned() else {
        return notices.warn(say!("notice-nothing-stored"));
    };
    let mut transfer = transfer.event().clone();
    if let Transfer::DataIn(file @ None) = &mut transfer {
        if platform::pick_files().is_ok() {
            return;
        }
        *file = newest_backup(&folders);
    }
    let task = match transfer {
        Transfer::ReplayOut(file) => disk.after_writes(async move {
            let bytes =
                text::read_file(&file, LARGEST_REPLAY).map_err(|error| FileError::new(&file, error))?;
            save(folders.downloads.join(file.file_name().unwrap_or_default()), &bytes)
        }),
        Transfer::DataOut => disk.after_writes(async move {
            let name = format!("minofall-{}.{}", Zoned::now().date(), backup::EXTENSION);
            save(folders.downloads.join(name), &backup::gather(&folders)?)
        }),
        Transfer::DataIn(Some(file)) => disk.after_writes(async move {
            backup::restore(&file, &folders).map(|restored| Done::Restored(Box::new(restored)))
        }),
        Transfer::DataIn(None) => {
            return notices.warn(say!("notice-no-backup", folder = folders.downloads.display().to_string()));
        }
    };
    commands.spawn(Transferring(task));
}

fn newest_backup(folders: &Folders) -> Option<PathBuf> {
    let backups = files::list(&folders.downloads).into_iter().filter(|file| backup::is_backup(file));
    backups.max_by_key(|file| files::stamp(file).and_then(|stamp| stamp.modified))
}

fn save(wanted: PathBuf, bytes: &[u8]) -> Result<Done, FileError> {
    platform::download(&wanted, bytes).map(Done::Saved).map_err(|error| FileError::new(wanted, error))
}

fn report(
    mut transfers: Query<(Entity, &mut Transferring)>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    for (entity, mut transferring) in &mut transfers {
        activity.keep_awake();
        let Some(result) = check_ready(&mut transferring.0) else { continue };
        commands.entity(entity).despawn();
        match result {
            Ok(Done::Saved(file)) => notices.tell(say!("notice-saved-as", file = file.display().to_string())),
            Ok(Done::Restored(restored)) => {
                notices.tell(restored.in_words());
                if let Some(imported) = restored.settings {
                    *settings = imported;
                }
                library.refresh();
                commands.trigger(ProgressImported);
            }
            Err(error) => notices.warn(error),
        }
    }
}
