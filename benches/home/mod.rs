//! Data folders that have been played in.

use std::path::Path;

use hiq::catalogue::Entry;
use hiq::game::Game;
use hiq::store::{Key, Record, Run, Store};

/// A store in which each of the puzzles has been won, and then begun again.
pub fn fill(home: &Path, entries: impl IntoIterator<Item = &'static Entry>) -> Store {
    let store = Store::at(home.join("hiq"));
    for entry in entries {
        let (key, mut record) = (Key::of_entry(entry), Record::new(entry.puzzle()));
        let mut run = Run::from(Game::new(entry.puzzle()));
        entry.par_solution().into_iter().for_each(|jump| run.play(jump));
        record.note(&run).expect("a first win");
        run.revisit(|game| game.seek(1));
        store.save_game(&key, &mut run).expect("a writable home");
        store.save_record(&key, &mut record).expect("a writable home");
    }
    store
}
