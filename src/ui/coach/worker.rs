//! Runs the solver off the main thread, one call at a time, so that its memory limit holds.

use std::cell::OnceCell;
use std::sync::{Arc, Mutex, PoisonError};
use std::{pin::pin, time::Duration};

use gtk::glib;

use crate::catalogue::Entry;
use crate::game::{Game, Jump, Puzzle};
use crate::solver::{Budget, Cancel, Solver};
use crate::ui::job::Job;

/// An answer that comes sooner than this needs no word about the wait.
const PROMPT: Duration = Duration::from_millis(200);

/// It has no thread and no solver before its first job.
#[derive(Default)]
pub struct Worker {
    thread: OnceCell<Option<glib::ThreadPool>>,
    /// The solver remembers its results, so it is kept for as long as the puzzle stays the same.
    /// Only jobs touch it, so its tables are never freed in the middle of a frame.
    solver: Arc<Mutex<Option<(Puzzle, Solver)>>>,
}

/// What a job works with.
pub struct Tools<'a> {
    pub solver: &'a Solver,
    cancel: Cancel,
}

impl Tools<'_> {
    pub fn budget(&self, time: Duration) -> Budget {
        Budget::new(time).in_window().cancelled_by(self.cancel.clone())
    }
}

/// News of a job, on the main thread.
pub enum News<T> {
    Slow,
    Done(T),
    /// The job panicked.
    Failed,
}

impl Worker {
    /// Queues a job. If the system has no thread to give, nothing is heard of it.
    pub fn start<T: Send + 'static>(
        &self,
        game: Game,
        entry: Option<&'static Entry>,
        job: impl FnOnce(&Tools) -> T + Send + 'static,
        hear: impl Fn(News<T>) + 'static,
    ) -> Option<Job> {
        let (cancel, puzzle, kept) =
            (Cancel::default(), game.puzzle().clone(), self.solver.clone());
        let token = cancel.clone();
        let thread = self.thread.get_or_init(|| glib::ThreadPool::shared(Some(1)).ok()).as_ref()?;
        let answer = thread.push_future(move || {
            let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
            kept.take_if(|(known, _)| *known != puzzle);
            let (_, solver) = kept.get_or_insert_with(|| (puzzle.clone(), Solver::new(&puzzle)));
            known_wins(&game, entry).for_each(|win| solver.adopt(puzzle.pegs(), &win));
            job(&Tools { solver, cancel: token })
        });
        let answer = answer.ok()?;
        Some(Job::listening(cancel, async move {
            let mut answer = pin!(answer);
            let answer = match glib::future_with_timeout(PROMPT, &mut answer).await {
                Ok(answer) => answer,
                Err(_) => {
                    hear(News::Slow);
                    answer.await
                }
            };
            hear(answer.map_or(News::Failed, News::Done));
        }))
    }
}

/// The solutions that need no search, in the order in which hints prefer them.
fn known_wins(game: &Game, entry: Option<&Entry>) -> impl Iterator<Item = Vec<Jump>> {
    let plan = entry.and_then(Entry::lesson).map(|lesson| lesson.plan);
    [plan, entry.map(Entry::par_solution), game.line_wins().then(|| game.line().to_vec())]
        .into_iter()
        .flatten()
}
