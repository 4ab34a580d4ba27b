//! The words on screen come from `words/en.ftl`.

use std::{collections::BTreeSet, fs, path::Path};

use minofall::GamePlugin;
use tempfile::TempDir;

use crate::{
    screens::{VISITS, play_a_game},
    support::{Player, write},
};

const FILE: &str = "words/en.ftl";
/// The code puts these ids together from the names of an enum's values.
const FAMILIES: [&str; 11] = [
    "advice-", "habit-", "setting-", "help-", "control-", "stroke-", "grade-", "mark-", "look-", "chapter-",
    "puzzle-",
];

fn built_in_ids() -> BTreeSet<String> {
    let text = fs::read_to_string(Path::new("assets").join(FILE)).unwrap();
    let messages = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
    messages.map(|line| line.split(" =").next().unwrap().into()).collect()
}

fn ids_said_in(path: &Path, ids: &mut BTreeSet<String>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            ids_said_in(&entry.unwrap().path(), ids);
        }
        return;
    }
    let Ok(source) = fs::read_to_string(path) else { return };
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    for call in code.split("say!(").skip(1) {
        ids.insert(call.split('"').nth(1).unwrap().into());
    }
}

#[test]
fn the_code_and_the_built_in_file_have_the_same_messages() {
    let mut said = BTreeSet::new();
    ids_said_in(Path::new("src"), &mut said);
    let written = built_in_ids();
    let mut unmatched: Vec<_> = said.difference(&written).collect();
    unmatched
        .extend(written.difference(&said).filter(|id| !FAMILIES.iter().any(|family| id.starts_with(family))));
    assert_eq!(unmatched, [""; 0]);
}

#[test]
fn no_screen_has_a_word_of_its_own() {
    let [assets, data] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut player =
        Player::at_menu(GamePlugin::default().with_assets(assets.path()).with_data_dir(data.path()));
    play_a_game(&mut player);
    // Modes, lessons, openers, rule sets and looks are named by their own files, and keys by their caps.
    let mut names =
        String::from("vista esc enter space tab delete backspace shift left right dpad d-pad up down");
    names += " north east south west start select";
    for file in ["modes", "lessons", "openers"]
        .into_iter()
        .flat_map(|kind| fs::read_dir(format!("assets/{kind}")).unwrap())
    {
        names += &fs::read_to_string(file.unwrap().path()).unwrap().to_lowercase();
    }
    let blanked: String = built_in_ids().iter().map(|id| format!("{id} = §\n")).collect();
    for (screen, visit) in VISITS {
        visit(&mut player);
        write(assets.path(), FILE, &blanked);
        player.until("the words change", |player| player.shows("§")).frame(0);
        for text in player.texts() {
            let words = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 1);
            for word in words {
                assert!(names.contains(&word.to_lowercase()), "{screen} says `{text}`");
            }
        }
        fs::remove_file(assets.path().join(FILE)).unwrap();
        player.until("the words are back", |player| !player.shows("§"));
    }
}

#[test]
fn a_message_takes_plurals_and_figures_and_a_bad_file_keeps_the_last_good_one() {
    let assets = TempDir::new().unwrap();
    let good =
        "\u{feff}card-games = { $games ->\r\n  [one] a lone game\r\n *[other] { $games } bouts\r\n }\r\n";
    write(assets.path(), FILE, good);
    let mut player = Player::at_menu(GamePlugin::default().with_assets(assets.path()));
    assert!(player.focus("Replays").shows("0 bouts") && player.shows("Settings"));
    play_a_game(&mut player);
    assert!(player.choose("Menu").focus("Replays").shows("a lone game"));

    let deep = format!("\n\nmenu-solo = {}", r#"{ F("))", "#.repeat(20_000));
    for (bad, cause) in [
        ("menu-solo = Alone\nmenu-slo = Alone", "en.ftl, line 2: there is no message `menu-slo`"),
        ("\rmenu-solo = Alone\rmenu-sol = Alone", "en.ftl, line 3: there is no message `menu-sol`"),
        ("menu-solo = { Alone", "en.ftl, line 1: "),
        (&deep, "en.ftl, line 3: a message opens more brackets than the limit of 100"),
    ] {
        write(assets.path(), FILE, bad);
        player.until(cause, |player| player.notices().contains(cause));
        assert!(player.shows("a lone game"));
    }
}
