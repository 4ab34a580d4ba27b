//! The one thing that says who gets a key.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputContext>();
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum InputContext {
    /// Buttons are [`MenuAction`](super::MenuAction)s.
    #[default]
    Menu,
    /// Buttons are the player's bound controls, as ordered [`Edges`](super::Edges).
    Play,
    /// Like `Menu`, but a letter is only [`KeyTyped`](super::KeyTyped).
    Typing,
    /// The next button is only [`ButtonPicked`](super::ButtonPicked).
    Rebinding,
}

pub(crate) trait InputContextAppExt {
    /// Gives the keys to `context` for as long as the app is in `state`.
    fn set_input_context<S: States>(&mut self, state: S, context: InputContext) -> &mut Self;
}

impl InputContextAppExt for App {
    fn set_input_context<S: States>(&mut self, state: S, context: InputContext) -> &mut Self {
        let enter = move |mut current: ResMut<InputContext>| *current = context;
        let exit = |mut current: ResMut<InputContext>| *current = InputContext::Menu;
        self.add_systems(OnEnter(state.clone()), enter).add_systems(OnExit(state), exit)
    }
}
