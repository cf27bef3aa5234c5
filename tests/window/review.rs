//! The list of moves, and the jump that lost.

use crate::desktop::{Accessible, Desktop, wait_until};
use crate::games::*;
use crate::player::Player;

#[test]
fn a_game_in_play_is_listed_but_judged_only_on_request() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    player.paste(TRIANGLE_SLIP);
    player.expect_score("9 pegs");

    desktop.keys("F9");
    player.button("Check My Jumps");
    desktop.keys("Up Up Up");
    player.expect_score("12 pegs");
    assert!(player.label("lost the game").is_none());

    desktop.keys("Tab space");
    player.expect_label("c5 to c3 lost the game");
    player.expect_label("Lost here");
    player.button("Show Me").activate();
    player.expect_score("11 pegs");
    player.expect_focus_on_board();

    desktop.keys("F9");
    wait_until("the panel to go", || player.label("Lost here").is_none());
}

#[test]
fn a_game_that_is_over_is_judged_at_once_and_a_click_goes_to_a_position() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.paste(DEAD_END);
    player.expect_score("26 pegs");

    player.choose("Re_view");
    player.expect_label("jumps still won");
    let row = player.expect_node("label", "d2 to d4");
    desktop.click(player.areas_of([&row])[0].centre());

    player.expect_board(AFTER_D2_D4);
}

#[test]
fn in_a_narrow_window_the_list_leaves_the_board_in_view() {
    let desktop = Desktop::start();
    let mut player = Player::open(&desktop, &[]);
    desktop.xdotool("getactivewindow windowsize 370 680");
    desktop.keys("F9");
    let title = player.expect_node("label", "Review");

    wait_until("the list to be under the board", || {
        player.find_holes();
        player.areas_of([&title])[0].corner.1 > player.centre("d7").1
    });
}

#[test]
fn a_short_list_is_scrolled_to_the_present_jump_once_the_game_is_judged() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.play_by_click(DEAD_END);
    desktop.xdotool("getactivewindow windowsize 400 640");
    desktop.keys("F9");
    let (verdict, mark) = (player.expect_label("lost the game"), player.expect_label("Lost here"));
    let top = |node: &Accessible| node.extents().map(|area| area.corner.1).filter(|&top| top > 0);
    wait_until("the row to be in view", || {
        top(&mark).zip(top(&verdict)).is_some_and(|(a, b)| a < b)
    });
}
