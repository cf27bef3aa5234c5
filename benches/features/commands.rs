//! Each subcommand as a whole process, with its default time limit.

use std::fs;

use hiq::{catalogue, game::Game, notation};

use crate::{HIQ, process, row, samples::largest_game};

pub fn run() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let file = |name: &str, text: String| {
        let path = folder.path().join(name);
        fs::write(&path, text).expect("a writable folder");
        path.display().to_string()
    };
    let (english, largest) = (catalogue::first(), largest_game(1));
    let won =
        &file("won", notation::write(&Game::after(english.puzzle(), &english.par_solution())));
    let start = &file("start", notation::write_puzzle(largest.puzzle()));
    let late = &file("late", notation::write(&largest));
    let opening = Game::after(largest.puzzle().clone(), &largest.line()[..9]);
    let opening = &file("opening", notation::write(&opening));
    let padded = &file("padded", "#\n".repeat(500_000) + &notation::write(&largest));
    let every = catalogue::entries().iter().map(|entry| entry.id);

    row("command line, ms", ["small", "large"].map(String::from));
    let time = |title, small: &[&str], large: &[&str]| {
        let millis = |arguments| {
            // Only what is quick is worth repeating.
            let (once, _) = process::measure(HIQ.as_ref(), arguments, 1);
            if once > 500.0 { once } else { process::measure(HIQ.as_ref(), arguments, 7).0 }
        };
        row(title, [small, large].map(|arguments| format!("{:.1}", millis(arguments))));
    };
    time("--version, --help", &["--version"], &["--help"]);
    time("show", &["show", "english"], &["show", padded]);
    time("list, list --json", &["list"], &["list", "--json"]);
    time(
        "generate",
        &["generate", "--seed", "1"],
        &["generate", "--seed", "1", "--board", "wiegleb", "--difficulty", "5"],
    );
    time("solve", &["solve", "english"], &["solve", start]);
    time(
        "solve, 1 and every puzzle",
        &["solve", "triangle"],
        &["solve"].into_iter().chain(every).collect::<Vec<_>>(),
    );
    time("solve --shortest", &["solve", "--shortest", "triangle"], &["solve", "--shortest", late]);
    time("count", &["count", "triangle"], &["count", late]);
    time("review", &["review", won], &["review", opening]);
}
