//! The help that a player can ask for once and for all.

use std::fs;

use rustix::process::Signal;

use crate::desktop::{Desktop, Rect, wait_eq, wait_until};
use crate::games::*;
use crate::look::Look;
use crate::player::Player;

fn prefer(desktop: &Desktop, text: &str) {
    let folder = desktop.config_home().join("hiq");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("preferences.json"), text).unwrap();
}

#[test]
fn a_warning_that_is_switched_on_outlives_the_window_and_names_the_jump() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    let main_window = player.active_window();
    desktop.keys("ctrl+comma");
    wait_until("the dialog", || player.active_window().is_some_and(|id| Some(id) != main_window));
    desktop.keys("alt+w");
    wait_until("the file", || desktop.config_home().join("hiq/preferences.json").exists());
    player.app.kill();

    let player = Player::open(&desktop, &["triangle"]);
    player.play_by_click("a3-a1 c3-a3 a4-a2 c5-c3");
    player.expect_label("c5 to c3 lost the game");
}

#[test]
fn the_landings_of_the_peg_in_hand_are_marked_safe_or_not() {
    let desktop = Desktop::start();
    prefer(&desktop, r#"{"version": 1, "mark_safe": true}"#);
    let player = Player::open(&desktop, &["triangle"]);

    player.click("a3");
    wait_eq(|| player.hole("a1").name(), "a1, empty, can land here, safe");
    player.click("a1");
    player.play_by_click("c3-a3 a4-a2");
    player.click("c5");
    wait_eq(|| player.hole("c3").name(), "c3, empty, can land here, loses");
}

#[test]
fn a_look_shows_at_once_and_outlives_the_window() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.expect_look("a4", Look::Black);
    player.expect_dialog(|| desktop.keys("ctrl+comma"));
    player.button("Flat");
    desktop.keys("alt+f Escape");
    wait_eq(|| player.colour("a4"), [255; 3]);
    wait_until("the file", || desktop.config_home().join("hiq/preferences.json").exists());
    player.app.kill();

    let player = Player::open(&desktop, &[]);
    wait_eq(|| player.colour("a4"), [255; 3]);
}

#[test]
fn damaged_preferences_are_set_aside_and_the_game_goes_on() {
    let desktop = Desktop::start();
    prefer(&desktop, "{");
    let player = Player::open(&desktop, &[]);

    player.expect_label("preferences.damaged-1");
    player.play_by_click("d2-d4");
    player.expect_board(AFTER_D2_D4);
}

#[test]
fn the_window_opens_as_large_as_it_was_closed() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    let before = player.hole("d4").extents();
    desktop.xdotool("getactivewindow windowsize 500 600");
    wait_until("the layout", || player.hole("d4").extents() != before);
    let size = |area: Rect| (area.width, area.height);
    let closed = size(player.window_area());
    player.signal(Signal::TERM);
    player.app.expect_exit();

    assert_eq!(size(Player::open(&desktop, &[]).window_area()), closed);
}

#[test]
fn a_stored_size_that_does_not_fit_is_made_to() {
    let desktop = Desktop::start();
    let window = r#"{"width": 1, "height": 60000, "maximised": false}"#;
    prefer(&desktop, &format!(r#"{{"version": 1, "window": {window}}}"#));
    let player = Player::open(&desktop, &[]);
    player.play_by_click("d2-d4");
    player.expect_board(AFTER_D2_D4);
}
