//! Every public item that has been released, with its type. The compiler is the test: a break does not build.

#![expect(dead_code, reason = "none of it needs to run")]

use std::{convert::identity, path::Path, process::ExitCode, sync::Arc, time::Duration};

use bevy::prelude::{App, World};
use minofall::{
    BlockSprite, FileError, FumenError, Game, GamePlugin, Notices, Rival, Screen, Settings, StartGame,
    Status,
    bot::{Pilot, Placement, Skill, Turns},
    coach::Stroke,
    playfield::{
        Action, AttackSent, Bout, ClearScored, Clock, Ending, Entry, FallingShape, GameBegan, GameEnded,
        GarbageRose, Happening, HoldSlot, Input, InputQueue, Journal, Level, LevelUp, LinesRemoved, Motion,
        Phase, Playfield, Position, Score, Setup, ShapeDropped, ShapeHeld, ShapeLanded, ShapeMoved,
        ShapeQueue, ShapeSpawned, Snapshot, Stats, Tick,
    },
    replay::{Playback, Replay, Timeline},
    rules::{
        Board, BoardError, Cell, Clear, Colour, Dealt, FallenBlock, Handling, Mode, Orientation, Removal,
        RemovedRow, RuleSet, Shape, ShapeKind, Side, Spin, Streak, Turn,
    },
    tictactoe::{
        Grid, Mark, MarkPlaced, MarkSprite, Opponent, Outcome, Prospect, RoundEnded, Tally, Tile, TileChosen,
        Turn as TicTacToeTurn,
    },
};

fn rules() {
    let _: Result<Board, BoardError> = Board::from_picture(20, &["#........."]);
    let _: fn(&Board) -> Vec<String> = Board::picture;
    let _: fn(&Board) -> usize = Board::height;
    let _: fn(&Board) -> usize = Board::stack_height;
    let _: fn(&Board, Cell) -> Option<Colour> = Board::block;
    let _ = |it: &Board| _ = Board::blocks(it);
    let _: fn(&Board, &Shape) -> bool = Board::fits;
    let _: fn(&Board, Shape) -> Shape = Board::ghost;
    let _ = |it: BoardError| {
        matches!(
            it,
            BoardError::TooTall { rows: _, height: _ }
                | BoardError::Width { row: _, cells: _ }
                | BoardError::Symbol { row: _, symbol: _ }
        )
    };
    let _ = |it: FallenBlock| {
        let _: Cell = it.from;
        let _: Cell = it.to;
    };
    let _ = |it: Removal| {
        let _: Vec<RemovedRow> = it.rows;
        let _: Vec<FallenBlock> = it.fallen;
    };
    let _ = |it: RemovedRow| {
        let _: i8 = it.y;
        let _: [Colour; 10] = it.blocks;
    };
    let _ = |it: Cell| {
        let _: i8 = it.x;
        let _: i8 = it.y;
    };
    let _: fn(i8, i8) -> Cell = Cell::new;
    let _ = |it: Orientation| match it {
        Orientation::North | Orientation::East | Orientation::South | Orientation::West => {}
    };
    let _: [Orientation; 4] = Orientation::ALL;
    let _: fn(Orientation, Turn) -> Orientation = Orientation::turned;
    let _ = |it: Side| match it {
        Side::Left | Side::Right => {}
    };
    let _ = |it: Turn| match it {
        Turn::Clockwise | Turn::Half | Turn::Anticlockwise => {}
    };
    let _: usize = minofall::rules::WIDTH;
    let _ = |it: Handling| {
        let _: u16 = it.das_ms;
        let _: u16 = it.arr_ms;
        let _: u16 = it.soft_drop_factor;
        let _: u16 = it.das_cut_ms;
        let _: u16 = it.drop_guard_ms;
    };
    let _ = |it: Mode| {
        matches!(
            it,
            Mode::Classic
                | Mode::Marathon
                | Mode::Endless
                | Mode::Sprint
                | Mode::Ultra
                | Mode::Dig
                | Mode::Versus
                | Mode::Practice
        )
    };
    let _: fn() -> RuleSet = RuleSet::classic;
    let _: fn() -> RuleSet = RuleSet::modern;
    let _: fn(&Path, &[u8]) -> Result<RuleSet, FileError> = RuleSet::from_toml;
    let _ = |it: Clear| {
        let _: u8 = it.lines;
        let _: Spin = it.spin;
        let _: u16 = it.back_to_back;
        let _: u16 = it.combo;
        let _: bool = it.perfect;
        let _: u64 = it.points;
        let _: u8 = it.attack;
    };
    let _ = |it: Spin| matches!(it, Spin::None | Spin::Mini | Spin::Full);
    let _ = |it: Streak| {
        let _: u16 = it.clears;
        let _: u16 = it.difficult;
    };
    let _ = |it: Colour| {
        matches!(
            it,
            Colour::I
                | Colour::O
                | Colour::T
                | Colour::S
                | Colour::Z
                | Colour::J
                | Colour::L
                | Colour::Garbage
                | Colour::Blue
                | Colour::Orange
                | Colour::Purple
                | Colour::Red
                | Colour::Teal
                | Colour::Yellow
        )
    };
    let _ = |it: Dealt| {
        let _: ShapeKind = it.kind;
        let _: Orientation = it.orientation;
        let _: Colour = it.colour;
    };
    let _ = |it: Shape| {
        let _: ShapeKind = it.kind;
        let _: Orientation = it.orientation;
        let _: Colour = it.colour;
    };
    let _: fn(&Shape) -> [Cell; 4] = Shape::cells;
    let _ = |it: ShapeKind| match it {
        ShapeKind::I
        | ShapeKind::O
        | ShapeKind::T
        | ShapeKind::S
        | ShapeKind::Z
        | ShapeKind::J
        | ShapeKind::L => {}
    };
    let _: [ShapeKind; 7] = ShapeKind::ALL;
}

fn playfield() {
    let _: fn([&World; 2]) -> bool = Bout::is_decided;
    let _: fn(&mut Bout, [&mut World; 2]) = Bout::tick;
    let _ = |it: Action| {
        matches!(
            it,
            Action::Left
                | Action::Right
                | Action::Soft
                | Action::Drop
                | Action::Cw
                | Action::Ccw
                | Action::Flip
                | Action::Hold
        )
    };
    let _ = |it: Input| {
        matches!(
            it,
            Input::Press(..)
                | Input::Release(..)
                | Input::Garbage(..)
                | Input::Rules(..)
                | Input::Handling(..)
                | Input::Gravity(..)
                | Input::Position(..)
                | Input::RivalOut
                | Input::NextRound
        )
    };
    let _: fn(&mut InputQueue, Input) = InputQueue::push;
    let _: fn(&mut InputQueue, Action) = InputQueue::tap;
    let _: fn(&InputQueue) -> bool = InputQueue::is_empty;
    let _ = |it: Entry| {
        let _: u32 = it.tick;
        let _: Happening = it.what;
    };
    let _ = |it: Happening| {
        matches!(
            it,
            Happening::Input(..)
                | Happening::ShapeHeld(..)
                | Happening::ShapeMoved(..)
                | Happening::ShapeDropped(..)
                | Happening::ShapeLanded(..)
                | Happening::LinesRemoved(..)
                | Happening::ClearScored(..)
                | Happening::LevelUp(..)
                | Happening::AttackSent(..)
                | Happening::GarbageRose(..)
                | Happening::GameBegan(..)
                | Happening::ShapeSpawned(..)
                | Happening::GameEnded(..)
        )
    };
    let _: fn(&Happening) -> Option<&str> = Happening::name;
    let _ = |it: Journal| {
        let _: Vec<Entry> = it.0;
    };
    let _ = |it: Position| {
        let _: Vec<String> = it.board;
        let _: Vec<Dealt> = it.queue;
        let _: u32 = it.dealt;
        let _: Option<Dealt> = it.hold;
        let _: bool = it.hold_used;
        let _: Streak = it.streak;
        let _: u64 = it.score;
        let _: Option<u32> = it.level;
        let _: u32 = it.lines;
        let _: u32 = it.shapes;
    };
    let _: fn(&str) -> Result<Position, FumenError> = Position::from_fumen;
    let _: fn(&Position) -> Result<String, FumenError> = Position::to_fumen;
    let _: fn(&Setup) -> Playfield = Playfield::new;
    let _: fn(&Playfield) -> &World = Playfield::world;
    let _: fn(&mut Playfield) -> &mut World = Playfield::world_mut;
    let _: fn(&mut Playfield, Input) = Playfield::push;
    let _: fn(&mut Playfield, u32) = Playfield::run;
    let _: fn(&Playfield) -> Snapshot = Playfield::snapshot;
    let _: fn(&mut Playfield, Snapshot) = Playfield::restore;
    let _: fn(&mut Playfield) -> Vec<Entry> = Playfield::take_journal;
    let _ = |it: Clock| {
        let _: u32 = it.tick;
        let _: u32 = it.ms;
    };
    let _ = |it: Ending| matches!(it, Ending::Completed | Ending::ToppedOut);
    let _ = |it: FallingShape| {
        let _: Option<Shape> = it.0;
    };
    let _ = |it: HoldSlot| {
        let _: Option<Dealt> = it.shape;
        let _: bool = it.used;
    };
    let _ = |it: Level| {
        let _: u32 = it.0;
    };
    let _ = |it: Phase| {
        matches!(
            it,
            Phase::Countdown { ms: _ }
                | Phase::Falling
                | Phase::Clearing { ms: _ }
                | Phase::Waiting { ms: _ }
                | Phase::Over(..)
        )
    };
    let _: fn(Phase) -> bool = Phase::is_over;
    let _ = |it: Score| {
        let _: u64 = it.0;
    };
    let _ = |it: &ShapeQueue, other: &RuleSet| _ = ShapeQueue::previews(it, other);
    let _ = |it: Stats| {
        let _: u32 = it.lines;
        let _: u32 = it.shapes;
        let _: u32 = it.presses;
        let _: u32 = it.attack;
        let _: u32 = it.garbage_cleared;
        let _: u8 = it.rounds_won;
    };
    let _ = |it: Setup| {
        let _: Mode = it.mode;
        let _: u64 = it.seed;
        let _: u32 = it.level;
        let _: Handling = it.handling;
        let _: Option<Position> = it.position;
        let _: RuleSet = it.rules;
    };
    let _: fn(Mode, RuleSet, u64) -> Setup = Setup::new;
    let _: fn(&Setup, &mut World) = Setup::begin;
    let _ = |it: Snapshot| {
        let _: Board = it.board;
        let _: FallingShape = it.falling;
        let _: Score = it.score;
        let _: Level = it.level;
        let _: Phase = it.phase;
        let _: ShapeQueue = it.queue;
        let _: HoldSlot = it.hold;
        let _: Streak = it.streak;
        let _: Stats = it.stats;
        let _: Clock = it.clock;
        let _: RuleSet = it.rules;
        let _: Handling = it.handling;
    };
    let _: fn(&Snapshot) -> Position = Snapshot::position;
    let _: fn(&World) -> Snapshot = Snapshot::capture;
    let _: fn(Snapshot, &mut World) = Snapshot::restore;
    let _: Option<Tick> = None;
    let _: fn(&mut App) = minofall::playfield::plugin;
    let _: fn(&mut World, u32) = minofall::playfield::run_ticks;
    let _: Option<GameBegan> = None;
    let _ = |it: GameEnded| {
        let _: Ending = it.ending;
        let _: u64 = it.score;
    };
    let _ = |it: ShapeSpawned| {
        let _: Shape = it.shape;
    };
    let _ = |it: ShapeHeld| {
        let _: Shape = it.shape;
    };
    let _ = |it: ShapeMoved| {
        let _: Shape = it.shape;
        let _: Motion = it.motion;
        let _: u8 = it.distance;
    };
    let _ = |it: Motion| {
        matches!(
            it,
            Motion::Shift(..)
                | Motion::Turn { turn: _, by_last_kick: _ }
                | Motion::Gravity
                | Motion::SoftDrop
        )
    };
    let _ = |it: ShapeDropped| {
        let _: Shape = it.shape;
        let _: u8 = it.rows;
    };
    let _ = |it: ShapeLanded| {
        let _: Shape = it.shape;
        let _: Spin = it.spin;
        let _: bool = it.tucked;
    };
    let _ = |it: LinesRemoved| {
        let _: Removal = it.0;
    };
    let _ = |it: ClearScored| {
        let _: Clear = it.0;
    };
    let _ = |it: LevelUp| {
        let _: u32 = it.level;
    };
    let _ = |it: AttackSent| {
        let _: u8 = it.rows;
    };
    let _ = |it: GarbageRose| {
        let _: u8 = it.rows;
        let _: bool = it.overflowed;
    };
}

fn bot() {
    let _ = |it: Placement| {
        let _: ShapeKind = it.kind;
        let _: Orientation = it.orientation;
        let _: i8 = it.x;
        let _: i8 = it.y;
        let _: Spin = it.spin;
    };
    let _: fn(&Placement) -> [Cell; 4] = Placement::cells;
    let _ = |it: Turns| matches!(it, Turns::Quarters | Turns::WithHalves);
    let _: fn(&[ShapeKind]) -> u64 = minofall::bot::perft;
    let _: fn(Skill, u64) -> Pilot = Pilot::new;
    let _: fn(Skill, u64) -> Pilot = Pilot::unhurried;
    let _: fn(&mut Pilot, &mut World) = Pilot::steer;
    let _: fn(&Board, &Placement) -> Option<Vec<Action>> = minofall::bot::keys_to;
    let _: u8 = Skill::LEVELS;
    let _: fn(u8) -> Option<Skill> = Skill::level;
    let _: fn(&Board, ShapeKind, Turns) -> Vec<Placement> = minofall::bot::placements;
}

fn replay() {
    let _: fn(Arc<Replay>) -> Playback = Playback::new;
    let _: fn(&Playback) -> &Arc<Replay> = Playback::replay;
    let _: fn(&Playback) -> u32 = Playback::tick;
    let _: fn(&Playback) -> bool = Playback::is_at_end;
    let _: fn(&mut Playback, u32) -> Vec<Vec<Entry>> = Playback::play_to;
    let _ = |it: &mut Playback| it.finish(|_, _| {});
    let _: fn(&Playback) -> Vec<Snapshot> = Playback::snapshots;
    let _: fn(&Path) -> Result<Replay, FileError> = Replay::open;
    let _: fn(&Path, &[u8]) -> Result<Replay, FileError> = Replay::parse;
    let _: fn(&Replay) -> &Setup = Replay::setup;
    let _: fn(&Replay) -> u32 = Replay::ticks;
    let _: fn(Arc<Replay>) -> Timeline = Timeline::new;
    let _: fn(&mut Timeline) -> u32 = Timeline::built_to;
    let _: fn(&mut Timeline, &mut Playback, u32) = Timeline::seek;
}

fn coach() {
    let _ = |it: Stroke| {
        matches!(
            it,
            Stroke::TapLeft
                | Stroke::TapRight
                | Stroke::HoldLeft
                | Stroke::HoldRight
                | Stroke::TurnClockwise
                | Stroke::TurnAnticlockwise
        )
    };
    let _: fn(&RuleSet, ShapeKind, [Cell; 4]) -> Option<Vec<Stroke>> = minofall::coach::fewest_strokes;
}

fn tictactoe() {
    let _ = |it: MarkPlaced| {
        let _: Tile = it.tile;
        let _: Mark = it.mark;
    };
    let _ = |it: RoundEnded| {
        let _: Outcome = it.0;
    };
    let _ = |it: Tally| {
        let _: u32 = it.wins;
        let _: u32 = it.draws;
        let _: u32 = it.losses;
    };
    let _ = |it: TileChosen| {
        let _: Tile = it.tile;
        let _: Mark = it.mark;
    };
    let _ = |it: TicTacToeTurn| match it {
        TicTacToeTurn::Of(..) | TicTacToeTurn::Over(..) => {}
    };
    let _: fn(&Grid, Tile) -> Option<Mark> = Grid::mark;
    let _: fn(Grid, Tile, Mark) -> Grid = Grid::with;
    let _ = |it: Grid| _ = Grid::empty_tiles(it);
    let _: fn(&Grid) -> Option<Outcome> = Grid::outcome;
    let _ = |it: Mark| match it {
        Mark::X | Mark::O => {}
    };
    let _: fn(Mark) -> Mark = Mark::other;
    let _ = |it: Outcome| match it {
        Outcome::Won { by: _, line: _ } | Outcome::Drawn => {}
    };
    let _ = || _ = Tile::all();
    let _: fn(u8, u8) -> Option<Tile> = Tile::at;
    let _: fn(Tile) -> u8 = Tile::column;
    let _: fn(Tile) -> u8 = Tile::row;
    let _ = |it: Opponent| {
        matches!(it, Opponent::Easy | Opponent::Standard | Opponent::Perfect | Opponent::Person)
    };
    let _: fn(Opponent, Grid, Mark) -> Vec<Tile> = Opponent::candidates;
    let _ = |it: Prospect| match it {
        Prospect::Win | Prospect::Draw | Prospect::Loss => {}
    };
    let _: fn(Grid, Tile, Mark) -> Prospect = Prospect::of;
    let _ = |it: MarkSprite| {
        let _: Tile = it.0;
    };
}

fn top_level() {
    let _ = |it: GamePlugin| -> GamePlugin { it.with_assets("assets") };
    let _ = |it: GamePlugin| -> GamePlugin { it.with_data_dir("data") };
    let _: fn(GamePlugin, Duration) -> App = GamePlugin::headless_app;
    let _: fn() -> ExitCode = minofall::run;
    let _: fn(&Game) -> &Setup = Game::setup;
    let _: fn(&Game) -> Status = Game::status;
    let _ = |it: StartGame| {
        let _: Mode = it.mode;
        let _: Option<u64> = it.seed;
        let _: u32 = it.level;
        let _: String = it.rule_file;
        let _: Option<Position> = it.position;
        let _: Option<Rival> = it.rival;
    };
    let _: fn(Mode) -> StartGame = StartGame::new;
    let _: fn(StartGame, u64) -> StartGame = StartGame::with_seed;
    let _ = |it: Status| matches!(it, Status::Running | Status::Paused | Status::Over);
    let _ = |it: &Notices| _ = Notices::texts(it);
    let _ = |it: Screen| {
        matches!(
            it,
            Screen::Menu
                | Screen::Play
                | Screen::Settings
                | Screen::TicTacToe
                | Screen::Records
                | Screen::Watch
                | Screen::Review
                | Screen::Retry
        )
    };
    let _ = |it: FumenError| {
        matches!(
            it,
            FumenError::TooLong
                | FumenError::NoPrefix
                | FumenError::CutOff(..)
                | FumenError::Symbol(..)
                | FumenError::Board(..)
                | FumenError::Queue(..)
                | FumenError::TooTall
        )
    };
    let _ = |it: Rival| matches!(it, Rival::Bot(..) | Rival::Person);
    let _ = |it: Settings| {
        let _: Handling = it.handling;
        let _: u16 = it.music_volume;
        let _: u16 = it.effects_volume;
        let _: bool = it.ghost;
        let _: bool = it.patterns;
        let _: bool = it.reduce_motion;
        let _: bool = it.full_screen;
        let _: bool = it.vsync;
        let _: u16 = it.dead_zone;
    };
    let _: Option<FileError> = None;
    let _: fn(&BlockSprite) -> Option<Cell> = BlockSprite::landed_at;
    let _: fn(&BlockSprite) -> Option<Cell> = BlockSprite::falling_at;
    let _: fn(&BlockSprite) -> Option<Cell> = BlockSprite::ghost_at;
    let _: fn(&BlockSprite) -> Option<Cell> = BlockSprite::mark_at;
    let _: fn(minofall::FallingShape) -> FallingShape = identity;
    let _: fn(minofall::GameBegan) -> GameBegan = identity;
    let _: fn(minofall::GameEnded) -> GameEnded = identity;
    let _: fn(minofall::Level) -> Level = identity;
    let _: fn(minofall::LevelUp) -> LevelUp = identity;
    let _: fn(minofall::LinesRemoved) -> LinesRemoved = identity;
    let _: fn(minofall::Score) -> Score = identity;
    let _: fn(minofall::ShapeDropped) -> ShapeDropped = identity;
    let _: fn(minofall::ShapeLanded) -> ShapeLanded = identity;
    let _: fn(minofall::ShapeMoved) -> ShapeMoved = identity;
    let _: fn(minofall::Board) -> Board = identity;
    let _: fn(minofall::Mode) -> Mode = identity;
}
