//! The home screen: the sections on the left, and on the right the cards of the one in focus.

mod cards;
mod choices;
mod choosing;
mod details;
mod entries;
mod glimpse;
mod next_step;
mod page;
mod pictures;
mod selection;

use bevy::prelude::*;

use crate::shell::{Frame, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((choices::plugin, selection::plugin, choosing::plugin, glimpse::plugin, page::plugin));
    app.add_systems(
        Update,
        (
            selection::follow_focus,
            cards::spawn_cards,
            choosing::enter_cards,
            (
                cards::label_cards,
                details::describe_entry,
                details::show_options,
                page::label_start_button,
                next_step::show_next_step,
            )
                .run_if(selection::menu_is_stale()),
            (
                cards::fit_card_row,
                cards::raise_selected_card,
                details::follow_card,
                pictures::show_thumbnails,
                page::show_ornaments,
                page::mark_section,
            ),
        )
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Menu)),
    );
}
