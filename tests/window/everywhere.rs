//! What holds on every page and in every dialog: controls have names, and it all fits a phone.

use crate::desktop::{Accessible, Desktop, wait_eq, wait_for, wait_until};
use crate::games::LIKELY;
use crate::player::Player;

const PHONE_WIDTH: i32 = 360;

/// How the roles of controls end.
const CONTROLS: [&str; 6] = ["button", "check box", "combo box", "switch", "text", "entry"];

#[test]
fn the_game_and_its_messages_are_named_and_fit() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    inspect(&desktop, &player, "Hint");
    desktop.keys("ctrl+h");
    inspect(&desktop, &player, "Set up an L here");
    desktop.keys("ctrl+h");
    player.expect_label("Try ");
    inspect(&desktop, &player, "Board");
    desktop.keys("ctrl+shift+h");
    inspect(&desktop, &player, "Pause");
    desktop.keys("Escape F9");
    inspect(&desktop, &player, "Check My Jumps");
    desktop.keys("Escape");

    player.paste("xxoxoxooxxo\nmoves: a1-c1 d1-b1");
    player.expect_score("4 pegs");
    desktop.keys("ctrl+h");
    inspect(&desktop, &player, "Best From Here");
    player.paste("xxoox\nmoves: a1-c1");
    inspect(&desktop, &player, "Review");
    player.paste("xxo\nmoves: a1-c1");
    inspect(&desktop, &player, "Next Puzzle");
    player.paste(LIKELY);
    inspect(&desktop, &player, "Other Readings");
}

#[test]
fn the_catalogue_and_its_pages_are_named_and_fit() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    desktop.keys("ctrl+n");
    inspect(&desktop, &player, "Daily Puzzle");
    desktop.keys("ctrl+f z z z");
    inspect(&desktop, &player, "No Puzzles Found");
    desktop.keys("Escape");
    player.button("Random Puzzle").activate();
    inspect(&desktop, &player, "Another Seed");
    desktop.keys("Escape");
    player.button("Start and Finish").activate();
    inspect(&desktop, &player, "5 finishes from d4");
    for (button, landmark) in [("Calendar", "Next Month"), ("Solve My Board", "Fill")] {
        desktop.keys("Escape");
        player.button(button).activate();
        inspect(&desktop, &player, landmark);
    }
}

#[test]
fn each_tool_of_the_editor_is_named_and_fits() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    for (keys, landmark) in [("ctrl+e", "Fill"), ("alt+h", "Triangular"), ("alt+g", "Pattern")] {
        desktop.keys(keys);
        inspect(&desktop, &player, landmark);
    }
}

#[test]
fn each_dialog_is_named_and_fits() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    inspect(&desktop, &player, "Hint");
    let game = player.active_window();
    let visit = |landmark, open: &dyn Fn()| {
        player.expect_dialog(open);
        inspect(&desktop, &player, landmark);
        desktop.keys("Escape");
        wait_eq(|| player.active_window(), game);
    };

    visit("How to Play", &|| desktop.keys("F1"));
    visit("Keyboard Shortcuts", &|| desktop.keys("ctrl+question"));
    visit("Preferences", &|| desktop.keys("ctrl+comma"));
    visit("Records", &|| player.choose("Recor_ds"));
    visit("Hi-Q contributors", &|| player.choose("_About Hi-Q"));
    visit("Which Is Meant?", &|| player.paste("..o.o"));
    visit("Play Up to There", &|| player.paste("d2-d4 d1-d3"));
    visit("Close", &|| player.paste("d1-d3"));

    player.paste("xxoxo");
    player.expect_score("3 pegs");
    desktop.keys("ctrl+n");
    player.button("Daily Puzzle");
    visit("Rename Puzzle", &|| desktop.keys("alt+m F2"));
}

/// Waits for the newest window to show `landmark`, then squeezes it and reads its controls.
#[track_caller]
fn inspect(desktop: &Desktop, player: &Player, landmark: &str) {
    let window = wait_for(landmark, || {
        let shown = |node: Accessible| node.name() == landmark && width(&node) > 0;
        player.windows().pop().filter(|window| window.descendants().any(shown))
    });

    squeeze(desktop, &window, landmark);

    let unnamed = |node: &Accessible| {
        let role = node.role();
        CONTROLS.iter().any(|control| role.ends_with(control)) && !is_a_name(&node.name())
    };
    let describe =
        |node: Accessible| format!("{:?}, a {} at {:?}", node.name(), node.role(), node.extents());
    let unnamed = || window.descendants().filter(unnamed).map(describe).collect::<Vec<_>>();
    wait_eq(unnamed, [""; 0]);
}

/// Narrows the active window to a phone's width. The window manager stops at the least that it allows.
#[track_caller]
pub fn squeeze(desktop: &Desktop, window: &Accessible, what: &str) {
    wait_until(&format!("{what:?} to fit"), || {
        desktop.xdotool(&format!("getactivewindow windowsize {PHONE_WIDTH} 600"));
        window.children().iter().all(|content| width(content) <= PHONE_WIDTH)
    });
}

fn width(node: &Accessible) -> i32 {
    node.extents().map_or(0, |area| area.width)
}

/// GTK 4.8 falls back on the name of a widget's type, and may say a label twice.
fn is_a_name(name: &str) -> bool {
    let words: Vec<_> = name.split_whitespace().collect();
    let (first, second) = words.split_at(words.len() / 2);
    first != second && !["Gtk", "Adw", "HiQ"].iter().any(|library| name.starts_with(library))
}
