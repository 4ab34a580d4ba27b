//! Numbers as players read them.

pub(crate) use crate::text::{count, plural};

/// Minutes and seconds, with up to three decimals: `3:41.20`.
pub(crate) fn time(ms: u32, decimals: usize) -> String {
    let whole = format!("{}:{:02}", ms / 60_000, ms / 1000 % 60);
    match decimals {
        0 => whole,
        _ => format!("{whole}.{}", &format!("{:03}", ms % 1000)[..decimals.min(3)]),
    }
}

/// One amount for each of another, to two decimals, or 0 before there is any.
pub(crate) fn ratio(amount: u32, each: f32) -> String {
    format!("{:.2}", if each > 0.0 { amount as f32 / each } else { 0.0 })
}

pub(crate) fn per_second(amount: u32, ms: u32) -> String {
    ratio(amount, ms as f32 / 1000.0)
}
