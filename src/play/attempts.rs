//! The player's tries at one puzzle: the one on the board, and the earlier ones.
//!
//! Each attempt has its own time and help, which stay with it wherever the player goes in it, and
//! come back with it. Only a restart begins one with neither.

use std::{cmp::Ordering, collections::HashSet, iter, time::Duration};

use crate::game::{Game, Jump, Outcome, Puzzle};
use crate::store::{Attempt, Cost, Help, SavedGame};

/// How many earlier attempts are kept. On the largest board they fill under half of the largest
/// file that the store reads.
const KEPT: usize = 1000;

/// Every attempt at a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempts {
    game: Game,
    cost: Cost,
    /// The latest first.
    earlier: Vec<Attempt>,
}

impl Attempts {
    /// A puzzle that has not been tried.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: Game::new(puzzle), cost: Cost::default(), earlier: Vec::new() }
    }

    /// The attempt on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What it has taken.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The others, the latest first.
    pub fn earlier(&self) -> &[Attempt] {
        &self.earlier
    }

    /// Whether any attempt has a jump.
    pub fn has_jump(&self) -> bool {
        !self.game.line().is_empty() || !self.earlier.is_empty()
    }

    /// Whether the player may have made any of them.
    pub(super) fn has_own_jump(&self) -> bool {
        self.has_jump() && (self.cost.help != Help::Given || !self.earlier.is_empty())
    }

    /// Whether time counts, which it does from the first jump until the win.
    pub fn is_under_way(&self) -> bool {
        !self.game.line().is_empty() && self.game.outcome() != Outcome::Won
    }

    /// Whether a restart would change nothing.
    pub fn is_fresh(&self) -> bool {
        self.game.line().is_empty() && self.cost == Cost::default()
    }

    /// Whether there is a jump to redo.
    pub fn can_redo(&self) -> bool {
        !self.game.undone().is_empty() || self.continuation().is_some()
    }

    /// Adds whole milliseconds to the time.
    pub fn spend(&mut self, time: Duration) {
        self.cost.millis = self.cost.millis.saturating_add(time.as_millis() as u64);
    }

    /// Notes that the coach has helped.
    pub fn note_help(&mut self) {
        self.cost.help = self.cost.help.max(Help::Coach);
    }

    /// Plays a jump of the player's own, if it is legal. A line that it departs from is kept.
    pub fn play(&mut self, jump: Jump) {
        let departs = self.game.undone().first().is_some_and(|&next| next != jump);
        let left = departs.then(|| self.present());
        if self.game.play(jump.from, jump.to).is_ok()
            && let Some(left) = left
        {
            self.keep(left);
        }
    }

    /// Goes to the position after that many jumps of the line.
    pub fn seek(&mut self, jumps: usize) {
        self.game.seek(jumps);
    }

    /// Takes back a jump.
    pub fn undo(&mut self) {
        self.game.undo();
    }

    /// Plays an undone jump again. Past the last of them, it joins the latest attempt that went on
    /// from here, as the one before a restart did, and takes on that attempt's cost. If one of the
    /// two had less help, it is also kept as it was.
    pub fn redo(&mut self) {
        if let Some(index) = self.continuation() {
            let (longer, played) = (self.earlier.remove(index), self.game.played().len());
            match self.cost.help.cmp(&longer.cost.help) {
                Ordering::Less => self.keep(self.present()),
                Ordering::Greater => self.keep(longer.clone()),
                Ordering::Equal => {}
            }
            self.take_up(&longer.line, longer.cost.max(self.cost));
            self.game.seek(played);
        }
        self.game.redo();
    }

    /// Begins a new attempt.
    pub fn restart(&mut self) {
        self.keep(self.present());
        self.take_up(&[], Cost::default());
    }

    /// Goes to the end of the latest earlier attempt. The present one joins the back of the queue,
    /// so repeating this visits them all and comes round again.
    pub fn previous(&mut self) {
        if !self.earlier.is_empty() {
            let (latest, left) = (self.earlier.remove(0), self.present());
            self.earlier.extend(Some(left).filter(|left| !left.line.is_empty()));
            self.take_up(&latest.line, latest.cost);
        }
    }

    /// Goes to the position after jumps that are not the player's own, as a new attempt. If they
    /// are just the jumps that the player has made, nothing changes.
    pub fn accept(&mut self, line: &[Jump]) {
        if line.is_empty() {
            self.restart();
        } else if line != self.game.played() {
            self.keep(self.present());
            self.take_up(line, Cost { help: Help::Given, ..self.cost });
        }
    }

    /// Gives the puzzle another name.
    pub fn rename(&mut self, name: &str) {
        self.game.rename(name);
    }

    fn present(&self) -> Attempt {
        Attempt { line: self.game.line().into(), cost: self.cost }
    }

    fn take_up(&mut self, line: &[Jump], cost: Cost) {
        (self.game, self.cost) = (Game::after(self.game.puzzle().clone(), line), cost);
    }

    /// The latest earlier attempt that goes on from the end of the line, if the game is there.
    fn continuation(&self) -> Option<usize> {
        let line = self.game.undone().is_empty().then(|| self.game.line())?;
        self.earlier
            .iter()
            .position(|other| other.line.len() > line.len() && other.line.starts_with(line))
    }

    /// An older attempt is dropped if this one has all its jumps and no more help.
    fn keep(&mut self, attempt: Attempt) {
        if !attempt.line.is_empty() {
            self.earlier.retain(|older| {
                !attempt.line.starts_with(&older.line) || older.cost.help < attempt.cost.help
            });
            self.earlier.insert(0, attempt);
            self.earlier.truncate(KEPT);
        }
    }
}

impl From<SavedGame> for Attempts {
    fn from(SavedGame { puzzle, present, played, earlier }: SavedGame) -> Self {
        let mut game = Game::after(puzzle, &present.line);
        game.seek(played);
        Self { game, cost: present.cost, earlier }
    }
}

impl From<&Attempts> for SavedGame {
    fn from(attempts: &Attempts) -> Self {
        Self {
            puzzle: attempts.game.puzzle().clone(),
            present: attempts.present(),
            played: attempts.game.played().len(),
            earlier: attempts.earlier.clone(),
        }
    }
}

/// Adds to a game the lines that only another save of it has.
pub fn merge(game: &mut SavedGame, other: SavedGame) {
    let ours = || iter::once(&game.present).chain(&game.earlier).map(|attempt| &attempt.line);
    // Nearly every line is in both, and is found without a search.
    let same: HashSet<_> = ours().collect();
    let new: Vec<_> = (iter::once(other.present).chain(other.earlier))
        .filter(|theirs| !same.contains(&theirs.line))
        .filter(|theirs| !ours().any(|line| line.starts_with(&theirs.line)))
        .collect();
    game.earlier.extend(new);
    game.earlier.truncate(KEPT);
}
