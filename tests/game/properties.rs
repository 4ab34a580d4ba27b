//! What holds for any seed and any inputs.

use std::{fs, path::Path};

use minofall::{
    playfield::{Action, Happening, Input, Playfield, Setup},
    rules::{Handling, ModeFile, RuleSet, WIDTH},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{position, seeded};

/// Inputs, each with the ticks to run after queueing it.
pub type Script = Vec<(Input, u32)>;

pub const ACTIONS: [Action; 8] = [
    Action::Left,
    Action::Right,
    Action::Soft,
    Action::Drop,
    Action::Cw,
    Action::Ccw,
    Action::Flip,
    Action::Hold,
];

pub fn scripts() -> impl Strategy<Value = Script> {
    let input = prop_oneof![
        12 => select(&ACTIONS).prop_map(Input::Press),
        12 => select(&ACTIONS[..3]).prop_map(Input::Release),
        3 => select(&ACTIONS).prop_map(Input::Release),
        1 => (0..5u8).prop_map(Input::Garbage),
    ];
    vec((input, prop_oneof![4 => 1..4u32, 4 => 1..120u32, 1 => 400..900u32]), 1..90)
}

/// The names of the files in a folder of the assets.
fn built_in(folder: &str) -> Vec<String> {
    let files = fs::read_dir(Path::new("assets").join(folder)).unwrap();
    let mut names: Vec<_> =
        files.map(|file| file.unwrap().path().file_stem().unwrap().display().to_string()).collect();
    names.sort();
    names
}

/// Every built-in mode, under every built-in rule set.
pub fn mode_and_rule_names() -> impl Strategy<Value = (String, String)> {
    (select(built_in("modes")), select(built_in("rules")))
}

pub fn setups() -> impl Strategy<Value = Setup> {
    (
        mode_and_rule_names(),
        any::<u64>(),
        prop_oneof![4 => 1..21u32, 1 => 90..600u32],
        [0..200u16, 0..3, 0..30, 0..20],
    )
        .prop_map(|((mode, rules), seed, level, [das, arr, soft, cut])| {
            let mut setup = Setup::of_file(
                &ModeFile::built_in(&mode).unwrap(),
                &RuleSet::built_in(&rules).unwrap(),
                seed,
            );
            setup.level = level;
            setup.handling.das_ms = das;
            setup.handling.arr_ms = arr * 16;
            setup.handling.soft_drop_factor = soft;
            setup.handling.das_cut_ms = cut;
            // Rows that random drops can complete.
            setup.position = Some(position(&["####..####", "####..####", "###...####", "####.#####"], ""));
            setup
        })
}

fn play(playfield: &mut Playfield, script: &[(Input, u32)], slice: u32) {
    for (input, ticks) in script {
        playfield.push(input.clone());
        for _ in 0..ticks / slice {
            playfield.run(slice);
        }
        playfield.run(ticks % slice);
    }
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn the_falling_shape_is_never_illegal_and_blocks_are_conserved(setup in setups(), script in scripts()) {
        let mut playfield = Playfield::new(&setup);
        let mut blocks = playfield.snapshot().board.blocks().count();
        for step in script.chunks(1) {
            play(&mut playfield, step, 1000);
            for entry in playfield.take_journal() {
                match entry.what {
                    Happening::ShapeLanded(_) => blocks += 4,
                    Happening::LinesRemoved(removal) => blocks -= WIDTH * removal.rows.len(),
                    Happening::GarbageRose(rose) if rose.overflowed => return Ok(()),
                    Happening::GarbageRose(rose) => blocks += (WIDTH - 1) * usize::from(rose.rows),
                    _ => {}
                }
            }
            let game = playfield.snapshot();
            // The console lets a shape spawn on the stack.
            let may_overlap = Some(&game.rules) == RuleSet::built_in("console").as_ref() && game.board.stack_height() > 18;
            prop_assert!(may_overlap || game.falling.is_none_or(|shape| game.board.fits(&shape)));
            prop_assert_eq!(game.board.blocks().count(), blocks);
        }
    }

    #[test]
    fn a_snapshot_restored_into_a_fresh_world_goes_on_identically(setup in setups(), before in scripts(), after in scripts()) {
        let (mut original, mut restored) = (Playfield::new(&setup), Playfield::new(&Setup::default()));
        play(&mut original, &before, 1000);
        original.take_journal();
        restored.restore(original.snapshot());
        play(&mut original, &after, 1000);
        play(&mut restored, &after, 1000);
        prop_assert_eq!(original.snapshot(), restored.snapshot());
        prop_assert_eq!(original.take_journal(), restored.take_journal());
    }
}

/// The numbers that a tuned rule set may change, each with its table and the values to try.
const TUNINGS: [(&str, &str, &[i64]); 16] = [
    ("lock", "delay_ms", &[1, 2, 40, 500, 3000]),
    ("lock", "move_limit", &[1, 3, 15, 10_000]),
    ("lines", "pause_ms", &[0, 1, 70]),
    ("lines", "spawn_pause_ms", &[0, 1, 130]),
    ("level", "every", &[1, 10]),
    ("garbage", "delay_ms", &[0, 1, 900]),
    ("garbage", "rows_per_shape", &[1, 8]),
    ("garbage", "opener_shapes", &[0, 3]),
    ("modes", "countdown_ms", &[0, 1, 300]),
    ("modes", "marathon_lines", &[1, 150]),
    ("modes", "sprint_lines", &[1, 40]),
    ("modes", "ultra_ms", &[777, 2500, 6001]),
    ("modes", "dig_rows", &[1, 18]),
    ("modes", "dig_rows_shown", &[1, 5]),
    ("modes", "versus_level_ms", &[1, 450, 2000]),
    ("modes", "versus_rounds", &[1, 3]),
];

fn tune(file: &mut toml::Table, table: &str, key: &str, value: impl Into<toml::Value>) {
    let table = file.entry(table).or_insert(toml::Table::new().into());
    table.as_table_mut().unwrap().insert(key.into(), value.into());
}

/// Every rule file, as it is and with other timers.
fn any_rules() -> impl Strategy<Value = RuleSet> {
    let numbers = TUNINGS.map(|(_, _, values)| select(values));
    let steps = vec(prop_oneof![1..3000i64, 3000..2_000_000i64], 1..4);
    let choices =
        (select(&["step", "delay"]), select(&["rows", "blocks"]), select(&["score", "lines", "shapes"]));
    let tuned = (select(built_in("rules")), numbers, steps, choices, 10_000..250_000i64).prop_map(
        |(name, numbers, steps, (lock_after, collapse, level_by), frame_rate)| {
            let runs_by_frames =
                fs::read_to_string(format!("assets/rules/{name}.toml")).unwrap().contains("[frames]");
            let mut file = toml::Table::from_iter([("extends".into(), name.into())]);
            for ((table, key, _), number) in TUNINGS.into_iter().zip(numbers) {
                tune(&mut file, table, key, number);
            }
            tune(&mut file, "level", "by", level_by);
            if runs_by_frames {
                file.remove("lines");
                tune(&mut file, "frames", "per_1000_s", frame_rate);
                tune(&mut file, "deal", "hold", true);
                tune(&mut file, "moves", "hard_drop", true);
            } else {
                tune(&mut file, "gravity", "step_us", steps);
                tune(
                    &mut file,
                    "gravity",
                    "rise",
                    toml::toml! { from_ms = 700 thousandths_a_second = (frame_rate % 3 * 9000) },
                );
                tune(&mut file, "lock", "after", lock_after);
                tune(&mut file, "lines", "collapse", collapse);
            }
            RuleSet::from_toml(Path::new("tuned"), file.to_string().as_bytes()).unwrap()
        },
    );
    prop_oneof![1 => select(built_in("rules")).prop_map(|name| RuleSet::built_in(&name).unwrap()), 2 => tuned]
}

/// Every mode file, and some whose timers run out sooner.
fn any_mode() -> impl Strategy<Value = ModeFile> {
    let quick = select(&[
        "garbage = { every_ms = 700, sooner_by_ms = 90 }",
        "garbage = { every_ms = 333, rows_shown = 2 }\ngoal = { garbage_rows = 3 }\nstep_us = 900",
        "goal = { level = 3 }",
    ]);
    prop_oneof![
        3 => select(built_in("modes")).prop_map(|name| ModeFile::built_in(&name).unwrap()),
        1 => quick.prop_map(|text| ModeFile::from_toml(Path::new("quick"), text.as_bytes()).unwrap()),
    ]
}

fn any_handling() -> impl Strategy<Value = Handling> {
    let values = || prop_oneof![2 => 0..3u16, 3 => 3..200u16, 1 => 200..=1000u16];
    ([values(), values(), values(), values(), values()], any::<bool>()).prop_map(
        |([das, arr, soft, cut, guard], falls)| {
            let mut handling = Handling::default();
            handling.das_ms = das;
            handling.arr_ms = arr;
            handling.soft_drop_factor = soft;
            handling.das_cut_ms = cut;
            handling.drop_guard_ms = guard;
            handling.fall_at_each_column = falls;
            handling
        },
    )
}

prop_compose! {
    fn any_setup()(
        common in setups(),
        mode in any_mode(),
        rules in any_rules(),
        handling in any_handling(),
        starts_slow: bool,
    ) -> Setup {
        let mut setup = Setup::of_file(&mode, &rules, common.seed);
        setup.level = common.level;
        setup.position = common.position;
        setup.handling = handling;
        if starts_slow {
            setup.level = 1;
        }
        setup
    }
}

/// Every kind of input. A key often stays down through a wait of seconds.
fn any_script() -> impl Strategy<Value = Script> {
    let input = prop_oneof![
        16 => select(&ACTIONS).prop_map(Input::Press),
        4 => select(&ACTIONS[..2]).prop_map(Input::Press),
        10 => select(&ACTIONS[..3]).prop_map(Input::Release),
        2 => select(&ACTIONS).prop_map(Input::Release),
        2 => (0..5u8).prop_map(Input::Garbage),
        1 => any_rules().prop_map(Input::Rules),
        1 => any_handling().prop_map(Input::Handling),
        1 => any::<bool>().prop_map(Input::Gravity),
        1 => select(vec![
            Input::Position(Box::new(position(&["###....###"], "I"))),
            Input::NextRound,
            Input::RivalOut,
        ]),
    ];
    vec((input, prop_oneof![4 => 0..4u32, 5 => 4..150u32, 2 => 150..2500u32]), 1..40)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn frames_may_divide_the_ticks_in_any_way(
        setup in any_setup(),
        script in any_script(),
        slice in prop_oneof![2..300u32, Just(u32::MAX)],
    ) {
        let mut by_ticks = Playfield::new(&setup);
        let mut by_slices = Playfield::new(&setup);
        for step in script.chunks(1) {
            play(&mut by_ticks, step, 1);
            play(&mut by_slices, step, slice);
            prop_assert_eq!(by_ticks.take_journal(), by_slices.take_journal());
            prop_assert_eq!(by_ticks.snapshot(), by_slices.snapshot());
        }
    }
}
