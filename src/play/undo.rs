//! A mode's tools: undo and redo, and changes to the position. Each reaches the playfield as an input.

use bevy::prelude::*;

use super::{
    game::{Game, GameStarting},
    order::PlayStep,
    ticks::ControlPressed,
    undo_history::UndoHistory,
};
use crate::{
    playfield::{CurrentPlayfield, Edit, Input, InputQueue, Journal, Position, Tick, TickSystems},
    rules::{RuleSet, ToolKind},
    shell::{Notices, SceneCut},
    storage::Control,
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(undo_and_redo_on_their_keys);
    app.add_observer(use_tool.run_if(resource_exists::<UndoHistory>));
    app.add_systems(Update, reset_history.in_set(PlayStep::Open));
    // Several shapes can land in one frame, and each is a step.
    app.add_systems(Tick, follow_tick.after(TickSystems).run_if(resource_exists::<UndoHistory>));
}

/// Something to do to a game whose mode allows it.
#[derive(Event, Clone, Debug)]
pub(crate) enum Tool {
    Undo,
    Redo,
    Gravity(bool),
    /// Takes up a position, as a step that can be undone.
    Edit(Box<Position>),
    /// Like `Edit`, as part of the same step.
    Amend(Box<Position>),
}

impl Tool {
    fn kind(&self) -> ToolKind {
        match self {
            Self::Undo | Self::Redo => ToolKind::Undo,
            Self::Gravity(_) => ToolKind::Gravity,
            Self::Edit(_) | Self::Amend(_) => ToolKind::Edit,
        }
    }
}

fn reset_history(mut starting: MessageReader<GameStarting>, mut commands: Commands) {
    for game in starting.read() {
        match UndoHistory::for_mode(&game.setup.mode_file()) {
            Some(history) => commands.insert_resource(history),
            None => commands.remove_resource::<UndoHistory>(),
        }
    }
}

fn follow_tick(playfield: CurrentPlayfield, journal: Res<Journal>, mut history: ResMut<UndoHistory>) {
    history.follow(journal.since(playfield.clock.tick), || playfield.snapshot());
}

fn undo_and_redo_on_their_keys(pressed: On<ControlPressed>, mut commands: Commands) {
    match pressed.control {
        Control::Undo => commands.trigger(Tool::Undo),
        Control::Redo => commands.trigger(Tool::Redo),
        _ => {}
    }
}

fn use_tool(
    tool: On<Tool>,
    game: Res<Game>,
    history: Res<UndoHistory>,
    rules: Res<RuleSet>,
    mut queue: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
    mut cuts: MessageWriter<SceneCut>,
) {
    if !game.allows(tool.kind()) {
        return;
    }
    let position = match tool.event() {
        Tool::Gravity(is_on) => return queue.push(Input::Gravity(*is_on)),
        Tool::Undo => history.undo_target().cloned(),
        Tool::Redo => history.redo_target().cloned(),
        Tool::Edit(position) => Some(Position { edit: Some(Edit::New), ..*position.clone() }),
        Tool::Amend(position) => Some(Position { edit: Some(Edit::Continued), ..*position.clone() }),
    };
    let Some(position) = position else { return };
    if let Err(bad) = position.check(&rules) {
        return notices.warn(say!("notice-bad-position", cause = bad.to_string()));
    }
    queue.push(Input::Position(Box::new(position)));
    cuts.write(SceneCut);
}
