//! The panel that the pause menu and the queue's dialog stand in.

use bevy::{prelude::*, ui_widgets::ControlOrientation};

use super::layout;
use crate::{
    assets::{Palette, Scenery},
    input::MenuAction,
    play::{Game, Recording},
    rules::ToolKind,
    shell::PlayState,
    text::{Phrase, say},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<PauseDialog>();
}

/// What is open over a paused game.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(PlayState = PlayState::Paused)]
pub(super) enum PauseDialog {
    #[default]
    Menu,
    Queue,
}

pub(super) fn spawn_dialog(
    commands: &mut Commands,
    dialog: PauseDialog,
    game: &Game,
    recording: &Recording,
    title: Phrase,
    spawn_rows: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let way_back = if dialog == PauseDialog::Menu { say!("pause-resume") } else { say!("hint-back") };
    let mut hints = vec![
        KeyHint::choose(),
        KeyHint::confirm(say!("hint-select")),
        KeyHint::actions(&[MenuAction::Back], way_back),
    ];
    if game.allows(ToolKind::Edit) {
        let shortcuts = vec![Shortcut::Gesture(say!("gesture-on-board"))];
        hints.push(KeyHint { shortcuts, word: say!("hint-paint") });
    }
    let place =
        if layout::pause_hides_blocks(game, recording) { layout::menu_over } else { layout::menu_beside };
    let shrinking = |node| Node { flex_shrink: 1.0, min_height: px(0), ..node };
    commands
        .spawn((widget::page(dialog, Scenery::HOME), FocusGroup::default(), KeyHints(hints)))
        .with_children(|page| {
            let centred = Node { justify_content: JustifyContent::Center, ..widget::column(0.0) };
            page.spawn((Placed(place), centred, Entrance::from(0.0, 20.0))).with_children(|room| {
                // It may lie over a well.
                let opaque = Paint::solid(Palette::Panel);
                room.spawn(widget::panel(shrinking(widget::column(6.0)))).insert(opaque).with_children(
                    |panel| {
                        panel.spawn((
                            widget::title(title),
                            Node { margin: UiRect::left(px(18)), flex_shrink: 0.0, ..default() },
                        ));
                        panel
                            .spawn(widget::scrolling(
                                ControlOrientation::Vertical,
                                shrinking(widget::column(0.0)),
                            ))
                            .with_children(spawn_rows);
                    },
                );
            });
        });
}
