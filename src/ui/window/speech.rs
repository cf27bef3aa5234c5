//! Tells the screen reader what is new, and only that.

use super::{imp::Window, standing::standing};
use crate::game::{Game, Holes, Outcome};
use crate::ui::wording;

/// What the screen reader was last told of.
#[derive(Default)]
pub struct Told {
    pegs: Holes,
    advice: Option<String>,
    lesson: Option<String>,
}

impl Window {
    pub(super) fn speak(&self, game: &Game, advice: Option<String>, lesson: Option<String>) {
        let now = Told { pegs: game.pegs(), advice: advice.clone(), lesson: lesson.clone() };
        let before = self.told.replace(now);
        let change = (before.pegs != game.pegs()).then(|| wording::change(game, before.pegs));
        let lesson = lesson.filter(|text| Some(text) != before.lesson.as_ref());
        if change.is_none() && lesson.is_none() && (advice.is_none() || advice == before.advice) {
            return;
        }
        let news = advice.or_else(|| match game.outcome() {
            Outcome::Playing => self.notice(),
            _ => Some(standing(&self.session).spoken()),
        });
        let text = change.into_iter().chain(news).chain(lesson).collect::<Vec<_>>().join(". ");
        self.board.speak(&text);
        self.status_bar.speak(&text);
    }

    /// Has the next advice spoken even if it is the same as the last.
    pub(super) fn forget_advice(&self) {
        self.told.borrow_mut().advice = None;
        self.board.speak("");
    }
}
