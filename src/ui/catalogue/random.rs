//! A random puzzle, by board, difficulty and seed.

use std::{cell::RefCell, rc::Rc};

use adw::prelude::*;
use gtk::glib::{self, clone};
use tr::tr;

use super::{DIFFICULTIES, on};
use crate::catalogue;
use crate::game::{Game, Puzzle};
use crate::ui::job::Job;
use crate::ui::{preview::Preview, template::Template, wording};

pub struct RandomPage {
    pub root: gtk::Widget,
    preview: Preview,
    caption: gtk::Label,
    board: adw::ComboRow,
    difficulty: adw::ComboRow,
    seed: adw::EntryRow,
    play: gtk::Button,
    making: RefCell<Option<Job>>,
    open: Box<dyn Fn(Puzzle)>,
}

impl RandomPage {
    pub fn new(open: impl Fn(Puzzle) + 'static) -> Rc<Self> {
        let template = Template::load("random");
        let page = Rc::new(Self {
            root: template.get("page"),
            preview: template.get("preview"),
            caption: template.get("caption"),
            board: template.get("board"),
            difficulty: template.get("difficulty"),
            seed: template.get("seed"),
            play: template.get("play"),
            making: RefCell::default(),
            open: Box::new(open),
        });
        let levels: gtk::StringList = DIFFICULTIES.map(catalogue::difficulty_name).collect();
        page.board.set_model(Some(&super::board_names()));
        page.difficulty.set_model(Some(&levels));
        page.difficulty.set_selected(1);

        on(&page, &page.board, "notify::selected", Self::show);
        on(&page, &page.difficulty, "notify::selected", Self::show);
        on(&page, &page.seed, "changed", Self::show);
        on(&page, &page.seed, "entry-activated", Self::play);
        on(&page, &page.play, "clicked", Self::play);
        on(&page, &template.get::<gtk::Button>("shuffle"), "clicked", |page| page.shuffle());
        on(&page, &page.root, "unmap", |page| _ = page.making.take());
        page
    }

    /// Offers a fresh puzzle.
    pub fn begin(&self) {
        self.shuffle();
        self.play.grab_focus();
    }

    fn shuffle(&self) {
        self.seed.set_text(&catalogue::new_seed().to_string());
    }

    fn seed(&self) -> Option<u64> {
        self.seed.text().trim().parse().ok()
    }

    fn show(self: &Rc<Self>) {
        let valid = self.seed().is_some();
        self.play.set_sensitive(valid);
        self.preview.set_opacity(if valid { 1.0 } else { 0.3 });
        if valid {
            self.seed.remove_css_class("error");
        } else {
            self.seed.add_css_class("error");
            self.caption.set_text(&tr!("A seed is a whole number of up to 19 digits"));
        }
        self.make(|page, puzzle| {
            page.caption.set_text(&wording::goal(puzzle.goal()));
            page.preview.set_game(Game::new(puzzle));
        });
    }

    /// The preview may be a step behind, so this makes the puzzle again.
    fn play(self: &Rc<Self>) {
        self.make(|page, puzzle| (page.open)(puzzle));
    }

    fn make(self: &Rc<Self>, done: fn(&Self, Puzzle)) {
        let board = super::board_at(self.board.selected());
        let difficulty = DIFFICULTIES.start() + self.difficulty.selected() as u8;
        self.making.replace(self.seed().map(|seed| {
            Job::start(
                move |_| catalogue::random(board, difficulty, seed),
                clone!(
                    #[weak(rename_to = page)]
                    self,
                    move |puzzle| done(&page, puzzle)
                ),
            )
        }));
    }
}
