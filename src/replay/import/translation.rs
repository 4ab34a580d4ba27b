//! A side's options as a game of ours: the `league` rules, changed where the options differ.

use std::path::Path;

use super::{
    attack::chain_bonus,
    options::{Growing, Options},
};
use crate::{
    playfield::Setup,
    rules::{Handling, Lehmer, ModeFile, RuleSet, Spin},
};

pub(super) const RULE_FILE: &str = "league";
const MOST_PREVIEWS: u8 = 5;
const LONGEST_CHAIN: i32 = 40;

fn ms(frames: f64) -> u16 {
    (frames * 1000.0 / 60.0).round() as u16
}

pub(super) fn setup(options: &Options, is_match: bool) -> Result<Setup, String> {
    let goal = match options.goal_lines {
        _ if is_match => "goal = { rounds = 1 }".into(),
        Some(lines) => format!("goal = {{ lines = {lines} }}"),
        None => String::new(),
    };
    let mode = format!(
        "name = \"TETR.IO\"\nrules = \"{RULE_FILE}\"\nlevels = \"steady\"\ncountdown = false\n{goal}"
    );
    let mode = ModeFile::from_toml(Path::new("imported.toml"), mode.as_bytes())
        .map_err(|error| error.to_string())?;
    let rules = RuleSet::from_toml(Path::new("its options"), rule_file(options).as_bytes())
        .map_err(|error| error.to_string())?;
    let theirs = options.handling;
    let handling = Handling {
        das_ms: ms(theirs.das),
        arr_ms: ms(theirs.arr),
        soft_drop_factor: if theirs.soft_drop_factor > 40.0 {
            0
        } else {
            theirs.soft_drop_factor.max(1.0) as u16
        },
        das_cut_ms: ms(theirs.das_cut),
        ..Handling::default()
    };
    Ok(Setup {
        handling,
        is_scripted: true,
        ..Setup::of_file(&mode, &rules, Lehmer::plain_seed(options.seed))
    })
}

/// The coach judges by these rules, and a game that is played on follows them.
fn rule_file(options: &Options) -> String {
    let spin = |spin: Spin| format!("{spin:?}");
    let rise = |growing: Growing, scale: f64| {
        let from_ms = growing.from_frame.saturating_mul(50) / 3;
        format!(
            "{{ from_ms = {from_ms}, thousandths_a_second = {} }}",
            (growing.a_second * scale).round() as u16
        )
    };
    // The table adds to the usual bonus of 1.
    let chain = (1..=LONGEST_CHAIN)
        .filter(|_| options.has_chaining)
        .map(|run| ((chain_bonus(run) - 1.0) * 1000.0) as u16);
    let (surge_from, surge_rows) = options.surge.map_or((u8::MAX.into(), 0), |(from, base)| (from, base + 1));
    [
        format!("extends = {RULE_FILE:?}"),
        format!(
            "deal.randomizer = {:?}",
            if options.starts_kindly { "league_bag_no_szo" } else { "league_bag" }
        ),
        format!("deal.previews = {}", options.previews.min(MOST_PREVIEWS)),
        format!(
            "deal.blocked_spawn = {:?}",
            if options.has_clutch { "rises_after_clear" } else { "ends_game" }
        ),
        format!("moves.half_turn = {}", options.has_half_turn),
        format!("gravity.step_us = [{}]", ((1e6 / 60.0 / options.gravity.value) as u32).max(1)),
        format!("gravity.rise = {}", rise(options.gravity, 60_000.0)),
        format!("lock.delay_ms = {}", ms(options.lock_time).clamp(1, 60_000)),
        format!("lock.move_limit = {}", options.lock_resets.clamp(1, 1000)),
        format!("lock.out_of_view_ends_game = {}", options.has_lock_out),
        format!("clears.perfect_attack = {}", options.perfect_attack as u8),
        format!("spins.stuck_t = {:?}", spin(options.stuck_t)),
        format!("spins.stuck_others = {:?}", spin(options.stuck_others)),
        format!("attack.garbage_bonus = {}", u8::from(options.has_garbage_bonus)),
        format!("attack.perfect_back_to_back = {}", options.perfect_back_to_back),
        format!("attack.chain_thousandths = {:?}", [0].into_iter().chain(chain).collect::<Vec<_>>()),
        format!("attack.surge = {{ from = {surge_from}, rows = {surge_rows} }}"),
        format!("attack.rise = {}", rise(options.multiplier, 1000.0)),
        format!("garbage.delay_ms = {}", ms(options.garbage_delay.into())),
        format!("garbage.rows_per_shape = {}", options.garbage_cap.max(1)),
        format!("garbage.opener_shapes = {}", options.opener_shapes.min(u8::MAX.into())),
    ]
    .join("\n")
}
