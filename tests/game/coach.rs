//! Finesse, the review, and retrying mistakes.

use std::collections::HashMap;

use bevy::prelude::{KeyCode::*, *};
use minofall::{
    BlockSprite, Board, Game, Mode, Screen, Status,
    bot::{Turns, placements},
    coach::fewest_strokes,
    rules::{Orientation, RuleSet, ShapeKind},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    binary::run,
    replays::{SAMPLE, replays_in},
    sprites::drawn,
    support::{Player, position, request},
};

#[test]
fn the_finesse_search_gives_the_known_table() {
    let table: HashMap<String, [Vec<usize>; 4]> =
        serde_json::from_str(include_str!("../data/finesse.json")).unwrap();
    let floor = Board::from_picture(40, &[""; 0]).unwrap();
    for kind in ShapeKind::ALL {
        let mut found = [const { Vec::new() }; 4];
        for placement in placements(&floor, kind, Turns::Quarters) {
            found[placement.orientation as usize]
                .push(fewest_strokes(&RuleSet::modern(), kind, placement.cells()).unwrap().len());
        }
        // An orientation that looks like an earlier one is listed as that one.
        for facing in Orientation::ALL.map(|facing| facing as usize) {
            let twin = [facing, facing % 2, 0].into_iter().find(|&twin| !found[twin].is_empty()).unwrap();
            assert_eq!(found[twin], table[&kind.to_string()][facing], "{kind} facing {facing}");
        }
    }
}

#[test]
fn wasted_presses_are_faults_and_a_hold_to_the_wall_and_a_tuck_are_not() {
    let mut player = Player::in_position(Mode::Practice, &["......##..", ".........."], "O O I T");
    assert!(player.press(ArrowLeft).wait(400).release(ArrowLeft).tap(&[Space]).shows("100%"));
    assert!(player.tap(&[ArrowLeft; 4]).tap(&[Space]).shows("50%"));
    assert!(player.tap(&[ArrowLeft]).tap(&[ArrowDown; 20]).tap(&[ArrowRight; 3]).tap(&[Space]).shows("66%"));
    assert!(player.tap(&[KeyA, Space]).shows("75%"));
}

#[test]
fn the_drill_takes_a_faulty_shape_back_and_shows_the_right_keys() {
    let mut player = Player::playing(Mode::Practice, "O O");
    player.tap(&[Escape]).choose("Finesse drill").tap(&[Escape]).tap(&[ArrowRight; 4]).tap(&[Space]);
    assert!(player.board().is_empty() && player.shows("Hold Right"));
    player.press(ArrowRight).wait(400).release(ArrowRight).tap(&[Space]);
    assert!(player.board().len() == 2 && !player.shows("Hold Right"));
}

/// The review of one shape, placed with these keys.
fn review_of(mode: Mode, board: &[&str], queue: &str, keys: &[KeyCode]) -> Value {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(request(mode, position(board, queue)));
    player.tap(keys).tap(&[Space]);
    player.quit();
    run(&["review", replays_in(data.path())[0].to_str().unwrap()], "").json()[0]["shapes"][0].take()
}

#[test]
fn covering_the_well_is_a_blunder_and_the_sentence_counts_the_cells() {
    let shape = review_of(Mode::Marathon, &["#########."; 4], "I O O O O O", &[ArrowRight; 3]);
    assert_eq!(
        (&shape["grade"], &shape["best"]["cells"]),
        (&json!("blunder"), &json!([[9, 0], [9, 1], [9, 2], [9, 3]]))
    );
    assert_eq!(
        shape["why"],
        "This covers 4 empty cells, while the outlined place makes a perfect clear and covers none."
    );
}

#[test]
fn against_the_clock_a_cell_that_is_needlessly_covered_is_a_mistake_even_if_a_tuck_would_mend_it() {
    let shape = review_of(Mode::Sprint, &["#####....."], "O L J I T S", &[]);
    assert!(["mistake", "blunder"].contains(&shape["grade"].as_str().unwrap()), "{shape}");
    assert!(shape["why"].as_str().is_some_and(|why| why.starts_with("This covers 1 empty cell,")), "{shape}");
}

#[test]
fn a_plain_clear_is_judged_by_the_modes_aim() {
    let keys = [KeyZ, ArrowRight, ArrowRight, ArrowRight, ArrowRight, ArrowRight];
    let board = ["########..", "#########.", "#########.", "#########."];
    let [sprint, marathon] =
        [Mode::Sprint, Mode::Marathon].map(|mode| review_of(mode, &board, "L I O J S Z", &keys));
    assert!(["best", "good"].contains(&sprint["grade"].as_str().unwrap()), "{sprint}");
    assert!(marathon["loss"].as_u64() > sprint["loss"].as_u64(), "{marathon}");
}

#[test]
fn the_same_replay_always_gets_the_same_review() {
    let [first, second] = [(); 2].map(|()| run(&["review", SAMPLE], "").json().remove(0));
    assert_eq!(first, second);
    assert!(
        first["shapes"].as_array().unwrap().len() == 15
            && (0.0..60.0).contains(&first["accuracy"].as_f64().unwrap())
    );
}

#[test]
fn a_result_opens_its_review_whose_mistakes_can_be_retried_and_played_on_from() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(request(Mode::Marathon, position(&["#########."; 4], "I O O O O O O O O O O O")));
    player.tap(&[ArrowRight; 3]).tap(&[Space; 10]);
    assert_eq!(player.status(), Status::Over);
    player.wait(500).tap(&[KeyV]).until("the review is done", |player| player.shows("Your costliest habit"));
    player.until("it is at the first shape", |player| player.tap(&[ArrowDown]).shows("Shape 1 of"));
    assert!(player.texts().contains(&"BLUNDER".into()));
    assert_eq!(drawn(&mut player, BlockSprite::mark_at).len(), 4);
    assert!(!player.tap(&[ArrowDown]).shows("Shape 1 of") && player.tap(&[ArrowUp]).shows("Shape 1 of"));

    assert!(player.tap(&[Space]).shows("PUZZLE 1 OF"));
    while drawn(&mut player, BlockSprite::landed_at).len() != 36 {
        player.tap(&[Space]).until("it is judged", |player| player.shows("Now:")).tap(&[Enter]);
        assert_eq!(player.screen(), Screen::Retry);
    }
    player
        .tap(&[ArrowUp, ArrowRight, ArrowRight, ArrowRight, ArrowRight, Space])
        .until("it is judged", |player| player.shows("Now:"));
    assert!(player.shows("The best placement"));

    player.tap(&[Escape, Enter]).next();
    assert_eq!((player.get::<Game>().setup().mode, player.board().len()), (Mode::Practice, 4));
    assert!(player.tap(&[Space, Escape]).choose("Back to the review").shows("Shape 1 of"));
    assert_eq!(player.tap(&[Escape]).screen(), Screen::Menu);
    player.quit();
    assert!(std::fs::read_to_string(data.path().join("history.jsonl")).unwrap().contains("\"accuracy\""));
}
