//! Work that is too slow for the main thread, and the bookkeeping that drops its late answers.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::choosing::Walkthrough;
use super::coach::{Advice, Finding, Inquiry, Share, Thinker};
use super::{Effect, Library, Recipe, Save};
use crate::analysis::{Explanation, Grades};
use crate::catalogue::{self, Entry};
use crate::game::{Game, Jump, Puzzle};
use crate::solver::{Budget, Cancel, Solver, Verdict};
use crate::store::{Practice, Store};

/// What a task is for. A new task takes the place of any other with the same purpose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// A hint, a solution, the way back or a warning.
    Advice,
    /// The marks on the landings of the peg in hand.
    Grades,
    /// The jump that lost.
    Review,
    /// The verdict on a draft, or on a start and a finish.
    Verdict,
    /// A position to practise, or the reply to a jump in it.
    Practice,
    /// A random puzzle.
    Random,
    /// The daily puzzle.
    Daily,
    /// The way on from the pegs of a real board.
    MyBoard,
    /// The list of the player's puzzles and progress.
    Library,
}

/// Names one task.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ticket {
    /// What it is for.
    pub purpose: Purpose,
    serial: u64,
}

/// Some work, with all that it needs.
#[derive(Debug)]
pub struct Task(pub(super) Work);

#[derive(Debug)]
pub(super) enum Work {
    Coach { game: Game, entry: Option<&'static Entry>, inquiry: Inquiry },
    Judge(Puzzle, Duration),
    Practice(Box<super::practice::Search>),
    Random(Recipe),
    Daily(chrono::NaiveDate),
    Walkthrough(Puzzle),
    Library(Store),
}

/// What a task found.
#[derive(Debug)]
pub struct Answer(pub(super) Found);

#[derive(Debug)]
pub(super) enum Found {
    Advice(Option<Advice>),
    Grades(Grades),
    Review(Finding),
    Shares(Vec<Option<Share>>),
    Verdict(Verdict),
    Exercise(Practice),
    Reply(Explanation),
    Random(Puzzle),
    Daily(Puzzle),
    Walkthrough(Box<Walkthrough>),
    Library(Box<Library>),
    Nothing,
}

impl Answer {
    /// The answer of a task that could not be run to its end.
    pub const NOTHING: Self = Self(Found::Nothing);
}

/// The coach's solver, which remembers its results for as long as the puzzle stays the same.
/// Tasks take turns with it, so that its memory limit holds. Clones share it.
#[derive(Clone, Default)]
pub struct SharedSolver(Arc<Mutex<Option<(Puzzle, Solver)>>>);

impl Task {
    /// Does the work, and gives up soon after it is cancelled.
    pub fn run(self, shared: &SharedSolver, cancel: &Cancel) -> Answer {
        let budget = |time| Budget::new(time).in_window().cancelled_by(cancel.clone());
        Answer(match self.0 {
            Work::Coach { game, entry, inquiry } => {
                let (mut kept, puzzle) =
                    (shared.0.lock().unwrap_or_else(PoisonError::into_inner), game.puzzle());
                kept.take_if(|(known, _)| known != puzzle);
                let (_, solver) = kept.get_or_insert_with(|| (puzzle.clone(), Solver::new(puzzle)));
                known_wins(&game, entry).for_each(|win| solver.adopt(puzzle.pegs(), &win));
                inquiry.answer(&Thinker { game: &game, solver, budget: &budget })
            }
            Work::Practice(search) => search.run(&budget),
            Work::Judge(puzzle, time) => {
                Found::Verdict(Solver::new(&puzzle).verdict(puzzle.pegs(), &budget(time)))
            }
            Work::Random(Recipe { board, difficulty, seed }) => {
                Found::Random(catalogue::random(board, difficulty, seed))
            }
            Work::Daily(date) => Found::Daily(catalogue::daily(date)),
            Work::Walkthrough(puzzle) => Walkthrough::find(&puzzle, &budget)
                .map_or(Found::Nothing, |found| Found::Walkthrough(found.into())),
            Work::Library(store) => Found::Library(Library::read(&store).into()),
        })
    }
}

/// The solutions that need no search, in the order in which hints prefer them.
fn known_wins(game: &Game, entry: Option<&Entry>) -> impl Iterator<Item = Vec<Jump>> {
    let plan = entry.and_then(Entry::lesson).map(|lesson| lesson.plan);
    let own = game.line_wins().then(|| game.line().to_vec());
    [plan, entry.map(Entry::par_solution), own].into_iter().flatten()
}

/// The effects of the present command, and the tasks whose answers are still wanted.
#[derive(Default)]
pub(super) struct Outbox {
    pub effects: Vec<Effect>,
    wanted: HashMap<Purpose, Ticket>,
    issued: u64,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn save(&mut self, save: Save) {
        self.push(Effect::Save(save));
    }

    pub fn start(&mut self, purpose: Purpose, work: Work) {
        self.cancel(purpose);
        self.issued += 1;
        let ticket = Ticket { purpose, serial: self.issued };
        self.wanted.insert(purpose, ticket);
        self.push(Effect::Start(ticket, Task(work)));
    }

    pub fn cancel(&mut self, purpose: Purpose) {
        self.effects.extend(self.wanted.remove(&purpose).map(Effect::Cancel));
    }

    pub fn awaits(&self, purpose: Purpose) -> bool {
        self.wanted.contains_key(&purpose)
    }

    /// Whether an answer is still wanted. If so, its task is over.
    pub fn redeem(&mut self, ticket: Ticket) -> bool {
        self.wanted.get(&ticket.purpose) == Some(&ticket)
            && self.wanted.remove(&ticket.purpose).is_some()
    }
}
