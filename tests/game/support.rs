//! A headless game to press keys on, and the files that it reads.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    input_focus::{InputFocus, directional_navigation::DirectionalNavigationMap},
    math::CompassOctant,
    prelude::*,
    time::TimeUpdateStrategy,
    ui_widgets::{self, Activate, ScrollArea},
};
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use leafwing_input_manager::prelude::Buttonlike;
use minofall::{
    Board, FallingShape, Game, GamePlugin, Mode, Notices, Screen, StartGame, Status,
    playfield::{Happening, Journal, Phase, Playfield, Position, Setup, Snapshot},
    rules::{ModeFile, RuleSet},
};
use proptest::test_runner::{Config, RngSeed};
use rand_chacha::rand_core::SeedableRng;
use serde_json::Value;

use crate::binary::run;

pub const FRAME_MS: u32 = 10;
/// How long a test waits for another thread or process before it fails.
const PATIENCE: Duration = Duration::from_secs(40);

pub struct Player {
    pub app: App,
    /// Everything that the playfield has done so far.
    pub seen: Vec<Happening>,
}

impl Player {
    pub fn at_menu(plugin: GamePlugin) -> Self {
        Self::of(plugin.headless_app(Duration::from_millis(FRAME_MS.into())))
    }

    pub fn of(mut app: App) -> Self {
        // Games that draw their own seeds are the same in every run of the tests.
        let mut generators = app.world_mut().query_filtered::<&mut ChaCha8Rng, With<GlobalRng>>();
        *generators.single_mut(app.world_mut()).unwrap() = ChaCha8Rng::seed_from_u64(1);
        Self { app, seen: Vec::new() }
    }

    pub fn storing_in(folder: &Path) -> Self {
        Self::at_menu(GamePlugin::default().with_data_dir(folder))
    }

    /// A game with its first shape in play, from a board and a queue such as `"I1 T"`.
    pub fn in_position(mode: Mode, board: &[&str], queue: &str) -> Self {
        let mut player = Self::at_menu(default());
        player.start(request(mode, position(board, queue)));
        player
    }

    pub fn playing(mode: Mode, queue: &str) -> Self {
        Self::in_position(mode, &[], queue)
    }

    /// Starts a game, and runs to the tick that brings in its first shape.
    pub fn start(&mut self, request: StartGame) {
        self.world().write_message(request);
        self.frame(0).frame(0);
        self.next();
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn frame(&mut self, ms: u32) -> &mut Self {
        self.frame_of(Duration::from_millis(ms.into()))
    }

    pub fn frame_of(&mut self, time: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        if *self.get::<State<Screen>>() == Screen::Play {
            let journal = self.app.world().resource::<Journal>();
            self.seen.extend(journal.iter().map(|entry| entry.what.clone()));
        }
        self
    }

    pub fn wait(&mut self, ms: u32) -> &mut Self {
        for _ in 0..ms / 100 {
            self.frame(100);
        }
        self.frame(ms % 100)
    }

    /// Runs to the tick at which a shape is in play or the game is over.
    pub fn next(&mut self) -> &mut Self {
        while let Phase::Countdown { ms } | Phase::Clearing { ms } | Phase::Waiting { ms } =
            *self.get::<Phase>()
        {
            assert_eq!(self.status(), Status::Running);
            self.frame(u32::from(ms).clamp(1, 250));
        }
        self
    }

    /// Runs frames, in which no game time passes, until another thread has made `done` true.
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        eventually(what, || done(self.frame(0)));
        self
    }

    /// Closes the game as its window's button does, and waits for the disk.
    pub fn quit(mut self) {
        self.world().write_message(AppExit::Success);
        self.frame(0);
    }

    pub fn press(&mut self, key: KeyCode) -> &mut Self {
        key.press(self.world());
        self
    }

    pub fn release(&mut self, key: KeyCode) -> &mut Self {
        key.release(self.world());
        self
    }

    /// Taps each key in a frame of its own, then lets a change of screen settle.
    pub fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.press(key).release(key).frame(FRAME_MS).frame(0).frame(0);
        }
        self
    }

    pub fn point_at(&mut self, position: Vec2) -> &mut Self {
        self.world().write_message(CursorMoved { window: Entity::PLACEHOLDER, position, delta: None });
        self
    }

    pub fn mouse(&mut self, button: MouseButton, down: bool) -> &mut Self {
        match down {
            true => button.press(self.world()),
            false => button.release(self.world()),
        }
        self
    }

    pub fn focused(&self) -> Option<Entity> {
        self.get::<InputFocus>().get()
    }

    /// Whether an arrow key leads to another control, and so does not change the one in focus.
    pub fn has_neighbour(&self, side: CompassOctant) -> bool {
        let map = self.get::<DirectionalNavigationMap>();
        self.focused().is_some_and(|control| map.get_neighbor(control, side).get().is_some())
    }

    /// The first words on a control.
    pub fn label(&self, entity: Entity) -> Option<String> {
        let world = self.app.world();
        match world.get::<Text>(entity) {
            Some(text) if !text.is_empty() => Some(text.0.clone()),
            _ => world.get::<Children>(entity)?.iter().find_map(|child| self.label(child)),
        }
    }

    /// The entity itself, or else the nearest around it, that has a `C`.
    pub fn enclosing<C: Component>(&self, mut entity: Entity) -> Option<Entity> {
        while self.app.world().get::<C>(entity).is_none() {
            entity = self.app.world().get::<ChildOf>(entity)?.parent();
        }
        Some(entity)
    }

    fn is_on(&self, name: &str) -> bool {
        let label = self.focused().and_then(|control| self.label(control));
        // A card's name may end in the length of its goal.
        label.is_some_and(|label| {
            label.eq_ignore_ascii_case(name)
                || label.trim_end_matches(char::is_numeric).trim_end().eq_ignore_ascii_case(name)
        })
    }

    /// Goes by the arrow keys to the control of this name, or on the home screen to its card.
    pub fn focus(&mut self, name: &str) -> &mut Self {
        let is_on_card = |player: &Self| {
            player.screen() == Screen::Menu
                && player.focused().is_some_and(|control| player.enclosing::<ScrollArea>(control).is_some())
        };
        for _ in 0..40 {
            if self.screen() == Screen::Menu && (self.is_on("Solo") || self.is_on("Versus")) {
                self.tap(&[KeyCode::ArrowRight]);
                while !self.is_on(name) && is_on_card(self.tap(&[KeyCode::ArrowLeft])) {}
                if !is_on_card(self) {
                    self.tap(&[KeyCode::ArrowRight]);
                }
            }
            let is_on_tab = self.screen() != Screen::Menu
                && self.focused().is_some_and(|control| self.enclosing::<ScrollArea>(control).is_some());
            while !self.is_on(name) && !is_on_tab && self.has_neighbour(CompassOctant::East) {
                self.tap(&[KeyCode::ArrowRight]);
            }
            if self.is_on(name) {
                return self;
            }
            if is_on_card(self) {
                self.tap(&[KeyCode::Escape]);
            }
            self.tap(&[KeyCode::ArrowDown]);
        }
        panic!("no control is called {name}: {:?}", self.texts());
    }

    pub fn choose(&mut self, name: &str) -> &mut Self {
        self.focus(name).tap(&[KeyCode::Enter])
    }

    /// Activates the first button that holds this text, as a click does. `layout.rs` clicks at real places.
    pub fn click(&mut self, words: &str) -> &mut Self {
        let mut texts = self.world().query::<(Entity, &Text)>();
        let button = texts
            .iter(self.app.world())
            .filter(|(_, text)| text.eq_ignore_ascii_case(words))
            .filter_map(|(text, _)| self.enclosing::<ui_widgets::Button>(text))
            .min_by_key(|&button| (!self.is_displayed(button), self.place_in_tree(button)));
        self.world().trigger(Activate { entity: button.unwrap_or_else(|| panic!("no button says {words}")) });
        self.frame(0).frame(0).frame(0)
    }

    /// Its index among its siblings, after those of all around it. A query's own order differs from run to run.
    pub fn place_in_tree(&self, entity: Entity) -> Vec<usize> {
        let world = self.app.world();
        let Some(parent) = world.get::<ChildOf>(entity).map(ChildOf::parent) else { return Vec::new() };
        let mut place = self.place_in_tree(parent);
        place.extend(world.get::<Children>(parent).unwrap().iter().position(|child| child == entity));
        place
    }

    /// What a `Text` or a `Text2d` says, with its spans.
    pub fn words_of(&self, text: Entity) -> String {
        let world = self.app.world();
        let on_field = || world.get::<Text2d>(text).unwrap().0.clone();
        let mut words = world.get::<Text>(text).map_or_else(on_field, |text| text.0.clone());
        for &child in world.get::<Children>(text).into_iter().flatten() {
            words.extend(world.get::<TextSpan>(child).map(|span| span.0.as_str()));
        }
        words
    }

    /// Whether neither it nor anything around it has `Display::None`.
    pub fn is_displayed(&self, entity: Entity) -> bool {
        let world = self.app.world();
        world.get::<Node>(entity).is_none_or(|node| node.display != Display::None)
            && world.get::<ChildOf>(entity).is_none_or(|child_of| self.is_displayed(child_of.parent()))
    }

    /// Every text on screen.
    pub fn texts(&mut self) -> Vec<String> {
        let mut query = self.world().query_filtered::<Entity, Or<(With<Text>, With<Text2d>)>>();
        let displayed = query.iter(self.app.world()).filter(|&entity| self.is_displayed(entity));
        displayed.map(|entity| self.words_of(entity)).collect()
    }

    /// In any case, since headings are set in capitals.
    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.to_lowercase().contains(&words.to_lowercase()))
    }

    pub fn notices(&self) -> String {
        self.get::<Notices>().texts().collect::<Vec<_>>().join("\n")
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn status(&self) -> Status {
        self.get::<Game>().status()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::capture(self.app.world())
    }

    pub fn board(&self) -> Vec<String> {
        self.get::<Board>().picture()
    }

    /// The falling shape's leftmost column and lowest row.
    pub fn corner(&self) -> (i8, i8) {
        let cells = self.get::<FallingShape>().expect("a shape is in play").cells();
        (cells[0].x, cells.iter().map(|cell| cell.y).min().unwrap())
    }

    /// How many messages of this name the playfield has sent.
    pub fn count(&self, message: &str) -> usize {
        self.seen.iter().filter(|what| what.name() == Some(message)).count()
    }

    pub fn entities<C: Component>(&mut self) -> usize {
        self.world().query::<&C>().iter(self.app.world()).count()
    }
}

pub fn position(board: &[&str], queue: &str) -> Position {
    let mut position = Position::default();
    position.board = board.iter().map(|row| row.to_string()).collect();
    position.queue = queue.split_whitespace().map(|word| word.parse().unwrap()).collect();
    position
}

pub fn request(mode: Mode, position: Position) -> StartGame {
    let mut request = StartGame::new(mode).with_seed(1);
    request.position = Some(position);
    request
}

/// A game of a built-in mode, from a position.
pub fn named(mode: &str, position: Position) -> StartGame {
    let mut request = StartGame::named(mode).with_seed(1);
    request.position = Some(position);
    request
}

/// A private playfield of a built-in mode and rule set, with the position's first shape in play.
pub fn playfield(mode: &str, rules: &str, position: Position) -> Playfield {
    let mut setup = Setup::of_file(&ModeFile::built_in(mode).unwrap(), &RuleSet::built_in(rules).unwrap(), 1);
    setup.position = Some(position);
    let mut playfield = Playfield::new(&setup);
    while *playfield.world().resource::<Phase>() != Phase::Falling && !playfield.snapshot().phase.is_over() {
        playfield.run(1);
    }
    playfield
}

/// What `simulate` makes of one scenario.
pub fn simulate(scenario: Value) -> Value {
    let ran = run(&["simulate"], scenario.to_string());
    assert_eq!(ran.status, Some(0), "{}", ran.errors);
    ran.json().remove(0)
}

/// The first shapes that a seed deals, as letters.
pub fn dealt(rules: &str, seed: u64, count: usize) -> Vec<char> {
    let mut setup = Setup::new(Mode::Practice, RuleSet::built_in(rules).unwrap(), seed);
    let mut letters = Vec::new();
    let mut playfield = Playfield::new(&setup);
    while letters.len() < count {
        // Each shape is dealt from a stored position, so the randomizer's memory must be in that.
        playfield.run(1);
        let mut position: Position =
            serde_json::from_value(serde_json::to_value(playfield.snapshot().position()).unwrap()).unwrap();
        letters.extend(position.queue.remove(0).to_string().chars());
        setup.position = Some(position);
        setup.begin(playfield.world_mut());
    }
    letters
}

pub fn eventually(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A built-in asset's text, with one piece replaced.
pub fn edited(asset: &str, from: &str, to: &str) -> String {
    let text = fs::read_to_string(Path::new("assets").join(asset)).unwrap();
    assert!(text.contains(from), "{asset} does not hold {from}");
    text.replacen(from, to, 1)
}

pub fn write(folder: &Path, file: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}
