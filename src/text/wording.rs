//! A Fluent file, which puts a [`Phrase`] into words.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::Path,
    sync::LazyLock,
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{FileError, Phrase, decode, reading::plain_lines, say};

/// The parser calls itself for each bracket.
const MOST_BRACKETS: usize = 100;

pub(crate) const ENGLISH: &str = "en";
/// The messages that stand for the words of other files begin with one of these.
const FILE_PREFIXES: [&str; 3] = ["mode-", "lesson-", "name-"];

const BUILT_IN_TEXT: &str = include_str!("../../assets/words/en.ftl");
static BUILT_IN: LazyLock<Wording> = LazyLock::new(|| {
    Wording::new(Path::new("en.ftl"), BUILT_IN_TEXT).expect("the built-in words are checked by the tests")
});

pub(crate) struct Wording(FluentBundle<FluentResource>);

impl Wording {
    /// The file's name is its language, which decides its plurals.
    pub(crate) fn parse(file: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let text = plain_lines(&decode(bytes));
        check_lines(file, &text)?;
        Self::new(file, &text)
    }

    fn new(file: &Path, text: &str) -> Result<Self, FileError> {
        let resource = FluentResource::try_new(text.into()).map_err(|(_, errors)| {
            let before = text.bytes().take(errors[0].pos.start);
            FileError::new(file, &errors[0]).at_line(1 + before.filter(|&byte| byte == b'\n').count())
        })?;
        let language = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        // The marks that isolate an argument's direction would end up in the commands' output.
        bundle.set_use_isolating(false);
        // A comma is the decimal sign of many languages, and a space is understood in all.
        if language == ENGLISH {
            bundle.set_formatter(Some(|value, _| in_thousands(value, ",")));
        } else {
            bundle.set_formatter(Some(|value, _| in_thousands(value, "\u{a0}")));
        }
        // A translation that does not name its language must not be listed as English.
        if language != ENGLISH
            && let Ok(name) = FluentResource::try_new(format!("language-name = {language}"))
        {
            bundle.add_resource_overriding(name);
        }
        bundle.add_resource_overriding(resource);
        Ok(Self(bundle))
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// The ids of the built-in messages.
    pub(crate) fn all_ids() -> impl Iterator<Item = &'static str> {
        BUILT_IN_TEXT.lines().filter_map(id_on)
    }

    /// The messages of a translation that ask for an argument which the built-in message has not, with that argument.
    pub(crate) fn unknown_arguments(bytes: &[u8]) -> Vec<(String, String)> {
        let known = arguments_by_id(BUILT_IN_TEXT);
        let mut unknown = Vec::new();
        for (id, arguments) in arguments_by_id(&plain_lines(&decode(bytes))) {
            for argument in known.get(id).into_iter().flat_map(|known| arguments.difference(known)) {
                unknown.push((id.to_owned(), argument.to_string()));
            }
        }
        unknown
    }

    fn format(&self, id: &str, values: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.0.format_pattern(self.0.get_message(id)?.value()?, Some(values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// Each message comes from the first of `wordings` that has it and gets all that it asks for, or else is built in.
pub(crate) fn put_into_words(phrase: &Phrase, wordings: &[&Wording]) -> String {
    let format = |id: &str, arguments: &[(&'static str, Phrase)]| {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Phrase::Number(number) => values.set(*name, *number),
                other => values.set(*name, put_into_words(other, wordings)),
            }
        }
        wordings.iter().copied().chain([&*BUILT_IN]).find_map(|wording| wording.format(id, &values))
    };
    match phrase {
        Phrase::Verbatim(text) => text.clone(),
        Phrase::Number(number) => format_number(*number, wordings),
        Phrase::Capitalized(words) => with_capital(&put_into_words(words, wordings)),
        Phrase::Message { id, arguments } => format(id, arguments).unwrap_or_else(|| id.to_string()),
        Phrase::FromFile { id, words, arguments } => format(id, arguments).unwrap_or_else(|| {
            let mut words = words.clone();
            for (name, argument) in arguments {
                words = words.replace(&format!("{{{name}}}"), &put_into_words(argument, wordings));
            }
            words
        }),
    }
}

fn format_number(number: u64, wordings: &[&Wording]) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        put_into_words(&say!("unit-number", number = number), wordings)
    }
}

/// In the built-in words.
impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&put_into_words(self, &[]))
    }
}

/// Of the message that begins on this line.
fn id_on(line: &str) -> Option<&str> {
    line.split_once('=').filter(|_| line.starts_with(char::is_alphabetic)).map(|(id, _)| id.trim())
}

fn arguments_by_id(text: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let ends_name = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        id = id_on(line).unwrap_or(id);
        let names = line.split('$').skip(1).filter_map(|rest| rest.split(ends_name).next());
        messages.entry(id).or_default().extend(names.filter(|name| name.starts_with(char::is_alphabetic)));
    }
    messages
}

/// Refuses a message that the game never asks for, and one whose brackets could nest too deeply for the parser.
fn check_lines(file: &Path, text: &str) -> Result<(), FileError> {
    let mut brackets = 0;
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(id) = id_on(line) {
            brackets = 0;
            if !BUILT_IN.has(id) && !FILE_PREFIXES.iter().any(|prefix| id.starts_with(prefix)) {
                return Err(FileError::new(file, format!("there is no message `{id}`")).at_line(number));
            }
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            let cause = format!("a message opens more brackets than the limit of {MOST_BRACKETS}");
            return Err(FileError::new(file, cause).at_line(number));
        }
    }
    Ok(())
}

fn with_capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn in_thousands(value: &FluentValue, separator: &str) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = (number.value as u64).to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    Some(groups.join(separator))
}
