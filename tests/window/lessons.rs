//! Lessons, and the ways from one puzzle to another.

use hiq::catalogue;

use crate::desktop::{Desktop, wait_until};
use crate::games::*;
use crate::player::Player;

#[test]
fn help_leads_to_the_lessons_whose_steps_are_spoken_without_moving_the_board() {
    let desktop = Desktop::start();
    let (mut player, lessons) = (Player::open(&desktop, &[]), catalogue::entries());
    player.expect_dialog(|| desktop.keys("F1"));
    player.button("Start the Lessons").activate();
    player.expect_label(&lessons[0].lesson().unwrap().step(0).text);
    wait_until("the dialog to close", || player.windows().len() == 1);
    player.find_holes();

    let listener = desktop.listen();
    player.play_by_click("a1-c1-e1");

    let ending = player.expect_label("That completes this lesson").name();
    listener.expect(&player, &ending);
    assert_eq!(player.areas_of([player.hole("e1")]), [player.area("e1")]);
    player.button("Next Lesson").activate();
    player.expect_node("label", &lessons[1].title());
}

#[test]
fn a_first_launch_offers_the_lessons_which_name_each_jump_and_the_way_back() {
    let desktop = Desktop::start();
    let mut player = Player::open(&desktop, &[]);
    player.button("Learn to Play").activate();
    player.expect_label("Jump a1 to c1");
    player.find_holes();

    player.play_by_click("a1-c1 d1-b1");
    player.expect_label("Take back d1 to b1");
    player.button("Go Back").activate();

    player.expect_label("Jump c1 to e1");
}

#[test]
fn the_games_shortcuts_rest_while_the_catalogue_shows() {
    let desktop = Desktop::start();
    let mut player = Player::open(&desktop, &[]);
    player.play_by_click("d2-d4");

    desktop.keys("ctrl+n");
    player.button("Daily Puzzle");
    desktop.keys("ctrl+z ctrl+r Escape");

    player.find_holes();
    player.expect_board(AFTER_D2_D4);
    player.expect_focus_on_board();
    desktop.keys("ctrl+z");
    player.expect_board(START);
}

#[test]
fn after_a_win_by_keyboard_one_key_goes_on() {
    let desktop = Desktop::start();
    let (player, listener) = (Player::open(&desktop, &["lesson-jump"]), desktop.listen());
    desktop.keys("Left Left space Right Right space Right Right space");
    listener.expect(&player, "Lesson 1 of 16");
    desktop.keys("Return");
    player.expect_node("label", &catalogue::entries()[1].title());
    listener.expect(&player, &catalogue::entries()[1].title());
}
