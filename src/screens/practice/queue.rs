//! Entering a queue, by its letters or from a menu.

use bevy::prelude::*;

use super::position;
use crate::{
    controls::{Nav, Presses},
    play::{Game, Status, Tool},
    playfield::Position,
    rules::ShapeKind,
    storage::Button,
    tuning::Ink,
    widgets::*,
};

/// A queue that is being entered. While it exists, it takes the pause menu's place.
#[derive(Resource, Default)]
pub(crate) struct QueueDraft {
    shapes: Vec<ShapeKind>,
    /// The shape that a pad or the mouse adds next.
    offered: usize,
}

impl QueueDraft {
    const LONGEST: usize = 42;
    const ROWS: [&str; 3] = ["Use this queue", "Add", "Remove the last"];

    pub(crate) fn widget(&self, room: Rect, menu: &mut Menu) -> Widget {
        menu.set_rows(Self::ROWS.len());
        let letters =
            self.shapes.iter().map(|&kind| Widget::text(kind, 22.0, Weight::Bold, Ink::Block(kind.into())));
        let letters = Widget::row(6.0, letters)
            .style(|node| (node.flex_wrap, node.min_height) = (FlexWrap::Wrap, px(28)));
        let rows = Self::ROWS.iter().enumerate().map(|(row, name)| {
            menu_row(
                row,
                menu.focus,
                name,
                18.0,
                (row == 1).then(|| stepper(row, ShapeKind::ALL[self.offered], menu.focus == row)),
            )
        });
        dialog(
            room,
            300.0,
            [title("Queue"), note("Type I, O, T, S, Z, J and L."), letters, Widget::column(2.0, rows)],
        )
    }
}

pub(super) fn edit_queue(world: &mut World) {
    let letter = |button: Button| ShapeKind::try_from(button.to_string()).ok();
    let typed: Vec<_> = world.resource::<Presses>().buttons().filter_map(letter).collect();
    let (choice, row) = (world.resource::<Choice>().in_list(), world.resource::<Menu>().focus);
    if !typed.is_empty() {
        world.resource_mut::<Redraw>().request();
    }
    let is_paused = world.resource::<Game>().status() == Status::Paused;
    let draft = world.resource_mut::<QueueDraft>().into_inner();
    draft.shapes.extend(typed);
    match (choice, row) {
        (Some(nav @ (Nav::Left | Nav::Right)), _) => {
            draft.offered = cycle(draft.offered, ShapeKind::ALL.len(), nav)
        }
        (Some(Nav::Confirm), 1) => draft.shapes.push(ShapeKind::ALL[draft.offered]),
        (Some(Nav::Remove), _) | (Some(Nav::Confirm), 2) => {
            draft.shapes.truncate(draft.shapes.len().saturating_sub(1))
        }
        _ => {}
    }
    draft.shapes.truncate(QueueDraft::LONGEST);
    let is_accepted = (choice, row) == (Some(Nav::Confirm), 0);
    if is_accepted && !draft.shapes.is_empty() {
        let queue = draft.shapes.iter().map(|&kind| kind.into()).collect();
        world.write_message(Tool::Edit(Box::new(Position { queue, ..position(world) })));
    }
    if is_accepted || choice == Some(Nav::Back) || !is_paused {
        // The pause menu must not take the same key.
        world.resource_mut::<Choice>().consume();
        world.remove_resource::<QueueDraft>();
        world.resource_mut::<Menu>().focus = 0;
    }
}
