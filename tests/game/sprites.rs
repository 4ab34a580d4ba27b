//! What is drawn and heard follows the playfield.

use bevy::{
    prelude::{KeyCode::*, *},
    window::PrimaryWindow,
};
use minofall::{BlockSprite, Mode, Settings, rules::Cell};

use crate::support::Player;

/// The cells of the visible sprites that `role` picks, sorted.
pub fn drawn(player: &mut Player, role: fn(&BlockSprite) -> Option<Cell>) -> Vec<Cell> {
    let mut query = player.world().query::<(&BlockSprite, &Visibility)>();
    let visible = query.iter(player.app.world()).filter(|(_, visibility)| **visibility != Visibility::Hidden);
    let mut cells: Vec<_> = visible.filter_map(|(sprite, _)| role(sprite)).collect();
    cells.sort();
    cells
}

fn falling_places(player: &mut Player) -> Vec<Vec3> {
    let mut query = player.world().query::<(&BlockSprite, &Transform)>();
    query
        .iter(player.app.world())
        .filter(|(sprite, _)| sprite.falling_at().is_some())
        .map(|(_, at)| at.translation)
        .collect()
}

#[test]
fn sprites_match_the_board_the_shape_and_its_ghost() {
    for mode in [Mode::Classic, Mode::Marathon] {
        let mut player = Player::in_position(
            mode,
            &["#.........", "###....###"],
            if mode == Mode::Classic { "I1" } else { "I" },
        );
        for key in [Space, ArrowLeft, ArrowUp, Space, ArrowRight, ArrowRight, Space, KeyC, ArrowDown] {
            let game = player.tap(&[key]).next().snapshot();
            let mut blocks: Vec<_> = game.board.blocks().map(|(cell, _)| cell).collect();
            blocks.sort();
            let shape = game.falling.unwrap();
            assert_eq!(drawn(&mut player, BlockSprite::landed_at), blocks);
            assert_eq!(drawn(&mut player, BlockSprite::falling_at), shape.cells());
            assert_eq!(drawn(&mut player, BlockSprite::ghost_at), game.board.ghost(shape).cells());
        }
    }
}

/// The height at which the lowest of these sprites is drawn.
fn lowest(player: &mut Player, role: fn(&BlockSprite) -> Option<Cell>) -> f32 {
    let mut query = player.world().query::<(&BlockSprite, &Transform)>();
    let sprites = query.iter(player.app.world()).filter(|(sprite, _)| role(sprite).is_some());
    sprites.map(|(_, at)| at.translation.y).fold(f32::MAX, f32::min)
}

#[test]
fn a_ghost_rides_a_falling_stack_and_the_next_landing_ends_the_fall() {
    let mut player = Player::in_position(Mode::Practice, &["...####...", "...#######"], "J O O");
    player.tap(&[ArrowLeft, ArrowLeft, ArrowLeft, Space]).frame(10);
    let in_the_air = [BlockSprite::landed_at, BlockSprite::ghost_at].map(|role| lowest(&mut player, role));
    player.wait(500);
    let at_rest = [BlockSprite::landed_at, BlockSprite::ghost_at].map(|role| lowest(&mut player, role));
    assert!(in_the_air[0] > at_rest[0] + 10.0);
    assert!((in_the_air[1] - in_the_air[0] - (at_rest[1] - at_rest[0])).abs() < 0.1);

    let mut player = Player::in_position(Mode::Practice, &["...####...", "...#######"], "J O O");
    player.tap(&[ArrowLeft, ArrowLeft, ArrowLeft, Space]).frame(10).tap(&[Space]).frame(10);
    assert_eq!(lowest(&mut player, BlockSprite::landed_at), at_rest[0]);
}

#[test]
fn a_key_moves_the_sprites_in_the_frame_that_read_it() {
    let mut player = Player::playing(Mode::Marathon, "T");
    let before = falling_places(&mut player);
    let after = falling_places(player.press(ArrowRight).frame(0));
    assert!(
        before.len() == 4
            && before.iter().zip(after).all(|(before, after)| after.x > before.x && after.y == before.y)
    );
}

#[test]
fn a_window_shrunk_to_nothing_and_grown_again_has_its_layout_back() {
    let mut player = Player::playing(Mode::Practice, "T");
    let window = player.world().spawn((Window::default(), PrimaryWindow)).id();
    let mut resize = |width, height| {
        player.world().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        let mut places = falling_places(player.frame(0).frame(0));
        places.sort_by(|a, b| a.to_array().partial_cmp(&b.to_array()).unwrap());
        places
    };
    let before = resize(1000.0, 800.0);
    assert_ne!(resize(70.0, 70.0), before);
    resize(0.0, 0.0);
    assert_eq!(resize(1000.0, 800.0), before);
}

#[test]
fn the_ghost_and_motion_can_be_turned_off_and_patterns_on() {
    let mut player = Player::in_position(Mode::Marathon, &["IOTSZJL...", "###....###"], "I T");
    let pictures = |player: &mut Player| {
        let mut query = player.world().query::<(&BlockSprite, &Sprite)>();
        let landed = query.iter(player.app.world()).filter(|(block, _)| block.landed_at().is_some());
        landed.map(|(_, sprite)| sprite.image.id()).collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(pictures(&mut player), 1);
    let mut settings = player.world().resource_mut::<Settings>();
    (settings.ghost, settings.reduce_motion, settings.patterns) = (false, true, true);
    let sprites = player.frame(0).entities::<Sprite>();
    assert_eq!(pictures(&mut player), 8);
    assert!(drawn(player.tap(&[Space]), BlockSprite::ghost_at).is_empty());
    assert_eq!(player.entities::<Sprite>(), sprites);
}

#[test]
fn without_a_sound_device_voices_do_not_pile_up() {
    let mut player = Player::playing(Mode::Practice, "T");
    player.tap(&[ArrowLeft, ArrowRight].repeat(50));
    let music_layers = 3;
    assert!((music_layers + 1..=music_layers + 12).contains(&player.entities::<AudioPlayer>()));
    assert_eq!(player.wait(7000).entities::<AudioPlayer>(), music_layers);
}

/// Where everything is that is drawn, and how it is tinted.
fn picture(player: &mut Player) -> Vec<String> {
    let mut sprites = player.world().query::<(&Transform, &Sprite)>();
    let mut nodes = player.world().query::<&UiTransform>();
    let world = player.app.world();
    let sprites = sprites.iter(world).map(|(at, sprite)| format!("{at:?} {:?}", sprite.color));
    let mut all: Vec<_> = sprites.chain(nodes.iter(world).map(|node| format!("{node:?}"))).collect();
    all.sort();
    all
}

#[test]
fn reduce_motion_stills_a_drop_a_clear_a_high_stack_and_a_new_page() {
    let steps: [(&[&str], &[KeyCode]); 4] = [
        (&[], &[Space]),
        (&["#.........", "###....###"], &[Space]),
        (&["#........."; 18], &[]),
        (&[], &[Escape]),
    ];
    for (board, keys) in steps {
        for is_still in [false, true] {
            let mut player = Player::in_position(Mode::Practice, board, "I");
            player.world().resource_mut::<Settings>().reduce_motion = is_still;
            let first = picture(player.wait(1000).tap(keys).next());
            assert_eq!(picture(player.wait(100)) == first, is_still, "{board:?} {keys:?}");
        }
    }
}

#[test]
fn a_combos_count_fades_with_its_word() {
    let mut player =
        Player::in_position(Mode::Marathon, &["#.........", "###....###", "###....###"], "I I O");
    player.tap(&[Space]).next().tap(&[Space]).wait(1500);
    assert!(player.shows("COMBO 1"), "{:?}", player.texts());
    let mut spans = player.world().query::<(&TextSpan, &TextColor)>();
    let (_, colour) = spans.iter(player.app.world()).find(|(span, _)| span.0 == "1").unwrap();
    assert!(colour.alpha() < 0.5);
}
