//! Replays and records: each mode's figures, and its games to watch or delete.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};
use jiff::{Timestamp, tz::TimeZone};
use strum::VariantArray;

use super::{
    OpenReplay, progress,
    unfinished::{InMemory, Unfinished},
};
use crate::{
    controls::Nav,
    playfield::Ending,
    replay::{Library, Loose},
    rules::{Mode, Ranking},
    shell::{Frame, Notices, Screen},
    storage::{Disk, Folders, PastGame, Rival},
    tuning::Ink,
    widgets::{figures::*, *},
};

const ROW_HEIGHT: f32 = 34.0;
const CHART_HEIGHT: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecordsPage>()
        .add_systems(OnEnter(Screen::Records), |page: Res<RecordsPage>, mut menu: ResMut<Menu>| {
            menu.focus = page.left_at
        })
        .add_systems(
            Update,
            (
                choose.in_set(Frame::Choose).run_if(chosen(Screen::Records)),
                draw.in_set(Frame::Draw).run_if(
                    in_state(Screen::Records)
                        .and_then(redrawing(Screen::Records).or_eager(resource_changed::<Library>)),
                ),
            ),
        );
}

#[derive(Resource, Default)]
struct RecordsPage {
    /// 0 is every mode.
    tab: usize,
    left_at: usize,
    rows_a_page: usize,
    /// The replay that a second press deletes.
    doomed: Option<PathBuf>,
}

impl RecordsPage {
    fn mode(&self) -> Option<Mode> {
        Mode::VARIANTS.get(self.tab.checked_sub(1)?).copied()
    }
}

#[derive(Clone, Copy)]
enum Listed<'a> {
    Game(&'a PastGame),
    Loose(&'a Loose),
}

/// The replays that are not finished, then the finished games, each newest first.
fn list(library: &Library, mode: Option<Mode>) -> Vec<Listed<'_>> {
    let is_wanted = |loose: &&Loose| {
        mode.is_none() || matches!(loose, Loose::Unfinished { mode: its, .. } if Some(*its) == mode)
    };
    let games = library.games().iter().rev().filter(|game| mode.is_none_or(|mode| game.mode == mode));
    library.loose().iter().rev().filter(is_wanted).map(Listed::Loose).chain(games.map(Listed::Game)).collect()
}

#[derive(SystemParam)]
struct Shelf<'w> {
    library: ResMut<'w, Library>,
    folders: Option<Res<'w, Folders>>,
    in_memory: InMemory<'w>,
}

impl Shelf<'_> {
    fn path(&self, listed: Listed) -> Option<PathBuf> {
        match listed {
            Listed::Game(game) => Some(
                self.folders.as_ref().filter(|_| self.library.has_replay(game))?.replays().join(&game.file),
            ),
            Listed::Loose(Loose::Unfinished { path, .. } | Loose::Unreadable { path, .. }) => {
                Some(path.clone())
            }
        }
    }

    fn unfinished(&self, listed: Listed) -> Option<Unfinished> {
        if let Listed::Loose(loose) = listed { self.in_memory.or_file(loose) } else { None }
    }

    /// When it was played, its mode, its result, and more about it.
    fn columns(&self, listed: Listed, stage: &Stage) -> [String; 4] {
        let date = |when: Timestamp| when.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
        let game = match listed {
            Listed::Loose(Loose::Unfinished { started, mode, ticks, .. }) => {
                return [date(*started), mode.to_string(), "Unfinished".into(), time(*ticks, 0)];
            }
            Listed::Loose(Loose::Unreadable { path, .. }) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().chars().take(30).collect();
                return ["–".into(), "–".into(), "Unreadable".into(), name];
            }
            Listed::Game(game) => game,
        };
        let totals = game.result.totals;
        let result = match (game.mode.ranking(), totals.ending) {
            _ if game.rival.is_some() => format!("{} – {}", totals.rounds_won, totals.rounds_lost),
            (Ranking::Score, Some(_)) => count(totals.score),
            (Ranking::Time, Some(Ending::Completed)) => time(totals.ms, 3),
            _ => plural(totals.lines, "line"),
        };
        let remark = match totals.ending {
            _ if !self.library.has_replay(game) => Some("no replay".into()),
            _ if game.mode == Mode::Practice => None,
            None => Some("given up".into()),
            Some(_) if !game.ranked => Some("no record".into()),
            Some(_) => game.accuracy.map(|accuracy| format!("{accuracy}% accurate")),
        };
        // A tall window has room for only one of them.
        let speed = (remark.is_none() || !stage.is_tall)
            .then(|| format!("{}/s", per_second(totals.shapes, totals.ms)));
        let more = [speed, remark];
        let name = match game.rival {
            Some(Rival::Bot(level)) => format!("Bot {level}"),
            Some(Rival::Person) => "A friend".into(),
            None => game.mode.to_string(),
        };
        [date(game.started), name, result, more.into_iter().flatten().collect::<Vec<_>>().join(" · ")]
    }
}

fn choose(
    (choice, disk): (Res<Choice>, Res<Disk>),
    mut shelf: Shelf,
    mut menu: ResMut<Menu>,
    mut page: ResMut<RecordsPage>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
) {
    let listed = list(&shelf.library, page.mode()).get(menu.focus).copied();
    let path = listed.and_then(|listed| shelf.path(listed));
    let doomed = page.doomed.take().filter(|doomed| Some(doomed) == path.as_ref());
    page.left_at = menu.focus;
    if let Some(game) =
        listed.and_then(|listed| shelf.unfinished(listed)).filter(|_| **choice == Some(Nav::Toggle))
    {
        return commands.queue(game);
    }
    match (choice.in_list(), listed, path) {
        (Some(Nav::Back), ..) if doomed.is_some() => {}
        (Some(Nav::Back), ..) => screen.set(Screen::Menu),
        (Some(nav @ Nav::Switch), ..) => {
            (page.tab, menu.focus) = (cycle(page.tab, Mode::VARIANTS.len() + 1, nav), 0)
        }
        (Some(Nav::Left), ..) => menu.focus = menu.focus.saturating_sub(page.rows_a_page),
        (Some(Nav::Right), ..) => menu.focus += page.rows_a_page,
        (Some(Nav::Remove), _, Some(path)) if doomed.is_some() => shelf.library.delete(path, &disk),
        (Some(Nav::Remove), _, path) => page.doomed = path,
        (Some(Nav::Confirm), Some(Listed::Loose(Loose::Unreadable { error, .. })), _) => notices.warn(error),
        (Some(Nav::Confirm), _, Some(path)) => {
            commands.write_message(OpenReplay::watch(path, Screen::Records));
        }
        (Some(Nav::Review), _, Some(path)) => {
            commands.write_message(OpenReplay::review(path, Screen::Records));
        }
        (Some(Nav::Confirm | Nav::Review), Some(_), None) => {
            notices.tell("This game's replay has been deleted.")
        }
        _ => {}
    }
}

fn draw(shelf: Shelf, bar: KeyBar, mut state: ResMut<RecordsPage>, mut menu: ResMut<Menu>, mut page: Page) {
    let room = page.look.stage.centred(Vec2::new(1040.0, 1200.0));
    let listed = list(&shelf.library, state.mode());
    menu.set_rows(listed.len());
    let names: Vec<_> =
        ["All".into()].into_iter().chain(Mode::VARIANTS.iter().map(Mode::to_string)).collect();
    let mut parts = vec![
        title("Replays and records"),
        tabs(&names.iter().map(String::as_str).collect::<Vec<_>>(), state.tab),
    ];
    let mut list_height = room.height() - if page.look.stage.is_tall { 190.0 } else { 130.0 };
    if let Some(mode) = state.mode() {
        let chart = progress::craft_chart(&shelf.library, mode, Vec2::new(room.width() - 48.0, CHART_HEIGHT));
        list_height -= 92.0 + if chart.is_some() { CHART_HEIGHT + 10.0 } else { 0.0 };
        parts.push(panel(10.0, [progress::summary(&shelf.library, mode)]).with(chart).padding(24.0, 14.0));
    }
    state.rows_a_page = ((list_height / ROW_HEIGHT) as usize).max(1);
    let first = menu.focus / state.rows_a_page * state.rows_a_page;
    let rows = listed.iter().enumerate().skip(first).take(state.rows_a_page).map(|(row, &listed)| {
        let [date, mode, result, more] = shelf.columns(listed, &page.look.stage);
        let is_doomed = row == menu.focus && state.doomed.is_some() && state.doomed == shelf.path(listed);
        let (more, ink) =
            if is_doomed { ("Press again to delete".into(), Ink::Danger) } else { (more, Ink::Dim) };
        let cell = |words, ink, share: f32| {
            Widget::row(0.0, [Widget::text(words, 15.0, Weight::Medium, ink)])
                .width((room.width() - 356.0) * share)
        };
        let first = if shelf.unfinished(listed).is_some() {
            ("Continue", Nav::Toggle)
        } else {
            ("Review", Nav::Review)
        };
        let actions = [first, ("Delete", Nav::Remove)].map(|(name, nav)| row_action(row, name, nav));
        let has_actions = row == menu.focus && shelf.path(listed).is_some();
        let actions = Widget::row(4.0, [Widget::spacer()])
            .with(actions.into_iter().filter(|_| has_actions))
            .width(132.0);
        menu_row(
            row,
            menu.focus,
            date,
            16.0,
            [cell(mode, Ink::Dim, 0.22), cell(result, Ink::Text, 0.26), cell(more, ink, 0.52), actions],
        )
    });
    parts.push(Widget::column(2.0, rows));
    parts.push(note(match listed.len() {
        0 => "No games yet. Each game is recorded here as you play it.".into(),
        games => {
            format!("{} to {} of {}", first + 1, games.min(first + state.rows_a_page), count(games as u64))
        }
    }));
    let mut hints = vec![
        Hint::Steps(&[Nav::Up, Nav::Down], "Choose"),
        Hint::Steps(&[Nav::Left, Nav::Right], "Page"),
        Hint::Steps(&[Nav::Confirm], "Watch"),
        Hint::Steps(&[Nav::Review], "Review"),
        Hint::Steps(&[Nav::Remove], "Delete"),
        Hint::Steps(&[Nav::Switch], "Mode"),
        Hint::Steps(&[Nav::Back], "Back"),
    ];
    if listed.get(menu.focus).is_some_and(|&listed| shelf.unfinished(listed).is_some()) {
        hints.insert(2, Hint::Steps(&[Nav::Toggle], "Continue"));
    }
    page.show(Layer::Page, [Widget::column(10.0, parts).at(room), bar.widget(hints)]);
}
