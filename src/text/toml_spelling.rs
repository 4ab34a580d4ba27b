//! Forgives what people type into TOML: capital letters, and a word processor's punctuation.

use std::collections::HashSet;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, value::StrDeserializer},
};
use toml_parser::{
    ParseError, Raw, Source,
    lexer::TokenKind,
    parser::{Event, EventKind, RecursionGuard, parse_document},
};

use super::reading::plain_lines;

/// The parser recurses into lists and tables. `toml` refuses a file that nests deeper than this.
const DEEPEST_NESTING: u32 = 80;

/// Replaces curly quotes and no-break spaces with plain ones.
pub(crate) fn plain_punctuation(text: &str) -> String {
    text.replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('\u{a0}', " ")
}

/// Gives plain punctuation to each line that is not TOML as it stands. Any other line keeps its own.
pub(crate) fn mend_toml(text: &str) -> String {
    let text = plain_lines(text);
    let mistyped = mistyped_lines(&text);
    let mut mended = String::new();
    for (index, line) in text.split_inclusive('\n').enumerate() {
        if mistyped.contains(&index) {
            mended += &plain_punctuation(line);
        } else {
            mended += line;
        }
    }
    mended
}

fn mistyped_lines(text: &str) -> HashSet<usize> {
    let source = Source::new(text);
    let mut mistyped = HashSet::new();
    let mut first_line = 0;
    for token in source.lex() {
        let Some(written) = source.get(token) else { continue };
        let last_line = first_line + written.as_str().matches('\n').count();
        if is_mistyped(token.kind(), written) {
            mistyped.extend(first_line..=last_line);
        }
        first_line = last_line;
    }
    mistyped
}

/// Whether a bare word holds more than ASCII, or a string is broken, as by a curly closing quote.
fn is_mistyped(kind: TokenKind, written: Raw) -> bool {
    if kind.encoding().is_none() {
        return kind == TokenKind::Atom && !written.as_str().is_ascii();
    }
    let mut error: Option<ParseError> = None;
    let _ = written.decode_scalar(&mut (), &mut error);
    error.is_some()
}

/// Puts keys, and bare values such as `True`, in lower case. Nothing moves, so errors keep their places.
pub(super) fn lower_keys(text: &mut str) {
    let tokens = Source::new(text).lex().into_vec();
    let mut events: Vec<Event> = Vec::new();
    parse_document(&tokens, &mut RecursionGuard::new(&mut events, DEEPEST_NESTING), &mut ());
    for event in events {
        let is_bare_value = event.kind() == EventKind::Scalar && event.encoding().is_none();
        if (event.kind() == EventKind::SimpleKey || is_bare_value)
            && let Some(word) = text.get_mut(event.span().start()..event.span().end())
        {
            word.make_ascii_lowercase();
        }
    }
}

/// For `#[serde(deserialize_with)]`: reads a lower-case choice written in any case. An error quotes
/// the word as it was written.
pub(crate) fn any_case<'de, D: Deserializer<'de>, T: DeserializeOwned>(value: D) -> Result<T, D::Error> {
    let written = String::deserialize(value)?;
    let choose = |word: &str| T::deserialize(StrDeserializer::<D::Error>::new(word));
    choose(&written.to_ascii_lowercase()).or_else(|_| choose(&written))
}

#[derive(Deserialize)]
#[serde(transparent, bound = "T: DeserializeOwned")]
struct AnyCase<T>(#[serde(deserialize_with = "any_case")] T);

/// Like [`any_case`], for a choice that may be left out.
pub(crate) fn some_in_any_case<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    value: D,
) -> Result<Option<T>, D::Error> {
    any_case(value).map(Some)
}

/// Like [`any_case`], for a list of choices.
pub(crate) fn each_in_any_case<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    value: D,
) -> Result<Vec<T>, D::Error> {
    Ok(Vec::<AnyCase<T>>::deserialize(value)?.into_iter().map(|choice| choice.0).collect())
}

/// The name by which a rule file or a mode file is known, however it was written: `Tall.toml` is `tall`.
pub(crate) fn plain_name(written: &str) -> String {
    written.trim().to_lowercase().trim_end_matches(".toml").into()
}
