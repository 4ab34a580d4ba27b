//! The play screen: the field, and over it the pause menu or the result.

use bevy::prelude::*;

use super::{pause::PauseMenu, progress::mark_text, result::ResultCard};
use crate::{
    controls::{Nav, Seat},
    play::{Game, Status},
    playfield::{Journal, Snapshot},
    replay::Library,
    shell::{Frame, SceneCut, Screen},
    storage::Control,
    tuning::Ink,
    view::{Fields, Notes},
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
            find_best.run_if(best_may_differ),
            capture.pipe(show_field),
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
    mut menu: ResMut<Menu>,
    mut redraw: ResMut<Redraw>,
) {
    let was_cut = cuts.read().count() > 0;
    if drawn.replace(game.status()) != Some(game.status()) || screen.is_changed() {
        menu.focus = 0;
        redraw.request();
    } else if was_cut {
        redraw.request();
    }
}

fn capture(world: &World) -> Snapshot {
    Snapshot::capture(world)
}

/// The game to beat: its score or time, and its splits.
#[derive(Resource, Default)]
struct Best(Option<(u64, Vec<u32>)>);

fn find_best(game: Res<Game>, library: Res<Library>, mut best: ResMut<Best>) {
    best.0 = library
        .best_besides(game.mode(), &game.replay)
        .map(|(past, mark)| (mark, past.result.splits.clone()));
}

/// The line under the main figure: the best, or in Sprint how far ahead of it or behind the player is.
fn remark(game: &Game, snapshot: &Snapshot, best: &Best) -> Option<(String, Ink)> {
    if game.is_practice() {
        return snapshot.phase.is_over().then(|| ("Topped out: undo".into(), Ink::Danger));
    }
    let (mark, splits) = best.0.as_ref().filter(|_| game.ranked)?;
    let lines = game.tracker.splits.len();
    let gap = |(&now, &then): (&u32, &u32)| i64::from(now) - i64::from(then);
    let at_last_line = game.tracker.splits.last().zip(splits.get(lines.wrapping_sub(1))).map(gap);
    // The best game's next line may already be overdue.
    let overdue = splits.get(lines).map(|then| gap((&snapshot.clock.tick, then))).filter(|&late| late > 0);
    Some(match at_last_line.max(overdue) {
        Some(late @ 1..) => (format!("{:.1} s behind", late as f32 / 1000.0), Ink::Danger),
        Some(early) => (format!("{:.1} s ahead", -early as f32 / 1000.0), Ink::Good),
        None => (format!("Best {}", mark_text(game.mode().ranking(), *mark, 2)), Ink::Dim),
    })
}

fn show_field(
    In(snapshot): In<Snapshot>,
    (game, best): (Res<Game>, Res<Best>),
    journal: Res<Journal>,
    stage: Res<Stage>,
    mut fields: Fields,
) {
    let notes = Notes { remark: remark(&game, &snapshot, &best), ..default() };
    fields.show(Seat::First, stage.room(), snapshot, journal.0.clone(), notes);
}

fn play_hints(game: &Game) -> Vec<Hint> {
    let rules = &game.setup().rules;
    let mut hints = vec![
        Hint::Controls(&[Control::Left, Control::Right], "Move"),
        Hint::Controls(&[Control::TurnAnticlockwise, Control::TurnClockwise], "Turn"),
        Hint::Controls(&[Control::SoftDrop], "Down"),
        Hint::Controls(&[Control::HardDrop], "Drop"),
    ];
    hints.extend(rules.deal.hold.then_some(Hint::Controls(&[Control::Hold], "Hold")));
    if game.is_practice() {
        hints.drain(..3);
        hints.extend([
            Hint::Controls(&[Control::Undo], "Undo"),
            Hint::Controls(&[Control::Redo], "Redo"),
            Hint::Other("Mouse", "Paint"),
        ]);
    }
    hints.push(Hint::Controls(&[Control::Restart], "Restart"));
    hints.push(Hint::Controls(&[Control::Pause], if game.is_practice() { "Tools" } else { "Pause" }));
    hints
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
    let room = page.look.stage.room();
    let (card, hints) = match game.status() {
        Status::Running => {
            menu.set_rows(0);
            (None, play_hints(&game))
        }
        Status::Paused => (Some(pause.widget(room, &mut menu)), menu_hints("Resume")),
        Status::Over => (Some(result.widget(room, &mut menu)), menu_hints("Menu")),
    };
    let name = match game.request.rule_file.as_str() {
        file if file == game.mode().rule_file() => game.mode().to_string(),
        file => format!("{} · {file}", game.mode()),
    };
    page.show(Layer::Page, [heading(name), bar.widget(hints)].into_iter().chain(card));
}
