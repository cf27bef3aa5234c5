//! Every feature, through the window and the command line, on a small input and on a large one.
//!
//! `cargo bench --bench features`. Give `window` or `commands` for only that half.

mod commands;
#[path = "../../tests/desktop/mod.rs"]
mod desktop;
#[path = "../figures/mod.rs"]
mod figures;
#[path = "../home/mod.rs"]
mod home;
#[path = "../process/mod.rs"]
mod process;
#[path = "../samples/mod.rs"]
mod samples;
mod tour;

use std::env;

const HIQ: &str = env!("CARGO_BIN_EXE_hiq");

fn main() {
    let words: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |half: &str| words.is_empty() || words.iter().any(|word| word == half);
    if wanted("commands") {
        commands::run();
    }
    if wanted("window") {
        tour::run();
    }
}

fn row(title: &str, [small, large]: [String; 2]) {
    println!("{title:<30}{small:>10}{large:>10}");
}
