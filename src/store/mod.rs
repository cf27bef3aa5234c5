//! What is kept between launches: a game and a record for each puzzle, which game was shown last,
//! the player's own puzzles and the preferences. The puzzle files that a user names are read here too.

mod draft;
mod file;
mod key;
mod own;
mod preferences;
mod progress;
mod record;
mod run;
mod saved_game;
mod source;

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::game::Puzzle;
use file::File;
pub use file::Trouble;
pub use key::{Key, alike};
pub use own::Own;
pub use preferences::Preferences;
pub use progress::Progress;
pub use record::{Best, Feat, Record};
pub use run::{Aid, Run};
use saved_game::SavedGame;
pub use source::{Source, Unreadable};

const GAMES: &str = "games";
const RECORDS: &str = "records";

/// The folder of saved games and records.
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
    pub fn game(&self, key: &Key) -> Result<Option<Run>, Trouble> {
        Ok(self.file(GAMES, key).read()?.map(|SavedGame(run)| run))
    }

    /// Saves a game, whole or not at all. Lines that only the file knew, say from another running
    /// copy of the program, are first added to the game's attempts.
    pub fn save_game(&self, key: &Key, run: &mut Run) -> Result<(), Trouble> {
        self.file(GAMES, key).update(|old| {
            match old {
                Some(SavedGame(old)) if alike(old.game.puzzle(), run.game.puzzle()) => {
                    run.adopt(&old);
                }
                Some(SavedGame(old)) => self.retire(GAMES, key, old.game.puzzle())?,
                None => {}
            }
            Ok(SavedGame(run.clone()))
        })
    }

    /// The record under a key, unless it was set on another puzzle than this one.
    pub fn record(&self, key: &Key, puzzle: &Puzzle) -> Result<Option<Record>, Trouble> {
        Ok(self.file(RECORDS, key).read()?.filter(|old: &Record| alike(old.puzzle(), puzzle)))
    }

    /// Saves a record, after adding to it whatever is better in the file.
    pub fn save_record(&self, key: &Key, record: &mut Record) -> Result<(), Trouble> {
        self.file(RECORDS, key).update(|old: Option<Record>| {
            match old {
                Some(old) if alike(old.puzzle(), record.puzzle()) => record.merge(&old),
                Some(old) => self.retire(RECORDS, key, old.puzzle())?,
                None => {}
            }
            Ok(record.clone())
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
        match self.state_file().update(|_| Ok(State { current: key.clone() })) {
            Err(Trouble::Newer) => Ok(()),
            saved => saved,
        }
    }

    /// When an id has passed to another puzzle, files what it held under that puzzle's own key.
    fn retire(&self, folder: &str, key: &Key, old: &Puzzle) -> io::Result<()> {
        self.file::<()>(folder, key).move_to(&self.file(folder, &Key::of_content(old)))
    }

    fn file<T: DeserializeOwned>(&self, folder: &str, key: &Key) -> File<T> {
        File::new(self.data.join(folder).join(format!("{key}.json")))
    }

    fn state_file(&self) -> File<State> {
        File::new(self.data.join("state.json"))
    }
}
