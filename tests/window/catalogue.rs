//! Choosing a puzzle: the shelves, the daily and random puzzles, and a start and finish.

use hiq::catalogue::{self, Collection, Entry};
use hiq::game::Puzzle;

use crate::desktop::{Accessible, Desktop, State, wait_eq, wait_for, wait_until};
use crate::player::Player;

fn browse<'d>(desktop: &'d Desktop, args: &[&str]) -> Player<'d> {
    let player = Player::open(desktop, args);
    desktop.keys("ctrl+n");
    player.button("Daily Puzzle");
    player
}

/// The tiles of built-in puzzles. Only those near the view exist.
fn tiles(player: &Player) -> impl Iterator<Item = Accessible> + use<> {
    let levels = [1, 2, 3, 4, 5].map(|level| format!(", {}, ", catalogue::difficulty_name(level)));
    let has_difficulty = move |name: String| levels.iter().any(|level| name.contains(level));
    player
        .nodes()
        .filter(move |node| has_difficulty(node.name()) && node.role().ends_with("button"))
}

#[track_caller]
fn named(player: &Player, start: &str) -> Accessible {
    wait_for(start, || player.nodes().find(|node| node.name().starts_with(start)))
}

#[track_caller]
fn expect_focus_on(player: &Player, entry: &Entry) -> Accessible {
    let start = format!("{}, ", entry.title());
    let focused = |tile: &Accessible| tile.name().starts_with(&start) && tile.is(State::Focused);
    wait_for(&format!("the focus to be on {start}"), || tiles(player).find(focused))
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
fn no_key_is_lost_however_fast_a_search_is_typed_or_wherever_the_focus_is() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);

    // All of these arrive before the frame that shows the search bar.
    desktop.keys("--delay 0 w space c Return");
    player.expect_score("44 pegs");
    player.find_holes();
    player.expect_focus_on_board();

    // The Down puts the focus on a tile, in the middle of a word.
    desktop.keys("--delay 0 ctrl+n c space b Down o space w i");
    wait_until("the whole text", || player.nodes().any(|node| node.text() == "c bo wi"));
}

#[test]
fn a_collection_and_a_search_narrow_the_tiles_and_escape_backs_out_step_by_step() {
    let desktop = Desktop::start();
    let mut player = Player::open(&desktop, &[]);
    player.play_by_click("d2-d4");
    desktop.keys("ctrl+n alt+a");

    player.button("Classic Boards").activate();
    let english = named(&player, &format!("{}, ", catalogue::first().title()));
    wait_until("the progress", || english.name().ends_with("In progress"));
    desktop.keys("l e s s o n");
    player.expect_label("No Puzzles Found");
    desktop.keys("Escape");
    expect_focus_on(&player, catalogue::first());
    desktop.keys("Escape Escape");

    player.expect_score("31 pegs");
    player.find_holes();
    player.expect_focus_on_board();
}

#[test]
fn keys_reach_any_tile_though_few_exist_and_the_focus_returns_to_the_one_chosen() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);
    let entries = catalogue::entries();
    let figure = entries.iter().find(|entry| entry.collection == Collection::Figures).unwrap();
    let last = entries.last().unwrap();

    desktop.keys("alt+a Right");
    expect_focus_on(&player, &entries[1]);
    desktop.keys("Tab");
    expect_focus_on(&player, figure);
    // The classic boards come first, and then each pack.
    desktop.keys(&format!("--delay 0 {}End Return", "Tab ".repeat(21)));
    expect_puzzle(&mut player, &last.puzzle());

    desktop.keys("ctrl+n alt+a");
    let tile = expect_focus_on(&player, last);
    assert!(tiles(&player).count() <= 48);
    desktop.click(player.areas_of([&tile])[0].centre());
    wait_until("the page to close", || tiles(&player).next().is_none());
}

#[test]
fn the_daily_puzzle_is_that_of_the_date() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);
    let (year, month, day) = gtk::glib::DateTime::now_local().unwrap().ymd();

    desktop.keys("alt+d");

    expect_puzzle(
        &mut player,
        &catalogue::daily(chrono::NaiveDate::from_ymd_opt(year, month as u32, day as u32).unwrap()),
    );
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
    player.expect_label("Leave one peg on the star");
    named(&player, "c1, empty");
}

#[test]
fn a_daily_game_that_is_left_half_played_is_found_under_my_puzzles() {
    let desktop = Desktop::start();
    let mut player = browse(&desktop, &[]);
    desktop.keys("alt+d");
    player.expect_label("Daily Puzzle, ");
    player.find_holes();
    desktop.keys("ctrl+h ctrl+h");
    let hint = player.expect_label("Try ").name();
    player.play_by_click(&hint["Try ".len()..].replace(" to ", "-"));

    desktop.keys("ctrl+n ctrl+f w i e g Return");
    player.expect_score("44 pegs");
    desktop.keys("ctrl+n alt+m");
    assert!(named(&player, "Daily Puzzle, ").name().ends_with("In progress"));
}
