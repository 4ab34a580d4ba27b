//! Plays one side's events frame by frame, and writes down what happened as a playfield's script.

use jiff::Timestamp;

use super::{
    attack::{Cleared, Runs},
    events::{Event, Key, Tally, What},
    garbage::Garbage,
    hands::Hands,
    motion::Falling,
    options::Options,
};
use crate::{
    playfield::{Action, Ending, Input, Landing, Meter, Script, Setup, Step},
    rules::{Board, Collapse, Colour, Dealer, Dealt, RuleSet, Shape, Side, Streak, Turn},
};

const INSTANT_SOFT_DROP: f64 = 41.0;
/// In rows a frame.
const INSTANT_GRAVITY: f64 = 20.0;
/// In slices.
const DROP_GUARD: u8 = 7;
/// A playfield spawns its first shape in tick 1.
const FIRST_TICK: u32 = 2;

pub(super) struct PlayedSide {
    pub inputs: Vec<(u32, Input)>,
    pub tally: Tally,
    pub board: Board,
}

struct Game {
    options: Options,
    rules: RuleSet,
    board: Board,
    dealer: Dealer,
    /// There is none once the side is out.
    falling: Option<Falling>,
    held: Option<Dealt>,
    has_held: bool,
    hands: Hands,
    drop_guard: u8,
    runs: Runs,
    garbage: Garbage,
    next_row_frame: u32,
    tally: Tally,
    frame: u32,
    /// How much of the frame has been run.
    reached: f64,
    inputs: Vec<(u32, Input)>,
    /// The shape and the meter as the script last had them.
    scripted_shape: Option<Shape>,
    scripted_meter: Meter,
}

pub(super) fn play(
    setup: &Setup,
    options: &Options,
    played_at: Timestamp,
    events: &[Event],
    last_frame: u32,
    ending: Ending,
) -> PlayedSide {
    let mut game = Game {
        options: options.clone(),
        rules: setup.rules.clone(),
        board: Board::empty(setup.rules.board.height),
        dealer: Dealer { seed: setup.seed, ..Dealer::default() },
        falling: None,
        held: None,
        has_held: false,
        hands: Hands::new(options.handling),
        drop_guard: 0,
        runs: Runs::NONE,
        garbage: Garbage::new(options, played_at),
        next_row_frame: 0,
        tally: Tally::default(),
        frame: 0,
        reached: 0.0,
        inputs: Vec::new(),
        scripted_shape: None,
        scripted_meter: Meter::default(),
    };
    game.spawn_next();
    let mut events = events.iter().peekable();
    while game.frame <= last_frame && game.falling.is_some() {
        while let Some(event) = events.next_if(|event| event.frame <= game.frame) {
            game.take(event);
        }
        game.end_frame();
    }
    game.add_step(Step::End(ending));
    PlayedSide {
        inputs: game.inputs,
        tally: Tally { sent: game.garbage.rows_sent, ..game.tally },
        board: game.board,
    }
}

impl Game {
    /// Adds a step to the script, at this time or the next tick that is free.
    fn add_step(&mut self, step: Step) {
        let now = FIRST_TICK + ((f64::from(self.frame) + self.reached) * 1000.0 / 60.0) as u32;
        let tick = now.max(self.inputs.last().map_or(0, |(tick, _)| tick + 1));
        self.inputs.push((tick, Input::Script(Script(Box::new(step)))));
    }

    fn add_move(&mut self) {
        if let Some(shape) = self.falling.as_ref().map(|falling| falling.shape)
            && self.scripted_shape.replace(shape) != Some(shape)
        {
            self.add_step(Step::Move(shape));
        }
    }

    fn take(&mut self, event: &Event) {
        match event.what {
            What::Key(key) => self.take_key(key),
            What::Attack(attack) => self.garbage.receive(attack, &self.options),
            What::Confirmed(id) => {
                self.garbage.confirm(id, self.frame.saturating_add(self.options.garbage_delay))
            }
            What::End => {}
        }
    }

    fn take_key(&mut self, Key { action, is_down, subframe, is_hoisted }: Key) {
        if subframe > self.reached {
            self.run_slice_to(subframe);
        }
        if !is_down {
            return self.hands.release(action);
        }
        self.hands.press(action, is_hoisted);
        self.add_step(Step::Key(action));
        if let Some(side) = action.side() {
            self.shift(side);
        } else if let Some(turn) = action.turn() {
            self.turn(turn);
        } else if action == Action::Hold {
            self.hold();
        } else if action == Action::Drop && self.drop_guard == 0 {
            self.hard_drop();
        }
        self.add_move();
    }

    fn end_frame(&mut self) {
        self.run_slice_to(1.0);
        self.let_row_enter();
        let meter = self.garbage.meter(self.frame);
        if std::mem::replace(&mut self.scripted_meter, meter) != meter {
            self.add_step(Step::Meter(meter));
        }
        self.options.gravity.end_frame(self.frame);
        self.options.multiplier.end_frame(self.frame);
        self.frame += 1;
        self.reached = 0.0;
    }

    fn run_slice_to(&mut self, subframe: f64) {
        let time = subframe - self.reached;
        self.reached = subframe;
        let (side, shifts) = self.hands.auto_shift(time);
        for _ in 0..shifts {
            self.shift(side);
        }
        self.drop_guard = self.drop_guard.saturating_sub(1);
        self.fall(time);
        self.add_move();
    }

    fn shift(&mut self, side: Side) {
        let has_moved = self.falling.as_mut().is_some_and(|falling| falling.shift(&self.board, side));
        self.hands.is_at_wall = !has_moved;
        if has_moved {
            self.fall_if_instant();
        }
    }

    fn turn(&mut self, turn: Turn) {
        if self.falling.as_mut().is_some_and(|falling| falling.turn(&self.board, &self.rules, turn)) {
            self.hands.cut_charge();
        }
    }

    fn fall_if_instant(&mut self) {
        let gravity = self.options.gravity.value;
        let factor = self.hands.handling.soft_drop_factor;
        let is_pushed = self.hands.holds(Action::Soft)
            && self.hands.handling.may_fall_at_once
            && (factor == INSTANT_SOFT_DROP || gravity * factor > INSTANT_GRAVITY);
        if let Some(falling) = self.falling.as_mut().filter(|_| gravity > INSTANT_GRAVITY || is_pushed) {
            falling.fall_to_rest(&self.board);
        }
    }

    fn fall(&mut self, time: f64) {
        let Some(falling) = &mut self.falling else { return };
        let factor = self.hands.handling.soft_drop_factor;
        let mut rows = self.options.gravity.value * time;
        if self.hands.holds(Action::Soft) {
            rows =
                if factor == INSTANT_SOFT_DROP { 400.0 * time } else { (rows * factor).max(0.05 * factor) };
        }
        rows += 0.5 * time * f64::from(falling.stalling());
        while rows > 0.0 {
            let step = rows.min(1.0);
            rows -= step;
            if !falling.step(&self.board, step) {
                falling.rest_time += time;
                if falling.rest_time > self.options.lock_time || falling.is_out_of_moves() {
                    self.drop_guard = if self.hands.handling.has_drop_guard { DROP_GUARD } else { 0 };
                    self.lock(None);
                }
                return;
            }
        }
    }

    fn hard_drop(&mut self) {
        if let Some(falling) = &mut self.falling {
            let from = falling.shape.anchor.y;
            falling.fall_to_rest(&self.board);
            let rows = from.abs_diff(falling.shape.anchor.y);
            self.lock(Some(rows));
        }
    }

    fn hold(&mut self) {
        let Some(falling) = self.falling.as_ref().filter(|_| !self.has_held) else { return };
        let earlier = self.held.replace(falling.shape.kind.into());
        self.has_held = true;
        self.add_step(Step::Hold);
        match earlier {
            Some(dealt) => self.spawn(dealt),
            None => self.spawn_next(),
        }
    }

    fn spawn_next(&mut self) {
        let dealt = self.rules.deal(&mut self.dealer);
        self.spawn(dealt);
    }

    fn spawn(&mut self, dealt: Dealt) {
        self.hands.cut_charge();
        self.hands.is_at_wall = false;
        let streak = Streak { clears: (self.runs.combo >= 0).into(), ..Streak::default() };
        self.scripted_shape = self.rules.enter(&self.board, dealt, streak);
        self.falling = self.scripted_shape.map(|shape| Falling::new(shape, self.options.lock_resets));
        if self.hands.handling.has_initial_hold && self.hands.holds(Action::Hold) && !self.has_held {
            return self.hold();
        }
        if let Some(turn) = self.hands.held_turn().filter(|_| self.hands.handling.has_initial_turn) {
            self.turn(turn);
        }
        self.fall_if_instant();
    }

    fn lock(&mut self, dropped: Option<u8>) {
        let Some(Falling { shape, spin, .. }) = self.falling.take() else { return };
        self.board.place(&shape);
        let rows = self.board.remove_full_rows(Collapse::Rows).rows;
        let garbage_rows = rows.iter().filter(|row| row.blocks.contains(&Colour::Garbage)).count();
        let cleared = Cleared {
            lines: rows.len(),
            spin,
            is_perfect: self.board.stack_height() == 0,
            has_garbage: garbage_rows > 0,
        };
        let mut rows_sent: u32 = 0;
        for attack in self.runs.attacks(&cleared, &self.options) {
            self.tally.attack = self.tally.attack.saturating_add(attack);
            rows_sent = rows_sent.saturating_add(self.garbage.defend_with(attack, self.tally.shapes));
        }
        self.tally.shapes += 1;
        self.tally.lines += rows.len() as u32;
        self.tally.garbage_cleared += garbage_rows as u32;

        let mut holes =
            self.garbage.take_rows(self.frame, if rows.is_empty() { self.options.garbage_cap } else { 0 });
        if self.options.frames_a_row.is_some() {
            self.garbage.entering.extend(holes.drain(..));
        }
        let mut is_out = false;
        for &hole in &holes {
            is_out |= self.board.raise(hole);
        }
        self.scripted_meter = self.garbage.meter(self.frame);
        self.add_step(Step::Land(Landing {
            shape,
            spin,
            dropped,
            total_attack: self.tally.attack,
            rows_sent: rows_sent.try_into().unwrap_or(u8::MAX),
            holes,
            meter: self.scripted_meter,
        }));

        let is_saved = self.options.has_clutch && !rows.is_empty();
        is_out |= self.options.has_lock_out
            && !is_saved
            && shape.lowest_row() >= self.rules.board.visible_rows as i8;
        self.has_held = false;
        if !is_out {
            self.spawn_next();
        }
    }

    /// Where garbage enters a row at a time.
    fn let_row_enter(&mut self) {
        let Some(frames_a_row) = self.options.frames_a_row.filter(|_| self.frame >= self.next_row_frame)
        else {
            return;
        };
        let Some(hole) = self.garbage.entering.pop_front() else { return };
        self.next_row_frame = self.frame.saturating_add(frames_a_row);
        self.add_step(Step::Rise(hole));
        if self.board.raise(hole) {
            self.falling = None;
        }
        if let Some(falling) = self.falling.as_mut().filter(|falling| !self.board.fits(&falling.shape)) {
            falling.lift();
        }
        self.falling.take_if(|falling| !self.board.fits(&falling.shape));
    }
}
