//! Generated puzzles, and the rating.

use bevy::prelude::{KeyCode::*, *};
use minofall::{
    Mode, Screen,
    playfield::{Action, Happening},
    rules::Spin,
};
use proptest::prelude::*;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    binary::run,
    support::{Player, seeded, simulate, write},
};

fn puzzles(kind: &str, count: u32, seed: u64) -> Vec<Value> {
    run(&["puzzles", "--kind", kind, "--count", &count.to_string(), "--seed", &seed.to_string()], "").json()
}

fn play_by_keys(puzzle: &Value) -> Player {
    let board: Vec<_> = puzzle["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    let mut player = Player::in_position(Mode::Practice, &board, puzzle["queue"].as_str().unwrap());
    for word in puzzle["inputs"].as_str().unwrap().split(' ') {
        let Ok(action) = word.parse() else {
            player.next();
            continue;
        };
        let keys = [
            (Action::Left, ArrowLeft),
            (Action::Right, ArrowRight),
            (Action::Soft, ArrowDown),
            (Action::Drop, Space),
        ];
        let more = [(Action::Cw, KeyX), (Action::Ccw, KeyZ), (Action::Flip, KeyA), (Action::Hold, KeyC)];
        player.tap(&[keys.into_iter().chain(more).find(|(own, _)| *own == action).unwrap().1]);
    }
    player
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_puzzles_answer_does_its_job_on_the_real_playfield(kind in prop::sample::select(&["spin", "dig", "perfect"]), seed: u64) {
        let puzzle = puzzles(kind, 1, seed).remove(0);
        let simulated = simulate(puzzle.clone());
        for (field, expected) in puzzle["expect"].as_object().unwrap() {
            prop_assert_eq!(&simulated[field], expected);
        }
        let player = play_by_keys(&puzzle);
        let game = player.snapshot();
        prop_assert_eq!(&puzzle["expect"]["board"], &Value::from(game.board.picture()));
        let spins = |what: &Happening| matches!(what, Happening::ClearScored(clear) if clear.spin == Spin::Full && clear.lines >= 2);
        match kind {
            "spin" => prop_assert!(player.seen.iter().any(spins)),
            "dig" => prop_assert!(2 * game.stats.lines > game.stats.shapes),
            _ => prop_assert_eq!(game.board.stack_height(), 0),
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzles_and_they_all_differ() {
    for kind in ["spin", "dig", "perfect"] {
        let all = [puzzles(kind, 10, 1), puzzles(kind, 10, 2)].concat();
        assert_eq!(puzzles(kind, 4, 1), all[..4]);
        assert!((0..all.len()).all(|index| !all[..index].contains(&all[index])), "{kind}");
    }
    assert_eq!(run(&["puzzles", "--kind", "tall"], "").status, Some(2));
}

/// The number that follows these words on screen.
fn figure_after(player: &mut Player, words: &str) -> u32 {
    let texts = player.texts().join("|").to_lowercase().replace(',', "");
    texts.split_once(words).unwrap().1.split(|it: char| !it.is_ascii_digit()).next().unwrap().parse().unwrap()
}

#[test]
fn only_a_first_try_without_help_raises_the_rating_and_the_next_puzzle_follows_it() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.choose("Train").tap(&[Tab, Enter, Enter]).until_trying();
    assert!(player.play_badly().shows("Not yet"));
    let after_a_miss = figure_after(&mut player, "your rating ");
    assert!(after_a_miss < 700);
    assert!(player.tap(&[Enter]).until_trying().follow_hints().shows("Well done"));
    assert_eq!(figure_after(&mut player, "your rating "), after_a_miss);
    assert!(
        player.tap(&[Enter]).until_trying().follow_hints().shows("Only a first try without a hint counts")
    );
    assert!(figure_after(&mut player, "your rating ") < after_a_miss);
    let easy = figure_after(&mut player, "this puzzle ");
    assert!(player.tap(&[Escape]).screen() == Screen::Train && player.shows("after 2 puzzles"));
    player.quit();

    let solved =
        r#"{"version":1,"at":"2026-01-01T00:00:00Z","puzzle":{"kind":"dig","rating":2000,"solved":true}}"#;
    write(data.path(), "training.jsonl", format!("{solved}\n").repeat(6));
    let mut player = Player::storing_in(data.path());
    player.choose("Train").tap(&[Tab, Enter, Enter]).until_trying();
    let rating = figure_after(&mut player, "your rating ");
    let hard = figure_after(&mut player, "this puzzle ");
    assert!(rating > 1500 && hard.abs_diff(rating) < 350 && easy < 800, "{rating} {hard} {easy}");
}
