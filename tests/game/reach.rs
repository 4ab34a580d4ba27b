//! The placements that a player can reach in time, under every built-in rule set.

use std::collections::BTreeSet;

use minofall::{
    bot::{Turns, placements_under, reachable},
    playfield::{Action, Happening, Input, InputQueue, Playfield, Setup, Snapshot},
    rules::{Cell, Spin},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::support::{playfield, position};

const RAGGED: [&str; 5] = ["##.......#", "#...#...##", "#..###..##", "##.####.##", "####.#####"];

type Landing = ([Cell; 4], Spin);

fn game(rules: &str, level: u32, board: &[&str], queue: &str) -> Snapshot {
    // The shape under test is the second, because the console's first one hangs.
    let mut from = position(board, queue);
    from.level = Some(level);
    let mut playfield = playfield("endless", rules, position(&[], ""));
    playfield.run(1700);
    playfield.push(Input::Position(from.into()));
    playfield.run(1);
    playfield.snapshot()
}

fn restored(game: &Snapshot) -> Playfield {
    let mut playfield = Playfield::new(&Setup::default());
    playfield.restore(game.clone());
    playfield
}

fn landing(playfield: &mut Playfield) -> Option<Landing> {
    playfield.take_journal().into_iter().find_map(|entry| match entry.what {
        Happening::ShapeLanded(landed) => Some((landed.shape.cells(), landed.spin)),
        _ => None,
    })
}

fn listed(game: &Snapshot, tap_ms: u32) -> BTreeSet<Landing> {
    reachable(game, tap_ms).into_iter().map(|place| (place.cells, place.spin)).collect()
}

#[test]
fn each_listed_way_lands_there_and_random_taps_land_nowhere_else() {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    for (rules, level) in [("classic", 7), ("modern", 20), ("league", 1), ("console", 19), ("arcade", 500)] {
        for queue in ["T", "I", "S"] {
            let game = game(rules, level, &RAGGED, queue);
            let places = reachable(&game, 34);
            for place in &places {
                let mut playfield = restored(&game);
                for (tick, input) in &place.inputs {
                    playfield.run(tick - 1 - playfield.snapshot().clock.tick);
                    playfield.push(input.clone());
                    playfield.run(1);
                }
                playfield.run(60_000);
                assert_eq!(landing(&mut playfield), Some((place.cells, place.spin)), "{queue} under {rules}");
            }
            for _ in 0..40 {
                let mut playfield = restored(&game);
                let landed = loop {
                    let key = [Action::Left, Action::Right, Action::Cw, Action::Ccw, Action::Soft]
                        [dice.next_u32() as usize % 5];
                    playfield.world_mut().resource_mut::<InputQueue>().tap(key);
                    playfield.run(40 + dice.next_u32() % 60);
                    if let Some(landed) = landing(&mut playfield) {
                        break landed;
                    }
                };
                assert!(
                    places.iter().any(|place| (place.cells, place.spin) == landed),
                    "{landed:?} under {rules}"
                );
            }
        }
    }
}

#[test]
fn under_slow_gravity_it_lists_what_the_generator_does() {
    for rules in ["modern", "league"] {
        let game = game(rules, 1, &RAGGED, "J");
        let generated =
            placements_under(&game.rules, &game.board, "J".parse().unwrap(), Turns::WithHalves).unwrap();
        assert_eq!(listed(&game, 34), generated.iter().map(|place| (place.cells(), place.spin)).collect());
    }
}

#[test]
fn gravity_and_slow_hands_put_places_out_of_reach() {
    let reaches_left_wall = |rules, level, board: &[&str], tap_ms| {
        listed(&game(rules, level, board, "O"), tap_ms).iter().any(|(cells, _)| cells[0].x == 0)
    };
    let tall = ["#########."; 8];
    assert!(reaches_left_wall("console", 18, &tall, 100));
    assert!(reaches_left_wall("console", 29, &tall, 34));
    assert!(!reaches_left_wall("console", 29, &tall, 100));
    let wall = ["..#......."; 2];
    assert!(reaches_left_wall("arcade", 100, &wall, 100));
    assert!(!reaches_left_wall("arcade", 500, &wall, 34));
}

#[test]
fn between_shapes_it_also_tries_the_keys_that_can_be_held_for_the_next() {
    // At full gravity an I that comes in flat cannot turn, so only one that comes in upright finds the well.
    let mut from = position(&["#########."; 4], "O I");
    from.board.push(".#########".into());
    from.level = Some(500);
    let mut playfield = playfield("arcade", "arcade", from);
    for key in [Action::Left; 3] {
        playfield.world_mut().resource_mut::<InputQueue>().tap(key);
        playfield.run(50);
    }
    playfield.run(500);
    let fills_well = |game: &Snapshot| listed(game, 100).iter().any(|(cells, _)| cells[0] == Cell::new(9, 1));
    assert!(playfield.snapshot().falling.is_none() && fills_well(&playfield.snapshot()));
    playfield.run(400);
    assert!(playfield.snapshot().falling.is_some() && !fills_well(&playfield.snapshot()));
}
