//! `minofall solve`, and the chance of a perfect clear in Practice.

use std::collections::BTreeSet;

use bevy::prelude::KeyCode::*;
use minofall::{
    BlockSprite, Board, Mode,
    bot::{Turns, placements},
    rules::ShapeKind,
};
use proptest::prelude::*;
use serde_json::Value;

use crate::{
    binary::{Ran, run},
    sprites::drawn,
    support::{Player, position, seeded},
};

const OPENER: [&str; 4] = ["###.....##", "###....###", "###...####", "###....###"];

fn solve(fumen: &str, queue: &str, lines: u64, has_hold: bool) -> Ran {
    let lines = lines.to_string();
    let mut args = vec!["solve", fumen, "--queue", queue, "--lines", &lines];
    args.extend((!has_hold).then_some("--no-hold"));
    run(&args, "")
}

fn fumen(board: &[&str]) -> String {
    position(board, "").to_fumen().unwrap()
}

#[test]
fn every_count_is_exact() {
    for line in include_str!("../data/scenarios/solver.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| case[key].as_str().unwrap();
        let counts =
            solve(text("fumen"), text("queue"), case["lines"].as_u64().unwrap(), case["hold"] == true)
                .json()
                .remove(0);
        assert_eq!(
            (&counts["solved"], &counts["queues"]),
            (&case["solved"], &case["queues"]),
            "{}",
            case["name"]
        );
    }
}

#[test]
fn a_pattern_is_read_as_people_type_it() {
    for pattern in ["I,*p4", " i * P4 ", "[I],,*p4;", "[^OTSZJL][IOTSZJL]p4; I*p4"] {
        assert_eq!(solve(&fumen(&OPENER), pattern, 4, true).json()[0]["solved"], 711, "{pattern}");
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let opener = fumen(&OPENER);
    let empty = fumen(&[]);
    for (fumen, queue, lines, cause) in [
        (opener.as_str(), "*p7", 5, "26 empty cells, which is not a multiple of 4"),
        (&opener, "*p7", 3, "a block in row 4, above the 3"),
        (&opener, "*p7", 0, "--lines must be from 1 to the limit of 20"),
        (&opener, "*p3", 4, "the queues have 3 shapes, and the board takes 4"),
        (&opener, "*p8", 4, "at character 1, the number after `p` must be from 1 to 7"),
        (&opener, "T,[SZ", 4, "at character 3, a `[` is never closed"),
        (&opener, "[SS]*p4", 4, "a set has S twice"),
        (&opener, "Tp1*p4", 4, "at character 2, `P` is not one of the shapes"),
        (&opener, "*p4;*p5", 4, "patterns of 4 and of 5 shapes"),
        (&opener, "", 4, "it has no shapes"),
        ("hello", "*p7", 4, "holds no fumen"),
        (&empty, "***********", 4, "too large: its 1977326743 queues"),
    ] {
        let ran = solve(fumen, queue, lines, true);
        assert!(
            ran.status == Some(1) && ran.output.is_empty() && ran.errors.contains(cause),
            "{queue}: {}",
            ran.errors
        );
    }
}

/// By trying everything. The rows are all those under the ceiling, from the top.
fn can_clear(rows: &[String], queue: &[ShapeKind], has_hold: bool) -> bool {
    let board = Board::from_picture(40, rows).unwrap();
    let mut choices = 0..queue.len().min(if has_hold { 2 } else { 1 });
    rows.is_empty()
        || choices.any(|choice| {
            let mut rest = queue.to_vec();
            let kind = rest.remove(choice);
            let places: BTreeSet<_> =
                placements(&board, kind, Turns::Quarters).iter().map(|it| it.cells()).collect();
            places.iter().filter(|cells| cells.iter().all(|cell| (cell.y as usize) < rows.len())).any(
                |cells| {
                    let mut after = rows.to_vec();
                    for cell in cells {
                        let x = cell.x as usize;
                        after[rows.len() - 1 - cell.y as usize].replace_range(x..=x, "#");
                    }
                    after.retain(|row| row.contains('.'));
                    can_clear(&after, &rest, has_hold)
                },
            )
        })
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Up to six rows are tiled, and more are searched.
    #[test]
    fn it_agrees_with_trying_everything(lines in 3..10usize, widenings in prop::collection::vec((0..9usize, any::<bool>()), 12), has_hold: bool) {
        let mut gaps = vec![(4, 5); lines];
        for &(row, is_left) in &widenings[..12 - lines] {
            let (left, right) = &mut gaps[row % lines];
            if (is_left || *right == 10) && *left > 0 { *left -= 1 } else { *right += 1 }
        }
        let rows: Vec<_> = gaps.iter().map(|&(left, right)| "#".repeat(left) + &".".repeat(right - left) + &"#".repeat(10 - right)).collect();
        let mut solved = 0;
        for index in 0..7 * 7 * 7 {
            let [a, b, c] = [index / 49, index / 7 % 7, index % 7].map(|kind| ShapeKind::ALL[kind]);
            solved += u32::from(can_clear(&rows, &[a, b, c, ShapeKind::I][..if has_hold { 4 } else { 3 }], has_hold));
        }
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        prop_assert_eq!(&solve(&fumen(&rows), "***I", lines as u64, has_hold).json()[0]["solved"], solved, "{:?}", rows);
    }
}

#[test]
fn practice_gives_the_chance_of_a_perfect_clear_and_steps_through_a_solution() {
    let mut player = Player::in_position(Mode::Practice, &OPENER, "I J T I O O O");
    player.tap(&[Escape]).choose("Perfect-clear chance").tap(&[Escape]);
    player.until("it is counted", |player| {
        player.shows("100.0% for a perfect clear") && player.shows("step through")
    });
    for step in 1..=4 {
        assert!(player.tap(&[KeyH]).shows(&format!("shape {step} of 4")));
        assert_eq!(drawn(&mut player, BlockSprite::mark_at).len(), 4 * step);
    }
    let gap = drawn(&mut player, BlockSprite::mark_at);
    assert!(gap.iter().all(|&cell| cell.y < 4 && player.get::<Board>().block(cell).is_none()));

    player.tap(&[Space]).next();
    player.until("it is counted again", |player| !player.shows("Counting") && !player.shows("of 4"));
    assert!(drawn(&mut player, BlockSprite::mark_at).is_empty());
}

#[test]
fn the_chance_counts_the_orders_that_the_bag_can_still_bring() {
    // Six shapes are to go, and hold needs a seventh. The previews end with the bag's fifth.
    let mut player = Player::in_position(Mode::Practice, &["####......"; 4], "O");
    player.tap(&[Escape]).choose("Perfect-clear chance").tap(&[Escape]);
    player.until("it is counted", |player| player.shows("of the 2 orders"));
}
