//! The translations, and what happens where one lacks a message.

use std::{fs, path::Path};

use bevy::prelude::{KeyCode::*, *};
use minofall::GamePlugin;
use tempfile::TempDir;

use crate::{
    binary::run,
    screens::play_a_game,
    support::{Player, write},
};

#[test]
fn the_built_in_translations_lack_nothing() {
    let ran = run(&["--assets", "assets", "assets", "check"], "");
    assert_eq!(ran.output, "Every asset is good.\n", "{}", ran.errors);
}

#[test]
fn a_language_is_chosen_in_the_settings_and_kept() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    play_a_game(&mut player);
    player.choose("Menu").choose("Settings").tap(&[Tab, Tab, Tab, ArrowRight, ArrowRight]);
    assert!(player.shows("Русский") && player.shows("Язык") && !player.shows("Language"));
    assert!(player.tap(&[Tab]).shows("Пробел") && !player.texts().contains(&"Space".into()));
    player.quit();

    let mut player = Player::storing_in(data.path());
    assert!(player.shows("Марафон") && !player.shows("Marathon"), "{:?}", player.texts());
    assert!(fs::read_to_string(data.path().join("settings.toml")).unwrap().contains("language = \"ru\""));
}

#[test]
fn a_new_language_has_its_own_plurals_and_falls_back_to_english() {
    let [assets, data] = [(); 2].map(|()| TempDir::new().unwrap());
    let polish = "card-games = { $games ->\n [one] gra\n [many] wiele gier\n *[other] gry\n }\nmode-sprint-name = Bieg\n";
    write(assets.path(), "words/PL.ftl", polish);
    write(assets.path(), "words/en.ftl", "menu-solo = Alone");
    write(data.path(), "settings.toml", "language = \" pl_PL \"");
    let mut player =
        Player::at_menu(GamePlugin::default().with_assets(assets.path()).with_data_dir(data.path()));
    assert!(
        player.shows("Bieg") && player.shows("Marathon") && player.shows("Alone") && player.shows("Settings")
    );
    assert!(player.tap(&[ArrowDown; 4]).shows("wiele gier"));

    let ran = run(&["--assets", assets.path().to_str().unwrap(), "assets", "check"], "");
    let lacks = |id: &str| ran.output.lines().any(|line| line.trim() == id);
    assert!(ran.status == Some(0) && ran.output.contains("PL.ftl lacks") && !ran.output.contains("en.ftl"));
    assert!(lacks("menu-solo") && lacks("mode-sprint-description") && lacks("lesson-kicks-task-1"));
    assert!(!lacks("card-games") && !lacks("mode-sprint-name"));
}

#[test]
fn a_translation_without_a_name_goes_by_its_code_and_its_wrong_arguments_are_listed() {
    let [assets, data] = [(); 2].map(|()| TempDir::new().unwrap());
    write(assets.path(), "words/pl.ftl", "card-games = { $gry } gry");
    write(data.path(), "settings.toml", "language = \"pl\"");
    let mut player =
        Player::at_menu(GamePlugin::default().with_assets(assets.path()).with_data_dir(data.path()));
    player.choose("Settings").tap(&[Tab, Tab, Tab]);
    assert!(player.texts().contains(&"pl".into()) && !player.shows("English"), "{:?}", player.texts());

    let ran = run(&["--assets", assets.path().to_str().unwrap(), "assets", "check"], "");
    assert!(ran.output.contains("card-games, which has no argument $gry"));
}

/// A message that asks for an argument which it does not get would silently be the English one.
#[test]
fn no_translation_asks_for_more_than_the_english_message() {
    let messages = |language: &str| {
        let text =
            fs::read_to_string(Path::new("assets/words").join(language).with_extension("ftl")).unwrap();
        let mut found = Vec::new();
        let mut id = "";
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
            }
            let names = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap());
            found.extend(names.filter(|_| !id.starts_with("mode-")).map(|name| format!("{id} ${name}")));
        }
        found
    };
    let english = messages("en");
    for language in ["ru", "vi"] {
        let unknown = Vec::from_iter(messages(language).into_iter().filter(|asked| !english.contains(asked)));
        assert_eq!(unknown, [""; 0], "{language}");
    }
}
