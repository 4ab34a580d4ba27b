//! `training.jsonl`: a line for each thing that the player has done in training. All progress is worked out from it.

use bevy::prelude::*;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Feat, Progress};
use crate::{
    shell::Notices,
    storage::{Disk, Folders, LogEntry, append_to_log, read_log},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>();
    app.add_observer(record_feat);
    app.add_observer(read_again);
    app.add_systems(Startup, read_records.run_if(resource_exists::<Folders>));
}

/// Lines from elsewhere have been added to the file.
#[derive(Event)]
pub(crate) struct ProgressImported;

#[derive(Serialize, Deserialize)]
struct Record {
    at: Timestamp,
    #[serde(flatten)]
    feat: Feat,
}

impl LogEntry for Record {
    const VERSION: u32 = 1;
}

fn record_feat(
    feat: On<Feat>,
    folders: Option<Res<Folders>>,
    disk: Res<Disk>,
    mut progress: ResMut<Progress>,
) {
    let record = Record { at: Timestamp::now(), feat: feat.event().clone() };
    progress.add(record.at, record.feat.clone());
    if let Some(folders) = folders.as_deref().cloned() {
        disk.write(folders.training(), move |path| append_to_log(&folders, path, &record));
    }
}

fn read_again(_: On<ProgressImported>, mut commands: Commands) {
    commands.run_system_cached(read_records);
}

fn read_records(
    folders: Res<Folders>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let records = match read_log::<Record>(&folders.training()) {
        Ok(records) => records,
        Err(error) => return notices.warn(error),
    };
    let mut unreadable = Vec::new();
    let mut readable = Vec::new();
    for record in records {
        match record {
            Ok(Record { feat: Feat::DamageNoted(_), .. }) => unreadable.clear(),
            Ok(record) => readable.push(record),
            Err(error) => unreadable.push(error),
        }
    }
    // An import appends its lines, which may be older than those above them.
    readable.sort_by_key(|record| record.at);
    *progress = Progress::default();
    for Record { at, feat } in readable {
        progress.add(at, feat);
    }
    if let Some(first) = unreadable.first() {
        notices.warn(say!("notice-training-damaged", cause = first.clone(), lines = unreadable.len()));
        commands.trigger(Feat::DamageNoted(unreadable.len()));
    }
}
