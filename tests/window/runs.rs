//! The three ways to play a run.

use crate::desktop::{Desktop, wait_until};
use crate::player::Player;

/// From `a1`, one run leads to `e3`, and two lead to `c3`.
const START: &str = "xxoxo xoxox oxooo";

fn open(desktop: &Desktop) -> Player<'_> {
    let mut player = Player::open(desktop, &[]);
    player.paste(&format!("board:\n{}", START.replace(' ', "\n")));
    player.expect_score("7 pegs");
    player.find_holes();
    player
}

#[test]
fn one_click_or_key_goes_on_with_the_peg_that_has_landed() {
    let desktop = Desktop::start();
    let player = open(&desktop);
    player.play_by_click("a1-c1");
    wait_until("the way on", || player.hole("e1").name().contains("can go on here"));
    player.click("e1");
    player.expect_board("oooox xoxox oxooo");
    desktop.keys("Down Down space");
    player.expect_board("ooooo xoxoo oxoox");
}

#[test]
fn a_far_click_plays_the_only_route_and_none_of_several() {
    let desktop = Desktop::start();
    let player = open(&desktop);
    player.click_both("a1", "c3");
    player.expect_selected(&["a1"]);
    wait_until("the route", || player.hole("e3").name().contains("3 jumps away"));
    player.click("e3");
    player.expect_board("ooooo xoxoo oxoox");
    desktop.keys("ctrl+z");
    player.expect_board("oooox xoxox oxooo");
}

#[test]
fn a_drag_plays_the_run_that_it_traces_unless_escape_cancels_it() {
    let desktop = Desktop::start();
    let player = open(&desktop);
    let trace = |holes: &[&str]| {
        desktop.carry(player.centre("a1"), player.centre(holes[0]));
        holes[1..].iter().for_each(|hole| {
            wait_until("the landing", || player.hole(hole).name().contains("can land here"));
            desktop.move_pointer(player.centre(hole));
            wait_until("the step", || !player.hole(hole).name().contains("can land here"));
        });
    };
    trace(&["c1", "c3"]);
    desktop.keys("Escape");
    desktop.release();
    player.expect_selected(&[]);
    player.expect_board(START);

    trace(&["a3", "c3", "c1"]);
    desktop.move_pointer(player.centre("c3"));
    wait_until("the step back", || player.hole("c1").name().contains("can land here"));
    desktop.release();
    player.expect_board("oxoxo ooxox ooxoo");
}
