//! My Puzzles: the shelf of what was arranged, pasted or opened.

use crate::desktop::{Accessible, Desktop, State, wait_eq, wait_for, wait_until};
use crate::player::Player;

const NAME: &str = "<b>Tom & Jerry</b>";

/// Pastes a puzzle, plays a jump, and goes to its tile.
fn at_the_tile(desktop: &Desktop) -> Player<'_> {
    let mut player = Player::open(desktop, &[]);
    player.paste(&format!("name: {NAME}\nxxoxo"));
    player.expect_node("label", NAME);
    player.find_holes();
    player.play_by_click("a1-c1");
    desktop.keys("ctrl+n");
    player.button("All Puzzles").activate();
    expect_focus_on_tile(&player, NAME);
    player
}

#[track_caller]
fn expect_focus_on_tile(player: &Player, name: &str) {
    let start = format!("{name}, 3 pegs");
    let focused = |node: Accessible| node.name().starts_with(&start) && node.is(State::Focused);
    wait_until(&format!("the focus to be on {name}"), || player.nodes().any(focused));
}

fn names(player: &Player) -> Vec<String> {
    player.store().survey().puzzles.values().map(|own| own.puzzle.name().to_owned()).collect()
}

#[test]
fn a_renamed_puzzle_keeps_its_game_and_a_paste_goes_to_the_field() {
    let desktop = Desktop::start();
    let player = at_the_tile(&desktop);

    player.expect_dialog(|| desktop.keys("F2"));
    player.paste("xxo");
    let field = || player.nodes().any(|node| node.text() == "xxo");
    wait_until("the field to take the text", field);
    desktop.keys("Return");
    expect_focus_on_tile(&player, "xxo");
    desktop.keys("Return");

    player.expect_score("2 pegs");
    player.app.kill();
    Player::open(&desktop, &[]).expect_node("label", "xxo");
}

#[test]
fn a_deleted_puzzle_hands_on_the_focus_and_comes_back_with_undo() {
    let desktop = Desktop::start();
    let player = at_the_tile(&desktop);

    desktop.keys("Delete");
    player.expect_label(&format!("“{NAME}” deleted"));
    wait_until("the puzzle to go", || names(&player).is_empty());
    let focused =
        |node: Accessible| node.name().starts_with("The Jump, ") && node.is(State::Focused);
    wait_until("the focus to be on the next tile", || player.nodes().any(focused));
    let undo = |node: &Accessible| node.name().ends_with("Undo") && node.role().ends_with("button");
    wait_for("the toast's button", || player.nodes().find(undo)).activate();
    expect_focus_on_tile(&player, NAME);
    wait_eq(|| names(&player), [NAME]);

    desktop.keys("--delay 0 Delete ctrl+z Down Up");
    expect_focus_on_tile(&player, NAME);
    desktop.keys("Up");
    let above = |node: Accessible| node.is(State::Focused) && !node.name().contains(", ");
    wait_until("the focus to leave the shelves", || player.nodes().any(above));
}

#[test]
fn a_puzzle_deleted_through_its_menu_by_keyboard_stays_deleted_after_a_relaunch() {
    let desktop = Desktop::start();
    let player = at_the_tile(&desktop);

    desktop.keys("Menu");
    wait_until("the menu", || player.nodes().any(|node| node.role() == "menu"));
    desktop.keys("Down Return");
    wait_until("the puzzle to go", || names(&player).is_empty());
    player.app.kill();

    let player = Player::open(&desktop, &[]);
    player.paste("xxoxxo");
    player.expect_score("4 pegs");
    assert_eq!(names(&player), [""]);
}
