//! The window. This is the only module that knows GTK.
//!
//! - `application` starts GTK and finds or makes the `window`.
//! - `session` owns the game being played, saves it, and says when it changes.
//! - [`board`] is the widget that is played on; `preview` is its still picture.
//! - `geometry` and `paint` serve both.
//! - `coach` gives hints, solutions and reviews, as the player asks and `settings` allow.
//! - `catalogue` is the page on which a puzzle is chosen, and `editor` the one on which it is made.
//! - `job` is any wait that can be called off, such as for work on another thread.
//! - `transfer` reads text from files, the clipboard and drops.
//! - `status_bar` says how the game stands; `dialogs` holds help, preferences and credits.

mod application;
pub mod board;
mod catalogue;
mod coach;
mod dialogs;
mod editor;
mod geometry;
mod job;
mod paint;
mod preview;
mod session;
mod settings;
mod shortcuts;
mod status_bar;
mod template;
mod toast;
mod transfer;
mod tree;
mod window;
mod wording;

pub use application::run;

/// The application id, which also names its icon.
const APP_ID: &str = "org.hiq.HiQ";
