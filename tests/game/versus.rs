//! The bot at the keys, matches against it and between two people, and the hint.

use std::sync::Arc;

use bevy::prelude::{KeyCode::*, *};
use minofall::{
    BlockSprite, Mode, Rival, Screen, StartGame, Status,
    bot::{Pilot, Skill},
    playfield::{Playfield, Setup, Snapshot, Stats},
    replay::{Playback, Replay},
    rules::RuleSet,
};
use tempfile::TempDir;

use crate::{
    binary::run,
    pads::Pad,
    replays::{drop_on_window, replays_in},
    sprites::drawn,
    support::{Player, position, request},
};

fn bot_alone(level: u8, gravity_level: u32, shapes: u32) -> Snapshot {
    let mut setup = Setup::new(Mode::Endless, RuleSet::modern(), 4);
    setup.level = gravity_level;
    let (mut pilot, mut playfield) =
        (Pilot::unhurried(Skill::level(level).unwrap(), 4), Playfield::new(&setup));
    for _ in 0..shapes * 2500 {
        pilot.steer(playfield.world_mut());
        playfield.run(1);
        if playfield.world().resource::<Stats>().shapes == shapes {
            break;
        }
    }
    playfield.snapshot()
}

#[test]
fn a_level_and_a_seed_always_give_the_same_game_at_the_levels_pace() {
    let game = bot_alone(1, 1, 12);
    assert!(game.stats.shapes == 12 && (22_000..25_000).contains(&game.clock.ms));
    assert_eq!(game, bot_alone(1, 1, 12));
}

#[test]
fn a_strong_level_attacks_and_plans_again_when_gravity_spoils_its_route() {
    let game = bot_alone(6, 1, 100);
    assert!(game.stats.attack >= 50 && !game.phase.is_over(), "{:?}", game.stats);
    let game = bot_alone(6, 13, 60);
    assert!(game.stats.lines >= 15 && !game.phase.is_over(), "{:?}", game.stats);
}

fn versus(player: &mut Player, rival: Rival, mut start: StartGame) {
    start.rival = Some(rival);
    player.start(start);
}

#[test]
fn a_match_against_the_bot_goes_to_three_rounds_and_replays_with_both_boards() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    versus(&mut player, Rival::Bot(5), StartGame::new(Mode::Versus));
    for _ in 0..1000 {
        if player.status() == Status::Running {
            player.tap(&[Space]).wait(200);
        }
    }
    assert!(player.shows("The bot wins") && player.shows("0 – 3"));
    let (own, both) = (player.snapshot(), drawn(&mut player, BlockSprite::landed_at));
    assert!(both.len() > own.board.blocks().count());
    assert!(
        player
            .wait(500)
            .tap(&[Escape])
            .focus("Versus")
            .tap(&[ArrowUp])
            .tap(&[ArrowRight; 4])
            .shows("0 won, 1 lost")
    );
    player.quit();

    let file = replays_in(data.path()).remove(0);
    assert_eq!(run(&["verify", file.to_str().unwrap()], "").status, Some(0));
    let mut viewer = Player::at_menu(default());
    drop_on_window(&mut viewer, file);
    assert_eq!(drawn(viewer.tap(&[ArrowUp; 3]).wait(8000), BlockSprite::landed_at), both);
}

#[test]
fn two_people_have_their_own_keys_and_pad_and_attack_each_other_and_can_continue() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    let pad = Pad::plugged_into(&mut player);
    versus(&mut player, Rival::Person, request(Mode::Versus, position(&["#####.####"; 5], "I O O")));
    player.tap(&[KeyW, Space, ArrowLeft]).wait(400).tap(&[Enter]);
    pad.tap(&mut player, &[GamepadButton::DPadUp]);
    let both = drawn(&mut player, BlockSprite::landed_at);
    player.quit();

    let mut playback = Playback::new(Arc::new(Replay::open(&replays_in(data.path())[0]).unwrap()));
    playback.finish(|_, _| {});
    let [first, second] = &playback.snapshots()[..] else { panic!("a match has two sides") };
    assert_eq!((first.stats.shapes, first.stats.attack, second.stats.shapes), (1, 4, 2));
    assert_eq!(second.board.stack_height(), 5 + 4 + 3, "four rows of garbage came in");

    let mut player = Player::storing_in(data.path());
    player
        .until("it is offered", |player| player.shows("Continue"))
        .tap(&[Enter])
        .until("it is open", |player| player.screen() == Screen::Play);
    assert_eq!(drawn(player.frame(0), BlockSprite::landed_at), both);
}

#[test]
fn rounds_are_announced_and_the_second_players_drops_do_not_dismiss_the_result() {
    let mut player = Player::at_menu(default());
    versus(&mut player, Rival::Person, StartGame::new(Mode::Versus));
    let mut was_announced = false;
    for _ in 0..150 {
        was_announced |=
            player.tap(&[Enter]).wait(300).shows("Round won") && player.status() == Status::Running;
    }
    assert!(was_announced && player.shows("Player 1 wins"));
    assert_eq!(player.wait(600).tap(&[Enter]).status(), Status::Running);
}

#[test]
fn the_hint_outlines_the_bots_placement_until_a_shape_lands() {
    let mut player = Player::in_position(Mode::Practice, &["#########."; 4], "I O O O O O O");
    player.tap(&[KeyH]).until("the hint is in", |player| !drawn(player, BlockSprite::mark_at).is_empty());
    assert!(drawn(&mut player, BlockSprite::mark_at).iter().all(|cell| cell.x == 9));
    assert!(drawn(player.tap(&[Space]), BlockSprite::mark_at).is_empty());
}
