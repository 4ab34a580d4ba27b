//! The build script. It puts the icon into a Windows executable, where Explorer looks for it.

const ICON: &str = "scripts/windows/icon.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile()
    {
        println!("cargo::warning=minofall.exe will have no icon: {error}");
    }
}
