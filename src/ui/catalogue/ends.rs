//! Choosing the start and the finish of a game on a classic board.

use std::{cell::RefCell, rc::Rc};

use adw::prelude::*;
use gtk::glib::{self, clone};
use tr::tr;

use super::{argument, on};
use crate::catalogue::Entry;
use crate::coach::{Finishes, Grade, ThreeColours};
use crate::game::{Hole, Puzzle};
use crate::ui::board::{BoardWidget, Note, Scene};
use crate::ui::job::Job;
use crate::ui::{paint::Sprite, template::Template, tree};

pub struct EndsPage {
    pub root: gtk::Widget,
    boards: gtk::DropDown,
    picks_start: gtk::ToggleButton,
    picks_finish: gtk::ToggleButton,
    board: BoardWidget,
    title: gtk::Label,
    detail: gtk::Label,
    table: gtk::Grid,
    play: gtk::Button,
    choice: RefCell<Option<Choice>>,
    search: RefCell<Option<Job>>,
    open: Box<dyn Fn(Puzzle)>,
}

#[derive(Clone)]
struct Choice {
    start: Hole,
    /// With none, the last peg may end anywhere.
    finish: Option<Hole>,
    finishes: Finishes,
}

impl EndsPage {
    pub fn new(open: impl Fn(Puzzle) + 'static) -> Rc<Self> {
        let template = Template::load("ends");
        let page = Rc::new(Self {
            root: template.get("page"),
            boards: template.get("boards"),
            picks_start: template.get("picks_start"),
            picks_finish: template.get("picks_finish"),
            board: template.get("board"),
            title: template.get("title"),
            detail: template.get("detail"),
            table: template.get("table"),
            play: template.get("play"),
            choice: RefCell::default(),
            search: RefCell::default(),
            open: Box::new(open),
        });
        page.boards.set_model(Some(&super::board_names()));
        page.board.show_coordinates(true);
        // The focus lands on a button inside the list, which GTK 4.8 leaves without a name,
        // and as wide as its text.
        if let Some(button) = page.boards.first_child() {
            button.update_property(&[gtk::accessible::Property::Label(&tr!("Board"))]);
            let labels = tree::all::<gtk::Label>(&button);
            labels.iter().for_each(|label| label.set_ellipsize(gtk::pango::EllipsizeMode::End));
        }
        on(&page, &page.boards, "notify::selected", Self::set_up_board);
        on(&page, &page.picks_start, "toggled", |page| page.show());
        on(&page, &page.play, "clicked", |page| page.play());
        on(&page, &page.root, "map", Self::search);
        on(&page, &page.root, "unmap", |page| _ = page.search.take());
        page.board.pick_holes(clone!(
            #[weak]
            page,
            move |hole| page.pick(hole)
        ));
        page.set_up_board();
        page
    }

    pub fn begin(&self) {
        self.picks_start.set_active(true);
        self.board.grab_focus();
    }

    fn entry(&self) -> &'static Entry {
        super::board_at(self.boards.selected())
    }

    /// Starts from the empty hole of the board's usual game.
    fn set_up_board(self: &Rc<Self>) {
        let usual = self.entry().puzzle();
        if let Some(start) = usual.board().most_central(usual.board().holes - usual.pegs()) {
            self.start_from(start);
        }
        self.picks_start.set_active(true);
    }

    fn start_from(self: &Rc<Self>, start: Hole) {
        let finishes = Finishes::new(self.entry().puzzle().board(), start);
        self.choice.replace(finishes.map(|finishes| Choice { start, finish: None, finishes }));
        self.search();
    }

    fn pick(self: &Rc<Self>, hole: Hole) {
        if self.picks_start.is_active() {
            self.start_from(hole);
            let hopeless =
                self.choice.borrow().as_ref().and_then(Choice::grade) == Some(Grade::Losing);
            if !hopeless {
                self.picks_finish.set_active(true);
            }
        } else {
            if let Some(choice) = &mut *self.choice.borrow_mut() {
                choice.finish = Some(hole).filter(|_| choice.finish != Some(hole));
            }
            self.search();
        }
    }

    /// Shows what is known, and puts the next open finish to the solver in place of any other.
    fn search(self: &Rc<Self>) {
        self.show();
        let Some(Choice { finish, finishes, .. }) = self.choice.borrow().clone() else { return };
        self.search.replace(finishes.next(finish).map(|(hole, time)| {
            let note = clone!(
                #[weak(rename_to = page)]
                self,
                move |verdict| {
                    if let Some(choice) = &mut *page.choice.borrow_mut() {
                        choice.finishes.note(hole, &verdict);
                    }
                    page.search();
                }
            );
            Job::judge(finishes.puzzle(Some(hole)), time, note)
        }));
    }

    fn show(&self) {
        let Some(choice) = self.choice.borrow().clone() else { return };
        let (puzzle, proof) = (choice.finishes.puzzle(choice.finish), choice.proof());
        let mut notes = proof.map_or_else(Vec::new, |proof| argument::notes(&proof, puzzle.pegs()));
        notes.extend(choice.notes());
        notes.push(Note { holes: puzzle.goal().holes(), sprite: Sprite::Finish, spoken: None });
        self.board.show_scene(Scene::new(&puzzle, puzzle.pegs()));
        self.board.show_notes(notes);

        let (title, detail) = (choice.verdict(), self.advice(&choice));
        self.title.set_text(&title);
        self.detail.set_text(&detail);
        self.board.speak(&format!("{title}. {detail}"));
        proof.inspect(|proof| argument::tabulate(proof, &self.table));
        self.table.set_visible(proof.is_some());
        self.play.set_sensitive(choice.grade() != Some(Grade::Losing));
    }

    fn advice(&self, choice: &Choice) -> String {
        match (choice.grade(), choice.finish) {
            _ if choice.proof().is_some() => argument::explanation(),
            (Some(Grade::Losing), _) => tr!("Every line of play fails"),
            _ if self.picks_start.is_active() => tr!("Choose the hole that starts empty"),
            (_, None) => tr!("Choose a hole for the last peg, or play to finish anywhere"),
            (_, Some(_)) => tr!("Choose it again to finish anywhere"),
        }
    }

    fn play(&self) {
        let Some(Choice { start, finish, finishes }) = self.choice.borrow().clone() else { return };
        let board = self.entry().title();
        (self.open)(finishes.puzzle(finish).named(&match finish {
            Some(finish) => tr!("{board}, {start} to {finish}", board, start, finish),
            None => tr!("{board}, from {start}", board, start),
        }));
    }
}

impl Choice {
    fn grade(&self) -> Option<Grade> {
        self.finishes.grade(self.finish)
    }

    /// When colours rule out every finish, the start stands as the example.
    fn proof(&self) -> Option<ThreeColours> {
        let against = |finish| ThreeColours::against(&self.finishes.puzzle(Some(finish)));
        let holes = self.finishes.puzzle(None).board().holes;
        match self.finish {
            Some(finish) => against(finish),
            None => {
                against(self.start).filter(|_| holes.iter().all(|hole| against(hole).is_some()))
            }
        }
    }

    fn notes(&self) -> Vec<Note> {
        let note = |grade, spoken| Note {
            holes: self.finishes.graded(grade),
            sprite: Sprite::Tagged(grade),
            spoken: Some(spoken),
        };
        vec![note(Grade::Winning, tr!("can finish here")), note(Grade::Undecided, tr!("not sure"))]
    }

    fn verdict(&self) -> String {
        let start = self.start;
        let Some(finish) = self.finish else {
            let found = self.finishes.graded(Grade::Winning).len();
            return match self.grade() {
                _ if self.finishes.next(None).is_some() => tr!("Looking for finishes…"),
                Some(Grade::Losing) => tr!("No game from {start} ends with one peg", start),
                _ => tr!("{n} finish from {start}" | "{n} finishes from {start}" % found, start),
            };
        };
        match self.grade() {
            None => tr!("Trying {start} to {finish}…", start, finish),
            Some(Grade::Winning) => tr!("{start} to {finish} can be won", start, finish),
            Some(Grade::Losing) => tr!("{start} to {finish} is impossible", start, finish),
            Some(Grade::Undecided) => tr!("Not sure about {start} to {finish}", start, finish),
        }
    }
}
