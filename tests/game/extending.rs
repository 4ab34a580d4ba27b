//! Rule files that extend others.

use std::{fs, path::Path};

use bevy::prelude::KeyCode::Space;
use minofall::{GamePlugin, Mode, Score, StartGame, rules::RuleSet};
use tempfile::TempDir;

use crate::{
    binary::run,
    support::{Player, edited, position, request, write},
};

fn rules(text: &str) -> RuleSet {
    RuleSet::from_toml(Path::new("mine.toml"), text.as_bytes()).unwrap()
}

#[test]
fn a_file_states_only_what_differs() {
    for name in ["classic", "modern", "console", "arcade", "league"] {
        assert_eq!(Some(rules(&format!("extends = \"{name}\""))), RuleSet::built_in(name));
    }
    let whole = edited("rules/modern.toml", "previews = 5", "previews = 2").replace("[3, -1]", "[2, -1]");
    let short = "\u{feff}Extends = \" Modern.TOML \"\r\ndeal.Previews = 2\r\n[shapes.i]\r\nspawn = [2, -1]";
    assert_eq!(rules(short), rules(&whole));
}

#[test]
fn an_error_names_the_file_at_fault_and_a_loop_is_refused() {
    let chain: Vec<_> = (0..10).map(|n| (format!("f{n}"), format!("extends = \"f{}\"", n + 1))).collect();
    let mut long: Vec<_> = chain.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    long.push(("a", "extends = \"f0\""));
    let cases: [(&[(&str, &str)], &str); 8] = [
        (
            &[("a", "extends = 'b'"), ("b", "extends = 'modern'\n\n[deal]\npreviews = 9")],
            "b.toml, line 4: `deal.previews`",
        ),
        (
            &[("a", "extends = 'b'"), ("b", "extends = 'modern'\nhodl = 1")],
            "b.toml, line 2: unknown key `hodl`",
        ),
        (&[("a", "extends = 'b'"), ("B", "\n\n= 3")], "B.toml, line 3: "),
        (
            &[("a", "extends = 'b'\nlock.after = 'rest'"), ("b", "extends = 'modern'")],
            "a.toml, line 2: `lock.after`",
        ),
        (&[("a", "extends = 'b'"), ("b", "\nextends = 'nope'")], "b.toml, line 2: `extends` names `nope`"),
        (&[("a", "extends = 'A'")], "a.toml, line 1: `extends` makes a loop: a extends a"),
        (
            &[("a", "extends = 'b'"), ("b", "extends = 'c'"), ("c", "extends = 'b'")],
            "c.toml, line 1: `extends` makes a loop: b extends c extends b",
        ),
        (&long, "a.toml, line 1: `extends` leads through more than the limit of 8 files"),
    ];
    for (files, message) in cases {
        let assets = TempDir::new().unwrap();
        for (name, text) in files {
            write(assets.path(), &format!("rules/{name}.toml"), text);
        }
        let folder = assets.path().to_str().unwrap();
        let message = format!("{folder}/rules/{message}");
        let by_path = format!(r#"{{"rules": "{folder}/rules/a.toml"}}"#);
        for ran in [
            run(&["assets", "check", "--assets", folder], ""),
            run(&["simulate", "--assets", folder], r#"{"rules": "a"}"#),
            run(&["simulate"], by_path),
        ] {
            assert!(
                ran.status == Some(1) && ran.errors.contains(&message),
                "{message} is not in {}",
                ran.errors
            );
        }
        let mut player = Player::at_menu(GamePlugin::default().with_assets(assets.path()));
        player.until(&message, |player| player.notices().contains(&message));
    }
}

#[test]
fn a_running_game_follows_the_file_that_its_rules_extend() {
    let assets = TempDir::new().unwrap();
    write(assets.path(), "rules/child.toml", "extends = 'base'");
    let mut player = Player::at_menu(GamePlugin::default().with_assets(assets.path()));
    player.until("the base is missed", |player| player.notices().contains("no such rule file"));
    write(assets.path(), "rules/base.toml", "extends = 'classic'");
    player.until("the child is good", |player| player.notices().is_empty() && player.shows("Your rules"));
    let mut start = request(Mode::Endless, position(&["###....###"], "I1"));
    start.rule_file = "child".into();
    player.until("it starts", |player| {
        player.world().write_message(start.clone());
        player.frame(0).frame(0).shows("Endless · child")
    });

    write(assets.path(), "rules/base.toml", "extends = 'classic'\npoints_per_line = 70");
    player.until("the rules change", |player| *player.get::<RuleSet>() != RuleSet::classic());
    assert_eq!(player.next().tap(&[Space]).get::<Score>().0, 70);
    fs::remove_file(assets.path().join("rules/base.toml")).unwrap();
    player.until("the base is missed again", |player| {
        player.notices().contains("child.toml, line 1: `extends` names `base`")
    });
}

#[test]
fn a_file_can_extend_the_built_in_one_whose_place_it_takes() {
    let assets = TempDir::new().unwrap();
    let mut player = Player::at_menu(GamePlugin::default().with_assets(assets.path()));
    player.start(StartGame::new(Mode::Marathon));
    let text = "extends = 'modern'\ndeal.previews = 2";
    write(assets.path(), "rules/Modern.toml", text);
    player.until("the rules change", |player| *player.get::<RuleSet>() == rules(text));
    assert_eq!(run(&["assets", "check", "--assets", assets.path().to_str().unwrap()], "").status, Some(0));
    player.start(StartGame::named("league"));
    assert_eq!(Some(player.get::<RuleSet>()), RuleSet::built_in("league").as_ref());
}
