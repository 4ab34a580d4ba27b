//! The main menu.

use bevy::prelude::*;

use super::{menu_panel::Panels, settings::SettingsPage};
use crate::{
    controls::Nav,
    play::StartGame,
    rules::{Colour, Mode},
    shell::{Frame, Screen},
    tuning::{Art, Ink, RuleFiles},
    widgets::*,
};

/// The menu offers starting levels up to the one at which modern gravity stops rising.
const LEVELS: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MainMenu>()
        .add_systems(OnEnter(Screen::Menu), |main: Res<MainMenu>, mut menu: ResMut<Menu>| {
            menu.focus = main.left_at
        })
        .add_systems(
            Update,
            (
                choose.in_set(Frame::Choose).run_if(chosen(Screen::Menu)),
                draw.in_set(Frame::Draw).run_if(redrawing(Screen::Menu)),
            ),
        );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entry {
    Play(Mode),
    /// Endless play under a rule file that a tuner has added.
    AddedRules,
    TicTacToe,
    Settings,
}

/// What has been set in the menu's rows.
#[derive(Resource, Default)]
struct MainMenu {
    left_at: usize,
    /// Marathon's starting level, less one.
    level: usize,
    endless: bool,
    added_rules: usize,
}

impl MainMenu {
    fn entries(&self, files: &RuleFiles) -> Vec<Entry> {
        let marathon = if self.endless { Mode::Endless } else { Mode::Marathon };
        let modes = [Mode::Classic, marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Practice];
        let added = files.added_names().next().map(|_| Entry::AddedRules);
        modes.into_iter().map(Entry::Play).chain(added).chain([Entry::TicTacToe, Entry::Settings]).collect()
    }

    fn rule_file<'a>(&self, files: &'a RuleFiles) -> &'a str {
        files.added_names().nth(self.added_rules).or(files.added_names().next()).unwrap_or_default()
    }

    fn row(&self, row: usize, focus: usize, entry: Entry, files: &RuleFiles) -> Widget {
        let (name, value) = match entry {
            Entry::Play(mode @ (Mode::Marathon | Mode::Endless)) => {
                (mode.to_string(), Some(format!("Level {}", self.level + 1)))
            }
            Entry::Play(mode) => (mode.to_string(), None),
            Entry::AddedRules => {
                ("Your rules".into(), Some(self.rule_file(files).chars().take(14).collect()))
            }
            Entry::TicTacToe => ("Tic-tac-toe".into(), None),
            Entry::Settings => ("Settings".into(), None),
        };
        menu_row(row, focus, name, 20.0, value.map(|value| stepper(row, value, row == focus)))
    }
}

fn choose(
    (choice, menu, files): (Res<Choice>, Res<Menu>, Res<RuleFiles>),
    mut main: ResMut<MainMenu>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut starts: MessageWriter<StartGame>,
    mut exit: MessageWriter<AppExit>,
) {
    let (Some(nav), Some(&entry)) = (**choice, main.entries(&files).get(menu.focus)) else {
        return;
    };
    main.left_at = menu.focus;
    let is_marathon = matches!(entry, Entry::Play(Mode::Marathon | Mode::Endless));
    match (nav, entry) {
        (Nav::Back, _) => {
            exit.write(AppExit::Success);
        }
        (Nav::Left | Nav::Right, _) if is_marathon => main.level = cycle(main.level, LEVELS, nav),
        (Nav::Switch, _) if is_marathon => main.endless = !main.endless,
        (Nav::Left | Nav::Right, Entry::AddedRules) => {
            main.added_rules = cycle(main.added_rules, files.added_names().count(), nav)
        }
        (Nav::Confirm, Entry::Play(mode)) => {
            starts.write(StartGame {
                level: if is_marathon { main.level as u32 + 1 } else { 1 },
                ..StartGame::new(mode)
            });
        }
        (Nav::Confirm, Entry::AddedRules) => {
            starts.write(StartGame {
                rule_file: main.rule_file(&files).into(),
                ..StartGame::new(Mode::Endless)
            });
        }
        (Nav::Confirm, Entry::TicTacToe) => screen.set(Screen::TicTacToe),
        (Nav::Confirm, Entry::Settings) => {
            commands.insert_resource(SettingsPage::opened_from(Screen::Menu));
            screen.set(Screen::Settings);
        }
        _ => {}
    }
}

fn logo() -> Widget {
    let block = |(x, y): (f32, f32)| {
        Widget::picture(Art::Block, Ink::Block(Colour::T)).at(Rect::new(x, y, x + 18.0, y + 18.0))
    };
    let shape = Widget::stack([(18.0, 0.0), (0.0, 18.0), (18.0, 18.0), (36.0, 18.0)].map(block))
        .width(54.0)
        .height(36.0);
    Widget::row(16.0, [shape, Widget::text("Minofall", 46.0, Weight::Bold, Ink::Text)])
}

fn draw(
    main: Res<MainMenu>,
    files: Res<RuleFiles>,
    panels: Panels,
    bar: KeyBar,
    mut menu: ResMut<Menu>,
    mut page: Page,
) {
    let entries = main.entries(&files);
    menu.set_rows(entries.len());
    let (stage, focused) = (*page.look.stage, entries[menu.focus]);
    let room = Rect::from_center_size(
        stage.room().center(),
        (stage.room().size() - 56.0).min(Vec2::new(1124.0, 1180.0)),
    );
    let (top, list_height) =
        (room.min.y + if stage.is_tall { 100.0 } else { 96.0 }, 42.0 * entries.len() as f32);
    let (list, side) = match stage.is_tall {
        true => (
            Rect::new(room.min.x, top, room.max.x, top + list_height),
            Rect::new(room.min.x, top + list_height + 20.0, room.max.x, room.max.y),
        ),
        false => (
            Rect::new(room.min.x, top, room.min.x + 340.0, room.max.y),
            Rect::new(room.min.x + 340.0 + room.width() * 0.05, top, room.max.x, room.max.y + 10.0),
        ),
    };
    let rows = entries.iter().enumerate().map(|(row, &entry)| main.row(row, menu.focus, entry, &files));
    let mut hints = vec![
        Hint::Steps(&[Nav::Up, Nav::Down], "Choose"),
        Hint::Steps(&[Nav::Confirm], if matches!(focused, Entry::Settings) { "Open" } else { "Play" }),
    ];
    match focused {
        Entry::Play(Mode::Marathon | Mode::Endless) => hints.extend([
            Hint::Steps(&[Nav::Left, Nav::Right], "Level"),
            Hint::Steps(&[Nav::Switch], if main.endless { "Marathon" } else { "Endless" }),
        ]),
        Entry::AddedRules => hints.push(Hint::Steps(&[Nav::Left, Nav::Right], "Rule file")),
        _ => {}
    }
    hints.push(Hint::Steps(&[Nav::Back], "Quit"));
    page.show(
        Layer::Page,
        [
            logo().at(Rect::new(room.min.x + 16.0, room.min.y + 12.0, room.max.x, room.min.y + 72.0)),
            Widget::column(2.0, rows).at(list),
            panels.panel(focused, side.size()).at(side),
            bar.widget(hints),
        ],
    );
}
