//! The play screen: the field, and over it the pause menu or the result.

use bevy::prelude::*;

use super::{pause::PauseMenu, result::ResultCard};
use crate::{
    controls::{Nav, Seat},
    play::{Game, Status},
    playfield::{Journal, Snapshot},
    shell::{Frame, SceneCut, Screen},
    storage::Control,
    view::{Fields, Notes},
    widgets::*,
};

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play).and_then(resource_exists::<Game>);
    app.add_systems(
        Update,
        (notice_status, capture.pipe(show_field), draw.run_if(redrawing(Screen::Play)))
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

fn show_field(In(snapshot): In<Snapshot>, journal: Res<Journal>, stage: Res<Stage>, mut fields: Fields) {
    fields.show(Seat::First, stage.room(), snapshot, journal.0.clone(), Notes::default());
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
    hints.push(Hint::Controls(&[Control::Restart], "Restart"));
    hints.push(Hint::Controls(&[Control::Pause], "Pause"));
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
