//! Each classic rule, through real keys.

use bevy::prelude::{KeyCode::*, *};
use minofall::{
    FallingShape, Level, LevelUp, Mode, Score, ShapeLanded, StartGame, Status,
    playfield::{Happening, ShapeQueue},
    rules::RuleSet,
};

use crate::support::{Player, position, request};

#[test]
fn the_previewed_shape_spawns_as_it_was_shown() {
    let mut player = Player::playing(Mode::Classic, "");
    for _ in 0..4 {
        let previews: Vec<_> = player.get::<ShapeQueue>().previews(player.get::<RuleSet>()).collect();
        let [next] = previews[..] else { panic!("classic has one preview") };
        let shape = player.tap(&[Space]).next().get::<FallingShape>().unwrap();
        assert_eq!((shape.kind, shape.orientation, shape.colour), (next.kind, next.orientation, next.colour));
    }
}

#[test]
fn a_step_takes_less_time_at_each_level_down_to_50_ms() {
    for (level, step) in [(1, 600), (2, 500), (3, 400), (4, 300), (5, 200), (6, 100), (7, 50), (30, 50)] {
        let mut player = Player::at_menu(default());
        let mut start = request(Mode::Classic, position(&[], "O"));
        start.level = level;
        player.start(start);
        assert_eq!(player.wait(step - 1).corner(), (4, 18), "level {level}");
        assert_eq!(player.wait(1).corner(), (4, 17), "level {level}");
    }
}

#[test]
fn illegal_moves_do_nothing() {
    let mut player = Player::playing(Mode::Classic, "I0 T");
    player.tap(&[ArrowLeft; 6]).tap(&[ArrowUp, KeyZ, KeyA, KeyC]);
    assert_eq!(player.corner(), (0, 16));
    assert_eq!(player.count("ShapeMoved"), 4);
}

#[test]
fn a_soft_drop_is_a_step_that_restarts_the_timer_and_scores_nothing() {
    let mut player = Player::playing(Mode::Classic, "O");
    assert_eq!(player.wait(500).tap(&[ArrowDown]).corner(), (4, 17));
    assert_eq!(player.wait(580).corner(), (4, 17));
    assert_eq!(player.wait(20).corner(), (4, 16));
    player.tap(&[ArrowDown; 16]);
    assert_eq!((player.count("ShapeLanded"), player.get::<Score>().0), (1, 0));
}

#[test]
fn a_hard_drop_lands_and_the_next_shape_comes_200_ms_later() {
    let mut player = Player::playing(Mode::Classic, "O T");
    player.press(Space).frame(1);
    assert_eq!(player.get::<Messages<ShapeLanded>>().len(), 1);
    assert_eq!(player.board(), ["....##....", "....##...."]);
    assert!(player.wait(199).get::<FallingShape>().is_none());
    assert!(player.wait(1).get::<FallingShape>().is_some());
}

#[test]
fn blocks_fall_on_their_own_and_a_chain_scores_after_each_pause() {
    let mut player = Player::in_position(Mode::Classic, &["#.........", "###....###", ".#########"], "I1 T");
    player.press(Space).frame(1);
    let Some(Happening::LinesRemoved(pass)) =
        player.seen.iter().find(|what| what.name() == Some("LinesRemoved"))
    else {
        panic!("no line was removed");
    };
    assert_eq!((pass.rows[0].y, pass.fallen[0].from.y, pass.fallen[0].to.y), (1, 2, 0));
    assert_eq!(player.wait(399).get::<Score>().0, 10);
    assert_eq!(player.wait(1).get::<Score>().0, 20);
    assert!(player.wait(599).get::<FallingShape>().is_none());
    assert!(player.wait(1).get::<FallingShape>().is_some());
}

#[test]
fn a_thousand_points_raise_the_level() {
    let mut start = position(&["###....###"], "I1");
    start.score = 990;
    let mut player = Player::at_menu(default());
    player.start(request(Mode::Classic, start));
    player.press(Space).frame(1);
    assert_eq!((player.get::<Score>().0, player.get::<Level>().0), (1000, 2));
    let levels: Vec<_> =
        player.get::<Messages<LevelUp>>().iter_current_update_messages().map(|up| up.level).collect();
    assert_eq!(levels, [2]);
    assert!(player.shows("LEVEL 2"));
}

#[test]
fn a_whole_game_ends_keeps_its_score_on_show_and_starts_again() {
    let mut player = Player::in_position(Mode::Classic, &["###....###"], "I1");
    while player.status() == Status::Running {
        player.tap(&[Space]).next();
    }
    assert_eq!((player.count("GameBegan"), player.count("GameEnded"), player.get::<Score>().0), (1, 1, 10));
    assert!(player.shows("Game over"));
    assert_eq!(player.tap(&[Space, Enter, KeyR]).status(), Status::Over, "keys are ignored at first");
    player.wait(500).tap(&[Enter]).next();
    assert_eq!((player.status(), player.count("GameBegan")), (Status::Running, 2));
    assert_eq!((player.get::<Score>().0, player.get::<Level>().0), (0, 1));
}

#[test]
fn a_seed_repeats_a_game_and_without_one_games_differ() {
    let boards = |request: StartGame| {
        let mut player = Player::at_menu(default());
        player.start(request);
        [(); 2].map(|()| {
            for _ in 0..5 {
                player.tap(&[Space]).next();
            }
            let board = player.snapshot().board;
            assert!(player.wait(500).tap(&[KeyR]).next().board().is_empty());
            board
        })
    };
    let [first, again] = boards(StartGame::new(Mode::Classic).with_seed(9));
    assert_eq!(first, again);
    let [first, other] = boards(StartGame::new(Mode::Classic));
    assert_ne!(first, other);
}
