//! The figures in `docs/performance.md`. Run them with `cargo bench`.

mod frames;
mod replays;

fn main() {
    divan::main();
}
