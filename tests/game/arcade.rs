//! The arcade rules, from their tables and pictures.

use bevy::prelude::{KeyCode::*, *};
use minofall::{
    BlockSprite, Status,
    playfield::{Action, Input, Playfield, Position},
};
use serde_json::{Value, json};

use crate::{
    sprites::drawn,
    support::{Player, dealt, named, playfield, position, simulate},
};

fn play(level: u32, board: &[&str], queue: &str, inputs: &str) -> Value {
    simulate(json!({ "rules": "arcade", "level": level, "board": board, "queue": queue, "inputs": inputs }))
}

/// The lowest rows, with the falling shape as `o`.
fn picture(game: &Value, rows: usize) -> Vec<String> {
    let board = game["board"].as_array().unwrap();
    let mut picture: Vec<String> = vec!["..........".into(); rows - board.len()];
    picture.extend(board.iter().map(|row| row.as_str().unwrap().to_owned()));
    for cell in game["falling"].as_array().unwrap() {
        let [x, y] = [0, 1].map(|part| cell[part].as_u64().unwrap() as usize);
        picture[rows - 1 - y].replace_range(x..=x, "o");
    }
    picture
}

#[test]
fn gravity_follows_its_table_from_the_frame_of_the_spawn() {
    for (level, frames, rows) in [
        (0, 62, 0),
        (0, 63, 1),
        (29, 127, 2),
        (30, 127, 3),
        (100, 15, 5),
        (199, 15, 9),
        (200, 63, 1),
        (251, 3, 4),
        (300, 3, 8),
        (400, 1, 10),
        (450, 1, 6),
        (499, 0, 3),
        (500, 0, 18),
    ] {
        assert_eq!(
            play(level, &[], "O", &format!("{frames}f"))["falling"][0],
            json!([4, 18 - rows]),
            "level {level}"
        );
    }
}

#[test]
fn a_held_direction_shifts_at_once_15_frames_later_and_then_in_every_frame() {
    for (inputs, column) in [
        ("+left 15f", 3),
        ("+left 16f", 2),
        ("+left 17f", 1),
        ("+left 1f +right 16f", 1),
        ("+left 14f +right 1f -left 15f", 4),
    ] {
        assert_eq!(play(0, &[], "O", inputs)["falling"][0][0], column, "{inputs}");
    }
}

#[test]
fn a_shape_locks_after_30_frames_at_rest_and_the_next_comes_30_or_71_later() {
    for (board, inputs, shapes, is_in_play) in [
        ("#.........", "29f", 0, true),
        ("#.........", "left 10f cw 10f right 10f", 1, false),
        ("#.........", "+soft 1f", 1, false),
        ("#.........", "+soft +left 1f", 0, true),
        ("#.........", "59f", 1, false),
        ("#.........", "60f", 1, true),
        ("####..####", "100f", 1, false),
        ("####..####", "101f", 1, true),
    ] {
        let game = play(500, &[board], "O O", inputs);
        assert_eq!((&game["shapes"], game["falling"].is_array()), (&json!(shapes), is_in_play), "{inputs}");
    }
    assert_eq!(
        play(500, &["....##...."], "O", "20f left 1f 1f left 29f")["shapes"],
        0,
        "a fall restarts the rest"
    );
}

#[test]
fn a_direction_charges_from_25_to_3_frames_before_a_spawn() {
    // The spawn is in frame 60. Only a full charge shifts in both of the next two frames.
    for (pressed_for, column) in [(43, 2), (44, 3), (45, 4), (58, 3)] {
        let inputs = format!("{}f +left {}f", pressed_for - 1, 63 - pressed_for);
        assert_eq!(play(500, &[], "I O", &inputs)["falling"][0][0], column, "{inputs}");
    }
}

#[test]
fn a_turn_kicks_right_and_then_left_and_an_i_never_kicks() {
    assert_eq!(
        picture(&play(500, &[], "T3", "+left 20f cw 1f"), 3),
        ["..........", "ooo.......", ".o........"]
    );
    assert_eq!(
        picture(&play(500, &[], "T1", "+right 20f ccw 1f"), 3),
        ["..........", ".......ooo", "........o."]
    );
    assert_eq!(picture(&play(500, &[], "I1", "+right 20f cw 1f"), 4), [".........o"; 4]);
    assert_eq!(picture(&play(500, &[], "I", "cw 1f"), 1), ["...oooo..."], "nothing kicks up");
}

#[test]
fn a_turn_that_is_first_blocked_in_the_centre_column_does_not_kick() {
    assert_eq!(
        picture(&play(500, &["....#....."], "L", "cw 1f"), 3),
        ["..........", "...ooo....", "...o#....."]
    );
    // With a corner blocked as well, the corner is read first, and the turn kicks.
    let board = ["..#.......", "..........", "...#......"];
    // A J slides under the roof.
    assert_eq!(
        picture(&play(500, &board, "L", "left 1f cw 1f"), 3),
        ["..#oo.....", "....o.....", "...#o....."]
    );
}

#[test]
fn a_held_turn_key_turns_the_new_shape_if_that_fits() {
    let after = |board: &[&str], keys: &str| {
        play(0, board, "O J", &format!("+left 20f -left +soft 19f -soft {keys} next"))
    };
    assert_eq!(after(&[], "+cw")["falling"], json!([[3, 18], [4, 18], [4, 19], [4, 20]]));
    assert_eq!(after(&[], "+cw +ccw")["falling"], json!([[4, 18], [4, 19], [4, 20], [5, 20]]));
    assert_eq!(after(&[], "cw 2f")["falling"], json!([[3, 19], [4, 19], [5, 18], [5, 19]]));
}

#[test]
fn each_shape_and_each_line_is_a_level_and_only_a_line_ends_a_section() {
    for (level, board, after) in [
        (0, "#.........", 1),
        (98, "#.........", 99),
        (99, "#.........", 99),
        (99, "####..####", 101),
        (997, "#.........", 998),
        (998, "#.........", 998),
        (998, "####..####", 999),
    ] {
        let game = play(level, &[board], "O O", "+soft 19f -soft next");
        let is_new_section = game["events"].as_array().unwrap().contains(&json!("LevelUp"));
        assert_eq!(
            (&game["level"], is_new_section),
            (&json!(after), matches!(after, 101 | 999)),
            "level {level}"
        );
    }
}

#[test]
fn the_score_takes_the_level_the_pushes_the_combo_and_an_empty_board() {
    let well = ["#.........", "#####.####", "#####.####", "#####.####", "#####.####"];
    assert_eq!(play(10, &well, "I1 O", "1200f")["score"], 112);
    assert_eq!(play(10, &well[1..], "I1 O", "1200f")["score"], 4 * 112);
    assert_eq!(play(10, &well, "I1 O", "+soft 20f")["score"], (4 + 17) * 4 * 7);
    // Two lines at level 500 and two at 503, with combos of 3 and 5.
    let slots = ["#.........", "####..####", "####..####", "####..####", "####..####"];
    let game = play(500, &slots, "O O O", "140f");
    assert_eq!((&game["score"], &game["grade"]), (&json!(126 * 2 * 3 + 127 * 2 * 5), &json!("5")));
}

/// Clears a line from a level and a score.
fn clear_from(playfield: &mut Playfield, level: u32, score: u64) {
    let mut from = position(&["#.........", "###....###"], "I");
    from.level = Some(level);
    from.score = score;
    playfield.push(Input::Position(from.into()));
    playfield.push(Input::Press(Action::Soft));
    playfield.run(400);
}

#[test]
fn the_top_grade_takes_each_trials_score_in_time() {
    for (wait_ms, at_500, grade) in
        [(250_000, 40_000, "GM"), (250_000, 39_000, "S9"), (255_000, 40_000, "S9")]
    {
        let mut playfield = playfield("arcade", "arcade", Position::default());
        playfield.push(Input::Gravity(false));
        playfield.run(wait_ms);
        for (level, score) in [(299, 12_000), (499, at_500), (998, 126_000)] {
            assert_ne!(playfield.snapshot().grade(), Some("GM"));
            clear_from(&mut playfield, level, score);
        }
        let game = playfield.snapshot();
        assert_eq!((game.grade(), game.level.0, game.phase.is_over()), (Some(grade), 999, true));
    }
}

#[test]
fn the_first_shape_is_never_o_s_or_z_and_a_recent_shape_seldom_comes_again() {
    assert!((0..60).all(|seed| "IJLT".contains(dealt("arcade", seed, 1)[0])));
    let shapes = dealt("arcade", 3, 10_000);
    let repeats = shapes.windows(5).filter(|five| five[..4].contains(&five[4])).count();
    // Four draws must all be among the four or fewer kinds remembered: (4/7)^4 is 10.7%.
    assert!((800..1070).contains(&repeats), "{repeats}");
}

#[test]
fn the_ghost_goes_at_level_100_and_the_game_ends_at_999_with_its_grade() {
    let mut player = Player::at_menu(default());
    for (level, ghost_cells) in [(99, 4), (100, 0), (998, 0)] {
        let mut from = position(&["#.........", "###....###"], "I");
        from.level = Some(level);
        player.start(named("arcade", from));
        assert_eq!(drawn(player.frame(0), BlockSprite::ghost_at).len(), ghost_cells);
    }
    assert!(player.shows("998/999") && player.shows("Next grade at 400"));
    assert_eq!(player.tap(&[ArrowDown]).wait(100).status(), Status::Over);
    assert!(player.shows("Finished") && player.shows("Grade 9"));
}
