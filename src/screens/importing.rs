//! Keeps TETR.IO files among the replays: one that is dropped on the window, or all that have been downloaded.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::requests::ImportDownloads;
use crate::{
    platform,
    replay::{Kept, Library, is_import, keep, keep_all_in},
    shell::{Activity, Frame, Notices},
    storage::Folders,
    tasks,
    text::{FileError, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(import_downloads);
    app.add_systems(
        Update,
        (keep_dropped_files, report).chain().in_set(Frame::Advance).run_if(resource_exists::<Folders>),
    );
}

#[derive(Component)]
struct Importing(Task<Vec<Result<Kept, FileError>>>);

fn keep_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    folders: Res<Folders>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && is_import(path_buf)
        {
            let file = path_buf.clone();
            let folders = folders.clone();
            commands.spawn(Importing(tasks::spawn(async move { vec![keep(&file, &folders)] })));
        }
    }
}

fn import_downloads(
    _: On<ImportDownloads>,
    folders: Option<Res<Folders>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if platform::pick_files().is_ok() {
        return;
    }
    let Some(folders) = folders.as_deref().cloned() else {
        return notices.warn(say!("notice-nothing-stored"));
    };
    commands.spawn(Importing(tasks::spawn(async move { keep_all_in(&folders.downloads, &folders) })));
}

fn report(
    mut imports: Query<(Entity, &mut Importing)>,
    folders: Res<Folders>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    for (entity, mut importing) in &mut imports {
        activity.keep_awake();
        let Some(results) = check_ready(&mut importing.0) else { continue };
        commands.entity(entity).despawn();
        library.refresh();
        let files = results.iter().flatten().filter(|kept| kept.is_new).count();
        let imported = say!("notice-imported", files = files);
        match results.iter().find_map(|result| result.as_ref().err()) {
            Some(error) if files > 0 => {
                notices.warn(say!("notice-imported-some", imported = imported, cause = error.clone()))
            }
            Some(error) => notices.warn(error.clone()),
            None if results.is_empty() => {
                notices.tell(say!("notice-no-downloads", folder = folders.downloads.display().to_string()))
            }
            None => notices.tell(imported),
        }
    }
}
