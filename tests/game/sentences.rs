//! Each kind of sentence that the coach says is checked against the boards that it speaks of.

use std::collections::BTreeSet;

use minofall::{
    bot::{Pilot, Skill},
    playfield::{Happening, Playfield, Setup},
};
use serde_json::{Value, json};

use crate::reviews::{review_inputs, review_keys, setup};

type Cell = (usize, usize);

/// From the floor up.
#[derive(Clone)]
struct Grid(Vec<[bool; 10]>);

fn cells(list: &Value) -> Vec<Cell> {
    serde_json::from_value(list.clone()).unwrap()
}

impl Grid {
    fn of(shape: &Value) -> Self {
        let mut rows = vec![[false; 10]; 44];
        for (row, text) in rows.iter_mut().zip(shape["board"].as_array().unwrap().iter().rev()) {
            *row = std::array::from_fn(|x| text.as_str().unwrap().as_bytes()[x] == b'#');
        }
        Self(rows)
    }

    fn with(&self, cells: &[Cell]) -> Self {
        let mut grid = self.clone();
        for &(x, y) in cells {
            assert!(!std::mem::replace(&mut grid.0[y][x], true), "a shape overlaps the stack");
        }
        grid
    }

    fn is_full(&self, y: usize) -> bool {
        self.0[y] == [true; 10]
    }

    fn lines(&self) -> usize {
        (0..44).filter(|&y| self.is_full(y)).count()
    }

    fn cleared(&self) -> Self {
        let mut rows: Vec<_> = self.0.iter().copied().filter(|row| *row != [true; 10]).collect();
        rows.resize(44, [false; 10]);
        Self(rows)
    }

    fn heights(&self) -> [usize; 10] {
        std::array::from_fn(|x| self.0.iter().rposition(|row| row[x]).map_or(0, |y| y + 1))
    }

    fn is_hole(&self, (x, y): Cell) -> bool {
        !self.0[y][x] && (y..44).any(|above| self.0[above][x] && !self.is_full(above))
    }

    fn covered_by(&self, shape: &[Cell]) -> Vec<Cell> {
        let after = self.with(shape);
        let all = (0..10).flat_map(|x| (0..44).map(move |y| (x, y)));
        all.filter(|&cell| after.is_hole(cell) && !self.is_hole(cell)).collect()
    }

    fn over_holes(&self, shape: &[Cell]) -> Vec<Cell> {
        shape.iter().copied().filter(|&(x, y)| (0..y).any(|below| self.is_hole((x, below)))).collect()
    }

    fn shafts(&self) -> usize {
        let heights = self.heights();
        let is_wall = |side: usize, x: usize| heights.get(side).is_none_or(|&side| side >= heights[x] + 3);
        (0..10usize).filter(|&x| is_wall(x.wrapping_sub(1), x) && is_wall(x + 1, x)).count()
    }

    fn steps(&self) -> usize {
        self.heights().windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
    }

    fn board(&self) -> minofall::Board {
        let rows = self.0[..40]
            .iter()
            .rev()
            .map(|row| row.iter().map(|&block| if block { '#' } else { '.' }).collect());
        minofall::Board::from_picture(40, &rows.collect::<Vec<String>>()).unwrap()
    }

    fn placements(&self, kind: &str) -> Vec<(Vec<Cell>, minofall::rules::Spin)> {
        let all =
            minofall::bot::placements(&self.board(), kind.parse().unwrap(), minofall::bot::Turns::Quarters);
        all.iter().map(|placement| (cells(&json!(placement.cells())), placement.spin)).collect()
    }

    fn has_t_slot(&self) -> bool {
        self.placements("T")
            .iter()
            .any(|(cells, spin)| *spin == minofall::rules::Spin::Full && self.with(cells).lines() >= 2)
    }

    fn has_clean_drop(&self, kind: &str) -> bool {
        let is_drop = |cells: &[Cell]| cells.iter().all(|&(x, y)| y >= self.heights()[x]);
        self.placements(kind).iter().any(|(cells, _)| is_drop(cells) && self.covered_by(cells).is_empty())
    }
}

/// The numbers in a sentence, in order, with "none" and "nothing" as 0.
fn numbers(sentence: &str) -> Vec<usize> {
    let words = sentence.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter_map(|word| if ["none", "nothing"].contains(&word) { Some(0) } else { word.parse().ok() })
        .collect()
}

fn names_clear(sentence: &str, lines: usize, placement: &Value) -> bool {
    let spin = if placement["spin"] == "none" { "a" } else { "spin" };
    sentence.contains("perfect clear")
        || sentence.contains(&format!("{spin} {}", ["", "single", "double", "triple", "quad"][lines]))
}

/// Whether the sentence on the first of these shapes is true.
fn is_true(shapes: &[Value]) -> bool {
    let shape = &shapes[0];
    let sentence = shape["why"].as_str().unwrap();
    let said = numbers(sentence);
    let marked = cells(&shape["marked"]);
    let before = Grid::of(shape);
    let [played, best] = ["played", "best"].map(|which| cells(&shape[which]["cells"]));
    let [own_lines, best_lines] = [&played, &best].map(|cells| before.with(cells).lines());
    let [own, other] = [&played, &best].map(|cells| before.with(cells).cleared());
    let height = |grid: &Grid| grid.heights().into_iter().max().unwrap();

    let line = shape["line"].as_array().unwrap();
    let mut along = before.clone();
    for placement in line {
        along = along.cleared().with(&cells(&placement["cells"]));
    }
    let pays_as_said = || names_clear(sentence, along.lines(), line.last().unwrap());
    assert!(line[0] == shape["best"] && !marked.is_empty());
    assert!(!sentence.contains("saves up") || height(&before) < 14);

    match shape["sign"].as_str().unwrap() {
        "misses_the_end" => along.lines() > 0 && said.first().copied().unwrap_or(1) == line.len(),
        "covers" => {
            marked == before.covered_by(&played) && said == [marked.len(), before.covered_by(&best).len()]
        }
        "misses_clear" => {
            let (yours, theirs) = sentence.split_once("while").unwrap();
            names_clear(theirs, best_lines, &shape["best"])
                && if own_lines == 0 { said == [0] } else { names_clear(yours, own_lines, &shape["played"]) }
        }
        "spoils_slot" => before.has_t_slot() && !own.has_t_slot() && other.has_t_slot(),
        "makes_no_slot" => !own.has_t_slot() && other.has_t_slot(),
        "ends_run" | "small_clear" => {
            said == [own_lines] && best_lines == 0 && shape["played"]["spin"] == "none"
        }
        "spends_t" => shape["played"]["shape"] == "T" && said == [line.len()] && pays_as_said(),
        "buries" => {
            marked == before.over_holes(&played) && said == [marked.len(), before.over_holes(&best).len()]
        }
        "misses_line" => {
            let lines = |shape: &Value| Grid::of(shape).with(&cells(&shape["played"]["cells"])).lines();
            pays_as_said() && said == [line.len(), shapes[..line.len()].iter().map(lines).sum()]
        }
        "strands" => {
            let kind = &sentence.split_once("drop for the ").unwrap().1[..1];
            !own.has_clean_drop(kind) && other.has_clean_drop(kind)
        }
        "shafts" => said == [own.shafts(), other.shafts()],
        "height" => said == [height(&own), height(&other)] && said[0] > said[1],
        "roughness" => said == [own.steps(), other.steps()] && said[0] > said[1],
        unknown => panic!("nothing checks `{unknown}`"),
    }
}

fn review_of_bot(setup: &Setup, level: u8, seed: u64) -> Value {
    let mut playfield = Playfield::new(setup);
    let mut pilot = Pilot::unhurried(Skill::level(level).unwrap(), seed);
    let mut inputs = Vec::new();
    let mut shapes = 0;
    while shapes < 40 && !playfield.world().resource::<minofall::playfield::Phase>().is_over() {
        pilot.steer(playfield.world_mut());
        playfield.run(1);
        for entry in playfield.take_journal() {
            match entry.what {
                Happening::Input(input) => inputs.push((entry.tick, input)),
                Happening::ShapeLanded(_) => shapes += 1,
                _ => {}
            }
        }
    }
    review_inputs(setup, &inputs)
}

#[test]
fn every_kind_of_sentence_is_true_of_its_boards() {
    let mut last_line = setup("sprint", "modern", &["######...."], "I O O J L S");
    last_line.position.as_mut().unwrap().lines = 39;
    let mut reviews = vec![review_keys(&last_line, "drop")];
    for line in include_str!("../data/faults.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut practice = setup("practice", "modern", &[], "");
        practice.position = serde_json::from_value(case["position"].clone()).unwrap();
        reviews.push(review_keys(&practice, case["keys"].as_str().unwrap()));
    }
    for (mode, level) in [("endless", 1), ("practice", 3), ("dig", 3)] {
        reviews.push(review_of_bot(&setup(mode, "modern", &[], ""), level, 1));
    }
    let mut kinds = BTreeSet::new();
    for review in &reviews {
        let shapes = review["shapes"].as_array().unwrap();
        for (index, shape) in shapes.iter().enumerate().filter(|(_, shape)| !shape["why"].is_null()) {
            assert!(is_true(&shapes[index..]), "{shape}");
            kinds.insert(shape["sign"].as_str().unwrap());
        }
        assert!(shapes.len() < 20 || (3..=5).contains(&review["moments"].as_array().unwrap().len()));
    }
    assert_eq!(kinds.len(), 14, "only these were said: {kinds:?}");
}
