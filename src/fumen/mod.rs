//! Fumen, the text in which players share boards, as pages.

mod digits;
mod error;
mod field;
mod quiz;
mod reading;
mod writing;

pub use error::FumenError;
pub(crate) use reading::{Fumen, FumenPage};
