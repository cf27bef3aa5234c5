//! What goes into [`Play`](super::Play): the player's wishes, and news of its own effects.

use super::{Answer, ChooseCommand, EditCommand, Export, Incoming, MessageId, Saved, Ticket};
use crate::catalogue::Entry;
use crate::game::{Hole, Jump};
use crate::store::Preferences;

/// Anything that can happen. A command that makes no sense just now is ignored.
#[derive(Debug)]
pub enum Command {
    /// Opens the game that was shown last, unless one is open already.
    Resume,
    /// Opens a built-in puzzle where it was left.
    Open(&'static Entry),
    /// Reads puzzle text or moves.
    Receive(Incoming),
    /// Plays the reading of a text that the player has chosen.
    TakeReading(super::Candidate),
    /// Writes puzzle text to a file.
    Export(Export),
    /// Plays one jump, or a run of them.
    Play(Vec<Jump>),
    /// The player has sent a peg where it cannot go.
    Refused,
    /// The player has picked up the peg on this hole.
    PickUp(Hole),
    /// Goes to the position after that many jumps of the line.
    Seek(usize),
    /// Opens or closes the review.
    ShowReview(bool),
    /// What a button or a key does.
    Act(Action),
    /// Something done on the catalogue page.
    Choose(ChooseCommand),
    /// Something done in the editor.
    Edit(EditCommand),
    /// Changes the preferences.
    Prefer(Preferences),
    /// Says whether the player is at the window. Only then does time count.
    Attend(bool),
    /// A message has timed out, or was closed.
    MessageGone(MessageId),
    /// The launch is over, so there is time to get the catalogue ready.
    Prepare,
    /// The time that was asked for has come.
    Wake,
    /// A task has ended.
    Answered(Ticket, Answer),
    /// A save has ended.
    Saved(Saved),
}

macro_rules! actions {
    ($($(#[$doc:meta])* $action:ident = $name:literal,)*) => {
        /// A command that needs no more than a button or a key.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Action {
            $($(#[$doc])* $action,)*
        }

        impl Action {
            /// Every action.
            pub const ALL: &[Self] = &[$(Self::$action),*];

            /// What menus and shortcuts call it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$action => $name,)*
                }
            }
        }
    };
}

actions! {
    /// Takes back a jump, or steps back in a solution.
    Undo = "undo",
    /// Plays a jump again, or steps on in a solution.
    Redo = "redo",
    /// Begins a new attempt.
    Restart = "restart",
    /// Returns to an earlier attempt.
    PreviousAttempt = "previous-attempt",
    /// Shows the home page.
    Choose = "choose",
    /// Opens the next puzzle of the same kind.
    NextPuzzle = "next-puzzle",
    /// Opens the first lesson that is not solved.
    Learn = "learn",
    /// Stops offering the lessons.
    DeclineLessons = "decline-lessons",
    /// Goes back to the last position on the lesson's path.
    BackToLesson = "back-to-lesson",
    /// Opens the English game at its start.
    EnglishGame = "english-game",
    /// Sets a position to practise, or the next one.
    Practice = "practice",
    /// Has the screen reader read out the position.
    SpeakPosition = "speak-position",
    /// Shows the records.
    Records = "records",
    /// Plays the best win for the player to watch.
    Replay = "replay",
    /// Shows the editor.
    Edit = "edit",
    /// Copies what is on the board as text.
    Copy = "copy",
    /// Copies the result of a daily puzzle.
    CopyResult = "copy-result",
    /// Reads the clipboard.
    Paste = "paste",
    /// Asks where to save the text of what is on the board.
    SaveAs = "save-as",
    /// Offers the other readings of the text that is on the board.
    Readings = "readings",
    /// Stops saying what that text was taken to mean.
    AcceptReading = "accept-reading",
    /// Gives a pasted classic board its usual goal.
    UseUsualGoal = "use-usual-goal",
    /// Brings back the puzzle that was deleted last.
    Undelete = "undelete",
    /// Asks for the fewest pegs that can still be left.
    Best = "best",
    /// Goes back to the jump that lost, to look for a better one.
    TryAgain = "try-again",
    /// Asks for the idea of the next jumps, and then for a jump.
    Hint = "hint",
    /// Goes back to the last winnable position.
    WayBack = "way-back",
    /// Asks the last question again, with more time.
    ThinkLonger = "think-longer",
    /// Shows a solution, or pauses or plays the one that is showing.
    Solution = "solution",
    /// Steps back in a solution.
    StepBack = "step-back",
    /// Steps on in a solution.
    StepForward = "step-forward",
    /// Makes the position that a solution has reached the player's own.
    TakeOver = "take-over",
    /// Opens or closes the review.
    Review = "review",
    /// Looks for the jump that lost.
    Check = "check",
    /// Stops looking for it.
    StopCheck = "stop-check",
    /// Goes to the position before it.
    ShowMistake = "show-mistake",
    /// Silences the coach, or else closes the review.
    Dismiss = "dismiss",
}
