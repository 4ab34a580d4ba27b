//! A position carries all of the game, and the screen shows only what is true of it.

use bevy::prelude::{KeyCode::*, *};
use minofall::{BlockSprite, LevelUp, Mode, Rival, Score, StartGame, Status, playfield::Position};

use crate::{
    replays::{SAMPLE, drop_on_window},
    sprites::drawn,
    support::{Player, position, request},
};

#[test]
fn undo_and_redo_carry_every_total() {
    let mut player = Player::in_position(Mode::Practice, &["#####.####"; 5], "I O O");
    let before = player.snapshot().stats;
    let after = player.tap(&[ArrowLeft, ArrowRight, ArrowUp, Space]).next().snapshot().stats;
    assert_eq!((after.lines, after.attack, after.presses), (4, 4, 4));
    assert!(player.shows("0%"));
    assert_eq!(player.tap(&[Backspace]).snapshot().stats, before);
    assert!(!player.shows("0%"), "the fault went with its shape");
    assert_eq!(player.tap(&[KeyY]).snapshot().stats, after);
}

#[test]
fn the_shape_that_topped_out_is_redone() {
    let mut player = Player::playing(Mode::Practice, &"O ".repeat(12));
    let board = player.tap(&[Space; 11]).board();
    assert_eq!(player.tap(&[Backspace, KeyY]).board(), board);
    assert!(player.shows("Topped out"));
}

#[test]
fn a_lost_round_is_what_stands_out() {
    let mut player = Player::at_menu(default());
    let mut start = StartGame::new(Mode::Versus);
    start.rival = Some(Rival::Bot(1));
    player.start(start);
    while !player.snapshot().phase.is_over() {
        player.tap(&[Space]).wait(100);
    }
    assert!(player.frame(10).shows("Round lost") && !player.shows("Round won"));
}

#[test]
fn finesse_counts_only_ways_that_can_be_played_at_the_games_gravity() {
    // The short way to the second column is a slide to the wall and a tap back. At level 20 it ends in the pit.
    for (level, finesse) in [(1, "0%"), (20, "100%")] {
        let mut start = request(Mode::Marathon, position(&["..#######."; 2], "O O"));
        start.level = level;
        let mut player = Player::at_menu(default());
        player.start(start);
        player.wait(50).tap(&[ArrowLeft; 3]).tap(&[Space]);
        assert!(player.texts().contains(&finesse.into()), "level {level}: {:?}", player.texts());
    }
}

#[test]
fn classic_announces_nothing_that_it_does_not_pay_for() {
    for (mode, is_announced) in [(Mode::Classic, false), (Mode::Marathon, true)] {
        let queue = if mode == Mode::Classic { "I1 I1" } else { "I I" };
        let mut player = Player::in_position(mode, &["###....###"; 2], queue);
        player.tap(&[Space]).next().wait(110).tap(&[Space]);
        assert_eq!(player.count("LinesRemoved"), 2);
        assert_eq!([player.shows("COMBO"), player.shows("PERFECT CLEAR")], [is_announced; 2], "{mode}");
    }
}

#[test]
fn a_pause_hides_the_board_only_in_a_ranked_game() {
    for (mode, is_hidden) in [(Mode::Sprint, true), (Mode::Practice, false)] {
        let mut player = Player::at_menu(default());
        player.start(StartGame::new(mode));
        player.tap(&[Space, Escape]);
        for role in [BlockSprite::landed_at, BlockSprite::falling_at] {
            assert_eq!(drawn(&mut player, role).is_empty(), is_hidden, "{mode}");
        }
        assert_eq!(drawn(player.tap(&[Escape]), BlockSprite::landed_at).len(), 4);
        assert_eq!(player.status(), Status::Running);
    }
}

#[test]
fn the_level_up_message_is_what_the_player_sees_and_hears() {
    let mut one_line_short = position(&["###....###"], "I");
    one_line_short.lines = 9;
    let mut player = Player::at_menu(default());
    player.start(request(Mode::Marathon, one_line_short));
    player.press(Space).release(Space).frame(10);
    let mut message = {
        let messages = player.get::<Messages<LevelUp>>();
        *messages.get_cursor().read(messages).last().unwrap()
    };
    assert!(player.frame(0).shows("LEVEL 2"));

    // The message alone is enough, with no tick behind it.
    let voices = player.wait(7000).entities::<AudioPlayer>();
    message.level = 7;
    player.world().write_message(message);
    assert!(player.frame(0).frame(0).shows("LEVEL 7"));
    assert_eq!(player.entities::<AudioPlayer>(), voices + 1);
}

#[test]
fn old_fumens_and_quizzes_with_words_after_them_are_read() {
    assert_eq!(Position::from_fumen("v110@neI3qbA4G"), Ok(position(&["#########."], "")));
    for (comment, fumen) in [
        ("#Q=[](T)SZ build this", "v115@vhAAgWlAFLDmClcJSAVDEHBEooRBUoAVBzn88AQzY5?DM388AQ+74DTBAAA"),
        ("#Q=[](T)SZ lots", "v115@vhAAgWdAFLDmClcJSAVDEHBEooRBUoAVBzn88AQiTe?ETBAAA"),
    ] {
        assert_eq!(Position::from_fumen(fumen), Ok(position(&[], "T S Z")), "{comment}");
    }
}

#[test]
fn rows_that_are_full_in_a_fumen_earn_nothing() {
    let mut two_full_rows = Position::from_fumen("v115@Hhc8KeAgH").unwrap();
    two_full_rows.queue = position(&[], "O").queue;
    let mut player = Player::at_menu(default());
    player.start(request(Mode::Practice, two_full_rows));
    let stats = player.tap(&[Space]).next().snapshot().stats;
    assert_eq!((stats.lines, stats.attack), (0, 0));
    assert!(player.get::<Score>().0 <= 40, "only the drop scores");
}

#[test]
fn play_goes_on_from_a_replay_with_the_presses_of_its_shapes() {
    let mut player = Player::at_menu(default());
    drop_on_window(&mut player, SAMPLE);
    player.until("three shapes are down", |player| {
        drawn(player.tap(&[ArrowRight]), BlockSprite::landed_at).len() >= 12
    });
    let stats = player.tap(&[Enter]).next().snapshot().stats;
    assert!(stats.shapes == 3 && stats.presses >= 3, "{stats:?}");
}
