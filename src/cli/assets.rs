//! `minofall assets`.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::failure::Failure;
use crate::{
    assets::{self, AssetFolder},
    built_in,
    text::FileError,
};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write out the built-in assets to tune them, overwriting nothing
    Export { dir: PathBuf },
    /// Say what is wrong with any file in the folder given by --assets, or with a saved mode, and what a translation lacks
    Check,
}

impl Command {
    pub(super) fn run(self, folder: &AssetFolder) -> Result<(), Failure> {
        match self {
            Self::Export { dir } => export(&dir),
            Self::Check => check(folder),
        }
    }
}

fn export(dir: &Path) -> Result<(), Failure> {
    let mut written = 0;
    let mut kept = 0;
    for file in built_in::all_files() {
        let path = dir.join(file.path());
        match write_new(&path, file.contents()) {
            Ok(()) => written += 1,
            Err(_) if path.symlink_metadata().is_ok() => kept += 1,
            Err(error) => return Err(FileError::new(path, error).into()),
        }
    }
    let dir = dir.display();
    writeln!(
        io::stdout(),
        "Wrote {written} files and kept {kept} that were there. Use them with: minofall --assets {dir}"
    )?;
    Ok(())
}

fn check(folder: &AssetFolder) -> Result<(), Failure> {
    if folder.root.is_none() && !folder.saved_modes.as_deref().is_some_and(Path::is_dir) {
        return Err(Failure::Other("name the folder to check with --assets".into()));
    }
    for (file, ids) in assets::gaps_in_translations(folder) {
        if !ids.is_empty() {
            writeln!(io::stdout(), "{} lacks these messages, which stay in English:", file.display())?;
            writeln!(io::stdout(), "    {}", ids.join("\n    "))?;
        }
    }
    Failure::of_all(&assets::check_folder(folder))?;
    writeln!(io::stdout(), "Every asset is good.")?;
    Ok(())
}

/// Writes a file that is not there yet, whole or not at all.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let written = File::create_new(path)?.write_all(bytes);
    if written.is_err() {
        fs::remove_file(path).ok();
    }
    written
}
