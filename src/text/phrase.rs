//! What is to be said, before it is put into words.

use std::{borrow::Cow, fmt};

use super::FileError;

/// A message of `assets/words/en.ftl` with its arguments: `say!("goal-lines", lines = 40)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::Message {
            id: std::borrow::Cow::Borrowed($id),
            arguments: vec![$((stringify!($name), $crate::text::Phrase::from($value))),*],
        }
    };
}
pub(crate) use say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    /// A name from a file, a time, or anything else that is shown as it is.
    Verbatim(String),
    /// As an argument, it chooses between singular and plural.
    Number(u64),
    /// Words from another file, such as a mode's, unless the language has a message of this id for them.
    FromFile {
        id: String,
        words: String,
        arguments: Vec<(&'static str, Phrase)>,
    },
    /// Words from the middle of a sentence, with a capital so that they can stand alone.
    Capitalized(Box<Phrase>),
    Message {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Phrase)>,
    },
}

impl Phrase {
    pub(crate) fn verbatim(text: impl fmt::Display) -> Self {
        Self::Verbatim(text.to_string())
    }

    pub(crate) fn from_file(id: String, words: &str) -> Self {
        Self::FromFile { id, words: words.into(), arguments: Vec::new() }
    }

    /// The name of a key, an opener, a rule set or a part of a look. `name-right-shift` translates "Right Shift".
    pub(crate) fn name(name: &str) -> Self {
        let id = name.to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), " ");
        Self::from_file(format!("name-{}", Vec::from_iter(id.split_whitespace()).join("-")), name)
    }

    pub(crate) fn argument(&self, name: &str) -> Option<&Self> {
        let Self::Message { arguments, .. } = self else { return None };
        arguments.iter().find(|(own_name, _)| *own_name == name).map(|(_, value)| value)
    }

    pub(crate) fn capitalized(self) -> Self {
        Self::Capitalized(Box::new(self))
    }

    /// With no verbatim part longer than this.
    pub(crate) fn cut_to(self, characters: usize) -> Self {
        match self {
            Self::Verbatim(text) if text.chars().nth(characters).is_some() => {
                Self::Verbatim(text.chars().take(characters - 1).chain(['…']).collect())
            }
            Self::FromFile { words, .. } if words.chars().nth(characters).is_some() => {
                Self::Verbatim(words).cut_to(characters)
            }
            Self::Verbatim(_) | Self::Number(_) | Self::FromFile { .. } => self,
            Self::Capitalized(words) => words.cut_to(characters).capitalized(),
            Self::Message { id, arguments } => {
                let arguments = arguments.into_iter().map(|(name, value)| (name, value.cut_to(characters)));
                Self::Message { id, arguments: arguments.collect() }
            }
        }
    }

    /// The message for one of a family, such as `control-hard_drop`.
    pub(crate) fn one_of(family: &str, member: impl fmt::Display) -> Self {
        let id = format!("{family}-{member}").to_lowercase().replace(' ', "_");
        Self::Message { id: id.into(), arguments: Vec::new() }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        Self::verbatim(error)
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {
        $(impl From<$number> for Phrase {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        })*
    };
}
from_numbers!(u8, u16, u32, u64, usize);
