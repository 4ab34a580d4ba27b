//! The assets: built into the binary, overridden file by file from a folder, and reloaded as it changes.

mod rule_files;
mod sounds;
mod source;
mod sprites;
mod theme;
mod watcher;

use bevy::prelude::*;

pub(crate) use rule_files::RuleFiles;
pub(crate) use sounds::{Cue, Sound, Sounds};
pub(crate) use source::{AssetFolder, BUILT_IN};
use source::{AssetName, Content};
pub(crate) use sprites::{Art, Sprites};
pub(crate) use theme::{Ink, Theme};
use watcher::{Change, Watcher};

use crate::shell::{Activity, Frame, Notices};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .init_resource::<Assets<Image>>()
        .init_resource::<Assets<AudioSource>>()
        .init_resource::<Sprites>()
        .init_resource::<Sounds>()
        .init_resource::<RuleFiles>()
        .add_systems(Update, take_changes.in_set(Frame::Read).run_if(resource_exists::<Watcher>));

    // Everything is in place before the first frame, so that a game begins under the folder's rules.
    let world = app.world_mut();
    for name in AssetName::built_in() {
        let content = name.load(None);
        apply(world, Change { name, content });
    }
    if let Some(folder) = world.get_resource::<AssetFolder>() {
        let watcher = Watcher::start(folder.clone());
        world.insert_resource(watcher);
        take_changes(world);
    }
}

fn take_changes(world: &mut World) {
    while let Some(change) = world.resource::<Watcher>().next_change() {
        apply(world, change);
        world.resource_mut::<Activity>().keep_awake();
    }
}

fn apply(world: &mut World, Change { name, content }: Change) {
    let mut notices = world.resource_mut::<Notices>();
    let content = match content {
        Ok(content) => content,
        Err(error) => return notices.broken(&name.path(), error),
    };
    notices.mended(&name.path());
    match content {
        Content::Theme(theme) => world.insert_resource(*theme),
        Content::Rules(file, rules) => world.resource_mut::<RuleFiles>().set(file, rules),
        Content::Sprite(art, image) => {
            let handle = world.resource_mut::<Assets<Image>>().add(*image);
            world.resource_mut::<Sprites>().0.insert(art, handle);
        }
        Content::Sound(sound, source) => {
            let handle = world.resource_mut::<Assets<AudioSource>>().add(source);
            world.resource_mut::<Sounds>().0.insert(sound, handle);
        }
    }
}
