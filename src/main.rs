//! The `minofall` command.

fn main() -> std::process::ExitCode {
    minofall::run()
}
