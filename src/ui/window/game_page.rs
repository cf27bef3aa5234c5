//! The page with the board: its header, the lesson above it, the status below, the review beside.

use std::cell::{Cell, OnceCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;
use gtk::glib::{self, clone};

use super::{Window, lesson::LessonStrip, review_panel::ReviewPanel, status_bar::StatusBar};
use crate::analysis::{Pointing, Sign};
use crate::game::Holes;
use crate::play::{Command, Event, GameView, Message};
use crate::ui::board::{BoardWidget, Marks, Note, Scene};
use crate::ui::{compat, driver::Sender};

/// A narrower window has no room for the review beside the board.
const WIDE: i32 = 590;
/// A shorter one has none under it.
const TALL: i32 = 580;
/// A narrower one has no room for the scoreboard between all the buttons that a header can have.
const ROOMY_HEADER: i32 = 440;
/// A narrower one has no room for the banner's button beside its text.
const ROOMY_BANNER: i32 = 480;

/// A shorter one has no room for buttons under the status.
const STACKED_STATUS: i32 = 400;
/// About what the review takes from the width of the status, when it is beside the board.
const REVIEW_WIDTH: i32 = 260;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/game-page.ui")]
    pub struct GamePage {
        #[template_child]
        pub scoreboard: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub main_menu: TemplateChild<gio::Menu>,
        #[template_child]
        pub header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub flap: TemplateChild<adw::Flap>,
        #[template_child]
        pub sidebar: TemplateChild<adw::Bin>,
        #[template_child]
        pub toast_overlay: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub banner: TemplateChild<gtk::Box>,
        #[template_child]
        pub banner_content: TemplateChild<gtk::Box>,
        #[template_child]
        pub inference: TemplateChild<gtk::Label>,
        #[template_child]
        pub lesson: TemplateChild<LessonStrip>,
        #[template_child]
        pub board: TemplateChild<BoardWidget>,
        #[template_child]
        pub status_bar: TemplateChild<StatusBar>,
        pub sender: OnceCell<Sender>,
        /// The width and height of the window.
        pub size: Cell<(i32, i32)>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GamePage {
        const NAME: &str = "HiQGamePage";
        type Type = super::GamePage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GamePage {
        fn constructed(&self) {
            self.parent_constructed();
            compat::mend_mnemonics(self.banner.upcast_ref());
        }
    }

    impl WidgetImpl for GamePage {}
    impl BoxImpl for GamePage {}
}

glib::wrapper! {
    pub struct GamePage(ObjectSubclass<imp::GamePage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl GamePage {
    pub fn connect(&self, sender: &Sender) {
        let imp = self.imp();
        imp.sender.get_or_init(|| sender.clone());
        imp.board.connect_play(sender.with(Command::Play));
        imp.board.connect_refuse(sender.with(|()| Command::Refused));
        imp.board.connect_pick_up(sender.with(Command::PickUp));
        sender
            .on(&*imp.flap, "notify::reveal-flap", |flap| Command::ShowReview(flap.reveals_flap()));
        // The panel exists only while it can be seen, so it costs nothing at launch or during play.
        imp.flap.connect_reveal_progress_notify(clone!(
            #[weak]
            imp,
            move |flap| {
                if !flap.reveals_flap() && flap.reveal_progress() <= 0.0 {
                    imp.sidebar.set_child(gtk::Widget::NONE);
                }
            }
        ));
        imp.flap.connect_reveal_flap_notify(clone!(
            #[weak]
            imp,
            move |flap| _ = flap.reveals_flap() || imp.board.grab_focus()
        ));
        imp.menu.set_create_popup_func(clone!(
            #[weak(rename_to = page)]
            self,
            move |_| page.build_menu()
        ));
    }

    pub fn board(&self) -> &BoardWidget {
        &self.imp().board
    }

    pub fn toast_overlay(&self, message: Option<&Message>) -> &adw::ToastOverlay {
        match message.is_some_and(Message::is_dead_end) {
            true => self.imp().status_bar.toast_overlay(),
            false => &self.imp().toast_overlay,
        }
    }

    /// `arrived` says that another page was showing till now.
    pub fn show_view(&self, view: &GameView, events: &[Event], arrived: bool) {
        let imp = self.imp();
        imp.scoreboard.set_title(&view.score);
        imp.scoreboard.set_subtitle(&view.caption);
        let banner_had_focus = imp.banner.focus_child().is_some();
        imp.banner.set_visible(view.inference.is_some());
        // A wide space parts the phrases, since any mark could be taken for one of their symbols.
        imp.inference.set_text(&view.inference.as_deref().unwrap_or_default().join("\u{2003}"));
        imp.inference.set_visible(!imp.inference.text().is_empty());
        imp.lesson.show_lesson(view.lesson.as_ref());
        imp.board.show_events(Scene::new(&view.puzzle, view.pegs), events);
        let Pointing { outlined, mut signs, mut arrows, losing } = view.pointing.clone();
        if let Some(lesson) = view.lesson.as_ref().filter(|_| view.pointing == Pointing::default())
        {
            arrows.extend(lesson.arrow);
            signs.extend([(Sign::Marked, lesson.marked), (Sign::Helper, lesson.helper)]);
        }
        let taught = view.lesson.as_ref().map_or(Holes::NONE, |lesson| lesson.block);
        imp.board.set_block(if outlined.is_empty() { taught } else { outlined });
        imp.board.show_notes(Note::of_signs(&signs, view.pegs));
        imp.board.show_coordinates(view.coordinates);
        imp.board.show_marks(Marks { arrows, losing, grades: view.grades.clone() });

        let had_focus = imp.status_bar.focus_child().is_some();
        imp.status_bar.show_status(&view.status);
        let lost_focus = had_focus && !imp.status_bar.has_focused_button()
            || banner_had_focus && view.inference.is_none();
        if arrived || lost_focus {
            imp.board.grab_focus();
        }
        // Whoever wins by keyboard is one key from what comes next.
        if matches!(events.last(), Some(Event::Won(_))) && imp.board.shows_focus() {
            imp.status_bar.focus_suggestion();
        }

        let open = self.review();
        imp.flap.set_reveal_flap(view.review.is_some());
        self.arrange_status();
        match (&view.review, open) {
            (Some(review), Some(panel)) => panel.show_review(review),
            (Some(review), None) => {
                let panel = self.build_review();
                panel.show_review(review);
                panel.grab_focus();
            }
            (None, _) => {}
        }
    }

    /// Says which toast stands in front of the status bar, if any does.
    pub fn set_covered(&self, message: Option<&Message>) {
        self.imp().status_bar.set_covered(message);
    }

    /// Has a screen reader say something, by way of whichever part has the focus.
    pub fn speak(&self, text: &str) {
        self.imp().board.speak_again(text);
        self.imp().status_bar.speak(text);
        self.review().inspect(|panel| panel.speak(text));
    }

    /// Gives the board the focus, and closes the review if it is in the way.
    pub fn return_to_board(&self) {
        if self.imp().flap.is_folded() {
            self.imp().flap.set_reveal_flap(false);
        }
        self.board().grab_focus();
    }

    /// Gives the focus to the board, unless the review has taken it or lies over the board.
    pub fn restore_focus(&self) {
        let in_front =
            |panel: &ReviewPanel| self.imp().flap.is_folded() || panel.focus_child().is_some();
        match self.review().filter(in_front) {
            Some(panel) => panel.grab_focus(),
            None => self.board().grab_focus(),
        };
    }

    /// Follows the window's size. libadwaita 1.2 has no breakpoints.
    pub fn adapt(&self, width: i32, height: i32) {
        self.imp().flap.set_orientation(match width < WIDE && height >= TALL {
            true => gtk::Orientation::Vertical,
            false => gtk::Orientation::Horizontal,
        });
        self.imp().banner_content.set_orientation(match width < ROOMY_BANNER {
            true => gtk::Orientation::Vertical,
            false => gtk::Orientation::Horizontal,
        });
        self.imp().size.set((width, height));
        self.arrange_status();
        let window_buttons = self.settings().gtk_decoration_layout().unwrap_or_default();
        // The window manager has other ways to do these two, and the header's own buttons have none.
        let fewer = window_buttons.replace("minimize", "").replace("maximize", "");
        let layout = (width < ROOMY_HEADER && fewer != window_buttons).then_some(&*fewer);
        if self.imp().header.decoration_layout().as_deref() != layout {
            self.imp().header.set_decoration_layout(layout);
        }
    }

    /// Buttons go under the status where they would leave a reason no room beside them.
    fn arrange_status(&self) {
        let (imp, (width, height)) = (self.imp(), self.imp().size.get());
        let room = if imp.flap.reveals_flap() { width - REVIEW_WIDTH } else { width };
        imp.status_bar.set_stacked(room < WIDE && height >= STACKED_STATUS);
    }

    /// The review's panel, while it is open.
    fn review(&self) -> Option<ReviewPanel> {
        self.imp().sidebar.child().and_downcast().filter(|_| self.imp().flap.reveals_flap())
    }

    fn build_review(&self) -> ReviewPanel {
        let panel = ReviewPanel::new(&self.imp().sender.get().cloned().unwrap_or_default());
        panel.connect_chosen(clone!(
            #[weak(rename_to = page)]
            self,
            move || {
                if page.imp().flap.is_folded() {
                    page.return_to_board();
                }
            }
        ));
        self.imp().sidebar.set_child(Some(&panel));
        panel
    }

    /// The menu's widgets are made when it is first opened, which keeps them out of the launch.
    fn build_menu(&self) {
        let imp = self.imp();
        if imp.menu.popover().is_none() {
            let popover = gtk::PopoverMenu::from_model(Some(&*imp.main_menu));
            // Newer toolkits hand the focus back to the menu button after this signal.
            popover.connect_closed(|popover| {
                if let Some(window) = popover.root().and_downcast::<Window>() {
                    glib::idle_add_local_once(move || window.restore_focus());
                }
            });
            imp.menu.set_popover(Some(&popover));
            compat::mend_menu(&imp.menu);
        }
    }
}
