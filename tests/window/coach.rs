//! Hints, the way back, and watching a solution.

use crate::desktop::{Desktop, State, wait_for, wait_until};
use crate::games::*;
use crate::look::Look;
use crate::player::Player;

/// Asks for a hint, and gives it as a move.
fn hint(desktop: &Desktop, player: &Player) -> String {
    desktop.keys("ctrl+h");
    player.expect_label("Try ").name().replace("Try ", "").replace(" to ", "-")
}

/// Starts a solution of the triangle and holds it after its first two jumps.
fn watch_two_jumps(desktop: &Desktop, player: &Player) {
    desktop.keys("ctrl+shift+h");
    player.expect_score("13 pegs");
    desktop.keys("ctrl+shift+h");
    player.button("Play");
    // However far it has played meanwhile, this goes back to its start.
    desktop.keys(&"ctrl+z ".repeat(13));
    player.expect_score("14 pegs");
    desktop.keys("ctrl+y ctrl+y");
    player.expect_score("12 pegs");
}

#[test]
fn following_the_hints_wins() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    for pegs in (2..=14).rev() {
        player.expect_score(&format!("{pegs} pegs"));
        wait_until("the last hint to go", || player.label("Try ").is_none());
        player.play_by_click(&hint(&desktop, &player));
    }
    player.expect_label("Solved");
}

#[test]
fn a_hint_is_drawn_and_spoken_but_plays_and_moves_nothing() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.expect_focus("d4");
    let picture =
        || ["d3", "c4", "e4", "d5"].map(|hole| desktop.screen().pixels(player.area(hole)));
    player.expect_look("d3", Look::Black);
    let before = picture();

    player.button("Hint").activate();

    wait_until("it to be spoken", || player.hole("d4").description().contains(" to d4"));
    wait_until("the arrow", || picture() != before);
    player.expect_board(START);
    assert_eq!(player.areas_of([player.hole("d7")]), [player.area("d7")]);
}

#[test]
fn a_lost_game_offers_the_way_back_and_its_jumps_can_be_redone() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    player.play_by_click(TRIANGLE_SLIP);
    player.expect_score("9 pegs");
    assert!(player.label("cannot be won").is_none());

    desktop.keys("ctrl+h");
    player.expect_label("cannot be won");
    player.button("Go Back").activate();
    player.expect_score("11 pegs");
    player.expect_label("Took back 2 jumps");

    desktop.keys("ctrl+b");
    player.expect_label("no need to go back");
    desktop.keys("ctrl+y ctrl+y");
    player.expect_score("9 pegs");
}

#[test]
fn watching_a_solution_changes_no_history() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    watch_two_jumps(&desktop, &player);

    desktop.keys("Escape");

    player.expect_board(TRIANGLE_START);
    wait_until("nothing to redo", || !player.button("Redo").is(State::Sensitive));
}

#[test]
fn taking_over_keeps_the_jumps_shown() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    watch_two_jumps(&desktop, &player);

    player.button("Take Over").activate();

    player.button("Hint");
    player.expect_score("12 pegs");
    desktop.keys("ctrl+z ctrl+z");
    player.expect_board(TRIANGLE_START);
}

#[test]
fn a_jump_by_the_player_takes_over_too() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    watch_two_jumps(&desktop, &player);
    let next = wait_for("the next jump", || player.label(" to "));

    player.play_by_drag(&next.name().replace(" to ", "-"));

    player.button("Hint");
    player.expect_score("11 pegs");
}

#[test]
fn a_puzzle_that_is_lost_from_the_start_offers_no_way_back() {
    let desktop = Desktop::start();
    leave_game(&desktop, "own-lost", "xxoxooox", "a1-c1");
    let player = Player::open(&desktop, &[]);

    desktop.keys("ctrl+h");

    player.expect_label("This puzzle cannot be won");
}
