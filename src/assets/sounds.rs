//! The sounds in `assets/sounds/`.

use std::{borrow::Cow, io::Cursor, ops::RangeInclusive, panic, path::Path};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};
use rodio::Source;
use strum::VariantArray;

use super::{
    names::{AssetName, Sound},
    source::read_all,
};
use crate::text::FileError;

const SAMPLE_RATES: RangeInclusive<u32> = 1000..=384_000;

pub(super) fn plugin(app: &mut App) {
    // A headless app has no `AudioPlugin` to do this.
    if !app.world().contains_resource::<Assets<AudioSource>>() {
        app.init_asset::<AudioSource>();
    }
    app.register_asset_loader(SoundLoader);
    app.init_resource::<Sounds>();
    app.add_message::<Cue>();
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

/// A handle to each [`Sound`].
#[derive(Resource)]
pub(crate) struct Sounds(Vec<Handle<AudioSource>>);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        Self(
            Sound::VARIANTS
                .iter()
                .map(|&sound| world.load_asset(AssetName::Sound(sound).asset_path()))
                .collect(),
        )
    }
}

impl Sounds {
    pub(crate) fn get(&self, sound: Sound) -> &Handle<AudioSource> {
        &self.0[sound as usize]
    }
}

/// Bevy's own loader checks nothing, and the engine panics when it plays a sound that cannot be decoded.
#[derive(TypePath)]
struct SoundLoader;

impl AssetLoader for SoundLoader {
    type Asset = AudioSource;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<AudioSource, FileError> {
        let bytes = read_all(reader, context).await?;
        parse(context.path().path(), &bytes)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-sound"]
    }
}

pub(super) fn parse(file: &Path, bytes: &[u8]) -> Result<AudioSource, FileError> {
    let bytes = &*with_wav_length(bytes);
    let is_whole = match bytes.first_chunk() {
        Some(b"RIFF") => is_whole_wav(bytes),
        Some(b"OggS") => is_whole_ogg(bytes),
        _ => return Err(FileError::new(file, "not a WAV or Ogg Vorbis sound")),
    };
    if !is_whole {
        return Err(FileError::new(file, format!("the sound is cut off after byte {}", bytes.len())));
    }
    let source = AudioSource { bytes: bytes.into() };
    let decoder =
        rodio::Decoder::builder().with_byte_len(bytes.len() as u64).with_data(Cursor::new(source.clone()));
    // The decoder itself panics on some headers, such as a sample rate of zero.
    match panic::catch_unwind(|| {
        decoder.build().map(|mut samples| samples.next().map(|_| samples.sample_rate().get()))
    }) {
        Ok(Ok(Some(rate))) if SAMPLE_RATES.contains(&rate) => Ok(source),
        Ok(Ok(Some(rate))) => {
            let (least, most) = SAMPLE_RATES.into_inner();
            Err(FileError::new(
                file,
                format!("its sample rate must be from {least} to {most} Hz, not {rate}"),
            ))
        }
        Ok(Ok(None)) => Err(FileError::new(file, "the sound is empty")),
        Ok(Err(_)) | Err(_) => Err(FileError::new(file, "the sound cannot be decoded")),
    }
}

/// A WAV that was written to a pipe states no length, or a huge one. This fills in the true one.
fn with_wav_length(bytes: &[u8]) -> Cow<'_, [u8]> {
    const CHUNK_HEADER: usize = 8;
    const UNKNOWN_FROM: u32 = 0x7fff_0000;
    let number_at = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let mut chunk = if bytes.starts_with(b"RIFF") { 12 } else { bytes.len() };
    let mut frame_size = 1;
    while let Some(size) = number_at(chunk + 4) {
        let body = chunk + CHUNK_HEADER;
        match &bytes[chunk..chunk + 4] {
            b"fmt " => {
                frame_size = number_at(body + 12).map_or(1, |fields| (fields & 0xffff).max(1) as usize)
            }
            b"data" if size == 0 || size >= UNKNOWN_FROM => {
                let data_size = (bytes.len() - body) / frame_size * frame_size;
                let mut mended = bytes[..body + data_size].to_vec();
                mended[chunk + 4..body].copy_from_slice(&(data_size as u32).to_le_bytes());
                mended[4..CHUNK_HEADER]
                    .copy_from_slice(&((body + data_size - CHUNK_HEADER) as u32).to_le_bytes());
                return Cow::Owned(mended);
            }
            _ => {}
        }
        chunk = body + (size.min(UNKNOWN_FROM) as usize).next_multiple_of(2);
    }
    Cow::Borrowed(bytes)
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
