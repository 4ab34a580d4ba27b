//! Numbers as players read them.

use crate::text::{Phrase, say};

/// Minutes and seconds, with up to three decimals: `3:41.20`.
pub(crate) fn time(ms: u32, decimals: usize) -> Phrase {
    let whole = format!("{}:{:02}", ms / 60_000, ms / 1000 % 60);
    Phrase::Verbatim(match decimals {
        0 => whole,
        _ => format!("{whole}.{}", &format!("{:03}", ms % 1000)[..decimals.min(3)]),
    })
}

/// For a chart of this length. Along a short one, whole seconds would repeat.
pub(crate) fn time_on_axis(ms: u32, length: u32) -> Phrase {
    time(ms, if length < 20_000 { 1 } else { 0 })
}

/// Without minutes or a unit: `58.214`.
pub(crate) fn exact_seconds(ms: u32) -> Phrase {
    format!("{}.{:03}", ms / 1000, ms % 1000).into()
}

/// To one decimal.
pub(crate) fn seconds(ms: u32) -> Phrase {
    say!("unit-seconds", seconds = format!("{:.1}", ms as f32 / 1000.0))
}

pub(crate) fn percentage(percent: u32) -> Phrase {
    say!("unit-percent", percent = percent)
}

/// One amount for each of another, to two decimals, or 0 before there is any.
pub(crate) fn ratio(amount: u32, each: f32) -> Phrase {
    format!("{:.2}", if each > 0.0 { amount as f32 / each } else { 0.0 }).into()
}

pub(crate) fn per_second(amount: u32, ms: u32) -> Phrase {
    ratio(amount, ms as f32 / 1000.0)
}

pub(crate) fn lines(lines: u32) -> Phrase {
    say!("unit-lines", lines = lines)
}

/// Two short things on one line.
pub(crate) fn dotted(first: impl Into<Phrase>, second: impl Into<Phrase>) -> Phrase {
    say!("unit-dotted", first = first.into(), second = second.into())
}

/// The two sides of a match.
pub(crate) fn against(first: impl Into<Phrase>, second: impl Into<Phrase>) -> Phrase {
    say!("unit-against", first = first.into(), second = second.into())
}
