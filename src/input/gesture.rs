//! What one finger's way across the screen means in play.
//!
//! Each short stretch of it counts as sideways or as upright, never as both. So a drop never also shifts.

use std::time::Duration;

use bevy::prelude::*;

use super::moment::Moment;
use crate::storage::Control;

/// In logical pixels. A shorter stretch has no clear direction.
const SHORTEST_STRETCH: f32 = 6.0;
/// A finger that stays this near to where it came down, and is lifted this soon, has tapped.
const TAP_RADIUS: f32 = 12.0;
const LONGEST_TAP: Duration = Duration::from_millis(500);
/// A stretch is upright if it is steeper than this. It is less than 1, because a thumb flicks in an arc.
const LEAST_SLOPE: f32 = 0.7;
/// A sideways stretch that is steeper than this may be a flick's first, so its shift waits this long for the next.
const LEANING_SLOPE: f32 = 0.2;
const LEANING_WAIT: Duration = Duration::from_millis(40);
/// A flick covers this many cells within this time. One that ends with the finger lifted needs only one cell.
const FLICK_CELLS: f32 = 2.2;
const FLICK_TIME: Duration = Duration::from_millis(150);
/// A finger that has been still for this long is at least half a column from its next shift.
const REST: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Tap(Control),
    SoftDropBegins,
    SoftDropEnds,
}

pub(super) struct Finger {
    start: Vec2,
    came_down: Duration,
    /// What it does if it only taps.
    turn: Control,
    has_travelled: bool,
    /// Where its last stretch ended, and when.
    place: Vec2,
    last_moved: Duration,
    /// In cells, the way to the right that no shift has been made for yet.
    sideways: f32,
    upright: Option<UprightRun>,
    is_soft_dropping: bool,
    /// After a drop or a hold there is a new shape, which this finger must leave alone.
    is_spent: bool,
}

/// Stretches in a row that all go up, or all go down. Down is positive, in cells.
struct UprightRun {
    began: Duration,
    length: f32,
    recent: Vec<(Duration, f32)>,
}

impl UprightRun {
    fn length_of_flick(&mut self, now: Duration) -> f32 {
        self.recent.retain(|&(time, _)| now - time < FLICK_TIME);
        self.recent.iter().map(|(_, length)| length).sum()
    }
}

impl Finger {
    pub(super) fn new(place: Vec2, now: Duration, turn: Control) -> Self {
        Self {
            start: place,
            came_down: now,
            turn,
            has_travelled: false,
            place,
            last_moved: now,
            sideways: 0.0,
            upright: None,
            is_soft_dropping: false,
            is_spent: false,
        }
    }

    /// `cell` is a cell's side in logical pixels.
    pub(super) fn move_to(&mut self, place: Vec2, frame: Moment, cell: f32, gestures: &mut Vec<Gesture>) {
        let stretch = place - self.place;
        if self.is_spent || stretch.length() < SHORTEST_STRETCH {
            return;
        }
        self.has_travelled |= place.distance(self.start) > TAP_RADIUS;
        if frame.earliest.saturating_sub(self.last_moved) > REST {
            self.sideways = self.sideways.clamp(-0.5, 0.5);
        }
        self.place = place;
        self.last_moved = frame.latest;
        if stretch.y.abs() < LEAST_SLOPE * stretch.x.abs() {
            self.go_sideways(stretch / cell, gestures);
        } else {
            self.go_upright(stretch.y / cell, frame, gestures);
        }
    }

    fn go_sideways(&mut self, cells: Vec2, gestures: &mut Vec<Gesture>) {
        self.shift(gestures);
        self.sideways += cells.x;
        let may_be_a_flick = cells.x.abs() < 1.0 && cells.y.abs() > LEANING_SLOPE * cells.x.abs();
        if !may_be_a_flick {
            self.shift(gestures);
        }
    }

    fn shift(&mut self, gestures: &mut Vec<Gesture>) {
        while self.sideways.abs() >= 1.0 {
            self.upright = None;
            self.end_soft_drop(gestures);
            gestures.push(Gesture::Tap(if self.sideways > 0.0 { Control::Right } else { Control::Left }));
            self.sideways -= self.sideways.signum();
        }
    }

    fn go_upright(&mut self, cells: f32, frame: Moment, gestures: &mut Vec<Gesture>) {
        let now = frame.latest;
        self.sideways = 0.0;
        if cells < 0.0 {
            self.end_soft_drop(gestures);
        }
        self.upright.take_if(|run| run.length * cells < 0.0);
        let run = self.upright.get_or_insert(UprightRun { began: now, length: 0.0, recent: Vec::new() });
        run.length += cells;
        // In a long frame a slow drag goes far too.
        let share_in_time = FLICK_TIME.div_duration_f32((now - frame.earliest).max(FLICK_TIME));
        run.recent.push((now, cells * share_in_time));
        if run.length_of_flick(now) >= FLICK_CELLS {
            self.spend_on(Control::HardDrop, gestures);
        } else if run.length <= -FLICK_CELLS {
            self.spend_on(Control::Hold, gestures);
        }
    }

    /// Once a frame. A drag down that has gone on for too long to be a flick holds the soft drop.
    pub(super) fn stay(&mut self, now: Duration, gestures: &mut Vec<Gesture>) {
        if now - self.last_moved >= LEANING_WAIT {
            self.shift(gestures);
        }
        let is_slow =
            self.upright.as_ref().is_some_and(|run| run.length >= 1.0 && now - run.began > FLICK_TIME);
        if is_slow && !self.is_soft_dropping {
            self.is_soft_dropping = true;
            gestures.push(Gesture::SoftDropBegins);
        }
    }

    pub(super) fn lift(mut self, now: Duration, gestures: &mut Vec<Gesture>) {
        self.shift(gestures);
        let flick = self.upright.as_mut().map_or(0.0, |run| run.length_of_flick(now));
        if self.is_soft_dropping {
            self.end_soft_drop(gestures);
        } else if flick.abs() >= 1.0 {
            self.spend_on(if flick > 0.0 { Control::HardDrop } else { Control::Hold }, gestures);
        } else if !self.has_travelled && now - self.came_down < LONGEST_TAP {
            gestures.push(Gesture::Tap(self.turn));
        }
    }

    fn spend_on(&mut self, control: Control, gestures: &mut Vec<Gesture>) {
        self.end_soft_drop(gestures);
        gestures.push(Gesture::Tap(control));
        self.upright = None;
        self.is_spent = true;
    }

    pub(super) fn end_soft_drop(&mut self, gestures: &mut Vec<Gesture>) {
        if std::mem::take(&mut self.is_soft_dropping) {
            gestures.push(Gesture::SoftDropEnds);
        }
    }
}
