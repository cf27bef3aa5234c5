//! Playing by drag and drop.

use crate::desktop::{Desktop, Point};
use crate::games::*;
use crate::look::Look;
use crate::player::Player;

#[test]
fn a_whole_game_is_won_by_drag() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);

    player.play_by_drag(ALL_BUT_WON);
    player.play_by_drag("b4-d4");

    player.expect_board(WON);
    player.expect_score("1 peg");
    player.expect_label("Solved");
}

#[test]
fn invalid_drops_are_ignored() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.play_by_drag("d2-d4");

    for (from, to) in INVALID_AFTER_D2_D4 {
        player.drag(from, to);
    }
    desktop.drag(player.centre("b4"), player.off_the_board());
    let outside_the_window = Point(0, 0);
    desktop.drag(player.centre("b4"), outside_the_window);
    player.expect_look("b4", Look::Black);

    player.play_by_drag("f3-d3");
    player.expect_board(AFTER_TWO_JUMPS);
}

#[test]
fn escape_cancels_a_drag() {
    a_drag_is_cancelled_by(|desktop| desktop.keys("Escape"));
}

#[test]
fn a_right_click_cancels_a_drag() {
    a_drag_is_cancelled_by(Desktop::right_click);
}

fn a_drag_is_cancelled_by(cancel: fn(&Desktop)) {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.expect_look("d2", Look::Black);

    desktop.carry(player.centre("d2"), player.centre("d4"));
    player.expect_look("d2", Look::Pale);
    cancel(&desktop);
    desktop.release();
    player.expect_look("d2", Look::Black);

    player.play_by_drag("b4-d4");
    player.expect_board(AFTER_B4_D4);
}

#[test]
fn undo_cancels_a_drag() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.play_by_drag("b4-d4");
    player.expect_board(AFTER_B4_D4);

    // This jump is legal only once the first is undone.
    desktop.carry(player.centre("d6"), player.centre("d4"));
    player.expect_look("d6", Look::Pale);
    desktop.keys("ctrl+z");
    desktop.release();

    player.play_by_drag("d2-d4");
    player.expect_board(AFTER_D2_D4);
}
