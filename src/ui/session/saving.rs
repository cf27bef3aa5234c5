//! The session's dealings with the store, whose troubles never stop the game.

use std::{collections::HashMap, io};

use gtk::glib::{self, prelude::*, subclass::prelude::*};

use super::{Session, Table};
use crate::store::{Key, Progress, Store, Trouble};

impl Table {
    /// Saves the game, and the record if it is due. A failure to write comes before other news.
    fn save(&mut self, store: &Store) -> Result<(), Trouble> {
        let mut record = Ok(());
        if self.record_due {
            record = store.save_record(&self.key, &mut self.record);
            self.record_due = failed(&record);
        }
        let game = store.save_game(&self.key, &mut self.run);
        if failed(&game) { game } else { record.and(game) }
    }
}

/// Damage is set aside and then written over, so it is no failure.
fn failed(saved: &Result<(), Trouble>) -> bool {
    matches!(saved, Err(Trouble::Write(_) | Trouble::Newer))
}

impl Session {
    /// Whether the last change is on disk.
    pub fn is_saved(&self) -> bool {
        !self.imp().unsaved.borrow().contains_key(&self.key())
    }

    /// How far the player has come with each puzzle that they have tried.
    pub fn progress(&self) -> HashMap<Key, Progress> {
        let (imp, Ok(store)) = (self.imp(), self.store()) else { return HashMap::new() };
        let mut known = imp.progress.borrow_mut();
        let known = known.get_or_insert_with(|| store.progress());
        known.extend(
            imp.saved_since.take().into_iter().map(|key| (key.clone(), store.progress_with(&key))),
        );
        known.clone()
    }

    /// Stops the clock, and tries once more to save whatever could not be saved.
    pub fn close(&self) {
        self.set_attended(false);
        if let Ok(store) = self.store() {
            self.imp().unsaved.borrow_mut().retain(|_, table| failed(&table.save(store)));
        }
    }

    /// Calls back with a message for the player when the store fails.
    pub fn connect_trouble(&self, tell: impl Fn(&str) + 'static) {
        let tell = glib::closure_local!(move |_: Self, message: &str| tell(message));
        self.connect_closure("trouble", false, tell);
    }

    pub(super) fn save(&self) {
        self.count_time();
        let (imp, key) = (self.imp(), self.key());
        let saved = self.store().and_then(|store| imp.table.borrow_mut().save(store));
        imp.saved_since.borrow_mut().insert(key.clone());
        let failed_before = imp.unsaved.borrow_mut().remove(&key).is_some();
        if failed(&saved) {
            imp.unsaved.borrow_mut().insert(key, imp.table.borrow().clone());
            // The header goes on saying so. A message after each jump would only be in the way.
            if failed_before {
                return;
            }
        }
        self.report(saved);
    }

    pub(super) fn stored<T>(&self, access: impl FnOnce(&Store) -> Result<T, Trouble>) -> Option<T> {
        self.report(self.store().and_then(access))
    }

    /// For those who tell the player of its troubles themselves.
    pub fn store(&self) -> Result<&Store, Trouble> {
        self.imp().store.as_ref().ok_or(Trouble::Write(io::ErrorKind::NotFound.into()))
    }

    pub(super) fn report<T>(&self, result: Result<T, Trouble>) -> Option<T> {
        result.map_err(|trouble| self.emit_by_name::<()>("trouble", &[&trouble.to_string()])).ok()
    }
}
