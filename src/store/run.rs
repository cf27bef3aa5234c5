//! A game, and what it has cost the player: time, and help.
//!
//! Only a restart wipes the slate. Jumps from before a restart can still be redone, and then they
//! bring their cost back with them, so no way through the history earns a better record.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Game, Jump, Outcome};

/// How much of a game is not the player's own work, from least to most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    /// None of it.
    #[default]
    None,
    /// The coach said something, and the player made the jumps.
    Coach,
    /// Jumps came from a solution, a replay or a text. Such a game sets no record.
    Given,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Cost {
    millis: u64,
    aid: Aid,
}

impl Cost {
    fn include(&mut self, other: Self) {
        *self = Self { millis: self.millis.max(other.millis), aid: self.aid.max(other.aid) };
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Account {
    /// The cost since the last restart.
    now: Cost,
    /// How many jumps of the line that pays for.
    covered: usize,
    /// The cost of the rest of the line.
    rest: Cost,
    /// The most that any attempt has cost.
    attempts: Cost,
}

/// A game with its time and its help.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    pub(super) game: Game,
    pub(super) account: Account,
}

impl From<Game> for Run {
    /// Any jumps that the game has already are not the player's own.
    fn from(game: Game) -> Self {
        let mut run = Self { game: Game::new(game.puzzle().clone()), account: Account::default() };
        if run.game != game {
            run.accept(|empty| *empty = game);
        }
        run
    }
}

impl Run {
    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The time that it has taken.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.account.now.millis)
    }

    /// The help that it has had.
    pub fn aid(&self) -> Aid {
        self.account.now.aid
    }

    /// Whether time counts, which it does from the first jump until the win.
    pub fn is_under_way(&self) -> bool {
        self.account.covered > 0 && self.game.outcome() != Outcome::Won
    }

    /// Adds to the time.
    pub fn spend(&mut self, time: Duration) {
        let millis = time.as_millis().try_into().unwrap_or(u64::MAX);
        self.account.now.millis = self.account.now.millis.saturating_add(millis);
    }

    /// Notes that the coach has helped.
    pub fn note_help(&mut self) {
        self.account.now.aid = self.aid().max(Aid::Coach);
    }

    /// Plays a jump of the player's own, if it is legal.
    pub fn play(&mut self, jump: Jump) {
        if self.game.play(jump.from, jump.to).is_ok() {
            let (played, line) = (self.game.played().len(), self.game.line().len());
            self.account.covered = self.account.covered.clamp(played, line);
        }
    }

    /// Plays jumps that are not the player's own.
    pub fn accept(&mut self, play: impl FnOnce(&mut Game)) {
        self.revisit(play);
        self.account.now.aid = Aid::Given;
    }

    /// Moves through the history: undo, redo, or another attempt.
    pub fn revisit(&mut self, go: impl FnOnce(&mut Game)) {
        let line = self.game.line().to_vec();
        go(&mut self.game);
        let account = &mut self.account;
        if self.game.line() != line {
            account.now.include(account.attempts);
        } else if self.game.played().len() > account.covered {
            account.now.include(account.rest);
        } else {
            return;
        }
        account.covered = self.game.line().len();
    }

    /// Goes back to the start, with no time spent and no help had.
    pub fn restart(&mut self) {
        let Account { mut now, covered, rest, mut attempts } = self.account;
        if covered < self.game.line().len() {
            now.include(rest);
        }
        attempts.include(now);
        self.account = Account { now: Cost::default(), covered: 0, rest: now, attempts };
        self.game.restart();
    }

    /// Goes to the position after these jumps, which come from outside. Whatever line they
    /// replace is kept as an attempt, and a game that is there already stays the player's own.
    pub fn take_up(&mut self, jumps: &[Jump]) {
        if self.game.played() != jumps || jumps.is_empty() {
            self.restart();
            if !jumps.is_empty() {
                self.accept(|game| game.follow(jumps));
            }
        }
    }

    /// Gives the puzzle another name, and changes nothing else.
    pub fn rename(&mut self, name: &str) {
        if name == self.game.puzzle().name() {
            return;
        }
        let with_line = |line| Game::after(self.game.puzzle().clone().named(name), line);
        let mut game = with_line(self.game.line());
        game.seek(self.game.played().len());
        self.game.attempts().iter().rev().for_each(|line| game.adopt(&with_line(line)));
        self.game = game;
    }

    /// Adds the lines that only the other run knows to the attempts.
    pub(super) fn adopt(&mut self, other: &Self) {
        let mut other = other.clone();
        other.rename(self.game.puzzle().name());
        self.game.adopt(&other.game);
        self.account.attempts.include(other.account.now);
        self.account.attempts.include(other.account.attempts);
    }
}
