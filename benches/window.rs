//! Start-up time, memory and idleness of `hiq`, beside an empty libadwaita window. Then what a
//! saved game and a record for every puzzle do to the start, the catalogue page and saving, and
//! how long a change of look takes.
//!
//! `cargo bench --bench window`. Both programs are watched from outside, in turns, on one virtual
//! display, with whichever renderer GTK chooses. The empty window is this program, run again.

#[path = "../tests/desktop/mod.rs"]
mod desktop;
mod figures;
mod home;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use adw::prelude::*;
use desktop::{App, Colour, Desktop, PATIENCE, Point, Rect, Screen};
use figures::{median, millis};
use hiq::catalogue;
use hiq::play::{Save, SaveQueue, Saved};
use hiq::store::{Key, Look, Store};

const EMPTY_WINDOW: &str = "--empty-window";
const ROUNDS: usize = 15;
const STARTS: usize = 41;
/// The most that `hiq` may cost, as multiples of the empty window.
const PAINT_TARGET: f64 = 1.10;
const MEMORY_TARGET: f64 = 1.15;
/// The most that opening the catalogue or changing the look may cost, as a multiple of the start.
const PAGE_TARGET: f64 = 0.25;
const TEN_YEARS: usize = 3653;
const SAVES: usize = 201;
/// A picture that has not changed for this long is finished.
const STILL: Duration = Duration::from_millis(700);
/// Time for the toolkit's own start-up timers to run out.
const SETTLE: Duration = Duration::from_secs(6);
const IDLE: Duration = Duration::from_secs(10);
const FRAME: Duration = Duration::from_millis(16);
/// A colour that neither window draws.
const MARKER: Colour = [255, 0, 255];

fn main() {
    if env::args().any(|argument| argument == EMPTY_WINDOW) {
        return show_empty_window();
    }

    let desktop = Desktop::start();
    let mut empty = desktop.app_command(env::current_exe().expect("this program's path"));
    empty.arg(EMPTY_WINDOW);
    let homes = ["one", "all"].map(|name| desktop.data_home().join(name));
    let stores =
        [home::fill(&homes[0], [catalogue::first()]), home::fill(&homes[1], catalogue::entries())];
    let hiq = || desktop.app_command(env!("CARGO_BIN_EXE_hiq"));
    let mut programs = vec![empty, hiq(), hiq()];
    programs[2].env("XDG_DATA_HOME", &homes[1]);
    programs.extend(Look::ALL[1..].iter().map(|&look| in_look(&desktop, hiq(), look)));
    let looks = || Look::ALL.into_iter().zip([1].into_iter().chain(3..));

    // Going first, this also fills the font, shader and file caches for all.
    let idle = [0, 1].map(|which| idle(&desktop, &mut programs[which]));

    let mut starts = vec![Vec::new(); programs.len()];
    let count = programs.len();
    for round in 0..STARTS {
        for which in (round..round + count).map(|turn| turn % count) {
            starts[which].push(start(&desktop, &mut programs[which]));
        }
    }
    let medians = |figure: fn(&Start) -> f64| -> Vec<f64> {
        starts.iter().map(|all| median(all.iter().map(figure))).collect()
    };
    let paint = medians(|start| millis(start.paint));
    let memory = medians(|start| start.resident_kib as f64 / 1024.0);

    println!("{:<28}{:>8}{:>8}{:>8}", "", "empty", "hiq", "ratio");
    for (look, which) in looks() {
        compare(&format!("first paint, {look:?}, ms"), paint[0], paint[which], PAINT_TARGET);
    }
    compare("  Wood, every puzzle played", paint[0], paint[2], PAINT_TARGET);
    for (look, which) in looks() {
        compare(
            &format!("resident memory, {look:?}, MiB"),
            memory[0],
            memory[which],
            MEMORY_TARGET,
        );
    }
    for (what, [empty, hiq]) in [
        ("frames", idle.each_ref().map(|idle| idle.frames)),
        ("wake-ups", idle.each_ref().map(|idle| idle.wake_ups)),
    ] {
        println!("{:<28}{empty:>8}{hiq:>8}", format!("{what} in {IDLE:?} idle"));
    }

    println!("{:<28}{:>8}{:>8}{:>8}", "", "start", "page", "ratio");
    let time_page = |title, command: &mut Command| {
        let pages: Vec<_> = (0..ROUNDS).map(|_| open_catalogue(&desktop, command)).collect();
        let page = |stage: usize| median(pages.iter().map(|times| millis(times[stage])));
        compare(title, paint[2], page(0), PAGE_TARGET);
        compare("  with its previews", paint[2], page(1), PAGE_TARGET);
    };
    time_page("home page shown, ms", &mut programs[2]);
    let veteran = desktop.data_home().join("veteran");
    home::play_daily(&home::fill(&veteran, [catalogue::first()]), TEN_YEARS);
    time_page("after ten years of dailies", hiq().env("XDG_DATA_HOME", veteran));

    println!("{:<28}{:>8}{:>8}{:>8}", "", "start", "change", "ratio");
    for ((look, which), change) in looks().zip(change_looks(&desktop, &mut programs[3])) {
        compare(&format!("change to {look:?}, ms"), paint[which], change, PAGE_TARGET);
    }

    let saves: Vec<_> = (0..SAVES).map(|_| stores.each_ref().map(save_jump)).collect();
    let [one, all] = [0, 1].map(|which| median(saves.iter().map(|times| millis(times[which]))));
    println!("{:<28}{:>8}{:>8}{:>8}", "games saved", 1, catalogue::entries().len(), "ratio");
    println!("{:<28}{one:>8.2}{all:>8.2}{:>8.2}", "saving a jump, ms", all / one);
    println!(
        "Figures are medians of {STARTS} starts, {ROUNDS} pages or changes, and {SAVES} saves."
    );
}

fn compare(title: &str, base: f64, figure: f64, target: f64) {
    let ratio = figure / base;
    let verdict = if ratio <= target { "within" } else { "OVER" };
    println!("{title:<28}{base:>8.1}{figure:>8.1}{ratio:>8.2}  {verdict} {target}");
}

/// Gives a command preferences of its own, with the desktop's settings for GTK.
fn in_look(desktop: &Desktop, mut command: Command, look: Look) -> Command {
    let config = desktop.config_home().join(format!("{look:?}"));
    fs::create_dir_all(config.join("hiq")).expect("a home folder");
    std::os::unix::fs::symlink("../gtk-4.0", config.join("gtk-4.0")).expect("a home folder");
    let preferences = serde_json::json!({ "version": 1, "look": look });
    fs::write(config.join("hiq/preferences.json"), preferences.to_string()).expect("a home folder");
    command.env("XDG_CONFIG_HOME", config);
    command
}

/// For each look, the median time in ms from its key in Preferences to the board in that look.
fn change_looks(desktop: &Desktop, command: &mut Command) -> [f64; 4] {
    let app = App::open(desktop, command);
    let (screen, window) = (desktop.screen(), app.window_area());
    // This crosses the table and the board's left arm, beside the dialog.
    let corner = window.corner + Point(10, window.height / 2);
    let strip = Rect { corner, width: 70, height: 1 };
    desktop.keys("ctrl+comma");
    app.expect_node("button", "Glass");
    thread::sleep(2 * STILL);

    let change = |keys| {
        let press = desktop.ready_keys(keys);
        thread::sleep(STILL / 2);
        screen.fill(strip, MARKER);
        millis(after(&screen, strip, press)[1])
    };
    let rounds: Vec<_> =
        (0..ROUNDS).map(|_| ["alt+o", "alt+g", "alt+s", "alt+f"].map(change)).collect();
    [0, 1, 2, 3].map(|look| median(rounds.iter().map(|times| times[look])))
}

fn save_jump(store: &Store) -> Duration {
    let key = Key::of_entry(catalogue::first());
    let mut game = store.game(&key).ok().flatten().expect("a saved game");
    game.played = game.played % 2 + 1;
    let (mut queue, began) = (SaveQueue::default(), Instant::now());
    queue.push(Save::Game(key, game));
    queue.flush(store, |saved| assert!(matches!(saved, Saved::Stored(_, Ok(())))));
    began.elapsed()
}

/// The times from Ctrl+N to the first sight of the page, and to the last of its previews.
fn open_catalogue(desktop: &Desktop, command: &mut Command) -> [Duration; 2] {
    let app = App::open(desktop, command);
    let (screen, window) = (desktop.screen(), app.window_area());
    // This crosses the previews of the home page, from the top of the window to the bottom.
    let corner = window.corner + Point(90, 0);
    let strip = Rect { corner, width: 1, height: window.height };
    let press = desktop.ready_keys("ctrl+n");
    thread::sleep(2 * STILL);
    screen.fill(strip, MARKER);
    after(&screen, strip, press)
}

/// The times from a key to the first and the last drawing on `strip`.
fn after(screen: &Screen, strip: Rect, press: impl FnOnce()) -> [Duration; 2] {
    let pressed = Instant::now();
    thread::scope(|scope| {
        let watch = scope.spawn(|| painted(screen, strip));
        press();
        watch.join().expect("the window is painted").map(|time| time - pressed)
    })
}

fn show_empty_window() {
    let app = adw::Application::builder().application_id("org.hiq.EmptyWindow").build();
    app.connect_activate(|app| {
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&adw::HeaderBar::new());
        adw::ApplicationWindow::builder()
            .application(app)
            .title("Empty")
            .default_width(640)
            .default_height(720)
            .content(&content)
            .build()
            .present();
    });
    app.run_with_args::<&str>(&[]);
}

#[derive(Clone)]
struct Start {
    paint: Duration,
    resident_kib: u64,
}

fn start(desktop: &Desktop, command: &mut Command) -> Start {
    let screen = desktop.screen();
    // The window manager centres the window, so this strip crosses the board.
    let strip = Rect { corner: screen.area().centre() + Point(-200, 0), width: 400, height: 1 };
    thread::sleep(STILL / 2);
    screen.fill(strip, MARKER);

    let launched = Instant::now();
    let app = App::spawn(desktop, command);
    Start { paint: painted(&screen, strip)[1] - launched, resident_kib: app.resident_kib() }
}

/// When `strip` was first drawn on, and when it took on its lasting look. A blank frame ahead of
/// the real one does not count.
fn painted(screen: &Screen, strip: Rect) -> [Instant; 2] {
    let mut seen = screen.pixels(strip);
    let (mut first, mut changed) = (None, Instant::now());
    // Black is what the window manager shows until the window has drawn.
    let blank = |pixels: &[Colour]| pixels.iter().all(|&p| p == MARKER || p == [0; 3]);
    while blank(&seen) || changed.elapsed() < STILL {
        assert!(changed.elapsed() < PATIENCE, "no window was painted");
        thread::sleep(Duration::from_millis(1));
        let now = screen.pixels(strip);
        if now != seen {
            (seen, changed) = (now, Instant::now());
            first = first.or((!blank(&seen)).then_some(changed));
        }
    }
    [first.unwrap_or(changed), changed]
}

struct Idle {
    frames: u64,
    wake_ups: u64,
}

fn idle(desktop: &Desktop, command: &mut Command) -> Idle {
    let app = App::open(desktop, command);
    let (screen, window) = (desktop.screen(), app.window_area());
    thread::sleep(SETTLE);

    let before = wake_ups(&app);
    let mut frames = 0;
    screen.fill(window, MARKER);
    let began = Instant::now();
    while began.elapsed() < IDLE {
        thread::sleep(FRAME);
        if screen.pixels(window).iter().any(|&pixel| pixel != MARKER) {
            frames += 1;
            screen.fill(window, MARKER);
        }
    }
    Idle { frames, wake_ups: wake_ups(&app) - before }
}

/// How often the main thread, where every timer and frame runs, has gone back to sleep.
fn wake_ups(app: &App) -> u64 {
    app.status("voluntary_ctxt_switches:")
}
