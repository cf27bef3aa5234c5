//! All that the window shows, as plain data.

use tr::tr;

use super::{
    Action, BadgeView, CatalogueView, EditorView, EndsView, LessonView, Message, Mode, Play,
    RandomView, ReviewView, Status, wording,
};
use crate::analysis::{Grades, Pointing};
use crate::game::{Holes, Puzzle};
use crate::store::{Best, Help, Preferences};

/// The whole window.
#[derive(Debug, Clone)]
pub struct View {
    /// The page that fills it.
    pub page: Page,
    /// The toast over that page.
    pub message: Option<Message>,
    /// The actions that would do something.
    pub available: Vec<Action>,
    /// The preferences.
    pub preferences: Preferences,
    /// Whether sound is on, by the player's choice or else the desktop's.
    pub audible: bool,
}

/// One of the window's pages.
#[derive(Debug, Clone)]
pub enum Page {
    /// The board.
    Game(Box<GameView>),
    /// The home page, and the shelves of puzzles behind it.
    Catalogue(CatalogueView),
    /// The calendar of daily puzzles.
    Calendar(super::CalendarView),
    /// Solve My Board.
    MyBoard(Box<super::MyBoardView>),
    /// The choice of a random puzzle.
    Random(RandomView),
    /// The choice of a start and a finish.
    Ends(Box<EndsView>),
    /// The editor.
    Editor(Box<EditorView>),
}

/// The board and all round it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameView {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The player's pegs, or those of the solution being watched.
    pub pegs: Holes,
    /// The header's first line.
    pub score: String,
    /// Its second: the puzzle's name and the clock, or what stands in for them.
    pub caption: String,
    /// What is under the board.
    pub status: Status,
    /// What the coach points at.
    pub pointing: Pointing,
    /// What the coach makes of the jumps of the peg in hand.
    pub grades: Grades,
    /// Whether letters and numbers stand round the board.
    pub coordinates: bool,
    /// What a text was taken to mean, in a few phrases, if that had to be inferred.
    pub inference: Option<Vec<String>>,
    /// The teaching, if the puzzle is a lesson.
    pub lesson: Option<LessonView>,
    /// The review, while it is open.
    pub review: Option<ReviewView>,
}

/// The records of a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordsView {
    /// The puzzle's name.
    pub title: String,
    /// What its par is, if it has one.
    pub par: Option<String>,
    /// Its badge.
    pub badge: BadgeView,
    /// The fewest pegs, the fewest moves and the best time: each a value, and how it was set.
    pub rows: [(String, String); 3],
    /// Whether there is a win to watch.
    pub can_replay: bool,
}

impl Play {
    /// What to show after the last command.
    pub fn view(&self) -> View {
        let page = match (&self.mode, &self.editor) {
            (Mode::Choosing(page), _) => self.choosing_view(*page),
            (Mode::Editing, Some(editor)) => Page::Editor(editor.view().into()),
            (Mode::Practising(drill), _) => Page::Game(self.practice_view(drill).into()),
            _ => Page::Game(self.game_view().into()),
        };
        View {
            page,
            message: self.messages.shown().cloned(),
            available: Action::ALL.iter().copied().filter(|&action| self.allows(action)).collect(),
            preferences: self.preferences,
            audible: self.is_audible(),
        }
    }

    pub(super) fn game_view(&self) -> GameView {
        let (game, lesson, review) = (self.shown(), self.lesson(), self.review_view());
        // Lessons and reviews name holes, so they need these whatever the preference.
        let coordinates = self.preferences.coordinates || lesson.is_some() || review.is_some();
        GameView {
            puzzle: game.puzzle().clone(),
            pegs: game.pegs(),
            score: wording::pegs(game.pegs().len()),
            caption: self.caption(),
            status: self.status(coordinates),
            pointing: self.coach_pointing(),
            grades: self.coach.grades.clone(),
            coordinates,
            inference: self.inference(),
            lesson,
            review,
        }
    }

    /// What stands under the board. Holes are named only if `with_names`.
    pub(super) fn status(&self, with_names: bool) -> Status {
        let mut status = self.coach_status().unwrap_or_else(|| self.open.status(with_names));
        if self.coach_status().is_none() && self.plays_for_best() && self.is_proved_lost() {
            status.title = tr!("Leave as few pegs as you can");
            if self.open.attempts.cost().help != Help::Given {
                status.detail = wording::moves(self.open.game().moves());
            }
        }
        self.offer_lessons(&mut status);
        self.add_lesson_offers(&mut status);
        if self.tells_of_dead_end() {
            status.offers.retain(|offer| offer.action != Action::Undo);
        }
        if self.coach_status().is_none() {
            self.tell_of_daily_win(&mut status);
        }
        status
    }

    pub(super) fn lesson(&self) -> Option<LessonView> {
        let watching = matches!(self.mode, Mode::Watching(_));
        let lesson = self.open.lesson.as_ref().filter(|_| self.shows_board())?;
        Some(LessonView::new(lesson, self.shown(), watching))
    }

    pub(super) fn tells_of_dead_end(&self) -> bool {
        self.messages.shown().is_some_and(Message::is_dead_end)
    }

    fn caption(&self) -> String {
        let name = if self.is_unsaved() { tr!("Not saved") } else { self.open.title() };
        match &self.mode {
            Mode::Watching(playback) => playback.caption(),
            // The toast stands where the status bar would say this.
            _ if self.tells_of_dead_end() => self.open.comparison().unwrap_or(name),
            _ if self.preferences.clock => {
                tr!("{time} · {name}", time = wording::time(self.open.attempts.cost().millis), name)
            }
            _ => name,
        }
    }

    pub(super) fn records_view(&self) -> RecordsView {
        let best = self.open.record.best;
        let count = |count: usize| count.to_string();
        RecordsView {
            title: self.open.title(),
            par: self.open.entry.filter(|entry| !entry.is_lesson()).map(|entry| {
                match entry.par_proven {
                    true => tr!("Par is {par}, the fewest possible", par = entry.par),
                    false => tr!("Par is {par}, the best known", par = entry.par),
                }
            }),
            badge: BadgeView::new(self.open.progress(), self.open.entry),
            rows: [row(best.pegs, count), row(best.moves, count), row(best.millis, wording::time)],
            can_replay: self.allows(Action::Replay),
        }
    }
}

fn row<T>(best: Option<Best<T>>, write: fn(T) -> String) -> (String, String) {
    match best {
        None => (String::new(), tr!("None yet")),
        Some(Best { value, helped: true }) => (write(value), tr!("With the coach’s help")),
        Some(Best { value, helped: false }) => (write(value), tr!("Unaided")),
    }
}
