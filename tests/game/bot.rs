//! The move generator against the playfield's own rules, and the protocol.

use std::{
    collections::{BTreeSet, HashSet},
    path::Path,
};

use minofall::{
    Board, FallingShape, Mode,
    bot::{Turns, keys_to, perft, placements, placements_under},
    playfield::{Action, Happening, Input, Playfield, Setup},
    rules::{Cell, RuleSet, ShapeKind, Spin},
};
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::select,
};
use serde_json::{Value, json};

use crate::{
    binary::{minofall, run},
    support::{position, seeded},
};

#[test]
fn perft_gives_the_known_counts() {
    for (queue, count) in
        [("I", 17), ("IO", 153), ("IOL", 5266), ("IOLJ", 188_374), ("TIOL", 201_082), ("IOLJS", 3_497_187)]
    {
        let kinds: Vec<ShapeKind> = queue.chars().map(|letter| letter.to_string().parse().unwrap()).collect();
        assert_eq!(perft(&kinds), count, "{queue}");
    }
    // The last O is counted on four boards at once, and any other on one.
    let one_by_one = |kinds: &[ShapeKind]| {
        let mut boards = vec![Vec::<Cell>::new()];
        for &kind in kinds {
            let after = |cells: &Vec<Cell>| {
                let row =
                    |y| (0..10).map(|x| if cells.contains(&Cell::new(x, y)) { '#' } else { '.' }).collect();
                let rows: Vec<String> =
                    (0..12).rev().map(row).filter(|row: &String| row.contains('.')).collect();
                let board = Board::from_picture(40, &rows).unwrap();
                let blocks: Vec<_> = board.blocks().map(|(cell, _)| cell).collect();
                placements(&board, kind, Turns::Quarters)
                    .into_iter()
                    .map(move |place| [&blocks[..], &place.cells()].concat())
            };
            boards = boards.iter().flat_map(after).collect();
        }
        boards.len() as u64
    };
    let ending_in_o = [ShapeKind::I, ShapeKind::J, ShapeKind::S, ShapeKind::O];
    assert_eq!(perft(&ending_in_o), one_by_one(&ending_in_o));
    assert_eq!(run(&["perft", "iol"], "").output, "5266\n");
    assert_eq!(run(&["perft", "IOX"], "").status, Some(1));
}

#[test]
fn a_processor_without_avx2_gives_the_same_counts_and_the_same_review() {
    for args in [["perft", "TIOL"], ["review", crate::replays::SAMPLE]] {
        let plain = minofall().env("MINOFALL_NO_AVX2", "1").args(args).output().unwrap();
        assert!(plain.status.success());
        assert_eq!(String::from_utf8(plain.stdout).unwrap(), run(&args, "").output);
    }
}

type Landing = ([Cell; 4], Spin);

/// A playfield without gravity or lock limits, with a shape in play on a board.
fn practice(rules: &RuleSet, rows: &[String], kind: ShapeKind) -> Playfield {
    let mut setup = Setup::new(Mode::Practice, rules.clone(), 0);
    setup.position = Some(position(&rows.iter().map(String::as_str).collect::<Vec<_>>(), &kind.to_string()));
    let mut playfield = Playfield::new(&setup);
    playfield.run(1);
    playfield
}

fn tap(playfield: &mut Playfield, key: Action) -> Vec<Happening> {
    [Input::Press(key), Input::Release(key)].into_iter().for_each(|input| playfield.push(input));
    playfield.run(2);
    playfield.take_journal().into_iter().map(|entry| entry.what).collect()
}

fn drop_shape(playfield: &mut Playfield) -> Option<Landing> {
    tap(playfield, Action::Drop).into_iter().find_map(|what| match what {
        Happening::ShapeLanded(landed) => Some((landed.shape.cells(), landed.spin)),
        _ => None,
    })
}

/// Tries every key from every place, on a real playfield.
fn reachable(mut playfield: Playfield, turns: Turns) -> BTreeSet<Landing> {
    let keys = [Action::Left, Action::Right, Action::Soft, Action::Cw, Action::Ccw, Action::Flip];
    let (mut open, mut seen, mut landings) = (vec![playfield.snapshot()], HashSet::new(), BTreeSet::new());
    landings.extend(drop_shape(&mut playfield));
    while let Some(from) = open.pop() {
        for &key in &keys[..5 + usize::from(turns == Turns::WithHalves)] {
            playfield.restore(from.clone());
            tap(&mut playfield, key);
            let Some(shape) = playfield.world().resource::<FallingShape>().0 else { continue };
            if seen.insert((shape.cells(), shape.orientation)) {
                open.push(playfield.snapshot());
            }
            if playfield.world().resource::<Board>().ghost(shape) == shape {
                landings.extend(drop_shape(&mut playfield));
            }
        }
    }
    landings
}

/// Ragged boards of any height, full of overhangs, with no full row.
fn boards() -> impl Strategy<Value = Vec<String>> {
    (prop_oneof![3 => 0..9usize, 2 => 9..19usize, 1 => 19..25usize], 0.15..0.55).prop_flat_map(
        |(height, density)| {
            let row = (vec(prop::bool::weighted(density), 10), 0..10usize);
            vec(
                row.prop_map(|(cells, gap)| {
                    (0..10).map(|x| if cells[x] && x != gap { '#' } else { '.' }).collect()
                }),
                height,
            )
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_generator_finds_exactly_what_the_playfield_can_reach_and_its_keys_land_there(
        rows in boards(),
        kind in prop_oneof![3 => select(&ShapeKind::ALL), 1 => Just(ShapeKind::T)],
        turns in select(&[Turns::Quarters, Turns::WithHalves]),
    ) {
        let mut playfield = practice(&RuleSet::modern(), &rows, kind);
        let start = playfield.snapshot();
        let generated = placements(&start.board, kind, turns);
        let landings: BTreeSet<_> = generated.iter().map(|placement| (placement.cells(), placement.spin)).collect();
        prop_assert_eq!(landings.len(), generated.len(), "each is listed once");
        prop_assert_eq!(landings, reachable(practice(&RuleSet::modern(), &rows, kind), turns), "{:?}", start.board);
        for placement in generated {
            playfield.restore(start.clone());
            let keys = keys_to(&start.board, &placement).unwrap();
            keys[..keys.len() - 1].iter().for_each(|&key| drop(tap(&mut playfield, key)));
            prop_assert_eq!(drop_shape(&mut playfield), Some((placement.cells(), placement.spin)));
        }
    }
}

/// The league rules, as they are or with other spins and with some kicks made up.
fn kicking_rules() -> impl Strategy<Value = RuleSet> {
    let kicks = vec((-2..=2i8, -2..=2i8), 0..5);
    let turn = (select(&["common", "long"]), select(&["01", "10", "12", "21", "23", "32", "30", "03", "02"]));
    let spin = || select(&["none", "mini", "full"]);
    let tuned = (btree_map(turn, kicks, 0..12), spin(), spin()).prop_map(|(turns, for_t, for_others)| {
        let mut text =
            format!("extends = 'league'\nspins = {{ stuck_t = '{for_t}', stuck_others = '{for_others}' }}\n");
        for ((table, turn), kicks) in turns {
            let kicks: Vec<_> = [(0, 0)].into_iter().chain(kicks).map(|(x, y)| [x, y]).collect();
            text += &format!("kicks.{table}.{turn} = {kicks:?}\n");
        }
        RuleSet::from_toml(Path::new("tuned"), text.as_bytes()).unwrap()
    });
    prop_oneof![Just(RuleSet::built_in("league").unwrap()), tuned]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_generator_takes_its_spawns_kicks_and_spins_from_the_rules(
        rules in kicking_rules(),
        rows in boards(),
        kind in select(&ShapeKind::ALL),
        turns in select(&[Turns::Quarters, Turns::WithHalves]),
    ) {
        let playfield = practice(&rules, &rows, kind);
        let board = playfield.snapshot().board;
        let generated = placements_under(&rules, &board, kind, turns).unwrap();
        let landings: BTreeSet<_> = generated.iter().map(|placement| (placement.cells(), placement.spin)).collect();
        prop_assert_eq!(landings.len(), generated.len(), "each is listed once");
        prop_assert_eq!(landings, reachable(playfield, turns), "{:?}", board);
    }
}

fn start(rows: &[&str], hold: Option<&str>, queue: &[&str]) -> Value {
    let rows = rows.iter().rev().copied().chain(std::iter::repeat("..........")).take(40);
    let board: Vec<Vec<_>> =
        rows.map(|row| row.chars().map(|cell| (cell == '#').then_some("G")).collect()).collect();
    json!({ "type": "start", "hold": hold, "queue": queue, "combo": 0, "back_to_back": false, "board": board, "unknown": 1 })
}

#[test]
fn the_protocol_suggests_follows_a_game_and_skips_malformed_lines() {
    let spin = json!({ "location": { "type": "T", "orientation": "south", "x": 4, "y": 1 }, "spin": "full" });
    let suggest = json!({ "type": "suggest" }).to_string();
    let lines = [
        json!({ "type": "rules", "randomizer": "seven_bag" }).to_string(),
        "{\"type\": \"start\"".into(),
        json!({ "type": "dance" }).to_string(),
        start(&["####......", "###...####", "####.#####"], Some("T"), &["O"]).to_string(),
        suggest.clone(),
        json!({ "type": "play", "move": { "location": { "type": "O", "orientation": "north", "x": 127, "y": 0 }, "spin": "none" } }).to_string(),
        json!({ "type": "play", "move": spin }).to_string(),
        json!({ "type": "new_piece", "piece": "I" }).to_string(),
        suggest.clone(),
        json!({ "type": "quit" }).to_string(),
        suggest,
    ];
    let ran = run(&["bot"], lines.join("\n"));
    let answers = ran.json();
    assert_eq!(
        answers.iter().map(|answer| answer["type"].as_str().unwrap()).collect::<Vec<_>>(),
        ["info", "ready", "suggestion", "suggestion"]
    );
    assert_eq!(answers[2]["moves"][0], spin);
    assert!(answers[3]["moves"].as_array().unwrap().iter().all(|next| next["location"]["type"] != "T"));
    assert!(
        ran.status == Some(0)
            && ran.errors.lines().count() == 2
            && ran.errors.contains("line 2: ")
            && ran.errors.contains("line 6: ")
    );
}

#[test]
fn suggest_after_a_refused_start_is_answered_with_no_moves() {
    let mut refused = start(&[], None, &["O"]);
    refused["board"] = json!([[null]]);
    let suggest = json!({ "type": "suggest" });
    let lines = [&json!({ "type": "rules" }), &suggest, &start(&[], None, &["T"]), &refused, &suggest];
    let answers = run(&["bot"], lines.map(Value::to_string).join("\n")).json();
    assert_eq!(answers.iter().map(|answer| &answer["moves"]).collect::<Vec<_>>()[2..], [&json!([]); 2]);
}
