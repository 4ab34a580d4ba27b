//! What holds for any seed and any inputs.

use std::{fs, path::Path, sync::LazyLock};

use minofall::{
    Mode,
    playfield::{Action, Happening, Input, Playfield, Setup},
    rules::{Handling, RuleSet, WIDTH},
};
use proptest::{collection::vec, prelude::*, sample::select};
use strum::VariantArray;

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
        1 => (0..5u8).prop_map(Input::Garbage),
    ];
    vec((input, prop_oneof![4 => 1..4u32, 4 => 1..120u32, 1 => 400..900u32]), 1..90)
}

pub fn setups() -> impl Strategy<Value = Setup> {
    let modes =
        select(&[Mode::Classic, Mode::Marathon, Mode::Dig, Mode::Ultra, Mode::Versus, Mode::Practice]);
    (modes, any::<u64>(), 1..21u32, [0..200u16, 0..3, 0..30, 0..20]).prop_map(
        |(mode, seed, level, [das, arr, soft, cut])| {
            let mut setup = Setup::new(
                mode,
                if mode == Mode::Classic { RuleSet::classic() } else { RuleSet::modern() },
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
        },
    )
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
    #![proptest_config(seeded(64))]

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
                    Happening::GarbageRose(rose) => blocks += (WIDTH - 1) * usize::from(rose.rows),
                    _ => {}
                }
            }
            let game = playfield.snapshot();
            prop_assert!(game.falling.is_none_or(|shape| game.board.fits(&shape)));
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
const TUNINGS: [(&str, &str, &[i64]); 15] = [
    ("lock", "delay_ms", &[1, 2, 40, 500, 3000]),
    ("lock", "move_limit", &[1, 3, 15, 10_000]),
    ("lines", "pause_ms", &[0, 1, 70]),
    ("lines", "spawn_pause_ms", &[0, 1, 130]),
    ("level", "every", &[1, 10]),
    ("garbage", "delay_ms", &[0, 1, 900]),
    ("garbage", "rows_per_shape", &[1, 8]),
    ("modes", "countdown_ms", &[0, 1, 300]),
    ("modes", "marathon_lines", &[1, 150]),
    ("modes", "sprint_lines", &[1, 40]),
    ("modes", "ultra_ms", &[777, 2500, 6001]),
    ("modes", "dig_rows", &[1, 18]),
    ("modes", "dig_rows_shown", &[1, 5]),
    ("modes", "versus_level_ms", &[1, 450, 2000]),
    ("modes", "versus_rounds", &[1, 3]),
];

static RULE_FILES: LazyLock<Vec<toml::Table>> = LazyLock::new(|| {
    let mut paths: Vec<_> =
        fs::read_dir("assets/rules").unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap().parse().unwrap()).collect()
});

fn tune(file: &mut toml::Table, table: &str, key: &str, value: impl Into<toml::Value>) {
    let table = file.entry(table).or_insert(toml::Table::new().into());
    table.as_table_mut().unwrap().insert(key.into(), value.into());
}

/// Every rule file, as it is and with other timers.
fn any_rules() -> impl Strategy<Value = RuleSet> {
    let numbers = TUNINGS.map(|(_, _, values)| select(values));
    let steps = vec(prop_oneof![1..3000i64, 3000..2_000_000i64], 1..4);
    let choices = (select(&["step", "delay"]), select(&["rows", "blocks"]));
    let tuned = (select(RULE_FILES.as_slice()), numbers, steps, choices).prop_map(
        |(mut file, numbers, steps, (lock_after, collapse))| {
            for ((table, key, _), number) in TUNINGS.into_iter().zip(numbers) {
                tune(&mut file, table, key, number);
            }
            tune(&mut file, "gravity", "step_us", steps);
            tune(&mut file, "lock", "after", lock_after);
            tune(&mut file, "lines", "collapse", collapse);
            file
        },
    );
    prop_oneof![1 => select(RULE_FILES.as_slice()), 2 => tuned]
        .prop_map(|file| RuleSet::from_toml(Path::new("tuned"), file.to_string().as_bytes()).unwrap())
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
        mode in select(Mode::VARIANTS),
        rules in any_rules(),
        handling in any_handling(),
        starts_slow: bool,
    ) -> Setup {
        let mut setup = common;
        setup.mode = mode;
        setup.rules = rules;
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
    #![proptest_config(seeded(160))]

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
