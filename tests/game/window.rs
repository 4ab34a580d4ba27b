//! The real binary in a real window, under Xvfb with software rendering.

#![cfg(target_os = "linux")]

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::support::{eventually, minofall, write};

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
