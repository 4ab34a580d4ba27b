//! The main menu.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    menu_panel::Panels,
    settings::SettingsPage,
    unfinished::{InMemory, Unfinished},
};
use crate::{
    bot::Skill,
    controls::Nav,
    play::StartGame,
    replay::Library,
    rules::{Colour, Mode},
    shell::{Frame, Screen},
    storage::Rival,
    tuning::{Art, Ink, RuleFiles},
    widgets::*,
};

/// The menu offers starting levels up to the one at which modern gravity stops rising.
const LEVELS: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MainMenu>().add_systems(
        Update,
        (
            choose.in_set(Frame::Choose).run_if(chosen(Screen::Menu)),
            (follow_focus.run_if(in_state(Screen::Menu)), draw.run_if(redrawing(Screen::Menu)))
                .chain()
                .in_set(Frame::Draw),
        ),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entry {
    Continue(Mode),
    Play(Mode),
    /// Endless play under a rule file that a tuner has added.
    AddedRules,
    TicTacToe,
    Records,
    Settings,
}

impl Entry {
    pub(super) fn name(self) -> String {
        match self {
            Self::Play(mode) => return mode.to_string(),
            Self::Continue(_) => "Continue",
            Self::AddedRules => "Your rules",
            Self::TicTacToe => "Tic-tac-toe",
            Self::Records => "Replays and records",
            Self::Settings => "Settings",
        }
        .into()
    }
}

/// What has been set in the menu's rows.
#[derive(Resource, Default)]
struct MainMenu {
    /// The entry in focus, which keeps it when others come and go. Without one, it is the first.
    focused: Option<Entry>,
    /// Marathon's starting level, less one.
    level: usize,
    endless: bool,
    added_rules: usize,
    /// The bot's level less one, or past its last a second person.
    rival: usize,
}

/// What decides which entries there are.
#[derive(SystemParam)]
struct Offer<'w> {
    files: Res<'w, RuleFiles>,
    library: Res<'w, Library>,
    in_memory: InMemory<'w>,
}

impl Offer<'_> {
    fn unfinished(&self) -> Option<Unfinished> {
        self.in_memory.or_latest(&self.library)
    }
}

impl MainMenu {
    fn entries(&self, offer: &Offer) -> Vec<Entry> {
        let marathon = if self.endless { Mode::Endless } else { Mode::Marathon };
        let modes =
            [Mode::Classic, marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Versus, Mode::Practice];
        let first = offer.unfinished().map(|game| Entry::Continue(game.mode));
        let added = offer.files.added_names().next().map(|_| Entry::AddedRules);
        first
            .into_iter()
            .chain(modes.map(Entry::Play))
            .chain(added)
            .chain([Entry::TicTacToe, Entry::Records, Entry::Settings])
            .collect()
    }

    fn rival(&self) -> Rival {
        let level = self.rival as u8 + 1;
        Skill::level(level).map_or(Rival::Person, |_| Rival::Bot(level))
    }

    fn rule_file<'a>(&self, files: &'a RuleFiles) -> &'a str {
        files.added_names().nth(self.added_rules).or(files.added_names().next()).unwrap_or_default()
    }

    fn row(&self, row: usize, focus: usize, entry: Entry, offer: &Offer) -> Widget {
        let step = |value: String| Some(stepper(row, value, row == focus));
        let extra = match entry {
            Entry::Continue(_) => offer.unfinished().map(|Unfinished { mode, ticks, .. }| {
                Widget::text(format!("{mode}, {}", figures::time(ticks, 0)), 14.0, Weight::Regular, Ink::Dim)
            }),
            Entry::Play(Mode::Marathon | Mode::Endless) => step(format!("Level {}", self.level + 1)),
            Entry::Play(Mode::Versus) => step(match self.rival() {
                Rival::Bot(level) => format!("Bot {level}"),
                Rival::Person => "A friend".into(),
            }),
            Entry::AddedRules => step(self.rule_file(&offer.files).chars().take(14).collect()),
            _ => None,
        };
        let gap =
            if matches!(entry, Entry::Play(Mode::Classic) | Entry::Records) && row > 0 { 10 } else { 0 };
        menu_row(row, focus, entry.name(), 20.0, extra).style(|node| node.margin.top = px(gap))
    }
}

fn choose(
    (choice, menu): (Res<Choice>, Res<Menu>),
    offer: Offer,
    mut main: ResMut<MainMenu>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut starts: MessageWriter<StartGame>,
    mut exit: MessageWriter<AppExit>,
) {
    let (Some(nav), Some(&entry)) = (choice.in_list(), main.entries(&offer).get(menu.focus)) else {
        return;
    };
    let is_marathon = matches!(entry, Entry::Play(Mode::Marathon | Mode::Endless));
    match (nav, entry) {
        (Nav::Back, _) => {
            exit.write(AppExit::Success);
        }
        (Nav::Left | Nav::Right, _) if is_marathon => main.level = cycle(main.level, LEVELS, nav),
        (Nav::Switch, _) if is_marathon => main.endless = !main.endless,
        (Nav::Left | Nav::Right, Entry::AddedRules) => {
            main.added_rules = cycle(main.added_rules, offer.files.added_names().count(), nav)
        }
        (Nav::Confirm, Entry::Continue(_)) => {
            offer.unfinished().into_iter().for_each(|game| commands.queue(game))
        }
        (Nav::Left | Nav::Right, Entry::Play(Mode::Versus)) => {
            main.rival = cycle(main.rival, usize::from(Skill::LEVELS) + 1, nav)
        }
        (Nav::Confirm, Entry::Play(Mode::Versus)) => {
            starts.write(StartGame { rival: Some(main.rival()), ..StartGame::new(Mode::Versus) });
        }
        (Nav::Confirm, Entry::Play(mode)) => {
            starts.write(StartGame {
                level: if is_marathon { main.level as u32 + 1 } else { 1 },
                ..StartGame::new(mode)
            });
        }
        (Nav::Confirm, Entry::AddedRules) => {
            starts.write(StartGame {
                rule_file: main.rule_file(&offer.files).into(),
                ..StartGame::new(Mode::Endless)
            });
        }
        (Nav::Confirm, Entry::TicTacToe) => screen.set(Screen::TicTacToe),
        (Nav::Confirm, Entry::Records) => screen.set(Screen::Records),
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

/// Keeps the focus on its entry when the list changes, and notes the entry when the focus moves.
fn follow_focus(
    (offer, screen): (Offer, Res<State<Screen>>),
    mut listed: Local<Vec<Entry>>,
    mut main: ResMut<MainMenu>,
    mut menu: ResMut<Menu>,
    mut redraw: ResMut<Redraw>,
) {
    let entries = main.entries(&offer);
    if screen.is_changed() || entries.len() != listed.len() {
        menu.focus = entries.iter().position(|&entry| Some(entry) == main.focused).unwrap_or(0);
        redraw.request();
    } else if menu.focus > 0 || main.focused.is_some() {
        main.focused = entries.get(menu.focus).copied();
    }
    if offer.library.is_changed() {
        redraw.request();
    }
    *listed = entries;
}

fn hints(focused: Entry, endless: bool) -> Vec<Hint> {
    let verb = if matches!(focused, Entry::Records | Entry::Settings) { "Open" } else { "Play" };
    let mut hints = vec![Hint::Steps(&[Nav::Up, Nav::Down], "Choose"), Hint::Steps(&[Nav::Confirm], verb)];
    match focused {
        Entry::Play(Mode::Marathon | Mode::Endless) => hints.extend([
            Hint::Steps(&[Nav::Left, Nav::Right], "Level"),
            Hint::Steps(&[Nav::Switch], if endless { "Marathon" } else { "Endless" }),
        ]),
        Entry::Play(Mode::Versus) => hints.push(Hint::Steps(&[Nav::Left, Nav::Right], "Rival")),
        Entry::AddedRules => hints.push(Hint::Steps(&[Nav::Left, Nav::Right], "Rule file")),
        _ => {}
    }
    hints.push(Hint::Steps(&[Nav::Back], "Quit"));
    hints
}

fn draw(
    main: Res<MainMenu>,
    offer: Offer,
    panels: Panels,
    bar: KeyBar,
    mut menu: ResMut<Menu>,
    mut page: Page,
) {
    let entries = main.entries(&offer);
    menu.set_rows(entries.len());
    let (stage, focused) = (*page.look.stage, entries[menu.focus]);
    let room = stage.centred(Vec2::new(1124.0, 1180.0));
    let body = Rect { min: room.min + Vec2::Y * 108.0, ..room };
    let (list, side) = match stage.is_tall {
        true => (body, Rect { min: body.min + Vec2::Y * (42.0 * entries.len() as f32 + 40.0), ..body }),
        false => (
            Rect::new(body.min.x, body.min.y, body.min.x + 340.0, body.max.y),
            Rect { min: body.min + Vec2::X * (340.0 + room.width() * 0.05), ..body },
        ),
    };
    let rows = entries.iter().enumerate().map(|(row, &entry)| main.row(row, menu.focus, entry, &offer));
    page.show(
        Layer::Page,
        [
            logo().at(Rect::new(room.min.x + 18.0, room.min.y + 26.0, room.max.x, room.min.y + 86.0)),
            Widget::column(2.0, rows).at(list),
            panels.panel(focused, main.rival(), side.size()).at(side),
            bar.widget(hints(focused, main.endless)),
        ],
    );
}
