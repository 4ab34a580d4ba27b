//! Plays games, and notes for each position what a search from it was worth.

use crate::{
    bot::{
        Aim, Budget, Candidate, DOOM, Network, Placement, Pressure, Search, UNIT,
        bag::Waits,
        inputs::{Outlook, for_each_input},
        sparring::Sparring,
    },
    rules::{Dice, ShapeKind, Stream},
};

/// Small, so that there can be many games.
const BUDGET: Budget = Budget { nodes: 2400, depth: 5 };
const GLANCE: Budget = Budget { nodes: 300, depth: 2 };
/// What a top-out costs, in the aim's units. In a match a row of attack is worth about an eightieth of a win.
const TOP_OUT: f32 = -40.0;
const LESSONS_A_GAME: usize = 60;
/// The sizes of the attacks that come, each as likely as another.
const ATTACKS: [u32; 10] = [1, 2, 2, 4, 4, 5, 5, 5, 7, 10];

/// Positions that one shape could have led to. All then had the same luck, so it drops out of their differences.
pub(super) type Lesson = Vec<Example>;

#[derive(Clone)]
pub(super) struct Example {
    pub inputs: Box<[u16]>,
    /// In the aim's units.
    pub value: f32,
}

#[derive(Default)]
pub(super) struct Totals {
    pub shapes: u32,
    pub attack: u32,
    pub top_outs: u32,
}

pub(super) struct Pupil {
    aim: Aim,
    game: Sparring,
    dice: Dice,
    /// How often in this game a shape is misplaced on purpose, so that the network sees boards like people's.
    percent_slips: usize,
}

impl Pupil {
    pub(super) fn new(aim: Aim, seed: u64) -> Self {
        let mut pupil = Self {
            aim,
            game: Sparring::new(aim, 0),
            dice: Dice::new(seed, Stream::Bot, 1),
            percent_slips: 0,
        };
        pupil.start_game();
        pupil
    }

    fn start_game(&mut self) {
        use Pressure::{Heavy, Light, None, SlowClears};
        self.game = Sparring::new(self.aim, self.dice.below(u32::MAX as usize) as u64);
        self.percent_slips = [0, 0, 20, 90][self.dice.below(4)];
        if self.aim == Aim::Attack {
            self.game.situation.pressure =
                [None, None, Light, Heavy, SlowClears, SlowClears][self.dice.below(6)];
        }
    }

    pub(super) async fn play(&mut self, network: &Network, lessons_wanted: usize) -> (Vec<Lesson>, Totals) {
        let mut lessons = Vec::new();
        let mut totals = Totals::default();
        while lessons.len() < lessons_wanted {
            let luck = self.dice.below(u32::MAX as usize) as u64;
            let mut studies = Vec::new();
            for placement in self.choices(network).await {
                let mut game = self.game.clone();
                let attack = game.situation.play(&placement).map_or(0, |clear| clear.attack);
                game.deal();
                studies.push((attack, study(game, self.aim, network, luck).await));
            }
            for view in 0..2 {
                lessons.push(studies.iter().map(|(_, study)| study.examples[view].clone()).collect());
            }

            let has_slipped = self.dice.below(100) < self.percent_slips;
            let chosen = if has_slipped { self.dice.below(studies.len()) } else { 0 };
            let Some((attack, study)) =
                studies.into_iter().nth(chosen).filter(|(_, study)| !study.line.is_empty())
            else {
                totals.top_outs += 1;
                self.start_game();
                continue;
            };
            self.game = study.game;
            totals.attack += u32::from(attack);
            totals.shapes += 1;
            for placement in &study.line[..study.line.len() - 1] {
                totals.attack += self.game.situation.play(placement).map_or(0, |clear| clear.attack.into());
                totals.shapes += 1;
                self.game.deal();
            }
            if self.dice.below(LESSONS_A_GAME) == 0 {
                self.start_game();
            }
        }
        (lessons, totals)
    }

    /// The placement that looks best, and some others to compare it with.
    async fn choices(&mut self, network: &Network) -> Vec<Placement> {
        let ranked = Search::new(&self.game.situation, self.aim, GLANCE).using(network).run().await;
        let mut choices: Vec<_> = ranked.first().map(|best| best.placement).into_iter().collect();
        // The search also meets bad positions, and must know them for what they are.
        for reach in [4, 10, [20, usize::MAX][self.dice.below(2)]] {
            let others = ranked.len().saturating_sub(1).min(reach);
            let other = ranked.get(1 + self.dice.below(others)).map(|other| other.placement);
            choices.extend(other.filter(|other| !choices.contains(other)));
        }
        choices
    }
}

struct Study {
    /// With the garbage that came.
    game: Sparring,
    /// The best from there. It is empty after a top-out.
    line: Vec<Placement>,
    /// The position as it is, and in a mirror.
    examples: [Example; 2],
}

/// Lets garbage come, searches, and makes examples of the position before both.
async fn study(mut game: Sparring, aim: Aim, network: &Network, luck: u64) -> Study {
    let mut dice = Dice::new(luck, Stream::Garbage, 0);
    let seen = game.seeing(dice.below(game.situation.queue.len()));
    let is_warned = seen.pressure != Pressure::None && dice.below(100) < 12;
    let unseen_rows = if is_warned { ATTACKS[dice.below(ATTACKS.len())] } else { 0 };
    bring_garbage(&mut game, aim, unseen_rows, &mut dice);

    let search = Search::new(&game.situation, aim, BUDGET).using(network);
    let lasts = |best: &Candidate| best.line.len() == search.depth() && best.value > DOOM / 2;
    let (line, value) = match search.run().await.into_iter().next().filter(lasts) {
        Some(best) => (best.line, (best.value as f32 / UNIT as f32).max(TOP_OUT)),
        None => (Vec::new(), TOP_OUT),
    };
    let outlook = Outlook {
        streak: seen.streak,
        reserve: seen.hold.shape(),
        unseen_rows: unseen_rows as u8,
        garbage_rows: seen.garbage_rows,
        waits: Waits::of(&seen.queue, seen.bag),
        pressure: seen.pressure,
        seeks_spins: aim.seeks_spins(),
    };
    let in_mirror = Outlook { reserve: outlook.reserve.map(ShapeKind::mirrored), ..outlook };
    let examples = [(seen.stack, outlook), (seen.stack.mirrored(), in_mirror)].map(|(stack, outlook)| {
        let mut inputs = Vec::with_capacity(64);
        for_each_input(&stack, &outlook, |input| inputs.push(input as u16));
        Example { inputs: inputs.into(), value }
    });
    Study { game, line, examples }
}

/// Brings the rows that were on their way, and those that would come during one search's shapes.
fn bring_garbage(game: &mut Sparring, aim: Aim, unseen_rows: u32, dice: &mut Dice) {
    let (percent_attacked, percent_moved) = match game.situation.pressure {
        Pressure::None => (0, 0),
        Pressure::Light => (22, 3),
        Pressure::Heavy => (50, 3),
        Pressure::SlowClears => (42, 30),
    };
    game.raise(unseen_rows, percent_moved, dice);
    if dice.below(100) < percent_attacked {
        game.raise(ATTACKS[dice.below(ATTACKS.len())], percent_moved, dice);
    }
    if aim == Aim::Dig {
        game.restock(u32::MAX, dice);
    }
}
