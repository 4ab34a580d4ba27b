//! Setting up a game on a screen, and saving it as a mode.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::{KeyCode::*, *},
};
use minofall::{Game, Mode, Screen, playfield::Stats};
use tempfile::TempDir;

use crate::{history::continued, layout::DESKTOP, support::Player};

/// Ten lines under the console rules at ten rows a second, with two previews, hold and three rows of garbage.
fn set_up(player: &mut Player) {
    player.choose("Custom game");
    for (row, steps) in
        [("Goal", 1), ("Rules", 3), ("Gravity", 4), ("Previews", 3), ("Hold", 1), ("Garbage", 1)]
    {
        player.focus(row).tap(&vec![ArrowRight; steps]);
    }
    assert!(player.shows("Clear 10 lines, under the console rules."), "{:?}", player.texts());
}

fn check_game(player: &mut Player) {
    let game = player.next().snapshot();
    assert_eq!((game.board.stack_height(), game.queue.previews(&game.rules).count()), (3, 2));
    assert!(player.shows("LINES LEFT"));
    assert!(player.tap(&[KeyC]).frame(20).snapshot().hold.shape.is_some());
    let (_, row) = player.tap(&[ArrowDown]).wait(50).corner();
    assert_eq!(player.wait(1000).corner().1, row - 10);
}

/// A text field reads what a key means, and not where it is.
fn type_letters(player: &mut Player, letters: &str) {
    for letter in letters.chars() {
        let (key_code, logical_key) = match letter {
            '\u{8}' => (Backspace, Key::Backspace),
            ' ' => (Space, Key::Space),
            _ => (KeyA, Key::Character(letter.to_string().into())),
        };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let text = Some(letter.to_string().into());
            let (logical_key, window) = (logical_key.clone(), player.window());
            player.world().write_message(KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window,
            });
        }
        player.settle();
    }
}

#[test]
fn a_custom_game_is_played_as_it_was_set_and_can_be_continued_and_restarted() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    set_up(&mut player);
    check_game(player.choose("Play"));
    assert_eq!(
        (player.get::<Game>().setup().mode, player.wait(1000).get::<Stats>().shapes),
        (Mode::Custom, 1)
    );
    player.quit();
    check_game(continued(&data).tap(&[KeyR]));
}

#[test]
fn a_custom_game_is_saved_as_a_mode_file_and_no_save_takes_anothers_place() {
    let data = TempDir::new().unwrap();
    let mut player = Player::laid_out(DESKTOP, data.path());
    set_up(&mut player);
    player.focus("Garbage").tap(&[ArrowDown]);
    type_letters(&mut player, "Old Dix\u{8}g");
    assert_eq!(player.choose("Save as a mode").screen(), Screen::Menu);
    let is_offered = |player: &mut Player, name: &str| player.texts().contains(&name.to_uppercase());
    player.until("the menu offers it", |player| is_offered(player, "Old Dig"));
    player.choose("Custom game").choose("Save as a mode");
    player.until("the menu offers both", |player| is_offered(player, "Old Dig 2"));
    player.quit();

    assert!(data.path().join("modes/old-dig.toml").exists());
    check_game(Player::storing_in(data.path()).choose("Old Dig"));
}
