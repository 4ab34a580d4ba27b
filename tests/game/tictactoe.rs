//! Tic-tac-toe: its rules and opponents over every position, and whole games in a headless app.

use std::collections::HashSet;

use bevy::{
    prelude::{KeyCode::*, *},
    window::PrimaryWindow,
};
use minofall::{GamePlugin, tictactoe::*};
use tempfile::TempDir;

use crate::support::{Player, write};

/// Calls `visit` for each position of each game in which `moves` gives the tiles to try.
fn walk(
    grid: Grid,
    mark: Mark,
    moves: &impl std::ops::Fn(Grid, Mark) -> Vec<Tile>,
    visit: &mut impl FnMut(Grid, Mark),
) {
    visit(grid, mark);
    if grid.outcome().is_none() {
        moves(grid, mark)
            .into_iter()
            .for_each(|tile| walk(grid.with(tile, mark), mark.other(), moves, visit));
    }
}

fn any_move(grid: Grid, _: Mark) -> Vec<Tile> {
    grid.empty_tiles().collect()
}

fn winner(grid: Grid) -> Option<Mark> {
    if let Outcome::Won { by, .. } = grid.outcome()? { Some(by) } else { None }
}

#[test]
fn the_rules_give_the_known_counts() {
    let (mut positions, mut ends) = (HashSet::new(), [0; 3]);
    walk(default(), Mark::X, &any_move, &mut |grid, _| {
        positions.insert(grid);
        if grid.outcome().is_some() {
            ends[winner(grid).map_or(2, |mark| mark as usize)] += 1;
        }
    });
    assert_eq!((positions.len(), ends), (5478, [131_184, 77_904, 46_080]));
}

#[test]
fn standard_wins_else_blocks_and_perfect_wins_at_once_where_it_can() {
    let mut positions = HashSet::new();
    for first in [Mark::X, Mark::O] {
        walk(default(), first, &any_move, &mut |grid, mark| {
            positions.extend((mark == Mark::O && grid.outcome().is_none()).then_some(grid))
        });
    }
    assert_eq!(positions.len(), 4520);
    for grid in positions {
        let winning = |mark| {
            grid.empty_tiles().filter(|&tile| winner(grid.with(tile, mark)) == Some(mark)).collect::<Vec<_>>()
        };
        let (wins, blocks, standard) =
            (winning(Mark::O), winning(Mark::X), Opponent::Standard.candidates(grid, Mark::O));
        if !wins.is_empty() {
            assert_eq!((standard, Opponent::Perfect.candidates(grid, Mark::O)), (wins.clone(), wins));
        } else {
            assert_eq!(standard, if blocks.is_empty() { any_move(grid, Mark::O) } else { blocks });
        }
    }
}

#[test]
fn perfect_loses_no_line_of_play_and_varies() {
    let moves = |grid, mark| {
        if mark == Mark::O { Opponent::Perfect.candidates(grid, mark) } else { any_move(grid, mark) }
    };
    for first in [Mark::X, Mark::O] {
        walk(default(), first, &moves, &mut |grid, _| assert_ne!(winner(grid), Some(Mark::X), "{grid:?}"));
    }
    assert_eq!(moves(default(), Mark::O).len(), 9);
}

fn tile(index: usize) -> Tile {
    Tile::all().nth(index).unwrap()
}

/// Opens the game, and restarts until it is X's turn.
fn open(plugin: GamePlugin, switches: usize) -> Player {
    let mut player = Player::at_menu(plugin);
    player.choose("Tic-tac-toe").tap(&vec![Tab; switches]);
    while *player.get::<Turn>() != Turn::Of(Mark::X) || *player.get::<Grid>() != default() {
        player.tap(&[KeyR]);
    }
    player
}

fn click(player: &mut Player, index: usize, button: MouseButton) -> Grid {
    // The tiles' panels are the sprites at depth 1.
    let mut sprites = player.world().query::<(&Sprite, &Transform)>();
    let mut tiles: Vec<_> =
        sprites.iter(player.app.world()).map(|(_, at)| at.translation).filter(|at| at.z == 1.0).collect();
    tiles.sort_by_key(|at| (-at.y as i32, at.x as i32));
    *player
        .point_at(Vec2::new(tiles[index].x, -tiles[index].y))
        .mouse(button, true)
        .mouse(button, false)
        .frame(0)
        .get::<Grid>()
}

#[test]
fn clicks_on_a_taken_tile_during_the_wait_and_with_another_button_do_nothing() {
    let mut player = open(default(), 0);
    assert!(player.shows("YOUR TURN"));
    assert_eq!(click(&mut player, 4, MouseButton::Right), default());
    let one_move = click(&mut player, 4, MouseButton::Left);
    assert!(one_move.mark(tile(4)) == Some(Mark::X) && player.shows("WAIT"));
    assert_eq!(click(&mut player, 0, MouseButton::Left), one_move);
    assert_eq!(*player.wait(999).get::<Grid>(), one_move);
    let two_moves = *player.wait(1).get::<Grid>();
    assert_eq!(two_moves.empty_tiles().count(), 7);
    assert_eq!(click(&mut player, 4, MouseButton::Left), two_moves);
}

#[test]
fn a_whole_game_against_perfect_is_lost_by_careless_play_and_tallied() {
    let mut player = open(default(), 1);
    for _ in 0..5 {
        let grid = *player.get::<Grid>();
        let worst = Tile::all().position(|tile| {
            grid.mark(tile).is_none() && Prospect::of(grid, tile, Mark::X) == Prospect::Loss
        });
        click(
            &mut player,
            worst.or(Tile::all().position(|tile| grid.mark(tile).is_none())).unwrap_or(0),
            MouseButton::Left,
        );
        player.wait(1000);
    }
    assert!(player.shows("YOU LOSE") && player.get::<Tally>().losses == 1);
    let ended = *player.get::<Grid>();
    assert!((0..9).all(|index| click(&mut player, index, MouseButton::Left) == ended));
    let mut marks = player.world().query::<(&MarkSprite, &Visibility)>();
    assert!(
        marks
            .iter(player.app.world())
            .all(|(sprite, shown)| (*shown != Visibility::Hidden) == ended.mark(sprite.0).is_some())
    );
    assert_eq!(*player.tap(&[KeyR]).get::<Grid>(), default());
}

#[test]
fn a_win_on_the_ninth_move_is_a_win_also_after_a_resize() {
    let mut player = open(default(), 2);
    player.world().spawn((Window { resolution: (700, 1200).into(), ..default() }, PrimaryWindow));
    player.frame(0);
    for index in [0, 1, 2, 3, 5, 4, 7, 6, 8] {
        click(&mut player, index, MouseButton::Left);
    }
    assert_eq!(*player.get::<Turn>(), Turn::Over(Outcome::Won { by: Mark::X, line: [2, 5, 8].map(tile) }));
    assert_eq!((player.get::<Tally>().wins, player.get::<Tally>().draws), (1, 0));
}

#[test]
fn keys_place_marks_and_hints_name_each_empty_tile() {
    let mut player = open(default(), 2);
    player.tap(&[Enter, KeyH]);
    let count = |player: &mut Player, word| player.texts().iter().filter(|text| *text == word).count();
    assert_eq!(["WIN", "DRAW", "LOSS"].map(|word| count(&mut player, word)), [0, 4, 4]);
    assert_eq!(player.tap(&[ArrowUp, ArrowUp, Space]).get::<Grid>().mark(tile(1)), Some(Mark::O));
    assert_eq!(["WIN", "DRAW", "LOSS"].map(|word| count(&mut player, word)), [6, 1, 0]);
}

#[test]
fn either_side_may_start_and_the_thinking_time_is_tuned_live() {
    let assets = TempDir::new().unwrap();
    let mut player = open(GamePlugin::default().with_assets(assets.path()), 0);
    let starts = (0..60).filter(|_| *player.tap(&[KeyR]).get::<Turn>() == Turn::Of(Mark::X)).count();
    assert!((1..60).contains(&starts));
    while *player.get::<Turn>() != Turn::Of(Mark::O) {
        player.tap(&[KeyR]);
    }
    write(assets.path(), "theme.toml", "[tictactoe]\nthink_ms = 0");
    player.until("the computer moves without time passing", |player| *player.get::<Grid>() != default());
}
