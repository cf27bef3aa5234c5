//! Playing through assistive technology.

use crate::desktop::{Desktop, wait_until};
use crate::games::*;
use crate::player::Player;

#[test]
fn every_hole_is_a_named_button() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);

    assert_eq!(player.holes().count(), 33);
    assert!(player.holes().all(|hole| player.hole(hole).role().ends_with("button")));
    assert!(player.hole("d4").name().starts_with("d4, empty, goal"));
    assert!(!player.hole("d2").name().contains("goal"));
}

#[test]
fn activating_two_holes_plays_a_jump_and_tells_its_result() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);

    player.hole("d2").activate();
    player.expect_selected(&["d2"]);
    player.hole("d4").activate();

    player.expect_board(AFTER_D2_D4);
    let landing = player.hole("d4");
    wait_until("the landing hole to tell what is left", || {
        (landing.name() + &landing.description()).contains("31 pegs")
    });
}
