//! The opener trainer.

use bevy::prelude::{KeyCode::*, *};
use minofall::{BlockSprite, GamePlugin};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    binary::run,
    sprites::drawn,
    support::{Player, write},
};

fn at_openers(plugin: GamePlugin) -> Player {
    let mut player = Player::at_menu(plugin);
    player.choose("Train").tap(&[Tab, Tab, Tab, Enter]);
    player
}

#[test]
fn each_opener_is_allowed_by_as_many_first_bags_as_is_known() {
    let counted = run(&["lab", "openers"], "").json();
    for line in include_str!("../data/first-bags.jsonl").lines() {
        assert!(counted.contains(&serde_json::from_str::<Value>(line).unwrap()), "{line}");
    }
}

#[test]
fn every_opener_can_be_built_from_a_real_bag_by_its_hints() {
    let mut player = at_openers(default());
    assert!(player.shows("This bag allows") && player.shows("✓ This bag"));
    for opener in 0..20 {
        // The list's bag need only allow the start. The next one allows it all.
        player
            .tap(&vec![ArrowDown; opener])
            .tap(&[Enter])
            .until_trying()
            .play_badly()
            .tap(&[Tab])
            .until_trying();
        assert!(
            player.follow_hints().shows("Well done") && !player.shows("as far as"),
            "{:?}",
            player.texts()
        );
        player.tap(&[Escape]);
    }
}

const AN_I: &str = "version = 1\nname = \"An I\"\norder = 1\n[[bags]]\nboard = [\"...IIII...\"]";

fn falling_rows(player: &mut Player) -> usize {
    let cells = drawn(player, BlockSprite::falling_at);
    usize::from(cells.iter().any(|cell| cell.y != cells[0].y)) + 1
}

#[test]
fn a_shape_out_of_place_is_told_at_once_and_the_outline_fades_with_success() {
    let assets = TempDir::new().unwrap();
    write(assets.path(), "openers/an-i.toml", AN_I);
    let mut player = at_openers(GamePlugin::default().with_assets(assets.path()));
    assert!(
        player.tap(&[Enter]).until_trying().tap(&[ArrowLeft, Space]).shows("not where the opener has it")
    );

    assert_eq!(drawn(&mut player, BlockSprite::mark_at).len(), 4);

    let mut opacities = Vec::new();
    for _ in 0..4 {
        player.tap(&[if opacities.is_empty() { Tab } else { Enter }]).until_trying();
        let mut sprites = player.world().query::<(&BlockSprite, &Sprite)>();
        let mark = sprites.iter(player.app.world()).find(|(block, _)| block.mark_at().is_some());
        opacities.push(mark.map_or(0.0, |(_, sprite)| sprite.color.alpha()));
        if falling_rows(&mut player) == 2 {
            player.tap(&[KeyC]);
        }
        assert!(player.tap(&[Space]).shows("At the first try"));
    }
    assert!(
        opacities.is_sorted_by(|a, b| a > b) && opacities[0] == 1.0 && opacities[3] == 0.0,
        "{opacities:?}"
    );
    assert!(player.tap(&[Escape, Escape]).shows("1 of 21"));
}

#[test]
fn a_shape_in_its_place_too_soon_is_told_at_once() {
    let assets = TempDir::new().unwrap();
    // The I rests on the block of the J that juts out, and shuts the O's place off.
    write(
        assets.path(),
        "openers/three.toml",
        "version = 1\nname = \"Three\"\norder = 1\n[[bags]]\nboard = [\"IIII......\", \"OOJ.......\", \"OOJJJ.....\"]",
    );
    let mut player = at_openers(GamePlugin::default().with_assets(assets.path()));
    let kind = |player: &mut Player| {
        let cells = drawn(player, BlockSprite::falling_at);
        let width =
            cells.iter().map(|cell| cell.x).max().unwrap() - cells.iter().map(|cell| cell.x).min().unwrap();
        ["", "O", "J", "I"][width as usize]
    };
    player.tap(&[Enter]).until_trying();
    // Bags are dealt until the J and the I can go in before the O.
    for _ in 0..60 {
        for wanted in ["J", "I"] {
            if player.is_trying() && kind(&mut player) != wanted {
                player.tap(&[KeyC]);
            }
            player.tap(&vec![ArrowLeft; if wanted == "J" { 1 } else { 3 }]).tap(&[Space]).wait(500);
        }
        player.until("it is judged", |player| !player.is_trying());
        if player.shows("it went in too soon") {
            return;
        }
        player.tap(&[Tab]).until_trying();
    }
    panic!("it was never told");
}
