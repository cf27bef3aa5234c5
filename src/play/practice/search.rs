//! The slow work of practice: finding a new position, and explaining an answer.

use std::collections::HashSet;
use std::iter;
use std::time::Duration;

use tr::tr;

use crate::analysis::{self, Explanation, Grade, Plan, Pointing, TurningPoint};
use crate::catalogue;
use crate::game::{Game, Holes, Jump, Outcome, Puzzle};
use crate::notation;
use crate::play::Found;
use crate::solver::{Budget, Solver, Verdict};
use crate::store::{Exercise, Help, Key, Practice, SavedGame, Store, alike};

/// How far back to look for losses: this many puzzles, and this many attempts at each.
const RECENT: usize = 20;
/// How many losses one search looks into, since the player is waiting.
const LOSSES: usize = 4;
const VERDICT_TIME: Duration = Duration::from_millis(500);
/// The most jumps to go in the position in which the player went wrong, and in any other.
const LONGEST_OWN: usize = 20;
const LONGEST: usize = 8;
const SHORTEST: usize = 3;
const MOST_WINS: usize = 3;
/// The end of a shorter puzzle than this would give most of it away.
const SHORTEST_SOURCE: usize = 12;

type Budgets<'a> = &'a dyn Fn(Duration) -> Budget;

/// Where a position comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Mistake,
    MissedWin,
    Catalogue,
}

impl Source {
    /// How many of a position's jumps may win. The player's own games are too few to be choosy.
    fn most_wins(self, jumps: usize) -> usize {
        match self {
            Self::Mistake => jumps,
            Self::MissedWin => jumps / 2,
            Self::Catalogue => jumps / 3,
        }
    }
}

#[derive(Debug)]
pub enum Search {
    /// For a position from the open game or the stored ones, and from none of these sources.
    Exercise { open: SavedGame, store: Store, searched: HashSet<Key> },
    /// For what to say of this game.
    Reply(Game),
}

impl Search {
    pub(in crate::play) fn run(self, budget: Budgets) -> Found {
        match self {
            Self::Exercise { open, store, searched } => {
                let games = iter::once(open).chain(store.recent_games()).take(RECENT);
                Found::Exercise(find(games, searched, budget))
            }
            Self::Reply(game) => Found::Reply(reply(&game, budget)),
        }
    }
}

/// At most one exercise, and what was searched for it.
fn find(
    games: impl Iterator<Item = SavedGame>,
    mut old: HashSet<Key>,
    budget: Budgets,
) -> Practice {
    let mut searched = Vec::new();
    let mut is_new = |key: Key| old.insert(key.clone()).then(|| searched.push(key)).is_some();
    let losses = games
        .filter(|game| !is_short_lesson(&game.puzzle))
        .flat_map(losses)
        .filter(|game| game.position().is_some_and(|end| is_new(Key::of_content(&end))));
    let exercise = losses.take(LOSSES).find_map(|game| from_loss(&game, budget)).or_else(|| {
        let entries = catalogue::entries().iter().filter(|it| !it.is_lesson());
        // A fresh budget is spent only if the task has been cancelled.
        let entries = entries.take_while(|_| !budget(VERDICT_TIME).is_spent());
        entries.filter(|entry| is_new(Key::of_entry(entry))).find_map(|entry| {
            let (puzzle, win) = (entry.puzzle(), entry.par_solution());
            (win.len() >= SHORTEST_SOURCE).then(|| {
                along(&Solver::new(&puzzle), puzzle.pegs(), &win, Source::Catalogue, budget)
            })?
        })
    });
    Practice { exercises: exercise.into_iter().collect(), searched }
}

/// Such a lesson has its own way back from a mistake, and may have asked for one.
fn is_short_lesson(puzzle: &Puzzle) -> bool {
    let mut lessons = catalogue::lessons();
    !alike(puzzle, &catalogue::first().puzzle()) && lessons.any(|it| it.puzzle() == *puzzle)
}

/// The player's attempts that came to a dead end, or were given up.
fn losses(SavedGame { puzzle, present, earlier, .. }: SavedGame) -> impl Iterator<Item = Game> {
    let attempts = iter::once(present).chain(earlier).enumerate().take(RECENT);
    attempts.filter_map(move |(age, attempt)| {
        let game = Game::after(puzzle.clone(), &attempt.line);
        let is_over = age > 0 || game.outcome() != Outcome::Playing;
        (is_over && !game.line_wins() && attempt.cost.help != Help::Given).then_some(game)
    })
}

/// The position in which a game was lost, or else one on the way to a win that was missed.
fn from_loss(game: &Game, budget: Budgets) -> Option<Exercise> {
    let solver = Solver::new(game.puzzle());
    let turn = TurningPoint::find(game, 0, &solver, &budget(2 * VERDICT_TIME));
    let pegs = game.pegs_after(turn.mistake(game)?.step);
    let is_short = pegs.len() <= solver.goal().pegs() + LONGEST_OWN;
    let own = is_short.then(|| exercise(&solver, pegs, Source::Mistake, budget));
    let missed = budget(2 * VERDICT_TIME);
    own.flatten().or_else(|| {
        solver.board().jumps(pegs).map(|jump| jump.apply(pegs)).find_map(|pegs| {
            let Verdict::Winnable(win) = solver.verdict(pegs, &missed) else { return None };
            along(&solver, pegs, &win, Source::MissedWin, budget)
        })
    })
}

/// The first short position of a win that makes an exercise.
fn along(
    solver: &Solver,
    pegs: Holes,
    win: &[Jump],
    source: Source,
    budget: Budgets,
) -> Option<Exercise> {
    let mut steps = win.len().saturating_sub(LONGEST)..=win.len().checked_sub(SHORTEST)?;
    steps.find_map(|step| exercise(solver, pegs.after(&win[..step]), source, budget))
}

/// A position makes one if every jump is decided, and few win.
fn exercise(solver: &Solver, pegs: Holes, source: Source, budget: Budgets) -> Option<Exercise> {
    let grades = analysis::choices(solver, pegs, &budget(2 * VERDICT_TIME));
    let wins: Vec<_> = grades.with(Grade::Winning).map(|jump| jump.to_string()).collect();
    let (own, most) = (source == Source::Mistake, source.most_wins(grades.len()).min(MOST_WINS));
    let is_narrow = (1..=most).contains(&wins.len());
    let puzzle = notation::write_puzzle(&Puzzle::new(solver.board(), pegs, solver.goal()).ok()?);
    let exercise = Exercise { puzzle, wins, own, streak: None, due: Some(0), answered: 0 };
    (is_narrow && grades.with(Grade::Undecided).next().is_none()).then_some(exercise)
}

/// Why the game is lost, or how its win goes on.
fn reply(game: &Game, budget: Budgets) -> Explanation {
    let (solver, pegs) = (Solver::new(game.puzzle()), game.pegs());
    let win = match solver.verdict(pegs, &budget(4 * VERDICT_TIME)) {
        Verdict::Winnable(win) => win,
        Verdict::Lost(_) => return analysis::explain_loss(&solver, pegs, budget),
        Verdict::Unknown => return unsure(),
    };
    if let Some(&next) = win.first().filter(|_| win.len() <= LONGEST) {
        let detail = tr!("One way on: {moves}", moves = notation::write_jumps(&win));
        let pointing = Pointing::at(Some(next));
        return Explanation { title: tr!("The game can still be won"), detail, pointing };
    }
    let plan = Plan::new(pegs, win).with_a_stage(&solver, &budget(Plan::IDEA_TIME));
    let Some(stage) = plan.as_ref().and_then(|plan| plan.stages.first()) else {
        return Explanation { title: tr!("Solved!"), ..Explanation::default() };
    };
    let (detail, pointing) = match (stage.idea(), stage.jumps[0]) {
        (Some(idea), _) => (idea.title, idea.pointing),
        (None, next) => (
            tr!("The win goes on with {from} to {to}", from = next.from, to = next.to),
            Pointing::at(Some(next)),
        ),
    };
    Explanation { title: tr!("The game can still be won"), detail, pointing }
}

pub fn unsure() -> Explanation {
    Explanation { title: tr!("The coach is not sure"), ..Explanation::default() }
}
