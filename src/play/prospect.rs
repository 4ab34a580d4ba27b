//! The chance of a perfect clear from where a game stands, and a solution to step through.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{game::Game, order::PlayStep};
use crate::{
    bot::{
        Situation,
        solver::{Chance, Problem},
    },
    coach::Line,
    playfield::{CurrentPlayfield, ShapeSpawned, Snapshot},
    rules::ToolKind,
    shell::{Activity, Frame, SceneCut, Screen},
    tasks,
    text::{Phrase, say},
};

/// More than any perfect clear that is looked for takes.
const SHAPES_LOOKED_AT: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PerfectChance>();
    let is_stale =
        on_message::<ShapeSpawned>.or_eager(on_message::<SceneCut>).or_eager(state_changed::<Screen>);
    app.add_systems(
        Update,
        (
            forget_prospect.run_if(is_stale),
            follow_game.run_if(in_state(Screen::Play).and_then(resource_exists::<Game>)),
        )
            .chain()
            .in_set(Frame::Advance)
            .after(PlayStep::Open),
    );
}

/// Practice's tool.
#[derive(Resource, Default)]
pub(crate) struct PerfectChance {
    pub is_on: bool,
    pub prospect: Option<Prospect>,
}

/// It fills in from the task pool.
#[derive(Default)]
pub(crate) struct Prospect {
    counting: Option<Task<Option<Chance>>>,
    solving: Option<Task<Line>>,
    chance: Option<Chance>,
    /// For the shapes that will really come. It is empty if they allow none.
    solution: Line,
    /// How many of the solution's shapes are drawn.
    shown: usize,
}

impl Prospect {
    /// Of the perfect clears that `choose` gives for the game's situation.
    pub(crate) fn of(game: &Snapshot, choose: impl FnOnce(&Situation) -> Vec<Problem>) -> Self {
        let Some(seen) = Situation::of(game) else { return Self::default() };
        let problems = choose(&seen);
        let mut foreseen = seen.clone();
        foreseen.queue.truncate(1);
        foreseen
            .queue
            .extend(game.queue.upcoming(&game.rules).take(SHAPES_LOOKED_AT).map(|dealt| dealt.kind));
        let same_problems = problems.clone();
        let solving = tasks::spawn(async move {
            Line::play(&foreseen, &foreseen.perfect_clear(&same_problems).await.unwrap_or_default())
        });
        let counting = tasks::spawn(async move { seen.perfect_chance(&problems).await });
        Self { counting: Some(counting), solving: Some(solving), ..default() }
    }

    /// Takes in what has come, and gives whether more is to.
    pub(crate) fn update(&mut self) -> bool {
        if let Some(chance) = self.counting.as_mut().and_then(check_ready) {
            self.chance = chance;
            self.counting = None;
        }
        if let Some(solution) = self.solving.as_mut().and_then(check_ready) {
            self.solution = solution;
            self.solving = None;
        }
        self.counting.is_some() || self.solving.is_some()
    }

    /// Draws one more shape of the solution, or after the last none. Gives whether there is a solution.
    pub(crate) fn step(&mut self) -> bool {
        self.shown = (self.shown + 1) % (self.solution.steps.len() + 1);
        !self.solution.steps.is_empty()
    }

    /// The shapes that are drawn.
    pub(crate) fn shown(&self) -> Line {
        Line { steps: self.solution.steps[..self.shown].into() }
    }

    pub(crate) fn in_words(&self) -> Phrase {
        let chance = match self.chance {
            _ if self.counting.is_some() => say!("chance-counting"),
            None => return say!("chance-out-of-sight"),
            Some(Chance { solved, queues }) => {
                // Only a certain clear is 100%.
                let percent = format!("{:.1}", f64::from(solved * 1000 / queues) / 10.0);
                say!("chance-figure", percent = percent, solved = solved, queues = queues)
            }
        };
        let solution = match self.solution.steps.len() {
            _ if self.solving.is_some() => Phrase::default(),
            0 => say!("chance-no-solution"),
            steps if self.shown == 0 => say!("chance-solution", steps = steps),
            steps => say!("chance-step", step = self.shown, steps = steps),
        };
        say!("unit-sentences", first = chance, second = solution)
    }
}

fn forget_prospect(mut tool: ResMut<PerfectChance>) {
    tool.prospect = None;
}

fn follow_game(
    game: Res<Game>,
    playfield: CurrentPlayfield,
    mut tool: ResMut<PerfectChance>,
    mut activity: ResMut<Activity>,
) {
    if !tool.is_on || !game.allows(ToolKind::Hint) || playfield.falling.is_none() {
        tool.prospect = None;
        return;
    }
    let start = || Prospect::of(&playfield.snapshot(), Situation::perfect_clears_in_sight);
    let is_still_working = tool.prospect.get_or_insert_with(start).update();
    if is_still_working {
        activity.keep_awake();
    }
}
