//! The review's way on into training.

use bevy::{picking::hover::Hovered, prelude::*, ui_widgets::Button};

use super::stepping::Reviewing;
use crate::{
    assets::Palette,
    input::MenuAction,
    text::{Phrase, say},
    training::{Course, Study, owner_in_doubt},
    ui::*,
};

#[derive(Component)]
pub(super) struct NextStepWords;

pub(super) fn button() -> impl Bundle {
    let shortcut = Shortcut::Action(MenuAction::Train);
    (
        Name::new("Next step"),
        Button,
        Hovered::default(),
        shortcut.clone(),
        Node {
            min_height: px(widget::TOUCH + 6.0),
            padding: UiRect::axes(px(22), px(4)),
            ..widget::row(10.0)
        },
        children![
            widget::dark_plate(),
            widget::focus_mark(FocusMark::Plate),
            (
                Node { width: px(150), ..widget::column(0.0) },
                children![(widget::text(Phrase::default(), Face::Label, 15.0, Palette::Good), NextStepWords)],
            ),
            widget::key_cap(Some(shortcut), Palette::Text),
        ],
    )
}

pub(super) fn show_next_step(
    state: Res<Reviewing>,
    course: Course,
    studies: Query<&Study>,
    mut words: Single<&mut Localized, With<NextStepWords>>,
) {
    words.set_if_neq(Localized(match owner_in_doubt(&state.review.replay, &course.progress) {
        Some(_) => say!("next-claim"),
        None if !state.is_studied || !studies.is_empty() => say!("next-choosing"),
        None => say!("next-named", step = course.next_step().title),
    }));
}
