//! Nothing piles up as the game goes on.

use bevy::prelude::{KeyCode::*, *};
use minofall::{Mode, StartGame};

use crate::support::Player;

#[test]
fn entities_stay_level_over_many_games_and_screens() {
    let mut player = Player::at_menu(default());
    let mut round = || {
        for mode in [Mode::Classic, Mode::Versus, Mode::Practice] {
            player.start(StartGame::new(mode).with_seed(1));
            player.tap(&[Space; 4]).tap(&[KeyR]);
        }
        player
            .tap(&[Escape])
            .choose("Settings")
            .tap(&[Escape])
            .choose("Main menu")
            .choose("Tic-tac-toe")
            .tap(&[Escape]);
        player.wait(7000).world().entities().count_spawned()
    };
    let level = [round(), round()][1];
    assert_eq!([round(), round(), round()], [level; 3]);
}
