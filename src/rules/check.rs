//! What a rule set must satisfy, whether it comes from an asset or from a replay.

use super::{
    Board, Cell, Collapse, Dealt, LockAfter, Orientation, Randomizer, ShapeKind, values::RuleValues,
};
use crate::text::BadValue;

const VERSION: u32 = 1;
/// How far a cell may lie from its anchor, and a kick may reach.
const REACH: i8 = 8;
/// In one list, and the most tables of lists.
const MOST_KICKS: usize = 16;
const LONGEST_NAME: usize = 64;

type Checked = Result<(), BadValue>;

impl RuleValues {
    pub(super) fn check(&self) -> Checked {
        BadValue::unless_version(self.version, VERSION)?;
        BadValue::within("board.height", self.board.height, 4..=60)?;
        BadValue::within("board.visible_rows", self.board.visible_rows, 4..=self.board.height)?;
        BadValue::within("deal.previews", self.deal.previews, 0..=6)?;
        self.draws.check(self.deal.randomizer)?;
        self.level.check()?;
        self.gravity.check(self.frames.is_some())?;
        self.check_lock()?;
        self.check_frames()?;
        if let Some(grades) = &self.grades {
            grades.check()?;
        }
        BadValue::unless(
            self.attack.is_none() || self.clears.is_some(),
            "attack",
            "needs [clears] beside it",
        )?;
        if let Some(clears) = &self.clears {
            clears.check()?;
        }
        self.modes.check()?;
        self.check_kicks()?;
        for kind in ShapeKind::ALL {
            self.check_shape(kind)?;
        }
        Ok(())
    }

    fn check_lock(&self) -> Checked {
        let is_by_frames = matches!(self.lock.after, LockAfter::Blocked | LockAfter::Rest);
        match self.frames {
            Some(_) => {
                BadValue::unless(is_by_frames, "lock.after", "must be `blocked` or `rest` with [frames]")?
            }
            None => {
                BadValue::unless(!is_by_frames, "lock.after", "must be `step` or `delay` without [frames]")?
            }
        }
        match self.lock.after {
            LockAfter::Delay => {
                BadValue::within("lock.delay_ms", self.lock.delay_ms, 1..=60_000)?;
                BadValue::within("lock.move_limit", self.lock.move_limit, 1..=10_000)
            }
            LockAfter::Rest => BadValue::within("lock.rest_frames", self.lock.rest_frames, 1..=3600),
            LockAfter::Step | LockAfter::Blocked => Ok(()),
        }
    }

    fn check_frames(&self) -> Checked {
        let Some(frames) = &self.frames else { return Ok(()) };
        BadValue::unless(
            self.lines.collapse == Collapse::Rows,
            "lines.collapse",
            "must be `rows` with [frames]",
        )?;
        let has_own_delays = "must be 0 with [frames], which has its own delays";
        BadValue::unless(self.lines.pause_ms == 0, "lines.pause_ms", has_own_delays)?;
        BadValue::unless(self.lines.spawn_pause_ms == 0, "lines.spawn_pause_ms", has_own_delays)?;
        frames.check()
    }

    fn check_kicks(&self) -> Checked {
        let is_small =
            self.kicks.len() <= MOST_KICKS && self.kicks.keys().all(|name| name.len() <= LONGEST_NAME);
        BadValue::unless(
            is_small,
            "kicks",
            format_args!("may hold {MOST_KICKS} tables, with names of up to {LONGEST_NAME} bytes"),
        )?;
        for (name, table) in &self.kicks {
            for (turn, kicks) in table {
                let key = format!("kicks.{name}.{turn}");
                let ends: Vec<_> = turn.chars().map(Orientation::from_digit).collect();
                let is_turn = matches!(ends[..], [Some(from), Some(to)] if from != to);
                BadValue::unless(is_turn, &key, "must be two different orientations, as in `01`")?;
                let count = format_args!("must list from 1 to {MOST_KICKS} offsets");
                BadValue::unless((1..=MOST_KICKS).contains(&kicks.len()), &key, count)?;
                check_reach(&key, kicks)?;
            }
        }
        Ok(())
    }

    fn check_shape(&self, kind: ShapeKind) -> Checked {
        let key = |rest: &str| format!("shapes.{kind}{rest}");
        BadValue::unless(self.shapes.contains_key(&kind), &key(""), "is missing")?;
        let shape = &self.shapes[&kind];
        let has_table = shape.kicks.as_ref().is_none_or(|name| self.kicks.contains_key(name));
        BadValue::unless(has_table, &key(".kicks"), "names no table under [kicks]")?;
        BadValue::unless(shape.cells.len() == 4, &key(".cells"), "must list four orientations")?;
        for (index, cells) in shape.cells.iter().enumerate() {
            let key = key(&format!(".cells.{index}"));
            let distinct = cells.len() == 4 && (1..4).all(|at| !cells[..at].contains(&cells[at]));
            BadValue::unless(distinct, &key, "must be four different cells")?;
            check_reach(&key, cells)?;
        }
        let orientations = match self.deal.randomizer {
            Randomizer::Uniform => &Orientation::ALL[..],
            _ => &[Orientation::North],
        };
        let board = Board::empty(self.board.height);
        let near = shape.spawn.x.unsigned_abs() < 20 && shape.spawn.y.unsigned_abs() < 60;
        let fits = |&orientation| board.fits(&self.spawn(Dealt { orientation, ..kind.into() }));
        BadValue::unless(
            near && orientations.iter().all(fits),
            &key(".spawn"),
            "puts the shape outside the board",
        )
    }
}

fn check_reach(key: &str, offsets: &[Cell]) -> Checked {
    let near = |offset: &Cell| [offset.x, offset.y].iter().all(|part| (-REACH..=REACH).contains(part));
    BadValue::unless(
        offsets.iter().all(near),
        key,
        format_args!("must hold offsets from -{REACH} to {REACH}"),
    )
}
