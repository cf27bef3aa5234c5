//! The files that are kept between launches: a game and a record for each puzzle, which game was
//! shown last, the player's own puzzles, the daily ones, the draft and the preferences.
//!
//! This layer knows their formats and where they lie. What goes into them is for
//! [`play`](crate::play) to decide. The puzzle files that a user names are read here too.

mod days;
mod draft;
mod error;
mod file;
mod key;
mod learning;
mod preferences;
mod record;
mod replace;
mod saved_game;
mod source;
mod survey;
mod user_puzzle;
mod version_1;

use std::path::PathBuf;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::game::Puzzle;
pub use days::{Day, DayWin, Days};
pub use error::{Content, Fault, StoreError, reason};
use file::File;
pub use key::{Key, alike};
pub use learning::{Exercise, Practice};
pub use preferences::{Look, Preferences, WindowSize};
pub use record::{Best, Bests, Record, StarMoves};
pub use replace::replace;
pub use saved_game::{Attempt, Cost, Help, SavedGame};
pub use source::{Source, Unreadable};
pub use survey::{Progress, Survey};
pub use user_puzzle::UserPuzzle;

/// The folders in which the files lie.
#[derive(Debug, Clone)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct State {
    current: Key,
}

impl Store {
    /// The store in the user's folders. For a user with no home, it is empty and refuses to save.
    pub fn of_user() -> Self {
        match directories::BaseDirs::new() {
            Some(dirs) => {
                Self { data: dirs.data_dir().join("hiq"), config: dirs.config_dir().join("hiq") }
            }
            None => Self::at("/dev/null".into()),
        }
    }

    /// A store that is all in one folder, which is made on the first save.
    pub fn at(folder: PathBuf) -> Self {
        Self { data: folder.clone(), config: folder }
    }

    /// The game that was shown last.
    pub fn last_game(&self) -> Result<Option<Key>, StoreError> {
        Ok(self.state_file().read()?.map(|state| state.current))
    }

    /// Notes the game for the next launch to resume, unless a newer version has noted its own.
    pub fn save_last_game(&self, key: &Key) -> Result<(), StoreError> {
        match self.state_file().update(|_| Ok(State { current: key.clone() })) {
            Err(StoreError { fault: Fault::Newer, .. }) => Ok(()),
            saved => saved,
        }
    }

    /// Saves what belongs to a puzzle, after `merge` has seen what the file holds of it. If the id
    /// has passed to this puzzle from another, the old file moves to that one's own key.
    fn save_for_puzzle<T: Serialize + DeserializeOwned>(
        &self,
        content: Content,
        key: &Key,
        mut value: T,
        puzzle: fn(&T) -> &Puzzle,
        merge: impl FnOnce(&mut T, T),
    ) -> Result<(), StoreError> {
        let file = self.file(content, key);
        file.update(|old| {
            match old {
                Some(old) if alike(puzzle(&old), puzzle(&value)) => merge(&mut value, old),
                Some(old) => file.move_to(&self.file(content, &Key::of_content(puzzle(&old))))?,
                None => {}
            }
            Ok(value)
        })
    }

    /// The folder of the games, of the records, or of the player's puzzles.
    fn folder(&self, content: Content) -> PathBuf {
        self.data.join(match content {
            Content::Game => "games",
            Content::Record => "records",
            _ => "puzzles",
        })
    }

    fn file<T: DeserializeOwned>(&self, content: Content, key: &Key) -> File<T> {
        File::new(self.folder(content).join(format!("{key}.json")), content)
    }

    fn state_file(&self) -> File<State> {
        File::new(self.data.join("state.json"), Content::LastGame)
    }
}
