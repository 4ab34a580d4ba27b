//! Play by gestures and by buttons, on a phone's screen with real hit tests.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};
use minofall::{Mode, Screen, Settings, StartGame, Status, playfield::HoldSlot};
use tempfile::TempDir;

use crate::{
    layout::{DESKTOP, PHONE},
    support::{Player, named, position, request},
};

const MIDDLE: Vec2 = Vec2::new(195.0, 400.0);
const CELL: f32 = 27.0;

impl Player {
    pub fn finger(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput { phase, position, window: self.window(), force: None, id: 1 };
        self.world().write_message(touch);
        self.world().write_message(WindowEvent::TouchInput(touch));
        self
    }

    /// It comes down and is lifted within one frame.
    pub fn touch(&mut self, place: Vec2) -> &mut Self {
        self.finger(TouchPhase::Started, place).finger(TouchPhase::Ended, place).frame(10).settle()
    }

    fn place_of_text(&mut self, words: &str) -> Vec2 {
        let mut texts = self.world().query::<(Entity, &Text)>();
        let found = texts
            .iter(self.app.world())
            .filter(|&(entity, text)| text.eq_ignore_ascii_case(words) && self.is_displayed(entity))
            .min_by_key(|&(entity, _)| self.place_in_tree(entity));
        self.place_of(found.unwrap_or_else(|| panic!("nothing says {words}")).0).center()
    }

    fn touch_text(&mut self, words: &str) -> &mut Self {
        let place = self.place_of_text(words);
        self.touch(place)
    }

    /// From the middle, by each of these ways in a frame of its own. The finger stays down.
    fn drag(&mut self, ways: &[(f32, f32)], frame_ms: u32) -> Vec2 {
        let mut place = MIDDLE;
        self.finger(TouchPhase::Started, place).frame(frame_ms);
        for &way in ways {
            place += Vec2::from(way);
            self.finger(TouchPhase::Moved, place).frame(frame_ms);
        }
        place
    }

    fn swipe(&mut self, ways: &[(f32, f32)], frame_ms: u32) -> &mut Self {
        let end = self.drag(ways, frame_ms);
        self.finger(TouchPhase::Ended, end).frame(frame_ms)
    }
}

fn on_phone(game: StartGame) -> (Player, TempDir) {
    let data = TempDir::new().unwrap();
    let mut player = Player::laid_out(PHONE, data.path());
    player.start(game);
    player.settle();
    (player, data)
}

fn marathon() -> (Player, TempDir) {
    on_phone(request(Mode::Marathon, position(&[], "T O I")))
}

#[test]
fn a_tap_turns_a_drag_moves_by_columns_and_a_flick_drops() {
    let (mut player, _data) = marathon();
    player.touch(MIDDLE).swipe(&[(-CELL / 2.0 - 1.0, 2.0); 6], 16).swipe(&[(0.0, 40.0); 5], 16);
    assert_eq!(player.board(), [".#........", ".##.......", ".#........"]);
    assert!(player.shows("flick down") && !player.shows("Space"));

    let (mut player, _data) = marathon();
    player.touch(Vec2::new(40.0, 400.0)).swipe(&[(0.0, 35.0)], 16);
    assert_eq!(player.board(), ["....#.....", "...##.....", "....#....."]);
}

#[test]
fn a_ring_follows_a_steering_finger_unless_motion_is_reduced() {
    let (mut player, _data) = marathon();
    let rings = |player: &mut Player| {
        let mut named = player.world().query::<(&Name, &Transform)>();
        let rings = named.iter(player.app.world()).filter(|(name, _)| name.as_str() == "Fingertip");
        Vec::from_iter(rings.map(|(_, ring)| (ring.translation.truncate(), ring.right().x.round())))
    };
    let end = player.drag(&[(-CELL, 0.0)], 16);
    assert_eq!(rings(&mut player), []);
    player.finger(TouchPhase::Ended, end).frame(16);

    player.world().resource_mut::<Settings>().reduce_motion = false;
    let end = player.drag(&[(-CELL, 0.0); 2], 16);
    assert_eq!(rings(&mut player), [(Vec2::new(141.0, -400.0), -1.0)]);
    assert_eq!(rings(player.finger(TouchPhase::Ended, end).frame(16)), []);
}

#[test]
fn a_wide_window_has_a_pause_button_once_it_is_touched() {
    let data = TempDir::new().unwrap();
    let mut player = Player::laid_out(DESKTOP, data.path());
    player.start(request(Mode::Marathon, position(&[], "T O I")));
    let corner = Vec2::new(1240.0, 44.0);
    assert_eq!(player.settle().click_at(corner).status(), Status::Running);
    assert_eq!(player.touch(MIDDLE).touch(corner).status(), Status::Paused);
}

#[test]
fn a_drop_never_also_shifts_and_drops_only_one_shape() {
    let flicks: [&[(f32, f32)]; 5] = [
        &[(23.0, 0.0), (9.0, 4.0), (6.0, 30.0), (4.0, 60.0)],
        &[(30.0, 30.0); 8],
        &[(-8.0, 3.0), (-12.0, 25.0), (-30.0, 50.0), (-60.0, 30.0), (-60.0, 5.0)],
        &[(10.0, 0.0), (5.0, 20.0), (20.0, 5.0), (5.0, 60.0)],
        &[(90.0, 300.0)],
    ];
    for flick in flicks {
        for frame_ms in [8, 33] {
            let (mut player, _data) = marathon();
            player.swipe(flick, frame_ms).wait(300);
            assert_eq!(player.board(), ["....#.....", "...###...."], "{flick:?}");
        }
    }
}

#[test]
fn a_slow_drag_down_soft_drops_until_it_is_lifted_even_in_long_frames() {
    for (stretch, frames, frame_ms) in [(7.0, 7, 50), (65.0, 3, 400)] {
        let (mut player, _data) = marathon();
        let (column, top) = player.corner();
        player.swipe(&vec![(1.0, stretch); frames], frame_ms);
        let (_, lifted) = player.corner();
        assert!(player.board().is_empty() && lifted < top - 1, "{top} to {lifted}");
        player.wait(300);
        assert!(player.corner().0 == column && player.corner().1 >= lifted - 1);
    }
}

#[test]
fn a_flick_up_holds() {
    let (mut player, _data) = marathon();
    player.swipe(&[(5.0, -30.0); 6], 16).swipe(&[(0.0, 80.0)], 16);
    assert!(player.get::<HoldSlot>().shape.is_some());
    assert_eq!(player.board(), ["....##....", "....##...."]);
}

#[test]
fn rules_that_run_by_frames_miss_no_column_of_a_quick_drag() {
    for mode in ["console", "arcade"] {
        let (mut player, _data) = on_phone(named(mode, position(&[], "T")));
        let (column, _) = player.corner();
        player.swipe(&[(3.2 * CELL, 0.0)], 16);
        for _ in 0..12 {
            player.frame(16);
        }
        assert_eq!(player.corner().0, column + 3, "{mode}");
    }
}

#[test]
fn a_finger_on_the_pause_button_does_not_turn_the_shape() {
    let (mut player, _data) = marathon();
    assert_eq!(player.touch(Vec2::new(356.0, 30.0)).status(), Status::Paused);
    player.wait(300).touch_text("Resume").wait(100).swipe(&[(0.0, 80.0)], 16);
    assert_eq!(player.board(), ["....#.....", "...###...."]);
}

#[test]
fn a_button_is_held_like_a_key() {
    let (mut player, _data) = marathon();
    player.world().resource_mut::<minofall::Settings>().touch_buttons = true;
    player.touch(MIDDLE).touch_text("↺");
    let right = player.place_of_text("→");
    player.finger(TouchPhase::Started, right).wait(600).finger(TouchPhase::Ended, right).frame(10);
    player.touch_text("←").touch_text("⤓");
    assert_eq!(player.board(), [".......#..", "......###."]);
}

#[test]
fn where_presses_are_counted_there_are_buttons_because_a_drag_is_many_presses() {
    let (mut player, _data) = on_phone(request(Mode::Practice, position(&[], "T O")));
    assert!(!player.touch(MIDDLE).shows("↺"));
    player.touch(Vec2::new(356.0, 30.0)).choose("Finesse drill");
    player.tap(&[KeyCode::Escape]).touch(MIDDLE);
    assert!(player.shows("↺"));
}

#[test]
fn in_practice_a_finger_steers_in_play_and_paints_in_a_pause() {
    let (mut player, _data) = on_phone(request(Mode::Practice, position(&[], "T")));
    assert!(player.touch(MIDDLE).board().is_empty());
    player.swipe(&[(0.0, 80.0)], 16).settle().touch_text("Undo");
    assert!(player.board().is_empty());
    player.touch(Vec2::new(356.0, 30.0)).touch(Vec2::new(180.0, 300.0));
    assert_eq!(player.board().concat().matches('#').count(), 1);
}

#[test]
fn the_menus_lead_to_a_game_by_finger_alone() {
    let data = TempDir::new().unwrap();
    let mut player = Player::laid_out(PHONE, data.path());
    assert_eq!(player.touch_text("Replays").screen(), Screen::Records);
    assert!(!player.shows("Esc") && !player.shows("Enter"));
    player.touch(Vec2::new(36.0, 34.0)).touch_text("Marathon").touch_text("Marathon");
    assert_eq!(player.screen(), Screen::Play);
}

#[test]
fn the_footer_is_shaded_only_while_it_holds_something_in_front_of_scenery() {
    let is_shaded = |player: &mut Player| {
        let mut nodes = player.settle().world().query::<(&Name, &BackgroundColor)>();
        let footer = nodes.iter(player.app.world()).find(|(name, _)| name.as_str() == "Footer");
        footer.unwrap().1.0.alpha() > 0.0
    };
    let mut player = Player::in_window(DESKTOP, default());
    assert!(is_shaded(player.wait(1000)));
    assert!(!is_shaded(player.touch_text("Versus")));
    assert!(!is_shaded(Player::in_window(PHONE, default()).wait(1000)));
}

#[test]
fn a_pause_leaves_the_well_where_it_is() {
    let (mut player, _data) = on_phone(StartGame::new(Mode::Marathon));
    let hold_caption = |player: &mut Player| {
        let mut texts = player.settle().world().query::<(&Text2d, &GlobalTransform)>();
        texts.iter(player.app.world()).find(|(text, _)| text.0 == "HOLD").unwrap().1.translation()
    };
    let in_play = hold_caption(player.touch(MIDDLE));
    player.touch(Vec2::new(352.0, 40.0));
    assert_eq!(player.status(), Status::Paused);
    assert_eq!(hold_caption(&mut player), in_play);
}

#[test]
fn a_cards_description_stands_over_it() {
    let mut player = Player::in_window(DESKTOP, default());
    player.wait(1000).tap(&[KeyCode::ArrowDown]).tap(&[KeyCode::ArrowRight; 4]).tap(&[KeyCode::Escape]);
    // The first text that says so is the description's. Ultra's card is the fourth, from 846 to 966.
    let name = player.settle().settle().place_of_text("Ultra");
    assert!(name.y < 450.0 && (846.0..966.0).contains(&name.x), "{name}");
}

#[test]
fn the_keys_that_are_bound_are_listed_to_a_finger_too() {
    let mut player = Player::in_window(DESKTOP, default());
    player.wait(1000).choose("Settings").settle().touch_text("Keys");
    assert!(player.shows("Space"), "{:?}", player.texts());
}
