//! Sounds as other programs write them, and music that follows the window.

use bevy::{prelude::*, window::WindowFocused};
use tempfile::TempDir;

use crate::support::{Player, run, write};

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
