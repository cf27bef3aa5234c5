//! The player's choices. They are not in GSettings, whose schema `cargo install` would leave out.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Content, Fault, Store, StoreError, file::File};

/// Everything but sound is off until the player turns it on.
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
    /// Play sounds. Until the player chooses, the desktop's setting holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<bool>,
    /// What the board, the pegs and the table are made of.
    #[serde(deserialize_with = "known_look")]
    pub look: Look,
    /// The window as it was last closed, once the player has changed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<WindowSize>,
}

/// How large the window is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    /// In logical pixels, when it is not maximised.
    pub width: u16,
    /// Likewise.
    pub height: u16,
    /// Whether it fills the screen.
    pub maximised: bool,
}

/// A set of materials for the board, the pegs and the table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    /// Black marbles on pale wood.
    #[default]
    Wood,
    /// Coloured glass on dark wood.
    Glass,
    /// Steel on slate.
    Slate,
    /// White discs on the system's accent colour.
    Flat,
}

impl Look {
    /// In the order in which they are offered.
    pub const ALL: [Self; 4] = [Self::Wood, Self::Glass, Self::Slate, Self::Flat];
}

/// A look from another version is no reason to give up the rest of the file.
fn known_look<'de, D: Deserializer<'de>>(stored: D) -> Result<Look, D::Error> {
    Ok(Look::deserialize(serde_json::Value::deserialize(stored)?).unwrap_or_default())
}

impl Store {
    /// The user's preferences, or else the defaults.
    pub fn preferences(&self) -> Result<Preferences, StoreError> {
        match self.preferences_file().read() {
            // That is worth a message only when a change cannot be saved.
            Err(StoreError { fault: Fault::Newer, .. }) => Ok(Preferences::default()),
            read => Ok(read?.unwrap_or_default()),
        }
    }

    /// Makes these the user's preferences.
    pub fn save_preferences(&self, preferences: Preferences) -> Result<(), StoreError> {
        self.preferences_file().update(|_| Ok(preferences))
    }

    fn preferences_file(&self) -> File<Preferences> {
        File::new(self.config.join("preferences.json"), Content::Preferences)
    }
}

#[test]
fn a_missing_or_unknown_look_is_the_default_and_costs_no_other_preference() {
    let read = |look: &str| serde_json::from_str(&format!(r#"{{{look} "clock": true}}"#)).ok();
    let with = |look| Some(Preferences { look, clock: true, ..Preferences::default() });
    assert_eq!(read(r#""look": "slate","#), with(Look::Slate));
    for look in ["", r#""look": "jade","#, r#""look": null,"#, r#""look": {"own": [1]},"#] {
        assert_eq!(read(look), with(Look::Wood), "{look}");
    }
}
