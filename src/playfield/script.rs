//! The steps of a game that was played elsewhere: where each shape went, and what garbage came.

use super::{Action, Ending};
use crate::rules::{Shape, Spin};

/// One step of an imported game. It is never stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script(pub(crate) Box<Step>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A press, which is only counted.
    Key(Action),
    Hold,
    Move(Shape),
    Land(Landing),
    Meter(Meter),
    /// A garbage row with its hole here enters under a falling shape.
    Rise(u8),
    End(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Landing {
    pub shape: Shape,
    pub spin: Spin,
    /// The rows that it fell by a hard drop, if it had one.
    pub dropped: Option<u8>,
    /// Of the whole game so far.
    pub total_attack: u32,
    pub rows_sent: u8,
    /// Of the garbage rows that enter after it.
    pub holes: Vec<u8>,
    pub meter: Meter,
}

/// The garbage rows that are pending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Meter {
    pub ready: u8,
    pub on_their_way: u8,
}
