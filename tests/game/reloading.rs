//! Assets change under a running game.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use minofall::{BlockSprite, Board, GamePlugin, Mode, Rival, Score, StartGame, rules::RuleSet};
use tempfile::TempDir;

use crate::{
    binary::run,
    sounds::is_playing,
    sprites::drawn,
    support::{Player, edited, position, request, write},
};

const CLASSIC: &str = "rules/classic.toml";

fn classic_game(assets: &TempDir) -> Player {
    let mut player = Player::at_menu(GamePlugin::default().with_assets(assets.path()));
    player.start(request(Mode::Classic, position(&["###....###"], "I1")));
    player
}

pub fn background(player: &Player) -> String {
    player.get::<ClearColor>().0.to_srgba().to_hex()
}

pub fn block_picture(player: &mut Player) -> UVec2 {
    let mut query = player.world().query::<(&BlockSprite, &Sprite)>();
    let (_, sprite) = query.iter(player.app.world()).find(|(block, _)| block.falling_at().is_some()).unwrap();
    player.get::<Assets<Image>>().get(&sprite.image).unwrap().size()
}

#[test]
fn a_rule_files_numbers_apply_at_once_and_its_board_from_the_next_game() {
    let assets = TempDir::new().unwrap();
    let mut player = classic_game(&assets);
    write(
        assets.path(),
        CLASSIC,
        edited(CLASSIC, "points_per_line = 10", "points_per_line = 70").replace("height = 20", "height = 24"),
    );
    player.until("the rules change", |player| *player.get::<RuleSet>() != RuleSet::classic());
    assert_eq!((player.tap(&[Space]).get::<Score>().0, player.get::<Board>().height()), (70, 20));
    assert_eq!(player.tap(&[KeyR]).get::<Board>().height(), 24);
}

#[test]
fn the_theme_follows_a_save_a_rename_and_a_removal() {
    let assets = TempDir::new().unwrap();
    let mut player = classic_game(&assets);
    write(assets.path(), "theme.toml", "\u{feff}Background = \" #FF0000 \"\r\n");
    player.until("it is red", |player| background(player) == "#FF0000");
    write(assets.path(), "next", edited("theme.toml", "#0a0b1e", "#00ff00"));
    fs::rename(assets.path().join("next"), assets.path().join("theme.toml")).unwrap();
    player.until("it is green", |player| background(player) == "#00FF00");
    fs::remove_file(assets.path().join("theme.toml")).unwrap();
    player.until("it is as built in", |player| background(player) == "#0A0B1E");
}

#[test]
fn a_sprite_and_the_music_are_replaced() {
    let assets = TempDir::new().unwrap();
    let mut player = classic_game(&assets);
    write(assets.path(), "sprites/Block.PNG", fs::read("assets/sprites/cross.png").unwrap());
    player.until("the block is the new picture", |player| block_picture(player) == UVec2::splat(512));
    let sound = fs::read("assets/sounds/draw.wav").unwrap();
    write(assets.path(), "sounds/music.wav", &sound);
    player.until("the new music plays", |player| is_playing(player, &sound));
}

#[test]
fn a_bad_rule_file_keeps_the_last_good_one_and_says_where_until_it_is_mended() {
    let assets = TempDir::new().unwrap();
    let good = edited(CLASSIC, "points_per_line = 10", "points_per_line = 70");
    write(assets.path(), CLASSIC, &good);
    let mut player = classic_game(&assets);
    for (from, to, cause) in [
        ("previews = 1", "previews = = 1", "extra `=`"),
        ("hold = false", "hodl = false", "unknown key `hodl`"),
        ("600_000", "0", "step time of zero"),
        ("[[0, 0], [0, -1], [0, -2], [0, -3]]", "[[0, 0], [0, -1], [0, -2]]", "four different cells"),
        ("spawn = [4, 0]", "spawn = [9, 0]", "outside the board"),
        ("version = 1", "version = 2", "reads version 1"),
    ] {
        write(assets.path(), CLASSIC, good.replacen(from, to, 1));
        let line = 1 + good.lines().position(|line| line.contains(from)).unwrap();
        player.until(to, |player| player.shows(&format!("classic.toml, line {line}: ")));
        assert!(player.notices().contains(cause), "{}", player.notices());
    }
    assert_eq!(player.wait(1000).tap(&[Space]).get::<Score>().0, 70);
    write(assets.path(), CLASSIC, &good);
    player.until("the notice goes", |player| player.notices().is_empty());
}

#[test]
fn bad_files_at_start_up_fall_back_to_the_built_in_ones() {
    let assets = TempDir::new().unwrap();
    let half = |file: &str| {
        let bytes = fs::read(format!("assets/{file}")).unwrap();
        bytes[..bytes.len() / 2].to_vec()
    };
    let files = [
        (
            "theme.toml",
            b"\nbackground = \"r\xc3\xb6d\"".to_vec(),
            "theme.toml, line 2: `röd` is not a colour",
        ),
        (CLASSIC, vec![b'#'; 300_000], "classic.toml: larger than the limit of 256 KiB"),
        ("sprites/block.png", half("sprites/block.png"), "block.png: the picture is cut off"),
        ("sounds/music.ogg", half("sounds/music.ogg"), "music.ogg: the sound is cut off"),
        ("sounds/drop.wav", half("sounds/drop.wav"), "drop.wav: the sound is cut off"),
        ("sounds/land.wav", vec![], "land.wav: not a WAV or Ogg Vorbis sound"),
        ("sounds/lines.wav", b"RIFF\x04\0\0\0WAVE".to_vec(), "lines.wav: the sound cannot be decoded"),
    ];
    files.iter().for_each(|(file, bytes, _)| write(assets.path(), file, bytes));
    let mut player = classic_game(&assets);
    for (.., cause) in files {
        assert!(player.notices().contains(cause), "{cause} is not in {}", player.notices());
    }
    assert_eq!((background(&player).as_str(), block_picture(&mut player)), ("#0A0B1E", UVec2::new(768, 864)));
    assert_eq!(player.tap(&[Space]).get::<Score>().0, 10);
}

#[test]
fn a_rule_file_that_a_tuner_adds_can_be_chosen_and_played() {
    let assets = TempDir::new().unwrap();
    let mut player = Player::at_menu(GamePlugin::default().with_assets(assets.path()));
    write(assets.path(), "rules/Tall.toml", edited(CLASSIC, "height = 20", "height = 30"));
    player.until("the menu offers it", |player| player.shows("tall")).choose("Your rules");
    assert_eq!(player.next().get::<Board>().height(), 30);
}

#[test]
fn the_check_names_a_misnamed_file_and_the_nearest_right_name() {
    let assets = TempDir::new().unwrap();
    write(assets.path(), "sprites/blocks.png", fs::read("assets/sprites/block.png").unwrap());
    write(assets.path(), "notes.txt", "The tuner's own.");
    let ran = run(&["assets", "check", "--assets", assets.path().to_str().unwrap()], "");
    assert!(
        ran.status == Some(1)
            && ran.errors.contains(
                "blocks.png: it is unused; the nearest name that the game reads is sprites/block.png"
            )
            && !ran.errors.contains("notes.txt"),
        "{}",
        ran.errors
    );
}

#[test]
fn the_bot_plays_on_when_the_rules_change_in_ways_that_it_does_not_model() {
    const MODERN: &str = "rules/modern.toml";
    for (from, to) in
        [("drop_on_spawn = true", "drop_on_spawn = false"), ("collapse = \"rows\"", "collapse = \"blocks\"")]
    {
        let assets = TempDir::new().unwrap();
        let mut player = Player::at_menu(GamePlugin::default().with_assets(assets.path()));
        let mut start = StartGame::new(Mode::Versus);
        start.rival = Some(Rival::Bot(4));
        player.start(start);
        write(assets.path(), MODERN, edited(MODERN, from, to));
        player.until("the rules change", |player| *player.get::<RuleSet>() != RuleSet::modern());
        // Gravity alone takes twenty seconds to land a shape.
        for _ in 0..100 {
            std::thread::sleep(std::time::Duration::from_millis(2));
            player.frame(50);
        }
        assert!(drawn(&mut player, BlockSprite::landed_at).len() >= 8, "{to}");
    }
}
