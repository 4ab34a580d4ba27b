//! `scripts/setup` on a machine whose packages cannot be installed.

#![cfg(target_os = "linux")]

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    process::Command,
};

use tempfile::TempDir;

use crate::support::write;

#[test]
fn it_goes_on_past_a_broken_apt_source_and_otherwise_says_what_to_install() {
    for (apt_get, is_advised) in [("[ $1 != update ]", false), ("exit 100", true)] {
        let tools = TempDir::new().unwrap();
        let stand_ins = [("apt-get", apt_get), ("dpkg-query", "exit 1"), ("sudo", "\"$@\""), ("cargo", "")];
        for (name, body) in stand_ins {
            write(tools.path(), name, format!("#!/bin/sh\n{body}\n"));
            fs::set_permissions(tools.path().join(name), Permissions::from_mode(0o755)).unwrap();
        }
        let output = Command::new("bash")
            .args(["-euc", "PATH=$TOOLS:$PATH; source scripts/setup"])
            .env("TOOLS", tools.path())
            .env("CARGO_TARGET_DIR", tools.path().join("target"))
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && errors.contains("apt-get install gcc") == is_advised, "{errors}");
    }
}
