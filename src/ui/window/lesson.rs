//! The strip above the board in which a lesson speaks. It keeps its height from step to step.

use std::cell::{Cell, RefCell};
use std::ptr;

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib;
use tr::tr;

use crate::catalogue::{Entry, Lesson, Step};
use crate::game::{Game, Outcome};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/lesson-strip.ui")]
    pub struct LessonStrip {
        #[template_child]
        pub texts: TemplateChild<gtk::Stack>,
        pub id: Cell<Option<&'static str>>,
        pub lesson: RefCell<Option<Lesson>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LessonStrip {
        const NAME: &str = "HiQLessonStrip";
        type Type = super::LessonStrip;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("lesson");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for LessonStrip {}
    impl WidgetImpl for LessonStrip {}
    impl BinImpl for LessonStrip {}
}

glib::wrapper! {
    pub struct LessonStrip(ObjectSubclass<imp::LessonStrip>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LessonStrip {
    /// Shows and gives the step that the game has come to, or hides if the puzzle is no lesson.
    pub fn follow(&self, entry: Option<&Entry>, game: &Game, watching: bool) -> Option<Step> {
        let (imp, id) = (self.imp(), entry.map(|entry| entry.id));
        if imp.id.replace(id) != id {
            self.set_lesson(entry.and_then(Entry::lesson));
        }
        let lesson = imp.lesson.borrow();
        let lesson = lesson.as_ref()?;
        let step = match game.outcome() {
            Outcome::Playing => step_of(lesson, game).cloned().unwrap_or_else(astray),
            Outcome::Stuck | Outcome::WrongHole(_) => astray(),
            Outcome::Won if watching => watched(),
            Outcome::Won => finished(),
        };
        imp.texts.set_visible_child_name(&step.text);
        Some(step)
    }

    fn set_lesson(&self, lesson: Option<Lesson>) {
        let texts = &self.imp().texts;
        while let Some(label) = texts.first_child() {
            texts.remove(&label);
        }
        if let Some(lesson) = &lesson {
            for Step { text, .. } in lesson.steps.iter().chain([&astray(), &watched(), &finished()])
            {
                if texts.child_by_name(text).is_none() {
                    let label = gtk::Label::builder().label(text).wrap(true);
                    texts.add_named(&label.justify(gtk::Justification::Center).build(), Some(text));
                }
            }
        }
        self.set_visible(lesson.is_some());
        self.imp().lesson.replace(lesson);
    }
}

fn astray() -> Step {
    let text = tr!("You have left the lesson’s path. Undo to return to it, or find your own way.");
    Step { text, block: Default::default() }
}

fn watched() -> Step {
    Step { text: tr!("That is how it goes. Now try it yourself."), block: Default::default() }
}

fn finished() -> Step {
    Step { text: tr!("Well done. That completes this lesson."), block: Default::default() }
}

/// A step is true of a game that was in the plan's position when the step began. The order of
/// the jumps within a step is the player's own affair.
fn step_of<'l>(lesson: &'l Lesson, game: &Game) -> Option<&'l Step> {
    let played = game.played().len();
    let step = lesson.step(played);
    let began = (0..=played).find(|&jumps| ptr::eq(lesson.step(jumps), step))?;
    let planned = game.puzzle().pegs().after(lesson.plan.iter().take(began));
    (game.pegs_after(began) == planned).then_some(step)
}
