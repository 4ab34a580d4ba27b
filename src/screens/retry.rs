//! Retry my mistakes: a game's worst positions, one after another, as puzzles.

use std::{cmp::Ordering, collections::BTreeSet};

use bevy::prelude::*;

use super::{review, review_panels};
use crate::{
    background::Background,
    coach::{Aim, Decision, Grade, Review, Verdict},
    controls::{Edges, Nav, NavQueue, Seat},
    play::Sandbox,
    playfield::{Happening, Setup},
    rules::Mode,
    shell::{Activity, Frame, Notices, Screen},
    storage::{Control, Settings},
    tuning::Ink,
    view::{Fields, Notes},
    widgets::*,
};

const MOST_PUZZLES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Retry), |mut commands: Commands| commands.remove_resource::<Puzzles>())
        .add_systems(
            Update,
            (
                play.in_set(Frame::Control),
                choose.in_set(Frame::Choose).run_if(chosen(Screen::Retry)),
                (show_field, draw.run_if(redrawing(Screen::Retry))).in_set(Frame::Draw),
            )
                .run_if(in_state(Screen::Retry).and_then(resource_exists::<Puzzles>)),
        );
}

#[derive(Resource)]
pub(super) struct Puzzles {
    /// Each position, and the verdict on what was played there in the game.
    list: Vec<(Decision, Verdict)>,
    at: usize,
    aim: Aim,
    attempt: Attempt,
    /// The places in the list of those that have had a good answer.
    solved: BTreeSet<usize>,
}

enum Attempt {
    Placing(Box<Sandbox>),
    Judging(Decision, Background<Verdict>),
    Judged(Decision, Verdict),
}

impl Attempt {
    fn at(decision: &Decision) -> Self {
        let game = &decision.before;
        let setup = Setup {
            position: Some(game.position()),
            ..Setup::new(Mode::Practice, game.rules.clone(), game.queue.seed)
        };
        Self::Placing(Box::new(Sandbox::new(&setup)))
    }
}

impl Puzzles {
    pub(super) fn from_review(review: &Review) -> Option<Self> {
        let puzzle = |shape: usize| Some((review.decisions[shape].clone(), review.verdict(shape)?.clone()));
        let list: Vec<_> = review.worst(MOST_PUZZLES).into_iter().filter_map(puzzle).collect();
        Some(Self {
            attempt: Attempt::at(&list.first()?.0),
            list,
            at: 0,
            aim: review.aim(),
            solved: default(),
        })
    }

    fn open(&mut self, at: usize) {
        (self.at, self.attempt) = (at, Attempt::at(&self.list[at].0));
    }
}

fn play(
    (edges, time, settings): (Res<Edges>, Res<Time<Real>>, Res<Settings>),
    mut puzzles: ResMut<Puzzles>,
    mut steps: ResMut<NavQueue>,
    mut redraw: ResMut<Redraw>,
    mut activity: ResMut<Activity>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let puzzles = &mut *puzzles;
    if edges.pressed().any(|control| matches!(control, Control::Restart | Control::Undo)) {
        puzzles.open(puzzles.at);
        redraw.request();
    }
    match &mut puzzles.attempt {
        Attempt::Placing(sandbox) => {
            steps.clear();
            sandbox.play(&edges, settings.handling, time.delta());
            if edges.pressed().any(|control| control == Control::Pause) {
                screen.set(Screen::Review);
            }
        }
        Attempt::Judging(decision, thought) => {
            if let Some(verdict) = thought.poll() {
                puzzles.solved.extend((verdict.grade <= Grade::Good).then_some(puzzles.at));
                puzzles.attempt = Attempt::Judged(decision.clone(), verdict);
                redraw.request();
            }
        }
        Attempt::Judged(..) => return,
    }
    activity.keep_awake();
}

fn choose(
    choice: Res<Choice>,
    mut puzzles: ResMut<Puzzles>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let next = puzzles.at + 1;
    match **choice {
        Some(Nav::Confirm) if next < puzzles.list.len() => puzzles.open(next),
        Some(Nav::Confirm) => {
            notices.tell(format!("You solved {} of {next}.", puzzles.solved.len()));
            screen.set(Screen::Review);
        }
        Some(Nav::Back) => screen.set(Screen::Review),
        _ => {}
    }
}

fn show_field(mut puzzles: ResMut<Puzzles>, stage: Res<Stage>, mut fields: Fields) {
    let Puzzles { list, at, aim, attempt, .. } = &mut *puzzles;
    let mut journal = Vec::new();
    if let Attempt::Placing(sandbox) = attempt {
        journal = sandbox.playfield.take_journal();
        let mut landings = journal.iter().filter_map(|entry| {
            if let Happening::ShapeLanded(landed) = &entry.what { Some(landed) } else { None }
        });
        if let Some(decision) =
            landings.next().and_then(|landed| Decision::new(list[*at].0.before.clone(), landed))
        {
            let (judged, aim) = (decision.clone(), *aim);
            *attempt = Attempt::Judging(
                decision,
                Background::start(move || bevy::tasks::block_on(Verdict::on(&judged, aim))),
            );
        }
    }
    let (game, notes) = match attempt {
        Attempt::Placing(sandbox) => {
            let marks = list[*at].0.played.cells().map(|cell| (cell, Ink::Text)).into();
            (sandbox.playfield.snapshot(), Notes { marks, ..default() })
        }
        Attempt::Judging(decision, _) => review::compared(decision, None),
        Attempt::Judged(decision, verdict) => review::compared(decision, Some(verdict)),
    };
    fields.show(
        Seat::First,
        review::layout(&stage).0,
        game,
        journal,
        Notes { bare: true, silent: false, ..notes },
    );
}

/// How a new placement compares with the one in the game.
fn comparison(new: &Verdict, old: &Verdict) -> (&'static str, Ink) {
    match (new.grade, new.loss.cmp(&old.loss)) {
        (Grade::Best, _) => ("The best placement", Ink::Good),
        (Grade::Good, _) => ("Solved", Ink::Good),
        (_, Ordering::Less) => ("Better, but not solved", Ink::Caution),
        (grade, Ordering::Equal) => ("No better than in your game", review_panels::ink(grade)),
        (grade, Ordering::Greater) => ("Worse than in your game", review_panels::ink(grade)),
    }
}

fn draw(puzzles: Res<Puzzles>, bar: KeyBar, mut menu: ResMut<Menu>, mut page: Page) {
    menu.set_rows(0);
    let (_, old) = &puzzles.list[puzzles.at];
    let head = |words, ink| Widget::text(words, 24.0, Weight::Bold, ink);
    let then = format!("In your game: {}.", old.grade.to_string().to_lowercase());
    let onward = if puzzles.at + 1 < puzzles.list.len() { "Next" } else { "Finish" };
    let (body, hints) = match &puzzles.attempt {
        Attempt::Judged(_, new) => {
            let (words, ink) = comparison(new, old);
            let grades = note(format!("{then} Now: {}.", new.grade.to_string().to_lowercase()));
            (
                vec![
                    head(words, ink),
                    grades,
                    review_panels::comment(new),
                    Widget::row(0.0, [button(onward, Nav::Confirm)]),
                ],
                vec![
                    Hint::Steps(&[Nav::Confirm], onward),
                    Hint::Controls(&[Control::Restart], "Try again"),
                    Hint::Steps(&[Nav::Back], "Back"),
                ],
            )
        }
        Attempt::Placing(_) | Attempt::Judging(..) => (
            vec![
                head("Find a better place", Ink::Text),
                note(format!("{then} The white outline is where you put it.")),
                note("Nothing falls, so take your time. You may hold."),
            ],
            Hint::steering()
                .into_iter()
                .chain([Hint::Controls(&[Control::Hold], "Hold"), Hint::Controls(&[Control::Pause], "Back")])
                .collect(),
        ),
    };
    let count = caption(&format!("Puzzle {} of {}", puzzles.at + 1, puzzles.list.len()));
    let card = Widget::column(0.0, [panel(12.0, [count]).with(body)]).at(review::layout(&page.look.stage).1);
    page.show(Layer::Page, [heading("Retry my mistakes"), card, bar.widget(hints)]);
}
