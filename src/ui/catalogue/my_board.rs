//! The page of Solve My Board.

use adw::prelude::*;
use gtk::accessible::Property;
use tr::tr;

use super::CataloguePage;
use crate::play::{ChooseCommand, Command, MyBoardCommand, MyBoardView};
use crate::text::sentences;
use crate::ui::board::{BoardWidget, Marks, Scene};
use crate::ui::{compat, compat::newer, driver::Sender, template::Template};

pub struct MyBoardPage {
    pub root: gtk::Widget,
    shapes: gtk::DropDown,
    outlook: gtk::Label,
    board: BoardWidget,
    title: gtk::Label,
    detail: gtk::Label,
    setting: gtk::Widget,
    stepping: gtk::Widget,
    solve: gtk::Button,
    previous: gtk::Button,
    next: gtk::Button,
}

impl MyBoardPage {
    pub fn new(sender: &Sender, parent: &CataloguePage) -> Self {
        use MyBoardCommand::*;
        let template = Template::load("my-board");
        let page = Self {
            root: parent.add_page(template.get("page")),
            shapes: template.get("shapes"),
            outlook: template.get("outlook"),
            board: template.get("board"),
            title: template.get("title"),
            detail: template.get("detail"),
            setting: template.get("setting"),
            stepping: template.get("stepping"),
            solve: template.get("solve"),
            previous: template.get("previous"),
            next: template.get("next"),
        };
        page.shapes.set_model(Some(&super::board_names()));
        compat::mend_drop_down(&page.shapes, &tr!("Board"));
        page.board.show_coordinates(true);
        let command = |command| Command::Choose(ChooseCommand::MyBoard(command));
        sender.on(&page.shapes, "notify::selected", |shapes| Command::Choose(chosen(shapes)));
        page.board.pick_holes(sender.with(move |hole| command(Toggle(hole))));
        for (id, clicked) in [
            ("fill", Fill),
            ("clear", Clear),
            ("solve", Solve),
            ("change", Change),
            ("previous", Previous),
            ("next", Next),
        ] {
            sender.on(&template.get::<gtk::Button>(id), "clicked", move |_| command(clicked));
        }
        let keys = gtk::ShortcutController::new();
        let mut steps = [Previous, Next];
        if page.root.direction() == gtk::TextDirection::Rtl {
            steps.reverse();
        }
        for (key, step) in ["Left", "Right"].into_iter().zip(steps) {
            let send = sender.with(move |()| command(step));
            let action = gtk::CallbackAction::new(move |_, _| {
                send(());
                gtk::glib::Propagation::Stop
            });
            keys.add_shortcut(gtk::Shortcut::new(
                gtk::ShortcutTrigger::parse_string(key),
                Some(action),
            ));
        }
        page.stepping.add_controller(keys);
        page
    }

    /// The command that brings the page up, on the board that it was left on.
    pub fn chosen_shape(&self) -> ChooseCommand {
        chosen(&self.shapes)
    }

    /// `arrived` says that another page was showing till now.
    pub fn show(&self, view: &MyBoardView, arrived: bool) {
        let stepping = view.outlook.is_some();
        let turned = arrived || stepping != self.stepping.get_visible();
        let buttons = [
            (&self.solve, view.can_solve),
            (&self.previous, view.has_previous),
            (&self.next, view.has_next),
        ];
        let loses_focus = buttons.iter().any(|(button, usable)| button.is_focus() && !usable);

        self.board.show_scene(Scene::of_board(view.board, view.pegs));
        self.board.set_block(view.pointing.outlined);
        self.board.show_marks(Marks { arrows: view.pointing.arrows.clone(), ..Marks::default() });
        self.title.set_text(&view.title);
        self.detail.set_text(&view.detail);
        self.outlook.set_text(view.outlook.as_deref().unwrap_or_default());
        self.outlook.set_visible(stepping);
        self.stepping.set_visible(stepping);
        self.shapes.set_visible(!stepping);
        self.setting.set_visible(!stepping);
        buttons.iter().for_each(|(button, usable)| button.set_sensitive(*usable));
        if turned || loses_focus {
            // The arrow keys step only while one of these two has the focus.
            let steps = [&self.next, &self.previous];
            _ = stepping && steps.iter().any(|it| it.grab_focus()) || self.board.grab_focus();
        }

        // Without announcements, a screen reader says what changes in the widget that has the focus.
        let spoken = sentences(match (&view.outlook, turned) {
            (Some(outlook), true) => vec![outlook.clone(), view.title.clone(), view.detail.clone()],
            (None, false) if view.can_solve => vec![view.title.clone()],
            _ => vec![view.title.clone(), view.detail.clone()],
        });
        for button in [&self.previous, &self.next].iter().filter(|_| !newer::can_announce()) {
            button.update_property(&[Property::Description(&spoken)]);
        }
        self.board.speak(&spoken);
    }
}

fn chosen(shapes: &gtk::DropDown) -> ChooseCommand {
    ChooseCommand::MyBoard(MyBoardCommand::Shape(super::board_at(shapes.selected())))
}
