//! The board's snapshot during a drag, beside painting the board afresh.
//!
//! `cargo bench --bench snapshot`. It runs itself again on a virtual display.

#[path = "../tests/desktop/mod.rs"]
mod desktop;
mod figures;

use std::{env, hint::black_box, time::Instant};

use adw::prelude::*;
use gtk::subclass::prelude::*;
use hiq::game::Puzzle;
use hiq::ui::board::{BoardWidget, Scene};

const ON_DISPLAY: &str = "--on-display";

fn main() {
    if !env::args().any(|argument| argument == ON_DISPLAY) {
        let desktop = desktop::Desktop::start();
        let mut again = desktop.app_command(env::current_exe().expect("this program's path"));
        assert!(again.arg(ON_DISPLAY).status().expect("this program runs").success());
        return;
    }

    adw::init().expect("a display");
    let english = hiq::catalogue::find("english").expect("a built-in puzzle").puzzle();
    let full = hiq::notation::read(&format!("{}\n", "x".repeat(16)).repeat(16)).expect("a board");
    println!("{:<24}{:>12}{:>12}{:>9}", "", "afresh, ms", "drag, ms", "ratio");
    for (name, puzzle) in [("English", &english), ("16×16", full.puzzle())] {
        for (width, height) in [(360, 290), (640, 610), (3840, 2050)] {
            let afresh = figures::median((0..9).map(|_| snapshot(&board(puzzle, width, height))));
            let dragging = drag(&board(puzzle, width, height));
            let title = format!("{name} in {width}×{height}");
            println!("{title:<24}{afresh:>12.2}{dragging:>12.3}{:>9.4}", dragging / afresh);
        }
    }
}

fn board(puzzle: &Puzzle, width: i32, height: i32) -> BoardWidget {
    let board = BoardWidget::default();
    board.show_scene(Scene::new(puzzle, puzzle.pegs()));
    board.measure(gtk::Orientation::Horizontal, -1);
    board.allocate(width, height, -1, None);
    board
}

/// Milliseconds for one snapshot.
fn snapshot(board: &BoardWidget) -> f64 {
    let (snapshot, began) = (gtk::Snapshot::new(), Instant::now());
    board.imp().snapshot(&snapshot);
    black_box(snapshot.to_node());
    began.elapsed().as_secs_f64() * 1e3
}

/// The median snapshot while the first peg is carried across the board.
fn drag(board: &BoardWidget) -> f64 {
    let peg = board.first_child().expect("a hole").allocation();
    let (x, y) = (f64::from(peg.x() + peg.width() / 2), f64::from(peg.y() + peg.height() / 2));
    controller::<gtk::GestureClick>(board).emit_by_name::<()>("pressed", &[&1, &x, &y]);
    figures::median((20..220).map(f64::from).map(|offset| {
        controller::<gtk::GestureDrag>(board)
            .emit_by_name::<()>("drag-update", &[&offset, &offset]);
        assert_eq!(board.cursor().and_then(|cursor| cursor.name()).as_deref(), Some("grabbing"));
        snapshot(board)
    }))
}

fn controller<T: IsA<gtk::glib::Object>>(board: &BoardWidget) -> T {
    let all = board.observe_controllers();
    all.into_iter().flatten().find_map(|one| one.downcast().ok()).expect("the board's gesture")
}
