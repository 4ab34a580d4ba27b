//! Reads TETR.IO's `.ttrm` and `.ttr` files. They hold only keys, so each side is played again by that game's rules.

mod attack;
mod events;
mod file;
mod garbage;
mod hands;
mod keeping;
mod motion;
mod options;
mod side;
mod translation;

pub(crate) use file::{Import, is_import};
pub(crate) use keeping::{Kept, keep, keep_all_in};
