//! The review that is open, and stepping through its shapes and its moments.

use std::time::Duration;

use bevy::{prelude::*, ui_widgets::Activate};

use super::puzzles::Puzzles;
use crate::{
    coach::{Moment, Review},
    input::{MenuAction, MenuInput},
    play::StartGame,
    replay::Library,
    screens::requests::{OpenReplay, ReplayRead, ReviewIsWaiting},
    shell::{Activity, Frame, Notices, Screen},
    storage::PlayerId,
    storage::{Disk, Folders},
    text::say,
    training::{Course, Feat, Progress, StartDrill, Study, owner_in_doubt},
    ui::Step,
};

/// While the review fills in, its page follows only this often, to leave the processor to it.
const REFRESH_TIME: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(ReviewPage::Overview).and_then(resource_exists::<Reviewing>);
    app.add_sub_state::<ReviewPage>();
    app.add_observer(open_review);
    app.add_systems(
        Update,
        (
            (choose, follow_progress, study_mistakes).in_set(Frame::Choose).run_if(is_open),
            close_when_left.in_set(Frame::Sync).run_if(state_changed::<Screen>),
        ),
    );
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Review)]
pub(super) enum ReviewPage {
    #[default]
    Overview,
    Line,
}

#[derive(Resource)]
pub(super) struct Reviewing {
    pub review: Review,
    /// The shape on show.
    pub shape: usize,
    /// How many verdicts the page is to show.
    pub verdicts_shown: usize,
    /// Of those verdicts, in the order of play.
    pub moments: Vec<Moment>,
    /// Whether it has yet to get its page.
    pub is_new: bool,
    back_to: Screen,
    /// Until the player moves, the screen goes to the costliest moment by itself.
    has_moved: bool,
    is_filled_in: bool,
    /// Whether its mistakes have been handed to training.
    pub is_studied: bool,
    refreshed_at: Duration,
}

impl Reviewing {
    pub(super) fn show(&mut self, shape: usize) {
        self.shape = shape.min(self.review.decisions.len().saturating_sub(1));
        self.has_moved = true;
    }

    /// The moment at the shape on show.
    pub(super) fn moment(&self) -> Option<&Moment> {
        self.moments.iter().find(|moment| moment.shape == self.shape)
    }

    pub(super) fn has_line(&self) -> bool {
        self.review.verdict(self.shape).is_some_and(|verdict| verdict.reason.is_some())
    }

    /// The shape of the next moment in the list, round and round.
    fn next_moment(&self, step: Step) -> Option<usize> {
        let mut shapes = self.moments.iter().map(|moment| moment.shape);
        match step {
            Step::On => shapes.clone().find(|&shape| shape > self.shape).or(shapes.next()),
            Step::Back => shapes.clone().rfind(|&shape| shape < self.shape).or(shapes.next_back()),
        }
    }
}

pub(super) fn show_on_click(shape: usize) -> impl Fn(On<Activate>, ResMut<Reviewing>) {
    move |_, mut state| state.show(shape)
}

fn open_review(read: On<ReplayRead>, mut notices: ResMut<Notices>, mut commands: Commands) {
    if read.open_in != Screen::Review {
        return;
    }
    let review = match Review::start(read.replay.clone()) {
        Ok(review) => review,
        Err(error) => return notices.warn(error),
    };
    commands.insert_resource(Reviewing {
        review,
        shape: 0,
        verdicts_shown: 0,
        moments: Vec::new(),
        is_new: true,
        back_to: read.back_to,
        has_moved: false,
        is_filled_in: false,
        is_studied: false,
        refreshed_at: Duration::ZERO,
    });
    commands.set_state_if_neq(Screen::Review);
}

/// The review stays open behind its puzzles and the next step, and behind a game that plays on from it.
fn close_when_left(
    screen: Res<State<Screen>>,
    waiting: Option<Res<ReviewIsWaiting>>,
    mut commands: Commands,
) {
    if waiting.is_some() && matches!(**screen, Screen::Play | Screen::Settings) {
        return;
    }
    commands.remove_resource::<ReviewIsWaiting>();
    if !matches!(**screen, Screen::Review | Screen::Retry | Screen::Exercise) {
        commands.remove_resource::<Reviewing>();
    }
}

fn choose(
    input: MenuInput,
    course: Course,
    mut state: ResMut<Reviewing>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let shape = state.shape;
    match input.action() {
        Some(MenuAction::Back) => commands.set_state(state.back_to),
        Some(MenuAction::Left) => state.show(shape.saturating_sub(1)),
        Some(MenuAction::Right) => state.show(shape + 1),
        Some(direction @ (MenuAction::Up | MenuAction::Down)) => {
            let next = state.next_moment(if direction == MenuAction::Up { Step::Back } else { Step::On });
            state.show(next.unwrap_or(shape));
        }
        Some(MenuAction::Review) if state.has_line() => {
            state.has_moved = true;
            commands.set_state(ReviewPage::Line);
        }
        Some(MenuAction::Switch) => {
            let replay = &state.review.replay;
            if let Some(part) = replay.other_side() {
                commands.write_message(OpenReplay::review(replay.path.clone(), state.back_to).of_part(part));
            }
        }
        Some(MenuAction::Confirm) => {
            let Some(decision) = state.review.decisions.get(shape) else { return };
            commands
                .write_message(StartGame::on_from(&decision.before, &state.review.replay.header.rule_file));
            commands.init_resource::<ReviewIsWaiting>();
            state.has_moved = true;
            // The new game takes the place of the result that the review may have come from.
            if state.back_to == Screen::Play {
                state.back_to = Screen::Menu;
            }
        }
        Some(MenuAction::Train) => match owner_in_doubt(&state.review.replay, &course.progress) {
            Some(name) => commands.trigger(Feat::Name(name)),
            None => commands.trigger(StartDrill { drill: course.next_step().drill, back_to: Screen::Review }),
        },
        Some(MenuAction::Toggle) => match Puzzles::from_review(&state.review) {
            Some(puzzles) => {
                commands.insert_resource(puzzles);
                commands.set_state(Screen::Retry);
            }
            None => notices.tell(say!("notice-no-mistake")),
        },
        _ => {}
    }
}

fn follow_progress(
    time: Res<Time<Real>>,
    disk: Res<Disk>,
    folders: Option<Res<Folders>>,
    mut state: ResMut<Reviewing>,
    mut library: ResMut<Library>,
    mut activity: ResMut<Activity>,
) {
    if state.is_filled_in {
        return;
    }
    activity.keep_awake();
    state.bypass_change_detection().review.update();
    if state.review.is_done() {
        state.is_filled_in = true;
    }
    let review = &state.review;
    if state.is_filled_in && !review.decisions.is_empty() && review.replay.part.side == 0 {
        let in_100_shapes = |loss: u32| (u64::from(loss) * 100 / review.decisions.len() as u64) as u32;
        let habits =
            review.habits().into_iter().map(|(habit, loss)| (habit.to_string(), in_100_shapes(loss)));
        let accuracy = review.accuracy().round() as u32;
        library.note_review(
            &review.replay.file_name(),
            accuracy,
            habits.collect(),
            &disk,
            folders.as_deref(),
        );
    }
    if state.is_filled_in || time.elapsed() > state.refreshed_at + REFRESH_TIME {
        state.refreshed_at = time.elapsed();
        state.moments = state.review.moments();
        if !state.has_moved
            && let Some(shape) = state.moments.first().map(|moment| moment.shape)
        {
            state.shape = shape;
        }
        state.moments.sort_by_key(|moment| moment.shape);
        state.verdicts_shown = state.review.verdicts().count();
    }
}

/// An imported side waits until the player has said that it is theirs.
fn study_mistakes(
    mut state: ResMut<Reviewing>,
    progress: Res<Progress>,
    player: Res<PlayerId>,
    mut commands: Commands,
) {
    if state.is_filled_in && !state.is_studied && owner_in_doubt(&state.review.replay, &progress).is_none() {
        state.is_studied = true;
        commands.spawn_batch(Study::of(&state.review, &progress, *player));
    }
}
