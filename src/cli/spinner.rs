//! A line on the terminal that shows long work going on.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use tr::tr;

use super::count::grouped;
use crate::solver::Budget;

/// Work that is done sooner than this would only make the line flicker.
const QUIET: Duration = Duration::from_millis(300);

/// Draws on standard error if that is a terminal, and clears the line when dropped.
pub struct Spinner(ProgressBar);

impl Spinner {
    pub fn new(title: &str) -> Self {
        let examined = |state: &indicatif::ProgressState, line: &mut dyn std::fmt::Write| {
            _ = line.write_str(&tr!("positions examined: {count}", count = grouped(&state.pos())));
        };
        let style = ProgressStyle::with_template("{spinner} {elapsed}, {examined} {wide_msg}")
            .expect("the template is well formed")
            .with_key("examined", examined);
        let bar = ProgressBar::no_length().with_style(style).with_message(format!("({title})"));
        Self(bar)
    }

    /// A budget whose spending shows here.
    pub fn budget(&self, time: Duration) -> Budget {
        let bar = self.0.clone();
        if bar.is_hidden() {
            return Budget::new(time);
        }
        Budget::new(time).reporting(move |positions| {
            if bar.elapsed() > QUIET {
                bar.set_position(positions);
            }
        })
    }

    /// Takes the line away while something else is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.0.elapsed() > QUIET { self.0.suspend(print) } else { print() }
    }
}
