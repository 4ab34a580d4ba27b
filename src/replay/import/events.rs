//! A side's events and its stated totals, from either of the two layouts.

use serde::Deserialize;
use serde_json::Value;

use crate::{playfield::Action, rules::WIDTH, text::from_json_value};

pub(super) struct Event {
    pub frame: u32,
    pub what: What,
}

pub(super) enum What {
    Key(Key),
    Attack(Attack),
    /// The server has confirmed the attack of this id.
    Confirmed(Option<u64>),
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub action: Action,
    pub is_down: bool,
    /// How far into its frame it came.
    pub subframe: f64,
    /// Whether it was held through the countdown.
    pub is_hoisted: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub id: Option<u64>,
    pub rows: u32,
    /// How many of this side's attacks the sender had seen.
    pub attacks_seen: u64,
    pub hole: Option<u8>,
}

#[derive(Deserialize)]
struct KeyData {
    key: String,
    #[serde(default)]
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

#[derive(Deserialize)]
struct AttackData {
    amt: u32,
    iid: Option<u64>,
    #[serde(default)]
    ackiid: u64,
    column: Option<u8>,
}

/// What a side came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub shapes: u32,
    pub lines: u32,
    pub attack: u32,
    pub sent: u32,
    pub garbage_cleared: u32,
}

impl Tally {
    pub(super) fn read(stats: &Value) -> Result<Self, String> {
        let total = |pointer: &str| {
            let number =
                stats.pointer(pointer).and_then(Value::as_u64).and_then(|number| number.try_into().ok());
            number.ok_or(format!("its totals lack `{}`", pointer[1..].replace('/', ".")))
        };
        Ok(Self {
            shapes: total("/piecesplaced")?,
            lines: total("/lines")?,
            attack: total("/garbage/attack")?,
            sent: total("/garbage/sent")?,
            garbage_cleared: total("/garbage/cleared")?,
        })
    }

    /// Each total by the file's name for it.
    pub(super) fn named(self) -> [(&'static str, u32); 5] {
        [
            ("piecesplaced", self.shapes),
            ("lines", self.lines),
            ("garbage.attack", self.attack),
            ("garbage.sent", self.sent),
            ("garbage.cleared", self.garbage_cleared),
        ]
    }
}

pub(super) fn read_events(events: &[Value]) -> Result<Vec<Event>, String> {
    let mut read = Vec::new();
    for (event, number) in events.iter().zip(1..) {
        let here = |cause: String| format!("event {number}: {cause}");
        if let Some(what) = read_what(event).map_err(here)? {
            let frame =
                from_json_value(&event["frame"]).map_err(|cause| here(format!("`frame`: {cause}")))?;
            read.push(Event { frame, what });
        }
    }
    Ok(read)
}

/// Most events, and some keys, do nothing.
fn read_what(event: &Value) -> Result<Option<What>, String> {
    Ok(match event["type"].as_str() {
        Some(kind @ ("keydown" | "keyup")) => {
            let data: KeyData = from_json_value(&event["data"])?;
            let subframe = data.subframe.clamp(0.0, 1.0);
            let key = |action| Key { action, is_down: kind == "keydown", subframe, is_hoisted: data.hoisted };
            action_of(&data.key).map(key).map(What::Key)
        }
        Some("ige") => read_message(&event["data"])?,
        Some("end") => Some(What::End),
        _ => None,
    })
}

fn action_of(key: &str) -> Option<Action> {
    Some(match key {
        "moveLeft" => Action::Left,
        "moveRight" => Action::Right,
        "softDrop" => Action::Soft,
        "hardDrop" => Action::Drop,
        "rotateCW" => Action::Cw,
        "rotateCCW" => Action::Ccw,
        "rotate180" => Action::Flip,
        "hold" => Action::Hold,
        _ => return None,
    })
}

fn read_message(message: &Value) -> Result<Option<What>, String> {
    let is_old_layout = message["type"] == "ige";
    let message = if is_old_layout { &message["data"] } else { message };
    let is_confirmation = message["type"] == "interaction_confirm";
    if message["data"]["type"] != "garbage" || !(is_confirmation || message["type"] == "interaction") {
        return Ok(None);
    }
    let data: AttackData = from_json_value(&message["data"])?;
    if data.column.is_some_and(|column| usize::from(column) >= WIDTH) {
        return Err("the garbage's `column` is off the board".into());
    }
    let id = if is_old_layout { message["cid"].as_u64() } else { data.iid };
    let attack = Attack { id, rows: data.amt, attacks_seen: data.ackiid, hole: data.column };
    Ok(Some(if is_confirmation { What::Confirmed(id) } else { What::Attack(attack) }))
}
