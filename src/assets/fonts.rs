//! The players' typefaces in `fonts/`.

use std::path::Path;

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

use super::source::read_all;
use crate::text::FileError;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<FontFile>();
    app.register_asset_loader(FontFileLoader);
}

/// Bevy reads a `Font` only once, so each version of the file is added as a new one.
#[derive(Asset, TypePath)]
pub(crate) struct FontFile(pub Font);

#[derive(TypePath)]
struct FontFileLoader;

impl AssetLoader for FontFileLoader {
    type Asset = FontFile;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<FontFile, FileError> {
        let bytes = read_all(reader, context).await?;
        parse(context.path().path(), &bytes)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-font"]
    }
}

/// Bevy's own loader checks nothing, and with a font that cannot be read there would be no text at all.
pub(super) fn parse(file: &Path, bytes: &[u8]) -> Result<FontFile, FileError> {
    const HEADER: usize = 12;
    let Some((
        [0, 1, 0, 0, tables @ ..]
        | [b'O', b'T', b'T', b'O', tables @ ..]
        | [b't', b'r', b'u', b'e', tables @ ..],
        rest,
    )) = bytes.split_first_chunk::<HEADER>()
    else {
        return Err(FileError::new(file, "not a TrueType or OpenType font"));
    };
    let table_count = usize::from(u16::from_be_bytes([tables[0], tables[1]]));
    // Each table's record is its name, a checksum, its offset and its length.
    let records: Vec<&[[u8; 4]; 4]> =
        rest.as_chunks::<4>().0.as_chunks().0.iter().take(table_count).collect();
    let number = |bytes: &[u8; 4]| u64::from(u32::from_be_bytes(*bytes));
    let ends_late =
        records.iter().any(|[_, _, offset, length]| number(offset) + number(length) > bytes.len() as u64);
    if records.len() < table_count || ends_late {
        return Err(FileError::new(file, format!("the font is cut off after byte {}", bytes.len())));
    }
    for needed in ["cmap", "head", "hmtx", "name"] {
        if !records.iter().any(|[name, ..]| name == needed.as_bytes()) {
            return Err(FileError::new(file, format!("the font has no `{needed}` table")));
        }
    }
    Ok(FontFile(Font::from_bytes(bytes.into())))
}
