//! Keys and pad buttons, and the names that people know them by.

use std::{collections::HashMap, fmt, sync::LazyLock};

use bevy::{
    prelude::*,
    reflect::{TypeInfo, Typed},
};
use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Button {
    Key(KeyCode),
    Pad(GamepadButton),
}

/// Names that are shorter or better known than the engine's.
const NICKNAMES: [(Button, &str); 12] = [
    (Button::Key(KeyCode::Escape), "Esc"),
    (Button::Key(KeyCode::ShiftLeft), "Shift"),
    (Button::Key(KeyCode::ShiftRight), "Right Shift"),
    (Button::Key(KeyCode::ControlLeft), "Ctrl"),
    (Button::Key(KeyCode::ControlRight), "Right Ctrl"),
    (Button::Key(KeyCode::AltLeft), "Alt"),
    (Button::Pad(GamepadButton::LeftTrigger), "L1"),
    (Button::Pad(GamepadButton::RightTrigger), "R1"),
    (Button::Pad(GamepadButton::LeftTrigger2), "L2"),
    (Button::Pad(GamepadButton::RightTrigger2), "R2"),
    (Button::Pad(GamepadButton::LeftThumb), "L3"),
    (Button::Pad(GamepadButton::RightThumb), "R3"),
];

impl Button {
    /// The key of this short or full name, whatever its case, spaces and dashes.
    pub(super) fn key_called(name: &str) -> Option<Self> {
        static KEYS: LazyLock<HashMap<String, Button>> = LazyLock::new(|| {
            let names = match KeyCode::type_info() {
                TypeInfo::Enum(info) => info.variant_names(),
                _ => &[],
            };
            let key = |name: &&str| KeyCode::deserialize(StrDeserializer::<Error>::new(name)).ok();
            by_name(names.iter().filter_map(key).map(Button::Key))
        });
        KEYS.get(&plain_name(name)).copied()
    }

    /// Like [`Button::key_called`], for a pad's buttons.
    pub(super) fn pad_button_called(name: &str) -> Option<Self> {
        static BUTTONS: LazyLock<HashMap<String, Button>> =
            LazyLock::new(|| by_name(GamepadButton::all().map(Button::Pad)));
        BUTTONS.get(&plain_name(name)).copied()
    }

    /// Whether the button can be written to a file and read back.
    pub(crate) fn has_name(self) -> bool {
        !matches!(self, Self::Key(KeyCode::Unidentified(_)) | Self::Pad(GamepadButton::Other(_)))
    }

    /// How the button is shown on screen.
    pub(crate) fn cap(self) -> String {
        let name = self.to_string();
        match name.as_str() {
            "Left" => "←".into(),
            "Right" => "→".into(),
            "Up" => "↑".into(),
            "Down" => "↓".into(),
            _ => name,
        }
    }

    fn engine_name(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Pad(button) => format!("{button:?}"),
        }
    }
}

fn by_name(buttons: impl IntoIterator<Item = Button>) -> HashMap<String, Button> {
    let mut by_name = HashMap::new();
    for button in buttons {
        for name in [button.to_string(), button.engine_name()] {
            by_name.entry(plain_name(&name)).or_insert(button);
        }
    }
    by_name
}

fn plain_name(name: &str) -> String {
    name.to_lowercase().replace([' ', '\u{a0}', '-', '_'], "")
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((_, nickname)) = NICKNAMES.iter().find(|(button, _)| button == self) {
            return f.write_str(nickname);
        }
        let name = self.engine_name();
        let short = ["Key", "Digit", "Arrow", "DPad"].iter().find_map(|prefix| name.strip_prefix(prefix));
        f.write_str(short.unwrap_or(&name))
    }
}
