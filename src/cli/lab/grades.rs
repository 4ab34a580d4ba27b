//! `minofall lab grades`: whether the coach's grades tell good play from bad.

use std::io::{self, Write};

use crate::{
    bot::{Pilot, Placement, Skill, Turns},
    coach::{Aim, Decision, Grade, Verdict},
    playfield::{Happening, Playfield, Setup},
    rules::{Dice, Mode, RuleSet, Stream},
};

pub(super) fn measure(mode: Mode, games: u64, shapes: usize) -> io::Result<()> {
    let mut played = Vec::new();
    for (skill, level) in Skill::ALL.into_iter().zip(1..) {
        played = (0..games).flat_map(|seed| play_alone(skill, mode, seed, shapes)).collect();
        writeln!(io::stdout(), "level {level}: {}", grade(&played, Aim::of(mode)))?;
    }
    let planted: Vec<_> = played.into_iter().zip(0..).filter_map(plant).collect();
    writeln!(io::stdout(), "planted: {}", grade(&planted, Aim::of(mode)))
}

fn play_alone(skill: Skill, mode: Mode, seed: u64, shapes: usize) -> Vec<Decision> {
    let (mut pilot, mut playfield) =
        (Pilot::unhurried(skill, seed), Playfield::new(&Setup::new(mode, RuleSet::modern(), seed)));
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
    let bad: Vec<_> = stack.placements(kind, Turns::Quarters).into_iter().filter(is_needless).collect();
    let played = *bad.get(Dice::new(0, Stream::Bot, draw).below(bad.len()))?;
    (stack.newly_covered(&decision.played) == 0).then_some(Decision { played, ..decision })
}

fn grade(decisions: &[Decision], aim: Aim) -> String {
    let judge =
        |part: &[Decision]| part.iter().map(|decision| Verdict::on(decision, aim)).collect::<Vec<_>>();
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
