//! `minofall lab`: tunes the bot, and measures it, the coach and the window for the docs.

use std::{
    io::{self, Write},
    time::Instant,
};

use strum::VariantArray;

use super::{
    Failure,
    frame_rate::{self, Scene},
};
use crate::{
    bot::{Budget, Pilot, Placement, Skill, Term, sparring},
    coach::{Aim, Decision, Grade, Verdict},
    playfield::{Bout, Clock, Happening, Phase, Playfield, Setup, Stats},
    rules::{Dice, Mode, RuleSet, Stream},
};

/// A round that lasts longer than this counts as drawn.
const LONGEST_ROUND_MS: u32 = 900_000;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Tune the evaluation by self-play, printing the weights after each round of 32 games
    Tune {
        #[arg(long, default_value_t = 100)]
        rounds: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Play 500 shapes with no rival, and print the attack a shape and the time a move
    Solo {
        #[arg(long, default_value_t = 300_000)]
        nodes: u32,
        #[arg(long, default_value_t = 5)]
        games: u64,
    },
    /// Play single rounds between each level and the one below, on real playfields
    Ladder {
        #[arg(long, default_value_t = 20)]
        games: u64,
    },
    /// Open a window on a scene, and print its frame rate
    Frames { scene: Scene },
    /// Review each level's games, and placements that needlessly cover a cell
    Grades {
        #[arg(long, default_value_t = 20)]
        games: u64,
        /// Shapes a game
        #[arg(long, default_value_t = 30)]
        shapes: usize,
    },
}

impl Command {
    pub(super) fn run(self) -> Result<(), Failure> {
        let (mut out, skills) =
            (io::stdout(), (1..=Skill::LEVELS).filter_map(Skill::level).collect::<Vec<_>>());
        match self {
            Self::Tune { rounds, seed } => {
                let mut tuner = sparring::Tuner::new(seed);
                for _ in 0..rounds {
                    tuner.round();
                    let weights = tuner.weights();
                    writeln!(
                        out,
                        "{:?}",
                        Term::VARIANTS.iter().map(|&term| (term, weights[term])).collect::<Vec<_>>()
                    )?;
                }
            }
            Self::Solo { nodes, games } => {
                for seed in 0..games {
                    let start = Instant::now();
                    let attack = sparring::solo(Budget { nodes, depth: 6 }, seed, 500);
                    let result = attack.map_or("topped out".into(), |attack| {
                        format!("{:.3} attack a shape", f64::from(attack) / 500.0)
                    });
                    writeln!(out, "seed {seed}: {result}, {:.1?} a move", start.elapsed() / 500)?;
                }
            }
            Self::Frames { scene } => frame_rate::measure(scene)?,
            Self::Ladder { games } => {
                for (pair, level) in skills.windows(2).zip(2..) {
                    let wins = (0..games).filter(|&seed| first_wins([pair[1], pair[0]], seed)).count();
                    writeln!(out, "level {level} beats level {} in {wins} of {games}", level - 1)?;
                }
            }
            Self::Grades { games, shapes } => {
                for (&skill, level) in skills.iter().zip(1..) {
                    let played: Vec<_> =
                        (0..games).flat_map(|seed| play_alone(skill, seed, shapes)).collect();
                    writeln!(out, "level {level}: {}", grade(&played))?;
                    if level == Skill::LEVELS {
                        writeln!(
                            out,
                            "planted: {}",
                            grade(&played.into_iter().zip(0..).filter_map(plant).collect::<Vec<_>>())
                        )?;
                    }
                }
            }
        }
        Ok(())
    }
}

fn first_wins(skills: [Skill; 2], seed: u64) -> bool {
    let (setup, mut bout) = (Setup::new(Mode::Versus, RuleSet::modern(), seed), Bout::default());
    let mut sides = skills.map(|skill| (Pilot::unhurried(skill, seed), Playfield::new(&setup)));
    while !sides[0].1.world().resource::<Phase>().is_over()
        && sides[0].1.world().resource::<Clock>().ms < LONGEST_ROUND_MS
    {
        bout.tick(sides.each_mut().map(|(pilot, playfield)| {
            playfield.take_journal();
            pilot.steer(playfield.world_mut());
            playfield.world_mut()
        }));
    }
    sides[0].1.world().resource::<Stats>().rounds_won > 0
}

fn play_alone(skill: Skill, seed: u64, shapes: usize) -> Vec<Decision> {
    let (mut pilot, mut playfield) =
        (Pilot::unhurried(skill, seed), Playfield::new(&Setup::new(Mode::Endless, RuleSet::modern(), seed)));
    let (mut before, mut decisions) = (playfield.snapshot(), Vec::new());
    while decisions.len() < shapes && !before.phase.is_over() {
        pilot.steer(playfield.world_mut());
        playfield.run(1);
        for entry in playfield.take_journal() {
            if let Happening::ShapeLanded(landed) = &entry.what {
                decisions.extend(Decision::new(before.clone(), landed));
            }
            if matches!(entry.what, Happening::ShapeLanded(_) | Happening::GameBegan(_)) {
                before = playfield.snapshot();
            }
        }
    }
    decisions
}

/// The same position with a random plain drop that covers a cell, where the game's own placement covered none.
fn plant((decision, draw): (Decision, u32)) -> Option<Decision> {
    let (stack, kind) = (decision.situation.stack, *decision.situation.queue.first()?);
    let is_needless = |placement: &Placement| stack.newly_covered(placement) > 0 && !stack.covers(placement);
    let bad: Vec<_> = stack.placements(kind, false).into_iter().filter(is_needless).collect();
    let played = *bad.get(Dice::new(0, Stream::Bot, draw).below(bad.len()))?;
    (stack.newly_covered(&decision.played) == 0).then_some(Decision { played, ..decision })
}

fn grade(decisions: &[Decision]) -> String {
    let judge = |part: &[Decision]| {
        part.iter().map(|decision| Verdict::on(decision, Aim::BigClears)).collect::<Vec<_>>()
    };
    let (first, second) = decisions.split_at(decisions.len() / 2);
    let verdicts = std::thread::scope(|scope| {
        let other = scope.spawn(|| judge(second));
        [judge(first), other.join().unwrap_or_default()].concat()
    });
    let shapes = verdicts.len() as f64;
    let accuracy = verdicts.iter().map(Verdict::accuracy).sum::<f64>() / shapes;
    let bad = verdicts.iter().filter(|verdict| verdict.grade >= Grade::Mistake).count() as f64;
    format!("accuracy {accuracy:.1}, {:.1}% mistakes or worse, of {shapes} shapes", 100.0 * bad / shapes)
}
