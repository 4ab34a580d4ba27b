//! The real binary in a real window, under Xvfb with software rendering.

#![cfg(target_os = "linux")]

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    binary::{minofall, run},
    replays::replays_in,
    support::{eventually, write},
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

    fn has_pixel(&self, x: u32, y: u32, colour: [u8; 3]) -> bool {
        let pixel = self.tool(&format!("import -window root -crop 1x1+{x}+{y} -depth 8 rgb:-"));
        pixel.len() == 3 && pixel.iter().zip(colour).all(|(seen, wanted)| seen.abs_diff(wanted) <= 2)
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
    let bottom_left_of_well = "60x110+498+540";
    assert_eq!(desktop.bright_pixels(bottom_left_of_well), 0);
    desktop.tool("xdotool key --delay 0 Left Left Left Left space");
    eventually("the shape lies at the left wall", || desktop.bright_pixels(bottom_left_of_well) > 900);
}

#[test]
fn a_skin_that_is_saved_at_the_same_size_changes_the_picture() {
    let (desktop, data, assets) = (Desktop::new(), TempDir::new().unwrap(), TempDir::new().unwrap());
    let save_skin = |colour: &str| {
        let picture = desktop.tool(&format!("convert -size 256x256 xc:{colour} png32:-"));
        write(assets.path(), "skins/flat.png", picture);
    };
    save_skin("white");
    write(assets.path(), "theme.toml", "skin = \"flat\"");
    let folder = assets.path().to_str().unwrap();
    let _game = desktop.launch(data.path(), &["play", "practice", "--seed", "1", "--assets", folder]);
    let bottom_left_of_well = "60x110+498+540";
    desktop.tool("xdotool key --delay 0 Left Left Left Left space");
    eventually("the shape is bright", || desktop.bright_pixels(bottom_left_of_well) > 900);
    save_skin("black");
    eventually("the shape is dark", || desktop.bright_pixels(bottom_left_of_well) == 0);
}

#[test]
fn scenery_keeps_its_colours_under_a_panel_and_follows_its_file_and_the_window() {
    let (desktop, data, assets) = (Desktop::new(), TempDir::new().unwrap(), TempDir::new().unwrap());
    let save_halves = |left: &str, right: &str| {
        let picture = desktop.tool(&format!("convert -size 160x180 xc:{left} xc:{right} +append png32:-"));
        write(assets.path(), "backgrounds/halves.png", picture);
    };
    save_halves("#0000f0", "#603020");
    write(assets.path(), "theme.toml", "panel = \"#202020\"\nscenery = [{ picture = \"halves\" }]");
    let folder = assets.path().to_str().unwrap();
    let _game = desktop.launch(data.path(), &["play", "practice", "--seed", "1", "--assets", folder]);
    // The scenery is drawn another way once it has stood still for a frame, so each look is taken twice.
    let settles_at = |what: &str, x, y, colour| {
        eventually(what, || desktop.has_pixel(x, y, colour));
        thread::sleep(std::time::Duration::from_secs(1));
        assert!(desktop.has_pixel(x, y, colour), "{what}");
    };
    settles_at("the left half is blue", 100, 300, [0, 0, 0xf0]);
    settles_at("the right half is brown", 1000, 300, [0x60, 0x30, 0x20]);
    // Blended by its light, the blue would be 106.
    settles_at("the hold panel is 85% opaque", 420, 130, [27, 27, 63]);

    save_halves("#0000f0", "#004020");
    settles_at("the right half is green", 1000, 300, [0, 0x40, 0x20]);
    desktop.tool("xdotool search --name Minofall windowsize 2400 720");
    settles_at("the left half has grown", 900, 300, [0, 0, 0xf0]);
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
    saved_game(data.path(), 3);
    let mut before = Vec::new();
    eventually("the effects have faded", || {
        thread::sleep(std::time::Duration::from_secs(1));
        std::mem::replace(&mut before, lower_well()) == before
    });
    drop(game);

    eventually("the window is gone", || desktop.bright_pixels("1280x720+0+0") == 0);
    let _game = desktop.launch(data.path(), &[]);
    eventually("the gold button says Continue, which is longer than Play", || {
        desktop.bright_pixels("20x16+235+222") < 300
    });
    desktop.tool("xdotool key Return");
    eventually("the logo is gone", || desktop.bright_pixels("80x30+325+66") < 100);
    desktop.tool("xdotool key Escape");
    eventually("the board is as it was", || lower_well() == before);
}

/// What `verify` says of the folder's replay, once it holds this many shapes.
fn saved_game(data: &Path, shapes: u64) -> Value {
    let mut game = Value::Null;
    eventually("the shapes are saved", || {
        let verify = |file: &PathBuf| run(&["verify", file.to_str().unwrap()], "").json().pop();
        game = replays_in(data).first().and_then(verify).unwrap_or_default();
        game["shapes"] == shapes
    });
    game
}

/// An empty board, and the queue `#Q=[](T)SZ`.
const T_FIRST: &str = "v115@vhAAgWdAFLDmClcJSAVDEHBEooRBUoAVBzn88AQiTe?ETBAAA";

#[test]
fn a_tap_and_a_hold_during_a_stall_are_told_apart() {
    for (seconds_held, board) in
        [("0.02", ["...#......", "..###....."]), ("0.25", [".#........", "###......."])]
    {
        let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
        let game = desktop.launch(data.path(), &["play", "practice", "--fumen", T_FIRST]);
        desktop.tool(&format!("kill -STOP {}", game.0.id()));
        desktop.tool(&format!("xdotool sleep 0.2 keydown Left sleep {seconds_held} keyup Left"));
        desktop.tool(&format!("kill -CONT {}", game.0.id()));
        desktop.tool("xdotool key space");
        assert_eq!(saved_game(data.path(), 1)["board"], json!(board), "held for {seconds_held} s");
    }
}

#[test]
fn a_queue_is_typed_by_the_keycaps_of_a_german_keyboard() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    desktop.tool("setxkbmap de");
    let _game = desktop.launch(data.path(), &["play", "practice"]);
    // X's key 29 is at the place of a US keyboard's Y.
    desktop.tool("xdotool key Escape Down Down Down Down Return 29 Return Escape space");
    assert_eq!(saved_game(data.path(), 1)["board"], json!(["...##.....", "....##...."]));
}

#[test]
fn a_fumens_pages_are_turned() {
    // An I fills a row, an O goes to the left wall, and the third page shows it there.
    let three_pages = "v115@bhC8DeC8JeRQYQAGuMDEFbEcEo488Aw6TQEvhBTpQQ?AOn9TASoKTASITUE1CyrDAAA";
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let _game = desktop.launch(data.path(), &["play", "practice", "--fumen", three_pages]);
    desktop.tool("xdotool key Next Next Next Prior space");
    assert_eq!(saved_game(data.path(), 1)["board"], json!(["....##....", "....##...."]));
}

#[test]
fn a_position_that_is_copied_and_pasted_has_the_same_shapes_to_come() {
    let play = |keys: &str| {
        let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
        let _game = desktop.launch(data.path(), &["play", "practice", "--seed", "1"]);
        desktop.tool(&format!("xdotool key --delay 150 {keys}{}", " space".repeat(9)));
        saved_game(data.path(), 9)["board"].take()
    };
    // If nothing were pasted, the shape that is dropped in between would stay.
    assert_eq!(play("Left Right ctrl+c Left space ctrl+v"), play("Left Right"));
}

#[test]
fn sound_returns_with_its_device_after_one_notice() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    // The device is a pipe, which is unplugged while nobody reads it.
    let (pipe, errors) = (data.path().join("speaker"), data.path().join("errors"));
    desktop.tool(&format!("mkfifo {}", pipe.display()));
    let device = format!("pcm.!default {{ type file slave.pcm null format raw file {pipe:?} }}");
    write(data.path(), ".asoundrc", device);
    let mut command = desktop.game(data.path());
    command.env("HOME", data.path()).stderr(File::create(&errors).unwrap());
    let _game = Process(command.spawn().unwrap());
    let listen = || {
        let pipe = pipe.clone();
        let ear = thread::spawn(move || {
            BufReader::new(File::open(pipe).unwrap()).bytes().flatten().any(|byte| byte != 0)
        });
        eventually("the music is heard", || ear.is_finished());
        assert!(ear.join().unwrap());
    };
    let errors = || fs::read_to_string(&errors).unwrap();
    listen();
    eventually("the game says so", || errors().contains("The sound device is gone"));
    assert!(errors().lines().count() < 20, "{}", errors());
    listen();
}
