//! Start-up time, memory and idleness of `hiq`, beside an empty libadwaita window.
//!
//! `cargo bench --bench window`. Both programs are watched from outside, in turns, on one virtual
//! display, with whichever renderer GTK chooses. The empty window is this program, run again.

#[path = "../tests/desktop/mod.rs"]
mod desktop;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use adw::prelude::*;
use desktop::{App, Colour, Desktop, PATIENCE, Point, Rect, Screen};

const EMPTY_WINDOW: &str = "--empty-window";
const ROUNDS: usize = 15;
/// The most that `hiq` may cost, as a multiple of the empty window.
const TARGET: f64 = 1.15;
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
    let mut programs = [empty, desktop.app_command(env!("CARGO_BIN_EXE_hiq"))];

    // Going first, this also fills the font, shader and file caches for both.
    let idle = programs.each_mut().map(|command| idle(&desktop, command));

    let mut starts = [Vec::new(), Vec::new()];
    for round in 0..ROUNDS {
        for which in [round % 2, 1 - round % 2] {
            starts[which].push(start(&desktop, &mut programs[which]));
        }
    }

    println!("{:<28}{:>8}{:>8}{:>8}", "", "empty", "hiq", "ratio");
    let compare = |title: &str, figure: fn(&Start) -> f64| {
        let [empty, hiq] = starts.each_ref().map(|all| median(all.iter().map(figure)));
        let ratio = hiq / empty;
        let verdict = if ratio <= TARGET { "within" } else { "OVER" };
        println!("{title:<28}{empty:>8.1}{hiq:>8.1}{ratio:>8.2}  {verdict} {TARGET}");
    };
    compare("first paint, ms", |start| start.paint.as_secs_f64() * 1e3);
    compare("resident memory, MiB", |start| start.resident_kib as f64 / 1024.0);
    for (what, [empty, hiq]) in [
        ("frames", idle.each_ref().map(|idle| idle.frames)),
        ("wake-ups", idle.each_ref().map(|idle| idle.wake_ups)),
    ] {
        println!("{:<28}{empty:>8}{hiq:>8}", format!("{what} in {IDLE:?} idle"));
    }
    println!("Time and memory are medians of {ROUNDS} starts.");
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

struct Start {
    paint: Duration,
    resident_kib: u64,
}

fn start(desktop: &Desktop, command: &mut Command) -> Start {
    let screen = desktop.screen();
    // The window manager centres the window, so this strip crosses the board.
    let strip = Rect { corner: screen.area().centre() + Point(-200, 0), width: 400, height: 1 };
    thread::sleep(STILL);
    screen.fill(strip, MARKER);

    let launched = Instant::now();
    let app = App::spawn(desktop, command);
    Start {
        paint: painted(&screen, strip) - launched,
        resident_kib: status_field(app.pid(), "VmRSS:"),
    }
}

/// When `strip` took on its lasting look. A blank frame ahead of the real one does not count.
fn painted(screen: &Screen, strip: Rect) -> Instant {
    let mut seen = screen.pixels(strip);
    let mut changed = Instant::now();
    // Black is what the window manager shows until the window has drawn.
    let blank = |pixels: &[Colour]| pixels.iter().all(|&p| p == MARKER || p == [0; 3]);
    while blank(&seen) || changed.elapsed() < STILL {
        assert!(changed.elapsed() < PATIENCE, "no window was painted");
        thread::sleep(Duration::from_millis(1));
        let now = screen.pixels(strip);
        if now != seen {
            (seen, changed) = (now, Instant::now());
        }
    }
    changed
}

struct Idle {
    frames: u64,
    wake_ups: u64,
}

fn idle(desktop: &Desktop, command: &mut Command) -> Idle {
    let app = App::open(desktop, command);
    let (screen, window) = (desktop.screen(), app.window_area());
    thread::sleep(SETTLE);

    let before = wake_ups(app.pid());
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
    Idle { frames, wake_ups: wake_ups(app.pid()) - before }
}

/// How often the main thread, where every timer and frame runs, has gone back to sleep.
fn wake_ups(pid: u32) -> u64 {
    status_field(pid, "voluntary_ctxt_switches:")
}

fn status_field(pid: u32, key: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).expect("a running process");
    let line = status.lines().find_map(|line| line.strip_prefix(key));
    line.and_then(|line| line.split_whitespace().next()?.parse().ok()).expect(key)
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
