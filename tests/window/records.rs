//! Records, the replay of the best win, and the clock.

use std::{fs, thread, time::Duration};

use crate::desktop::{Desktop, wait_eq, wait_until};
use crate::games::*;
use crate::player::Player;

fn has_record(desktop: &Desktop) -> bool {
    desktop.data_home().join("hiq/records/triangle.json").exists()
}

fn saved_seconds(desktop: &Desktop) -> f64 {
    let text = fs::read_to_string(desktop.data_home().join("hiq/games/triangle.json")).unwrap();
    let game: serde_json::Value = serde_json::from_str(&text).unwrap();
    game["cost"]["now"]["millis"].as_f64().unwrap() / 1000.0
}

#[test]
fn a_win_is_told_against_par_and_is_kept_to_replay() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    player.play_by_click(TRIANGLE_WIN);
    player.expect_label("Solved! New record");
    player.expect_label(" over par");
    player.app.kill();

    let player = Player::open(&desktop, &[]);
    player.choose("Recor_ds");
    player.expect_label("Unaided");
    player.button("Replay").activate();
    player.expect_label("Best win");
    player.expect_score("13 pegs");
    player.button("Close the Replay").activate();
    player.expect_score("1 peg");
}

#[test]
fn a_hint_counts_against_a_record_after_undo_and_relaunch() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    player.play_by_click("a3-a1");
    desktop.keys("ctrl+h");
    player.expect_label("Try ");
    desktop.keys("ctrl+z");
    player.expect_board(TRIANGLE_START);
    player.app.kill();

    let player = Player::open(&desktop, &[]);
    player.play_by_click(TRIANGLE_WIN);
    player.choose("Recor_ds");
    player.expect_label("With the coach’s help");
    assert!(player.label("Unaided").is_none());
}

#[test]
fn a_solution_that_is_taken_over_sets_no_record_even_when_redone() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    desktop.keys("ctrl+shift+h");
    player.button("Take Over");
    desktop.keys(&"ctrl+y ".repeat(13));
    desktop.keys("ctrl+t");
    player.expect_label("Solved, off the record");
    desktop.keys("ctrl+r");
    player.expect_board(TRIANGLE_START);
    player.app.kill();

    let player = Player::open(&desktop, &[]);
    desktop.keys(&"ctrl+y ".repeat(13));
    player.expect_label("Solved, off the record");
    assert!(!has_record(&desktop));

    desktop.keys("ctrl+r");
    player.expect_board(TRIANGLE_START);
    player.play_by_click(TRIANGLE_WIN);
    wait_until("the player's own record", || has_record(&desktop));
}

#[test]
fn the_clock_is_shown_on_request_and_stands_while_the_window_is_inactive() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    let main_window = player.active_window();
    player.play_by_click("a3-a1");
    assert!(player.label("0:0").is_none());

    desktop.keys("ctrl+comma");
    wait_until("the dialog", || player.active_window().is_some_and(|id| Some(id) != main_window));
    desktop.keys("alt+l");
    let clock = player.expect_label(" · ");
    let (shown, saved) = (clock.name(), saved_seconds(&desktop));
    thread::sleep(Duration::from_millis(1500));
    assert_eq!(clock.name(), shown);

    desktop.keys("Escape");
    wait_eq(|| player.active_window(), main_window);
    wait_until("the clock to go on", || clock.name() != shown);
    desktop.keys("ctrl+q");
    player.app.expect_exit();
    assert!(saved_seconds(&desktop) > saved);
}

#[test]
fn a_game_in_progress_outlives_a_change_to_its_puzzle_and_its_removal() {
    for id in ["english", "withdrawn"] {
        let desktop = Desktop::start();
        leave_game(&desktop, id, "name: Old\nxxoxo", "a1-c1");

        let player = Player::open(&desktop, &[]);
        player.expect_board("ooxxo");
        player.click_both("c1", "e1");
        player.expect_label("Solved");
        assert!(player.label(" par").is_none());
        player.app.kill();

        Player::open(&desktop, &["english"]).expect_board(START);
    }
}
