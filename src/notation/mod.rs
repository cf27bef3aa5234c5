//! Puzzle text: one format for files, the clipboard, saved games and the catalogue.
//!
//! ```
//! let game = hiq::notation::read("goal: c1\nboard:\nxxo\nmoves: a1-c1")?;
//! assert_eq!(
//!     hiq::notation::write(&game),
//!     "lattice: square\ngoal: c1\nboard:\nxxo\nmoves: a1-c1\n"
//! );
//! # Ok::<(), hiq::notation::Error>(())
//! ```

mod diagram;
mod error;
mod moves;
mod read;
mod write;

pub use error::{Cause, Error};
pub use moves::play;
pub use read::{TEXT_LIMIT, read};
pub use write::{rows, write, write_jumps, write_puzzle};

/// A line of the text, with its number for error messages.
#[derive(Debug, Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    /// The lines that are neither blank nor comments.
    fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let lines = text.lines().zip(1..).map(|(text, number)| Self { number, text: text.trim() });
        lines.filter(|line| !line.text.is_empty() && !line.text.starts_with('#'))
    }

    fn error(self, cause: impl Into<Cause>) -> Error {
        Error { line: self.number, cause: cause.into() }
    }

    fn hole(self, name: &str) -> Result<crate::game::Hole, Error> {
        name.parse().map_err(|_| self.error(Cause::NotAHole(crate::text::excerpt(name))))
    }
}
