//! The words around the tic-tac-toe board: the status, the opponent, the hints and the tally.

use bevy::prelude::*;

use crate::{
    assets::Palette,
    input::{MenuAction, MenuInput},
    shell::{Frame, Screen},
    storage::Control,
    tictactoe::{Cursor, Grid, Layout, Mark, Opponent, Outcome, Prospect, Tally, Turn},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    let stale =
        redrawing(Screen::TicTacToe).or_eager(resource_changed::<Turn>).or_eager(resource_changed::<Cursor>);
    app.add_systems(
        Update,
        (
            leave.in_set(Frame::Choose).run_if(in_state(Screen::TicTacToe)),
            draw.in_set(Frame::Draw).run_if(in_state(Screen::TicTacToe).and_then(stale)),
        ),
    );
}

fn leave(input: MenuInput, mut screen: ResMut<NextState<Screen>>) {
    if input.action() == Some(MenuAction::Back) {
        screen.set(Screen::Menu);
    }
}

fn status(turn: Turn, opponent: Opponent) -> (&'static str, Palette) {
    match (turn, opponent == Opponent::Person) {
        (Turn::Of(Mark::X), false) => ("YOUR TURN", Palette::Cross),
        (Turn::Of(Mark::O), false) => ("WAIT", Palette::Dim),
        (Turn::Of(Mark::X), true) => ("X TO PLAY", Palette::Cross),
        (Turn::Of(Mark::O), true) => ("O TO PLAY", Palette::Nought),
        (Turn::Over(Outcome::Won { by: Mark::X, .. }), false) => ("YOU WIN", Palette::Good),
        (Turn::Over(Outcome::Won { by: Mark::O, .. }), false) => ("YOU LOSE", Palette::Danger),
        (Turn::Over(Outcome::Won { by: Mark::X, .. }), true) => ("X WINS", Palette::Cross),
        (Turn::Over(Outcome::Won { by: Mark::O, .. }), true) => ("O WINS", Palette::Nought),
        (Turn::Over(Outcome::Drawn), _) => ("DRAW", Palette::Text),
    }
}

fn draw(
    grid: Res<Grid>,
    turn: Res<Turn>,
    opponent: Res<Opponent>,
    tally: Res<Tally>,
    cursor: Res<Cursor>,
    bar: KeyBar,
    mut focus: ResMut<MenuFocus>,
    mut page: Page,
) {
    focus.set_rows(0);
    let layout = Layout::new(&page.style.stage);
    let Rect { min, max } = layout.board;
    let (words, colour) = status(*turn, *opponent);
    let opponents = tabs(["Easy", "Standard", "Perfect", "Two players"], *opponent as usize);
    let head = Widget::column(14.0, [opponents, Widget::text(words, 38.0, Weight::Bold, colour)]).centred();
    let names = if *opponent == Opponent::Person {
        ["X wins", "Draws", "O wins"]
    } else {
        ["Wins", "Draws", "Losses"]
    };
    let counts = names.into_iter().zip([tally.wins, tally.draws, tally.losses]);
    let counts = counts
        .map(|(name, count)| figure(name, count, Palette::Text).centred().width(layout.board.width() / 3.0));

    let hinted = turn.persons_mark(*opponent).filter(|_| cursor.shows_hints);
    let hints = grid.empty_tiles().filter_map(|tile| {
        let (word, colour) = match Prospect::of(*grid, tile, hinted?) {
            Prospect::Win => ("Win", Palette::Good),
            Prospect::Draw => ("Draw", Palette::Dim),
            Prospect::Loss => ("Loss", Palette::Danger),
        };
        Some(
            Widget::row(0.0, [Widget::text(word, 22.0, Weight::Medium, colour)])
                .centred()
                .at(layout.tile(tile)),
        )
    });
    let placing = [
        KeyHint::Actions(&[MenuAction::Left, MenuAction::Right, MenuAction::Up, MenuAction::Down], "Point"),
        KeyHint::Actions(&[MenuAction::Confirm], "Place"),
    ];
    let fixed = [
        heading("Tic-tac-toe"),
        head.at(Rect::new(min.x, min.y - 116.0, max.x, min.y - 6.0)),
        Widget::row(0.0, counts).at(Rect::new(min.x, max.y + 6.0, max.x, max.y + 76.0)),
        bar.widget(placing.into_iter().filter(|_| !matches!(*turn, Turn::Over(_))).chain([
            KeyHint::Controls(&[Control::Restart], "New game"),
            KeyHint::Controls(&[Control::Hint], if cursor.shows_hints { "Hide hints" } else { "Hints" }),
            KeyHint::Actions(&[MenuAction::Switch], "Opponent"),
            KeyHint::Actions(&[MenuAction::Back], "Menu"),
        ])),
    ];
    page.show(Layer::Page, fixed.into_iter().chain(hints));
}
