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
/// How long to spend on the start, before offering to go back towards it.
const GLANCE: Duration = Duration::from_millis(100);
const LONGEST_TRY: Duration = Duration::from_secs(600);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    Solution,
    /// Which is the last winnable position?
    WayBack,
    /// Did the last jump lose? A preference asks this, so good news goes unsaid.
    Warning,
}

/// The time for another try.
pub fn longer(time: Duration) -> Duration {
    (time * PATIENCE).min(LONGEST_TRY)
}

impl Question {
    /// Whether it comes from a preference, so that the player is not waiting for the answer.
    pub fn is_unasked(self, time: Duration) -> bool {
        self == Self::Warning && time == FIRST_TRY
    }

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
                Verdict::Lost(_) if now == 0 || is_hopeless(game, tools) => Some(Advice::Hopeless),
                Verdict::Lost(_) => Some(Advice::Lost(None)),
                Verdict::Unknown => Some(unsure),
            },
            Self::WayBack => {
                let turn = Turn::find(game, 0, judge);
                Some(match turn.last_winnable {
                    Some(step) => Advice::Winnable {
                        back: now - step,
                        last: step == now || turn.first_lost == Some(step + 1),
                    },
                    None if turn.first_lost == Some(0) => Advice::Hopeless,
                    None => unsure,
                })
            }
            Self::Warning => {
                let turn = Turn::find(game, now.saturating_sub(1), judge);
                if turn.first_lost.is_some() {
                    Some(match turn.mistake(game) {
                        None if is_hopeless(game, tools) => Advice::Hopeless,
                        mistake => Advice::Lost(mistake.map(|slip| slip.played)),
                    })
                } else if turn.last_winnable == Some(now) {
                    (!self.is_unasked(time)).then_some(Advice::Winnable { back: 0, last: true })
                } else {
                    Some(unsure)
                }
            }
        }
    }
}

fn is_hopeless(game: &Game, tools: &Tools) -> bool {
    matches!(tools.solver.verdict(game.puzzle().pegs(), &tools.budget(GLANCE)), Verdict::Lost(_))
}
