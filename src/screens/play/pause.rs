//! The pause menu, which also holds Practice's tools.

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    state::state::FreelyMutableState,
    ui::Checked,
    ui_widgets::{Activate, ValueChange},
};

use super::{
    clipboard::{CopyPosition, PastePosition},
    dialog::{PauseDialog, spawn_dialog},
};
use crate::{
    input::{MenuAction, MenuInput},
    play::{Finesse, FumenPages, Game, PerfectChance, Recording, Restart, Resume, Tool, TurnToPage},
    playfield::{CurrentPlayfield, Position, Stats},
    rules::ToolKind,
    screens::requests::{OpenReplay, OpenSettings, ReviewIsWaiting},
    shell::{Frame, Screen},
    text::say,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PauseDialog::Menu), spawn_menu.run_if(resource_exists::<Game>));
    app.add_systems(
        Update,
        (read_shortcuts.in_set(Frame::Choose), show_values.in_set(Frame::Draw))
            .distributive_run_if(in_state(PauseDialog::Menu))
            .distributive_run_if(resource_exists::<Game>),
    );
}

/// A row that shows a value.
#[derive(Component)]
enum ToolRow {
    Gravity,
    Drill,
    Chance,
    Page,
}

fn spawn_menu(
    game: Res<Game>,
    recording: Res<Recording>,
    stats: Res<Stats>,
    review: Option<Res<ReviewIsWaiting>>,
    mut commands: Commands,
) {
    let row = |name| widget::menu_row(name, 19.0);
    spawn_dialog(&mut commands, PauseDialog::Menu, &game, &recording, say!("pause-title"), |list| {
        list.spawn((row(say!("pause-resume")), AutoFocus)).observe(trigger(Resume));
        if game.allows(ToolKind::Gravity) {
            list.spawn((widget::switch_row(say!("option-gravity")), ToolRow::Gravity)).observe(
                |change: On<ValueChange<bool>>, mut commands: Commands| {
                    commands.trigger(Tool::Gravity(change.value))
                },
            );
        }
        if game.allows(ToolKind::Undo) {
            list.spawn((widget::switch_row(say!("pause-drill")), ToolRow::Drill)).observe(
                |change: On<ValueChange<bool>>, mut finesse: ResMut<Finesse>| {
                    finesse.is_drilling = change.value
                },
            );
        }
        if game.allows(ToolKind::Hint) {
            list.spawn((widget::switch_row(say!("pause-chance")), ToolRow::Chance)).observe(
                |change: On<ValueChange<bool>>, mut chance: ResMut<PerfectChance>| {
                    chance.is_on = change.value
                },
            );
        }
        if game.allows(ToolKind::Edit) {
            list.spawn(row(say!("pause-queue"))).observe(go_to(PauseDialog::Queue));
            list.spawn(row(say!("pause-clear"))).observe(clear_board);
            list.spawn(row(say!("pause-copy"))).observe(trigger(CopyPosition));
            list.spawn(row(say!("pause-paste"))).observe(trigger(PastePosition));
        }
        list.spawn((widget::stepper_row(say!("hint-page"), 80.0), ToolRow::Page)).observe(turn_page);
        list.spawn(row(say!("hint-restart"))).observe(trigger(Restart));
        list.spawn(row(say!("menu-settings"))).observe(trigger(OpenSettings::All { back_to: Screen::Play }));
        if review.is_some() {
            list.spawn(row(say!("pause-review"))).observe(go_to(Screen::Review));
        } else if game.has_tools() && stats.shapes > 0 {
            list.spawn(row(say!("pause-coach"))).observe(review_so_far);
        }
        list.spawn(row(say!("pause-leave"))).observe(go_to(Screen::Menu));
    });
}

/// An observer that triggers this event.
fn trigger<E: for<'a> Event<Trigger<'a>: Default> + Copy>(event: E) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| commands.trigger(event)
}

fn go_to<S: FreelyMutableState + Copy>(state: S) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| commands.set_state(state)
}

fn review_so_far(_: On<Activate>, recording: Res<Recording>, mut requests: MessageWriter<OpenReplay>) {
    requests.write(OpenReplay::review(recording.replay.clone(), Screen::Play));
}

fn clear_board(_: On<Activate>, playfield: CurrentPlayfield, mut commands: Commands) {
    let position = Position { board: Vec::new(), ..playfield.snapshot().position() };
    commands.trigger(Tool::Edit(Box::new(position)));
}

fn turn_page(nudge: On<Nudge>, pages: If<Res<FumenPages>>, mut commands: Commands) {
    commands.trigger(TurnToPage(nudge.step.next_index(pages.index, pages.count())));
}

fn read_shortcuts(input: MenuInput, mut commands: Commands) {
    use MenuAction::{Back, Confirm, Pause, Toggle};
    // A button that confirms is the focused row's, whatever else it is bound to.
    match input.chosen(&[Confirm, Toggle, Back, Pause, MenuAction::Restart]) {
        Some(Back | Pause) => commands.trigger(Resume),
        Some(MenuAction::Restart) => commands.trigger(Restart),
        _ => {}
    }
}

fn show_values(
    playfield: CurrentPlayfield,
    finesse: Res<Finesse>,
    chance: Res<PerfectChance>,
    pages: Option<Res<FumenPages>>,
    mut rows: Query<(Entity, &ToolRow, Has<Checked>, &mut Node, Option<&mut RowValue>)>,
    mut commands: Commands,
) {
    for (entity, row, is_checked, mut node, value) in &mut rows {
        let is_on = match row {
            ToolRow::Gravity => playfield.terms.gravity,
            ToolRow::Drill => finesse.is_drilling,
            ToolRow::Chance => chance.is_on,
            ToolRow::Page => false,
        };
        if is_on != is_checked {
            widget::set_checked(&mut commands, entity, is_on);
        }
        if let Some(mut value) = value {
            let pages = pages.as_ref().filter(|pages| pages.count() > 1);
            set_shown(&mut node, pages.is_some());
            let words = pages.map(|pages| say!("pause-page", page = pages.index + 1, pages = pages.count()));
            value.set_if_neq(RowValue(words.unwrap_or_default()));
        }
    }
}
