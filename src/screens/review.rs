//! The review screen: stepping through a game's shapes and its mistakes.

use bevy::prelude::*;

use super::{retry::Puzzles, review_panels};
use crate::{
    coach::{Decision, Review, Verdict},
    controls::{Nav, Seat},
    play::StartGame,
    playfield::Snapshot,
    replay::Library,
    shell::{Activity, Frame, Notices, Screen},
    storage::{Disk, Folders},
    tuning::Ink,
    view::{Fields, Notes},
    widgets::*,
};

/// While the review fills in, the page is drawn again only this often, to leave the processor to it.
const REFRESH_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    let is_elsewhere = |screen: Res<State<Screen>>, state: Option<Res<Reviewing>>| match **screen {
        Screen::Review | Screen::Retry => false,
        Screen::Play | Screen::Settings => state.is_some_and(|state| !state.is_played_on),
        _ => true,
    };
    let close = |mut commands: Commands| commands.remove_resource::<Reviewing>();
    app.add_systems(Update, close.in_set(Frame::Read).run_if(state_changed::<Screen>.and_then(is_elsewhere)))
        .add_systems(
            Update,
            (
                choose.in_set(Frame::Choose).run_if(chosen(Screen::Review)),
                (follow_progress, show_field, draw.run_if(redrawing(Screen::Review)))
                    .chain()
                    .in_set(Frame::Draw),
            )
                .run_if(in_state(Screen::Review).and_then(resource_exists::<Reviewing>)),
        );
}

#[derive(Resource)]
pub(super) struct Reviewing {
    pub review: Review,
    /// The shape on show.
    pub shape: usize,
    back_to: Screen,
    /// Until the player moves, the screen goes to the first fault by itself.
    has_moved: bool,
    /// Whether a game was started from it, whose pause menu leads back here.
    is_played_on: bool,
    was_done: bool,
    drawn_at: f32,
}

impl Reviewing {
    pub(super) fn new(review: Review, back_to: Screen) -> Self {
        Self {
            review,
            shape: 0,
            back_to,
            has_moved: false,
            is_played_on: false,
            was_done: false,
            drawn_at: 0.0,
        }
    }
}

/// Where the field goes, and where the panels beside or beneath it.
pub(super) fn layout(stage: &Stage) -> (Rect, Rect) {
    let room = Scrubber::room_above(stage);
    let room = Rect::from_center_size(room.center(), room.size().min(Vec2::new(1280.0, 1300.0)));
    let (field, panels) = match stage.is_tall {
        true => (
            Rect { max: room.max - Vec2::Y * 480.0, ..room },
            Rect { min: Vec2::new(room.min.x + 28.0, room.max.y - 470.0), ..room },
        ),
        false => {
            let middle = room.min.x + room.width() * 0.5;
            (
                Rect { max: room.max.with_x(middle), ..room },
                Rect { min: Vec2::new(middle + 12.0, room.min.y + 56.0), ..room },
            )
        }
    };
    (field, Rect { max: panels.max - Vec2::new(28.0, 6.0), ..panels })
}

/// A shape's position with the placement played lit up, and the outline of a better one.
pub(super) fn compared(decision: &Decision, verdict: Option<&Verdict>) -> (Snapshot, Notes) {
    let mut game = decision.before.clone();
    game.board.place(&decision.landed);
    let better =
        verdict.filter(|verdict| verdict.loss > 0).into_iter().flat_map(|verdict| verdict.best.cells());
    let (lit, marks) = (decision.played.cells().into(), better.map(|cell| (cell, Ink::Good)).collect());
    (game, Notes { lit, marks, bare: true, is_still: true, silent: true, ..default() })
}

fn choose(
    choice: Res<Choice>,
    mut state: ResMut<Reviewing>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Reviewing { review, shape, has_moved, back_to, is_played_on, .. } = &mut *state;
    let (now, faults) = (*shape, || review.faults().map(|(shape, _)| shape));
    (*has_moved, *is_played_on) = (true, false);
    match (**choice, review.decisions.get(now)) {
        (Some(Nav::Back), _) => screen.set(*back_to),
        (Some(Nav::Left), _) => *shape = now.saturating_sub(1),
        (Some(Nav::Right), _) if now + 1 < review.decisions.len() => *shape += 1,
        (Some(Nav::Up), _) => {
            *shape = faults().rfind(|&fault| fault < now).or(faults().next_back()).unwrap_or(now)
        }
        (Some(Nav::Down), _) => {
            *shape = faults().find(|&fault| fault > now).or(faults().next()).unwrap_or(now)
        }
        (Some(Nav::Confirm), Some(decision)) => {
            // The new game takes the place of the result that the review may have come from.
            *back_to = if *back_to == Screen::Play { Screen::Menu } else { *back_to };
            *is_played_on = true;
            commands.write_message(StartGame::on_from(&decision.before, &review.replay.header.rule_file));
        }
        (Some(Nav::Toggle), _) => match Puzzles::from_review(review) {
            Some(puzzles) => {
                commands.insert_resource(puzzles);
                screen.set(Screen::Retry);
            }
            None => notices.tell("There is no mistake to retry."),
        },
        _ => {}
    }
}

fn follow_progress(
    (time, scrubber, menu): (Res<Time<Real>>, Scrubber, Res<Menu>),
    (disk, folders): (Res<Disk>, Option<Res<Folders>>),
    mut state: ResMut<Reviewing>,
    mut library: ResMut<Library>,
    mut redraw: ResMut<Redraw>,
    mut activity: ResMut<Activity>,
) {
    let Reviewing { review, shape, has_moved, was_done, drawn_at, .. } = &mut *state;
    let dragged_to = scrubber
        .dragged_to()
        .map(|share| (share * review.decisions.len().saturating_sub(1) as f32).round() as usize);
    if let Some(target) = dragged_to.or(menu.picked).filter(|target| target != shape) {
        (*shape, *has_moved) = (target, true);
        redraw.request();
    }
    if *was_done {
        return;
    }
    activity.keep_awake();
    review.update();
    *was_done = review.is_done();
    if *was_done && !review.decisions.is_empty() {
        library.set_accuracy(
            &review.replay.file_name(),
            review.accuracy().round() as u32,
            &disk,
            folders.as_deref(),
        );
    }
    if *was_done || time.elapsed_secs() > *drawn_at + REFRESH_SECONDS {
        *drawn_at = time.elapsed_secs();
        *shape = review.faults().next().filter(|_| !*has_moved).map_or(*shape, |(first, _)| first);
        redraw.request();
    }
}

fn show_field(state: Res<Reviewing>, stage: Res<Stage>, mut fields: Fields) {
    if let Some(decision) = state.review.decisions.get(state.shape) {
        let (game, notes) = compared(decision, state.review.verdict(state.shape));
        fields.show(Seat::First, layout(&stage).0, game, Vec::new(), notes);
    }
}

fn draw(state: Res<Reviewing>, bar: KeyBar, mut menu: ResMut<Menu>, mut page: Page) {
    menu.set_rows(0);
    let (Reviewing { review, shape, .. }, stage) = (&*state, *page.look.stage);
    let shapes = review.decisions.len();
    let mut hints = vec![
        Hint::Steps(&[Nav::Left, Nav::Right], "Shape"),
        Hint::Steps(&[Nav::Up, Nav::Down], "Mistake"),
        Hint::Steps(&[Nav::Confirm], "Play on from here"),
    ];
    hints.extend(review.faults().next().map(|_| Hint::Steps(&[Nav::Toggle], "Retry my mistakes")));
    hints.push(Hint::Steps(&[Nav::Back], "Back"));
    let place = format!("Shape {} of {shapes}", (shape + 1).min(shapes));
    let timeline = Scrubber::widgets(&stage, *shape as f32 / shapes.saturating_sub(1).max(1) as f32, &place);
    let widgets = [
        heading(format!("Review · {}", review.replay.setup().mode)),
        review_panels::panels(review, *shape, layout(&stage).1),
        bar.widget(hints),
    ];
    page.show(Layer::Page, widgets.into_iter().chain(timeline));
}
