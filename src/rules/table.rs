//! The lists of a rule file that go by level, by lines or by row.

/// Looks up a table whose last value holds from there on.
pub(super) fn or_last<T: Copy + Default>(table: &[T], index: u32) -> T {
    table.get(index as usize).or(table.last()).copied().unwrap_or_default()
}
