//! Files and streams open in any case, encoding and punctuation, and errors quote what was written.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Stdio,
    sync::mpsc,
    thread,
    time::Duration,
};

use minofall::{FileError, replay::Replay, rules::RuleSet};
use tempfile::TempDir;

use crate::{
    binary::{Ran, minofall, run},
    support::{edited, write},
};

const MODERN: &str = "rules/modern.toml";
const SCENARIO: &str = "{\"rules\": \"modern\", \"queue\": \"I\", \"inputs\": \"drop\"}\r\n";

fn rules(bytes: impl AsRef<[u8]>) -> Result<RuleSet, FileError> {
    RuleSet::from_toml(Path::new("rules.toml"), bytes.as_ref())
}

fn settings(text: &str) -> Ran {
    let data = TempDir::new().unwrap();
    write(data.path(), "settings.toml", text);
    run(&["settings", "--data-dir", data.path().to_str().unwrap()], "")
}

/// The text in UTF-8 and in both orders of UTF-16, each with its byte-order mark.
fn encodings(text: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{feff}{text}");
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [marked.into_bytes(), little_endian, big_endian]
}

#[test]
fn a_rule_file_means_the_same_however_it_is_typed() {
    let plain = fs::read_to_string("assets/rules/modern.toml").unwrap();
    for (from, to) in [
        ("hold = true", "HOLD = True"),
        ("hold = true", "\"Hold\" = TRUE"),
        ("{ points", "{ Points"),
        ("\"bag\"", "\"Bag\""),
        ("= \"delay\"", "= \" Delay\u{a0}\""),
        ("= \"rows\"", "= 'ROWS'"),
        ("\"lines\"", "\"Lines\""),
        ("\"common\"", "\"COMMON\""),
        ("[kicks.common]", "[Kicks.COMMON]"),
        ("[shapes.I]", "[Shapes.I]"),
        ("\"bag\"", "“bag”"),
        ("\"bag\"", "\"bag”"),
        ("\"bag\"", "‘Bag’"),
        (" ", "\u{a0}"),
        ("\n", "\r"),
        ("\n", "\r\n"),
    ] {
        assert!(plain.contains(from), "{from}");
        assert_eq!(rules(plain.replace(from, to)), Ok(RuleSet::modern()), "{to:?}");
    }
    for bytes in encodings(&plain.to_uppercase()) {
        assert_eq!(rules(bytes), Ok(RuleSet::modern()));
    }
}

#[test]
fn an_error_quotes_a_value_as_it_was_written() {
    // The curly quotes around another value are mended, and those inside this one stay.
    let text = edited(MODERN, "\"bag\"", "\"The “Big” Bag\"").replace("\"lines\"", "“lines”");
    let line = 1 + text.lines().position(|line| line.contains("Big")).unwrap();
    assert_eq!(
        rules(text).unwrap_err().to_string(),
        format!(
            "rules.toml, line {line}: unknown choice `The “Big” Bag`, expected one of `uniform`, `bag`, `league_bag`, `league_bag_no_szo`, `weighted`, `history`"
        )
    );
    let errors = settings("[Keys]\nLeft = [\"NoSuch’Key\"]\n").errors;
    assert!(errors.contains("line 2: `left` names `NoSuch’Key`"), "{errors}");
}

#[test]
fn lists_nested_without_end_are_refused() {
    let error = rules(format!("version = {}", "[".repeat(200_000))).unwrap_err();
    assert!(error.to_string().starts_with("rules.toml, line 1: "), "{error}");
}

#[test]
fn settings_mean_the_same_however_they_are_typed() {
    let plain = settings("patterns = true\n[keys]\nleft = [\"J\", \"Right Ctrl\"]\n").output;
    assert!(plain.contains("patterns = true") && plain.contains("left = [\"J\", \"Right Ctrl\"]"));
    for text in [
        "Patterns = True\n[KEYS]\nLeft = [\"j\", \"RIGHT CTRL\"]\n",
        "patterns = \" True \"\r[keys]\rleft = [\"keyJ\", \"Right\u{a0}Ctrl\"]\r",
        "patterns\u{a0}= “TRUE”\n[keys]\nleft = [\n  ‘J’,\n  “Right Ctrl”,\n]\n",
    ] {
        let ran = settings(text);
        assert_eq!(ran.errors, "", "{text}");
        assert_eq!(ran.output, plain, "{text}");
    }
    let after_a_bad_line = settings("vsync = = “\nPatterns = True\n[KEYS]\nLeft = [“j”, \"right ctrl\"]\n");
    assert_eq!(after_a_bad_line.output, plain);
}

#[test]
fn a_replay_opens_in_any_encoding_and_spacing() {
    let plain = fs::read_to_string("tests/data/formats/marathon-1.replay").unwrap();
    let read = |bytes: &[u8]| format!("{:?}", Replay::parse(Path::new("game"), bytes).unwrap());
    for bytes in encodings(&plain.replace('\n', "\r").replace(',', ",\u{a0}")) {
        assert_eq!(read(&bytes), read(plain.as_bytes()));
    }
}

#[test]
fn a_stream_in_any_encoding_is_answered_before_it_ends() {
    for (command, line, answer) in
        [("simulate", SCENARIO, "\"...####...\""), ("bot", "{\"type\": \"rules\"}\n", "\"ready\"")]
    {
        for bytes in encodings(line).into_iter().chain([line.into()]) {
            let mut child =
                minofall().arg(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            let mut input = child.stdin.take().unwrap();
            input.write_all(&bytes).unwrap();
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
            let (sender, found) = mpsc::channel();
            thread::spawn(move || sender.send(lines.any(|line| line.unwrap().contains(answer))));
            let was_answered = found.recv_timeout(Duration::from_secs(20));
            drop(input);
            assert!(child.wait().unwrap().success());
            assert_eq!(was_answered, Ok(true), "{command}: {bytes:?}");
        }
    }
}
