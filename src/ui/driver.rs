//! The one place where commands reach [`Play`] and its effects are run.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::io::{self, Write};
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant, SystemTime};

use gtk::{glib, prelude::*};

use super::{compat::newer, job::Job, speaker::Speaker, window::Window};
use crate::play::{Answer, Command, Effect, Now, Play, Saved, SharedSolver, Ticket, Writer};
use crate::sound::Sound;
use crate::store::Store;

pub struct Driver {
    play: RefCell<Play>,
    window: glib::WeakRef<Window>,
    /// Showing a view can make a widget send a command, which then waits its turn.
    queue: RefCell<VecDeque<Command>>,
    busy: Cell<bool>,
    solver: SharedSolver,
    tasks: RefCell<HashMap<Ticket, Job>>,
    alarm: RefCell<Option<Job>>,
    speaker: Speaker,
    writer: RefCell<Option<Writer>>,
    reports: async_channel::Receiver<Saved>,
}

/// What widgets send commands through. It does not keep the driver alive.
#[derive(Clone, Default)]
pub struct Sender(Weak<Driver>);

impl Sender {
    pub fn send(&self, command: Command) {
        self.0.upgrade().inspect(|driver| driver.send(command));
    }

    /// A callback that sends the command that is made from its argument.
    pub fn with<T, F: Fn(T) -> Command>(&self, make: F) -> impl Fn(T) + use<T, F> {
        let sender = self.clone();
        move |value| sender.send(make(value))
    }

    /// Sends a command on each of an object's signals, unless showing a view caused it.
    pub fn on<O: IsA<glib::Object>, C: Into<Option<Command>>>(
        &self,
        object: &O,
        signal: &str,
        make: impl Fn(&O) -> C + 'static,
    ) {
        let (driver, weak) = (self.0.clone(), object.downgrade());
        object.connect_local(signal, false, move |_| {
            driver
                .upgrade()
                .filter(|driver| !driver.busy.get())?
                .send(make(&weak.upgrade()?).into()?);
            None
        });
    }
}

impl Driver {
    pub fn new(window: &Window) -> Rc<Self> {
        let (store, (report, reports)) = (Store::of_user(), async_channel::unbounded());
        let sounds = window.settings().is_gtk_enable_event_sounds();
        let play = Play::new(store.clone(), now()).with_system_sounds(sounds);
        let driver = Rc::new(Self {
            play: play.with_spoken_toasts(newer::announces_toasts()).into(),
            window: window.downgrade(),
            queue: RefCell::default(),
            busy: Cell::default(),
            solver: SharedSolver::default(),
            tasks: RefCell::default(),
            alarm: RefCell::default(),
            speaker: Speaker::default(),
            writer: Some(Writer::start(store, move |saved| _ = report.try_send(saved))).into(),
            reports: reports.clone(),
        });
        let sender = driver.sender();
        glib::spawn_future_local(async move {
            while let Ok(saved) = reports.recv().await {
                sender.send(Command::Saved(saved));
            }
        });
        driver
    }

    pub fn sender(self: &Rc<Self>) -> Sender {
        Sender(Rc::downgrade(self))
    }

    pub fn send(self: &Rc<Self>, command: Command) {
        self.queue.borrow_mut().push_back(command);
        if self.busy.replace(true) {
            return;
        }
        while let Some(command) = { self.queue.borrow_mut().pop_front() } {
            let effects = self.play.borrow_mut().apply(command, now());
            let visible = effects.into_iter().filter_map(|effect| self.run(effect)).collect();
            let view = self.play.borrow().view();
            self.window.upgrade().inspect(|window| window.show_view(&view, visible));
        }
        self.busy.set(false);
    }

    /// Stops the clock and every task, and waits for the last write.
    pub fn finish(self: &Rc<Self>) {
        self.window.set(None);
        self.send(Command::Attend(false));
        self.tasks.take();
        self.writer.take();
        // There is no window left to say it in.
        let reports = std::iter::from_fn(|| self.reports.try_recv().ok());
        let failures: BTreeSet<_> = reports.filter_map(|saved| saved.failure()).collect();
        failures.iter().for_each(|failure| _ = writeln!(io::stderr(), "hiq: {failure}"));
    }

    /// Runs an effect, or gives it back if it is for the window.
    fn run(self: &Rc<Self>, effect: Effect) -> Option<Effect> {
        match effect {
            Effect::Save(save) => _ = self.writer.borrow().as_ref().map(|writer| writer.save(save)),
            Effect::Start(ticket, task) => {
                let (solver, driver) = (self.solver.clone(), Rc::downgrade(self));
                let answer = move |answer: Option<Answer>| {
                    if let Some(driver) = driver.upgrade() {
                        driver.tasks.borrow_mut().remove(&ticket);
                        driver.send(Command::Answered(ticket, answer.unwrap_or(Answer::NOTHING)));
                    }
                };
                let job = Job::try_start(move |cancel| task.run(&solver, &cancel), answer);
                self.tasks.borrow_mut().insert(ticket, job);
            }
            Effect::Cancel(ticket) => _ = self.tasks.borrow_mut().remove(&ticket),
            Effect::WakeAt(time) => {
                let sender = self.sender();
                self.alarm.replace(time.map(|time| {
                    // GLib's timers drop what is under a millisecond.
                    let delay = time.saturating_duration_since(Instant::now());
                    Job::after(delay + Duration::from_millis(1), move || sender.send(Command::Wake))
                }));
            }
            Effect::Sound(cues) => self.speaker.play(cues),
            Effect::Refuse => self.speaker.play(vec![(Duration::ZERO, Sound::Refuse)]),
            Effect::Hush => self.speaker.hush(),
            for_window => return Some(for_window),
        }
        None
    }
}

fn now() -> Now {
    let local = glib::DateTime::now_local().expect("the year is below 10000");
    let date = chrono::NaiveDate::from_yo_opt(local.year(), local.day_of_year().unsigned_abs());
    let today = f64::from(3600 * local.hour() + 60 * local.minute()) + local.seconds();
    Now {
        instant: Instant::now(),
        wall: SystemTime::now(),
        date: date.expect("GLib gives a real date"),
        until_midnight: Duration::from_secs_f64(86_400.0 - today),
    }
}
