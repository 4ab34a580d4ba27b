//! Acts on what is chosen on the records screen.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Activate};

use super::list::{GameList, GameRow, Listed, ModeTab, ROWS_A_PAGE, RecordsPage};
use crate::{
    input::{MenuAction, MenuInput},
    replay::Loose,
    screens::requests::{ImportDownloads, OpenReplay, Transfer},
    shell::{Frame, Notices, Screen},
    storage::Disk,
    text::say,
    ui::{Nudge, Step},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_tab);
    app.add_observer(watch_row);
    app.add_observer(turn_page_from_row);
    app.add_systems(
        Update,
        (follow_focus, choose).chain().in_set(Frame::Choose).run_if(in_state(Screen::Records)),
    );
}

fn follow_focus(focus: Res<InputFocus>, rows: Query<&GameRow>, mut page: ResMut<RecordsPage>) {
    if focus.is_changed()
        && let Some(&GameRow(row)) = focus.get().and_then(|entity| rows.get(entity).ok())
        && page.row / ROWS_A_PAGE == row / ROWS_A_PAGE
        && page.row != row
    {
        page.row = row;
        page.to_delete = None;
    }
}

fn open_tab(activated: On<Activate>, tabs: Query<&ModeTab>, mut page: ResMut<RecordsPage>) {
    if let Ok(ModeTab(mode)) = tabs.get(activated.entity) {
        *page = RecordsPage { mode: mode.clone(), ..default() };
    }
}

fn watch_row(
    activated: On<Activate>,
    rows: Query<&GameRow>,
    list: GameList,
    page: Res<RecordsPage>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if let Ok(&GameRow(row)) = rows.get(activated.entity)
        && let Some(&listed) = list.rows(page.mode.as_deref()).get(row)
    {
        open(listed, MenuAction::Confirm, &list, &mut notices, &mut commands);
    }
}

fn turn_page_from_row(
    nudge: On<Nudge>,
    rows: Query<(), With<GameRow>>,
    list: GameList,
    mut page: ResMut<RecordsPage>,
) {
    if rows.contains(nudge.entity) {
        turn_page(nudge.step, &list, &mut page);
    }
}

fn turn_page(step: Step, list: &GameList, page: &mut RecordsPage) {
    let pages = list.rows(page.mode.as_deref()).len().div_ceil(ROWS_A_PAGE);
    if pages > 1 {
        page.row = step.next_index(page.row / ROWS_A_PAGE, pages) * ROWS_A_PAGE;
    }
}

fn choose(
    input: MenuInput,
    disk: Res<Disk>,
    mut list: GameList,
    mut page: ResMut<RecordsPage>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(action) = input.action() else { return };
    let listed = list.rows(page.mode.as_deref()).get(page.row).copied();
    let file = listed.and_then(|listed| list.file(listed));
    // Any press but a second Delete takes the question back.
    let asked_to_delete = page.to_delete.take().filter(|asked| Some(asked) == file.as_ref());
    match action {
        MenuAction::Back if asked_to_delete.is_none() => commands.set_state(Screen::Menu),
        MenuAction::Switch => {
            let tabs: Vec<_> =
                [None].into_iter().chain(list.modes().iter().map(|mode| Some(mode.id.clone()))).collect();
            *page = RecordsPage { mode: Step::On.among(&tabs, page.mode.clone()), ..default() };
        }
        MenuAction::Import => commands.trigger(ImportDownloads),
        MenuAction::Export => match file {
            Some(file) => commands.trigger(Transfer::ReplayOut(file)),
            None if listed.is_some() => notices.tell(say!("notice-replay-deleted")),
            None => {}
        },
        MenuAction::PreviousPage => turn_page(Step::Back, &list, &mut page),
        MenuAction::NextPage => turn_page(Step::On, &list, &mut page),
        MenuAction::Remove => match asked_to_delete {
            Some(file) => list.library.delete(file, &disk),
            None => page.to_delete = file,
        },
        MenuAction::Toggle | MenuAction::Review => {
            if let Some(listed) = listed {
                open(listed, action, &list, &mut notices, &mut commands);
            }
        }
        _ => {}
    }
}

fn open(listed: Listed, action: MenuAction, list: &GameList, notices: &mut Notices, commands: &mut Commands) {
    if let Listed::Loose(Loose::Unreadable { error, .. }) = listed {
        return notices.warn(error.clone());
    }
    if action == MenuAction::Toggle
        && let Some(game) = list.unfinished(listed)
    {
        return game.open(commands);
    }
    let Some(file) = list.file(listed) else {
        return notices.tell(say!("notice-replay-deleted"));
    };
    let request = match action {
        MenuAction::Review => OpenReplay::review(file, Screen::Records),
        _ => OpenReplay::watch(file, Screen::Records),
    };
    commands.write_message(request.of_part(list.part(listed)));
}
