//! What is kept between launches: a file for each game, which game was shown last, and the
//! preferences. The puzzle files that a user names are read here too.

mod file;
mod key;
mod preferences;
mod saved_game;
mod source;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::game::Game;
use file::File;
pub use file::Trouble;
pub use key::Key;
pub use preferences::Preferences;
use saved_game::SavedGame;
pub use source::{Source, Unreadable};

/// The folder of saved games.
#[derive(Debug, Clone)]
pub struct Store {
    data: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct State {
    current: Key,
}

impl Store {
    /// The store in the user's data folder, if the user has a home.
    pub fn of_user() -> Option<Self> {
        directories::BaseDirs::new().map(|dirs| Self::at(dirs.data_dir().join("hiq")))
    }

    /// The store in the given folder, which is made on the first save.
    pub fn at(data: PathBuf) -> Self {
        Self { data }
    }

    /// The saved game of a puzzle, if there is one.
    pub fn game(&self, key: &Key) -> Result<Option<Game>, Trouble> {
        Ok(self.game_file(key).read()?.map(|saved| saved.0))
    }

    /// Saves a game, whole or not at all. Lines that only the file knew, say from another running
    /// copy of the program, are first added to the game's attempts.
    pub fn save_game(&self, key: &Key, game: &mut Game) -> Result<(), Trouble> {
        self.game_file(key).update(|old| {
            old.inspect(|old| game.adopt(&old.0));
            SavedGame(game.clone())
        })
    }

    /// The game that was shown last.
    pub fn current(&self) -> Result<Option<Key>, Trouble> {
        match self.state_file().read() {
            // Which game a newer version showed last is not worth a message.
            Err(Trouble::Newer) => Ok(None),
            state => Ok(state?.map(|state| state.current)),
        }
    }

    /// Notes the game for the next launch to resume.
    pub fn set_current(&self, key: &Key) -> Result<(), Trouble> {
        match self.state_file().update(|_| State { current: key.clone() }) {
            Err(Trouble::Newer) => Ok(()),
            saved => saved,
        }
    }

    fn game_file(&self, key: &Key) -> File<SavedGame> {
        File::new(self.data.join("games").join(format!("{key}.json")))
    }

    fn state_file(&self) -> File<State> {
        File::new(self.data.join("state.json"))
    }
}
