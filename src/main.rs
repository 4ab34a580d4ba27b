//! The `minofall` command.

// Windows would open a console beside the game's window. Commands print to the one that they were run from.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    // SAFETY: it takes no pointer, and only fails if there is no such console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
    minofall::run()
}
