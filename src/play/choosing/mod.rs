//! Choosing a puzzle: from the `home` page or the shelves, a `daily` one, a `random` one, or by its
//! `ends`. `my_board` is reached from there too.

mod daily;
pub(super) mod days;
mod ends;
mod home;
mod my_board;
mod random;

use std::sync::Arc;

use chrono::NaiveDate;

use super::task::{Outbox, Work};
use super::{Effect, Library, Listing, Mode, Page, Play, Purpose};
use crate::catalogue::Entry;
pub use crate::catalogue::Recipe;
use crate::game::Hole;
use crate::store::Key;
pub use daily::{CalendarView, DayState};
pub use ends::{End, EndsView};
pub use home::{HomeView, Suggestion};
pub use my_board::{MyBoardCommand, MyBoardView, Walkthrough};
pub use random::RandomView;

/// Something done on the catalogue page, or on one that it leads to.
#[derive(Debug, Clone)]
pub enum ChooseCommand {
    /// Goes back to the shelves, or from them to the game.
    Back,
    /// Opens a puzzle from a shelf.
    Open(Key),
    /// Gives one of the player's puzzles another name.
    Rename(Key, String),
    /// Deletes one of the player's puzzles.
    Delete(Key),
    /// Opens today's puzzle.
    Daily,
    /// Opens the puzzle of a date that has come.
    Day(NaiveDate),
    /// Shows the calendar, at the present month.
    Calendar,
    /// Turns the calendar on by some months, or back.
    TurnMonths(i32),
    /// Copies the result that the calendar shows.
    CopyResult,
    /// Something done in Solve My Board.
    MyBoard(MyBoardCommand),
    /// Shows the random puzzle of a recipe. There is none while the seed is not a number.
    Random(Option<Recipe>),
    /// Shows the choice of a start and a finish on a classic board.
    Ends(&'static Entry),
    /// Says which end the next hole is for.
    PickEnd(End),
    /// Picks a hole for that end.
    PickHole(Hole),
    /// Opens the random or chosen puzzle.
    Play,
}

/// The home page and the shelves.
#[derive(Debug, Clone)]
pub struct CatalogueView {
    /// The player's puzzles, the latest first, and then the built-in ones.
    pub listings: Arc<[Arc<Listing>]>,
    /// What to do next.
    pub home: HomeView,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ChoosingPage {
    Shelves,
    Calendar,
    MyBoard,
    Random,
    Ends,
}

#[derive(Default)]
pub(super) struct Choices {
    listings: Arc<[Arc<Listing>]>,
    daily: daily::DailyChoice,
    my_board: Option<my_board::MyBoard>,
    random: random::RandomChoice,
    ends: Option<ends::EndsChoice>,
    /// Whether the player waits for a random puzzle, to play it as soon as it is made.
    waiting: bool,
}

impl Choices {
    /// Stops the work of a page that is being left.
    pub fn call_off(&mut self, outbox: &mut Outbox) {
        outbox.cancel(Purpose::Random);
        outbox.cancel(Purpose::Verdict);
        outbox.cancel(Purpose::MyBoard);
        self.waiting = false;
        self.daily.awaited = None;
        self.random.onward = None;
    }
}

impl Play {
    pub(super) fn show_catalogue(&mut self) {
        self.turn_to(Mode::Choosing(ChoosingPage::Shelves));
        self.recover_unreadable();
    }

    pub(super) fn show_shelves(&mut self) {
        self.enter(ChoosingPage::Shelves);
    }

    pub(super) fn choose(&mut self, command: ChooseCommand) {
        let Mode::Choosing(page) = self.mode else { return };
        match (command, page) {
            (ChooseCommand::Back, ChoosingPage::Shelves) => self.turn_to(Mode::Playing),
            (ChooseCommand::Back, _) => self.show_shelves(),
            (ChooseCommand::Open(key), _) => self.open_listed(&key),
            (ChooseCommand::Rename(key, name), _) => self.rename(&key, &name),
            (ChooseCommand::Delete(key), _) => self.delete(&key),
            (ChooseCommand::Daily, ChoosingPage::Shelves) => self.wait_for_daily(self.today()),
            (ChooseCommand::Day(date), ChoosingPage::Calendar) => self.wait_for_daily(date),
            (ChooseCommand::Calendar, _) => self.show_calendar(),
            (ChooseCommand::TurnMonths(months), _) => self.turn_months(months),
            (ChooseCommand::CopyResult, _) => self.copy_result(),
            (ChooseCommand::MyBoard(command), _) => self.work_my_board(command),
            (ChooseCommand::Random(recipe), _) => self.show_random(recipe),
            (ChooseCommand::Ends(board), _) => self.show_ends(board),
            (ChooseCommand::PickEnd(end), ChoosingPage::Ends) => self.pick_end(end),
            (ChooseCommand::PickHole(hole), ChoosingPage::Ends) => self.pick_hole(hole),
            (ChooseCommand::Play, ChoosingPage::Random) => self.play_random(),
            (ChooseCommand::Play, ChoosingPage::Ends) => self.play_ends(),
            _ => {}
        }
    }

    pub(super) fn prepare_catalogue(&mut self) {
        self.make_daily();
        if !self.library.is_complete() {
            self.outbox.start(Purpose::Library, Work::Library(self.store.clone()));
        }
    }

    pub(super) fn receive_library(&mut self, library: Library) {
        self.library.complete_with(library);
        self.choices.listings = self.library.listings();
        self.outbox.push(Effect::Prepare(self.catalogue_view()));
    }

    /// Notes a daily win, and keeps the shelves and the date right for as long as they show.
    pub(super) fn update_catalogue(&mut self) {
        self.note_daily_win();
        if matches!(self.mode, Mode::Choosing(ChoosingPage::Shelves | ChoosingPage::Calendar)) {
            self.choices.listings = self.library.listings();
            self.make_daily();
        }
    }

    pub(super) fn choosing_view(&self, page: ChoosingPage) -> Page {
        match (page, &self.choices.ends, &self.choices.my_board) {
            (ChoosingPage::Random, ..) => Page::Random(self.choices.random.view()),
            (ChoosingPage::Calendar, ..) => Page::Calendar(self.calendar_view()),
            (ChoosingPage::Ends, Some(ends), _) => Page::Ends(ends.view().into()),
            (ChoosingPage::MyBoard, _, Some(mine)) => {
                Page::MyBoard(mine.view(self.outbox.awaits(Purpose::MyBoard)).into())
            }
            _ => Page::Catalogue(self.catalogue_view()),
        }
    }

    fn catalogue_view(&self) -> CatalogueView {
        CatalogueView { listings: self.choices.listings.clone(), home: self.home_view() }
    }

    fn enter(&mut self, page: ChoosingPage) {
        if !matches!(self.mode, Mode::Choosing(shown) if shown == page) {
            self.turn_to(Mode::Choosing(page));
        }
    }
}
