//! The course: every lesson through real keys, stars and hints, and lessons that a teacher writes.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use minofall::{BlockSprite, GamePlugin, Screen};
use tempfile::TempDir;

use crate::{
    binary::run,
    sprites::drawn,
    support::{Player, edited, write},
};

impl Player {
    pub fn is_trying(&mut self) -> bool {
        self.texts().contains(&"RESTART".into())
    }

    pub fn until_trying(&mut self) -> &mut Self {
        self.until("the exercise can be played", |player| player.is_trying())
    }

    /// The chips that name the next presses: each one's key cap and words.
    fn chips(&mut self) -> Vec<(String, String)> {
        let mut rows = self.world().query::<(&Name, &Children)>();
        let world = self.app.world();
        let chips = rows
            .iter(world)
            .filter(|(name, _)| name.as_str() == "Presses")
            .flat_map(|(_, chips)| chips.iter());
        let part =
            |chip: Entity, index: usize| self.label(world.get::<Children>(chip).unwrap()[index]).unwrap();
        chips.map(|chip| (part(chip, 0), part(chip, 1))).collect()
    }

    /// Asks for a hint if there is none, and presses the keys that it names until the try is judged.
    pub fn follow_hints(&mut self) -> &mut Self {
        while self.is_trying() {
            if self.chips().is_empty() {
                self.tap(&[KeyH])
                    .until("there is a hint", |player| !player.chips().is_empty() || !player.is_trying());
            }
            for (cap, words) in self.chips() {
                let keys = [
                    ("←", ArrowLeft),
                    ("→", ArrowRight),
                    ("↓", ArrowDown),
                    ("↑", ArrowUp),
                    ("Z", KeyZ),
                    ("A", KeyA),
                    ("C", KeyC),
                    ("Space", Space),
                ];
                let (_, key) = keys.into_iter().find(|(name, _)| *name == cap).expect(&cap);
                if words.starts_with("Keep pressed") {
                    self.press(key).wait(1500).release(key).frame(10);
                } else {
                    self.tap(&vec![
                        key;
                        words.split_once("× ").map_or(1, |(_, times)| times.parse().unwrap())
                    ]);
                }
            }
            self.wait(500);
        }
        self
    }

    /// Turns each shape over, and heaps them up: the first at the right wall, and the others in the middle.
    pub fn play_badly(&mut self) -> &mut Self {
        self.tap(&[ArrowRight; 5]);
        while self.is_trying() {
            self.tap(&[KeyA, Space]).wait(500);
        }
        self
    }

    fn has_stars(&mut self, stars: u8) -> bool {
        self.world()
            .query::<&Name>()
            .iter(self.app.world())
            .any(|name| name.as_str() == format!("{stars} stars"))
    }
}

fn in_first_lesson(plugin: GamePlugin) -> Player {
    let mut player = Player::at_menu(plugin);
    player.tap(&[KeyT]).until("the idea is shown", |player| player.shows("Your turn"));
    player
}

#[test]
fn every_task_of_the_course_refuses_a_wrong_answer_and_takes_its_own() {
    let lessons = fs::read_dir("assets/lessons").unwrap().count();
    assert!(lessons >= 24);
    let mut player = in_first_lesson(default());
    for _ in 0..lessons {
        player.until("the idea is shown", |player| player.shows("Your turn")).tap(&[Enter]);
        while !player.shows("Lesson done") {
            let task = player.until_trying().texts();
            assert!(player.play_badly().shows("Not yet"), "{task:?}");
            player.tap(&[Enter]).until_trying().follow_hints();
            assert!(player.shows("Well done") || player.shows("Lesson done"), "{:?}", player.texts());
            if player.shows("Well done") {
                player.tap(&[Enter]);
            }
        }
        assert!(player.has_stars(1));
        player.tap(&[Enter]);
    }
    assert!(player.screen() == Screen::Menu && player.shows("Rated puzzles"));
}

#[test]
fn a_lesson_shows_its_idea_and_its_hints_fade_and_its_stars_last() {
    let data = TempDir::new().unwrap();
    let mut player = in_first_lesson(GamePlugin::default().with_data_dir(data.path()));
    assert_eq!(drawn(&mut player, BlockSprite::landed_at).len(), 6);
    assert_eq!(drawn(player.wait(3200), BlockSprite::landed_at), []);

    let help = |player: &mut Player| {
        (drawn(player.until_trying(), BlockSprite::mark_at).len(), player.chips().len())
    };
    assert_eq!(help(player.tap(&[Enter])), (4, 2));
    assert_eq!(help(player.tap(&[ArrowLeft; 3]).tap(&[Space, Enter])), (4, 0));
    assert_eq!(help(player.tap(&[ArrowRight; 3]).tap(&[Space, Enter])), (0, 0));
    // The other way round from the lesson's own answer.
    player.tap(&[ArrowRight; 3]).tap(&[Space]).wait(500).tap(&[ArrowLeft; 3]).tap(&[Space]);
    assert!(player.has_stars(3));
    player.quit();

    let mut player = Player::storing_in(data.path());
    assert!(player.shows("Turning") && player.shows("lesson 2 of"));
    player
        .choose("Train")
        .tap(&[ArrowDown, ArrowLeft, Enter])
        .until("it is open", |player| player.shows("Slide and drop") && player.shows("Your turn"));
    assert_eq!(help(player.tap(&[Enter])), (4, 0));
    assert_eq!(help(player.tap(&[Space, Enter])), (4, 2));
}

#[test]
fn hints_follow_the_players_own_way_and_a_miss_says_what_is_lacking() {
    let mut player = in_first_lesson(default());
    player.tap(&[Enter]).until_trying();
    assert_eq!(player.tap(&[ArrowRight]).chips()[0].1, "Left × 4");
    assert!(player.tap(&[Space]).shows("No row is full"));
    assert_eq!(drawn(&mut player, BlockSprite::mark_at).len(), 4);
    player
        .tap(&[Enter])
        .follow_hints()
        .tap(&[Enter])
        .until_trying()
        .follow_hints()
        .tap(&[Enter])
        .until_trying();

    player.tap(&[Space]).until("it is told", |player| player.shows("can no longer reach the goal"));
    // The other way round from the lesson's own answer.
    player.tap(&[Enter]).tap(&[ArrowRight; 3]).tap(&[Space]).wait(500).follow_hints();
    assert!(player.has_stars(1) && player.shows("misses, restarts or hints"));
    player
        .tap(&[KeyR])
        .until("it starts over", |player| player.shows("Your turn") && player.shows("Slide and drop"));
}

#[test]
fn a_finesse_task_refuses_the_right_place_reached_by_taps() {
    let mut player = Player::at_menu(default());
    player
        .choose("Train")
        .tap(&[ArrowRight, ArrowRight, Enter])
        .until("it is open", |player| player.shows("Your turn"));
    assert!(player.tap(&[Enter]).until_trying().tap(&[ArrowLeft; 4]).tap(&[Space]).shows("fewer presses"));
}

const LESSON: &str = "lessons/slide-and-drop.toml";

#[test]
fn a_saved_lesson_applies_at_once_and_a_new_one_joins_the_course() {
    let assets = TempDir::new().unwrap();
    let mut player = in_first_lesson(GamePlugin::default().with_assets(assets.path()));
    let typed =
        edited(LESSON, "Shapes come in", "They arrive").replace("stage = \"moving\"", "Stage = \" Moving \"");
    write(assets.path(), LESSON, format!("\u{feff}{}", typed.replace('\n', "\r\n")));
    player.until("the idea changes", |player| player.shows("They arrive"));

    write(
        assets.path(),
        "lessons/Mine.toml",
        edited(LESSON, "order = 10", "order = 1").replace("Slide and drop", "My own"),
    );
    player.tap(&[Escape]).until("it is the next step", |player| player.shows("My own"));
}

#[test]
fn assets_check_proves_each_lesson_and_opener_or_says_where_it_fails() {
    assert_eq!(run(&["--assets", "assets", "assets", "check"], "").errors, "");
    let opener = "openers/dt-cannon.toml";
    for (file, from, to, cause) in [
        (
            LESSON,
            "lines = 1",
            "lines = 2",
            "line 10: `tasks.0.goal` is not reached by the answer: after shape 1",
        ),
        (LESSON, "{ lines = 1 }", "{}", "line 10: `tasks.0.goal` asks for nothing"),
        (LESSON, "lines = 1", "line = 1", "line 10: unknown key `line`"),
        (
            LESSON,
            "{ lines = 1 }",
            "{ lines = 1 }\nqueue = \"T I\"",
            "line 9: `tasks.0.fumen` is wrong: shape 1 of the answer, I",
        ),
        (LESSON, "v115@", "", "line 9: `tasks.0.fumen` is wrong: the text holds no fumen"),
        (LESSON, "\"moving\"", "\"flying\"", "line 3: unknown choice `flying`"),
        (opener, "spins = [2]", "spins = [3]", "`bags.1.board` cannot be built in any order"),
        (opener, "##.#######", "#..#######", "`bags.1.board` must have `#` for just the blocks"),
        (opener, "....T.....", "..........", "line 6: `bags.0.board` has 3 cells of `T`"),
    ] {
        let assets = TempDir::new().unwrap();
        write(assets.path(), file, edited(file, from, to));
        let ran = run(&["--assets", assets.path().to_str().unwrap(), "assets", "check"], "");
        assert!(
            ran.status == Some(1) && ran.errors.contains(file) && ran.errors.contains(cause),
            "{}",
            ran.errors
        );
    }
}
