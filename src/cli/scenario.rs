//! One line of `simulate`: a start, and the keys to press from there.

use std::str::FromStr;

use serde::{Deserialize, de::IgnoredAny};

use super::outcome::{self, Outcome};
use crate::{
    playfield::{Action, FrameClock, Input, InputQueue, Phase, Playfield, Position, Setup, run_ticks},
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
    Frames(u32),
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
        } else if let Some(digits) = word.strip_suffix('f') {
            Self::Frames(digits.parse().map_err(drop)?)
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
    fn words(&self, rules: &RuleSet) -> Result<Vec<Word>, String> {
        let read = |(word, place): (&str, usize)| {
            word.to_lowercase().parse().map_err(|()| {
                format!(
                    "word {place} of `inputs`, `{word}`, is none of left, right, cw, ccw, flip, soft, drop and hold \
                     (each with an optional + or -), next, or a time such as 250ms or 12f"
                )
            })
        };
        let words: Vec<Word> = self.inputs.split_whitespace().zip(1..).map(read).collect::<Result<_, _>>()?;
        let mut waited_ms = 0;
        for (word, place) in words.iter().zip(1..) {
            waited_ms += match (word, &rules.frames) {
                (&Word::Wait(ms), _) => u64::from(ms),
                (&Word::Frames(count), Some(frames)) => {
                    FrameClock::default().ticks_until(count, frames).into()
                }
                (Word::Frames(_), None) => {
                    return Err(format!(
                        "word {place} of `inputs` counts frames, and `{}` does not run by frames",
                        self.rules
                    ));
                }
                _ => 0,
            };
        }
        if waited_ms > LONGEST_MS {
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
            level: self.level.unwrap_or(rules.level.first),
            handling: self.handling,
            position: Some(position),
            ..Setup::new(Mode::Endless, rules, self.seed)
        };
        setup.check().map_err(|bad| bad.to_string())?;
        Ok(setup)
    }

    pub(super) fn run(&self, rules: RuleSet) -> Result<Outcome, String> {
        let words = self.words(&rules)?;
        let mut playfield = Playfield::new(&self.setup(rules.clone())?);
        playfield.world_mut().insert_resource(Phase::Countdown { ms: 0 });
        let mut events = Vec::new();
        let mut is_on_frame = true;
        for word in [Word::Next].into_iter().chain(words) {
            match word {
                Word::Tap(action) => {
                    give(&mut playfield, Input::Press(action), is_on_frame);
                    give(&mut playfield, Input::Release(action), is_on_frame);
                }
                Word::Edge(input) => give(&mut playfield, input, is_on_frame),
                Word::Wait(ms) => {
                    playfield.run(ms);
                    is_on_frame = false;
                }
                Word::Frames(count) => {
                    if let Some(frames) = &rules.frames {
                        playfield.run(playfield.world().resource::<FrameClock>().ticks_until(count, frames));
                    }
                    is_on_frame = true;
                }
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
///
/// Where time is being counted in frames, the next frame waits for it, however many edges there are.
fn give(playfield: &mut Playfield, input: Input, is_on_frame: bool) {
    let world = playfield.world_mut();
    world.resource_mut::<InputQueue>().push(input);
    let frames = world.resource::<RuleSet>().frames.as_ref();
    let would_be_frame =
        frames.is_some_and(|frames| world.resource::<FrameClock>().ticks_until(1, frames) == 1);
    if is_on_frame && would_be_frame {
        FrameClock::hold_back(world, |world| run_ticks(world, 1));
    } else {
        run_ticks(world, 1);
    }
}
