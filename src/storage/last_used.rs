//! `last-used.json`: small things that come back as the player left them, such as the menu's level.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Disk, Folders};
use crate::{
    platform::files,
    shell::{Frame, Notices},
    text::{self, say},
};

const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let mut last_used = LastUsed { version: VERSION, values: Map::new() };
    if let Some(file) = app.world().get_resource::<Folders>().map(Folders::last_used) {
        match text::read_json_file(&file) {
            Ok(Some(read)) => last_used = read,
            Ok(None) => {}
            Err(error) => {
                app.world_mut().resource_mut::<Notices>().warn(say!("notice-last-used", cause = error))
            }
        }
    }
    app.insert_resource(last_used);
}

/// It keeps the keys that this release does not know.
#[derive(Resource, Serialize, Deserialize)]
struct LastUsed {
    version: u32,
    #[serde(flatten)]
    values: Map<String, Value>,
}

pub(crate) trait LastUsedAppExt {
    /// Adds the resource as it was when the game last ran, and stores it under `key` whenever it changes.
    fn init_last_used<R>(&mut self, key: &'static str) -> &mut Self
    where
        R: Resource + Default + Serialize + DeserializeOwned;
}

impl LastUsedAppExt for App {
    fn init_last_used<R>(&mut self, key: &'static str) -> &mut Self
    where
        R: Resource + Default + Serialize + DeserializeOwned,
    {
        let stored = self.world().resource::<LastUsed>().values.get(key);
        let resource = stored.and_then(|value| R::deserialize(value).ok()).unwrap_or_default();
        let has_changed =
            resource_changed::<R>.and_then(not(resource_added::<R>)).and_then(resource_exists::<Folders>);
        let current_value =
            move |resource: Res<R>| (key, serde_json::to_value(&*resource).unwrap_or_default());
        self.insert_resource(resource)
            .add_systems(Update, current_value.pipe(store).in_set(Frame::Sync).run_if(has_changed))
    }
}

/// Dragging a window's edge changes its size in every frame, so only the latest text that waits is written.
fn store(
    In((key, value)): In<(&'static str, Value)>,
    folders: Res<Folders>,
    disk: Res<Disk>,
    mut last_used: ResMut<LastUsed>,
    waiting: Local<Arc<Mutex<Option<String>>>>,
) {
    if last_used.values.insert(key.into(), value.clone()) == Some(value) {
        return;
    }
    *waiting.lock().unwrap_or_else(PoisonError::into_inner) = serde_json::to_string_pretty(&*last_used).ok();
    let waiting = waiting.clone();
    disk.write(folders.last_used(), move |file| {
        let Some(text) = waiting.lock().unwrap_or_else(PoisonError::into_inner).clone() else {
            return Ok(());
        };
        files::replace(file, text.as_bytes())?;
        waiting.lock().unwrap_or_else(PoisonError::into_inner).take_if(|latest| *latest == text);
        Ok(())
    });
}
