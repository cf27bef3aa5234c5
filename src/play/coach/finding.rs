//! What a review finds out about a game.

use std::time::Duration;

use super::{Share, Thinker, question::GLANCE};
use crate::analysis::{self, TurningPoint, WrongChoice};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Finding {
    pub turn: TurningPoint,
    pub choice: Option<WrongChoice>,
    /// For each jump up to the one that lost, how many would have won in its place.
    pub shares: Vec<Option<Share>>,
}

impl Finding {
    /// With `time` to find the jump that lost. The shares get only a glance, so as not to hold it up.
    pub fn of(thinker: &Thinker, time: Duration) -> Self {
        let (game, turn) = (thinker.game, thinker.turning_point(0, time));
        let choice = thinker.wrong_choice(turn);
        let steps = turn.last_winnable.map_or(0, |last| last + 1).min(game.played().len());
        let share = |step: usize| {
            Share::of(&choice.as_ref().filter(|choice| choice.mistake.step == step)?.grades)
        };
        let mut shares: Vec<_> = (0..steps).map(share).collect();
        fill_in(&mut shares, thinker, GLANCE);
        Self { turn, choice, shares }
    }
}

/// Works out as many of the missing shares as `time` allows.
pub fn fill_in(shares: &mut [Option<Share>], thinker: &Thinker, time: Duration) {
    let budget = (thinker.budget)(time);
    // The latest positions are the quickest to grade, and teach the solver most.
    for (step, share) in shares.iter_mut().enumerate().rev() {
        if share.is_none() && !budget.is_spent() {
            let pegs = thinker.game.pegs_after(step);
            *share = Share::of(&analysis::choices(thinker.solver, pegs, &budget.share(2)));
        }
    }
}
