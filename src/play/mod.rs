//! The rules of the application, free of any toolkit.
//!
//! [`Play`] owns the open game, its attempts, help and clock, the records, the coach's state, the
//! lessons, the choice of a puzzle and the editor. A [`Command`] goes in, with the time. Out come
//! [`Effect`]s for a driver to run, and a [`View`] for it to show. `Play` reads the store's files
//! itself, but writes none, starts no thread and waits for nothing.
//!
//! ```
//! # use std::time::{Duration, Instant, SystemTime};
//! use hiq::play::{Action, Command, Effect, Now, Play};
//!
//! # let (home, date) = (tempfile::tempdir()?, chrono::NaiveDate::default());
//! # let (instant, wall) = (Instant::now(), SystemTime::now());
//! let now = Now { instant, wall, date, until_midnight: Duration::from_secs(60) };
//! let mut play = Play::new(hiq::store::Store::at(home.path().into()), now);
//! play.apply(Command::Resume, now);
//! let effects = play.apply(Command::Act(Action::Hint), now);
//! assert!(matches!(effects[0], Effect::Start(..)));
//! # Ok::<(), std::io::Error>(())
//! ```

mod actions;
mod attempts;
mod badge;
mod choosing;
mod clock;
mod coach;
mod command;
mod editing;
mod effect;
mod export;
mod filter;
mod import;
mod learning;
mod lesson;
mod library;
mod listing;
mod messages;
mod my_puzzles;
mod open_game;
mod opening;
mod pack;
mod practice;
mod records;
mod saving;
mod sounds;
mod speech;
mod status;
mod task;
mod view;
pub mod wording;
mod writer;

use std::collections::{HashMap, HashSet};
use std::mem;

use crate::catalogue;
use crate::game::Game;
use crate::solver::Verdict;
use crate::store::{Key, Preferences, Store, UserPuzzle};
pub use attempts::Attempts;
pub use badge::{Badge, BadgeView};
pub use choosing::{CalendarView, DayState, HomeView, MyBoardCommand, MyBoardView, Suggestion};
pub use choosing::{CatalogueView, ChooseCommand, End, EndsView, RandomView, Recipe};
pub use clock::Now;
pub use coach::{ReviewRow, ReviewView, Share};
pub use command::{Action, Command};
pub use editing::{EditCommand, EditorView};
pub use effect::{Dialog, Effect, Event};
pub use export::{EXTENSIONS, Export};
pub use filter::{Completion, Filter, Search};
pub use import::{Candidate, Incoming, ReadingView};
pub use lesson::LessonView;
pub use listing::{Listing, Origin, Shelf};
pub use messages::{Message, MessageId};
pub use pack::Pack;
pub use saving::{Save, SaveQueue, Saved, StoredFile};
pub use sounds::HOP;
pub use status::{ButtonStyle, Offer, Status};
pub use task::{Answer, Purpose, SharedSolver, Task, Ticket};
pub use view::{GameView, Page, RecordsView, View};
pub use writer::Writer;
use {library::Library, open_game::OpenGame, task::Found};

/// What the player is doing.
enum Mode {
    Playing,
    /// Watching a solution, or the replay of a win.
    Watching(Box<coach::Playback>),
    Practising(Box<practice::Drill>),
    Choosing(choosing::ChoosingPage),
    Editing,
}

/// The whole state of the application.
pub struct Play {
    store: Store,
    /// The moment of the last command.
    now: Now,
    mode: Mode,
    preferences: Preferences,
    system_sounds: bool,

    open: OpenGame,
    /// Until this is true, `open` only stands in for a game.
    opened: bool,
    /// The other games of this launch, which may be newer than their files.
    visited: HashMap<Key, OpenGame>,
    /// The game that the next launch would resume.
    last_game: Option<Key>,
    clock: clock::Clock,
    coach: coach::Coach,
    /// Whether the offer of lessons has been taken or declined.
    offer_answered: bool,
    practice: Option<crate::store::Practice>,

    library: Library,
    /// The player's puzzles that undo would bring back, the latest last.
    deleted: Vec<(Key, UserPuzzle)>,
    received: Option<import::Received>,
    choices: choosing::Choices,
    editor: Option<editing::Editor>,

    /// The files whose last save failed.
    unsaved: HashSet<StoredFile>,
    messages: messages::Messages,
    told: speech::Told,
    spoken_toasts: bool,
    outbox: task::Outbox,
}

impl Play {
    /// Reads only the preferences, and whether to offer the lessons. The first command opens a game.
    pub fn new(store: Store, now: Now) -> Self {
        let (first, mut messages) = (catalogue::first(), messages::Messages::default());
        Self {
            preferences: messages.check(store.preferences().map(Some)).unwrap_or_default(),
            system_sounds: true,
            offer_answered: store.is_offer_answered(),
            practice: None,
            store,
            now,
            mode: Mode::Playing,
            open: OpenGame::new(Key::of_entry(first), Attempts::new(first.puzzle())),
            opened: false,
            visited: HashMap::new(),
            last_game: None,
            clock: clock::Clock::default(),
            coach: coach::Coach::default(),
            library: Library::default(),
            deleted: Vec::new(),
            received: None,
            choices: choosing::Choices::default(),
            editor: None,
            unsaved: HashSet::new(),
            messages,
            told: speech::Told::default(),
            spoken_toasts: false,
            outbox: task::Outbox::default(),
        }
    }

    /// Carries out a command, and gives what the driver must do about it, in order.
    pub fn apply(&mut self, command: Command, now: Now) -> Vec<Effect> {
        self.now = now;
        self.count_time();
        let (before, launching) = (self.shown().clone(), !self.opened);
        let retried = self.retrying();
        if !matches!(command, Command::Open(_)) {
            self.resume();
        }
        self.carry_out(command);
        self.update_catalogue();

        // A game may resume one jump away from the stand-in, but that jump was not made just now.
        let mut events = Event::between(&before, self.shown());
        if launching && !events.is_empty() {
            events = vec![Event::Moved];
        }
        self.outbox.effects.extend(events.iter().copied().map(Effect::Happened));
        self.coach_unasked(&events, retried);
        self.explain_stray(&events);
        self.messages.held_back = self.coach_status().is_some();
        self.speak(&events);
        self.sound(&events);
        self.set_timers();
        mem::take(&mut self.outbox.effects)
    }

    /// The attempts at the open puzzle.
    pub fn attempts(&self) -> &Attempts {
        &self.open.attempts
    }

    /// The key of the open puzzle.
    pub fn key(&self) -> &Key {
        &self.open.key
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Open(entry) => self.open_entry(entry),
            Command::Receive(incoming) => self.receive(incoming),
            Command::TakeReading(candidate) => self.take_reading(candidate),
            Command::Export(export) => self.outbox.save(Save::Export(export)),
            Command::Play(run) if self.shows_board() => self.play(&run),
            Command::Play(run) => self.play_in_practice(&run),
            Command::Refused => self.outbox.push(Effect::Refuse),
            Command::PickUp(hole) if self.shows_board() => self.pick_up(hole),
            Command::Seek(jumps) if self.shows_board() => self.seek(jumps),
            Command::ShowReview(shown) if self.shows_board() => self.show_review(shown),
            Command::Act(action) if self.allows(action) => self.act(action),
            Command::Choose(command) => self.choose(command),
            Command::Edit(command) => self.edit(command),
            Command::Prefer(preferences) => self.prefer(preferences),
            Command::Attend(attended) => self.clock.attended = attended,
            Command::MessageGone(id) => self.messages.gone(id),
            Command::Prepare => self.prepare_catalogue(),
            Command::Wake => self.wake(),
            Command::Answered(ticket, answer) => self.answered(ticket, answer),
            Command::Saved(saved) => self.saved(saved),
            Command::Resume
            | Command::PickUp(_)
            | Command::Seek(_)
            | Command::ShowReview(_)
            | Command::Act(_) => {}
        }
    }

    fn answered(&mut self, ticket: Ticket, Answer(found): Answer) {
        if !self.outbox.redeem(ticket) {
            return;
        }
        match found {
            Found::Advice(advice) => self.advise(advice),
            Found::Grades(grades) => self.mark(grades),
            Found::Review(finding) => self.finish_check(finding),
            Found::Shares(shares) => self.take_shares(shares),
            Found::Verdict(verdict) => self.judge(verdict),
            Found::Exercise(found) => self.take_exercise(found),
            Found::Reply(reply) => self.reply(reply),
            Found::Random(puzzle) => self.receive_random(Some(puzzle)),
            Found::Daily(puzzle) => self.receive_daily(Some(puzzle)),
            Found::Walkthrough(found) => self.receive_walkthrough(*found),
            Found::Library(library) => self.receive_library(*library),
            Found::Nothing => match ticket.purpose {
                Purpose::Advice => self.advise_unsure(),
                Purpose::Review => self.stop_check(),
                Purpose::Verdict => self.judge(Verdict::Unknown),
                Purpose::Practice => self.reply(practice::unsure()),
                Purpose::Random => self.receive_random(None),
                Purpose::Daily => self.receive_daily(None),
                Purpose::Grades | Purpose::Library | Purpose::MyBoard => {}
            },
        }
    }

    fn judge(&mut self, verdict: Verdict) {
        match self.mode {
            Mode::Editing => self.judge_draft(verdict),
            _ => self.judge_finish(&verdict),
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        if mem::replace(&mut self.preferences, preferences) != preferences {
            self.outbox.save(Save::Preferences(preferences));
            if !preferences.mark_safe {
                self.drop_marks();
            }
            if !self.is_audible() {
                self.outbox.push(Effect::Hush);
            }
            if !preferences.warn {
                self.drop_warning();
            }
        }
    }

    /// The game on the board: the player's, or the solution being watched.
    fn shown(&self) -> &Game {
        match &self.mode {
            Mode::Watching(playback) => playback.game(),
            Mode::Practising(drill) => &drill.game,
            _ => self.open.game(),
        }
    }

    fn shows_board(&self) -> bool {
        matches!(self.mode, Mode::Playing | Mode::Watching(_))
    }

    /// Goes to another page, and drops what belonged to the last.
    fn turn_to(&mut self, mode: Mode) {
        self.dismiss_coach();
        self.messages.drop_note();
        self.choices.call_off(&mut self.outbox);
        self.outbox.cancel(Purpose::Practice);
        self.mode = mode;
        if !self.shows_board() {
            self.show_review(false);
        }
    }
}
