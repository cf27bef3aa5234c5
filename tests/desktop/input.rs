//! Real pointer and key events. Points are on the screen; see [`super::App::areas_of`].

use std::{io::Write, process::Stdio};

use super::{Desktop, Point};

impl Desktop {
    /// Types keys by their X names, separated by spaces: `"Up space ctrl+z"`.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Gives the keyboard a second layout, such as `ru`. xdotool would otherwise borrow a key for
    /// each of its letters, and might give that back before the app has looked it up.
    pub fn add_layout(&self, layout: &str) {
        // The first key resets the layout to that of the device that sends it.
        self.keys("shift");
        let set = self.command("setxkbmap").arg(format!("us,{layout}")).status();
        assert!(set.expect("setxkbmap runs").success());
    }

    pub fn move_pointer(&self, Point(x, y): Point) {
        self.xdotool(&format!("mousemove {x} {y}"));
    }

    pub fn click(&self, Point(x, y): Point) {
        self.xdotool(&format!("mousemove {x} {y} mousedown 1 mouseup 1"));
    }

    /// Clicks the second button wherever the pointer is.
    pub fn right_click(&self) {
        self.xdotool("mousedown 3 mouseup 3");
    }

    /// Presses at `from` and moves to `to` in steps, leaving the button down.
    pub fn carry(&self, from: Point, to: Point) {
        let mut script = format!("mousemove {} {} mousedown 1", from.0, from.1);
        for percent in [25, 50, 75, 100] {
            let Point(x, y) = from.towards(to, percent);
            script += &format!(" mousemove {x} {y}");
        }
        self.xdotool(&script);
    }

    pub fn release(&self) {
        self.xdotool("mouseup 1");
    }

    pub fn drag(&self, from: Point, to: Point) {
        self.carry(from, to);
        self.release();
    }

    /// Gets ready to type keys, so that the returned function does it with no delay.
    pub fn ready_keys(&self, keys: &str) -> impl FnOnce() + use<> {
        let mut xdotool =
            self.command("xdotool").arg("-").stdin(Stdio::piped()).spawn().expect("xdotool runs");
        let script = format!("key --delay 0 {keys}\n");
        move || {
            xdotool
                .stdin
                .take()
                .expect("a pipe")
                .write_all(script.as_bytes())
                .expect("xdotool listens");
            xdotool.wait().expect("xdotool ends");
        }
    }
}
