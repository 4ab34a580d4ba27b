//! `minofall simulate`.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde_json::json;

use super::{Failure, lines, outcome::Outcome, scenario::Scenario};
use crate::{
    assets::{AssetFolder, read_rules},
    rules::RuleSet,
    text::{self, FileError},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The scenarios; without it, or with -, standard input
    file: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self, assets: &AssetFolder) -> Result<(), Failure> {
        let file = self.file.filter(|file| file != Path::new("-"));
        let name = file.as_deref().unwrap_or(Path::new("standard input"));
        let unreadable = |error| FileError::new(name, error);
        let source: Box<dyn Read> = match &file {
            Some(file) => Box::new(File::open(file).map_err(unreadable)?),
            None => Box::new(io::stdin().lock()),
        };
        let mut rule_sets = HashMap::new();
        let mut bad_lines = 0;
        for read in lines::numbered(source) {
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
        if bad_lines > 0 {
            return Err(FileError::new(name, format!("{bad_lines} of its lines could not be run")).into());
        }
        Ok(())
    }
}

fn run_line(
    line: &str,
    assets: &AssetFolder,
    rule_sets: &mut HashMap<String, RuleSet>,
) -> Result<Outcome, String> {
    let scenario: Scenario = text::parse_json_object(line)?;
    if !rule_sets.contains_key(&scenario.rules) {
        let rules = read_rules(assets, &scenario.rules).map_err(|error| error.to_string())?;
        rule_sets.insert(scenario.rules.clone(), rules);
    }
    scenario.run(rule_sets[&scenario.rules].clone())
}
