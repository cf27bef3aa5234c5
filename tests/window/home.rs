//! The home page, and the calendar and Solve My Board behind it.

use crate::desktop::{Desktop, State, wait_until};
use crate::player::Player;

#[test]
fn the_home_page_opens_on_the_game_to_continue_and_escape_leads_back_from_the_shelves() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.play_by_click("d2-d4");
    for keys in ["ctrl+n", "alt+a Escape", "w i Escape"] {
        desktop.keys(keys);
        wait_until("the focus", || player.button("Continue English").is(State::Focused));
    }
    desktop.keys("alt+m");
    player.expect_label("No Puzzles Yet");
    desktop.keys("Escape Return");
    player.expect_score("31 pegs");
}

#[test]
fn the_calendar_turns_its_months_and_opens_on_today() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    let now = gtk::glib::DateTime::now_local().unwrap();
    desktop.keys("ctrl+n");
    player.button("Calendar").activate();
    player.button("Previous Month").activate();
    player.expect_label(&now.add_months(-1).unwrap().format("%B %Y").unwrap());
    desktop.keys("Escape");
    player.button("Calendar").activate();
    player.expect_label(&now.format("%B %Y").unwrap());
    let first = now.add_months(-1).unwrap().format("1 %B").unwrap();
    desktop.keys("Page_Up Right Right Right Right Right Right Right Right Left");
    let eighth = format!("8{}, Not played yet", &first[1..]);
    wait_until("the focus to pass the end of a week", || player.button(&eighth).is(State::Focused));
    desktop.keys("Page_Down");
    player.expect_label(&now.format("%B %Y").unwrap());
    desktop.keys("Return");
    player.expect_label(&format!("Daily Puzzle, {}", now.format("%F").unwrap()));
}

#[test]
fn a_real_board_is_clicked_in_and_stepped_through_by_keyboard() {
    let desktop = Desktop::start();
    let mut player = Player::open(&desktop, &[]);
    desktop.keys("ctrl+n alt+s");
    player.expect_label("Click each hole");
    player.find_holes();
    player.click_both("d2", "d3");
    player.expect_label("2 pegs");
    desktop.keys("ctrl+Return");
    player.expect_label("d2 to d4");
    desktop.keys("space");
    player.expect_label("Solved");
    assert!(player.store().survey().puzzles.is_empty());
}

#[test]
fn enter_opens_the_puzzle_whose_whole_name_was_typed() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &["triangle"]);
    desktop.keys("ctrl+n e n g l i s h Return");
    player.expect_score("32 pegs");
    player.expect_node("label", "English");
}
