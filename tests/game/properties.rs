//! What holds for any seed and any inputs.

use minofall::{
    Mode,
    playfield::{Action, Happening, Input, Playfield, Setup},
    rules::{RuleSet, WIDTH},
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
            let handling = &mut setup.handling;
            (handling.das_ms, handling.arr_ms, handling.soft_drop_factor, handling.das_cut_ms) =
                (das, arr * 16, soft, cut);
            // Rows that random drops can complete.
            setup.position = Some(position(&["####..####", "####..####", "###...####", "####.#####"], ""));
            setup
        },
    )
}

fn play(playfield: &mut Playfield, script: &[(Input, u32)], slice: u32) {
    for (input, ticks) in script {
        playfield.push(input.clone());
        (0..ticks / slice).for_each(|_| playfield.run(slice));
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
    fn frames_may_divide_the_ticks_in_any_way(setup in setups(), script in scripts(), slice in 2..300u32) {
        let [mut by_ticks, mut by_slices] = [(); 2].map(|()| Playfield::new(&setup));
        play(&mut by_ticks, &script, 1);
        play(&mut by_slices, &script, slice);
        prop_assert_eq!(by_ticks.snapshot(), by_slices.snapshot());
        prop_assert_eq!(by_ticks.take_journal(), by_slices.take_journal());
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
