//! What a player does and sees, in a few words each.

use std::mem;

use hiq::game::Jump;
use hiq::notation::{self, write_jumps};
use hiq::play::{Action, CatalogueView, ChooseCommand, Command, Dialog, EditCommand, EditorView};
use hiq::play::{Effect, GameView, Incoming, Page, Purpose, ReviewView};
use hiq::store::{Help, Preferences};

use crate::driver::{Driver, Home};

/// A first launch, on a built-in puzzle.
pub fn open(id: &str) -> Driver {
    Home::new().open(id)
}

/// A first launch, with a puzzle pasted in.
pub fn pasted(text: &str) -> Driver {
    let mut hiq = Home::new().launch();
    hiq.paste(text);
    hiq
}

impl Driver {
    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        assert!(self.can(action), "{action:?} is not available");
        self.send(Command::Act(action))
    }

    #[track_caller]
    pub fn repeat(&mut self, action: Action, times: usize) -> &mut Self {
        for _ in 0..times {
            self.act(action);
        }
        self
    }

    /// Asks the coach, and waits for the answer if it is not at hand.
    pub fn ask(&mut self, action: Action) -> &mut Self {
        if self.act(action).running().contains(&Purpose::Advice) {
            self.answer(Purpose::Advice)
        } else {
            self
        }
    }

    /// Asks for a hint until it is a jump.
    pub fn hint(&mut self) -> &mut Self {
        for _ in 0..2 {
            if self.arrow().is_none() {
                self.ask(Action::Hint);
            }
        }
        self
    }

    /// Plays the jump of a hint.
    pub fn follow_hint(&mut self) -> &mut Self {
        let jump = self.hint().arrow().unwrap();
        self.send(Command::Play(vec![jump]))
    }

    pub fn win_by_hints(&mut self) -> &mut Self {
        while self.can(Action::Hint) {
            self.follow_hint();
        }
        self
    }

    /// The first jump that the coach draws.
    pub fn arrow(&self) -> Option<Jump> {
        self.board().pointing.arrows.first().copied()
    }

    /// Makes jumps by hand on the board that is shown.
    pub fn jump(&mut self, moves: &str) -> &mut Self {
        for run in moves.split([' ', ',']).filter(|run| !run.is_empty()) {
            let holes: Vec<_> = run.split('-').map(crate::games::hole).collect();
            for &[from, to] in holes.array_windows() {
                let GameView { puzzle, pegs, .. } = self.board();
                self.send(Command::Play(vec![puzzle.board().jump(pegs, from, to).unwrap()]));
            }
        }
        self
    }

    /// Makes any one jump.
    pub fn jump_once(&mut self) -> &mut Self {
        let GameView { puzzle, pegs, .. } = self.board();
        self.send(Command::Play(vec![puzzle.board().jumps(pegs).next().unwrap()]))
    }

    /// Pastes text in which `/` ends a line.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        let bytes = Ok(text.replace('/', "\n").into());
        self.send(Command::Receive(Incoming { file: None, bytes }))
    }

    pub fn choose(&mut self, command: ChooseCommand) -> &mut Self {
        self.send(Command::Choose(command))
    }

    pub fn edit(&mut self, command: EditCommand) -> &mut Self {
        self.send(Command::Edit(command))
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> &mut Self {
        let mut preferences = self.play.view().preferences;
        change(&mut preferences);
        self.send(Command::Prefer(preferences))
    }

    pub fn can(&self, action: Action) -> bool {
        self.play.view().available.contains(&action)
    }

    #[track_caller]
    pub fn board(&self) -> GameView {
        let Page::Game(view) = self.play.view().page else { panic!("the board is not shown") };
        *view
    }

    #[track_caller]
    pub fn editor(&self) -> EditorView {
        let Page::Editor(view) = self.play.view().page else { panic!("the editor is not shown") };
        *view
    }

    /// Goes to the catalogue page, unless it is shown.
    #[track_caller]
    pub fn shelves(&mut self) -> CatalogueView {
        self.send(Command::Act(Action::Choose));
        let Page::Catalogue(view) = self.play.view().page else { panic!("no shelves are shown") };
        view
    }

    /// The titles under My Puzzles, from the catalogue page.
    pub fn my_puzzles(&mut self) -> Vec<String> {
        let listings = self.shelves().listings;
        let own = listings.iter().filter(|listing| listing.entry().is_none());
        own.map(|listing| listing.title().to_owned()).collect()
    }

    pub fn review(&self) -> ReviewView {
        self.board().review.expect("the review is open")
    }

    /// Both lines of the status bar.
    pub fn status(&self) -> String {
        self.board().status.spoken()
    }

    #[track_caller]
    pub fn expect_status(&mut self, part: &str) -> &mut Self {
        assert!(self.status().contains(part), "“{part}” is not in “{}”", self.status());
        self
    }

    /// The pegs on the board, as a diagram in which `/` ends a row.
    pub fn diagram(&self) -> String {
        notation::rows(self.board().puzzle.board(), self.board().pegs).join("/")
    }

    pub fn pegs(&self) -> usize {
        self.board().pegs.len()
    }

    pub fn played(&self) -> String {
        write_jumps(self.play.attempts().game().played())
    }

    /// The milliseconds and the help of the attempt on the board.
    pub fn cost(&self) -> (u64, Help) {
        (self.play.attempts().cost().millis, self.help())
    }

    pub fn help(&self) -> Help {
        self.play.attempts().cost().help
    }

    /// Reads and closes each message in turn.
    pub fn messages(&mut self) -> Vec<String> {
        let mut texts = Vec::new();
        while let Some(message) = self.play.view().message {
            self.send(Command::MessageGone(message.id));
            texts.push(message.text);
        }
        texts
    }

    /// Takes the effects so far, and keeps those that `pick` does.
    pub fn take<T>(&mut self, pick: impl FnMut(Effect) -> Option<T>) -> Vec<T> {
        mem::take(&mut self.effects).into_iter().filter_map(pick).collect()
    }

    /// The dialog that was opened last.
    #[track_caller]
    pub fn dialog(&mut self) -> Dialog {
        let dialog = |effect| if let Effect::Ask(dialog) = effect { Some(dialog) } else { None };
        self.take(dialog).pop().expect("a dialog")
    }

    /// Copies what is on the board.
    pub fn copy(&mut self) -> String {
        let text = |effect| if let Effect::Copy(text) = effect { Some(text) } else { None };
        self.act(Action::Copy).take(text).pop().expect("a copy")
    }

    /// The badge, as the Records dialog has it.
    pub fn badge(&mut self) -> hiq::play::BadgeView {
        let Dialog::Records(view) = self.act(Action::Records).dialog() else { panic!("records") };
        view.badge
    }

    /// The fewest pegs, the fewest moves and the best time, as the Records dialog has them.
    pub fn records(&mut self) -> [String; 3] {
        let Dialog::Records(view) = self.act(Action::Records).dialog() else { panic!("records") };
        view.rows.map(|(value, how)| format!("{value} {how}").trim().to_owned())
    }
}
