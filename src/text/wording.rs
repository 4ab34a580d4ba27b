//! A Fluent file, which puts a [`Phrase`] into words.

use std::{fmt, path::Path, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{FileError, Phrase, decode};

/// The parser calls itself for each bracket.
const DEEPEST_NESTING: usize = 16;

static BUILT_IN: LazyLock<Wording> = LazyLock::new(|| {
    Wording::new(Path::new("en.ftl"), include_str!("../../assets/words/en.ftl"))
        .expect("the built-in words are checked by the tests")
});

pub(crate) struct Wording(FluentBundle<FluentResource>);

impl Wording {
    pub(crate) fn parse(file: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let text = decode(bytes);
        check_lines(file, &text)?;
        Self::new(file, &text)
    }

    fn new(file: &Path, text: &str) -> Result<Self, FileError> {
        let resource = FluentResource::try_new(text.into()).map_err(|(_, errors)| {
            let before = text.bytes().take(errors[0].pos.start);
            FileError::new(file, &errors[0]).at_line(1 + before.filter(|&byte| byte == b'\n').count())
        })?;
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
        // The marks that isolate an argument's direction would end up in the commands' output.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(count(number.value as u64)),
            _ => None,
        }));
        bundle.add_resource_overriding(resource);
        Ok(Self(bundle))
    }

    /// A message that is missing here, or that asks for an argument which it does not get, is the built-in one.
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        let (id, arguments) = match phrase {
            Phrase::Verbatim(text) => return text.clone(),
            Phrase::Number(number) => return count(*number),
            Phrase::Capitalized(words) => return with_capital(&self.say(words)),
            Phrase::Message { id, arguments } => (id, arguments),
        };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Phrase::Number(number) => values.set(*name, *number),
                other => values.set(*name, self.say(other)),
            }
        }
        self.format(id, &values).or_else(|| BUILT_IN.format(id, &values)).unwrap_or_else(|| id.to_string())
    }

    fn format(&self, id: &str, values: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.0.format_pattern(self.0.get_message(id)?.value()?, Some(values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// In the built-in words.
impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&BUILT_IN.say(self))
    }
}

/// Refuses brackets that nest too deeply, and a message that the game never asks for.
fn check_lines(file: &Path, text: &str) -> Result<(), FileError> {
    let mut depth = 0usize;
    for (number, line) in (1..).zip(text.lines()) {
        if line.starts_with(char::is_alphabetic)
            && let Some((id, _)) = line.split_once('=')
        {
            depth = 0;
            if !BUILT_IN.0.has_message(id.trim()) {
                return Err(
                    FileError::new(file, format!("there is no message `{}`", id.trim())).at_line(number)
                );
            }
        }
        for letter in line.chars() {
            match letter {
                '{' | '(' => depth += 1,
                '}' | ')' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > DEEPEST_NESTING {
                let cause = format!("brackets nest more deeply than the limit of {DEEPEST_NESTING}");
                return Err(FileError::new(file, cause).at_line(number));
            }
        }
    }
    Ok(())
}

fn with_capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// With thousands set apart: `48,250`.
fn count(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}
