//! Entering a queue, by its letters or from a row of shapes.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use super::dialog::{PauseDialog, spawn_dialog};
use crate::{
    assets::Palette,
    input::{InputContext, InputContextAppExt, KeyTyped, MenuAction, MenuInput},
    play::{Game, Recording, Tool},
    playfield::{CurrentPlayfield, Position},
    rules::ShapeKind,
    shell::Frame,
    text::{Phrase, say},
    ui::*,
};

const LONGEST_QUEUE: usize = 42;

pub(super) fn plugin(app: &mut App) {
    app.set_input_context(PauseDialog::Queue, InputContext::Typing);
    app.add_systems(OnEnter(PauseDialog::Queue), spawn_queue_dialog);
    app.add_systems(
        Update,
        (read_shortcuts.in_set(Frame::Choose), show_draft.in_set(Frame::Draw))
            .distributive_run_if(in_state(PauseDialog::Queue)),
    );
    app.add_observer(add_typed_shape);
}

/// The queue that is being entered. Its children are its letters.
#[derive(Component, Default)]
struct QueueDraft(Vec<ShapeKind>);

impl QueueDraft {
    fn add(&mut self, kind: ShapeKind) {
        if self.0.len() < LONGEST_QUEUE {
            self.0.push(kind);
        }
    }
}

fn letter(kind: ShapeKind) -> impl Bundle {
    widget::text(Phrase::verbatim(kind), Face::Figure, 22.0, Palette::Block(kind.into()))
}

fn spawn_queue_dialog(game: Res<Game>, recording: Res<Recording>, mut commands: Commands) {
    spawn_dialog(&mut commands, PauseDialog::Queue, &game, &recording, say!("queue-title"), |list| {
        let indented = |node| Node { margin: UiRect::horizontal(px(18)), ..node };
        list.spawn((widget::note(say!("queue-help")), indented(default())));
        list.spawn((
            QueueDraft::default(),
            indented(Node { min_height: px(40), ..widget::wrapping_row(6.0, 0.0) }),
        ));
        list.spawn((widget::menu_row(say!("queue-use"), 19.0), AutoFocus)).observe(use_queue);
        list.spawn((FocusRow, widget::wrapping_row(0.0, 0.0))).with_children(|shapes| {
            for kind in ShapeKind::ALL {
                let node =
                    Node { width: px(64), justify_content: JustifyContent::Center, ..widget::row_node() };
                shapes
                    .spawn((
                        widget::bare_row(node),
                        children![widget::focus_mark(FocusMark::Plate), letter(kind)],
                    ))
                    .observe(move |_: On<Activate>, mut draft: Single<&mut QueueDraft>| draft.add(kind));
            }
        });
        list.spawn(widget::menu_row(say!("hint-remove-last"), 19.0)).observe(
            |_: On<Activate>, mut draft: Single<&mut QueueDraft>| {
                draft.0.pop();
            },
        );
    });
}

fn add_typed_shape(typed: On<KeyTyped>, mut draft: Single<&mut QueueDraft>) {
    if let Ok(kind) = ShapeKind::from_letter(typed.0) {
        draft.add(kind);
    }
}

fn use_queue(
    _: On<Activate>,
    draft: Single<&QueueDraft>,
    playfield: CurrentPlayfield,
    mut commands: Commands,
) {
    if !draft.0.is_empty() {
        let queue = draft.0.iter().map(|&kind| kind.into()).collect();
        commands.trigger(Tool::Edit(Box::new(Position { queue, ..playfield.snapshot().position() })));
    }
    commands.set_state(PauseDialog::Menu);
}

fn read_shortcuts(input: MenuInput, mut draft: Single<&mut QueueDraft>, mut commands: Commands) {
    match input.action() {
        Some(MenuAction::Remove) => {
            draft.0.pop();
        }
        Some(MenuAction::Back) => commands.set_state(PauseDialog::Menu),
        _ => {}
    }
}

fn show_draft(draft: Single<(Entity, &QueueDraft), Changed<QueueDraft>>, mut commands: Commands) {
    let (entity, QueueDraft(shapes)) = *draft;
    commands.entity(entity).despawn_related::<Children>();
    for &kind in shapes {
        commands.spawn((letter(kind), ChildOf(entity)));
    }
}
