//! Reads a fumen's pages, from a text as people paste it.

use super::{
    FumenError,
    digits::{DigitReader, unescape},
    field::{Field, ROWS, flag},
    quiz::Quiz,
};
use crate::{
    playfield::Position,
    rules::{Cell, Dealt, ShapeKind},
};

const LONGEST_TEXT: usize = 1 << 20;
const MOST_PAGES: usize = 5000;
/// Each version's mark, and the rows of its board.
const VERSIONS: [(&str, usize); 2] = [("115@", ROWS), ("110@", 21)];

#[derive(Clone, Debug)]
pub(crate) struct FumenPage {
    pub position: Position,
    /// Where the page puts its shape.
    pub placement: Option<(ShapeKind, [Cell; 4])>,
    pub comment: String,
}

pub(crate) struct Fumen {
    /// There is at least one.
    pub pages: Vec<FumenPage>,
    /// Why the pages end before the text does, if they do.
    pub damage: Option<FumenError>,
}

impl Fumen {
    pub(crate) fn read(text: &str) -> Result<Self, FumenError> {
        let mut reader = PageReader::new(text)?;
        let mut fumen = Self { pages: vec![reader.page()?], damage: None };
        while !reader.digits.is_at_end() && fumen.damage.is_none() {
            match reader.page() {
                Ok(_) if fumen.pages.len() == MOST_PAGES => {
                    fumen.damage = Some(FumenError::TooManyPages(MOST_PAGES))
                }
                Ok(page) => fumen.pages.push(page),
                Err(error) => fumen.damage = Some(error),
            }
        }
        Ok(fumen)
    }
}

impl Position {
    /// Reads the board and the queue of a fumen's first page. The fumen may be inside a link.
    pub fn from_fumen(text: &str) -> Result<Self, FumenError> {
        Ok(PageReader::new(text)?.page()?.position)
    }
}

/// A page stores only what differs from the one before.
struct PageReader {
    digits: DigitReader,
    field: Field,
    /// How many of the next pages store no changes to the board.
    unchanged_pages: u64,
    comment: String,
    quiz: Option<Quiz>,
}

impl PageReader {
    fn new(text: &str) -> Result<Self, FumenError> {
        if text.len() > LONGEST_TEXT {
            return Err(FumenError::TooLong);
        }
        let text: String =
            unescape(text).chars().filter(|&symbol| symbol != '?' && !symbol.is_whitespace()).collect();
        for (mark, rows) in VERSIONS {
            let is_start = |&(at, _): &(usize, &str)| text[..at].ends_with(['v', 'm', 'd', 'V', 'M', 'D']);
            if let Some((start, _)) = text.match_indices(mark).find(is_start) {
                let symbols = text[start + mark.len()..].chars().take_while(|symbol| !"&#".contains(*symbol));
                return Ok(Self {
                    digits: DigitReader::new(symbols),
                    field: Field::new(rows),
                    unchanged_pages: 0,
                    comment: String::new(),
                    quiz: None,
                });
            }
        }
        Err(FumenError::NoPrefix)
    }

    fn page(&mut self) -> Result<FumenPage, FumenError> {
        self.unchanged_pages = match self.unchanged_pages.checked_sub(1) {
            Some(left) => left,
            None => self.field.read_changes(&mut self.digits)?,
        };
        let action = self.field.read_action(&mut self.digits)?;
        if action.flags & flag::COMMENT != 0 {
            self.comment = self.digits.comment()?;
            self.quiz = Quiz::parse(&self.comment);
        }

        let mut position = Position { board: self.field.picture(), ..Position::default() };
        if let Some(quiz) = &self.quiz {
            if quiz.queue.len() > Position::LONGEST_QUEUE {
                let limit = Position::LONGEST_QUEUE;
                return Err(FumenError::Queue(format!("it holds more than the limit of {limit} shapes")));
            }
            position.hold = quiz.hold.map(Dealt::from);
            position.queue = quiz.queue.iter().copied().map(Dealt::from).collect();
        } else if let Some((kind, _)) = action.shape {
            position.queue.push(kind.into());
        }
        let comment = self.quiz.as_ref().map_or(self.comment.as_str(), Quiz::words).to_owned();

        self.field.apply(&action);
        if action.flags & flag::NO_LOCK == 0
            && let Some((kind, _)) = action.shape
        {
            self.quiz = self.quiz.take().map(|quiz| quiz.after_placing(kind));
        }
        Ok(FumenPage { position, placement: action.shape, comment })
    }
}
