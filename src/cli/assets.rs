//! `minofall assets`.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use include_dir::{Dir, DirEntry};

use super::Failure;
use crate::{
    text::FileError,
    tuning::{AssetFolder, BUILT_IN},
};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write out the built-in assets to tune them, overwriting nothing
    Export { dir: PathBuf },
    /// Say what is wrong with any file in the folder given by --assets
    Check,
}

impl Command {
    pub(super) fn run(self, assets: Option<&AssetFolder>) -> Result<(), Failure> {
        match self {
            Self::Export { dir } => {
                let (mut written, mut kept) = (0, 0);
                for file in files(&BUILT_IN) {
                    let path = dir.join(file.path());
                    match write_new(&path, file.contents()) {
                        Ok(()) => written += 1,
                        Err(_) if path.symlink_metadata().is_ok() => kept += 1,
                        Err(error) => return Err(FileError::new(path, error).into()),
                    }
                }
                let dir = dir.display();
                Ok(writeln!(
                    io::stdout(),
                    "Wrote {written} files and kept {kept} that were there. Use them with: minofall --assets {dir}"
                )?)
            }
            Self::Check => {
                let folder = assets.ok_or(Failure::Other("name the folder to check with --assets".into()))?;
                Failure::of_all(&folder.faults())?;
                Ok(writeln!(io::stdout(), "Every asset is good.")?)
            }
        }
    }
}

fn files<'a>(dir: &'a Dir<'a>) -> Vec<&'a include_dir::File<'a>> {
    let below = |entry: &'a DirEntry| match entry {
        DirEntry::Dir(dir) => files(dir),
        DirEntry::File(file) => vec![file],
    };
    dir.entries().iter().flat_map(below).collect()
}

/// Writes a file that is not there yet, whole or not at all.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes).inspect_err(|_| drop(fs::remove_file(path)))
}
