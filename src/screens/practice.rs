//! Practice on screen: painting with the mouse, the clipboard, and typing a queue.

use bevy::{clipboard::Clipboard, prelude::*};

use crate::{
    controls::{Nav, Pointer, Presses},
    play::{Game, Status, Tool},
    playfield::{Position, Snapshot},
    rules::{Colour, ShapeKind},
    shell::{Frame, Notices, Screen},
    storage::Button,
    tuning::Ink,
    view::Place,
    widgets::*,
};

pub(super) fn plugin(app: &mut App) {
    let practising = |game: Option<Res<Game>>| game.is_some_and(|game| game.is_practice());
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| commands.remove_resource::<QueueDraft>())
        .add_systems(
            Update,
            (paint, use_clipboard, edit_queue.run_if(resource_exists::<QueueDraft>))
                .in_set(Frame::Choose)
                .run_if(in_state(Screen::Play).and_then(practising)),
        );
}

/// The position as it stands, to be changed.
pub(super) fn position(world: &World) -> Position {
    Snapshot::capture(world).position()
}

/// The left button paints, or erases if it starts on a block. The right one erases.
fn paint(world: &mut World, mut stroke: Local<Option<Option<Colour>>>) {
    let buttons = world.resource::<ButtonInput<MouseButton>>();
    let [left, right] = [MouseButton::Left, MouseButton::Right]
        .map(|button| buttons.pressed(button) || buttons.just_pressed(button));
    let begins = buttons.get_just_pressed().len() > 0;
    let is_down = (left || right) && world.resource::<Game>().status() == Status::Running;
    stroke.take_if(|_| begins || !is_down);
    if !is_down || !begins && stroke.is_none() {
        return;
    }
    let (mut game, stage, pointer) =
        (Snapshot::capture(world), world.resource::<Stage>(), world.resource::<Pointer>());
    let place = Place::fit(stage, stage.room(), game.rules.board.visible_rows);
    // A quick stroke crosses several cells in one frame.
    let path = pointer.at.into_iter().flat_map(|to| {
        let from = pointer.was_at.filter(|_| !begins).unwrap_or(to);
        (0..=32u8).map(move |step| from.lerp(to, f32::from(step) / 32.0))
    });
    let cells: Vec<_> = path.filter_map(|point| place.cell_under(point)).collect();
    let Some(&first) = cells.first() else { return };
    let (before, is_new) = (game.board.clone(), stroke.is_none());
    let block = *stroke.get_or_insert((left && game.board.block(first).is_none()).then_some(Colour::Garbage));
    cells.into_iter().for_each(|cell| game.board.set(cell, block));
    if is_new || game.board != before {
        world.write_message(if is_new { Tool::Edit } else { Tool::Amend }(Box::new(game.position())));
    }
}

fn use_clipboard(world: &mut World) {
    match **world.resource::<Choice>() {
        Some(Nav::Copy) => copy(world),
        Some(Nav::Paste) => paste(world),
        _ => {}
    }
}

pub(super) fn copy(world: &mut World) {
    let game = Snapshot::capture(world);
    let mut position = game.position();
    let shown = usize::from(game.rules.deal.previews) + 1;
    let more = game.queue.upcoming(&game.rules).skip(position.queue.len().saturating_sub(1));
    position.queue.extend(more.take(shown.saturating_sub(position.queue.len())));
    let copied = position.to_fumen().map_err(|error| error.to_string()).and_then(|text| {
        let mut clipboard = world.get_resource_mut::<Clipboard>().ok_or("there is no clipboard")?;
        clipboard.set_text(text).map_err(|error| error.to_string())
    });
    match copied {
        Ok(()) => world.resource_mut::<Notices>().tell("Copied as fumen."),
        Err(cause) => world.resource_mut::<Notices>().warn(format!("Cannot copy: {cause}.")),
    }
}

pub(super) fn paste(world: &mut World) {
    let text = world
        .get_resource_mut::<Clipboard>()
        .and_then(|mut clipboard| clipboard.fetch_text().poll_result()?.ok());
    match Position::from_fumen(&text.unwrap_or_default()) {
        Ok(pasted) => {
            let now = position(world);
            let queue = if pasted.queue.is_empty() { now.queue } else { pasted.queue };
            world.write_message(Tool::Edit(Box::new(Position { queue, dealt: now.dealt, ..pasted })));
        }
        Err(error) => world.resource_mut::<Notices>().warn(format!("Cannot paste: {error}.")),
    }
}

/// A queue that is being entered. While it exists, it takes the pause menu's place.
#[derive(Resource, Default)]
pub(super) struct QueueDraft {
    shapes: Vec<ShapeKind>,
    /// The shape that a pad or the mouse adds next.
    offered: usize,
}

impl QueueDraft {
    const LONGEST: usize = 42;
    const ROWS: [&str; 3] = ["Use this queue", "Add", "Remove the last"];

    pub(super) fn widget(&self, room: Rect, menu: &mut Menu) -> Widget {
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

fn edit_queue(world: &mut World) {
    let letter = |button: Button| ShapeKind::try_from(button.to_string()).ok();
    let typed: Vec<_> = world.resource::<Presses>().buttons().filter_map(letter).collect();
    let (choice, row) = (**world.resource::<Choice>(), world.resource::<Menu>().focus);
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
