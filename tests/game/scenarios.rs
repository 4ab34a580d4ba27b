//! Every scenario in `tests/data/scenarios/` gives its `expect`.

use serde_json::Value;

use crate::binary::run;

fn check(name: &str) {
    let path = format!("tests/data/scenarios/{name}.jsonl");
    let scenarios = std::fs::read_to_string(&path).unwrap();
    let ran = run(&["simulate", &path], "");
    assert_eq!((ran.status, ran.json().len()), (Some(0), scenarios.lines().count()), "{}", ran.errors);
    for (line, result) in scenarios.lines().zip(ran.json()) {
        let scenario: Value = serde_json::from_str(line).unwrap();
        for (field, expected) in scenario["expect"].as_object().unwrap() {
            assert_eq!(&result[field], expected, "`{field}` of {line}");
        }
    }
}

#[test]
fn classic() {
    check("classic");
}

#[test]
fn modern() {
    check("modern");
}

#[test]
fn handling() {
    check("handling");
}

#[test]
fn console() {
    check("console");
}
