//! The league rules, from their tables and pictures.

use bevy::prelude::{KeyCode::*, *};
use minofall::{
    Rival, StartGame,
    bot::{Pilot, Skill},
    playfield::{
        Action,
        Action::{Cw, Drop, Left, Soft},
        Bout, Happening, Input, InputQueue, Playfield, Position, Stats,
    },
    rules::Spin,
};
use serde_json::json;

use crate::support::{Player, named, playfield, position, simulate};

/// A well for an I, over a row that is left.
const QUAD: [&str; 5] = ["OOOOO.OOOO", "OOOOO.OOOO", "OOOOO.OOOO", "OOOOO.OOOO", ".OOOOOOOOO"];
const SINGLE: [&str; 2] = ["OOO....OOO", ".OOOOOOOOO"];
const DOUBLE: [&str; 3] = ["OOOO..OOOO", "OOOO..OOOO", ".OOOOOOOOO"];

fn league(position: Position) -> Playfield {
    playfield("league", "league", position)
}

/// A position whose next clear has this combo, after this many difficult clears in a row.
fn after(board: &[&str], queue: &str, combo: u16, difficult: u16) -> Position {
    let mut position = position(board, queue);
    position.streak.clears = combo;
    position.streak.difficult = difficult;
    position
}

fn tap(playfield: &mut Playfield, keys: &[Action]) -> Vec<Happening> {
    for &key in keys {
        playfield.world_mut().resource_mut::<InputQueue>().tap(key);
    }
    playfield.run(2 * keys.len() as u32 + 4);
    playfield.take_journal().into_iter().map(|entry| entry.what).collect()
}

fn attacks(journal: &[Happening]) -> Vec<u8> {
    journal
        .iter()
        .filter_map(|what| if let Happening::AttackSent(sent) = what { Some(sent.rows) } else { None })
        .collect()
}

fn rows_risen(journal: &[Happening]) -> u8 {
    journal.iter().map(|what| if let Happening::GarbageRose(rose) = what { rose.rows } else { 0 }).sum()
}

#[test]
fn attack_follows_the_table_the_combo_the_run_and_an_empty_board() {
    let garbage_quad = QUAD.map(|row| row.replace('O', "#"));
    let garbage_quad: Vec<_> = garbage_quad.iter().map(String::as_str).collect();
    let cases: [(&[&str], &str, u16, u16, &[u8]); 18] = [
        (&SINGLE, "I", 0, 0, &[]),
        (&SINGLE, "I", 1, 0, &[]),
        (&SINGLE, "I", 2, 0, &[1]),
        (&SINGLE, "I", 5, 0, &[1]),
        (&SINGLE, "I", 6, 0, &[2]),
        (&SINGLE, "I", 16, 0, &[3]),
        (&DOUBLE, "O", 3, 0, &[1]),
        (&DOUBLE, "O", 4, 0, &[2]),
        (&QUAD, "I1", 0, 0, &[4]),
        (&QUAD, "I1", 0, 9, &[5]),
        (&QUAD, "I1", 3, 1, &[8]),
        (&garbage_quad, "I1", 0, 0, &[5]),
        // A run of back-to-back 3, 4, 5 and 8 is ended.
        (&DOUBLE, "O", 0, 4, &[1]),
        (&DOUBLE, "O", 0, 5, &[1, 1, 2, 1]),
        (&SINGLE, "I", 0, 6, &[2, 2, 1]),
        (&SINGLE, "I", 0, 9, &[3, 3, 2]),
        // An empty board adds to the run, whatever cleared it.
        (&DOUBLE[..2], "O", 0, 0, &[1, 5]),
        (&DOUBLE[..2], "O", 0, 9, &[2, 5]),
    ];
    for (board, queue, combo, difficult, sent) in cases {
        let journal = tap(&mut league(after(board, queue, combo, difficult)), &[Drop]);
        assert_eq!(attacks(&journal), sent, "{queue} on {board:?} at combo {combo} after {difficult}");
    }
}

#[test]
fn gravity_rises_after_two_minutes_and_attack_after_three() {
    let late = |ms: u32| {
        let mut playfield = league(Position::default());
        playfield.push(Input::Gravity(false));
        playfield.run(ms);
        playfield.push(Input::Gravity(true));
        playfield.push(Input::Position(position(&QUAD, "I1").into()));
        playfield.run(900);
        let row = playfield.snapshot().falling.unwrap().cells()[0].y;
        (19 - row, attacks(&tap(&mut playfield, &[Drop])))
    };
    assert_eq!(late(100_000), (2, vec![4]));
    // 1.2 + 40 x 0.21 rows a second, for 0.9 s, and the head start.
    assert_eq!(late(160_000), (9, vec![4]));
    assert_eq!(late(210_000).1, [4]);
    assert_eq!(late(211_200).1, [5]);
}

#[test]
fn the_i_kicks_alike_to_both_sides() {
    // On a pillar, the turn in place is blocked. One column to the right and two to the left both fit.
    let column = |rules: &str| {
        let inputs = "soft ".repeat(22) + "cw";
        simulate(json!({ "rules": rules, "board": vec![".....#...."; 3], "queue": "I", "inputs": inputs }))["falling"][0][0].clone()
    };
    assert_eq!([column("league"), column("modern")], [6, 3]);
}

fn spin(rules: &str, board: &[&str], queue: &str, keys: &[Action]) -> (Spin, u32) {
    let mut playfield = playfield("practice", rules, position(board, queue));
    let keys = [&[Soft; 22], keys, &[Drop]].concat();
    let journal = tap(&mut playfield, &keys);
    let landed = journal
        .iter()
        .find_map(|what| if let Happening::ShapeLanded(it) = what { Some(it.spin) } else { None });
    (landed.unwrap(), playfield.snapshot().stats.lines)
}

#[test]
fn any_shape_that_is_turned_into_a_place_where_it_is_stuck_makes_a_mini() {
    let slot = ["####..####", "###..#####"];
    assert_eq!(spin("league", &slot, "S1", &[Left, Cw]), (Spin::Mini, 2));
    assert_eq!(spin("modern", &slot, "S1", &[Left, Cw]), (Spin::None, 2));
    assert_eq!(spin("league", &[], "S", &[Left, Cw]), (Spin::None, 0));
    assert_eq!(spin("league", &["####......", "###...####", "####.#####"], "T1", &[Cw]), (Spin::Full, 2));
}

#[test]
fn a_shape_rises_out_of_the_stack_only_after_a_clear_and_may_land_out_of_view() {
    let tower = ["....##...."; 23];
    let spawn =
        |combo| league(after(&tower, "O", combo, 0)).snapshot().falling.map(|shape| shape.cells()[0].y);
    assert_eq!([spawn(0), spawn(1)], [None, Some(23)]);
    let mut playfield = league(position(&["###......."; 20], "O O"));
    tap(&mut playfield, &[Left, Left, Left, Left, Drop]);
    assert_eq!(
        (playfield.snapshot().board.stack_height(), playfield.snapshot().phase.is_over()),
        (22, false)
    );
}

#[test]
fn an_attack_cancels_double_for_the_first_14_shapes() {
    for (shapes_before, risen) in [(13, 2), (14, 6)] {
        let mut playfield = league(Position::default());
        for _ in 0..shapes_before {
            playfield.push(Input::Position(Box::default()));
            tap(&mut playfield, &[Drop]);
        }
        playfield.push(Input::Position(position(&QUAD, "I1 O").into()));
        playfield.push(Input::Garbage(10));
        playfield.run(400);
        let journal = tap(&mut playfield, &[Drop, Drop]);
        assert_eq!((attacks(&journal), rows_risen(&journal)), (vec![], risen));
    }
}

#[test]
fn every_part_of_a_surge_reaches_the_rival() {
    let mut sides = [league(after(&SINGLE, "I", 0, 7)), league(position(&[], "O"))];
    sides[0].push(Input::Press(Drop));
    let mut bout = Bout::default();
    for _ in 0..400 {
        bout.tick(sides.each_mut().map(Playfield::world_mut));
    }
    assert_eq!(rows_risen(&tap(&mut sides[1], &[Drop])), 6);
}

#[test]
fn the_bot_makes_spins_of_other_shapes_and_builds_a_surge() {
    let mut playfield = league(Position::default());
    let mut pilot = Pilot::unhurried(Skill::level(6).unwrap(), 1);
    let mut other_spins = 0;
    let mut longest_run = 0;
    while playfield.world().resource::<Stats>().shapes < 150 && !playfield.snapshot().phase.is_over() {
        pilot.steer(playfield.world_mut());
        playfield.run(2);
        for entry in playfield.take_journal() {
            match entry.what {
                Happening::ShapeLanded(it) if it.spin != Spin::None && it.shape.kind.to_string() != "T" => {
                    other_spins += 1
                }
                Happening::ClearScored(clear) => longest_run = longest_run.max(clear.back_to_back),
                _ => {}
            }
        }
    }
    let stats = playfield.snapshot().stats;
    assert!(
        other_spins > 0 && longest_run > 4 && stats.attack > 90,
        "{other_spins}, {longest_run}, {stats:?}"
    );
}

#[test]
fn a_match_is_against_the_bot_or_a_friend_and_shows_its_attack_figures() {
    let mut player = Player::at_menu(default());
    player.start(StartGame::named("league"));
    assert!(player.shows("Bot 1") && player.shows("APM") && player.shows("VS"));

    let mut request = named("league", position(&QUAD.map(|_| "#####.####")[..4], "I1 O"));
    request.rival = Some(Rival::Person);
    player.start(request);
    // 10 rows of attack and 4 of garbage, in one shape and six seconds.
    let texts = player.tap(&[Space]).wait(5990).texts();
    for figure in ["100", "10.00", "233"] {
        assert!(texts.contains(&figure.into()), "{figure} in {texts:?}");
    }
    while !player.shows("Player 1 wins") {
        player.tap(&[Enter]).wait(100);
    }
    assert!(player.shows("Attack/shape") && player.shows("10.00 – "), "{:?}", player.texts());
}

fn attack_in_flight(player: &mut Player) -> Option<Vec3> {
    let mut named = player.world().query::<(&Name, &Transform)>();
    let attack = named.iter(player.app.world()).find(|(name, _)| name.as_str() == "Attack");
    attack.map(|(_, at)| at.translation)
}

#[test]
fn an_attack_reaches_the_rivals_meter_while_its_rows_still_flash() {
    let mut player = Player::at_menu(default());
    let mut request = named("league", position(&QUAD, "I1 O"));
    request.rival = Some(Rival::Person);
    player.start(request);
    let start = attack_in_flight(player.tap(&[Space]).frame(10)).unwrap();
    let end = attack_in_flight(player.frame(160)).unwrap();
    assert!(end.x > start.x + 150.0, "{start} to {end}");
    assert_eq!(attack_in_flight(player.frame(200)), Some(end));
    assert_eq!(attack_in_flight(player.frame(100)), None);
}
