//! The main window, which wires the session and the coach to the board, the header and the status bar.

mod actions;
mod export;
mod import;
mod lesson;
mod pages;
mod records;
mod review;
mod scoreboard;
mod toasts;

use std::cell::{Cell, OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib, glib::clone};

use super::board::{BoardWidget, Scene};
use super::catalogue::CataloguePage;
use super::coach::Coach;
use super::editor::EditorPage;
use super::session::Session;
use super::settings::Settings;
use super::status_bar::{Status, StatusBar};
use super::{shortcuts, wording};
use crate::game::{Game, Holes, Outcome};
use lesson::LessonStrip;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/window.ui")]
    pub struct Window {
        #[template_child]
        pub(super) scoreboard: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) game_page: TemplateChild<gtk::Box>,
        #[template_child]
        lesson: TemplateChild<LessonStrip>,
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        main_menu: TemplateChild<gio::Menu>,
        #[template_child]
        pub(super) flap: TemplateChild<adw::Flap>,
        #[template_child]
        pub(super) sidebar: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) toast_overlay: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) board: TemplateChild<BoardWidget>,
        #[template_child]
        pub(super) status_bar: TemplateChild<StatusBar>,
        pub(super) catalogue: OnceCell<CataloguePage>,
        pub(super) editor: OnceCell<EditorPage>,
        /// The wait for text from a file, the clipboard or a drop.
        pub(super) reading: RefCell<Option<glib::JoinHandle<()>>>,
        /// The shortcuts that act only while the game is showing.
        pub(super) game_keys: gtk::ShortcutController,
        /// The wait for the clock's next second.
        pub(super) tick: RefCell<Option<glib::SourceId>>,
        pub(super) session: Session,
        pub(super) settings: Settings,
        coach: OnceCell<Coach>,
        pub(super) toasts: toasts::Toasts,
        /// Whether the board shows its coordinates.
        labelled: Cell<bool>,
        /// The pegs that the screen reader was last told of.
        spoken: Cell<Holes>,
        /// The advice that it was last told of.
        pub(super) advised: RefCell<Option<String>>,
        /// The step of a lesson that it was last told of.
        taught: RefCell<Option<String>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "HiQWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            actions::install(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Window {
        fn constructed(&self) {
            self.parent_constructed();
            shortcuts::bind(&*self.obj(), &self.game_keys);
            self.obj().connect_is_active_notify(|window| window.imp().show_score());
            self.menu.set_create_popup_func(clone!(
                #[weak(rename_to = window)]
                self,
                move |_| window.build_menu()
            ));
            self.session.connect_changed(clone!(
                #[weak(rename_to = window)]
                self,
                move || {
                    window.coach().follow_game();
                    window.toast_outcome(window.session.game().outcome());
                    window.refresh();
                }
            ));
            self.session.connect_trouble(clone!(
                #[weak(rename_to = window)]
                self,
                move |message| window.tell(message)
            ));
            self.connect_coach();
            self.connect_settings();
            self.obj().connect_review();
            self.obj().accept_drops();
        }
    }

    impl WidgetImpl for Window {
        fn show(&self) {
            self.board.grab_focus();
            self.parent_show();
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.session.close();
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}

    impl Window {
        pub(super) fn coach(&self) -> &Coach {
            self.coach.get_or_init(|| Coach::new(&self.session, &self.settings))
        }

        /// The menu's widgets are made when it is first opened, which keeps them out of the launch.
        fn build_menu(&self) {
            if self.menu.popover().is_some() {
                return;
            }
            let popover = gtk::PopoverMenu::from_model(Some(&*self.main_menu));
            // Newer toolkits hand the focus back to the menu button after this signal.
            popover.connect_closed(clone!(
                #[weak(rename_to = window)]
                self.obj(),
                move |_| {
                    glib::idle_add_local_once(move || window.restore_focus());
                }
            ));
            self.menu.set_popover(Some(&popover));
        }

        fn connect_coach(&self) {
            let coach = self.coach();
            coach.connect_changed(clone!(
                #[weak(rename_to = window)]
                self,
                move || window.refresh()
            ));
            self.board.connect_jump(clone!(
                #[weak]
                coach,
                move |jump| coach.take_over(Some(jump))
            ));
            self.board.connect_pick_up(clone!(
                #[weak]
                coach,
                move |hole| coach.pick_up(hole)
            ));
        }

        fn connect_settings(&self) {
            self.settings.connect_coordinates_notify(clone!(
                #[weak(rename_to = window)]
                self,
                move |_| window.label_board()
            ));
            self.settings.connect_mark_safe_notify(clone!(
                #[weak(rename_to = window)]
                self,
                move |_| window.board.show_marks(window.coach().marks())
            ));
            self.settings.connect_clock_notify(clone!(
                #[weak(rename_to = window)]
                self,
                move |_| window.show_score()
            ));
            self.settings.attach_to_store(clone!(
                #[weak(rename_to = window)]
                self,
                move |trouble| window.tell(&trouble.to_string())
            ));
        }

        /// A lesson names holes, so it shows the coordinates whatever the preference.
        fn label_board(&self) {
            let wanted = self.settings.coordinates() || self.lesson.get_visible();
            if self.labelled.replace(wanted) != wanted {
                self.board.show_coordinates(wanted);
            }
        }

        fn refresh(&self) {
            let coach = self.coach();
            let (game, advice) = (coach.shown(), coach.status());
            self.show_score();
            self.obj().enable_actions(&game);
            self.board.show_scene(Scene::new(game.puzzle(), game.pegs()));

            let step = self.lesson.follow(self.session.entry(), &game);
            self.board.set_block(step.as_ref().map_or(Holes::NONE, |step| step.block));
            self.label_board();

            let had_focus = self.status_bar.focus_child().is_some();
            let status = advice.clone().unwrap_or_else(|| records::standing(&self.session));
            self.status_bar.show_status(&status);
            if had_focus && !self.status_bar.has_focused_button() {
                self.board.grab_focus();
            }
            self.obj().review().inspect(|panel| panel.follow(coach));
            self.speak(&game, advice.as_ref().map(Status::spoken), step.map(|step| step.text));
            self.board.show_marks(coach.marks());
        }

        /// Tells the screen reader what is new.
        fn speak(&self, game: &Game, advice: Option<String>, lesson: Option<String>) {
            let before = self.spoken.replace(game.pegs());
            let change = (before != game.pegs()).then(|| wording::change(game, before));
            let advised = self.advised.replace(advice.clone());
            let taught = self.taught.replace(lesson.clone());
            let lesson = lesson.filter(|text| Some(text) != taught.as_ref());
            if change.is_none() && lesson.is_none() && (advice.is_none() || advice == advised) {
                return;
            }
            let news = advice.or_else(|| match game.outcome() {
                Outcome::Playing => self.notice(),
                _ => Some(records::standing(&self.session).spoken()),
            });
            let text = change.into_iter().chain(news).chain(lesson).collect::<Vec<_>>().join(". ");
            self.board.speak(&text);
            self.status_bar.speak(&text);
        }
    }
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    pub fn new(app: &adw::Application) -> Self {
        follow_locale_direction();
        glib::Object::builder().property("application", app).build()
    }

    pub fn session(&self) -> &Session {
        &self.imp().session
    }
}

/// GTK 4.8 reads the direction from its own translation, but only if the program has one too.
fn follow_locale_direction() {
    // A literal in the call would be extracted as one of the game's own strings.
    const DIRECTION: &str = "default:LTR";
    if gettextrs::dgettext("gtk40", DIRECTION) == "default:RTL" {
        gtk::Widget::set_default_direction(gtk::TextDirection::Rtl);
    }
}
