//! Draws the records screen.

use bevy::prelude::*;
use jiff::{Timestamp, tz::TimeZone};

use super::list::{GameList, Listed, RecordsPage};
use crate::{
    assets::Palette,
    input::MenuAction,
    playfield::Ending,
    replay::{Library, Loose},
    rules::Ranking,
    screens::common::progress,
    shell::{Frame, Screen},
    storage::{PastGame, Rival},
    ui::{figures::*, *},
};

const ROW_HEIGHT: f32 = 34.0;
/// About how much room the tabs take, to tell how many lines they wrap into.
const TAB_LETTER: f32 = 8.5;
const TAB_MARGINS: f32 = 30.0;
const TAB_LINE: f32 = 38.0;
const CHART_HEIGHT: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (Redraw::request_now.run_if(resource_changed::<Library>), draw.run_if(redrawing(Screen::Records)))
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Records)),
    );
}

fn draw(
    list: GameList,
    bar: KeyBar,
    mut state: ResMut<RecordsPage>,
    mut focus: ResMut<MenuFocus>,
    mut page: Page,
) {
    let stage = *page.style.stage;
    let room = stage.centred(Vec2::new(1040.0, 1200.0));
    let listed = list.rows(state.mode.as_deref());
    focus.set_rows(listed.len());

    let modes = list.modes();
    let tab = list.tab(&state);
    let tab_names: Vec<_> = ["All"].into_iter().chain(modes.iter().map(|mode| mode.name.as_str())).collect();
    let tabs_width: f32 =
        tab_names.iter().map(|name| TAB_MARGINS + TAB_LETTER * name.chars().count() as f32).sum();
    let mut parts = vec![title("Replays and records"), tabs(tab_names, tab)];
    let mut list_height = room.height() - 92.0 - TAB_LINE * (tabs_width / room.width()).ceil();
    if let Some(mode) = tab.checked_sub(1).map(|index| modes[index]) {
        let chart = progress::craft_chart(&list.library, mode, Vec2::new(room.width() - 48.0, CHART_HEIGHT));
        list_height -= 92.0 + if chart.is_some() { CHART_HEIGHT + 10.0 } else { 0.0 };
        parts.push(panel(10.0, [progress::summary(&list.library, mode)]).with(chart).padding(24.0, 14.0));
    }
    state.rows_a_page = ((list_height / ROW_HEIGHT) as usize).max(1);
    let first = focus.row / state.rows_a_page * state.rows_a_page;
    let end = listed.len().min(first + state.rows_a_page);

    let mut rows = Vec::new();
    for (row, &game) in (first..).zip(&listed[first..end]) {
        let mut columns = Columns::of(game, &list.library, &stage);
        let mut actions = Vec::new();
        if row == focus.row
            && let Some(file) = list.file(game)
        {
            actions = row_actions(row, list.unfinished(game).is_some());
            if state.to_delete == Some(file) {
                columns.more = ("Press again to delete".into(), Palette::Danger);
            }
        }
        rows.push(columns.widget(row, focus.row, room.width(), actions));
    }
    parts.push(Widget::column(2.0, rows));
    parts.push(note(match listed.len() {
        0 => "No games yet. Each game is recorded here as you play it.".into(),
        games => format!("{} to {end} of {}", first + 1, count(games as u64)),
    }));
    let can_continue = listed.get(focus.row).is_some_and(|&game| list.unfinished(game).is_some());
    page.show(Layer::Page, [Widget::column(10.0, parts).at(room), bar.widget(hints(can_continue))]);
}

fn row_actions(row: usize, can_continue: bool) -> Vec<Widget> {
    let first = if can_continue {
        row_action(row, "Continue", MenuAction::Toggle)
    } else {
        row_action(row, "Review", MenuAction::Review)
    };
    vec![first, row_action(row, "Delete", MenuAction::Remove)]
}

fn hints(can_continue: bool) -> Vec<KeyHint> {
    let mut hints = vec![KeyHint::CHOOSE, KeyHint::Actions(&[MenuAction::Left, MenuAction::Right], "Page")];
    if can_continue {
        hints.push(KeyHint::Actions(&[MenuAction::Toggle], "Continue"));
    }
    hints.extend([
        KeyHint::Actions(&[MenuAction::Confirm], "Watch"),
        KeyHint::Actions(&[MenuAction::Review], "Review"),
        KeyHint::Actions(&[MenuAction::Remove], "Delete"),
        KeyHint::Actions(&[MenuAction::Switch], "Mode"),
        KeyHint::BACK,
    ]);
    hints
}

/// What one row says.
struct Columns {
    date: String,
    mode: String,
    result: String,
    more: (String, Palette),
}

impl Columns {
    fn of(listed: Listed, library: &Library, stage: &Stage) -> Self {
        match listed {
            Listed::Loose(Loose::Unfinished { started, mode, ticks, .. }) => Self {
                date: date(*started),
                mode: mode.name.clone(),
                result: "Unfinished".into(),
                more: (time(*ticks, 0), Palette::Dim),
            },
            Listed::Loose(Loose::Guest { started, mode, ticks, .. }) => Self {
                date: date(*started),
                mode: mode.name.clone(),
                result: "Not yours".into(),
                more: (time(*ticks, 0), Palette::Dim),
            },
            Listed::Loose(Loose::Unreadable { path, .. }) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().chars().take(30).collect();
                Self {
                    date: "–".into(),
                    mode: "–".into(),
                    result: "Unreadable".into(),
                    more: (name, Palette::Dim),
                }
            }
            Listed::Game(game) => {
                let speed = format!("{}/s", per_second(game.result.totals.shapes, game.result.totals.ms));
                let more = match remark(game, library) {
                    None => speed,
                    // A tall window has room for only one of them.
                    Some(remark) if stage.is_tall => remark,
                    Some(remark) => format!("{speed} · {remark}"),
                };
                let name = &game.label().name;
                let mode = match game.rival {
                    Some(Rival::Bot(level)) => format!("{name}, bot {level}"),
                    Some(Rival::Person) => format!("{name}, a friend"),
                    None => name.clone(),
                };
                Self { date: date(game.started), mode, result: result(game), more: (more, Palette::Dim) }
            }
        }
    }

    fn widget(self, row: usize, focused_row: usize, width: f32, actions: Vec<Widget>) -> Widget {
        let cell = |words, colour, share: f32| {
            Widget::row(0.0, [Widget::text(words, 15.0, Weight::Medium, colour)])
                .width((width - 356.0) * share)
        };
        let cells = [
            cell(self.mode, Palette::Dim, 0.22),
            cell(self.result, Palette::Text, 0.26),
            cell(self.more.0, self.more.1, 0.52),
            Widget::row(4.0, [Widget::spacer()]).with(actions).width(132.0),
        ];
        menu_row(row, focused_row, self.date, 16.0, cells)
    }
}

fn date(when: Timestamp) -> String {
    when.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

fn result(game: &PastGame) -> String {
    let totals = game.result.totals;
    match (game.label().ranking, totals.ending) {
        _ if game.rival.is_some() => format!("{} – {}", totals.rounds_won, totals.rounds_lost),
        (Ranking::Score, Some(_)) => match &game.result.grade {
            Some(grade) => format!("{} · grade {grade}", count(totals.score)),
            None => count(totals.score),
        },
        (Ranking::Time, Some(Ending::Completed)) | (Ranking::Survival, Some(_)) => time(totals.ms, 3),
        _ => plural(totals.lines, "line"),
    }
}

fn remark(game: &PastGame, library: &Library) -> Option<String> {
    if !library.has_replay(game) {
        Some("no replay".into())
    } else if game.label().ranking == Ranking::None && game.rival.is_none() {
        None
    } else if game.result.totals.ending.is_none() {
        Some("given up".into())
    } else if !game.ranked {
        Some("no record".into())
    } else {
        game.accuracy.map(|accuracy| format!("{accuracy}% accurate"))
    }
}
