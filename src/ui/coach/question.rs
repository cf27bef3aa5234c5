//! What the coach can be asked, and how each answer is worked out on the worker.

use std::time::Duration;

use super::{advice::Advice, playback::Playback, worker::Tools};
use crate::coach::Turn;
use crate::game::Game;
use crate::solver::Verdict;

/// How long a verdict may take when the player has not asked for longer.
pub const FIRST_TRY: Duration = Duration::from_secs(2);
/// What each "think longer" multiplies that by.
const PATIENCE: u32 = 5;
const LONGEST_TRY: Duration = Duration::from_secs(600);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    Solution,
    /// Which is the last winnable position?
    WayBack,
    /// Did the last jump lose? A preference asks this, so only bad news is an answer.
    Warning,
}

/// The time for another try.
pub fn longer(time: Duration) -> Duration {
    (time * PATIENCE).min(LONGEST_TRY)
}

impl Question {
    /// The answer about the game as it stands, with `time` for each verdict.
    pub fn answer(self, game: &Game, tools: &Tools, time: Duration) -> Option<Advice> {
        let judge = |pegs| tools.solver.verdict(pegs, &tools.budget(time));
        let (now, unsure) = (game.played().len(), Advice::Unsure(self, time));
        match self {
            Self::Hint | Self::Solution => match judge(game.pegs()) {
                Verdict::Winnable(jumps) if self == Self::Hint => {
                    jumps.first().map(|&jump| Advice::Try(jump))
                }
                Verdict::Winnable(jumps) => Some(Advice::Watch(Playback::new(game, &jumps))),
                Verdict::Lost(_) if now == 0 => Some(Advice::Hopeless),
                Verdict::Lost(_) => Some(Advice::Lost(None)),
                Verdict::Unknown => Some(unsure),
            },
            Self::WayBack => {
                let turn = Turn::find(game, 0, judge);
                Some(match turn.last_winnable {
                    Some(step) => Advice::Winnable { back: now - step },
                    None if turn.first_lost == Some(0) => Advice::Hopeless,
                    None => unsure,
                })
            }
            Self::Warning => {
                let turn = Turn::find(game, now.saturating_sub(1), judge);
                turn.first_lost.map(|_| Advice::Lost(turn.mistake(game).map(|slip| slip.played)))
            }
        }
    }
}
