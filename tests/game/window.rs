//! The real binary in a real window, under Xvfb with software rendering.

#![cfg(target_os = "linux")]

use std::{
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::{
    replays::replays_in,
    support::{eventually, minofall, run, write},
};

const NEEDS: &str = "this test needs Xvfb, xdotool and ImageMagick; scripts/test installs them";

/// A process that does not outlive its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop {
    display: String,
    _server: Process,
}

impl Desktop {
    fn new() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect(NEEDS);
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _server: Process(server) }
    }

    fn tool(&self, line: &str) -> Vec<u8> {
        let words: Vec<_> = line.split(' ').collect();
        Command::new(words[0]).args(&words[1..]).env("DISPLAY", &self.display).output().expect(NEEDS).stdout
    }

    fn game(&self, data: &Path) -> Command {
        let mut command = minofall();
        command.env("DISPLAY", &self.display).arg("--data-dir").arg(data);
        command
    }

    fn launch(&self, data: &Path, args: &[&str]) -> Process {
        write(data, "settings.toml", "music_volume = 0\neffects_volume = 0\n");
        let game = Process(self.game(data).args(args).stderr(Stdio::null()).spawn().unwrap());
        eventually("something is drawn", || self.bright_pixels("1280x720+0+0") > 500);
        self.tool("xdotool search --name Minofall windowfocus --sync");
        game
    }

    /// How many pixels of a rectangle are brighter than any panel.
    fn bright_pixels(&self, rectangle: &str) -> usize {
        let picture = self.tool(&format!("import -window root -crop {rectangle} -depth 8 rgb:-"));
        picture.chunks(3).filter(|pixel| pixel.iter().any(|&channel| channel > 190)).count()
    }
}

#[test]
fn keys_change_the_picture() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let _game = desktop.launch(data.path(), &["play", "practice", "--seed", "1"]);
    let bottom_left_of_well = "60x120+492+540";
    assert_eq!(desktop.bright_pixels(bottom_left_of_well), 0);
    desktop.tool("xdotool key --delay 0 Left Left Left Left space");
    eventually("the shape lies at the left wall", || desktop.bright_pixels(bottom_left_of_well) > 900);
}

#[test]
fn without_a_gpu_there_is_a_plain_message() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let drivers = [("VK_DRIVER_FILES", "none"), ("VK_ICD_FILENAMES", "none"), ("WGPU_BACKEND", "vulkan")];
    let output = desktop.game(data.path()).envs(drivers).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && errors.contains("no GPU") && !errors.contains("panicked"),
        "{errors}"
    );
}

#[test]
fn a_game_that_is_killed_goes_on_with_the_same_board() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let lower_well = || desktop.tool("import -window root -crop 290x150+495+500 -depth 8 rgb:-");
    let game = desktop.launch(data.path(), &["play", "practice", "--seed", "1"]);
    desktop.tool("xdotool key Left Left Left space Right Right Right space space");
    eventually("three shapes are saved", || {
        let verify = |file: &PathBuf| run(&["verify", file.to_str().unwrap()], "").json().pop();
        replays_in(data.path()).first().and_then(verify).is_some_and(|result| result["shapes"] == 3)
    });
    let mut before = Vec::new();
    eventually("the effects have faded", || {
        std::thread::sleep(std::time::Duration::from_secs(1));
        std::mem::replace(&mut before, lower_well()) == before
    });
    drop(game);

    eventually("the window is gone", || desktop.bright_pixels("1280x720+0+0") == 0);
    let _game = desktop.launch(data.path(), &[]);
    eventually("the first row is longer than Classic's", || desktop.bright_pixels("12x20+174+130") > 0);
    desktop.tool("xdotool key Return");
    eventually("the game is open", || desktop.bright_pixels("200x80+100+30") == 0);
    desktop.tool("xdotool key Escape");
    eventually("the board is as it was", || lower_well() == before);
}
