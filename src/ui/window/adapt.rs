//! What changes with the window's size. libadwaita 1.2 has no breakpoints.

use adw::{prelude::*, subclass::prelude::*};

use super::imp::Window;

/// A narrower window has no room for the review beside the board.
const WIDE: i32 = 590;
/// A shorter one has none under it.
const TALL: i32 = 580;
/// A narrower one has no room for the scoreboard between all the buttons that a header can have.
const ROOMY_HEADER: i32 = 440;

impl Window {
    pub(super) fn adapt(&self, width: i32, height: i32) {
        self.flap.set_orientation(match width < WIDE && height >= TALL {
            true => gtk::Orientation::Vertical,
            false => gtk::Orientation::Horizontal,
        });
        let window_buttons = self.obj().settings().gtk_decoration_layout().unwrap_or_default();
        let crowded = ["minimize", "maximize"].iter().any(|name| window_buttons.contains(name));
        self.choose.set_visible(width >= ROOMY_HEADER || !crowded);
    }
}
