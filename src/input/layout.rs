//! What the keyboard's layout makes of a key.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

/// The end of Unicode's main run of Latin letters.
pub(super) const LAST_LATIN_LETTER: char = '\u{24f}';

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// The key that means the same on a US keyboard, if it is one that menus, shortcuts or typing use.
pub(super) fn meaning(key: &KeyboardInput) -> Option<KeyCode> {
    match &key.logical_key {
        Key::ArrowUp => Some(KeyCode::ArrowUp),
        Key::ArrowDown => Some(KeyCode::ArrowDown),
        Key::ArrowLeft => Some(KeyCode::ArrowLeft),
        Key::ArrowRight => Some(KeyCode::ArrowRight),
        Key::Enter => Some(KeyCode::Enter),
        Key::Escape => Some(KeyCode::Escape),
        Key::Space => Some(KeyCode::Space),
        Key::Tab => Some(KeyCode::Tab),
        Key::Backspace => Some(KeyCode::Backspace),
        Key::Delete => Some(KeyCode::Delete),
        Key::PageUp => Some(KeyCode::PageUp),
        Key::PageDown => Some(KeyCode::PageDown),
        Key::F11 => Some(KeyCode::F11),
        Key::Shift => Some(KeyCode::ShiftLeft),
        Key::Control => Some(KeyCode::ControlLeft),
        Key::Super => Some(KeyCode::SuperLeft),
        Key::Character(text) if text.chars().all(|character| character <= LAST_LATIN_LETTER) => {
            let letter = text.bytes().next()?.to_ascii_lowercase();
            LETTERS.get(usize::from(letter.checked_sub(b'a')?)).copied()
        }
        // A keyboard for another script also bears the US letters.
        Key::Character(_) | Key::Unidentified(_) => Some(key.key_code),
        _ => None,
    }
}

/// The capital letter that a key from [`meaning`] stands for.
pub(super) fn letter(meaning: KeyCode) -> Option<char> {
    let index = LETTERS.iter().position(|&letter| letter == meaning)?;
    Some(char::from(b'A' + index as u8))
}
