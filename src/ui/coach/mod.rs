//! The coach in the window. It gives nothing away until asked.
//!
//! A `question` goes to the `worker` and comes back as `advice`, which may be a `playback`
//! for `watching`. `review` looks for the jump that lost, and `panel` lists it among the others.
//! Whatever the player is told passes through [`Coach::give`].

mod advice;
mod help;
mod panel;
mod playback;
mod question;
mod review;
mod watching;
mod worker;

use std::cell::{Cell, OnceCell, RefCell};
use std::{sync::OnceLock, time::Duration};

use gtk::glib::{self, prelude::*, subclass::Signal, subclass::prelude::*};

use super::{board::Marks, job::Job, session::Session, settings::Settings, status_bar::Status};
use crate::coach::{self, Graded};
use crate::game::{Game, Hole, Holes, Outcome};
use advice::Advice;
use help::Help;
pub use panel::ReviewPanel;
pub use playback::Playback;
pub use question::Question;
use review::Review;
use worker::{News, Tools, Worker};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Coach {
        pub(super) parts: OnceCell<(Session, Settings)>,
        pub(super) worker: Worker,
        /// The player's pegs when the game last changed.
        pub(super) pegs: Cell<Holes>,

        pub(super) advice: RefCell<Option<Advice>>,
        pub(super) advising: RefCell<Option<Job>>,
        /// The wait for the next jump of a solution that is playing.
        pub(super) beat: RefCell<Option<Job>>,

        pub(super) grades: RefCell<Graded>,
        pub(super) grading: RefCell<Option<Job>>,

        pub(super) review: RefCell<Option<Review>>,
        pub(super) reviewing: RefCell<Option<Job>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Coach {
        const NAME: &str = "HiQCoach";
        type Type = super::Coach;
    }

    impl ObjectImpl for Coach {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![Signal::builder("changed").build()])
        }

        /// The worker waits for its jobs when it is dropped, so they are stopped first.
        fn dispose(&self) {
            self.obj().forget_position();
            self.reviewing.take();
        }
    }
}

glib::wrapper! {
    pub struct Coach(ObjectSubclass<imp::Coach>);
}

impl Coach {
    pub fn new(session: &Session, settings: &Settings) -> Self {
        let coach: Self = glib::Object::new();
        coach.imp().parts.get_or_init(|| (session.clone(), settings.clone()));
        coach
    }

    /// Calls back when there is something new to show, other than a change of the game.
    pub fn connect_changed(&self, changed: impl Fn() + 'static) {
        self.connect_closure("changed", false, glib::closure_local!(move |_: Self| changed()));
    }

    /// The game for the board to show: the player's, or the solution being watched.
    pub fn shown(&self) -> Game {
        self.playback().map_or_else(|| self.session().game(), |playback| playback.game().clone())
    }

    /// What the coach has to say, if anything.
    pub fn status(&self) -> Option<Status> {
        self.imp().advice.borrow().as_ref().map(Advice::status)
    }

    pub fn marks(&self) -> Marks {
        let arrow = self.imp().advice.borrow().as_ref().and_then(Advice::arrow);
        let grades = self.settings().mark_safe().then(|| self.imp().grades.borrow().clone());
        Marks { arrow, grades: grades.unwrap_or_default() }
    }

    /// Drops what was said of the game before it changed, and any answer still on its way.
    pub fn follow_game(&self) {
        let game = self.session().game();
        self.forget_position();
        self.follow_line(&game);
        let before = self.imp().pegs.replace(game.pegs());
        let jumped = game.played().last().is_some_and(|jump| jump.apply(before) == game.pegs());
        if jumped && self.settings().warn() && game.outcome() == Outcome::Playing {
            self.ask(Question::Warning);
        }
    }

    pub fn ask(&self, question: Question) {
        self.ask_for(question, question::FIRST_TRY);
    }

    /// Puts the question that got no answer again, with more time.
    pub fn think_longer(&self) {
        let advice = self.imp().advice.borrow().clone();
        if let Some(Advice::Unsure(question, time)) = advice {
            self.ask_for(question, question::longer(time));
        }
    }

    /// Stops thinking, advising or showing a solution. Returns whether it was doing any of them.
    pub fn dismiss(&self) -> bool {
        let busy = self.imp().advice.borrow().is_some();
        self.forget_position();
        self.announce();
        busy
    }

    /// The player has picked up the peg on this hole.
    pub fn pick_up(&self, from: Hole) {
        self.control(Playback::pause);
        if !self.settings().mark_safe() {
            return;
        }
        self.make_way();
        let game = self.shown();
        let (board, pegs) = (game.puzzle().board(), game.pegs());
        let jumps: Vec<_> = board.jumps(pegs).filter(|jump| jump.from == from).collect();
        let job = move |tools: &Tools| {
            coach::grade(tools.solver, pegs, &jumps, &tools.budget(question::FIRST_TRY))
        };
        self.imp().grading.replace(self.start(job, |coach, news| {
            if let News::Done(grades) = news {
                coach.give(Help::Grades(grades));
            }
        }));
    }

    /// The one way by which anything that the solver found reaches the player.
    fn give(&self, help: Help) {
        let imp = self.imp();
        if help.counts() {
            self.session().note_help();
        }
        match help {
            Help::Advice(advice) => {
                if let Advice::Winnable { back, .. } = advice {
                    self.session().change(|game| game.seek(game.played().len() - back));
                }
                imp.advice.replace(Some(advice));
                self.keep_time();
            }
            Help::Grades(grades) => _ = imp.grades.replace(grades),
            Help::Review(review) => _ = imp.review.replace(Some(review)),
        }
        self.announce();
    }

    fn ask_for(&self, question: Question, time: Duration) {
        // Questions are about the player's own position, which a solution would hide.
        if self.playback().is_some() {
            self.dismiss();
        }
        let unasked = question.is_unasked(time);
        if !unasked {
            self.make_way();
        }
        let game = self.session().game();
        let job = move |tools: &Tools| question.answer(&game, tools, time);
        self.imp().advising.replace(self.start(job, move |coach, news| match news {
            News::Slow if !unasked => {
                coach.imp().advice.replace(Some(Advice::Thinking));
                coach.announce();
            }
            News::Done(Some(advice)) => coach.give(Help::Advice(advice)),
            News::Failed => coach.give(Help::Advice(Advice::Unsure(question, time))),
            News::Slow | News::Done(None) => {}
        }));
    }

    /// Ends any long search, since the worker does one job at a time and a new one is coming.
    fn make_way(&self) {
        let imp = self.imp();
        if imp.advice.borrow_mut().take_if(|advice| *advice == Advice::Thinking).is_some() {
            imp.advising.take();
        }
        self.give_up_check();
    }

    fn forget_position(&self) {
        let imp = self.imp();
        imp.advising.take();
        imp.advice.take();
        imp.grading.take();
        imp.grades.take();
        self.keep_time();
    }

    fn start<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Tools) -> T + Send + 'static,
        hear: impl Fn(&Self, News<T>) + 'static,
    ) -> Option<Job> {
        let coach = self.downgrade();
        let session = self.session();
        self.imp().worker.start(session.game(), session.entry(), job, move |news| {
            coach.upgrade().inspect(|coach| hear(coach, news));
        })
    }

    fn announce(&self) {
        self.emit_by_name::<()>("changed", &[]);
    }

    fn session(&self) -> &Session {
        &self.imp().parts.get().expect("set on construction").0
    }

    fn settings(&self) -> &Settings {
        &self.imp().parts.get().expect("set on construction").1
    }
}
