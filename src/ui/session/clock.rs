//! The time that a game takes. It is worked out from moments, so it needs no timer.

use std::time::{Duration, Instant};

use gtk::subclass::prelude::*;

use super::Session;

impl Session {
    pub fn time(&self) -> Duration {
        self.count_time();
        self.imp().table.borrow().run.time()
    }

    pub fn is_clock_running(&self) -> bool {
        self.imp().counted.get().is_some()
    }

    /// Says whether the player is at the board. Only then does time count.
    pub fn set_attended(&self, attended: bool) {
        let stops = self.is_clock_running() && !attended;
        self.imp().attended.set(attended);
        self.count_time();
        if stops {
            self.save();
        }
    }

    /// Brings the game's time up to now, and starts or stops the clock as need be.
    pub(super) fn count_time(&self) {
        let (imp, now) = (self.imp(), Instant::now());
        let run = &mut imp.table.borrow_mut().run;
        // The game keeps whole milliseconds, so the remainder is left for the next count.
        let counted = imp.counted.get().map_or(now, |since| {
            let before = run.time();
            run.spend(now - since);
            since + (run.time() - before)
        });
        imp.counted.set((imp.attended.get() && run.is_under_way()).then_some(counted));
    }
}
