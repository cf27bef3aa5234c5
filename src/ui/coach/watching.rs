//! Runs a [`Playback`]: its controls, its beat, and the player taking over from it.

use std::time::Duration;

use gtk::glib::{self, clone, subclass::prelude::*};

use super::{Advice, Coach, Help, Playback};
use crate::game::Jump;
use crate::ui::job::Job;

/// The time from one jump of a solution to the next.
const BEAT: Duration = Duration::from_millis(1100);

impl Coach {
    pub fn playback(&self) -> Option<Playback> {
        match &*self.imp().advice.borrow() {
            Some(Advice::Watch(playback)) => Some(playback.clone()),
            _ => None,
        }
    }

    /// Works the controls of the solution being watched. Returns whether there is one.
    pub fn control(&self, control: fn(&mut Playback)) -> bool {
        let Some(mut playback) = self.playback() else { return false };
        control(&mut playback);
        self.forget_position();
        self.give(Help::Advice(Advice::Watch(playback)));
        true
    }

    /// Plays one of the player's own wins for them to watch.
    pub fn replay(&self, win: &[Jump]) {
        self.forget_position();
        let playback = Playback::replay(self.session().game().puzzle(), win);
        self.give(Help::Advice(Advice::Watch(playback)));
    }

    /// Makes the shown position the player's own, and then plays their jump if they made one.
    pub fn take_over(&self, jump: Option<Jump>) {
        if let Some(playback) = self.playback() {
            self.session().update(|run| playback.hand_over(run));
        }
        if let Some(jump) = jump {
            self.session().update(|run| run.play(jump));
        }
        // With no jump shown or made, the game has not changed to end the playback.
        if self.playback().is_some() {
            self.dismiss();
        }
    }

    /// Keeps a timer running exactly while a solution is playing.
    pub(super) fn keep_time(&self) {
        let advance = clone!(
            #[weak(rename_to = coach)]
            self,
            move || _ = coach.control(Playback::advance)
        );
        let playing = self.playback().is_some_and(|playback| playback.is_playing());
        self.imp().beat.replace(playing.then(|| Job::after(BEAT, advance)));
    }
}
