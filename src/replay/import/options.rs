//! A side's options: those that may vary, and a refusal by name of any other that is not as usual.

use std::sync::LazyLock;

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use crate::{rules::Spin, text::from_json_value};

const VERSIONS: std::ops::RangeInclusive<u64> = 15..=19;

/// The options that must have these values, if a file states them at all.
static FIXED: LazyLock<[Value; 2]> = LazyLock::new(|| {
    let play = json!({
        "boardwidth": 10, "boardheight": 20, "bagtype": "7-bag", "kickset": "SRS+", "allow_harddrop": true,
        "display_hold": true, "infinite_hold": false, "infinite_movement": false, "are": 0, "lineclear_are": 0,
        "gravitymay20g": true, "levels": false, "stock": 0, "can_undo": false, "map": "", "survivalmode": "none",
        "combotable": "multiplier", "b2bextras": false, "allclears": true, "allclear_charges": false,
    });
    let garbage = json!({
        "receivemultiplier": 1, "cancelmultiplier": 1, "roundmode": "down", "garbageblocking": "combo blocking",
        "garbagecapincrease": 0, "garbagecapmax": 40, "garbageabsolutecap": 0, "garbageattackcap": 0,
        "garbagephase": 0, "garbagequeue": false, "garbagearebump": 12, "garbageholesize": 1, "usebombs": false,
        "messiness_change": 1, "messiness_inner": 0, "messiness_nosame": false, "messiness_center": false,
        "messiness_timeout": 0,
    });
    [play, garbage]
});

/// Times are in frames.
#[derive(Clone)]
pub(super) struct Options {
    pub seed: i64,
    pub name: Option<String>,
    pub goal_lines: Option<u32>,
    pub starts_kindly: bool,
    pub has_half_turn: bool,
    pub previews: u8,
    pub gravity: Growing,
    pub lock_time: f64,
    pub lock_resets: u32,
    pub has_clutch: bool,
    pub has_lock_out: bool,
    /// What a stuck T that fails the corner test is, and what another stuck shape is.
    pub stuck_t: Spin,
    pub stuck_others: Spin,
    pub has_garbage: bool,
    pub has_chaining: bool,
    /// The back-to-back run from which a surge is stored, and what is added to it.
    pub surge: Option<(i32, i32)>,
    pub perfect_attack: f64,
    pub perfect_back_to_back: i32,
    pub multiplier: Growing,
    pub has_garbage_bonus: bool,
    pub opener_shapes: u32,
    pub crossed_attacks_cancel: bool,
    pub garbage_delay: u32,
    pub garbage_cap: u8,
    /// With it, garbage enters a row at a time, this many frames apart.
    pub frames_a_row: Option<u32>,
    pub handling: Handling,
}

/// A number that grows by `a_second` from a frame on.
#[derive(Clone, Copy)]
pub(super) struct Growing {
    pub value: f64,
    pub from_frame: u32,
    pub a_second: f64,
}

impl Growing {
    pub(super) fn end_frame(&mut self, frame: u32) {
        if frame >= self.from_frame {
            self.value += self.a_second / 60.0;
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Handling {
    pub das: f64,
    pub arr: f64,
    pub das_cut: f64,
    pub soft_drop_factor: f64,
    pub has_drop_guard: bool,
    pub release_cancels_das: bool,
    pub may_fall_at_once: bool,
    pub has_initial_turn: bool,
    pub has_initial_hold: bool,
}

#[derive(Deserialize)]
enum SpinBonuses {
    #[serde(rename = "T-spins")]
    T,
    #[serde(rename = "T-spins+")]
    TPlus,
    #[serde(rename = "all-mini")]
    AllMini,
    #[serde(rename = "all-mini+")]
    AllMiniPlus,
    #[serde(rename = "all")]
    All,
    #[serde(rename = "all+")]
    AllPlus,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Passthrough {
    Zero,
    Limited,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum GarbageEntry {
    Instant,
    Continuous,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Initial {
    Off,
    Tap,
    Hold,
}

/// Reads options by name, each with the value that it has when it is missing.
struct Table<'a>(&'a Value);

impl Table<'_> {
    fn get<T: DeserializeOwned>(&self, key: &str, usual: T) -> Result<T, String> {
        match &self.0[key] {
            Value::Null => Ok(usual),
            value => from_json_value(value)
                .map_err(|cause| format!("the option `{key}` cannot be played: {cause}")),
        }
    }

    /// Old files write `false` for 0.
    fn number(&self, key: &str, usual: f64, most: f64) -> Result<f64, String> {
        let number = if self.0[key] == false { 0.0 } else { self.get(key, usual)? };
        if !(0.0..=most).contains(&number) {
            return Err(format!("the option `{key}` is {number}, and only 0 to {most} can be played"));
        }
        Ok(number)
    }

    fn frames(&self, key: &str, usual: f64) -> Result<u32, String> {
        Ok(self.number(key, usual, 1e9)?.ceil() as u32)
    }
}

impl Options {
    pub(super) fn read(options: &Value) -> Result<Self, String> {
        let stated = options.as_object().ok_or("it has no options")?;
        match options["version"].as_u64() {
            Some(version) if VERSIONS.contains(&version) => refuse_unusual(stated)?,
            _ => {
                return Err(format!(
                    "its `version` is {}, and only 15 to 19 can be played",
                    options["version"]
                ));
            }
        }
        let table = Table(options);
        let (stuck_t, stuck_others) = match table.get("spinbonuses", SpinBonuses::T)? {
            SpinBonuses::T => (Spin::None, Spin::None),
            SpinBonuses::TPlus => (Spin::Mini, Spin::None),
            SpinBonuses::AllMini => (Spin::None, Spin::Mini),
            SpinBonuses::AllMiniPlus => (Spin::Mini, Spin::Mini),
            SpinBonuses::All => (Spin::None, Spin::Full),
            SpinBonuses::AllPlus => (Spin::Mini, Spin::Full),
        };
        let surge = (
            table.number("b2bcharge_at", 4.0, 250.0)? as i32,
            table.number("b2bcharge_base", 0.0, 250.0)? as i32,
        );
        let is_continuous = table.get("garbageentry", GarbageEntry::Instant)? == GarbageEntry::Continuous;
        Ok(Self {
            seed: options["seed"].as_i64().ok_or("its `seed` is missing or not a whole number")?,
            name: options["username"].as_str().map(String::from),
            goal_lines: goal_lines(options),
            starts_kindly: table.get("no_szo", false)?,
            has_half_turn: table.get("allow180", false)?,
            previews: table.number("nextcount", 5.0, 100.0)? as u8,
            gravity: Growing {
                value: table.number("g", 0.02, 1e6)?,
                from_frame: table.frames("gmargin", 0.0)?,
                a_second: table.number("gincrease", 0.0, 1e3)?,
            },
            lock_time: table.number("locktime", 30.0, 1e9)?,
            lock_resets: table.frames("lockresets", 15.0)?,
            has_clutch: table.get("clutch", true)?,
            has_lock_out: !table.get("nolockout", false)?,
            stuck_t,
            stuck_others,
            has_garbage: table.get("hasgarbage", false)?,
            has_chaining: table.get("b2bchaining", false)?,
            surge: table.get("b2bcharging", false)?.then_some(surge),
            perfect_attack: table.number("allclear_garbage", 10.0, 250.0)?,
            perfect_back_to_back: table.number("allclear_b2b", 0.0, 250.0)? as i32,
            multiplier: Growing {
                value: table.number("garbagemultiplier", 1.0, 100.0)?,
                from_frame: table.frames("garbagemargin", 0.0)?,
                a_second: table.number("garbageincrease", 0.0, 10.0)?,
            },
            has_garbage_bonus: table.get("garbagespecialbonus", false)?,
            opener_shapes: table.frames("openerphase", 0.0)?,
            crossed_attacks_cancel: options["passthrough"] != false
                && table.get("passthrough", Passthrough::Zero)? == Passthrough::Zero,
            garbage_delay: table.frames("garbagespeed", 20.0)?,
            garbage_cap: table.number("garbagecap", 8.0, 1e9)?.min(40.0) as u8,
            frames_a_row: is_continuous.then_some(table.frames("garbageare", 5.0)? + 1),
            handling: Handling::read(&Table(&options["handling"]))?,
        })
    }
}

impl Handling {
    fn read(table: &Table) -> Result<Self, String> {
        Ok(Self {
            das: table.number("das", 10.0, 1e3)?,
            arr: table.number("arr", 2.0, 1e3)?,
            das_cut: table.number("dcd", 0.0, 1e3)?,
            soft_drop_factor: table.number("sdf", 6.0, 41.0)?,
            has_drop_guard: table.get("safelock", true)?,
            release_cancels_das: table.get("cancel", false)?,
            may_fall_at_once: table.get("may20g", false)?,
            has_initial_turn: table.get("irs", Initial::Off)? == Initial::Hold,
            has_initial_hold: table.get("ihs", Initial::Off)? == Initial::Hold,
        })
    }
}

/// The two layouts spell the objective in two ways.
fn goal_lines(options: &Value) -> Option<u32> {
    let spellings = [
        (&options["objective"]["type"], &options["objective"]["count"]),
        (&options["objective_type"], &options["objective_count"]),
    ];
    let (_, count) = spellings.into_iter().find(|(kind, _)| *kind == "lines")?;
    count.as_u64()?.try_into().ok().filter(|lines| (1..=10_000).contains(lines))
}

fn refuse_unusual(stated: &Map<String, Value>) -> Result<(), String> {
    let mut unusual = Vec::new();
    for (key, value) in stated {
        let name = if key == "infinitemovement" { "infinite_movement" } else { key };
        let Some(usual) = FIXED.iter().find_map(|table| table.get(name)) else { continue };
        let is_usual = match value {
            Value::Null => true,
            Value::Bool(false) => *usual == false || *usual == 0,
            Value::Number(number) => number.as_f64() == usual.as_f64(),
            Value::String(word) if word == "7bag" => *usual == "7-bag",
            _ => value == usual,
        };
        if !is_usual {
            let shown: String = value.to_string().chars().take(40).collect();
            unusual.push(format!("`{key}` is {shown}"));
        }
    }
    if unusual.is_empty() {
        return Ok(());
    }
    Err(format!("it cannot be played, because {}", unusual.join(" and ")))
}
