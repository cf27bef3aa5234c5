//! The main window, which wires the session to the board, the header and the status bar.

mod actions;
mod toasts;

use std::cell::Cell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib, glib::clone};
use tr::tr;

use super::board::{BoardWidget, Scene};
use super::session::Session;
use super::status_bar::{Status, StatusBar};
use super::{shortcuts, wording};
use crate::game::{Holes, Outcome};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/window.ui")]
    pub struct Window {
        #[template_child]
        pub(super) scoreboard: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub(super) puzzles: TemplateChild<gio::Menu>,
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) toast_overlay: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) board: TemplateChild<BoardWidget>,
        #[template_child]
        pub(super) status_bar: TemplateChild<StatusBar>,
        pub(super) session: Session,
        pub(super) toasts: toasts::Toasts,
        /// The pegs that the screen reader was last told of.
        spoken: Cell<Holes>,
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
            self.obj().add_controller(shortcuts::controller());
            actions::list_puzzles(&self.puzzles);
            if let Some(popover) = self.menu.popover() {
                // Newer toolkits hand the focus back to the menu button after this signal.
                popover.connect_closed(clone!(
                    #[weak(rename_to = board)]
                    self.board,
                    move |_| {
                        glib::idle_add_local_once(move || _ = board.grab_focus());
                    }
                ));
            }
            self.session.connect_changed(clone!(
                #[weak(rename_to = window)]
                self,
                move || window.refresh()
            ));
            self.session.connect_trouble(clone!(
                #[weak(rename_to = window)]
                self,
                move |message| window.tell(message)
            ));
            self.board.connect_jump(clone!(
                #[weak(rename_to = session)]
                self.session,
                move |jump| {
                    session.change(|game| _ = game.play(jump.from, jump.to));
                }
            ));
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
            self.session.flush();
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}

    impl Window {
        fn refresh(&self) {
            let game = self.session.game();
            let name = gettextrs::gettext(game.puzzle().name());
            self.scoreboard.set_title(&wording::pegs(game.pegs().len()));
            self.scoreboard.set_subtitle(&if self.session.is_saved() {
                name
            } else {
                tr!("Not saved")
            });
            self.obj().enable_actions(&game);
            self.board.show_scene(Scene::new(game.puzzle(), game.pegs()));

            let status = Status::of(&game);
            self.status_bar.show_status(&status);
            self.toast_outcome(game.outcome());
            let change = wording::change(&game, self.spoken.replace(game.pegs()));
            self.board.speak(&match game.outcome() {
                Outcome::Playing => {
                    self.notice().map_or(change.clone(), |notice| format!("{change}. {notice}"))
                }
                _ => format!("{change}. {}. {}", status.title, status.detail),
            });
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
