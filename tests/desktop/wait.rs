//! Waiting for a state, so that tests are quick on a fast machine and still right on a busy one.

use std::fmt::Debug;
use std::thread;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
const INTERVAL: Duration = Duration::from_millis(10);

/// Asks until there is an answer, or until patience runs out.
pub fn poll<T>(mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let answer = ask();
        if answer.is_some() || Instant::now() > deadline {
            return answer;
        }
        thread::sleep(INTERVAL);
    }
}

/// Waits for an answer. `what` completes "timed out waiting for".
#[track_caller]
pub fn wait_for<T>(what: &str, ask: impl FnMut() -> Option<T>) -> T {
    match poll(ask) {
        Some(answer) => answer,
        None => panic!("timed out waiting for {what}"),
    }
}

/// Waits for a condition. `what` completes "timed out waiting for".
#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// An `assert_eq!` that gives the left side time to get there.
#[track_caller]
pub fn wait_eq<T: PartialEq<U> + Debug, U: Debug>(mut read: impl FnMut() -> T, expected: U) {
    if poll(|| (read() == expected).then_some(())).is_none() {
        assert_eq!(read(), expected);
    }
}
