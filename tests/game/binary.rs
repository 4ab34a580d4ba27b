//! Runs the real binary.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

/// The binary, with no display and outside the checkout's assets.
pub fn minofall() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minofall"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("CARGO_MANIFEST_DIR");
    command
}

pub struct Ran {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = minofall()
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), output: text(output.stdout), errors: text(output.stderr) }
}
