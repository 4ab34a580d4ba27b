//! What the whole game showed: the costliest habit, and its trend over the last games.

use bevy::{prelude::*, text::LineHeight};

use super::{layout::Layout, stepping::Reviewing};
use crate::{
    assets::Palette,
    coach::{Review, trend},
    replay::Library,
    text::{Phrase, say},
    ui::*,
};

#[derive(Component)]
pub(super) struct HabitWords;

/// For the end of a row that wraps. A text that was given the width itself would be measured far too high.
pub(super) fn words() -> impl Bundle {
    (
        widget::column(0.0),
        children![(
            widget::text(Phrase::default(), Face::Body, 14.0, Palette::Dim),
            named(Phrase::default()),
            LineHeight::RelativeToFont(1.25),
            HabitWords,
        )],
    )
}

fn named(words: Phrase) -> Stress {
    Stress { words, face: Face::Label, scale: 1.0, colour: Palette::Text }
}

pub(super) fn show_habit(
    state: Res<Reviewing>,
    library: Res<Library>,
    stage: Res<Stage>,
    words: Single<(&mut Localized, &mut Stress, &mut TextLayout, &ChildOf), With<HabitWords>>,
    mut nodes: Query<&mut Node>,
) {
    let (mut text, mut stress, mut layout, child_of) = words.into_inner();
    let Ok(mut node) = nodes.get_mut(child_of.parent()) else { return };
    let review = &state.review;
    let said = match trend(library.games()).filter(|_| review.replay.origin.is_none()) {
        Some(trend) => say!("unit-sentences", first = summary(review), second = trend),
        None => summary(review),
    };
    text.set_if_neq(Localized(said));
    stress.set_if_neq(named(review.habit().map(|habit| habit.name()).unwrap_or_default()));
    if Layout::new(&stage).is_roomy() {
        node.set_if_neq(widget::filling(widget::column(0.0)));
        layout.justify = Justify::Right;
    } else {
        node.set_if_neq(Node { width: percent(100), ..widget::column(0.0) });
        layout.justify = Justify::Left;
    }
}

fn summary(review: &Review) -> Phrase {
    match (review.is_done(), review.decisions.len()) {
        (false, shapes) => say!("review-progress", percent = 100 * review.verdicts().count() / shapes.max(1)),
        (true, 0) => say!("review-empty"),
        (true, _) => {
            review.habit().map_or(say!("review-clean"), |habit| say!("habit-costliest", habit = habit.name()))
        }
    }
}
