//! Hi-Q, peg solitaire for the Linux desktop.
//!
//! The modules are layers that only look down. From the top:
//!
//! - `ui`: the window. It alone knows GTK, and it needs the default `gui` feature.
//! - [`cli`]: the subcommands.
//! - [`coach`]: what the verdicts say about a game, for both of those.
//! - [`store`]: saved games, preferences and puzzle files.
//! - [`editor`]: a puzzle in the making.
//! - [`catalogue`]: the built-in puzzles.
//! - [`solver`]: verdicts, counts and shortest solutions.
//! - [`notation`]: puzzle text.
//! - [`game`]: the rules.

pub mod catalogue;
pub mod cli;
pub mod coach;
pub mod editor;
pub mod game;
pub mod notation;
pub mod solver;
pub mod store;
mod text;
#[cfg(feature = "gui")]
pub mod ui;
