//! Choosing a puzzle: the shelves, the daily and random puzzles, and a start and finish.

use hiq::catalogue::{self, Collection};
use hiq::game::Puzzle;

use crate::desktop::{Accessible, Desktop, State, wait_eq, wait_for, wait_until};
use crate::player::Player;

fn browse<'d>(desktop: &'d Desktop, args: &[&str]) -> Player<'d> {
    let player = Player::open(desktop, args);
    desktop.keys("ctrl+n");
    let daily = player.button("Daily Puzzle");
    wait_until("the focus to be in the page", || daily.is(State::Focused));
    player
}

/// The tiles that the filters let through, in view or not.
fn tiles(player: &Player) -> impl Iterator<Item = Accessible> + use<> {
    player.nodes().filter(|node| node.name().contains(", Par ") && node.role().ends_with("cell"))
}

#[track_caller]
fn named(player: &Player, start: &str) -> Accessible {
    wait_for(start, || player.nodes().find(|node| node.name().starts_with(start)))
}

#[track_caller]
fn expect_puzzle(player: &mut Player, puzzle: &Puzzle) {
    player.expect_label(puzzle.name());
    player.find_holes();
    let pegs = || player.holes().filter(|hole| player.hole(hole).name().contains(", peg")).count();
    wait_eq(pegs, puzzle.pegs().len());
    for hole in puzzle.pegs().iter().map(|hole| hole.to_string()) {
        assert!(player.hole(&hole).name().contains(", peg"), "{hole}");
    }
}

#[test]
fn typing_searches_and_enter_opens_the_first_match() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);

    desktop.keys("w i e g");
    player.expect_node("label", "Wiegleb");
    desktop.keys("Return");

    player.expect_score("44 pegs");
    player.find_holes();
    player.expect_focus_on_board();
}

#[test]
fn a_search_that_finds_nothing_says_so_and_escape_backs_out_step_by_step() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);

    desktop.keys("q q q");
    player.expect_label("No Puzzles Found");
    desktop.keys("Escape");
    player.button("Daily Puzzle");
    desktop.keys("Escape");

    player.expect_score("32 pegs");
    player.find_holes();
    player.expect_focus_on_board();
}

#[test]
fn the_arrow_keys_reach_a_tile_and_enter_opens_it() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);
    let second = &catalogue::entries()[1];

    desktop.keys("Down Right");
    let tile = named(&player, &format!("{}, ", second.title()));
    wait_until("the second tile to have the focus", || tile.is(State::Focused));
    desktop.keys("Return");

    wait_until("the page to close", || tiles(&player).next().is_none());
    expect_puzzle(&mut player, &second.puzzle());
}

#[test]
fn only_the_tiles_in_view_have_a_face() {
    let desktop = Desktop::start();
    let player = browse(&desktop, &[]);

    let first = tiles(&player).next().unwrap();
    wait_until("the first face", || !first.children().is_empty());
    wait_eq(|| tiles(&player).count(), catalogue::entries().len());

    assert!(tiles(&player).filter(|tile| !tile.children().is_empty()).count() <= 20);
}

#[test]
fn a_tile_tells_of_a_game_in_progress() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.play_by_click("d2-d4");

    desktop.keys("ctrl+n");

    let tile = named(&player, &format!("{}, ", catalogue::first().title()));
    wait_until("the progress", || tile.name().ends_with("In progress"));
}

#[test]
fn a_collection_and_a_search_together_narrow_the_tiles() {
    let desktop = Desktop::start();
    let player = browse(&desktop, &[]);
    let lessons =
        || catalogue::entries().iter().filter(|entry| entry.collection == Collection::Lessons);

    player.button("Lessons").activate();
    wait_eq(|| tiles(&player).count(), lessons().count());
    catalogue::difficulty_name(1).chars().for_each(|letter| desktop.keys(&letter.to_string()));
    wait_eq(|| tiles(&player).count(), lessons().filter(|entry| entry.difficulty == 1).count());
}

#[test]
fn the_daily_puzzle_is_that_of_the_date() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);
    let (year, month, day) = gtk::glib::DateTime::now_local().unwrap().ymd();

    desktop.keys("Return");

    expect_puzzle(&mut player, &catalogue::daily(year, month as u32, day as u32));
}

#[test]
fn a_typed_seed_gives_its_puzzle_and_a_bad_one_is_explained() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);
    player.button("Random Puzzle").activate();
    player.button("Another Seed");

    desktop.keys("Tab Tab Tab x");
    player.expect_label("A seed is a whole number");
    desktop.keys("BackSpace 4 2 Return");

    expect_puzzle(&mut player, &catalogue::random(catalogue::boards().next().unwrap(), 2, 42));
}

#[test]
fn finishes_are_marked_an_impossible_one_is_explained_and_a_possible_one_is_played() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);
    player.button("Start and Finish").activate();
    player.expect_label("5 finishes from d4");
    player.find_holes();

    player.click("c1");
    player.expect_label("4 finishes from c1");
    let marked = player.holes().filter(|hole| player.hole(hole).name().contains("can finish"));
    assert_eq!(marked.collect::<Vec<_>>(), ["c1", "c4", "c7", "f4"]);

    player.click("d4");
    player.expect_label("c1 to d4 is impossible");
    player.expect_label("After 31 jumps");
    assert!(player.hole("d4").name().contains("blue circle"));
    assert!(!player.button("Play").is(State::Sensitive));

    player.hole("f4").activate();
    player.expect_label("c1 to f4 can be won");
    player.button("Play").activate();
    player.expect_label("Leave one peg on the star (f4)");
    named(&player, "c1, empty");
}

#[test]
fn a_daily_game_that_is_left_half_played_is_found_under_my_puzzles() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);
    desktop.keys("Return");
    player.expect_label("Daily Puzzle, ");
    player.find_holes();
    desktop.keys("ctrl+h");
    let hint = player.expect_label("Try ").name();
    player.play_by_click(&hint["Try ".len()..].replace(" to ", "-"));

    desktop.keys("ctrl+n ctrl+f w i e g Return");
    player.expect_score("44 pegs");
    desktop.keys("ctrl+n");
    assert!(named(&player, "Daily Puzzle, ").name().ends_with("In progress"));
}
