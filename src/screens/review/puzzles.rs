//! A game's worst positions as puzzles: placing the shape again, and judging the new placement.

use std::collections::BTreeSet;

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use crate::{
    bot::Aim,
    coach::{Basis, Decision, Grade, Review, Verdict},
    input::{Edges, HeldControls, InputContext, InputContextAppExt, MenuAction, MenuInput},
    play::Sandbox,
    playfield::{Entry, Happening, Setup},
    rules::Mode,
    shell::{Activity, Frame, Notices, Screen},
    storage::{Control, Settings},
    tasks,
    text::say,
};

const MOST_PUZZLES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<PuzzleState>();
    app.set_input_context(PuzzleState::Placing, InputContext::Play);
    app.add_systems(OnEnter(PuzzleState::Placing), begin_attempt.run_if(resource_exists::<Puzzles>));
    app.add_systems(OnExit(Screen::Retry), close_puzzles);
    app.add_systems(
        Update,
        (
            (choose, take_verdict).in_set(Frame::Choose).run_if(in_state(PuzzleState::Answered)),
            place_shape.in_set(Frame::Advance).run_if(in_state(PuzzleState::Placing)),
        )
            .run_if(resource_exists::<Attempt>),
    );
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Retry)]
enum PuzzleState {
    #[default]
    Placing,
    Answered,
}

pub(super) struct Puzzle {
    pub decision: Decision,
    /// On what was played there in the game.
    pub verdict: Verdict,
}

#[derive(Resource)]
pub(super) struct Puzzles {
    pub all: Vec<Puzzle>,
    pub index: usize,
    aim: Aim,
    /// The indices of those that have had a good answer.
    solved: BTreeSet<usize>,
}

impl Puzzles {
    pub(super) fn from_review(review: &Review) -> Option<Self> {
        let puzzle = |shape: usize| {
            Some(Puzzle {
                decision: review.decisions[shape].clone(),
                verdict: review.verdict(shape)?.clone(),
            })
        };
        let all: Vec<_> =
            review.faults_that_teach().into_iter().take(MOST_PUZZLES).filter_map(puzzle).collect();
        (!all.is_empty()).then(|| Self { all, index: 0, aim: review.aim(), solved: default() })
    }

    pub(super) fn current(&self) -> &Puzzle {
        &self.all[self.index]
    }

    pub(super) fn is_last(&self) -> bool {
        self.index + 1 == self.all.len()
    }
}

/// One try at the current puzzle.
#[derive(Resource)]
pub(super) struct Attempt {
    pub sandbox: Sandbox,
    /// What has happened in the sandbox and has yet to be shown.
    pub journal: Vec<Entry>,
    pub answer: Option<Decision>,
    pub verdict: Option<Verdict>,
    judging: Option<Task<Verdict>>,
}

fn begin_attempt(puzzles: Res<Puzzles>, held: HeldControls, mut commands: Commands) {
    let game = &puzzles.current().decision.before;
    let mut setup = Setup::new(Mode::Practice, game.rules.clone(), game.queue.dealer.seed);
    setup.position = Some(game.position());
    let mut sandbox = Sandbox::new(&setup);
    sandbox.take_keys(&held);
    commands.insert_resource(Attempt {
        sandbox,
        journal: Vec::new(),
        answer: None,
        verdict: None,
        judging: None,
    });
}

fn close_puzzles(mut commands: Commands) {
    commands.remove_resource::<Puzzles>();
    commands.remove_resource::<Attempt>();
}

fn place_shape(
    edges: Res<Edges>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    puzzles: Res<Puzzles>,
    mut attempt: ResMut<Attempt>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    activity.keep_awake();
    if edges.was_pressed(Control::Pause) {
        return commands.set_state(Screen::Review);
    }
    if edges.was_pressed(Control::Restart) || edges.was_pressed(Control::Undo) {
        return commands.set_state(PuzzleState::Placing);
    }
    attempt.sandbox.play(&edges, settings.handling, time.elapsed());
    attempt.journal = attempt.sandbox.playfield.take_journal();
    let landing = attempt.journal.iter().find_map(|entry| match entry.what {
        Happening::ShapeLanded(landed) => Some(landed),
        _ => None,
    });
    if let Some(landed) = landing
        && let Some(answer) = Decision::new(puzzles.current().decision.before.clone(), &landed)
    {
        let aim = puzzles.aim;
        let Puzzle { decision, verdict } = puzzles.current();
        // It faces the same rival and garbage. The same placement gets the same verdict, which knew what came after.
        let answer = Decision { situation: decision.situation.clone(), ..answer };
        let as_before = answer.played.is_same_as(&decision.played).then(|| verdict.clone());
        attempt.answer = Some(answer.clone());
        attempt.judging = Some(tasks::spawn(async move {
            match as_before {
                Some(verdict) => verdict,
                None => Verdict::on(&[answer], 0, aim).await,
            }
        }));
        commands.set_state(PuzzleState::Answered);
    }
}

fn take_verdict(mut attempt: ResMut<Attempt>, mut puzzles: ResMut<Puzzles>, mut activity: ResMut<Activity>) {
    let Some(task) = &mut attempt.judging else { return };
    activity.keep_awake();
    let Some(verdict) = check_ready(task) else { return };
    if verdict.grade <= Grade::Good && verdict.basis == Basis::Compared {
        let index = puzzles.index;
        puzzles.solved.insert(index);
    }
    attempt.judging = None;
    attempt.verdict = Some(verdict);
}

fn choose(
    input: MenuInput,
    attempt: Res<Attempt>,
    mut puzzles: ResMut<Puzzles>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match input.chosen(&[
        MenuAction::Confirm,
        MenuAction::Back,
        MenuAction::Pause,
        MenuAction::Restart,
        MenuAction::Undo,
    ]) {
        // There is no going on before the answer has been judged.
        Some(MenuAction::Confirm) if attempt.verdict.is_none() => {}
        Some(MenuAction::Confirm) if puzzles.is_last() => {
            notices.tell(say!("notice-solved", solved = puzzles.solved.len(), puzzles = puzzles.all.len()));
            commands.set_state(Screen::Review);
        }
        Some(MenuAction::Confirm) => {
            puzzles.index += 1;
            commands.set_state(PuzzleState::Placing);
        }
        Some(MenuAction::Restart | MenuAction::Undo) => commands.set_state(PuzzleState::Placing),
        Some(MenuAction::Back | MenuAction::Pause) => commands.set_state(Screen::Review),
        _ => {}
    }
}
