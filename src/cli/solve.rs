//! `minofall solve`.

use std::io::{self, Write};

use bevy::tasks::block_on;
use serde_json::json;

use super::{Failure, progress::progress_bar};
use crate::{
    bot::{
        Stack, Turns,
        solver::{Holding, MOST_LINES, Pattern, Problem, Queues, Solver},
    },
    playfield::Position,
    rules::RuleSet,
};

const BAR_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The board, on the fumen's first page
    fumen: String,
    /// The queues to try, such as "T,*p4"
    #[arg(long, value_name = "PATTERN")]
    queue: String,
    /// How many lines are to leave the board empty
    #[arg(long, value_name = "N")]
    lines: u32,
    /// Place the shapes in their order
    #[arg(long)]
    no_hold: bool,
}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let rules = RuleSet::modern();
        let problem = self.problem(&rules).map_err(Failure::Other)?;
        let holding = if self.no_hold { Holding::Off } else { Holding::On };
        let queues =
            self.queues(&problem, holding).map_err(|cause| Failure::Other(format!("in --queue, {cause}")))?;
        let mut solver =
            Solver::new(&rules, Turns::Quarters, holding, queues).expect("the modern rules have tables");

        let bar = progress_bar(BAR_STEPS);
        block_on(solver.solve(problem, |done| bar.set_position((done * BAR_STEPS as f64) as u64)));
        bar.finish_and_clear();
        let counts = json!({ "queues": solver.queues.total(), "solved": solver.queues.solved(), "shapes": problem.shapes() });
        Ok(writeln!(io::stdout(), "{counts}")?)
    }

    fn problem(&self, rules: &RuleSet) -> Result<Problem, String> {
        let lines = u8::try_from(self.lines).ok().filter(|lines| (1..=MOST_LINES).contains(lines));
        let lines = lines
            .ok_or(format!("--lines must be from 1 to the limit of {MOST_LINES}, not {}", self.lines))?;
        let position = Position::from_fumen(&self.fumen).map_err(|error| error.to_string())?;
        let board = position.check(rules).map_err(|bad| format!("in the fumen, {bad}"))?;
        Problem::new(Stack::from(&board), lines).map_err(|cause| format!("with --lines {lines}, {cause}"))
    }

    fn queues(&self, problem: &Problem, holding: Holding) -> Result<Queues, String> {
        let pattern: Pattern = self.queue.parse()?;
        if pattern.length() < problem.shapes() {
            return Err(format!(
                "the queues have {} shapes, and the board takes {}",
                pattern.length(),
                problem.shapes()
            ));
        }
        Queues::of(&pattern, holding.shapes_seen(problem.shapes()))
    }
}
