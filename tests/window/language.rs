//! Every page and dialog fits a phone in German, with large text.
//!
//! `HIQ_TEST_LOCALE=fr_FR` tries another translation.

use std::{env, ffi::OsStr, fs, path::Path, process::Command};

use crate::desktop::{Accessible, App, Desktop, State, wait_for};
use crate::everywhere::squeeze;
use crate::player::{Player, choose, mnemonic};

/// Keys, a menu item, a button or text to paste, and the English of something that then shows.
const TOUR: [(&str, &str); 34] = [
    ("ctrl+h", "Set up an L here"),
    ("ctrl+h", "Solution"),
    ("ctrl+shift+h", "Take Over"),
    ("Escape F9", "Check My Jumps"),
    ("F9 F1", "How to Play"),
    ("ctrl+question", "Keyboard Shortcuts"),
    ("ctrl+comma", "Preferences"),
    ("menu _About Hi-Q", "Hi-Q contributors"),
    ("menu Recor_ds", "Fewest Moves"),
    ("ctrl+e", "Click to add or remove a peg, or drag one"),
    ("press _Holes", "Click or drag to add and remove holes"),
    ("press _Goal", "Click where the last peg must stand"),
    ("Escape ctrl+n", "Daily Puzzle"),
    ("Tab Tab Return", "Next Month"),
    ("Escape", "Solve My Board"),
    ("Tab Tab Return", "Click each hole that has a peg on your board"),
    ("Escape Tab Tab Tab Tab Return", "Another Seed"),
    ("Escape Tab Return", "Choose the hole that starts empty"),
    ("space Left space", "At the start"),
    ("Escape ctrl+f z z z", "No Puzzles Found"),
    ("Escape Escape", "Hint"),
    ("paste xxoox\nmoves: a1-c1", "Review"),
    ("paste xxo\nmoves: a1-c1", "Next Puzzle"),
    ("paste ..o.o", "Which Is Meant?"),
    ("paste xxoxo\nmoves: a1-c1 c1-d1", "Mistake in the Moves"),
    ("paste 0011100\n0011200\n1112212\n1111111\n1111221\n0012100\n0011200", "Read from your text"),
    ("press _Other Readings", "On the board"),
    ("paste a9-a7", "Could Not Read the Text"),
    ("paste xxoxoxooxxo\nmoves: a1-c1 d1-b1", "Hint"),
    ("ctrl+h", "Try Again"),
    ("paste xxoxxoox", "Hint"),
    ("ctrl+h", "This puzzle cannot be won"),
    ("ctrl+n", "My Puzzles"),
    ("ctrl+f Down F2", "Rename Puzzle"),
];

#[test]
fn everything_fits_in_translation_with_large_text() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let locale = env::var("HIQ_TEST_LOCALE").unwrap_or("de_DE".into());
    let variables = install(folder.path(), &locale);
    for (language, layout) in [("ru", "ru"), ("uk", "ua"), ("ar", "ara")] {
        if locale.starts_with(language) {
            desktop.add_layout(layout);
        }
    }
    let variables = variables.each_ref().map(String::as_str);
    desktop.enlarge_text();
    let app = Player::launch(&desktop, &variables, &[]);
    let main = app.active_window();

    let translate = |english| translated(&variables, english);
    assert_ne!(translate("How to Play"), "How to Play");
    for (step, landmark) in TOUR {
        match step.split_once(' ') {
            Some(("paste", text)) => {
                desktop.copy(text);
                desktop.keys("ctrl+v");
            }
            Some(("menu", item)) => choose(&desktop, &app, &translate(item)),
            Some(("press", button)) => {
                desktop.keys(&format!("alt+{}", mnemonic(&translate(button))))
            }
            _ => desktop.keys(&format!("--delay 40 {step}")),
        }
        show_and_close(&desktop, &app, &translate(landmark), main);
    }
}

#[test]
fn in_arabic_the_arrow_keys_follow_the_board_as_it_is_drawn() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let variables = install(folder.path(), "ar_EG");
    let app = Player::launch(&desktop, &variables.each_ref().map(String::as_str), &[]);
    let focused_place = |hole: &str| {
        let is_it = |node: &Accessible| node.name().contains(hole) && node.is(State::Focused);
        app.areas_of([&wait_for(hole, || app.nodes().find(is_it))])[0].centre().0
    };
    let middle = focused_place("d4");
    desktop.keys("Right");
    assert!(focused_place("e4") > middle);
}

#[test]
fn underlined_letters_of_another_alphabet_work_in_the_menu_and_with_alt() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let variables = install(folder.path(), "ru_RU");
    desktop.add_layout("ru");
    let app = Player::launch(&desktop, &variables.each_ref().map(String::as_str), &[]);
    choose(&desktop, &app, &translated(&variables, "Edit B_oard"));
    app.expect_label(&translated(&variables, "Click to add or remove a peg, or drag one"));
    desktop.keys(&format!("alt+{}", mnemonic(&translated(&variables, "_Holes"))));
    app.expect_label(&translated(&variables, "Click or drag to add and remove holes"));
}

#[test]
fn help_and_a_resumed_random_game_are_in_the_present_language() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let variables = install(folder.path(), "de_DE");
    let help = run(Command::new("env").args(&variables).args([
        env!("CARGO_BIN_EXE_hiq"),
        "solve",
        "--help",
    ]));
    assert!(
        ["Usage", "Options", "Print", "default", "Seconds"]
            .iter()
            .all(|it| !help.contains(&format!("{it} ")) && !help.contains(&format!("{it}:"))),
        "{help}"
    );

    let (file, puzzle) =
        (folder.path().join("random.hiq"), hiq::catalogue::random(hiq::catalogue::first(), 2, 7));
    fs::write(&file, hiq::notation::write_puzzle(&puzzle)).unwrap();
    let player = Player::open(&desktop, &[file.to_str().unwrap()]);
    player.expect_label("English, level 2, seed 7");
    desktop.keys("ctrl+q");
    player.app.expect_exit();
    Player::launch(&desktop, &variables.each_ref().map(String::as_str), &[])
        .expect_label("Stufe 2");
}

fn translated(variables: &[impl AsRef<OsStr>], english: &str) -> String {
    run(Command::new("env").args(variables).args(["gettext", "hiq", english]))
}

fn show_and_close(desktop: &Desktop, app: &App, landmark: &str, main: Option<u32>) {
    let window = wait_for(landmark, || {
        app.windows()
            .pop()
            .filter(|window| window.descendants().any(|node| node.name() == landmark))
    });
    let is_dialog = app.windows().len() > 1;
    let await_keyboard = |in_dialog| {
        wait_for("the keyboard", || {
            app.active_window().filter(|&id| (Some(id) != main) == in_dialog)
        })
    };
    await_keyboard(is_dialog);
    squeeze(desktop, &window, landmark);
    if is_dialog {
        desktop.keys("Escape");
        await_keyboard(false);
    }
}

/// Compiles the locale and the translation into a folder, and gives the variables that use them.
fn install(folder: &Path, locale: &str) -> [String; 3] {
    let source = |name: &str| Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("po/{name}.po"));
    let source = [source(locale), source(&locale[..2])].into_iter().find(|path| path.exists());
    let messages = folder.join("messages").join(locale).join("LC_MESSAGES");
    fs::create_dir_all(&messages).unwrap();
    run(Command::new("msgfmt").arg(source.unwrap()).arg("-o").arg(messages.join("hiq.mo")));
    let compiled = folder.join(format!("{locale}.UTF-8"));
    run(Command::new("localedef").args(["-i", locale, "-f", "UTF-8"]).arg(compiled));
    let folder = folder.display();
    [
        format!("LANG={locale}.UTF-8"),
        format!("LOCPATH={folder}"),
        format!("TEXTDOMAINDIR={folder}/messages"),
    ]
}

fn run(command: &mut Command) -> String {
    let output = command
        .env_remove("LC_ALL")
        .env_remove("LC_MESSAGES")
        .env_remove("LANGUAGE")
        .output()
        .unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}
