//! Puzzle text: one format for files, the clipboard, saved games and the catalogue.
//!
//! It is written in one clean form, and read in all the forms that people type and paste.
//!
//! ```
//! let game = hiq::notation::read("Goal: C1\n  ● ● ○\n1. a1 → c1")?;
//! assert_eq!(
//!     hiq::notation::write(&game),
//!     "lattice: square\ngoal: c1\nboard:\nxxo\nmoves: a1-c1\n"
//! );
//! # Ok::<(), hiq::notation::Error>(())
//! ```

mod alphabet;
mod diagram;
mod error;
mod fields;
mod labels;
mod line;
mod moves;
mod read;
mod write;

pub use error::{Cause, Error};
pub use line::TEXT_LIMIT;
pub use read::{Pasted, decode, paste, play, read};
pub use write::{rows, write, write_jumps, write_puzzle};
