//! Each dialog opens, which also checks its template against this GTK, and gives the focus back.

use crate::desktop::{Desktop, wait_eq, wait_until};
use crate::games::*;
use crate::player::Player;

#[test]
fn f1_explains_how_to_play() {
    visit("How to Play", |desktop, _| desktop.keys("F1"));
}

#[test]
fn ctrl_question_mark_lists_the_shortcuts() {
    visit("Redo", |desktop, _| desktop.keys("ctrl+question"));
}

#[test]
fn the_menu_opens_about() {
    visit("Hi-Q contributors", |_, player| player.choose("_About Hi-Q"));
}

/// Opens a dialog that shows `text`, closes it, and plays on by keyboard.
fn visit(text: &str, open: fn(&Desktop, &Player)) {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    let main_window = player.active_window();

    open(&desktop, &player);
    wait_until("the dialog to take the keyboard", || {
        player.active_window().is_some_and(|window| Some(window) != main_window)
    });
    wait_until(&format!("{text:?} in the dialog"), || {
        let dialogs = player.windows().into_iter().skip(1);
        dialogs.flat_map(|dialog| dialog.descendants()).any(|node| node.name().contains(text))
    });

    desktop.keys("Escape");
    wait_eq(|| player.active_window(), main_window);
    player.expect_focus("d4");
    desktop.keys("Up Up space Down Down space");
    player.expect_board(AFTER_D2_D4);
}
