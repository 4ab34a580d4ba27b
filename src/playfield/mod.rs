//! One falling-block game: its resources, its messages, and the systems of its 1 ms tick.
//!
//! Nothing changes a playfield but the [`Input`]s in its [`InputQueue`], one a tick, so a [`Setup`]
//! and the inputs with their ticks are the whole game.

mod action;
mod bout;
mod collision;
mod fast_forward;
mod frame_clock;
mod frame_fall;
mod frame_keys;
mod garbage;
mod goal;
mod gravity;
mod hold;
mod input;
mod intake;
mod journal;
mod keys;
mod line_removal;
mod locking;
mod messages;
mod position;
mod private;
mod resources;
mod scoring;
mod script;
mod scripted;
mod setup;
mod snapshot;
mod spawning;
mod tick;

pub use action::Action;
pub use bout::Bout;
pub(crate) use frame_clock::FrameClock;
pub use input::{Input, InputQueue};
pub use journal::{Entry, Happening, Journal};
pub use messages::*;
pub use position::Position;
pub(crate) use position::{Edit, OtherTotals};
pub use private::Playfield;
pub use resources::{Clock, Ending, FallingShape, HoldSlot, Level, Phase, Score, ShapeQueue, Stats};
pub use script::Script;
pub(crate) use script::{Landing, Meter, Step};
pub use setup::Setup;
pub(crate) use snapshot::CurrentPlayfield;
pub use snapshot::Snapshot;
pub(crate) use tick::TickSystems;
pub use tick::{Tick, plugin, run_ticks};
