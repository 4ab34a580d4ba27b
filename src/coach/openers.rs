//! Recognises the well-known openers of `openers.toml`, and their mirror images.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Decision;
use crate::rules::{Cell, ShapeKind, WIDTH};

/// Fewer shapes than this match some opener by chance.
const LEAST_SHAPES: usize = 5;
pub(super) const LONGEST: usize = 21;

#[derive(Deserialize)]
struct Book {
    openers: Vec<Opener>,
}

#[derive(Deserialize)]
struct Opener {
    name: String,
    /// Each a picture, from its top row.
    bags: Vec<Vec<String>>,
}

static BOOK: LazyLock<Book> =
    LazyLock::new(|| toml::from_str(include_str!("openers.toml")).expect("the book is valid"));

/// The opener that these shapes follow furthest from an empty board, and for how many shapes.
pub(super) fn recognise(shapes: &[Decision]) -> Option<(&'static str, usize)> {
    let mut furthest = None;
    for opener in &BOOK.openers {
        for is_mirrored in [false, true] {
            let followed = opener.followed_by(shapes, is_mirrored);
            if followed >= LEAST_SHAPES && furthest.is_none_or(|(_, most)| followed > most) {
                furthest = Some((opener.name.as_str(), followed));
            }
        }
    }
    furthest
}

impl Opener {
    fn followed_by(&self, shapes: &[Decision], is_mirrored: bool) -> usize {
        let mut followed = 0;
        for picture in &self.bags {
            // From the floor up. A shape that has been placed is rubbed out to `#`.
            let mut rows: Vec<Vec<u8>> = picture.iter().rev().map(|row| row.bytes().collect()).collect();
            while rows.iter().flatten().any(u8::is_ascii_alphabetic) {
                let Some(decision) = shapes.get(followed) else { return followed };
                let (kind, cells) = as_in_book(decision, is_mirrored);
                let letters = cells.map(|cell| rows.get(cell.y as usize).map(|row| row[cell.x as usize]));
                let is_drawn = letters.iter().all(|&letter| letter == letters[0])
                    && letters[0].is_some_and(|letter| ShapeKind::from_letter(letter.into()) == Ok(kind));
                if !is_drawn {
                    return followed;
                }
                for cell in cells {
                    rows[cell.y as usize][cell.x as usize] = b'#';
                }
                rows.retain(|row| row.iter().any(|&symbol| symbol != b'#'));
                followed += 1;
            }
        }
        followed
    }
}

/// The shape and its cells, without the garbage that has risen under the opener.
fn as_in_book(decision: &Decision, is_mirrored: bool) -> (ShapeKind, [Cell; 4]) {
    let floor = decision.situation.garbage_rows as i8;
    let column = |x: i8| if is_mirrored { WIDTH as i8 - 1 - x } else { x };
    let cells = decision.played.cells().map(|cell| Cell::new(column(cell.x), cell.y - floor));
    (if is_mirrored { decision.played.kind.mirrored() } else { decision.played.kind }, cells)
}
