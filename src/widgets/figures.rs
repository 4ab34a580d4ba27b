//! Numbers as players read them.

/// With thousands set apart: `48,250`.
pub(crate) fn count(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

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

/// A number and its noun: `1 line`, `2 lines`.
pub(crate) fn plural(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{} {noun}s", count(number)),
    }
}
