//! The play screen: the field, and over it the pause menu or the result.

use bevy::prelude::*;

use super::{
    pause::PauseMenu,
    remarks::{self, Best},
    result::ResultCard,
};
use crate::{
    controls::{Nav, Seat},
    play::{Game, Status},
    playfield::{Journal, Snapshot},
    replay::Library,
    shell::{Frame, SceneCut, Screen},
    storage::{BindingSet, Control, Rival},
    tuning::Ink,
    view::{Fields, rooms},
    widgets::*,
};

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play).and_then(resource_exists::<Game>);
    let best_may_differ =
        resource_changed::<Library>.or_eager(on_message::<SceneCut>).or_eager(state_changed::<Screen>);
    app.init_resource::<Best>().add_systems(
        Update,
        (
            notice_status,
            remarks::find_best.run_if(best_may_differ),
            capture.pipe(show_fields),
            draw.run_if(redrawing(Screen::Play)),
        )
            .chain()
            .in_set(Frame::Draw)
            .run_if(playing()),
    );
}

/// A run condition for the system that acts on choices while the game has this status.
pub(super) fn chosen_while(status: Status) -> impl SystemCondition<()> {
    IntoSystem::into_system(
        chosen(Screen::Play)
            .and_then(move |game: Option<Res<Game>>| game.is_some_and(|game| game.status() == status)),
    )
}

fn notice_status(
    (game, screen): (Res<Game>, Res<State<Screen>>),
    mut cuts: MessageReader<SceneCut>,
    mut drawn: Local<Option<Status>>,
    mut drawn_lesson: Local<Option<u32>>,
    mut menu: ResMut<Menu>,
    mut redraw: ResMut<Redraw>,
) {
    let lesson = game.lesson().map(|_| game.tracker.finesse.faults());
    let lesson_changed = std::mem::replace(&mut *drawn_lesson, lesson) != lesson;
    let was_cut = cuts.read().count() > 0;
    if drawn.replace(game.status()) != Some(game.status()) || screen.is_changed() {
        menu.focus = 0;
        redraw.request();
    } else if was_cut || lesson_changed {
        redraw.request();
    }
}

fn capture(world: &World) -> Snapshot {
    Snapshot::capture(world)
}

fn show_fields(
    In(snapshot): In<Snapshot>,
    (game, best): (Res<Game>, Res<Best>),
    journal: Res<Journal>,
    stage: Res<Stage>,
    mut fields: Fields,
) {
    let rooms = rooms(&stage, stage.room(), 1 + usize::from(game.other.is_some()));
    let notes = remarks::players_notes(&game, &snapshot, &best);
    fields.show(Seat::First, rooms[0], snapshot, journal.0.clone(), notes);
    if let Some(other) = &game.other {
        fields.show(
            Seat::Second,
            rooms[1],
            other.playfield.snapshot(),
            other.journal().into(),
            remarks::rivals_notes(other.rival),
        );
    }
}

fn play_hints(game: &Game, stage: &Stage) -> Vec<Hint> {
    use Control::{HardDrop, Hold, Left, Pause, Redo, Restart, Right, SoftDrop, TurnClockwise, Undo};
    if game.request.rival == Some(Rival::Person) {
        const HAND: &[Control] = &[Left, Right, SoftDrop, TurnClockwise, HardDrop, Hold];
        let hands = [(BindingSet::LeftHand, "Player 1"), (BindingSet::RightHand, "Player 2")];
        return hands
            .map(|(set, name)| Hint::Hand(set, HAND, name))
            .into_iter()
            .chain([Hint::Controls(&[Pause], "Pause")])
            .collect();
    }
    let mut hints = Hint::steering();
    hints.extend(game.setup().rules.deal.hold.then_some(Hint::Controls(&[Hold], "Hold")));
    if game.is_practice() {
        // A narrow bar has room for only the last of them beside the tools.
        hints.drain(..if stage.is_tall || stage.size.x >= 1260.0 { 0 } else { 3 });
        hints.extend([
            Hint::Controls(&[Undo], "Undo"),
            Hint::Controls(&[Redo], "Redo"),
            Hint::Controls(&[Control::Hint], "Hint"),
            Hint::Other("Mouse", "Paint"),
        ]);
    }
    hints.extend([
        Hint::Controls(&[Restart], "Restart"),
        Hint::Controls(&[Pause], if game.is_practice() { "Tools" } else { "Pause" }),
    ]);
    hints
}

/// In the finesse drill, the right presses for the shape that was taken back.
fn lesson(game: &Game, room: Rect) -> Option<Widget> {
    let words = game.lesson()?.strokes.iter().map(ToString::to_string).chain(["Drop".into()]);
    let card = panel(6.0, [caption("Too many presses"), note("The outline takes only:")])
        .with(words.map(|words| Widget::text(words, 17.0, Weight::Medium, Ink::Caution)));
    Some(
        Widget::column(0.0, [card.padding(16.0, 12.0)])
            .at(Rect::from_center_size(room.center() - Vec2::Y * 80.0, Vec2::new(220.0, 220.0))),
    )
}

fn draw(
    game: Res<Game>,
    pause: PauseMenu,
    result: ResultCard,
    bar: KeyBar,
    mut menu: ResMut<Menu>,
    mut page: Page,
) {
    let menu_hints = |back| {
        vec![
            Hint::Steps(&[Nav::Up, Nav::Down], "Choose"),
            Hint::Steps(&[Nav::Confirm], "Select"),
            Hint::Steps(&[Nav::Back], back),
        ]
    };
    let stage = *page.look.stage;
    let room = stage.room();
    let (card, hints) = match game.status() {
        Status::Running => {
            menu.set_rows(0);
            (lesson(&game, room), play_hints(&game, &stage))
        }
        Status::Paused => (Some(pause.widget(&stage, &mut menu)), menu_hints(pause.way_back())),
        Status::Over => {
            let mut hints = menu_hints("Menu");
            hints.extend(result.can_be_reviewed().then_some(Hint::Steps(&[Nav::Review], "Review")));
            (Some(result.widget(room, &mut menu)), hints)
        }
    };
    let name = match game.request.rule_file.as_str() {
        _ if game.drills_finesse => "Practice · finesse drill".into(),
        file if file == game.mode().rule_file() => game.mode().to_string(),
        file => format!("{} · {file}", game.mode()),
    };
    page.show(Layer::Page, [heading(name), bar.widget(hints)].into_iter().chain(card));
}
