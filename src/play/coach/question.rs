//! What the coach can be asked, and how each answer is worked out.

use std::time::Duration;

use super::{Advice, Finding, Share, finding};
use crate::analysis::{self, Plan, TurningPoint, WrongChoice};
use crate::game::{self, Game, Hole, Jump};
use crate::play::Found;
use crate::solver::{Budget, Solver, Verdict};

/// How long a verdict may take when the player has not asked for longer.
pub const FIRST_TRY: Duration = Duration::from_secs(2);
/// How long to spend on what goes with an answer, such as its reason.
pub const GLANCE: Duration = Duration::from_millis(80);
/// What each "think longer" multiplies the time by.
const LONGER_FACTOR: u32 = 5;
const LONGEST_TRY: Duration = Duration::from_secs(600);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    /// A hint without its idea.
    Jump,
    Solution,
    /// Which is the last winnable position?
    WayBack,
    /// Which jump lost, and which others were there?
    TryAgain,
    /// Did the last move lose? A preference asks this, so good news goes unsaid.
    Warning,
    /// The same, of a move that was made to mend a mistake.
    Tried,
    /// How few pegs can be left?
    Best,
    BestHint,
    BestLine,
}

/// Work for the coach's solver. A time is for each search.
#[derive(Debug, Clone)]
pub enum Inquiry {
    /// With the plan that hints have followed so far.
    Advice(Question, Duration, Option<Plan>),
    /// Which jumps of the peg on this hole are safe?
    Grades(Hole),
    /// Which jump lost?
    Review(Duration),
    /// What are the shares that a review has left out?
    Shares(Vec<Option<Share>>),
}

/// A game, and the means to think about it.
pub struct Thinker<'a> {
    pub game: &'a Game,
    pub solver: &'a Solver,
    /// Makes the budget for some time.
    pub budget: &'a dyn Fn(Duration) -> Budget,
}

impl Inquiry {
    pub(in crate::play) fn answer(self, thinker: &Thinker) -> Found {
        let Thinker { game, solver, budget } = *thinker;
        match self {
            Self::Advice(question, time, plan) => {
                Found::Advice(thinker.answer(question, time, plan))
            }
            Self::Grades(from) => {
                let jumps: Vec<_> = solver.board().jumps_from(game.pegs(), from).collect();
                Found::Grades(analysis::grade(solver, game.pegs(), &jumps, &budget(FIRST_TRY)))
            }
            Self::Review(time) => Found::Review(Finding::of(thinker, time)),
            Self::Shares(mut shares) => {
                finding::fill_in(&mut shares, thinker, FIRST_TRY / 2);
                Found::Shares(shares)
            }
        }
    }
}

/// The time for another try.
pub fn longer(time: Duration) -> Duration {
    (time * LONGER_FACTOR).min(LONGEST_TRY)
}

impl Question {
    /// Whether the player is not waiting for the answer: it comes from a preference, or it may
    /// only better one that has been given.
    pub fn is_unasked(self, time: Duration) -> bool {
        matches!(self, Self::Warning | Self::Best) && time == FIRST_TRY
    }
}

impl Thinker<'_> {
    /// Where the game turned, from the position `earliest` on, within `time`.
    pub fn turning_point(&self, earliest: usize, time: Duration) -> TurningPoint {
        TurningPoint::find(self.game, earliest, self.solver, &(self.budget)(time))
    }

    /// The jump that lost beside the others, if it is proved.
    pub fn wrong_choice(&self, turn: TurningPoint) -> Option<WrongChoice> {
        let budget = (self.budget)(FIRST_TRY / 2);
        Some(WrongChoice::new(self.game, turn.mistake(self.game)?, self.solver, &budget))
    }

    /// The answer about the game as it stands, with `time` for each search.
    fn answer(&self, question: Question, time: Duration, plan: Option<Plan>) -> Option<Advice> {
        let Self { game, solver, budget } = *self;
        let (now, pegs, unsure) =
            (game.played().len(), game.pegs(), Advice::Unsure(question, time));
        let planned =
            |solution| plan.unwrap_or_else(|| Plan::taught_or_new(solver, pegs, solution));
        Some(match question {
            Question::Hint | Question::Jump | Question::Solution => match solver
                .verdict(pegs, &budget(time))
            {
                Verdict::Winnable(jumps) if question == Question::Jump => {
                    Advice::Try(*jumps.first()?, None)
                }
                Verdict::Winnable(jumps) if question == Question::Hint => {
                    Advice::Planned(planned(jumps).with_a_stage(solver, &budget(Plan::IDEA_TIME))?)
                }
                Verdict::Winnable(jumps) => {
                    Advice::Solution(planned(jumps).completed(solver, &budget(6 * GLANCE)))
                }
                Verdict::Lost(_) => {
                    let why = analysis::explain_loss(solver, pegs, budget);
                    if self.is_hopeless() { Advice::Hopeless(Some(why)) } else { Advice::Lost(why) }
                }
                Verdict::Unknown => unsure,
            },
            Question::WayBack | Question::TryAgain => {
                let turn = self.turning_point(0, time);
                let choice =
                    (question == Question::TryAgain).then(|| self.wrong_choice(turn)).flatten();
                match (choice.filter(|it| it.mistake.better.is_some()), turn.last_winnable) {
                    (Some(choice), _) => Advice::Retry(choice),
                    (_, Some(step)) => Advice::Winnable {
                        back: now - step,
                        last: step == now || turn.first_lost == Some(step + 1),
                    },
                    _ if turn.first_lost == Some(0) => Advice::Hopeless(None),
                    _ => unsure,
                }
            }
            Question::Warning | Question::Tried => {
                let last_move = game::moves(game.played()).last().map_or(0, <[Jump]>::len);
                let turn = self.turning_point(now - last_move, time);
                match turn.mistake(game) {
                    Some(mistake) => Advice::Warning(Some(mistake.played)),
                    _ if turn.first_lost.is_some() && self.is_hopeless() => Advice::Hopeless(None),
                    _ if turn.first_lost.is_some() => Advice::Warning(None),
                    _ if turn.last_winnable != Some(now) => unsure,
                    _ if question == Question::Tried => Advice::Found,
                    _ if question.is_unasked(time) => return None,
                    _ => Advice::Winnable { back: 0, last: true },
                }
            }
            Question::Best => {
                let budget = budget(time);
                match solver.verdict(pegs, &budget.share(4)) {
                    Verdict::Winnable(_) => Advice::NotLost,
                    verdict => {
                        let (best, lost) =
                            (solver.fewest(pegs, &budget), verdict != Verdict::Unknown);
                        Advice::Best { pegs, best, lost }
                    }
                }
            }
            Question::BestHint => Advice::Toward(solver.fewest(pegs, &budget(time / 4))),
            Question::BestLine => Advice::BestLine(solver.fewest(pegs, &budget(time / 4))),
        })
    }

    /// Whether a lost game was lost from its start, so that going back is no use.
    fn is_hopeless(&self) -> bool {
        let start = || self.solver.verdict(self.game.puzzle().pegs(), &(self.budget)(GLANCE));
        self.game.played().is_empty() || matches!(start(), Verdict::Lost(_))
    }
}
