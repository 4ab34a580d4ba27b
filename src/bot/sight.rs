//! What the bot is shown of a playfield: no more than a person sees, or could count.

use super::{
    Bag, Hold, Placement, Pressure, Situation, Stack, Turns, geometry::VISIBLE_ROWS, tables::Tables,
};
use crate::{
    playfield::Snapshot,
    rules::{
        Board, Cell, Collapse, Colour, Dealt, Goal, LockAfter, Orientation, RuleSet, ShapeKind, Spin, WIDTH,
    },
};

pub(crate) const CANNOT_PLAY: &str =
    "the bot knows only the modern board, shapes and line clears, and kicks of the usual size";
pub(crate) const CANNOT_JUDGE: &str =
    "the coach knows only the seven usual shapes, in a well of up to 20 rows";

/// A rival whose stack and pending garbage reach this high is one good attack from the top.
const RIVALS_DANGER: usize = 13;

/// Whether it can press the keys under these rules.
pub(crate) fn can_play(rules: &RuleSet) -> bool {
    rules.deal.randomizer.has_bags()
        && rules.lines.collapse == Collapse::Rows
        && rules.lock.after == LockAfter::Delay
        && rules.moves.hard_drop
        && rules.clears.is_some()
        && Tables::of(rules).is_some()
}

/// Whether it can tell good placements from bad under these rules.
pub(crate) fn can_judge(rules: &RuleSet) -> bool {
    let is_usual = |kind: ShapeKind| {
        let shapes = Orientation::ALL.map(|orientation| rules.spawn(Dealt { orientation, ..kind.into() }));
        shapes.iter().all(|shape| Placement::of(shape, Spin::None).is_some())
    };
    rules.board.visible_rows <= VISIBLE_ROWS as u8 && ShapeKind::ALL.into_iter().all(is_usual)
}

/// The rows from the floor up that are all garbage but for a hole or two. A board that was painted grey has few.
pub(crate) fn garbage_rows(board: &Board) -> u8 {
    let is_garbage = |&y: &i8| {
        (0..WIDTH as i8).filter(|&x| board.block(Cell::new(x, y)) == Some(Colour::Garbage)).count()
            >= WIDTH - 2
    };
    (0..Situation::MOST_PENDING as i8).take_while(is_garbage).count() as u8
}

impl Situation {
    /// The situation of a game that has a falling shape, under rules that the bot can judge.
    pub(crate) fn of(game: &Snapshot) -> Option<Self> {
        let falling = game.falling.filter(|_| can_judge(&game.rules))?;
        let hold = match game.hold.shape.map(|held| held.kind) {
            _ if !game.rules.deal.hold => Hold::Off,
            Some(held) if game.hold.used => Hold::Used(held),
            held => Hold::Ready(held),
        };
        let previews = game.queue.previews(&game.rules).map(|dealt| dealt.kind);
        let is_pressed = game.terms.mode.is_match();
        Some(Self {
            stack: Stack::from(&game.board),
            queue: [falling.kind].into_iter().chain(previews).collect(),
            bag: game.queue.rest_of_bag(&game.rules).map(Bag::from_iter),
            hold,
            streak: game.streak,
            pending: Self::pending_in(game),
            garbage_rows: garbage_rows(&game.board),
            left_of_goal: match game.terms.mode.goal_under(&game.rules) {
                Goal::Lines(goal) if game.terms.mode.is_sprint() => {
                    Some(goal.saturating_sub(game.stats.lines))
                }
                Goal::GarbageRows(goal) => Some(goal.saturating_sub(game.stats.garbage_cleared)),
                _ => None,
            },
            pressure: if is_pressed { Pressure::Light } else { Pressure::None },
            is_rival_in_danger: false,
            turns: if game.rules.moves.half_turn { Turns::WithHalves } else { Turns::Quarters },
            rules: game.rules.clone(),
            round_ms: game.clock.round_ms,
        })
    }

    pub(crate) fn pending_in(game: &Snapshot) -> u8 {
        game.garbage.rows().min(Self::MOST_PENDING.into()) as u8
    }

    /// Takes in a glance at the rival's board: whether it has an attack ready, and how near it is to the top.
    pub(crate) fn facing(self, rival: &Snapshot) -> Self {
        let stack = Stack::from(&rival.board);
        let heights = stack.heights();
        let has_attack_ready = stack.slot(&heights).is_some_and(|slot| slot.lines >= 2)
            || stack.well(&heights).1 >= 4
            || rival.streak.clears >= 2
            || rival.rules.stored_attack(rival.streak) > 0;
        Self {
            pressure: if has_attack_ready { Pressure::Heavy } else { Pressure::Light },
            is_rival_in_danger: rival.board.stack_height() + rival.garbage.rows() as usize >= RIVALS_DANGER,
            ..self
        }
    }
}
