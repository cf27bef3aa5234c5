//! The game on the board, and the one way in which it is changed.

use super::records::{self, NewRecord};
use super::{Attempts, Play, Save, wording};
use crate::catalogue::{Entry, Lesson};
use crate::game::{Game, Outcome};
use crate::store::{Help, Key, Progress, Record, alike};

/// A puzzle, and all that is known of the player's dealings with it.
#[derive(Debug, Clone)]
pub(super) struct OpenGame {
    pub key: Key,
    /// The built-in puzzle, unless the game is of an earlier form of it.
    pub entry: Option<&'static Entry>,
    pub lesson: Option<Lesson>,
    pub attempts: Attempts,
    pub record: Record,
    /// The record that the last change set, if it set one.
    pub new_record: Option<NewRecord>,
    /// Whether the player has come here from the lessons, and is reminded of their method until they win.
    pub reminds: bool,
}

impl OpenGame {
    pub fn new(key: Key, attempts: Attempts) -> Self {
        let puzzle = attempts.game().puzzle();
        let entry = key.entry().filter(|entry| alike(&entry.puzzle(), puzzle));
        // A lesson also teaches an earlier form of its puzzle, if its plan wins that.
        let wins = |lesson: &Lesson| Game::after(puzzle.clone(), &lesson.plan).line_wins();
        let lesson = key.entry().and_then(Entry::lesson).filter(wins);
        let record = Record::new(puzzle.clone());
        Self { key, entry, lesson, attempts, record, new_record: None, reminds: false }
    }

    pub fn game(&self) -> &Game {
        self.attempts.game()
    }

    /// The puzzle's name, which is translated if it is built in or generated.
    pub fn title(&self) -> String {
        self.entry.map_or_else(|| wording::name(self.game().puzzle()), Entry::title)
    }

    pub fn progress(&self) -> Progress {
        Progress::new(self.record.best, self.attempts.has_jump())
    }
}

impl Play {
    /// Changes the attempts. If that made a difference, it notes any record, saves, and drops what
    /// was said of the position before.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Attempts)) {
        let open = &mut self.open;
        let before = (open.game().clone(), open.attempts.cost());
        change(&mut open.attempts);
        if (open.game(), open.attempts.cost()) == (&before.0, before.1) {
            return;
        }
        open.reminds &= open.game().outcome() != Outcome::Won;
        let old_record = open.record.clone();
        open.new_record = records::note(&mut open.record, &open.attempts);
        if open.record != old_record {
            self.outbox.save(Save::Record(open.key.clone(), open.record.clone()));
        }
        self.save_game();

        // A new jump adds a puzzle that is not built in to My Puzzles, even after a deletion.
        let (key, game) = (self.open.key.clone(), self.open.game());
        if key.entry().is_none() && !before.0.line().starts_with(game.line()) {
            self.keep_if_new(&key, game.puzzle().clone());
        }
        self.follow_game();
    }

    /// Notes that the coach has helped with the attempt on the board.
    pub(super) fn note_help(&mut self) {
        if self.open.attempts.cost().help == Help::None {
            self.open.attempts.note_help();
            self.save_game();
        }
    }

    pub(super) fn follow_game(&mut self) {
        self.dismiss_coach();
        self.drop_stale_review();
        self.messages.follow(self.open.game().outcome());
    }
}
