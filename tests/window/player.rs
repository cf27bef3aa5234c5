//! Hi-Q on a test desktop, in the words of the game: holes, jumps and diagrams.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use gtk::gdk;
use hiq::store::Store;

use crate::desktop::{
    Accessible, App, Colour, Desktop, Point, Rect, State, wait_eq, wait_for, wait_until,
};
use crate::look::Look;

/// Someone at an open Hi-Q window.
pub struct Player<'d> {
    desktop: &'d Desktop,
    pub app: App<'d>,
    /// Each hole's node and its place on the screen, by its name, such as "d4".
    holes: BTreeMap<String, (Accessible, Rect)>,
}

impl<'d> Player<'d> {
    /// Runs `hiq` with `args` and waits for the board.
    pub fn open(desktop: &'d Desktop, args: &[&str]) -> Self {
        Self::open_through(desktop, &[], args)
    }

    /// The same, by way of a command that changes the program's circumstances and then runs it.
    pub fn open_through(desktop: &'d Desktop, wrapper: &[&str], args: &[&str]) -> Self {
        let app = Self::launch(desktop, wrapper, args);
        let mut player = Self { desktop, app, holes: BTreeMap::new() };
        player.find_holes();
        player
    }

    /// Only waits for the window, and so works in any language.
    pub fn launch(desktop: &'d Desktop, wrapper: &[&str], args: &[&str]) -> App<'d> {
        // An installed copy can be tested in place of the one that cargo built.
        let program = env::var_os("HIQ_TEST_BINARY").unwrap_or(env!("CARGO_BIN_EXE_hiq").into());
        let mut command = desktop.app_command("env");
        command.args(wrapper).arg(program);
        if let Some(libraries) = env::var_os("HIQ_TEST_LIBS") {
            install_schemas(desktop, libraries.as_ref());
        }
        // Software GL takes most of a test's time. Set GSK_RENDERER to try another renderer.
        let renderer = env::var_os("GSK_RENDERER").unwrap_or("cairo".into());
        command.env("GSK_RENDERER", renderer).args(args);
        App::open(desktop, &mut command)
    }

    /// Finds the holes anew, as is needed when the board or its size has changed.
    pub fn find_holes(&mut self) {
        let nodes = wait_for("the board", || {
            let named = |node: Accessible| Some((hole_in(&node.name())?, node));
            let nodes: Vec<_> = self.nodes().filter_map(named).collect();
            (!nodes.is_empty()).then_some(nodes)
        });
        let areas = self.areas_of(nodes.iter().map(|(_, node)| node));
        self.holes = (nodes.into_iter().zip(areas))
            .map(|((hole, node), area)| (hole, (node, area)))
            .collect();
    }

    pub fn holes(&self) -> impl Iterator<Item = &str> {
        self.holes.keys().map(String::as_str)
    }

    pub fn hole(&self, hole: &str) -> &Accessible {
        &self.holes[hole].0
    }

    pub fn area(&self, hole: &str) -> Rect {
        self.holes[hole].1
    }

    pub fn centre(&self, hole: &str) -> Point {
        self.area(hole).centre()
    }

    /// A point in the English board's corner, where b2 would be.
    pub fn off_the_board(&self) -> Point {
        Point(self.centre("b3").0, self.centre("c2").1)
    }

    /// The colour of a hole or its peg, clear of the highlight and of the goal's mark.
    pub fn colour(&self, hole: &str) -> Colour {
        let aside = self.area(hole).width / 12;
        (self.desktop.screen()).pixel(self.centre(hole) + Point(aside, aside))
    }

    /// Whether a peg has red and then yellow above it.
    pub fn glows(&self, hole: &str) -> bool {
        let height = self.area(hole).height * 6 / 10;
        let above = Rect { corner: self.centre(hole) + Point(0, -height), width: 1, height };
        let looks: Vec<_> = self.desktop.screen().pixels(above).into_iter().map(Look::of).collect();
        looks.iter().skip_while(|&&look| look != Look::Yellow).any(|&look| look == Look::Red)
    }

    #[track_caller]
    pub fn expect_glow(&self, hole: &str, lit: bool) {
        wait_eq(|| self.glows(hole), lit);
    }

    pub fn click(&self, hole: &str) {
        self.desktop.click(self.centre(hole));
    }

    /// Clicks one hole and then another, whether or not that is a jump.
    pub fn click_both(&self, from: &str, to: &str) {
        self.click(from);
        self.click(to);
    }

    /// Drags from one hole to another, whether or not that is a jump.
    pub fn drag(&self, from: &str, to: &str) {
        self.desktop.drag(self.centre(from), self.centre(to));
    }

    /// Plays legal moves such as `"d2-d4 f3-d3-b3"`.
    #[track_caller]
    pub fn play_by_click(&self, moves: &str) {
        self.play(moves, Self::click_both);
    }

    #[track_caller]
    pub fn play_by_drag(&self, moves: &str) {
        self.play(moves, Self::drag);
    }

    /// In the frame after a layout, GTK makes up a motion event from the pointer's present state,
    /// and that cancels a click whose release it has yet to read. No hand is so quick, but a test
    /// is, so each jump waits until the last one's animation is under way.
    #[track_caller]
    fn play(&self, moves: &str, gesture: fn(&Self, &str, &str)) {
        let screen = self.desktop.screen();
        for (from, to) in jumps(moves) {
            gesture(self, from, to);
            let taken = self.centre(from).towards(self.centre(to), 50);
            let near_its_rim = taken + Point(0, self.area(from).height * 3 / 10);
            wait_until(&format!("{from}-{to} to be played"), || {
                self.hole(from).name().contains("empty")
                    && Look::of(screen.pixel(near_its_rim)) != Look::Black
            });
        }
    }

    /// Copies text in another program, and pastes it here.
    pub fn paste(&self, text: &str) {
        self.desktop.copy(text);
        self.desktop.keys("ctrl+v");
    }

    /// What the game has kept on disk.
    pub fn store(&self) -> Store {
        Store::at(self.desktop.data_home().join("hiq"))
    }

    /// Waits for the button called `name`.
    #[track_caller]
    pub fn button(&self, name: &str) -> Accessible {
        self.expect_node("button", name)
    }

    /// Does something, and waits for the dialog that it opens to have the keyboard.
    #[track_caller]
    pub fn expect_dialog(&self, open: impl FnOnce()) {
        let before = self.active_window();
        open();
        wait_until("a dialog", || self.active_window().is_some_and(|id| Some(id) != before));
    }

    #[track_caller]
    pub fn choose(&self, item: &str) {
        choose(self.desktop, self, item);
    }

    /// Waits for a position, drawn as in puzzle text.
    #[track_caller]
    pub fn expect_board(&self, diagram: &str) {
        wait_eq(|| self.board(), diagram.split_whitespace().collect::<Vec<_>>());
    }

    /// Waits for the scoreboard to read exactly `text`.
    #[track_caller]
    pub fn expect_score(&self, text: &str) {
        self.expect_node("label", text);
    }

    /// Waits for the screen to show a hole, or its peg, in this colour.
    #[track_caller]
    pub fn expect_look(&self, hole: &str, look: Look) {
        wait_eq(|| Look::of(self.colour(hole)), look);
    }

    #[track_caller]
    pub fn expect_selected(&self, holes: &[&str]) {
        let selected = || self.holes_where(|node| node.name().contains(", selected"));
        wait_eq(selected, holes);
    }

    #[track_caller]
    pub fn expect_focus(&self, hole: &str) {
        wait_eq(|| self.focused(), [hole]);
    }

    #[track_caller]
    pub fn expect_focus_on_board(&self) {
        wait_until("the focus to be on a hole", || self.focused().len() == 1);
    }

    fn focused(&self) -> Vec<&str> {
        self.holes_where(|node| node.is(State::Focused))
    }

    fn holes_where(&self, test: impl Fn(&Accessible) -> bool) -> Vec<&str> {
        self.holes().filter(|hole| test(self.hole(hole))).collect()
    }

    fn board(&self) -> Vec<String> {
        let cells = || self.holes().map(cell);
        let width = cells().map(|(column, _)| column + 1).max().unwrap();
        let height = cells().map(|(_, row)| row + 1).max().unwrap();
        let mut rows = vec![vec!['-'; width]; height];
        for (hole, (column, row)) in self.holes().zip(cells()) {
            rows[row][column] = match self.hole(hole).name().split(", ").nth(1) {
                Some("peg") => 'x',
                Some("empty") => 'o',
                _ => '?',
            };
        }
        rows.into_iter().map(String::from_iter).collect()
    }
}

impl<'d> Deref for Player<'d> {
    type Target = App<'d>;

    fn deref(&self) -> &App<'d> {
        &self.app
    }
}

/// Opens the main menu and chooses an item such as `"_Restart"` by its mnemonic.
#[track_caller]
pub fn choose(desktop: &Desktop, app: &App, item: &str) {
    desktop.keys("F10");
    wait_until("the menu", || app.nodes().any(|node| node.role() == "menu"));
    desktop.keys(&mnemonic(item));
}

pub fn mnemonic(label: &str) -> String {
    let after = label.split_once('_').expect("a label with a mnemonic").1.to_lowercase();
    match after.chars().next().expect("a letter") {
        letter if letter.is_ascii() => letter.into(),
        // A keyboard sends a Cyrillic or an Arabic letter by its key symbol, and not by its code point.
        letter => format!("{:#x}", gdk::unicode_to_keyval(letter.into())),
    }
}

/// Another GTK's file chooser aborts on the system's settings schemas, so it gets its own.
fn install_schemas(desktop: &Desktop, libraries: &Path) {
    let target = desktop.data_home().join("glib-2.0/schemas");
    fs::create_dir_all(&target).unwrap();
    let mut compile = Command::new("glib-compile-schemas");
    compile.arg("--targetdir").arg(target).arg(libraries.join("../share/glib-2.0/schemas"));
    assert!(compile.output().unwrap().status.success(), "{compile:?}");
}

/// The hole that an accessible name such as "d4, empty, goal" belongs to.
fn hole_in(name: &str) -> Option<String> {
    let mut parts = name.split(", ");
    let hole = parts.next()?;
    matches!(parts.next()?, "peg" | "empty").then(|| hole.to_owned())
}

/// A hole's column and row, from zero.
fn cell(hole: &str) -> (usize, usize) {
    let row: usize = hole[1..].parse().unwrap();
    (usize::from(hole.as_bytes()[0] - b'a'), row - 1)
}

fn jumps(moves: &str) -> impl Iterator<Item = (&str, &str)> {
    (moves.split_whitespace()).flat_map(|path| path.split('-').zip(path.split('-').skip(1)))
}
