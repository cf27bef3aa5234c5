//! Practice: the player looks for a winning jump in one short position after another. It is played
//! on a game of its own, so it changes no history.

mod schedule;
mod search;

use std::mem;
use std::time::UNIX_EPOCH;

use tr::tr;

use super::task::Work;
use super::{Action, ButtonStyle, GameView, Mode, Play, Purpose, Save, Status};
use crate::analysis::{Explanation, Pointing, jump_names};
use crate::game::{Game, Jump, Outcome};
use crate::notation;
use crate::store::{Exercise, Practice};
pub(super) use {schedule::merge, search::Search, search::unsure};

/// One position on the board.
pub(super) struct Drill {
    /// Until there is an exercise, this is only what was on the board before.
    pub game: Game,
    exercise: Option<Exercise>,
    /// Only the first answer decides when the position returns.
    is_answered: bool,
    /// What the coach says of the position now.
    reply: Option<Explanation>,
}

impl Drill {
    fn wins(&self) -> Vec<Jump> {
        let (puzzle, wins) = (self.game.puzzle(), self.exercise.iter().flat_map(|it| &it.wins));
        let is_win = |jump: &Jump| wins.clone().any(|win| *win == jump.to_string());
        puzzle.board().jumps(puzzle.pegs()).filter(is_win).collect()
    }

    pub fn pointing(&self) -> Pointing {
        self.reply.as_ref().map_or_default(|reply| reply.pointing.clone())
    }

    pub fn status(&self) -> Status {
        let mut status = self.reply.as_ref().map_or_default(Status::of);
        let is_right = self.game.played().first().map(|first| self.wins().contains(first));
        match (&self.exercise, self.game.played().len()) {
            (_, 1) if is_right == Some(true) => status.title = tr!("Yes, that one wins"),
            (_, 1) => status.title = tr!("No, that one loses"),
            _ if self.reply.is_some() => {}
            (Some(exercise), 0) => status = self.question(exercise),
            _ => status.title = tr!("Thinking…"),
        }
        if is_right == Some(false) {
            status = status.offer(tr!("Try Again"), Action::Restart, ButtonStyle::Plain);
        } else if self.exercise.is_some() && is_right.is_none() && self.reply.is_none() {
            status = status.offer(tr!("Show Me"), Action::Hint, ButtonStyle::Quiet);
        }
        if self.is_answered {
            let style =
                if is_right == Some(true) { ButtonStyle::Suggested } else { ButtonStyle::Plain };
            status = status.offer(tr!("Next Position"), Action::Practice, style);
        }
        status.offer(
            tr!("End Practice"),
            Action::Dismiss,
            ButtonStyle::Icon("window-close-symbolic"),
        )
    }

    fn question(&self, exercise: &Exercise) -> Status {
        let puzzle = self.game.puzzle();
        let (wins, all) = (exercise.wins.len(), puzzle.board().jumps(puzzle.pegs()).count());
        Status::new(
            tr!(
                "{n} of the {all} jumps wins. Find it"
                    | "{n} of the {all} jumps win. Find one" % wins,
                all
            ),
            super::wording::goal(puzzle.goal(), true),
        )
    }

    /// Goes back to the question, and draws every answer.
    fn reveal(&mut self) {
        self.game.restart();
        let arrows = self.wins();
        self.reply = Some(Explanation {
            title: tr!("This jump wins" | "These {n} jumps win" % arrows.len()),
            detail: jump_names(&arrows),
            pointing: Pointing { arrows, ..Pointing::default() },
        });
    }
}

impl Play {
    /// Sets the position that is due, or else looks for a new one.
    pub(super) fn practise(&mut self) {
        let Some(shown) = self.shown().position() else {
            return;
        };
        let game = Game::new(shown);
        let drill = Drill { game, exercise: None, is_answered: false, reply: None };
        self.turn_to(Mode::Practising(drill.into()));
        if !self.set_due_exercise() {
            let searched = self.practice().searched.iter().cloned().collect();
            let (open, store) = ((&self.open.attempts).into(), self.store.clone());
            let search = Search::Exercise { open, store, searched };
            self.outbox.start(Purpose::Practice, Work::Practice(search.into()));
        }
    }

    pub(super) fn take_exercise(&mut self, found: Practice) {
        let found_none = found.exercises.is_empty();
        self.remember(found);
        if found_none {
            let title = tr!("There is nothing to practise just now");
            self.reply(Explanation { title, ..Explanation::default() });
        } else {
            // It is due at once, unless the position is known already.
            self.practise();
        }
    }

    pub(super) fn reply(&mut self, reply: Explanation) {
        if let Mode::Practising(drill) = &mut self.mode {
            drill.reply = Some(reply);
        }
    }

    /// The first jump is the answer. The player may play on after it.
    pub(super) fn play_in_practice(&mut self, run: &[Jump]) {
        let Mode::Practising(drill) = &mut self.mode else { return };
        let before = drill.game.played().len();
        if drill.exercise.is_some() {
            drill.game.follow(&run[..if before == 0 { run.len().min(1) } else { run.len() }]);
        }
        if let Some(first) =
            drill.game.played().first().filter(|_| drill.game.played().len() > before)
        {
            let right = drill.wins().contains(first);
            self.note_answer(right);
            self.follow_drill();
        }
    }

    pub(super) fn practice_allows(&self, action: Action) -> bool {
        let Mode::Practising(drill) = &self.mode else { return false };
        match action {
            Action::Undo | Action::Restart => !drill.game.played().is_empty(),
            Action::Hint => drill.exercise.is_some(),
            _ => matches!(action, Action::Choose | Action::Dismiss | Action::SpeakPosition),
        }
    }

    /// Does an action that means something else in practice, and says whether it was one.
    pub(super) fn act_in_practice(&mut self, action: Action) -> bool {
        let Mode::Practising(drill) = &mut self.mode else { return false };
        match action {
            Action::Undo | Action::Restart => {
                if action == Action::Undo {
                    drill.game.undo()
                } else {
                    drill.game.restart()
                }
                self.follow_drill();
            }
            Action::Hint => {
                drill.reveal();
                self.outbox.cancel(Purpose::Practice);
                self.note_answer(false);
            }
            Action::Dismiss => self.turn_to(Mode::Playing),
            _ => return false,
        }
        true
    }

    pub(super) fn practice_view(&self, drill: &Drill) -> GameView {
        let caption = match &drill.exercise {
            Some(Exercise { own: true, .. }) => tr!("From a game you lost"),
            _ => tr!("Practice"),
        };
        // The coach names holes.
        let (status, coordinates) = (drill.status(), true);
        GameView { caption, status, coordinates, inference: None, ..self.game_view() }
    }

    fn set_due_exercise(&mut self) -> bool {
        let now = self.seconds();
        let read = |it: &Exercise| Some((notation::read(&it.puzzle).ok()?, it.clone()));
        let due = schedule::due(self.practice(), now).into_iter().find_map(read);
        let Some((game, exercise)) = due else { return false };
        // The answer would also serve the attempt on the board, if that has been here.
        let (own, pegs) = (self.open.game(), game.pegs());
        let has_been_here = (0..=own.line().len()).any(|jumps| own.pegs_after(jumps) == pegs);
        if has_been_here
            && own.puzzle().board() == game.puzzle().board()
            && own.outcome() != Outcome::Won
        {
            self.note_help();
        }
        let drill = Drill { game, exercise: Some(exercise), is_answered: false, reply: None };
        self.mode = Mode::Practising(drill.into());
        true
    }

    /// Drops what was said of the position before, and asks about this one.
    fn follow_drill(&mut self) {
        let Mode::Practising(drill) = &mut self.mode else { return };
        drill.reply = None;
        self.outbox.cancel(Purpose::Practice);
        if !drill.game.played().is_empty() {
            let search = Search::Reply(drill.game.clone());
            self.outbox.start(Purpose::Practice, Work::Practice(search.into()));
        }
    }

    fn note_answer(&mut self, right: bool) {
        let now = self.seconds();
        if let Mode::Practising(drill) = &mut self.mode
            && !mem::replace(&mut drill.is_answered, true)
            && let Some(mut exercise) = drill.exercise.clone()
        {
            schedule::note_answer(&mut exercise, right, now);
            self.remember(Practice { exercises: vec![exercise], searched: Vec::new() });
        }
    }

    fn remember(&mut self, mut news: Practice) {
        merge(&mut news, mem::take(self.practice()));
        self.outbox.save(Save::Practice(news.clone()));
        self.practice = Some(news);
    }

    /// Its file is read when it is first needed.
    fn practice(&mut self) -> &mut Practice {
        let read = || self.messages.check(self.store.practice()).unwrap_or_default();
        self.practice.get_or_insert_with(read)
    }

    fn seconds(&self) -> u64 {
        self.now.wall.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
    }
}
