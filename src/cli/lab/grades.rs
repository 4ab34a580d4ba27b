//! `minofall lab grades`: whether the coach's grades tell good play from bad.

use std::io::{self, Write};

use crate::{
    bot::{Aim, Pilot, Placement, Skill, Turns},
    coach::{Decision, Grade, Verdict},
    playfield::{Happening, Playfield, Setup},
    rules::{Dice, Mode, ModeFile, RuleSet, Stream},
    tasks,
};

pub(super) fn measure(mode: Mode, games: u64, shapes: usize) -> io::Result<()> {
    let aim = Aim::of(&ModeFile::of(mode), &RuleSet::modern());
    let mut played = Vec::new();
    for (skill, level) in Skill::ALL.into_iter().zip(1..) {
        played = (0..games).flat_map(|seed| play_alone(skill, mode, seed, shapes)).collect();
        writeln!(io::stdout(), "level {level}: {}", grade(&played, aim))?;
    }
    let planted: Vec<_> =
        played.into_iter().zip(0..).filter_map(|(decision, draw)| plant(decision, draw)).collect();
    writeln!(io::stdout(), "planted: {}", grade(&planted, aim))
}

fn play_alone(skill: Skill, mode: Mode, seed: u64, shapes: usize) -> Vec<Decision> {
    let mut pilot = Pilot::unhurried(skill, seed);
    let mut playfield = Playfield::new(&Setup::new(mode, RuleSet::modern(), seed));
    let mut before = playfield.snapshot();
    let mut decisions = Vec::new();
    while decisions.len() < shapes && !before.phase.is_over() {
        pilot.steer(playfield.world_mut());
        playfield.run(1);
        for entry in playfield.take_journal() {
            if let Happening::ShapeLanded(landed) = &entry.what
                && let Some(decision) = Decision::new(before.clone(), landed)
            {
                decisions.push(Decision { follows_on: !decisions.is_empty(), ..decision });
            }
            if matches!(entry.what, Happening::ShapeLanded(_) | Happening::GameBegan(_)) {
                before = playfield.snapshot();
            }
        }
    }
    decisions
}

/// The same position with a random plain drop that covers a cell, where the game's own placement covered none.
fn plant(decision: Decision, draw: u32) -> Option<Decision> {
    let stack = decision.situation.stack;
    let kind = *decision.situation.queue.first()?;
    let is_needless =
        |placement: &Placement| !stack.newly_covered(placement).is_empty() && !stack.covers(placement);
    let bad: Vec<_> = stack
        .placements(&decision.situation.rules, kind, Turns::Quarters)?
        .into_iter()
        .filter(is_needless)
        .collect();
    let played = *bad.get(Dice::new(0, Stream::Bot, draw).below(bad.len()))?;
    stack.newly_covered(&decision.played).is_empty().then_some(Decision {
        played,
        follows_on: false,
        ..decision
    })
}

fn grade(decisions: &[Decision], aim: Aim) -> String {
    let verdicts = tasks::pool().scope(|scope| {
        for index in 0..decisions.len() {
            scope.spawn(Verdict::on(decisions, index, aim));
        }
    });
    let shapes = verdicts.len() as f64;
    let accuracy = verdicts.iter().map(|verdict| verdict.accuracy()).sum::<f64>() / shapes;
    let bad = verdicts.iter().filter(|verdict| verdict.grade >= Grade::Mistake).count() as f64;
    format!("accuracy {accuracy:.1}, {:.1}% mistakes or worse, of {shapes} shapes", 100.0 * bad / shapes)
}
