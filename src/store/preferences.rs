//! The player's choices. They are not in GSettings, whose schema `cargo install` would leave out.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Trouble, file::File};

/// Everything is off until the player turns it on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Say so as soon as a jump loses.
    pub warn: bool,
    /// Mark which jumps of the peg in hand keep the game winnable.
    pub mark_safe: bool,
    /// Show letters and numbers round the board.
    pub coordinates: bool,
    /// Show the time that the game has taken.
    pub clock: bool,
}

impl Preferences {
    /// The user's preferences, or else the defaults.
    pub fn load() -> Result<Self, Trouble> {
        match Self::file().map_or(Ok(None), |file| file.read()) {
            // That is worth a message only when a change cannot be saved.
            Err(Trouble::Newer) => Ok(Self::default()),
            read => Ok(read?.unwrap_or_default()),
        }
    }

    /// Makes these the user's preferences.
    pub fn save(self) -> Result<(), Trouble> {
        Self::file().ok_or(Trouble::Write(io::ErrorKind::NotFound.into()))?.update(|_| Ok(self))
    }

    fn file() -> Option<File<Self>> {
        Some(File::new(directories::BaseDirs::new()?.config_dir().join("hiq/preferences.json")))
    }
}
