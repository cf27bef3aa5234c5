//! The page of a random puzzle.

use adw::prelude::*;

use super::{CataloguePage, DIFFICULTIES};
use crate::catalogue;
use crate::game::Game;
use crate::play::{ChooseCommand, Command, RandomView, Recipe};
use crate::ui::{driver::Sender, preview::Preview, template::Template, tree::set_class};

pub struct RandomPage {
    pub root: gtk::Widget,
    preview: Preview,
    caption: gtk::Label,
    seed: adw::EntryRow,
    play: gtk::Button,
}

impl RandomPage {
    pub fn new(sender: &Sender, parent: &CataloguePage) -> Self {
        let template = Template::load("random");
        let page = Self {
            root: parent.add_page(template.get("page")),
            preview: template.get("preview"),
            caption: template.get("caption"),
            seed: template.get("seed"),
            play: template.get("play"),
        };
        let [board, difficulty] =
            ["board", "difficulty"].map(|id| template.get::<adw::ComboRow>(id));
        let levels: gtk::StringList = DIFFICULTIES.map(catalogue::difficulty_name).collect();
        board.set_model(Some(&super::board_names()));
        difficulty.set_model(Some(&levels));
        difficulty.set_selected(1);

        let (rows, seed) = ([board, difficulty], page.seed.clone());
        let recipe = {
            let ([board, difficulty], seed) = (rows.clone(), seed.clone());
            move || {
                Command::Choose(ChooseCommand::Random(seed.text().trim().parse().ok().map(
                    |seed| {
                        let difficulty = DIFFICULTIES.start() + difficulty.selected() as u8;
                        Recipe { board: super::board_at(board.selected()), difficulty, seed }
                    },
                )))
            }
        };
        for row in &rows {
            let recipe = recipe.clone();
            sender.on(row, "notify::selected", move |_| recipe());
        }
        sender.on(&seed, "changed", move |_| recipe());
        sender.on(&seed, "entry-activated", |_| Command::Choose(ChooseCommand::Play));
        sender.on(&page.play, "clicked", |_| Command::Choose(ChooseCommand::Play));
        template.get::<gtk::Button>("shuffle").connect_clicked(move |_| shuffle(&seed));
        page
    }

    /// Asks for a fresh puzzle, which brings the page up.
    pub fn begin(&self) {
        shuffle(&self.seed);
        self.play.grab_focus();
    }

    pub fn show(&self, view: &RandomView) {
        self.play.set_sensitive(view.playable);
        self.preview.set_opacity(if view.playable { 1.0 } else { 0.3 });
        set_class(&self.seed, "error", !view.playable);
        self.caption.set_text(&view.caption);
        view.puzzle.as_ref().inspect(|&puzzle| self.preview.set_game(Game::new(puzzle.clone())));
    }
}

fn shuffle(seed: &adw::EntryRow) {
    seed.set_text(&catalogue::new_seed().to_string());
}
