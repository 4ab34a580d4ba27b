//! The sounds in `assets/sounds/`.

use std::{collections::HashMap, io::Cursor};

use bevy::prelude::*;
use strum::{Display, EnumString, VariantArray};

/// As text, each is its file's name.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Sound {
    Music,
    Move,
    Turn,
    Drop,
    Land,
    Hold,
    Lines,
    BigClear,
    Level,
    Garbage,
    Count,
    Go,
    Win,
    GameOver,
    MenuMove,
    MenuChoose,
    Cross,
    Nought,
    Draw,
}

/// Asks for a sound effect to be played.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cue {
    pub sound: Sound,
    pub semitones_up: u16,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, semitones_up: 0 }
    }
}

/// The last good version of each sound.
#[derive(Resource, Default)]
pub(crate) struct Sounds(pub(super) HashMap<Sound, Handle<AudioSource>>);

impl Sounds {
    pub(crate) fn get(&self, sound: Sound) -> Handle<AudioSource> {
        self.0.get(&sound).cloned().unwrap_or_default()
    }
}

/// Checks a sound now, because the engine would panic on a bad one when it is played.
pub(super) fn decode(bytes: &[u8]) -> Result<AudioSource, String> {
    let whole = match bytes.first_chunk() {
        Some(b"RIFF") => is_whole_wav(bytes),
        Some(b"OggS") => is_whole_ogg(bytes),
        _ => return Err("not a WAV or Ogg Vorbis sound".into()),
    };
    if !whole {
        return Err(format!("the sound is cut off after byte {}", bytes.len()));
    }
    let source = AudioSource { bytes: bytes.into() };
    let builder =
        rodio::Decoder::builder().with_byte_len(bytes.len() as u64).with_data(Cursor::new(source.clone()));
    // The decoder itself panics on some headers, such as a sample rate of zero.
    match std::panic::catch_unwind(|| builder.build().map(|mut samples| samples.next())) {
        Ok(Ok(Some(_))) => Ok(source),
        Ok(Ok(None)) => Err("the sound is empty".into()),
        Ok(Err(_)) | Err(_) => Err("the sound cannot be decoded".into()),
    }
}

fn is_whole_wav(bytes: &[u8]) -> bool {
    let stated = bytes.as_chunks().0.get(1).map(|&size| u32::from_le_bytes(size));
    stated.is_some_and(|size| u64::from(size) + 8 <= bytes.len() as u64)
}

/// Whether the pages run on to one that is marked as the last.
fn is_whole_ogg(mut bytes: &[u8]) -> bool {
    const HEADER: usize = 27;
    const LAST_PAGE: u8 = 4;
    while let Some((header, rest)) = bytes.split_first_chunk::<HEADER>()
        && let Some((sizes, rest)) = rest.split_at_checked(header[HEADER - 1].into())
        && let Some(rest) = rest.get(sizes.iter().map(|&size| usize::from(size)).sum()..)
    {
        if header[5] & LAST_PAGE != 0 {
            return true;
        }
        bytes = rest;
    }
    false
}
