//! What can be wrong with a fumen.

/// Why a text is not a fumen, or a position cannot be written as one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    #[error("the text is longer than the limit of 1 MiB")]
    TooLong,
    #[error("the text holds no fumen: one starts with v115@")]
    NoPrefix,
    #[error("the fumen is cut off after {0} characters")]
    CutOff(usize),
    #[error("the fumen holds `{1}` at character {0}")]
    Symbol(usize, char),
    #[error("the fumen's board is damaged at character {0}")]
    Board(usize),
    #[error("the fumen's queue is wrong: {0}")]
    Queue(String),
    #[error("a fumen has no room for a stack of more than 23 rows")]
    TooTall,
    #[error("the fumen has more than the limit of {0} pages")]
    TooManyPages(usize),
}
