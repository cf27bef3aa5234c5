//! Hints, the way back, and watching a solution.

use crate::desktop::{Desktop, wait_for, wait_until};
use crate::games::*;
use crate::look::Look;
use crate::player::Player;

/// Starts a solution of the triangle and holds it after its first two jumps.
fn watch_two_jumps(desktop: &Desktop, player: &Player) {
    desktop.keys("ctrl+shift+h");
    player.button("Pause");
    desktop.keys("ctrl+shift+h");
    player.button("Play");
    // However far it has played meanwhile, this goes back to its start.
    desktop.keys(&"ctrl+z ".repeat(13));
    player.expect_score("14 pegs");
    desktop.keys("ctrl+y ctrl+y");
    player.expect_score("12 pegs");
}

/// Plays the jump that the coach names, which leaves this many pegs.
fn play_the_hint(player: &Player, left: usize) {
    let hint = player.expect_label("Try ").name();
    player.play_by_drag(&hint["Try ".len()..].replace(" to ", "-"));
    player.expect_score(&hiq::play::wording::pegs(left));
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

    let listener = desktop.listen();
    player.button("Hint").activate();
    listener.expect(&player, "Marked: ");
    player.button("Hint").activate();

    listener.expect(&player, " to d4");
    wait_until("the arrow", || picture() != before);
    player.expect_board(START);
    assert_eq!(player.areas_of([player.hole("d7")]), [player.area("d7")]);
}

#[test]
fn a_lost_game_offers_the_way_back_and_its_jumps_can_be_redone() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    player.paste(TRIANGLE_SLIP);
    player.expect_score("9 pegs");

    desktop.keys("ctrl+h");
    player.expect_label("cannot be won");
    desktop.keys("ctrl+b");
    player.expect_score("11 pegs");
    player.expect_label("Took back 2 jumps");
    desktop.keys("ctrl+y ctrl+y");
    player.expect_score("9 pegs");
}

#[test]
fn a_jump_by_the_player_takes_over_too() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    watch_two_jumps(&desktop, &player);
    let next = wait_for("the next jump", || player.label(" to ")).name();
    let jump = next.split(", ").next().unwrap();

    player.play_by_drag(&jump.replace(" to ", "-"));

    player.button("Hint");
    player.expect_score("11 pegs");
}

#[test]
fn the_first_hint_marks_the_helper_of_a_block_and_the_second_names_a_jump() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.play_by_click("d2-d4");

    desktop.keys("ctrl+h");
    player.expect_label("Clear this L");
    wait_until("the helper", || player.hole("b3").name().contains("marked"));
    desktop.keys("ctrl+h");
    player.expect_label("Try b3 to d3");
    player.play_by_click("b3-d3");
    wait_until("the mark to go", || !player.hole("b3").name().contains("marked"));
}

#[test]
fn trying_again_says_at_once_whether_a_jump_wins() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    player.paste(TRIANGLE_SLIP);
    player.expect_score("9 pegs");

    desktop.keys("ctrl+h");
    player.button("Try Again").activate();
    player.expect_label("Find a jump that still wins");
    player.play_by_click("c5-c3");
    player.expect_label("No, that one loses");
    player.button("Show Me").activate();
    player.expect_label("c5 to c3 lost the game");
    player.button("Try Again").activate();
    player.expect_label("Find a jump that still wins");
    player.play_by_click("e5-c3");
    player.expect_label("Yes, that one wins");
}

#[test]
fn a_lost_game_offers_the_best_that_is_left_with_hints_that_lead_there() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    player.paste(TRIANGLE_SLIP);
    player.expect_score("9 pegs");

    desktop.keys("ctrl+h");
    player.button("Best From Here").activate();
    player.expect_label("At best, 2 pegs can be left");
    for left in (2..9).rev() {
        desktop.keys("ctrl+h");
        play_the_hint(&player, left);
    }
}

#[test]
fn asking_twice_always_gives_a_jump_and_those_jumps_win() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    for left in (1..14).rev() {
        desktop.keys("ctrl+h ctrl+h");
        play_the_hint(&player, left);
    }
    player.expect_label("Solved");
}
