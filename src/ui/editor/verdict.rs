//! The lines under the editor's board, which say whether the draft can be won.

use std::{cell::RefCell, rc::Rc, time::Duration};

use gtk::{glib, glib::clone, prelude::*};
use tr::tr;

use crate::editor::Draft;
use crate::game::{BadPuzzle, Puzzle};
use crate::solver::Verdict;
use crate::ui::{board::BoardWidget, job::Job, template::Template, wording};

const PATIENCE: Duration = Duration::from_secs(10);

pub struct VerdictBar {
    title: gtk::Label,
    detail: gtk::Label,
    board: BoardWidget,
    /// What is being judged, with no name. There is none while a stroke is under way.
    subject: RefCell<Option<Result<Puzzle, BadPuzzle>>>,
    verdict: RefCell<Option<Verdict>>,
    search: RefCell<Option<Job>>,
    /// Stands in for the detail until the next change.
    notice: RefCell<Option<String>>,
}

impl VerdictBar {
    pub fn new(template: &Template) -> Rc<Self> {
        Rc::new(Self {
            title: template.get("title"),
            detail: template.get("detail"),
            board: template.get("board"),
            subject: RefCell::default(),
            verdict: RefCell::default(),
            search: RefCell::default(),
            notice: RefCell::default(),
        })
    }

    /// Puts a draft to the solver in place of any other.
    pub fn judge(self: &Rc<Self>, draft: &Draft) {
        let subject = draft.puzzle().map(|puzzle| puzzle.named(""));
        if self.subject.replace(Some(subject.clone())).as_ref() != Some(&subject) {
            self.verdict.take();
            self.search.replace(subject.ok().map(|puzzle| self.solve(puzzle)));
        }
        self.notice.take();
        self.show();
    }

    /// Stops the search and takes back the verdict.
    pub fn withdraw(&self) {
        self.subject.take();
        self.search.take();
        self.verdict.take();
        self.show();
    }

    pub fn tell(&self, notice: String) {
        self.notice.replace(Some(notice));
        self.show();
    }

    fn solve(self: &Rc<Self>, puzzle: Puzzle) -> Job {
        let note = clone!(
            #[weak(rename_to = bar)]
            self,
            move |verdict| {
                bar.verdict.replace(Some(verdict));
                bar.show();
            }
        );
        Job::judge(puzzle, PATIENCE, note)
    }

    fn show(&self) {
        let (subject, verdict) = (self.subject.borrow().clone(), self.verdict.borrow().clone());
        let (title, detail) = match subject {
            None => (tr!("Drawing…"), tr!("Escape cancels")),
            Some(Ok(puzzle)) => words(&puzzle, verdict.as_ref()),
            Some(Err(BadPuzzle::EmptyGoal)) => {
                (tr!("No goal yet"), tr!("Mark the holes that must be left filled"))
            }
            Some(Err(_)) => (tr!("No pegs yet"), tr!("Put some pegs on the board")),
        };
        let detail = self.notice.borrow().clone().unwrap_or(detail);
        self.title.set_text(&title);
        self.detail.set_text(&detail);
        self.title.set_css_classes(match verdict {
            Some(Verdict::Winnable(_)) => &["heading", "success"],
            _ => &["heading"],
        });
        // Most searches end before a word about them could be spoken.
        if verdict.is_some() || self.search.borrow().is_none() {
            self.board.speak(&format!("{title}. {detail}"));
        }
    }
}

fn words(puzzle: &Puzzle, verdict: Option<&Verdict>) -> (String, String) {
    let pegs = wording::pegs(puzzle.pegs().len());
    let task = format!("{pegs} · {}", wording::goal(puzzle.goal()));
    match verdict {
        None => (tr!("Checking…"), task),
        Some(Verdict::Winnable(jumps)) if jumps.is_empty() => {
            (tr!("The goal is already met"), task)
        }
        Some(Verdict::Winnable(_)) => (tr!("This can be won"), task),
        Some(Verdict::Lost(reason)) => {
            (tr!("This cannot be won"), tr!("{pegs}, and {reason}", pegs, reason))
        }
        Some(Verdict::Unknown) => (tr!("Hi-Q is not sure about this one"), task),
    }
}
