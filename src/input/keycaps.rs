//! What the player's keycaps say. Bindings go by a key's place, and the screen names them by this.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::layout;
use crate::{shell::Frame, storage::Button};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keycaps>();
    app.add_systems(Update, learn_from_presses.in_set(Frame::Read));
}

/// The keys that differ from a US keyboard's, as far as they are known.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Keycaps(HashMap<KeyCode, String>);

impl Keycaps {
    pub(crate) fn label(&self, button: Button) -> String {
        match button {
            Button::Key(key) if self.0.contains_key(&key) => self.0[&key].clone(),
            _ => button.cap(),
        }
    }

    /// Notes the character that a key gives by itself.
    pub(crate) fn learn(&mut self, key: KeyCode, character: char) {
        let is_on_keypad = format!("{key:?}").starts_with("Numpad");
        // A keyboard for another script also bears the US letters, which are the ones in `settings.toml`.
        let is_latin = character <= layout::LAST_LATIN_LETTER;
        if is_on_keypad || !is_latin || character.is_whitespace() || character.is_control() {
            self.0.remove(&key);
            return;
        }
        let mut capitals = character.to_uppercase();
        let label = match capitals.len() {
            1 => capitals.next().unwrap_or(character).to_string(),
            _ => character.to_string(),
        };
        if label == Button::Key(key).cap() {
            self.0.remove(&key);
        } else {
            self.0.insert(key, label);
        }
    }
}

/// Every platform says what a key means as it is pressed. Some can also be asked beforehand.
fn learn_from_presses(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    mut keycaps: ResMut<Keycaps>,
) {
    let modifiers = [Key::Shift, Key::Alt, Key::AltGraph];
    let is_modified = held.any_pressed(modifiers.clone()) || held.any_just_released(modifiers);
    for key in keys.read() {
        if let Key::Character(text) = &key.logical_key
            && let Some(character) = text.chars().next()
            && key.state.is_pressed()
            && !is_modified
        {
            let mut learnt = keycaps.clone();
            learnt.learn(key.key_code, character);
            keycaps.set_if_neq(learnt);
        }
    }
}
