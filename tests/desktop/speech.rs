//! What a screen reader would be given to say.

use std::fs::{self, File};
use std::path::PathBuf;

use super::process::Process;
use super::{App, Desktop, State, wait_until};

/// Hears announcements, which GTK has from 4.14, and else the description of what has the focus.
pub struct Listener {
    _monitor: Process,
    heard: PathBuf,
}

impl Desktop {
    pub fn listen(&self) -> Listener {
        let (heard, mut monitor) = (self.path("announcements"), self.command("dbus-monitor"));
        monitor.args(["--address", &self.bus_address(), "member=Announcement"]);
        monitor.stdout(File::create(&heard).expect("a temporary folder"));
        let _monitor = Process::spawn(&mut monitor, self.path("monitor.log"));
        let listener = Listener { _monitor, heard };
        wait_until("the bus to be monitored", || listener.has_heard("NameLost"));
        listener
    }
}

impl Listener {
    #[track_caller]
    pub fn expect(&self, app: &App, text: &str) {
        wait_until(&format!("{text:?} to be spoken"), || {
            self.has_heard(text)
                || app.nodes().any(|it| it.description().contains(text) && it.is(State::Focused))
        });
    }

    fn has_heard(&self, text: &str) -> bool {
        fs::read_to_string(&self.heard).is_ok_and(|all| all.contains(text))
    }
}
