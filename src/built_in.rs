//! The files of `assets/`, as they are built into the binary.

use include_dir::{Dir, File, include_dir};

pub(crate) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The TOML files of one subfolder, each by its name without the extension.
pub(crate) fn files_in(subfolder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let files = BUILT_IN.get_dir(subfolder).into_iter().flat_map(Dir::files);
    let toml_files = files.filter(|file| file.path().extension().is_some_and(|ending| ending == "toml"));
    toml_files.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents())))
}

pub(crate) fn all_files() -> Vec<&'static File<'static>> {
    let mut files = Vec::new();
    let mut folders = vec![&BUILT_IN];
    while let Some(folder) = folders.pop() {
        files.extend(folder.files());
        folders.extend(folder.dirs());
    }
    files
}
