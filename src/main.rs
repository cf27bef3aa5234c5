//! Reads the arguments, then opens the window.

use std::process::ExitCode;

use clap::{Parser, builder::PossibleValuesParser};
use hiq::catalogue;

/// Peg solitaire: jump a peg over its neighbour to take it, until one is left.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The puzzle to open, instead of the one played last
    #[arg(value_parser = PossibleValuesParser::new(catalogue::ENTRIES.iter().map(|entry| entry.id)))]
    puzzle: Option<String>,
}

#[cfg(feature = "gui")]
fn main() -> ExitCode {
    hiq::ui::run(Arguments::parse().puzzle.as_deref())
}

#[cfg(not(feature = "gui"))]
fn main() -> ExitCode {
    Arguments::parse();
    eprintln!("hiq: this build has no window");
    ExitCode::from(2)
}
