//! The thread that writes.

use std::assert_matches;
use std::time::{Duration, Instant};
use std::{fs, sync::mpsc};

use hiq::play::{Save, Saved, Writer};
use hiq::store::Preferences;

use crate::driver::Home;

fn clock(clock: bool) -> Preferences {
    Preferences { clock, ..Preferences::default() }
}

#[test]
fn dropping_the_writer_finishes_the_last_write() {
    let home = Home::new();
    let writer = Writer::start(home.store(), drop);
    (0..=100).for_each(|count| writer.save(Save::Preferences(clock(count == 100))));
    drop(writer);
    assert_eq!(home.store().preferences(), Ok(clock(true)));
}

#[test]
fn a_folder_that_another_copy_keeps_locked_holds_up_no_save_and_loses_none() {
    let home = Home::new();
    let lock = fs::File::open(home.path("")).unwrap();
    lock.lock().unwrap();
    let (writer, began) = (Writer::start(home.store(), drop), Instant::now());
    writer.save(Save::Preferences(clock(true)));
    assert!(began.elapsed() < Duration::from_millis(400));
    drop(writer);
    assert_eq!(home.store().preferences(), Ok(clock(true)));
}

#[test]
fn a_save_that_was_refused_gets_a_last_try() {
    let (home, (report, reports)) = (Home::new(), mpsc::channel());
    fs::create_dir(home.path("preferences.json")).unwrap();
    let writer = Writer::start(home.store(), move |saved| report.send(saved).unwrap());
    writer.save(Save::Preferences(clock(true)));
    assert_matches!(reports.recv().unwrap(), Saved::Stored(_, Err(_)));
    fs::remove_dir(home.path("preferences.json")).unwrap();
    drop(writer);
    assert_eq!(home.store().preferences(), Ok(clock(true)));
}
