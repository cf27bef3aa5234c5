//! Times whole processes.

use std::process::{Command, Stdio};
use std::{ffi::OsStr, time::Instant};

use wait4::Wait4;

use crate::figures::{median, millis};

/// The median wall time in milliseconds, and the median peak resident memory in MiB.
pub fn measure(program: &OsStr, arguments: &[&str], runs: usize) -> (f64, f64) {
    let run = |_| {
        let began = Instant::now();
        let child = Command::new(program)
            .args(arguments)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let used = child.and_then(|child| child.wait4()).expect("the program runs");
        assert!(used.status.success(), "{program:?} {arguments:?}");
        (millis(began.elapsed()), used.rusage.maxrss as f64 / f64::from(1 << 20))
    };
    let (times, sizes): (Vec<_>, Vec<_>) = (0..runs).map(run).unzip();
    (median(times), median(sizes))
}
