//! The build script: what an executable needs on Windows and in a browser, and the `unoptimized` flag.

use std::env;

const ICON: &str = "scripts/icon.ico";
/// Both would give the main thread 1 MiB, which is less than the tests have.
const STACK_BYTES: u32 = 4 << 20;

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rustc-check-cfg=cfg(unoptimized)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!("cargo::rustc-cfg=unoptimized");
    }
    let target = env::var("TARGET").unwrap_or_default();
    if target.starts_with("wasm") {
        println!("cargo::rustc-link-arg-bins=-zstack-size={STACK_BYTES}");
    } else if target.ends_with("msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    }
    if target.contains("windows")
        && let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile()
    {
        println!("cargo::warning=minofall.exe will have no icon: {error}");
    }
}
