//! Brings the game's page into line with the session and the coach.

use adw::{prelude::*, subclass::prelude::*};

use super::{imp::Window, standing::standing};
use crate::game::Holes;
use crate::ui::{board::Scene, status_bar::Status};

impl Window {
    /// Lessons and reviews name holes, so they show the coordinates whatever the preference.
    pub(super) fn label_board(&self) {
        let wanted =
            self.settings.coordinates() || self.lesson.get_visible() || self.flap.reveals_flap();
        if self.labelled.replace(wanted) != wanted {
            self.board.show_coordinates(wanted);
        }
    }

    pub(super) fn refresh(&self) {
        let coach = self.coach();
        let (game, advice) = (coach.shown(), coach.status());
        self.show_score();
        self.obj().enable_actions(&game);
        self.board.show_scene(Scene::new(game.puzzle(), game.pegs()));

        let step = self.lesson.follow(self.session.entry(), &game, coach.playback().is_some());
        self.board.set_block(step.as_ref().map_or(Holes::NONE, |step| step.block));
        self.label_board();

        let had_focus = self.status_bar.focus_child().is_some();
        let status = advice.clone().unwrap_or_else(|| standing(&self.session));
        self.status_bar.show_status(&status);
        if had_focus && !self.status_bar.has_focused_button() {
            self.board.grab_focus();
        }
        self.obj().review().inspect(|panel| panel.follow(coach));
        self.speak(&game, advice.as_ref().map(Status::spoken), step.map(|step| step.text));
        self.board.show_marks(coach.marks());
    }
}
