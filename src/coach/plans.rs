//! Plans that reach further than the previews. One that came off is no fault, however odd its shapes looked.

use super::{Decision, decisions::sequel, effect::clear_name, openers};
use crate::{
    bot::Aim,
    rules::{Cell, ShapeKind, Spin},
    text::{Phrase, say},
};

/// How many shapes later a plan may pay. One that began on an empty board may take as long as an opener.
const SHAPES_TO_PAY: usize = 10;

/// What the shape at `index` was part of, if that worked.
pub(super) fn plan_behind(game: &[Decision], index: usize, aim: Aim) -> Option<Phrase> {
    if !aim.seeks_spins() {
        return perfect_clear_ahead(&game[index..]);
    }
    let mut reach = SHAPES_TO_PAY;
    if let Some(start) = start_of_opening(game, index) {
        let opening = &game[start..=start + sequel(&game[start..], openers::LONGEST).len()];
        if let Some((name, _)) = openers::recognise(opening).filter(|&(_, followed)| start + followed > index)
        {
            return Some(say!("plan-opener", name = Phrase::name(name)));
        }
        reach = reach.max(start + openers::LONGEST - index);
    }
    perfect_clear_ahead(&game[index..]).or_else(|| spin_ahead(&game[index..], reach))
}

/// The last shape that came to an empty board, if that was lately.
fn start_of_opening(game: &[Decision], index: usize) -> Option<usize> {
    (index.saturating_sub(openers::LONGEST)..=index)
        .rev()
        .find(|&shape| game[shape].situation.stack.is_empty())
}

fn perfect_clear_ahead(shapes: &[Decision]) -> Option<Phrase> {
    let later = shapes[..=sequel(shapes, SHAPES_TO_PAY - 1).len()]
        .iter()
        .position(|decision| decision.clear().perfect)?;
    Some(say!("plan-perfect", later = later))
}

/// A spin that fills a cell which the first shape covered, or a T-spin triple if it covered none.
fn spin_ahead(shapes: &[Decision], reach: usize) -> Option<Phrase> {
    let first = &shapes[0];
    let mut covered = first.situation.stack.newly_covered(&first.played);
    let covers_nothing = covered.is_empty();
    for (later, pair) in (1usize..).zip(shapes[..=sequel(shapes, reach).len()].windows(2)) {
        covered = moved_on(&covered, &pair[0], &pair[1]);
        let spin = &pair[1].played;
        let clear = pair[1].clear();
        let uses_roof = spin.cells().iter().any(|cell| covered.contains(cell));
        let is_worth_a_roof = match clear.spin {
            Spin::None => false,
            // Where other shapes spin, their spins are what keeps a back-to-back run going.
            _ if spin.kind != ShapeKind::T => true,
            spin => spin == Spin::Full && clear.lines >= 2,
        };
        if is_worth_a_roof && (uses_roof || (covers_nothing && clear.lines >= 3)) {
            return Some(say!("plan-spin", clear = clear_name(spin.kind, &clear), later = later));
        }
    }
    None
}

/// Where cells are when the next shape comes, after rows have gone and garbage has risen.
fn moved_on(cells: &[Cell], from: &Decision, to: &Decision) -> Vec<Cell> {
    let full = from.situation.stack.rows_filled_by(&from.played);
    let mut after = from.situation.clone();
    after.play(&from.played).ok();
    let risen = to.situation.garbage_rows.saturating_sub(after.garbage_rows) as i8;
    let staying = cells.iter().filter(|cell| cell.y < 60 && full >> cell.y & 1 == 0);
    staying
        .map(|cell| Cell::new(cell.x, cell.y - (full & ((1 << cell.y) - 1)).count_ones() as i8 + risen))
        .collect()
}
