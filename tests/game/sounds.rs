//! Sounds as other programs write them, the cues of a game, and music that follows the game and the window.

use std::fs;

use bevy::{
    prelude::{KeyCode::*, *},
    window::WindowFocused,
};
use minofall::{
    Mode, StartGame,
    playfield::{Input, InputQueue},
};
use tempfile::TempDir;

use crate::{
    binary::run,
    support::{Player, position, request, write},
};

/// A mono WAV of 400 bytes of samples, whose header states this length for them.
fn wav(rate: u32, stated_length: u32) -> Vec<u8> {
    let numbers =
        |numbers: &[u32]| numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>();
    let format = numbers(&[16, 0x1_0001, rate, rate * 2, 0x10_0002]);
    let sizes = [stated_length.saturating_add(36), stated_length].map(u32::to_le_bytes);
    [b"RIFF".as_slice(), &sizes[0], b"WAVEfmt ", &format, b"data", &sizes[1], &[9; 400]].concat()
}

#[test]
fn an_odd_rate_and_a_wav_from_a_pipe_pass_and_an_absurd_rate_is_refused() {
    for (bytes, fault) in [
        (wav(100_003, 400), ""),
        (wav(44_100, u32::MAX), ""),
        (wav(44_100, 0), ""),
        (wav(44_100, 800), "drop.wav: the sound is cut off"),
        (wav(1_000_000, 400), "drop.wav: its sample rate must be from 1000 to 384000 Hz"),
    ] {
        let assets = TempDir::new().unwrap();
        write(assets.path(), "sounds/drop.wav", bytes);
        let ran = run(&["assets", "check", "--assets", assets.path().to_str().unwrap()], "");
        assert!(ran.errors.contains(fault) && (ran.status == Some(0)) == fault.is_empty(), "{}", ran.errors);
    }
}

#[test]
fn the_music_fades_while_the_player_is_in_another_window() {
    let mut player = Player::at_menu(default());
    let volume_after = |player: &mut Player, focused, ms| {
        player.world().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
        let world = player.wait(ms).world();
        world.query::<&PlaybackSettings>().single(world).unwrap().volume.to_linear()
    };
    let full = volume_after(&mut player, true, 0);
    let fading = volume_after(&mut player, false, 200);
    assert!(0.0 < fading && fading < full);
    assert_eq!(volume_after(&mut player, false, 1000), 0.0);
    assert_eq!(volume_after(&mut player, true, 1000), full);
}

/// The volume of the sound with these bytes, if it is playing.
fn volume_of(player: &mut Player, bytes: &[u8]) -> Option<f32> {
    let mut voices = player.world().query::<(&AudioPlayer, &PlaybackSettings)>();
    let sources = player.get::<Assets<AudioSource>>();
    let is_it = |voice: &AudioPlayer| sources.get(&voice.0).is_some_and(|source| *source.bytes == *bytes);
    voices
        .iter(player.app.world())
        .find(|(voice, _)| is_it(voice))
        .map(|(_, settings)| settings.volume.to_linear())
}

pub fn is_playing(player: &mut Player, bytes: &[u8]) -> bool {
    volume_of(player, bytes).is_some()
}

/// Which of the special cues are playing. It waits for them to end.
fn cues(player: &mut Player) -> Vec<&'static str> {
    let mut names = vec!["spin", "combo", "back_to_back", "perfect_clear", "danger", "incoming", "garbage"];
    let read = |name: &str, ending: &str| fs::read(format!("assets/sounds/{name}.{ending}"));
    names.retain(|name| is_playing(player, &read(name, "wav").or(read(name, "ogg")).unwrap()));
    player.wait(6100);
    names
}

#[test]
fn spins_combos_back_to_back_and_perfect_clears_each_have_their_cue() {
    let board = ["####......", "###...####", "####.#####"];
    let mut player = Player::in_position(Mode::Practice, &board, "T");
    player.tap(&[ArrowUp]).press(ArrowDown).wait(2000).release(ArrowDown);
    assert_eq!(cues(player.tap(&[ArrowUp, Space]).next()), ["spin"]);

    let mut player = Player::in_position(Mode::Practice, &["#####.####"; 8], "I I");
    assert_eq!(cues(player.tap(&[ArrowUp, Space]).next()), [""; 0]);
    assert_eq!(cues(player.tap(&[ArrowUp, Space]).next()), ["combo", "back_to_back", "perfect_clear"]);
}

#[test]
fn garbage_is_heard_as_it_is_sent_and_as_it_rises_and_a_high_stack_once() {
    let mut player = Player::in_position(Mode::Practice, &["#........."; 14], "O O O");
    player.world().resource_mut::<InputQueue>().push(Input::Garbage(4));
    assert_eq!(cues(player.frame(10)), ["incoming"]);
    assert_eq!(cues(player.tap(&[Space]).next()), ["danger", "garbage"]);
    assert_eq!(cues(player.tap(&[Space]).next()), [""; 0]);
}

#[test]
fn each_kind_of_game_has_its_piece_whose_layers_answer_to_level_and_danger() {
    let track = |name: &str| fs::read(format!("assets/music/{name}.ogg")).unwrap();
    let mut player = Player::at_menu(default());
    for (mode, piece) in
        [(Mode::Sprint, "updraft"), (Mode::Versus, "crossfire"), (Mode::Marathon, "afterglow")]
    {
        player.start(StartGame::new(mode));
        assert!(is_playing(&mut player, &track(piece)), "{piece}");
    }
    let layers_heard = |player: &mut Player| {
        player.wait(1000);
        ["afterglow", "afterglow.level", "afterglow.danger"]
            .map(|name| volume_of(player, &track(name)).unwrap() > 0.0)
    };
    assert_eq!(layers_heard(&mut player), [true, false, false]);

    let mut one_line_short = position(&["###....###"], "I");
    one_line_short.lines = 9;
    player.start(request(Mode::Marathon, one_line_short));
    assert_eq!(layers_heard(player.tap(&[Space])), [true, true, false]);
    player.start(request(Mode::Marathon, position(&["#........."; 17], "")));
    assert_eq!(layers_heard(&mut player), [true, false, true]);
}
