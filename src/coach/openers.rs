//! Recognises the built-in openers, and their mirror images.

use super::Decision;
use crate::{
    bot::Placement,
    exercise::{Opener, Opening},
};

/// Fewer shapes than this match some opener by chance.
const LEAST_SHAPES: usize = 5;
pub(super) const LONGEST: usize = 21;

/// The opener that these shapes follow furthest from an empty board, and for how many shapes.
pub(super) fn recognise(shapes: &[Decision]) -> Option<(&'static str, usize)> {
    let mut furthest = None;
    for opener in Opener::built_in() {
        for opening in Opening::both_ways(opener) {
            let followed = followed_for(opening, shapes);
            if followed >= LEAST_SHAPES && furthest.is_none_or(|(_, most)| followed > most) {
                furthest = Some((opener.name.as_str(), followed));
            }
        }
    }
    furthest
}

fn followed_for(mut opening: Opening, shapes: &[Decision]) -> usize {
    for (followed, decision) in shapes.iter().enumerate() {
        // Garbage may have risen under the opener.
        let played =
            Placement { y: decision.played.y - decision.situation.garbage_rows as i8, ..decision.played };
        match opening.after_drawn(&played, &decision.clear()) {
            Some(after) => opening = after,
            None => return followed,
        }
    }
    shapes.len()
}
