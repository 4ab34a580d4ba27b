//! Which game is on the play screen, and how one is put there.

use bevy::prelude::*;

use super::request::StartGame;
use crate::{
    input::{EditShortcuts, InputContext, InputContextAppExt},
    playfield::{Setup, Snapshot},
    rules::{ModeFile, ToolKind},
    shell::{PlayState, SceneCut, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameStarting>();
    app.add_message::<GameOpened>();
    app.set_input_context(PlayState::Running, InputContext::Play);
    for state in [PlayState::Running, PlayState::Paused, PlayState::Over] {
        app.add_systems(OnEnter(state), remember_state.run_if(resource_exists::<Game>));
    }
    app.add_systems(OnExit(Screen::Play), put_aside.run_if(resource_exists::<Game>));
}

/// The game on the play screen, or the one that was there last. Its board, score and so on are resources of their own.
#[derive(Resource)]
pub struct Game {
    setup: Setup,
    /// What it was started with.
    pub(crate) request: StartGame,
    pub(crate) mode: ModeFile,
    /// The name of the rule file that it follows.
    pub(crate) rule_file: String,
    /// The sub-state exists only on the play screen, and this outlasts it.
    state: PlayState,
}

impl Game {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn status(&self) -> PlayState {
        self.state
    }

    pub(crate) fn allows(&self, tool: ToolKind) -> bool {
        self.mode.allows(tool)
    }

    pub(crate) fn has_tools(&self) -> bool {
        !self.mode.tools.is_empty()
    }
}

/// A new game takes the place of the old one in this frame.
#[derive(Message, Clone, Debug)]
pub(super) struct GameStarting {
    pub setup: Setup,
    pub request: StartGame,
    pub rule_file: String,
}

/// A game has been put on screen, new or continued.
#[derive(Message, Clone, Copy, Debug, Default)]
pub(crate) struct GameOpened;

/// Replaces the playfield with another game's, and goes to the play screen.
pub(super) struct OpenGame {
    pub game: GameStarting,
    /// Where a continued game had got to. It opens paused.
    pub reached: Option<Snapshot>,
}

impl Command for OpenGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        let GameStarting { setup, request, rule_file } = self.game;
        let mode = setup.mode_file();
        setup.begin(world);
        let mut state = PlayState::Running;
        if let Some(snapshot) = self.reached {
            snapshot.restore(world);
            state = PlayState::Paused;
        }
        if mode.allows(ToolKind::Edit) || mode.allows(ToolKind::Undo) {
            world.init_resource::<EditShortcuts>();
        } else {
            world.remove_resource::<EditShortcuts>();
        }
        world.insert_resource(Game { setup, request, mode, rule_file, state });
        world.write_message(GameOpened);
        world.write_message(SceneCut);
        world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(Screen::Play);
        // A restart leaves `Running` and enters it again, as a new game should.
        world.resource_mut::<NextState<PlayState>>().set(state);
    }
}

fn remember_state(state: Res<State<PlayState>>, mut game: ResMut<Game>) {
    game.state = **state;
}

fn put_aside(mut game: ResMut<Game>) {
    if game.state == PlayState::Running {
        game.state = PlayState::Paused;
    }
}
