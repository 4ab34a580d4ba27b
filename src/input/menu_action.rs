//! What a button means in a menu, whatever the game's controls are bound to.

use bevy::{ecs::system::SystemParam, prelude::*};
use leafwing_input_manager::{prelude::*, systems::tick_action_state};
use strum::VariantArray;

use crate::{
    shell::Frame,
    storage::{Button, Control},
};

/// leafwing's `InputManagerPlugin` samples the devices once a frame, and so misses a quick tap. It is left
/// out, and `to_menu` presses the `ActionState` from the inbox instead.
pub(super) fn plugin(app: &mut App) {
    let mut map = InputMap::default();
    for &action in MenuAction::VARIANTS {
        map.insert_one_to_many(action, action.keys().iter().copied());
        map.insert_one_to_many(action, action.pad_button());
    }
    app.world_mut().spawn((Name::new("Menu input"), map));
    app.add_systems(Update, tick_action_state::<MenuAction>.in_set(Frame::Read));
}

#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub(crate) enum MenuAction {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    /// Play or pause, or a screen's second action.
    Toggle,
    /// The next page or variant.
    Switch,
    Remove,
    Review,
    Import,
    Export,
    /// The next step in training.
    Train,
    FullScreen,
    PreviousPage,
    NextPage,
    Copy,
    Paste,
    // These four have no fixed button: they follow the controls of the same names.
    Pause,
    Restart,
    Undo,
    Hint,
    // These come last, because their buttons may be bound to one of those.
    Watch,
    /// The home screen's gold button, from anywhere on it.
    Play,
}

impl MenuAction {
    pub(crate) fn keys(self) -> &'static [KeyCode] {
        match self {
            Self::Up => &[KeyCode::ArrowUp],
            Self::Down => &[KeyCode::ArrowDown],
            Self::Left => &[KeyCode::ArrowLeft],
            Self::Right => &[KeyCode::ArrowRight],
            Self::Confirm => &[KeyCode::Enter, KeyCode::NumpadEnter],
            Self::Back => &[KeyCode::Escape],
            Self::Toggle => &[KeyCode::Space],
            Self::Switch => &[KeyCode::Tab],
            Self::Remove => &[KeyCode::Delete, KeyCode::Backspace],
            Self::Review => &[KeyCode::KeyV],
            Self::Import => &[KeyCode::KeyI],
            Self::Export => &[KeyCode::KeyE],
            Self::Train => &[KeyCode::KeyT],
            Self::Watch => &[KeyCode::KeyW],
            Self::Play => &[KeyCode::KeyP],
            Self::FullScreen => &[KeyCode::F11],
            Self::PreviousPage => &[KeyCode::PageUp],
            Self::NextPage => &[KeyCode::PageDown],
            _ => &[],
        }
    }

    pub(crate) fn pad_button(self) -> Option<GamepadButton> {
        match self {
            Self::Up => Some(GamepadButton::DPadUp),
            Self::Down => Some(GamepadButton::DPadDown),
            Self::Left => Some(GamepadButton::DPadLeft),
            Self::Right => Some(GamepadButton::DPadRight),
            Self::Confirm => Some(GamepadButton::South),
            Self::Back => Some(GamepadButton::East),
            Self::Toggle => Some(GamepadButton::West),
            Self::Switch => Some(GamepadButton::RightTrigger),
            Self::Remove => Some(GamepadButton::LeftTrigger),
            Self::Review => Some(GamepadButton::North),
            Self::Import => Some(GamepadButton::RightTrigger2),
            Self::Export => Some(GamepadButton::RightThumb),
            Self::Train => Some(GamepadButton::LeftTrigger2),
            Self::Watch => Some(GamepadButton::LeftThumb),
            Self::Play => Some(GamepadButton::Start),
            _ => None,
        }
    }

    /// The action of a control that also works outside play.
    pub(super) fn of_control(control: Control) -> Option<Self> {
        match control {
            Control::Pause => Some(Self::Pause),
            Control::Restart => Some(Self::Restart),
            Control::Undo => Some(Self::Undo),
            Control::Hint => Some(Self::Hint),
            _ => None,
        }
    }

    /// Whether its key also works in play, unless it is bound to a control.
    pub(super) fn works_in_play(self) -> bool {
        matches!(self, Self::FullScreen | Self::PreviousPage | Self::NextPage)
    }

    pub(crate) fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// Presses the action anew, even if it is still down from an earlier press.
    pub(super) fn press_in(self, state: &mut ActionState<Self>) {
        state.release(&self);
        state.press(&self);
    }
}

/// The actions that `button` is bound to in `map`.
pub(super) fn bound_to<A: Actionlike>(map: &InputMap<A>, button: Button) -> impl Iterator<Item = A> {
    let button: Box<dyn Buttonlike> = match button {
        Button::Key(key) => Box::new(key),
        Button::Pad(button) => Box::new(button),
    };
    map.iter_buttonlike()
        .filter(move |(_, buttons)| buttons.contains(&button))
        .map(|(action, _)| action.clone())
}

/// The menus' `ActionState`, as a screen reads it. At most one button is new in a frame.
#[derive(SystemParam)]
pub(crate) struct MenuInput<'w, 's> {
    state: Single<'w, 's, &'static ActionState<MenuAction>>,
}

impl MenuInput<'_, '_> {
    /// What this frame's button asks for, of the actions that the screen has a use for.
    ///
    /// A button can have a fixed meaning and be bound to a control too. It then does only the first.
    pub(crate) fn chosen(&self, offered: &[MenuAction]) -> Option<MenuAction> {
        let mut actions = MenuAction::VARIANTS.iter().copied();
        actions.find(|action| offered.contains(action) && self.state.just_pressed(action))
    }

    /// What this frame's button asks for, on a screen that has no use for the bound controls.
    pub(crate) fn action(&self) -> Option<MenuAction> {
        self.chosen(MenuAction::VARIANTS)
    }
}
