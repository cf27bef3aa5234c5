//! The main window: it shows a [`View`], and turns what the player does into commands.

mod actions;
mod game_page;
mod lesson;
mod review_panel;
mod status_bar;
mod toasts;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gdk, gio, glib};

use super::catalogue::CataloguePage;
use super::driver::{Driver, Sender};
use super::paint::{self, Style};
use super::{compat, compat::newer, dialogs, editor::EditorPage, job::Job, shortcuts, tree};
use crate::play::{Action, Command, Effect, Page, View};
use crate::store::{Preferences, WindowSize};
use game_page::GamePage;

/// The least width or height to open with, which is a phone's width.
const SMALLEST: i32 = 360;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/window.ui")]
    pub struct Window {
        #[template_child]
        pub(super) game: TemplateChild<GamePage>,
        /// Holds the other pages, neither of which is made at launch.
        #[template_child]
        pub(super) others: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Box>,
        pub(super) catalogue: OnceCell<CataloguePage>,
        pub(super) editor: OnceCell<EditorPage>,
        pub(super) driver: OnceCell<Rc<Driver>>,
        pub(super) toasts: toasts::Toasts,
        /// The size that it opened with.
        pub(super) first_size: Cell<Option<WindowSize>>,
        /// As the last view had them.
        pub(super) preferences: Cell<Preferences>,
        pub(super) available: RefCell<Vec<Action>>,
        /// The wait for text from a file, the clipboard or a drop.
        pub(super) reading: RefCell<Option<Job>>,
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
            let window = self.obj();
            shortcuts::bind(&*window);
            compat::follow_other_alphabets(&*window, gdk::ModifierType::ALT_MASK);
            self.game.connect(&window.sender());
            window.accept_drops();
            Style::follow(&*window);
            window.add_sound_switch();
            window.connect_is_active_notify(|window| {
                window.send(Command::Attend(window.is_active()))
            });
        }
    }

    impl WidgetImpl for Window {
        fn show(&self) {
            self.obj().restore_size();
            // The toolkit takes a while to start its renderer, and the board is painted meanwhile.
            let (window, style) = (self.obj(), self.obj().style_context());
            let (padding, border) = (style.padding(), style.border());
            let frame = 2 * i32::from(padding.left() + border.left());
            let (width, height) = (window.default_width() - frame, window.default_height() - frame);
            self.game.measure(gtk::Orientation::Vertical, width);
            self.game.allocate(width, height, -1, None);
            self.game.board().paint_ahead();
            self.game.board().grab_focus();
            self.parent_show();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let window = self.obj();
            if !self.catalogue.get().is_some_and(|catalogue| catalogue.is_mapped()) {
                paint::table(snapshot, window.width(), window.height(), Style::of(&*window));
            }
            self.parent_snapshot(snapshot);
        }

        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.game.adapt(width, height);
            self.parent_size_allocate(width, height, baseline);
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().remember_size();
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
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

    pub fn driver(&self) -> &Rc<Driver> {
        self.imp().driver.get_or_init(|| Driver::new(self))
    }

    pub fn sender(&self) -> Sender {
        self.driver().sender()
    }

    pub fn send(&self, command: Command) {
        self.driver().send(command);
    }

    /// Shows a view, and then does what the command that led to it asks of the window.
    pub fn show_view(&self, view: &View, effects: Vec<Effect>) {
        let imp = self.imp();
        imp.preferences.set(view.preferences);
        Style::choose(view.preferences.look);
        self.enable_actions(view);
        let events: Vec<_> = effects
            .iter()
            .filter_map(|effect| match effect {
                Effect::Happened(event) => Some(*event),
                _ => None,
            })
            .collect();
        match &view.page {
            Page::Game(game) => {
                let arrived = self.turn_to(None);
                imp.game.show_view(game, &events, arrived);
            }
            Page::Editor(editor) => {
                self.editor().show(editor, self.turn_to(Some(&self.editor().root)));
            }
            page => {
                self.catalogue().show_page(page, self.turn_to(Some(self.catalogue().upcast_ref())))
            }
        }
        let overlay = if imp.game.get_visible() {
            imp.game.toast_overlay(view.message.as_ref())
        } else {
            &imp.others
        };
        imp.toasts.show(view.message.as_ref(), overlay, self);
        imp.game.set_covered(view.message.as_ref());
        imp.editor.get().inspect(|editor| editor.set_covered(view.message.is_some()));
        effects.into_iter().for_each(|effect| self.run(effect));
    }

    /// After a menu or a dialog, gives the focus back to the game if that is showing.
    pub fn restore_focus(&self) {
        if self.imp().game.get_visible() {
            self.imp().game.restore_focus();
        }
    }

    fn restore_size(&self) {
        if let Some(WindowSize { width, height, maximised }) = self.imp().preferences.get().window {
            // The first frame is painted before the toolkit would fit the size to the screen.
            let monitors = WidgetExt::display(self).monitors();
            let screens = monitors.iter::<gdk::Monitor>().flatten().map(|it| it.geometry());
            let screen = screens.max_by_key(|area| area.width() * area.height());
            let (wide, tall) = screen.map_or(self.default_size(), |it| (it.width(), it.height()));
            let fit = |length: u16, most: i32| i32::from(length).min(most).max(SMALLEST);
            self.set_default_size(fit(width, wide), fit(height, tall));
            self.set_maximized(maximised);
        }
        self.imp().first_size.set(self.present_size());
    }

    fn remember_size(&self) {
        let (imp, window) = (self.imp(), self.present_size());
        if window != imp.first_size.get() {
            self.send(Command::Prefer(Preferences { window, ..imp.preferences.get() }));
        }
    }

    fn present_size(&self) -> Option<WindowSize> {
        let (width, height) = self.default_size();
        let (width, height) = (width.try_into().ok()?, height.try_into().ok()?);
        Some(WindowSize { width, height, maximised: self.is_maximized() })
    }

    fn run(&self, effect: Effect) {
        let imp = self.imp();
        match effect {
            Effect::Say(text) if newer::announce(self, &text) => {}
            Effect::Say(text) => match imp.editor.get().filter(|editor| editor.root.is_mapped()) {
                Some(editor) => editor.speak(&text),
                None => imp.game.speak(&text),
            },
            Effect::Copy(text) => self.clipboard().set_text(&text),
            Effect::Paste => self.paste(),
            Effect::Ask(dialog) => dialogs::ask(self, dialog),
            Effect::Focus(key) => self.catalogue().focus_puzzle(&key),
            Effect::Prepare(shelves) if imp.catalogue.get().is_none() => {
                // Only a visible widget is laid out, and no frame is drawn meanwhile.
                let others_shown = imp.others.get_visible();
                self.catalogue().set_visible(true);
                imp.others.set_visible(true);
                self.catalogue().prepare(&shelves, self.width(), self.height());
                imp.others.set_visible(others_shown);
                self.catalogue().set_visible(false);
            }
            _ => {}
        }
    }

    /// Shows one of the other pages, or else the game, and says whether it was hidden till now.
    /// A `Stack` would leave the hidden ones in the accessibility tree.
    fn turn_to(&self, other: Option<&gtk::Widget>) -> bool {
        let imp = self.imp();
        let arrived = !other.unwrap_or(imp.game.upcast_ref()).get_visible();
        if arrived {
            imp.game.set_visible(other.is_none());
            imp.others.set_visible(other.is_some());
            tree::children(&*imp.pages).for_each(|page| page.set_visible(Some(&page) == other));
        }
        arrived
    }

    fn catalogue(&self) -> &CataloguePage {
        self.imp().catalogue.get_or_init(|| self.add_page(CataloguePage::new(self.sender())))
    }

    fn editor(&self) -> &EditorPage {
        self.imp().editor.get_or_init(|| {
            let editor = EditorPage::new(&self.sender());
            self.add_page(editor.root.clone());
            editor
        })
    }

    fn add_page<P: IsA<gtk::Widget>>(&self, page: P) -> P {
        page.set_visible(false);
        self.imp().pages.append(&page);
        page
    }
}
