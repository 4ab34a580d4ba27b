//! One line of `simulate`: a start, and the keys to press from there.

use std::str::FromStr;

use serde::{Deserialize, de::IgnoredAny};

use super::outcome::{self, Outcome};
use crate::{
    playfield::{Action, Input, Phase, Playfield, Position, Setup},
    rules::{Handling, Mode, RuleSet},
};

/// The most time that a scenario's waits may add up to.
const LONGEST_MS: u64 = 3_600_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a JSON object")]
pub(super) struct Scenario {
    pub rules: String,
    #[serde(default)]
    board: Vec<String>,
    #[serde(default)]
    queue: String,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    score: u64,
    level: Option<u32>,
    #[serde(default)]
    handling: Handling,
    #[serde(default)]
    inputs: String,
    #[serde(rename = "name")]
    _name: Option<IgnoredAny>,
    #[serde(rename = "expect")]
    _expect: Option<IgnoredAny>,
}

enum Word {
    Tap(Action),
    Edge(Input),
    Wait(u32),
    Next,
}

impl FromStr for Word {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let action = |name: &str| name.parse().map_err(drop);
        Ok(if word == "next" {
            Self::Next
        } else if let Some(digits) = word.strip_suffix("ms") {
            Self::Wait(digits.parse().map_err(drop)?)
        } else if let Some(name) = word.strip_prefix('+') {
            Self::Edge(Input::Press(action(name)?))
        } else if let Some(name) = word.strip_prefix('-') {
            Self::Edge(Input::Release(action(name)?))
        } else {
            Self::Tap(action(word)?)
        })
    }
}

impl Scenario {
    fn words(&self) -> Result<Vec<Word>, String> {
        let read = |(word, place): (&str, usize)| {
            word.to_lowercase().parse().map_err(|()| {
                format!(
                    "word {place} of `inputs`, `{word}`, is none of left, right, cw, ccw, flip, soft, drop and hold \
                     (each with an optional + or -), next, or a time such as 250ms"
                )
            })
        };
        let words: Vec<Word> = self.inputs.split_whitespace().zip(1..).map(read).collect::<Result<_, _>>()?;
        let waits = words.iter().map(|word| if let Word::Wait(ms) = word { u64::from(*ms) } else { 0 });
        if waits.sum::<u64>() > LONGEST_MS {
            return Err(format!("`inputs` waits for longer than the limit of {LONGEST_MS} ms"));
        }
        Ok(words)
    }

    fn setup(&self, rules: RuleSet) -> Result<Setup, String> {
        let queue = self.queue.split_whitespace().map(str::parse).collect::<Result<_, String>>();
        let position = Position {
            board: self.board.clone(),
            queue: queue.map_err(|cause| format!("in `queue`, {cause}"))?,
            score: self.score,
            ..Position::default()
        };
        let setup = Setup {
            level: self.level.unwrap_or(1),
            handling: self.handling,
            position: Some(position),
            ..Setup::new(Mode::Endless, rules, self.seed)
        };
        setup.check().map_err(|bad| bad.to_string())?;
        Ok(setup)
    }

    pub(super) fn run(&self, rules: RuleSet) -> Result<Outcome, String> {
        let words = self.words()?;
        let mut playfield = Playfield::new(&self.setup(rules)?);
        playfield.world_mut().insert_resource(Phase::Countdown { ms: 0 });
        let mut events = Vec::new();
        for word in [Word::Next].into_iter().chain(words) {
            match word {
                Word::Tap(action) => {
                    give(&mut playfield, Input::Press(action));
                    give(&mut playfield, Input::Release(action));
                }
                Word::Edge(input) => give(&mut playfield, input),
                Word::Wait(ms) => playfield.run(ms),
                Word::Next => {
                    while !matches!(playfield.world().resource::<Phase>(), Phase::Falling | Phase::Over(_)) {
                        playfield.run(1);
                    }
                }
            }
            events.extend(outcome::names(&playfield.take_journal()));
        }
        Ok(Outcome::new(&playfield.snapshot(), events))
    }
}

/// Queues an input, and runs the tick that takes it.
fn give(playfield: &mut Playfield, input: Input) {
    playfield.push(input);
    playfield.run(1);
}
