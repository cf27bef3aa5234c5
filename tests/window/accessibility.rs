//! Playing through assistive technology.

use crate::desktop::{Accessible, Desktop, wait_eq, wait_until};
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

    let listener = desktop.listen();
    player.hole("d2").activate();
    player.expect_selected(&["d2"]);
    player.hole("d4").activate();

    player.expect_board(AFTER_D2_D4);
    listener.expect(&player, "31 pegs");
}

#[test]
fn a_refusal_the_position_a_toast_the_review_and_the_help_are_spoken() {
    let desktop = Desktop::start();
    let (player, listener) = (Player::open(&desktop, &[]), desktop.listen());
    for (keys, words) in [
        ("Up space Down space", "It cannot jump there"),
        ("Escape", "put down"),
        ("ctrl+l", "Empty: d4"),
        ("ctrl+c", "Copied as text"),
        ("F9", "look for a losing jump"),
    ] {
        desktop.keys(keys);
        listener.expect(&player, words);
    }
    player.expect_dialog(|| desktop.keys("F1"));
    let tells_rules = |window: &Accessible| window.description().contains("the neighbour is taken");
    wait_until("the rules", || player.windows().iter().any(tells_rules));
}

#[test]
fn every_item_of_the_menu_has_a_name() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    desktop.keys("F10");
    player.expect_node("menu item", "Records");
    let items = || player.nodes().filter(|node| node.role().ends_with("menu item"));
    wait_eq(|| items().filter(|item| item.name().is_empty()).count(), 0);
}
