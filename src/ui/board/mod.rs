//! `HiQBoard`, the widget that the game is played on.
//!
//! It shows a [`Scene`], and asks for jumps through a signal. It holds no rule and changes no
//! game. `hand`, `navigation` and `motion` are plain logic; `controllers`, `input`, `access`
//! and `frame` tie them to GTK. `editing` turns the rules off.

mod access;
mod controllers;
mod coordinates;
mod editing;
mod frame;
mod hand;
mod hole_widget;
mod input;
mod motion;
mod navigation;
mod scene;

use std::cell::{Cell, OnceCell, RefCell};
use std::{sync::OnceLock, time::Duration};

use adw::prelude::*;
use gtk::{glib, glib::subclass::Signal, subclass::prelude::*};

use super::compat::newer;
use super::geometry::{Geometry, Point};
use super::job::Job;
use super::paint::{Art, Style};
use crate::game::{Hole, Holes, Jump};
use crate::play::Event;
use coordinates::Coordinates;
pub(super) use editing::{Edit, Mode, Stroke};
use hand::Hand;
use hole_widget::HoleWidget;
use motion::Motion;
pub(super) use scene::Note;
pub use scene::{Marks, Scene};

/// How far from a hole the board reaches, in pitches. It leaves no gap between four holes.
const TOUCH_RADIUS: f64 = 0.72;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct BoardWidget {
        pub(super) scene: Cell<Scene>,
        pub(super) geometry: Cell<Geometry>,
        pub(super) art: Art,
        pub(super) marks: RefCell<Marks>,
        pub(super) notes: RefCell<Vec<Note>>,
        pub(super) mode: Cell<Mode>,
        pub(super) block: Cell<Holes>,
        pub(super) coordinates: RefCell<Option<Coordinates>>,

        pub(super) hand: RefCell<Hand>,
        pub(super) stroke: Cell<Option<Stroke>>,
        /// Where the peg of the jump now being asked for was let go, and its landing.
        pub(super) dropped: Cell<Option<(Point, Hole)>>,
        /// The hole under the pointer.
        pub(super) pointed: Cell<Option<Hole>>,
        /// Where the pointer was when it last moved.
        pub(super) pointer: Cell<Option<Point>>,
        /// The hole on which the button or finger went down.
        pub(super) pressed: Cell<Option<Hole>>,

        pub(super) holes: RefCell<Vec<HoleWidget>>,
        /// The hole that has the focus whenever the board does.
        pub(super) focused: Cell<Option<Hole>>,
        /// GTK hides its own focus ring after a few seconds, and a player thinks for longer.
        pub(super) focus_visible: Cell<bool>,
        /// What the screen reader was last told.
        pub(super) said: RefCell<String>,
        pub(super) revealing: RefCell<Option<Job>>,

        pub(super) motion: RefCell<Motion>,
        pub(super) moving: OnceCell<adw::TimedAnimation>,
        pub(super) celebrating: OnceCell<adw::TimedAnimation>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardWidget {
        const NAME: &str = "HiQBoard";
        type Type = super::BoardWidget;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("board");
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for BoardWidget {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                let signal = |name| {
                    Signal::builder(name).param_types([glib::BoxedAnyObject::static_type()]).build()
                };
                ["play", "pick-up", "refuse", "pick", "edit"].map(signal).into()
            })
        }

        fn constructed(&self) {
            self.parent_constructed();
            self.add_controllers();
            Style::follow(&*self.obj());
        }

        fn dispose(&self) {
            self.holes.take().iter().for_each(HoleWidget::unparent);
        }
    }

    impl WidgetImpl for BoardWidget {
        fn measure(&self, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            (160, 480, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let (scene, labelled) = (self.scene.get(), self.coordinates.borrow().is_some());
            let room = if labelled { coordinates::room(scene.board.lattice) } else { 0.0 };
            let fitted = Geometry::fit_with_room(scene.field(), width, height, room);
            self.geometry.set(Geometry { board: scene.board, ..fitted });
            self.place_holes();
        }

        /// The margin is left to the window, so that a finger which rests there joins no gesture.
        fn contains(&self, x: f64, y: f64) -> bool {
            let cells = self.scene.get().field().holes;
            self.geometry.get().hole_within(TOUCH_RADIUS, Point::new(x, y), cells).is_some()
        }

        fn realize(&self) {
            self.parent_realize();
            newer::follow_scale(self.obj().upcast_ref());
        }

        fn unmap(&self) {
            self.forget_gesture();
            self.parent_unmap();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.draw(snapshot);
        }

        fn grab_focus(&self) -> bool {
            if self.obj().focus_child().is_none() {
                self.reveal_focus_if_by_key();
            }
            self.focused_widget().is_some_and(|hole| hole.grab_focus())
        }

        /// The whole board is one stop for Tab.
        fn focus(&self, _: gtk::DirectionType) -> bool {
            let entered = self.obj().focus_child().is_none() && self.obj().grab_focus();
            if entered {
                self.show_focus(true);
            }
            entered
        }
    }

    impl BoardWidget {
        /// If the cells are new, the focus goes to `focus`, or else to the middle.
        pub(super) fn show(&self, scene: Scene, events: &[Event], focus: Option<Hole>) {
            if self.scene.get() == scene {
                return;
            }
            self.abandon_drag();
            self.hand.replace(Hand::over(scene.board, scene.pegs));
            let before = self.scene.replace(scene);
            self.celebrating.get().inspect(|animation| animation.skip());
            if matches!(events.last(), Some(Event::Jumped(_) | Event::Won(_))) {
                self.pointed.take();
            }
            if (before.field(), before.origin) == (scene.field(), scene.origin) {
                self.name_holes();
                self.move_pegs(before, scene, events);
            } else {
                self.motion.take();
                self.pointed.take();
                self.rebuild_holes(focus);
            }
            if (before.board, before.cells) != (scene.board, scene.cells) {
                self.obj().queue_allocate();
            }
            self.update_cursor();
            self.obj().queue_draw();
        }

        fn move_pegs(&self, before: Scene, scene: Scene, events: &[Event]) {
            let motion = match (self.mode.get(), self.dropped.get()) {
                (Mode::Play, _) | (Mode::Arrange, None) => {
                    Motion::of(events, before.pegs, scene.pegs)
                }
                _ => Motion::default(),
            };
            let motion =
                self.dropped.get().into_iter().fold(motion, |it, (at, to)| it.dropped(at, to));
            if matches!(events.last(), Some(Event::Won(_))) {
                self.play(&self.celebrating, motion.celebration());
            }
            self.animate(motion);
        }

        pub(super) fn animate(&self, motion: Motion) {
            let duration = motion.duration();
            self.motion.replace(motion);
            self.play(&self.moving, duration);
        }

        fn play(&self, animation: &OnceCell<adw::TimedAnimation>, duration: Duration) {
            let widget = self.obj();
            let animation = animation.get_or_init(|| {
                let redraw = adw::CallbackAnimationTarget::new(glib::clone!(
                    #[weak]
                    widget,
                    move |_| widget.queue_draw()
                ));
                let animation = adw::TimedAnimation::new(&*widget, 0.0, 1.0, 0, redraw);
                animation.set_easing(adw::Easing::Linear);
                animation
            });
            animation.reset();
            animation.set_duration(duration.as_millis() as u32);
            animation.play();
            if newer::reduces_motion(&*widget) {
                animation.skip();
            }
        }
    }
}

glib::wrapper! {
    /// The board and its pegs, for mouse, touch, keyboard and screen reader.
    pub struct BoardWidget(ObjectSubclass<imp::BoardWidget>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for BoardWidget {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl BoardWidget {
    /// Shows a position. If it is a new one, any peg in hand is put down.
    pub fn show_scene(&self, scene: Scene) {
        self.show_events(scene, &[]);
    }

    /// The same, with the pegs moving there as the events say.
    pub fn show_events(&self, scene: Scene, events: &[Event]) {
        self.imp().show(scene, events, None);
    }

    /// Starts to paint the next frame on another thread, at the size that the board has been given.
    pub fn paint_ahead(&self) {
        let imp = self.imp();
        imp.art.prepare(imp.backdrop(), imp.scene.get().pegs);
    }

    /// Shows the coach's marks, and speaks any new grades of the peg in hand.
    pub fn show_marks(&self, marks: Marks) {
        let imp = self.imp();
        let before = imp.marks.replace(marks.clone());
        if before.grades != marks.grades && imp.hand.borrow().held().is_some() {
            imp.name_holes();
            imp.speak_landings();
        }
        if before != marks {
            self.queue_draw();
        }
    }

    /// Draws notes over the pegs, the first lowest.
    pub(super) fn show_notes(&self, notes: Vec<Note>) {
        if self.imp().notes.replace(notes.clone()) != notes {
            self.imp().name_holes();
            self.queue_draw();
        }
    }

    /// Turns play off, and calls back with each hole that is clicked or activated instead.
    pub fn pick_holes(&self, picked: impl Fn(Hole) + 'static) {
        self.imp().mode.set(Mode::Pick);
        self.connect_value("pick", picked);
    }

    /// Outlines the holes that a lesson or the coach speaks of. An empty set outlines nothing.
    pub fn set_block(&self, block: Holes) {
        if self.imp().block.replace(block) != block {
            self.imp().name_holes();
            self.queue_draw();
        }
    }

    /// Whether it has the focus, and was last used by keyboard.
    pub fn shows_focus(&self) -> bool {
        self.imp().focus_visible.get() && self.focus_child().is_some()
    }

    /// Shows or hides the letters and numbers round the board.
    pub fn show_coordinates(&self, shown: bool) {
        if self.imp().coordinates.borrow().is_some() != shown {
            self.imp().coordinates.replace(shown.then(Coordinates::default));
            self.queue_allocate();
            self.queue_draw();
        }
    }

    /// Calls back with the hole of each peg that the player picks up.
    pub fn connect_pick_up(&self, picked: impl Fn(Hole) + 'static) {
        self.connect_value("pick-up", picked);
    }

    fn connect_value<T: Clone + 'static>(&self, signal: &str, hear: impl Fn(T) + 'static) {
        let hear = glib::closure_local!(move |_: Self, value: glib::BoxedAnyObject| hear(
            value.borrow::<T>().clone()
        ));
        self.connect_closure(signal, false, hear);
    }

    /// Has a screen reader say something new. Before GTK 4.14, the focus must be on the board.
    pub fn speak(&self, text: &str) {
        self.imp().speak(text);
    }

    /// The same, even if it is what was said last.
    pub fn speak_again(&self, text: &str) {
        self.imp().focused_widget().inspect(|hole| hole.forget_description(text));
        self.speak(text);
    }

    /// Calls back with each run of legal jumps that the player asks for.
    pub fn connect_play(&self, play: impl Fn(Vec<Jump>) + 'static) {
        self.connect_value("play", play);
    }

    /// Calls back when a peg is sent where it cannot go.
    pub fn connect_refuse(&self, refused: impl Fn(()) + 'static) {
        self.connect_value("refuse", refused);
    }
}
