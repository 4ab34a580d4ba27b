//! The plugin that makes the game, with a window or without.

use std::{path::PathBuf, time::Duration};

use bevy::{input::InputPlugin, prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy};
use bevy_rand::prelude::{ChaCha8Rng, EntropyPlugin};

use crate::{
    assets::{self, AssetFolder},
    input,
    platform::files,
    play, playfield, replay, screens, shell,
    storage::{self, Folders},
    tictactoe, training, ui, view,
};

/// The whole game. It needs only `MinimalPlugins`, `StatesPlugin` and `InputPlugin`.
///
/// By default it uses the built-in assets and stores nothing.
#[derive(Clone, Debug, Default)]
pub struct GamePlugin {
    pub(crate) assets: Option<PathBuf>,
    pub(crate) folders: Option<Folders>,
    pub(crate) offers_handling: bool,
}

impl GamePlugin {
    /// Uses and watches this folder of assets.
    pub fn with_assets(self, folder: impl Into<PathBuf>) -> Self {
        Self { assets: Some(folder.into()), ..self }
    }

    /// Keeps the settings, the history, the replays and saved modes in this folder.
    pub fn with_data_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { folders: Some(Folders::all_in(folder.into())), ..self }
    }

    /// Opens with the offer of a handling, in place of the menu, while the data folder has no settings yet.
    pub fn with_welcome(self) -> Self {
        Self { offers_handling: true, ..self }
    }

    pub(crate) fn asset_folder(&self) -> AssetFolder {
        AssetFolder { root: self.assets.clone(), saved_modes: self.folders.as_ref().map(Folders::modes) }
    }

    /// An app without window, GPU or sound, at the main menu. Each update counts as `frame` of real time.
    pub fn headless_app(self, frame: Duration) -> App {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, self))
            .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        shell::run_all_on_one_thread(&mut app);
        app.finish();
        app.cleanup();
        app.update();
        app
    }
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        if self.assets.is_some() || self.folders.is_some() {
            app.insert_resource(self.asset_folder());
        }
        if let Some(folders) = &self.folders {
            app.insert_resource(folders.clone());
        }
        if !app.is_plugin_added::<EntropyPlugin<ChaCha8Rng>>() {
            app.add_plugins(EntropyPlugin::<ChaCha8Rng>::default());
        }
        let is_first_launch =
            self.folders.as_ref().is_some_and(|folders| !files::exists(&folders.settings()));
        app.add_plugins((
            playfield::plugin,
            shell::plugin,
            assets::plugin,
            storage::plugin,
            replay::plugin,
            input::plugin,
            ui::plugin,
            play::plugin,
            training::plugin,
            view::plugin,
            tictactoe::plugin,
            screens::plugin,
        ));
        if self.offers_handling && is_first_launch {
            app.world_mut().trigger(screens::OpenSettings::Welcome);
        }
    }
}
