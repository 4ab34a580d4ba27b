//! The words around the tic-tac-toe board: the status, the opponent, the hints and the tally.

use bevy::prelude::*;

use crate::{
    controls::Nav,
    shell::{Frame, Screen},
    storage::Control,
    tictactoe::{Cursor, Grid, Layout, Mark, Opponent, Outcome, Prospect, Tally, Turn},
    tuning::Ink,
    widgets::*,
};

pub(super) fn plugin(app: &mut App) {
    let stale =
        redrawing(Screen::TicTacToe).or_eager(resource_changed::<Turn>).or_eager(resource_changed::<Cursor>);
    app.add_systems(
        Update,
        (
            leave.in_set(Frame::Choose).run_if(chosen(Screen::TicTacToe)),
            draw.in_set(Frame::Draw).run_if(in_state(Screen::TicTacToe).and_then(stale)),
        ),
    );
}

fn leave(choice: Res<Choice>, mut screen: ResMut<NextState<Screen>>) {
    if **choice == Some(Nav::Back) {
        screen.set(Screen::Menu);
    }
}

fn status(turn: Turn, opponent: Opponent) -> (&'static str, Ink) {
    match (turn, opponent == Opponent::Person) {
        (Turn::Of(Mark::X), false) => ("YOUR TURN", Ink::Cross),
        (Turn::Of(Mark::O), false) => ("WAIT", Ink::Dim),
        (Turn::Of(Mark::X), true) => ("X TO PLAY", Ink::Cross),
        (Turn::Of(Mark::O), true) => ("O TO PLAY", Ink::Nought),
        (Turn::Over(Outcome::Won { by: Mark::X, .. }), false) => ("YOU WIN", Ink::Good),
        (Turn::Over(Outcome::Won { by: Mark::O, .. }), false) => ("YOU LOSE", Ink::Danger),
        (Turn::Over(Outcome::Won { by: Mark::X, .. }), true) => ("X WINS", Ink::Cross),
        (Turn::Over(Outcome::Won { by: Mark::O, .. }), true) => ("O WINS", Ink::Nought),
        (Turn::Over(Outcome::Drawn), _) => ("DRAW", Ink::Text),
    }
}

fn draw(
    (grid, turn, opponent): (Res<Grid>, Res<Turn>, Res<Opponent>),
    (tally, cursor): (Res<Tally>, Res<Cursor>),
    bar: KeyBar,
    mut menu: ResMut<Menu>,
    mut page: Page,
) {
    menu.set_rows(0);
    let layout = Layout::new(&page.look.stage);
    let Rect { min, max } = layout.board;
    let (words, ink) = status(*turn, *opponent);
    let opponents = tabs(&["Easy", "Standard", "Perfect", "Two players"], *opponent as usize);
    let head = Widget::column(14.0, [opponents, Widget::text(words, 38.0, Weight::Bold, ink)]).centred();
    let names = if *opponent == Opponent::Person {
        ["X wins", "Draws", "O wins"]
    } else {
        ["Wins", "Draws", "Losses"]
    };
    let counts = names.into_iter().zip([tally.wins, tally.draws, tally.losses]);
    let counts = counts
        .map(|(name, count)| figure(name, count, Ink::Text).centred().width(layout.board.width() / 3.0));

    let hinted = turn.persons_mark(*opponent).filter(|_| cursor.shows_hints);
    let hints = grid.empty_tiles().filter_map(|tile| {
        let (word, ink) = match Prospect::of(*grid, tile, hinted?) {
            Prospect::Win => ("Win", Ink::Good),
            Prospect::Draw => ("Draw", Ink::Dim),
            Prospect::Loss => ("Loss", Ink::Danger),
        };
        Some(
            Widget::row(0.0, [Widget::text(word, 22.0, Weight::Medium, ink)]).centred().at(layout.tile(tile)),
        )
    });
    let placing = [
        Hint::Steps(&[Nav::Left, Nav::Right, Nav::Up, Nav::Down], "Point"),
        Hint::Steps(&[Nav::Confirm], "Place"),
    ];
    let fixed = [
        heading("Tic-tac-toe"),
        head.at(Rect::new(min.x, min.y - 116.0, max.x, min.y - 6.0)),
        Widget::row(0.0, counts).at(Rect::new(min.x, max.y + 6.0, max.x, max.y + 76.0)),
        bar.widget(placing.into_iter().filter(|_| !matches!(*turn, Turn::Over(_))).chain([
            Hint::Controls(&[Control::Restart], "New game"),
            Hint::Controls(&[Control::Hint], if cursor.shows_hints { "Hide hints" } else { "Hints" }),
            Hint::Steps(&[Nav::Switch], "Opponent"),
            Hint::Steps(&[Nav::Back], "Menu"),
        ])),
    ];
    page.show(Layer::Page, fixed.into_iter().chain(hints));
}
