//! The page beside the tic-tac-toe board: the status, the opponent, the tally and the hints.

use bevy::{prelude::*, ui::Checked, ui_widgets::Activate};
use strum::VariantArray;

use super::common::back_to;
use crate::{
    assets::{Palette, Scenery},
    input::MenuAction,
    shell::{Frame, Screen},
    storage::Control,
    text::{Phrase, say},
    tictactoe::{Cursor, Grid, Layout, Mark, Opponent, OpponentChosen, Outcome, Prospect, Tally, Tile, Turn},
    ui::{widget::Tone, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::TicTacToe), spawn_page);
    app.add_systems(
        Update,
        (back_to(Screen::Menu).in_set(Frame::Choose), (show_readouts, open_tab).in_set(Frame::Draw))
            .distributive_run_if(in_state(Screen::TicTacToe)),
    );
}

#[derive(Component, Clone, Copy)]
enum Readout {
    Status,
    Count(RoundResult),
    CountName(RoundResult),
    Hint(Tile),
}

/// How a round ended for X.
#[derive(Clone, Copy)]
enum RoundResult {
    Win,
    Draw,
    Loss,
}

#[derive(Component)]
struct OpponentTab(Opponent);

fn spawn_page(mut commands: Commands) {
    let hints = KeyHints(vec![
        KeyHint::actions(
            &[MenuAction::Left, MenuAction::Right, MenuAction::Up, MenuAction::Down],
            say!("hint-point"),
        ),
        KeyHint::confirm(say!("hint-place")),
        KeyHint::actions(&[MenuAction::Switch], say!("hint-opponent")),
        KeyHint::actions(&[MenuAction::Back], say!("hint-menu")),
    ]);
    commands.spawn((widget::page(Screen::TicTacToe, Scenery::SPRINT), hints)).with_children(|page| {
        let side = Node { justify_content: JustifyContent::Center, ..widget::column(10.0) };
        page.spawn((Placed(|stage| Layout::new(stage).side), side, Entrance::from(-32.0, 0.0)))
            .with_children(spawn_side);
        page.spawn((Placed(|stage| Layout::new(stage).board), widget::wrapping_row(0.0, 0.0))).with_children(
            |board| {
                for tile in Tile::all() {
                    let node = Node {
                        width: percent(33.3),
                        height: percent(33.3),
                        justify_content: JustifyContent::Center,
                        ..widget::row(0.0)
                    };
                    board.spawn(node).with_child((
                        widget::text(Phrase::default(), Face::Heading, 22.0, Palette::Dim),
                        Readout::Hint(tile),
                    ));
                }
            },
        );
    });
}

fn spawn_side(side: &mut ChildSpawnerCommands) {
    side.spawn(widget::header(say!("menu-tictactoe")));
    let node = Node { padding: UiRect::axes(px(42), px(14)), ..widget::column(4.0) };
    side.spawn(node).with_children(|panel| {
        panel.spawn(widget::plate());
        panel.spawn((
            widget::lettered(
                Phrase::default(),
                Lettering::new(Face::Heading, 50.0).within(310.0),
                Palette::Text,
            ),
            Readout::Status,
        ));
        panel.spawn(widget::row(0.0)).with_children(|tally| {
            for result in [RoundResult::Win, RoundResult::Draw, RoundResult::Loss] {
                tally.spawn((
                    widget::filling(widget::column(0.0)),
                    children![
                        (
                            widget::text(Phrase::default(), Face::Figure, 36.0, Palette::Text),
                            Readout::Count(result)
                        ),
                        (widget::caption(Phrase::default()), Readout::CountName(result)),
                    ],
                ));
            }
        });
    });
    side.spawn(widget::wrapping_row(2.0, 4.0)).with_children(|tabs| {
        for &opponent in Opponent::VARIANTS {
            let name = match opponent {
                Opponent::Easy => say!("tictactoe-easy"),
                Opponent::Standard => say!("tictactoe-standard"),
                Opponent::Perfect => say!("tictactoe-perfect"),
                Opponent::Person => say!("tictactoe-friend"),
            };
            tabs.spawn((widget::tab(name), OpponentTab(opponent))).observe(
                move |_: On<Activate>, mut commands: Commands| commands.trigger(OpponentChosen(opponent)),
            );
        }
    });
    side.spawn((
        widget::row(6.0),
        children![
            widget::shortcut_button(Tone::Gold, say!("tictactoe-new"), Shortcut::Control(Control::Restart)),
            widget::shortcut_button(Tone::Dark, say!("tictactoe-hints"), Shortcut::Control(Control::Hint)),
        ],
    ));
}

fn open_tab(
    opponent: Res<Opponent>,
    tabs: Query<(Entity, &OpponentTab, Has<Checked>)>,
    mut commands: Commands,
) {
    for (entity, tab, is_open) in &tabs {
        if is_open != (tab.0 == *opponent) {
            widget::set_checked(&mut commands, entity, !is_open);
        }
    }
}

fn show_readouts(
    grid: Res<Grid>,
    turn: Res<Turn>,
    opponent: Res<Opponent>,
    tally: Res<Tally>,
    cursor: Res<Cursor>,
    mut readouts: Query<(&Readout, &mut Localized, &mut Paint)>,
) {
    let is_shared = *opponent == Opponent::Person;
    let hinted = turn.persons_mark(*opponent).filter(|_| cursor.shows_hints);
    for (&readout, mut text, mut paint) in &mut readouts {
        let (phrase, colour) = match readout {
            Readout::Status => status(*turn, is_shared),
            Readout::Count(RoundResult::Win) => (tally.wins.into(), Palette::Cross),
            Readout::Count(RoundResult::Draw) => (tally.draws.into(), Palette::Text),
            Readout::Count(RoundResult::Loss) => (tally.losses.into(), Palette::Nought),
            Readout::CountName(result) => (count_name(result, is_shared), Palette::Dim),
            Readout::Hint(tile) => {
                match hinted.filter(|_| grid.mark(tile).is_none()).map(|mark| Prospect::of(*grid, tile, mark))
                {
                    Some(Prospect::Win) => (say!("tictactoe-win"), Palette::Good),
                    Some(Prospect::Draw) => (say!("tictactoe-draw"), Palette::Dim),
                    Some(Prospect::Loss) => (say!("tictactoe-loss"), Palette::Danger),
                    None => (Phrase::default(), Palette::Dim),
                }
            }
        };
        text.set_if_neq(Localized(phrase));
        paint.set_if_neq(Paint::solid(colour));
    }
}

fn count_name(result: RoundResult, is_shared: bool) -> Phrase {
    match (result, is_shared) {
        (RoundResult::Win, false) => say!("tictactoe-wins"),
        (RoundResult::Win, true) => say!("tictactoe-x-wins"),
        (RoundResult::Draw, _) => say!("tictactoe-draws"),
        (RoundResult::Loss, false) => say!("tictactoe-losses"),
        (RoundResult::Loss, true) => say!("tictactoe-o-wins"),
    }
}

fn status(turn: Turn, is_shared: bool) -> (Phrase, Palette) {
    match (turn, is_shared) {
        (Turn::Of(Mark::X), false) => (say!("tictactoe-your-turn"), Palette::Cross),
        (Turn::Of(Mark::O), false) => (say!("tictactoe-wait"), Palette::Dim),
        (Turn::Of(Mark::X), true) => (say!("tictactoe-x-to-play"), Palette::Cross),
        (Turn::Of(Mark::O), true) => (say!("tictactoe-o-to-play"), Palette::Nought),
        (Turn::Over(Outcome::Won { by: Mark::X, .. }), false) => (say!("tictactoe-you-win"), Palette::Good),
        (Turn::Over(Outcome::Won { by: Mark::O, .. }), false) => {
            (say!("tictactoe-you-lose"), Palette::Danger)
        }
        (Turn::Over(Outcome::Won { by: Mark::X, .. }), true) => (say!("tictactoe-x-won"), Palette::Cross),
        (Turn::Over(Outcome::Won { by: Mark::O, .. }), true) => (say!("tictactoe-o-won"), Palette::Nought),
        (Turn::Over(Outcome::Drawn), _) => (say!("tictactoe-draw"), Palette::Text),
    }
}
