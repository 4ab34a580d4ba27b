//! Modern locking, garbage and dealing, where the scenarios do not reach.

use bevy::prelude::KeyCode::*;
use minofall::{
    FallingShape, Mode, Status,
    playfield::{Happening, Input, InputQueue, Playfield, Setup, Stats},
    rules::{RuleSet, ShapeKind},
};

use crate::support::Player;

fn attack(player: &mut Player, rows: u8) {
    player.world().resource_mut::<InputQueue>().push(Input::Garbage(rows));
    player.frame(1);
}

#[test]
fn a_shape_spun_against_a_wall_in_the_open_still_falls() {
    let mut player = Player::playing(Mode::Marathon, "T");
    player.press(ArrowLeft);
    for _ in 0..52 {
        player.tap(&[ArrowUp]).wait(90);
    }
    assert_eq!((player.corner().1, player.count("ShapeLanded")), (14, 0));
}

#[test]
fn a_last_reset_that_kicks_upward_locks_only_once_the_shape_rests() {
    let mut player = Player::playing(Mode::Marathon, "T O");
    player.tap(&[ArrowDown; 19]).tap(&[ArrowLeft, ArrowRight].repeat(6)).tap(&[ArrowLeft]);
    // The fourteenth move stands it up, and the fifteenth lays it down a row above the floor.
    player.tap(&[ArrowUp, KeyZ]);
    assert_eq!((player.corner().1, player.count("ShapeLanded")), (1, 0));
    assert_eq!(player.wait(600).count("ShapeLanded"), 0);
    assert_eq!(player.wait(300).board().len(), 2);
}

#[test]
fn a_hard_drop_just_after_a_shape_locked_by_itself_is_ignored() {
    let mut player = Player::playing(Mode::Marathon, "O O O");
    player.tap(&[ArrowDown; 19]).wait(520).tap(&[Space]);
    assert_eq!(player.count("ShapeLanded"), 1);
    assert_eq!(player.wait(100).tap(&[Space]).count("ShapeLanded"), 2);
}

#[test]
fn a_shape_that_locks_wholly_above_the_well_ends_the_game() {
    let mut player = Player::in_position(Mode::Marathon, &["...####..."; 20], "O");
    assert_eq!(player.tap(&[Space]).status(), Status::Over);
}

#[test]
fn garbage_waits_333_ms_enters_eight_rows_a_shape_and_shares_a_hole() {
    let mut player = Player::playing(Mode::Marathon, "I I I");
    attack(&mut player, 10);
    assert_eq!(player.tap(&[Space]).board().len(), 1);
    assert_eq!(player.wait(333).tap(&[Space]).board().len(), 10);
    let board = player.tap(&[Space]).board();
    assert_eq!(board.len(), 13);
    assert!(board[3..].iter().all(|row| *row == board[12] && row.matches('.').count() == 1));
}

#[test]
fn an_attack_cancels_pending_garbage_and_sends_the_rest() {
    let mut player = Player::in_position(Mode::Marathon, &["#####.####"; 5], "I O");
    attack(&mut player, 3);
    player.tap(&[ArrowUp, ArrowLeft, ArrowRight]).wait(400).tap(&[Space, Space]);
    let sent: Vec<_> = player
        .seen
        .iter()
        .filter_map(|what| if let Happening::AttackSent(sent) = what { Some(sent.rows) } else { None })
        .collect();
    assert_eq!((sent, player.get::<Stats>().attack, player.count("GarbageRose")), (vec![1], 4, 0));
}

#[test]
fn hold_swaps_once_for_each_landing() {
    let mut player = Player::playing(Mode::Marathon, "T O I");
    let kind = |player: &mut Player| player.get::<FallingShape>().unwrap().kind;
    assert_eq!(kind(player.tap(&[KeyC, ShiftLeft])), ShapeKind::O);
    assert_eq!(kind(player.tap(&[Space, ShiftLeft])), ShapeKind::T);
}

/// Stored replays depend on these.
#[test]
fn a_seed_deals_the_same_shapes_and_holes_in_every_release() {
    let first = |mode, rules: RuleSet| Playfield::new(&Setup::new(mode, rules, 42)).snapshot();
    let shown = |mode, rules| {
        let game = first(mode, rules);
        game.queue.previews(&game.rules).map(|dealt| dealt.to_string()).collect::<String>()
    };
    assert_eq!(shown(Mode::Sprint, RuleSet::modern()), "JZSOL");
    let holes: Vec<_> =
        first(Mode::Dig, RuleSet::modern()).board.picture().iter().filter_map(|row| row.find('.')).collect();
    assert_eq!(
        (shown(Mode::Classic, RuleSet::classic()).as_str(), &holes[..]),
        ("I11", &[9, 5, 4, 8, 0, 4, 6, 0, 8][..])
    );
}
