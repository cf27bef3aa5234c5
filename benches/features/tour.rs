//! A tour of the window by keyboard. Each step is timed from its last key to its last drawing.
//!
//! Animations are off, and every tour is a new launch, so each feature is timed on its first use.

use std::thread;
use std::time::{Duration, Instant};

use hiq::game::Game;
use hiq::store::{Attempt, Cost, Key, SavedGame};
use hiq::{catalogue, notation};

use crate::desktop::{App, Colour, Desktop, Point, Rect, Screen};
use crate::figures::{median, millis};
use crate::{HIQ, home, row, samples::largest_game};

const TOURS: usize = 3;
const OWN_PUZZLES: u64 = 500;
/// A program that has neither drawn nor worked for this long is at rest.
const STILL: Duration = Duration::from_millis(500);

/// What is timed, the keys that lead up to it, and its own key.
const STEPS: [(&str, &str, &str); 31] = [
    ("move the focus", "", "Up"),
    ("undo", "", "ctrl+z"),
    ("redo", "", "ctrl+y"),
    ("hint", "", "ctrl+h"),
    ("back to winnable", "", "ctrl+b"),
    ("show a solution", "", "ctrl+shift+h"),
    ("review", "Escape", "F9"),
    ("step in the review", "", "Up"),
    ("restart", "F9", "ctrl+r"),
    ("hint at the start", "", "ctrl+h"),
    ("copy", "Escape", "ctrl+c"),
    ("main menu", "", "F10"),
    ("records", "", "d"),
    ("preferences", "Escape", "ctrl+comma"),
    ("how to play", "Escape", "F1"),
    ("shortcuts", "Escape", "ctrl+question"),
    ("editor", "Escape", "ctrl+e"),
    ("edit a peg", "", "space"),
    ("holes tool", "", "alt+h"),
    ("edit a hole", "", "space"),
    ("home page", "Escape", "ctrl+n"),
    ("home page again", "Escape", "ctrl+n"),
    ("all puzzles", "", "alt+a"),
    ("solve my board", "Escape", "alt+s"),
    ("random puzzle", "Escape", "alt+r"),
    ("start and finish", "Escape", "alt+f"),
    ("search", "Escape ctrl+f", "e"),
    ("open a puzzle", "n g", "Return"),
    ("daily puzzle", "ctrl+n", "alt+d"),
    ("paste", "", "ctrl+v"),
    ("open dialog", "", "ctrl+o"),
];

pub fn run() {
    let english = catalogue::first();
    let games = [Game::after(english.puzzle(), &english.par_solution()[..11]), largest_game(1)];
    let tours: Vec<_> =
        (0..TOURS).map(|_| [tour(&games[0], false), tour(&games[1], true)]).collect();
    row("window, ms", ["small", "large"].map(String::from));
    for (step, (title, ..)) in STEPS.iter().enumerate() {
        let time = |size: usize| median(tours.iter().map(|tour| millis(tour[size][step])));
        row(title, [0, 1].map(|size| format!("{:.0}", time(size))));
    }
}

/// The game as it is saved, with some earlier attempts. Each has two jumps the other way round.
fn much_tried(game: &Game, tries: usize) -> SavedGame {
    let attempt = |game: &Game| Attempt { line: game.line().into(), cost: Cost::default() };
    let swapped = (1..game.line().len()).rev().map(|swap| {
        let mut line = game.line().to_vec();
        line.swap(swap - 1, swap);
        attempt(&Game::after(game.puzzle().clone(), &line))
    });
    let (puzzle, earlier) = (game.puzzle().clone(), swapped.take(tries).collect());
    SavedGame { puzzle, present: attempt(game), played: game.played().len(), earlier }
}

/// A crowded home has every puzzle played, and many of the player's own.
fn tour(game: &Game, crowded: bool) -> [Duration; STEPS.len()] {
    let desktop = Desktop::start();
    desktop.set("gtk-enable-animations=false");
    desktop.set("gtk-cursor-blink=false");
    // Otherwise the last drawing would be that of a scroll bar going away.
    desktop.set("gtk-overlay-scrolling=false");
    let store = home::fill(&desktop.data_home(), catalogue::entries().iter().filter(|_| crowded));
    for seed in (0..OWN_PUZZLES).filter(|_| crowded) {
        home::keep(&store, largest_game(seed).puzzle().clone());
    }
    let key = Key::of_content(game.puzzle());
    let saved = much_tried(game, if crowded { 32 } else { 0 });
    store.save_game(&key, saved, |_, _| {}).expect("a writable home");
    store.save_last_game(&key).expect("a writable home");

    // The first launch fills the font and shader caches.
    let mut hiq = desktop.app_command(HIQ);
    let app = App::open(&desktop, &mut hiq);
    let (screen, area) = (desktop.screen(), app.window_area());
    desktop.keys("ctrl+n");
    last_change(&app, &screen, area, || {});
    app.kill();

    let app = App::open(&desktop, &mut hiq);
    thread::sleep(4 * STILL);
    STEPS.map(|(title, before, key)| {
        if key == "ctrl+v" {
            desktop.copy(notation::write(game));
        }
        for key in before.split_whitespace() {
            desktop.keys(key);
            thread::sleep(STILL / 2);
        }
        let press = desktop.ready_keys(key);
        last_change(&app, &screen, area, || {});
        last_change(&app, &screen, area, press).unwrap_or_else(|| panic!("{title} changed nothing"))
    })
}

/// How long after `act` the picture last changed, if it did, before the program came to rest.
fn last_change(
    app: &App,
    screen: &Screen,
    area: Rect,
    act: impl FnOnce() + Send,
) -> Option<Duration> {
    let (mut seen, mut ticks, began) = (glance(screen, area), app.ticks(), Instant::now());
    let (mut busy, mut changed) = (began, None);
    thread::scope(|scope| {
        scope.spawn(act);
        while busy.elapsed() < STILL {
            thread::sleep(Duration::from_millis(2));
            let now = (glance(screen, area), app.ticks());
            if now.0 != seen {
                changed = Some(began.elapsed());
            }
            if now.0 != seen || now.1 != ticks {
                ((seen, ticks), busy) = (now, Instant::now());
            }
        }
    });
    changed
}

/// Enough rows to cross every line of text.
fn glance(screen: &Screen, area: Rect) -> Vec<Colour> {
    let row = |y| Rect { corner: area.corner + Point(0, y), height: 1, ..area };
    (0..area.height).step_by(9).flat_map(|y| screen.pixels(row(y))).collect()
}
