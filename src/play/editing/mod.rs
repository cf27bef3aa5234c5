//! Arranging a board: where the draft comes from, when it is saved and judged, and where it goes.

mod editor;

use std::time::Duration;

use tr::tr;

use super::{Mode, Play, Purpose, Save, task::Work};
use crate::catalogue::Generated;
use crate::editor::{Draft, TargetKind, Tool};
use crate::game::{Hole, Holes, Lattice};
use crate::solver::Verdict;
use crate::store::Key;
pub(super) use editor::Editor;
pub use editor::EditorView;

/// How long the verdict on a draft may take.
const VERDICT_TIME: Duration = Duration::from_secs(10);

/// Something done in the editor. Cells are named as they lie in the view's grid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum EditCommand {
    /// Returns to the game. The draft is kept.
    Back,
    /// Opens the draft as one of the player's puzzles.
    Play,
    /// Starts again from the game's position.
    UseGame,
    /// Takes back a change.
    Undo,
    /// Makes it again.
    Redo,
    /// Puts a peg in every hole.
    Fill,
    /// Takes every peg away.
    Clear,
    /// Swaps pegs and empty holes.
    Swap,
    /// Takes up a tool.
    Tool(Tool),
    /// Changes the kind of goal.
    Goal(TargetKind),
    /// Changes the lattice.
    Lattice(Lattice),
    /// Changes the name.
    Rename(String),
    /// Moves a peg from the first cell to the second.
    Carry(Hole, Hole),
    /// Shows what a stroke from a cell, over these, would do if it ended now.
    Sweep(Hole, Holes),
    /// Ends a stroke. A click is a stroke over one cell.
    Paint(Hole, Holes),
    /// Calls a stroke off.
    CancelStroke,
}

impl Play {
    /// Takes up any unfinished work, or else the position being played.
    pub(super) fn show_editor(&mut self) {
        self.turn_to(Mode::Editing);
        let position = self.position();
        let unfinished = match &self.editor {
            Some(editor) => editor.unfinished().cloned(),
            None => self.messages.check(self.store.draft()),
        };
        self.editor.get_or_insert_with(|| Editor::new(position.clone())).open(position, unfinished);
        self.ask_for_verdict();
    }

    pub(super) fn edit(&mut self, command: EditCommand) {
        let (Mode::Editing, Some(editor)) = (&self.mode, &mut self.editor) else { return };
        let before = editor.unfinished().cloned();
        match command {
            EditCommand::Back => self.turn_to(Mode::Playing),
            EditCommand::Play => {
                if let Some(puzzle) = editor.finish() {
                    self.open_arranged(puzzle);
                }
            }
            EditCommand::UseGame => {
                // There is room for one draft, so the one that this displaces becomes a puzzle.
                if let Some(displaced) = editor.use_game() {
                    editor.tell(tr!("Your board is kept in My Puzzles"));
                    let puzzle = self.whole_library().named_apart(displaced);
                    self.keep_if_new(&Key::of_content(&puzzle), puzzle);
                }
            }
            change => editor.change(change),
        }
        let after = self.editor.as_ref().and_then(Editor::unfinished);
        if after != before.as_ref() {
            self.outbox.save(Save::Draft(after.cloned()));
        }
        self.ask_for_verdict();
    }

    /// A verdict on a draft with the game's board counts as help, since the draft may be its position.
    pub(super) fn judge_draft(&mut self, verdict: Verdict) {
        let board = self.position().board();
        let Some(editor) = &mut self.editor else { return };
        let telling = verdict != Verdict::Unknown && editor.draft().board() == board;
        editor.verdict = Some(verdict);
        if telling && self.open.attempts.is_under_way() {
            self.note_help();
        }
    }

    fn ask_for_verdict(&mut self) {
        let (Mode::Editing, Some(editor)) = (&self.mode, &mut self.editor) else { return };
        let subject = editor.subject();
        if subject != editor.judged {
            self.outbox.cancel(Purpose::Verdict);
            (editor.judged, editor.verdict) = (subject.clone(), None);
            if let Some(puzzle) = subject {
                self.outbox.start(Purpose::Verdict, Work::Judge(puzzle, VERDICT_TIME));
            }
        }
    }

    /// The game as it stands. What is made of a built-in or generated puzzle does not go by its name.
    fn position(&self) -> Draft {
        let game = self.open.game();
        let mut draft = Draft::of(game.puzzle(), game.pegs());
        if self.open.key.entry().is_some() || Generated::named(&draft.name).is_some() {
            draft.name.clear();
        }
        draft
    }
}
