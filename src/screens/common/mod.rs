//! What several screens show and do.

pub(super) mod lines;
pub(super) mod matches;
pub(super) mod mode_words;
pub(super) mod progress;
pub(super) mod unfinished;

use bevy::prelude::*;

use crate::{
    input::{MenuAction, MenuInput},
    shell::Screen,
};

/// A system with which Back leads to this screen.
pub(super) fn back_to(screen: Screen) -> impl Fn(MenuInput, ResMut<NextState<Screen>>) {
    move |input, mut next| {
        if input.action() == Some(MenuAction::Back) {
            next.set(screen);
        }
    }
}
