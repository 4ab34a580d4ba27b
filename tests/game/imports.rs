//! TETR.IO's files: its rules one by one, both layouts, refusals, and the ways in.

use std::{fs, path::PathBuf, sync::Arc};

use bevy::prelude::{KeyCode::*, *};
use minofall::{
    Game, Mode, Screen,
    bot::{Pilot, Skill},
    playfield::{Action, Happening, Input, Playfield, Setup, Snapshot, Stats},
    replay::{Playback, Replay},
    rules::RuleSet,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    binary::{Ran, run},
    replays::{drop_on_window, replays_in},
    support::{Player, write},
};

/// It deals I, J, L, S, T, O and Z first.
const SEED: u64 = 1_031_904;
const TODAY: &str = "2026-03-01T00:00:00.000Z";

/// One side's file in the making, under today's ranked rules.
#[derive(Clone)]
struct Side {
    options: Value,
    events: Vec<Value>,
    frame: u32,
    date: &'static str,
}

impl Side {
    fn new() -> Self {
        let options = json!({
            "version": 19, "seed": SEED, "username": "left", "allow180": true, "hasgarbage": true, "nolockout": true,
            "spinbonuses": "all-mini+", "b2bcharging": true, "b2bcharge_base": 3, "allclear_garbage": 5,
            "allclear_b2b": 1, "garbagespecialbonus": true, "openerphase": 14, "handling": { "sdf": 20 },
        });
        Self { options, events: Vec::new(), frame: 0, date: TODAY }
    }

    fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.options[key] = value.into();
        self
    }

    fn wait(mut self, frames: u32) -> Self {
        self.frame += frames;
        self
    }

    fn edge(mut self, kind: &str, key: &str) -> Self {
        self.events.push(json!({ "frame": self.frame, "type": kind, "data": { "key": key, "subframe": 0 } }));
        self
    }

    /// Each key is down for a frame.
    fn tap(self, keys: &str) -> Self {
        keys.split_whitespace().fold(self, |side, word| {
            let key = match word {
                "left" => "moveLeft",
                "right" => "moveRight",
                "soft" => "softDrop",
                "drop" => "hardDrop",
                "cw" => "rotateCW",
                "ccw" => "rotateCCW",
                "flip" => "rotate180",
                other => other,
            };
            side.edge("keydown", key).wait(1).edge("keyup", key)
        })
    }

    fn message(mut self, kind: &str, mut data: Value) -> Self {
        data["type"] = json!("garbage");
        self.events
            .push(json!({ "frame": self.frame, "type": "ige", "data": { "type": kind, "data": data } }));
        self
    }

    /// An attack that is ready when the next key comes.
    fn garbage(self, rows: u32, column: u8) -> Self {
        let data = json!({ "amt": rows, "iid": self.events.len(), "ackiid": 99, "column": column });
        self.message("interaction", data.clone()).message("interaction_confirm", data).wait(20)
    }

    /// The I goes down, two garbage rows come, and the J and the L clear the board.
    fn all_clear(self, before_last: impl FnOnce(Self) -> Self) -> Self {
        let side = self.garbage(1, 6).garbage(1, 7).tap("left left left drop flip right drop");
        before_last(side).tap("flip right right right right drop")
    }

    /// The J goes down, four garbage rows come, and the I clears them.
    fn quad(self) -> Self {
        self.garbage(4, 9).tap("hold left left left drop hold cw right right right right drop")
    }

    /// The totals are shapes, lines, attack, rows sent and garbage cleared.
    fn stating(&self, [shapes, lines, attack, sent, cleared]: [u32; 5]) -> Value {
        let mut events = self.events.clone();
        events.push(json!({ "frame": self.frame, "type": "end", "data": {} }));
        let garbage = json!({ "attack": attack, "sent": sent, "cleared": cleared });
        let stats = json!({ "piecesplaced": shapes, "lines": lines, "garbage": garbage });
        json!({ "options": self.options, "events": events, "results": { "stats": stats, "gameoverreason": "winner" } })
    }

    fn file(&self, totals: [u32; 5]) -> String {
        json!({ "version": 1, "ts": self.date, "replay": self.stating(totals) }).to_string()
    }

    #[track_caller]
    fn comes_to(&self, totals: [u32; 5]) {
        let ran = verify("game.ttr", self.file(totals));
        assert_eq!(ran.status, Some(0), "{}", ran.errors);
        let line = ran.json().remove(0);
        assert_eq!([&line["shapes"], &line["lines"], &line["attack"]], [totals[0], totals[1], totals[2]]);
    }

    fn end(&self) -> Snapshot {
        let folder = TempDir::new().unwrap();
        write(folder.path(), "game.ttr", self.file([0; 5]));
        let mut playback = Playback::new(Arc::new(Replay::open(&folder.path().join("game.ttr")).unwrap()));
        playback.finish(|_, _| {});
        playback.snapshots().remove(0)
    }

    fn board(&self) -> Vec<String> {
        self.end().board.picture()
    }
}

fn verify(name: &str, bytes: impl AsRef<[u8]>) -> Ran {
    let folder = TempDir::new().unwrap();
    write(folder.path(), name, bytes);
    run(&["verify", folder.path().join(name).to_str().unwrap()], "")
}

#[test]
fn a_seed_deals_its_own_bags_and_may_be_kept_from_starting_badly() {
    let dealt = |side: Side| {
        let game = side.end();
        let mut letters: Vec<_> = game.position().queue.iter().map(ToString::to_string).collect();
        letters.extend(game.queue.previews(&game.rules).map(|dealt| dealt.to_string()));
        letters.concat()
    };
    assert_eq!(dealt(Side::new().with("seed", 1_532_151_903)), "JZSITO");
    let starts_badly = |letters: &str| letters.starts_with(['S', 'Z', 'O']);
    let seeds = (1..9).map(|seed| Side::new().with("seed", seed * 123_456_789));
    assert!(seeds.clone().any(|side| starts_badly(&dealt(side))));
    assert!(!seeds.map(|side| dealt(side.with("no_szo", true))).any(|letters| starts_badly(&letters)));
}

#[test]
fn an_all_clear_attacks_by_itself_and_adds_to_the_back_to_back_run() {
    Side::new().all_clear(|side| side).comes_to([3, 3, 6, 6, 2]);
    Side::new().with("allclear_b2b", 2).all_clear(|side| side).comes_to([3, 3, 7, 7, 2]);
    Side::new().with("allclear_garbage", 10).all_clear(|side| side).comes_to([3, 3, 11, 11, 2]);
}

#[test]
fn the_multiplier_rises_from_its_margin() {
    let rising =
        |margin: u32| Side::new().with("garbageincrease", 1).with("garbagemargin", margin).with("g", 0);
    rising(1000).wait(200).all_clear(|side| side).comes_to([3, 3, 6, 6, 2]);
    // The last shape lands in frame 252, at a multiplier of 2.03.
    rising(190).wait(200).all_clear(|side| side).comes_to([3, 3, 12, 12, 2]);
}

#[test]
fn a_difficult_clear_of_garbage_has_a_bonus() {
    Side::new().quad().comes_to([2, 4, 5, 5, 4]);
    Side::new().with("garbagespecialbonus", false).quad().comes_to([2, 4, 4, 4, 4]);
}

#[test]
fn an_opener_cancels_double_for_a_shape_fewer_in_old_files() {
    let threatened = |side: Side| side.message("interaction", json!({ "amt": 3, "iid": 77, "ackiid": 99 }));
    let opener = Side::new().with("openerphase", 3).all_clear(threatened);
    opener.comes_to([3, 3, 6, 4, 2]);
    Side { date: "2025-02-15T00:00:00Z", ..opener }.comes_to([3, 3, 6, 3, 2]);
}

#[test]
fn attacks_that_crossed_on_the_network_cancel_unless_they_pass_through() {
    let rows_after = |side: Side, seen: u32| {
        let data = json!({ "amt": 7, "iid": 50, "ackiid": seen });
        let side = side.quad().message("interaction", data.clone()).message("interaction_confirm", data);
        side.wait(20).tap("drop").board().iter().filter(|row| row.matches('#').count() == 9).count()
    };
    assert_eq!(rows_after(Side::new(), 0), 2);
    assert_eq!(rows_after(Side::new(), 1), 7);
    assert_eq!(rows_after(Side::new().with("passthrough", "limited"), 0), 7);
}

#[test]
fn garbage_waits_for_its_delay_and_enters_up_to_the_cap_or_a_row_at_a_time() {
    let height = |side: Side| side.board().len();
    assert_eq!(height(Side::new().garbage(11, 0).tap("drop")), 9);
    assert_eq!(height(Side::new().with("garbagespeed", 21).garbage(11, 0).tap("drop")), 1);
    let trickling = Side::new().with("garbageentry", "continuous").garbage(4, 0).tap("drop");
    assert_eq!([0, 5, 11, 60].map(|frames| height(trickling.clone().wait(frames))), [2, 3, 4, 5]);
}

#[test]
fn cancelling_moves_the_hole_only_since_may_2025() {
    let hole_after_cancelling = |date, rows_cancelled: u32| {
        let threat = json!({ "amt": rows_cancelled, "iid": 40, "ackiid": 99 });
        let later = json!({ "amt": 1, "iid": 41, "ackiid": 99 });
        let side = Side { date, ..Side::new() }.all_clear(|side| side.message("interaction", threat.clone()));
        side.message("interaction", later.clone())
            .message("interaction_confirm", later)
            .wait(20)
            .tap("drop")
            .board()
            .pop()
    };
    let old = "2025-05-06T18:59:00Z";
    assert_eq!(hole_after_cancelling(old, 1), hole_after_cancelling(old, 0));
    assert_ne!(hole_after_cancelling(TODAY, 1), hole_after_cancelling(TODAY, 0));
}

#[test]
fn keys_repeat_shapes_lock_and_held_keys_act_as_the_handling_says() {
    let slid = |frames| Side::new().edge("keydown", "moveLeft").wait(frames).tap("drop").board();
    assert_eq!([slid(9), slid(10), slid(12)], [["..####...."], [".####....."], ["####......"]]);

    let left_alone = Side::new().with("g", 21).with("locktime", 30);
    assert_eq!([29, 30].map(|frames| left_alone.clone().wait(frames).end().stats.shapes), [0, 1]);
    assert_eq!([33, 40].map(|frames| left_alone.clone().wait(frames).tap("drop").end().stats.shapes), [1, 2]);

    let initial =
        |key| Side::new().with("handling", json!({ "irs": "hold", "ihs": "hold" })).edge("keydown", key);
    assert_eq!(initial("rotate180").tap("drop drop").board(), ["...###....", ".....#....", "...####..."]);
    assert_eq!(initial("hold").tap("drop").end().hold.shape.unwrap().to_string(), "L");
}

/// The importer has its own code for spins, combos, back-to-back and surges. The playfield's must agree with it.
#[test]
fn a_league_game_of_the_bots_comes_to_the_same_totals_when_imported() {
    let rules =
        RuleSet::from_toml("test".as_ref(), b"extends = 'league'\ndeal.randomizer = 'league_bag'").unwrap();
    let mut playfield = Playfield::new(&Setup::new(Mode::Practice, rules, SEED));
    let mut pilot = Pilot::unhurried(Skill::level(6).unwrap(), 1);
    let mut side = Side::new().with("g", 0).with("locktime", 9999).with("lockresets", 999);
    let mut has_surged = false;
    let mut run_before = 0;
    while playfield.world().resource::<Stats>().shapes < 200 {
        pilot.steer(playfield.world_mut());
        playfield.run(1);
        for entry in playfield.take_journal() {
            match entry.what {
                Happening::Input(Input::Press(action)) => side = side.tap(&Action::to_string(&action)),
                Happening::ClearScored(clear) if clear.lines > 0 => {
                    has_surged |= run_before >= 4 && clear.back_to_back == 0;
                    run_before = clear.back_to_back;
                }
                _ => {}
            }
        }
    }
    let game = playfield.snapshot();
    assert!(has_surged);
    side.comes_to([200, game.stats.lines, game.stats.attack, game.stats.attack, 0]);
    assert_eq!(side.end().board, game.board);
}

#[test]
fn the_old_layout_is_read_too() {
    let side = Side::new().with("version", 15).with("bagtype", "7bag").with("garbagephase", false);
    let attack = |kind| {
        let message = json!({ "type": kind, "cid": 1, "data": { "type": "garbage", "amt": 2, "column": 0 } });
        json!({ "frame": 0, "type": "ige", "data": { "type": "ige", "data": message } })
    };
    let stats = json!({ "piecesplaced": 1, "lines": 0, "garbage": { "attack": 0, "sent": 0, "cleared": 0 } });
    let file = |last_rows: Value| {
        let events = json!([
            { "frame": 0, "type": "full", "data": { "options": side.options } },
            attack("interaction"),
            attack("interaction_confirm"),
            { "frame": 30, "type": "keydown", "data": { "key": "hardDrop", "subframe": 0.5 } },
            { "frame": 31, "type": "end", "data": { "export": { "stats": stats, "game": { "board": last_rows } } } },
        ]);
        format!("\u{feff}{:#}", json!({ "ts": TODAY, "data": [{ "replays": [{ "events": events }] }] }))
            .replace('\n', "\r\n")
    };
    let cells = |row: &str| row.chars().map(|cell| (cell == '#').then_some("gb")).collect::<Vec<_>>();
    let board = ["..........", "...####...", ".#########", ".#########"].map(cells);
    assert_eq!(verify("OLD.TTRM", file(json!(board))).status, Some(0));
    assert!(verify("old.ttrm", file(json!(board[2..]))).errors.contains("another board"));
}

#[test]
fn what_cannot_be_played_is_refused_by_name_and_a_departure_is_told() {
    let file = |side: Side| side.file([0; 5]);
    for (text, cause) in [
        (
            file(Side::new().with("levels", true)),
            "round 1, side 1: it cannot be played, because `levels` is true",
        ),
        (file(Side::new().with("boardheight", 50)), "`boardheight` is 50"),
        (
            file(Side::new().with("spinbonuses", "stupid")),
            "`spinbonuses` cannot be played: unknown choice `stupid`",
        ),
        (file(Side::new().with("version", 20)), "`version` is 20"),
        (file(Side::new().with("g", -1)), "`g` is -1"),
        (file(Side::new().garbage(1, 10)), "event 1: the garbage's `column`"),
        (file(Side::new().wait(4_000_000_000)), "longer than the limit"),
        (file(Side::new().quad()), "it states `lines` as 0, and play gives 4"),
        (file(Side::new())[..90].into(), "line 1 column 90"),
        ("[".repeat(100_000), "recursion limit"),
        ("{}".into(), "holds no game"),
    ] {
        let ran = verify("game.ttr", text);
        assert!(ran.status == Some(1) && ran.errors.contains("game.ttr: "), "{}", ran.errors);
        assert!(ran.errors.contains(cause), "{cause}: {}", ran.errors);
    }
}

/// Two rounds. The second side's name would be markup, if it were not text.
pub fn a_match(folder: &TempDir) -> PathBuf {
    let rival = Side::new().with("username", "{ $x }<b>\u{1b}").tap("drop drop drop drop");
    let side = |side: &Side, totals| json!({ "replay": side.stating(totals) });
    let rounds = [
        [side(&Side::new().quad(), [2, 4, 5, 5, 4]), side(&rival, [4, 0, 0, 0, 0])],
        [side(&rival, [4, 0, 0, 0, 0]), side(&Side::new().all_clear(|side| side), [3, 3, 6, 6, 2])],
    ];
    write(
        folder.path(),
        "downloads/match.ttrm",
        json!({ "version": 1, "ts": TODAY, "replay": { "rounds": rounds } }).to_string(),
    );
    folder.path().join("downloads/match.ttrm")
}

#[test]
fn the_commands_take_each_round_and_side_of_a_match() {
    let data = TempDir::new().unwrap();
    let path = a_match(&data);
    let file = path.to_str().unwrap();
    let lines: Vec<_> = run(&["verify", file], "")
        .json()
        .iter()
        .map(|line| json!([line["round"], line["side"], line["shapes"]]))
        .collect();
    assert_eq!(json!(lines), json!([[1, 1, 2], [1, 2, 4], [2, 1, 4], [2, 2, 3]]));
    let review = run(&["review", file, "--round", "2", "--side", "2"], "").json().remove(0);
    assert_eq!(review["shapes"].as_array().unwrap().len(), 3);
    assert!(run(&["review", file, "--round", "3"], "").errors.contains("there is no round 3: it has 2"));
    assert_eq!(run(&["review", file, "--side", "0"], "").status, Some(2));

    let import = || run(&["import", file, "--data-dir", data.path().to_str().unwrap()], "").status;
    assert_eq!((import(), import(), replays_in(data.path()).len()), (Some(0), Some(0), 1));
    fs::write(&path, Side::new().file([0; 5])).unwrap();
    assert_eq!((import(), replays_in(data.path()).len()), (Some(0), 2));
}

#[test]
fn a_dropped_match_is_watched_reviewed_for_either_side_and_played_on_and_is_no_record() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    drop_on_window(&mut player, a_match(&data));
    assert!(player.wait(100).shows("left") && player.shows("{ $x }<b>"));
    player.tap(&[KeyV]).until("the first side is reviewed", |player| player.shows("of 2"));
    player.tap(&[Tab]).until("the second is", |player| player.shows("of 4") && !player.shows("Reviewing"));
    player.tap(&[ArrowLeft; 3]).tap(&[ArrowRight, Enter]).next();
    assert_eq!(
        (player.get::<Game>().setup().mode, player.board()),
        (Mode::Practice, vec!["...####...".into()])
    );
    assert_eq!(player.snapshot().position().queue[0].to_string(), "J");
    player.until("it is kept", |_| data.path().join("replays/match.ttrm").exists());
    player.quit();
    assert!(!fs::read_to_string(data.path().join("history.jsonl")).unwrap_or_default().contains("ttrm"));
}

#[test]
fn the_replays_screen_imports_what_was_downloaded_and_lists_each_round() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player
        .choose("Replays")
        .tap(&[KeyI])
        .until("it says where", |player| player.notices().contains("downloads"));
    a_match(&data);
    player
        .tap(&[KeyI])
        .until("it is listed", |player| player.shows("Round 1 of 2") && player.shows("Round 2 of 2"));
    player.tap(&[ArrowDown, KeyV]).until("it is open", |player| player.screen() == Screen::Review);
    player.until("it is the second round", |player| player.shows("of 4"));
}

#[test]
fn a_round_opens_at_the_claimed_side_and_the_other_side_at_the_same_moment() {
    let data = TempDir::new().unwrap();
    a_match(&data);
    let mut player = Player::storing_in(data.path());
    player.choose("Replays").tap(&[KeyI]).until("it is listed", |player| player.shows("Round 2 of 2"));
    player.tap(&[KeyV]).until("it asks", |player| player.shows("Is this side you?"));
    player.tap(&[KeyT, Escape]).until("it is listed", |player| player.shows("Round 2 of 2"));
    player.tap(&[ArrowDown, KeyV]).until("the second side is open", |player| player.shows("of 3"));

    player.tap(&[Escape, Enter]).until("it plays", |player| player.screen() == Screen::Watch);
    let paused = player.wait(100).tap(&[Space]).texts();
    player.tap(&[Tab]).until("the sides are swapped", |player| player.texts() != paused);
    let swapped = player.frame(0).frame(0).texts();
    assert_eq!(player.wait(500).texts(), swapped);
    assert!(player.tap(&[Escape, Delete]).shows("all 2 rounds"));
}

#[test]
fn a_listed_file_is_read_again_only_once_its_size_or_date_has_changed() {
    let data = TempDir::new().unwrap();
    let bytes = fs::read(a_match(&data)).unwrap();
    let path = data.path().join("replays/match.ttrm");
    write(data.path(), "replays/match.ttrm", &bytes);
    let mut player = Player::storing_in(data.path());
    player.choose("Replays").until("both rounds are listed", |player| player.shows("1 to 2 of 2"));

    let modified = path.metadata().unwrap().modified().unwrap();
    fs::write(&path, " ".repeat(bytes.len())).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    write(data.path(), "replays/solo.ttr", Side::new().file([0; 5]));
    player.tap(&[Escape]).choose("Replays").until("they still are", |player| player.shows("1 to 3 of 3"));

    fs::write(&path, "damaged").unwrap();
    player.tap(&[Escape]).choose("Replays").until("they are gone", |player| player.shows("1 to 2 of 2"));
}

#[test]
fn an_import_takes_another_name_where_its_own_is_taken_by_what_cannot_be_read() {
    let [downloads, data] = [(); 2].map(|()| TempDir::new().unwrap());
    let file = a_match(&downloads);
    let taken = data.path().join("replays").join(file.file_name().unwrap());
    fs::create_dir_all(&taken).unwrap();
    let ran = run(&["--data-dir", data.path().to_str().unwrap(), "import", file.to_str().unwrap()], "");
    assert_eq!(ran.status, Some(0), "{}", ran.errors);
    assert!(taken.is_dir() && ran.output.contains("-2.ttrm"), "{}", ran.output);
}
