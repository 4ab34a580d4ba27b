//! Acts on what is chosen on the records screen.

use bevy::prelude::*;

use super::list::{GameList, Listed, RecordsPage};
use crate::{
    input::{MenuAction, MenuInput},
    replay::Loose,
    screens::requests::OpenReplay,
    shell::{Frame, Notices, Screen},
    storage::Disk,
    ui::{MenuFocus, TabClicked, cycle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), restore_focus);
    app.add_systems(OnExit(Screen::Records), remember_focus);
    app.add_observer(open_tab.run_if(in_state(Screen::Records)));
    app.add_systems(Update, choose.in_set(Frame::Choose).run_if(in_state(Screen::Records)));
}

fn restore_focus(page: Res<RecordsPage>, mut focus: ResMut<MenuFocus>) {
    focus.row = page.last_row;
}

fn remember_focus(focus: Res<MenuFocus>, mut page: ResMut<RecordsPage>) {
    page.last_row = focus.row;
}

fn open_tab(
    tab: On<TabClicked>,
    list: GameList,
    mut page: ResMut<RecordsPage>,
    mut focus: ResMut<MenuFocus>,
) {
    page.mode = tab.0.checked_sub(1).and_then(|index| Some(list.modes().get(index)?.id.clone()));
    page.to_delete = None;
    focus.row = 0;
}

fn choose(
    input: MenuInput,
    disk: Res<Disk>,
    mut list: GameList,
    mut focus: ResMut<MenuFocus>,
    mut page: ResMut<RecordsPage>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(action) = input.action() else { return };
    let listed = list.rows(page.mode.as_deref()).get(focus.row).copied();
    let file = listed.and_then(|listed| list.file(listed));
    // Any press but a second Delete takes the question back.
    let asked_to_delete = page.to_delete.take().filter(|asked| Some(asked) == file.as_ref());
    match action {
        MenuAction::Back if asked_to_delete.is_none() => commands.set_state(Screen::Menu),
        MenuAction::Switch => {
            commands.trigger(TabClicked(cycle(list.tab(&page), list.modes().len() + 1, action)))
        }
        MenuAction::Left => focus.row = focus.row.saturating_sub(page.rows_a_page),
        MenuAction::Right => focus.row += page.rows_a_page,
        MenuAction::Remove => match asked_to_delete {
            Some(file) => list.library.delete(file, &disk),
            None => page.to_delete = file,
        },
        MenuAction::Confirm | MenuAction::Toggle | MenuAction::Review => {
            if let Some(listed) = listed {
                open(listed, action, &list, &mut notices, &mut commands);
            }
        }
        _ => {}
    }
}

fn open(listed: Listed, action: MenuAction, list: &GameList, notices: &mut Notices, commands: &mut Commands) {
    if let Listed::Loose(Loose::Unreadable { error, .. }) = listed {
        return notices.warn(error);
    }
    if action == MenuAction::Toggle
        && let Some(game) = list.unfinished(listed)
    {
        return game.open(commands);
    }
    let Some(file) = list.file(listed) else {
        return notices.tell("This game's replay has been deleted.");
    };
    commands.write_message(match action {
        MenuAction::Review => OpenReplay::review(file, Screen::Records),
        _ => OpenReplay::watch(file, Screen::Records),
    });
}
