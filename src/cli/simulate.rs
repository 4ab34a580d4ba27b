//! `minofall simulate`.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Write},
    path::{Path, PathBuf},
};

use serde_json::json;

use super::{Failure, lines, outcome::Outcome, scenario::Scenario};
use crate::{
    rules::RuleSet,
    text::{self, FileError},
    tuning::{AssetFolder, RuleFiles},
};

/// A UTF-16 file is read whole, up to this size.
const WIDE_LIMIT: u64 = 64 << 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The scenarios; without it, or with -, standard input
    file: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self, assets: Option<&AssetFolder>) -> Result<(), Failure> {
        let file = self.file.filter(|file| file != Path::new("-"));
        let name = file.as_deref().unwrap_or(Path::new("standard input"));
        let unreadable = |error| FileError::new(name, error);
        let mut rule_sets = HashMap::new();
        let mut bad_lines = 0;
        for read in lines::numbered(open(file.as_deref()).map_err(unreadable)?) {
            let (number, line) = read.map_err(unreadable)?;
            let answer = match line.and_then(|line| run_line(&line, assets, &mut rule_sets)) {
                Ok(outcome) => serde_json::to_string(&outcome).map_err(io::Error::from)?,
                Err(cause) => {
                    bad_lines += 1;
                    let error = FileError::new(name, cause).at_line(number);
                    eprintln!("minofall: {error}");
                    json!({ "error": error.to_string() }).to_string()
                }
            };
            writeln!(io::stdout(), "{answer}")?;
        }
        match bad_lines {
            0 => Ok(()),
            _ => Err(FileError::new(name, format!("{bad_lines} of its lines could not be run")).into()),
        }
    }
}

fn open(file: Option<&Path>) -> io::Result<Box<dyn BufRead>> {
    let mut source: Box<dyn BufRead> = match file {
        Some(file) => Box::new(BufReader::new(File::open(file)?)),
        None => Box::new(io::stdin().lock()),
    };
    if matches!(source.fill_buf()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        source = Box::new(Cursor::new(text::decode(&text::read_limited(source, WIDE_LIMIT)?)));
    }
    Ok(source)
}

fn run_line(
    line: &str,
    assets: Option<&AssetFolder>,
    rule_sets: &mut HashMap<String, RuleSet>,
) -> Result<Outcome, String> {
    let scenario: Scenario = text::parse_json_object(line)?;
    if !rule_sets.contains_key(&scenario.rules) {
        let rules = RuleFiles::read(assets, &scenario.rules).map_err(|error| error.to_string())?;
        rule_sets.insert(scenario.rules.clone(), rules);
    }
    scenario.run(rule_sets[&scenario.rules].clone())
}
