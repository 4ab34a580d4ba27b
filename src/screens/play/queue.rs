//! Entering a queue, by its letters or from a menu.

use bevy::prelude::*;

use crate::{
    assets::Palette,
    input::{InputContext, InputContextAppExt, KeyTyped, MenuAction, MenuInput},
    play::Tool,
    playfield::{CurrentPlayfield, Position},
    rules::ShapeKind,
    shell::{Frame, PlayState},
    ui::*,
};

const LONGEST_QUEUE: usize = 42;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<PauseDialog>();
    app.set_input_context(PauseDialog::Queue, InputContext::Typing);
    app.add_systems(OnEnter(PauseDialog::Queue), (open_draft, MenuFocus::reset));
    app.add_systems(OnExit(PauseDialog::Queue), close_draft);
    app.add_systems(Update, choose.in_set(Frame::Choose).run_if(in_state(PauseDialog::Queue)));
    app.add_observer(add_typed_shape.run_if(in_state(PauseDialog::Queue)));
}

/// What is open over a paused game.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(PlayState = PlayState::Paused)]
pub(super) enum PauseDialog {
    #[default]
    Menu,
    Queue,
}

/// The queue that is being entered.
#[derive(Resource)]
pub(super) struct QueueDraft {
    shapes: Vec<ShapeKind>,
    /// The shape that a pad or the mouse adds next.
    offered: ShapeKind,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Use,
    Add,
    RemoveLast,
}

const ROWS: [(Row, &str); 3] =
    [(Row::Use, "Use this queue"), (Row::Add, "Add"), (Row::RemoveLast, "Remove the last")];

impl QueueDraft {
    fn add(&mut self, kind: ShapeKind) {
        if self.shapes.len() < LONGEST_QUEUE {
            self.shapes.push(kind);
        }
    }

    pub(super) fn widget(&self, room: Rect, focus: &mut MenuFocus) -> Widget {
        focus.set_rows(ROWS.len());
        let letters = self
            .shapes
            .iter()
            .map(|&kind| Widget::text(kind, 22.0, Weight::Bold, Palette::Block(kind.into())));
        let letters = Widget::row(6.0, letters).wrapping(0.0).node(|node| node.min_height = px(28));
        let mut rows = Vec::new();
        for (index, (row, name)) in ROWS.into_iter().enumerate() {
            let offered = (row == Row::Add).then(|| stepper(index, self.offered, index == focus.row));
            rows.push(menu_row(index, focus.row, name, 18.0, offered));
        }
        dialog(
            room,
            300.0,
            [title("Queue"), note("Type I, O, T, S, Z, J and L."), letters, Widget::column(2.0, rows)],
        )
    }
}

fn open_draft(mut commands: Commands) {
    commands.insert_resource(QueueDraft { shapes: Vec::new(), offered: ShapeKind::I });
}

fn close_draft(mut commands: Commands) {
    commands.remove_resource::<QueueDraft>();
}

fn add_typed_shape(typed: On<KeyTyped>, mut draft: ResMut<QueueDraft>, mut redraw: ResMut<Redraw>) {
    if let Ok(kind) = ShapeKind::from_letter(typed.0) {
        draft.add(kind);
        redraw.request();
    }
}

fn choose(
    input: MenuInput,
    focus: Res<MenuFocus>,
    playfield: CurrentPlayfield,
    mut draft: ResMut<QueueDraft>,
    mut commands: Commands,
) {
    let Some(action) = input.list_action() else { return };
    let Some(&(row, _)) = ROWS.get(focus.row) else { return };
    match (action, row) {
        (MenuAction::Left | MenuAction::Right, _) => {
            draft.offered = cycle_among(&ShapeKind::ALL, draft.offered, action)
        }
        (MenuAction::Confirm, Row::Add) => {
            let kind = draft.offered;
            draft.add(kind);
        }
        (MenuAction::Remove, _) | (MenuAction::Confirm, Row::RemoveLast) => {
            draft.shapes.pop();
        }
        (MenuAction::Confirm, Row::Use) => {
            if !draft.shapes.is_empty() {
                let queue = draft.shapes.iter().map(|&kind| kind.into()).collect();
                commands.trigger(Tool::Edit(Box::new(Position { queue, ..playfield.snapshot().position() })));
            }
            commands.set_state(PauseDialog::Menu);
        }
        (MenuAction::Back, _) => commands.set_state(PauseDialog::Menu),
        _ => {}
    }
}
