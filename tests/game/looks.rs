//! Looks, skins, fonts and sound packs, built in and a player's own.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use minofall::{BlockSprite, GamePlugin, Mode, rules::Cell};
use tempfile::TempDir;

use crate::{
    binary::run,
    layout::{DESKTOP, PHONE},
    reloading::{background, block_picture},
    sounds::is_playing,
    support::{Player, position, request, write},
};

const ATLAS: UVec2 = UVec2::new(768, 864);
const TILE: UVec2 = UVec2::splat(128);

fn asset(file: &str) -> Vec<u8> {
    fs::read(format!("assets/{file}")).unwrap()
}

fn with_folders(assets: &TempDir, data: &TempDir) -> Player {
    Player::at_menu(GamePlugin::default().with_assets(assets.path()).with_data_dir(data.path()))
}

#[test]
fn each_look_shows_on_the_board_beside_it_and_lasts() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.choose("Settings").tap(&[Tab]);
    for (name, colour, picture) in [("Vista", "#0A0B1E", ATLAS), ("Neon", "#06020F", ATLAS)] {
        player.until(name, |player| block_picture(player) == picture);
        assert!(player.shows(name) && background(&player) == colour, "{name}");
        player.tap(&[ArrowRight]);
    }
    assert_eq!((background(&player).as_str(), block_picture(&mut player)), ("#10131C", TILE));
    player.quit();
    assert_eq!(background(&Player::storing_in(data.path())), "#10131C");
}

#[test]
fn a_settings_file_with_a_look_opens_whole() {
    let data = TempDir::new().unwrap();
    write(data.path(), "settings.toml", fs::read("tests/data/formats/settings-1-look.toml").unwrap());
    let mut player = Player::storing_in(data.path());
    player.start(request(Mode::Practice, position(&[], "T")));
    assert_eq!((background(&player).as_str(), block_picture(&mut player)), ("#10131C", ATLAS));
    assert!(is_playing(player.tap(&[Space]), &asset("sounds/chip/drop.wav")));
    assert_eq!(player.notices(), "");
}

#[test]
fn a_released_theme_or_sprite_works_as_it_did() {
    let [assets, data] = [(); 2].map(|()| TempDir::new().unwrap());
    let theme = fs::read_to_string("tests/data/formats/theme-1-whole.toml").unwrap();
    write(assets.path(), "theme.toml", theme.replace("#b574f0", "#123456"));
    let mut player = with_folders(&assets, &data);
    player.start(request(Mode::Practice, position(&[], "T")));
    assert_eq!((background(&player).as_str(), block_picture(&mut player)), ("#10131C", TILE));
    let mut sprites = player.world().query::<(&BlockSprite, &Sprite)>();
    let (_, sprite) =
        sprites.iter(player.app.world()).find(|(block, _)| block.falling_at().is_some()).unwrap();
    assert_eq!(sprite.color.to_srgba().to_hex(), "#123456");

    fs::remove_file(assets.path().join("theme.toml")).unwrap();
    player.until("the blocks are joined", |player| block_picture(player) == ATLAS);
    write(assets.path(), "sprites/block.png", asset("sprites/cross.png"));
    player.until("the tuner's tile is used", |player| block_picture(player) == UVec2::splat(512));
    assert_eq!(player.notices(), "");
}

#[test]
fn a_players_own_skin_font_background_and_sounds_are_offered_and_used() {
    let [assets, data] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut player = with_folders(&assets, &data);
    write(assets.path(), "skins/Abacus.PNG", asset("sprites/cross.png"));
    write(assets.path(), "backgrounds/attic.jpeg", asset("backgrounds/pine.jpg"));
    write(assets.path(), "fonts/antique.ttf", bevy::text::DEFAULT_FONT_DATA);
    write(assets.path(), "sounds/Anvil/big_clear.wav", asset("sounds/nought.wav"));
    player.choose("Settings").tap(&[Tab]);
    let fonts = |player: &mut Player| {
        let mut texts = player.world().query::<&TextFont>();
        texts
            .iter(player.app.world())
            .map(|text| format!("{:?}", text.font))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let built_in_fonts = fonts(&mut player);
    for (row, name) in
        [("Blocks", "Abacus"), ("Background", "Attic"), ("Font", "Antique"), ("Sounds", "Anvil")]
    {
        player.focus(row).until(name, |player| player.tap(&[ArrowRight]).shows(name));
    }
    player.until("the pack is heard", |player| is_playing(player, &asset("sounds/nought.wav")));
    player.until("the skin is seen", |player| block_picture(player) == UVec2::splat(512));
    player.until("every text has the font", |player| fonts(player).is_disjoint(&built_in_fonts));

    fs::remove_file(assets.path().join("skins/Abacus.PNG")).unwrap();
    let missing = "The look asks for `abacus`, and skins/ has nothing of that name.";
    player.until("it says so", |player| player.notices() == missing);
    assert_eq!(block_picture(&mut player), TILE);
}

/// Until one picture is up, whose size passes the test.
fn wait_for_scenery(player: &mut Player, is_wanted: fn(UVec2) -> bool) -> Image {
    let scenery = |player: &mut Player| {
        let mut sprites = player.world().query::<(&Name, &Sprite)>();
        let mut pictures = sprites.iter(player.app.world()).filter(|(name, _)| name.as_str() == "Scenery");
        let (_, sprite) = pictures.next().filter(|_| pictures.next().is_none())?;
        player.get::<Assets<Image>>().get(&sprite.image).filter(|image| is_wanted(image.size())).cloned()
    };
    player.until("the picture is up", |player| scenery(player.frame(100)).is_some());
    scenery(player).unwrap()
}

#[test]
fn a_phone_shows_a_scenes_tall_picture_if_it_has_one() {
    let assets = TempDir::new().unwrap();
    let mut player = Player::in_window(PHONE, GamePlugin::default().with_assets(assets.path()));
    wait_for_scenery(&mut player, |size| size.y > size.x);
    let turn_to = |player: &mut Player, size: UVec2| {
        let window = player.window();
        player.world().get_mut::<Window>(window).unwrap().resolution = size.into();
    };
    turn_to(&mut player, PHONE.yx());
    wait_for_scenery(&mut player, |size| size.x > size.y);
    turn_to(&mut player, PHONE);
    wait_for_scenery(&mut player, |size| size.y > size.x);

    write(assets.path(), "backgrounds/dusk.png", asset("sprites/cross.png"));
    wait_for_scenery(&mut player, |size| size == UVec2::splat(512));
    write(assets.path(), "backgrounds/Dusk.Tall.png", asset("sprites/panel.png"));
    let picture = wait_for_scenery(&mut player, |size| size.x < 500);
    let luminance = |y: f32| {
        picture.get_color_at(picture.width() / 2, (y * picture.height() as f32) as u32).unwrap().luminance()
    };
    assert!(1.05 / (luminance(0.18) + 0.05) >= 4.5, "the callouts stand on {}", luminance(0.18));
    assert!(luminance(0.4) > 0.9);

    player.choose("Settings").tap(&[Tab]).focus("Background");
    for _ in 0..20 {
        let texts = player.tap(&[ArrowRight]).texts();
        assert!(!texts.iter().any(|text| text.to_lowercase().contains("tall")), "{texts:?}");
    }
}

#[test]
fn a_white_background_is_dimmed_where_text_stands_and_nowhere_else() {
    let assets = TempDir::new().unwrap();
    write(assets.path(), "backgrounds/paper.png", asset("sprites/panel.png"));
    write(assets.path(), "theme.toml", "scenery = [{ picture = \"paper\" }]");
    let mut player = Player::in_window(DESKTOP, GamePlugin::default().with_assets(assets.path()));
    let picture = wait_for_scenery(&mut player, |size| size.x < 500);
    let luminance = |x: f32, y: f32| {
        let pixel = (Vec2::new(x, y) * picture.size_f32()).as_uvec2();
        picture.get_color_at(pixel.x, pixel.y).unwrap().luminance()
    };
    let dim_text = Srgba::hex("#c5c8ea").unwrap().luminance();
    for (x, y, text) in [
        (0.7, 0.07, dim_text),
        (0.3, 0.12, dim_text),
        (0.3, 0.18, 1.0),
        (0.3, 0.5, 1.0),
        (0.3, 0.64, 1.0),
        (0.7, 0.64, dim_text),
        (0.7, 0.9, dim_text),
    ] {
        assert!((text + 0.05) / (luminance(x, y) + 0.05) >= 4.5, "{} at {x}, {y}", luminance(x, y));
    }
    assert!(luminance(0.55, 0.4) > 0.9);
}

#[test]
fn the_check_names_what_is_wrong_with_a_part_of_a_look() {
    let font = bevy::text::DEFAULT_FONT_DATA;
    for (file, bytes, cause) in [
        ("fonts/mine.ttf", &font[..font.len() / 2], "mine.ttf: the font is cut off"),
        ("fonts/mine.otf", b"<html>", "mine.otf: not a TrueType or OpenType font"),
        ("backgrounds/mine.jpg", &asset("backgrounds/pine.jpg")[..9000], "mine.jpg: the picture is cut off"),
        ("looks/mine.toml", b"\nskin = \"glos\"", "glos"),
        (
            "looks/mine.toml",
            b"scenery = [{ picture = \"dusk\", wash_percent = 120 }]",
            "must be from 0 to 100",
        ),
        ("looks/mine.toml", b"skin = \"gloss.png\"", "leave out the extension"),
        ("looks/mine.toml", b"\nmusic = [\"updraft\",\n\"up\"]", "line 3: `music.1` asks for `up`"),
        ("looks/mine.toml.txt", b"", "mine.toml.txt: it is unused, because its name ends in .txt"),
        ("looks/mine.toml", b"\nscenery = [\"dusk\"]", "mine.toml, line 2: "),
    ] {
        let assets = TempDir::new().unwrap();
        write(assets.path(), file, bytes);
        let ran = run(&["assets", "check", "--assets", assets.path().to_str().unwrap()], "");
        assert!(ran.status == Some(1) && ran.errors.contains(cause), "{cause}: {}", ran.errors);
    }
}

/// The stack as its tiles show it, from the top: each block's joins as a hexadecimal digit, or `O` in a square.
fn joins(player: &mut Player) -> Vec<String> {
    let mut sprites = player.world().query::<(&BlockSprite, &Sprite)>();
    let mut rows = vec![['.'; 10]; player.board().len()];
    for (block, sprite) in sprites.iter(player.app.world()) {
        if let Some(Cell { x, y }) = block.landed_at() {
            let tile = (sprite.rect.unwrap().center() / 96.0).as_uvec2();
            rows[y as usize][x as usize] = match tile.y * 8 + tile.x {
                bits @ ..16 => char::from_digit(bits, 16).unwrap(),
                16..20 => 'O',
                _ => '#',
            };
        }
    }
    rows.iter().rev().map(String::from_iter).collect()
}

#[test]
fn blocks_join_within_their_shape_and_a_clear_cuts_it() {
    // Up is 1, right 2, down 4 and left 8.
    let mut player = Player::in_position(Mode::Practice, &["#####..###", "#####..##."], "I I O");
    player.tap(&[ArrowUp, Space]).next();
    assert_eq!(joins(&mut player), [".....4....", ".....5....", "#####5.###", "#####1.##."]);
    player.tap(&[ArrowUp, ArrowRight, Space]).next().wait(500);
    assert_eq!(joins(&mut player), [".....44...", ".....11...", "#####00##."]);
    player.tap(&[ArrowLeft, ArrowLeft, Space]).next();
    assert_eq!(joins(&mut player), ["..OO.44...", "..OO.11...", "#####00##."]);
}
