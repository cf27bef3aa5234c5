//! The page on which the start and the finish of a game are chosen.

use adw::prelude::*;
use tr::tr;

use super::{CataloguePage, argument};
use crate::analysis::Grade;
use crate::play::{ChooseCommand, Command, End, EndsView};
use crate::text::sentences;
use crate::ui::board::{BoardWidget, Note, Scene};
use crate::ui::{compat, driver::Sender, paint::Sprite, template::Template};

pub struct EndsPage {
    pub root: gtk::Widget,
    boards: gtk::DropDown,
    picks_start: gtk::ToggleButton,
    picks_finish: gtk::ToggleButton,
    board: BoardWidget,
    title: gtk::Label,
    detail: gtk::Label,
    table: gtk::Grid,
    play: gtk::Button,
}

impl EndsPage {
    pub fn new(sender: &Sender, parent: &CataloguePage) -> Self {
        let template = Template::load("ends");
        let page = Self {
            root: parent.add_page(template.get("page")),
            boards: template.get("boards"),
            picks_start: template.get("picks_start"),
            picks_finish: template.get("picks_finish"),
            board: template.get("board"),
            title: template.get("title"),
            detail: template.get("detail"),
            table: template.get("table"),
            play: template.get("play"),
        };
        page.boards.set_model(Some(&super::board_names()));
        compat::mend_drop_down(&page.boards, &tr!("Board"));
        page.board.show_coordinates(true);
        sender.on(&page.boards, "notify::selected", |boards| Command::Choose(chosen(boards)));
        sender.on(&page.picks_start, "toggled", |start| {
            let end = if start.is_active() { End::Start } else { End::Finish };
            Command::Choose(ChooseCommand::PickEnd(end))
        });
        sender.on(&page.play, "clicked", |_| Command::Choose(ChooseCommand::Play));
        page.board.pick_holes(sender.with(|hole| Command::Choose(ChooseCommand::PickHole(hole))));
        page
    }

    /// The command that brings the page up, on the board that it was left on.
    pub fn chosen_board(&self) -> ChooseCommand {
        chosen(&self.boards)
    }

    /// `arrived` says that another page was showing till now.
    pub fn show(&self, view: &EndsView, arrived: bool) {
        let puzzle = &view.puzzle;
        let mut notes =
            view.proof.map_or_else(Vec::new, |proof| argument::notes(&proof, puzzle.pegs()));
        let tag = |holes, grade, spoken| Note { holes, sprite: Sprite::Tagged(grade), spoken };
        notes.extend([
            Note { holes: puzzle.goal().holes(), sprite: Sprite::Finish, spoken: None },
            tag(view.possible, Grade::Winning, Some(tr!("can finish here"))),
            tag(view.undecided, Grade::Undecided, Some(tr!("not sure"))),
        ]);
        self.board.show_scene(Scene::new(puzzle, puzzle.pegs()));
        self.board.show_notes(notes);
        if arrived {
            self.board.grab_focus();
        }
        match view.picking {
            End::Start => self.picks_start.set_active(true),
            End::Finish => self.picks_finish.set_active(true),
        }
        self.title.set_text(&view.title);
        self.detail.set_text(&view.detail);
        self.board.speak(&sentences([view.title.clone(), view.detail.clone()]));
        view.proof.inspect(|proof| argument::tabulate(proof, &self.table));
        self.table.set_visible(view.proof.is_some());
        self.play.set_sensitive(view.playable);
    }
}

fn chosen(boards: &gtk::DropDown) -> ChooseCommand {
    ChooseCommand::Ends(super::board_at(boards.selected()))
}
