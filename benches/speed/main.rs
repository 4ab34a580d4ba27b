//! The figures in `docs/performance.md`. Run them with `cargo bench`.

mod replays;

fn main() {
    divan::main();
}
