//! The header's title: the pegs left, the puzzle's name and, if it is asked for, the clock.

use std::time::Duration;

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib::{self, clone};
use tr::tr;

use super::imp::Window;
use crate::ui::{job::Job, wording};

impl Window {
    /// Starts or stops the clock, and shows the score. A timer exists only while digits change.
    pub(super) fn show_score(&self) {
        let (window, session, playback) = (self.obj(), &self.session, self.coach().playback());
        session.set_attended(window.is_active() && window.shows_game() && playback.is_none());

        let time = self.settings.clock().then(|| session.time());
        let name = if session.is_saved() { session.title() } else { tr!("Not saved") };
        self.scoreboard.set_title(&wording::pegs(self.coach().shown().pegs().len()));
        self.scoreboard.set_subtitle(&match (playback, time) {
            (Some(playback), _) => playback.caption(),
            (None, Some(time)) if name.is_empty() => wording::time(time),
            (None, Some(time)) => tr!("{time} · {name}", time = wording::time(time), name),
            (None, None) => name,
        });

        let tick = time.filter(|_| session.is_clock_running()).map(|time| {
            let to_next_second = Duration::from_millis((1001 - time.subsec_millis()).into());
            let tick = clone!(
                #[weak(rename_to = window)]
                self,
                move || window.show_score()
            );
            Job::after(to_next_second, tick)
        });
        self.tick.replace(tick);
    }
}
