//! The main window, which wires the session and the coach to the board, the header and the status bar.

mod actions;
mod adapt;
mod display;
mod export;
mod import;
mod lesson;
mod pages;
mod records;
mod review;
mod scoreboard;
mod speech;
mod standing;
mod toasts;

use std::cell::{Cell, OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib, glib::clone};

use super::board::BoardWidget;
use super::catalogue::CataloguePage;
use super::coach::Coach;
use super::editor::EditorPage;
use super::session::Session;
use super::settings::Settings;
use super::status_bar::StatusBar;
use super::{job::Job, shortcuts};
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
        pub(super) lesson: TemplateChild<LessonStrip>,
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) choose: TemplateChild<gtk::Button>,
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
        pub(super) reading: RefCell<Option<Job>>,
        /// The shortcuts that act only while the game is showing.
        pub(super) game_keys: gtk::ShortcutController,
        /// The wait for the clock's next second.
        pub(super) tick: RefCell<Option<Job>>,
        pub(super) session: Session,
        pub(super) settings: Settings,
        coach: OnceCell<Coach>,
        pub(super) toasts: toasts::Toasts,
        /// Whether the board shows its coordinates.
        pub(super) labelled: Cell<bool>,
        pub(super) told: RefCell<speech::Told>,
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

        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.adapt(width, height);
            self.parent_size_allocate(width, height, baseline);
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
        glib::Object::builder().property("application", app).build()
    }

    pub fn session(&self) -> &Session {
        &self.imp().session
    }
}
