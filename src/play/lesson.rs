//! What a lesson says of the game as it stands.

use tr::tr;

use super::wording;
use crate::catalogue::{Guide, Lesson};
use crate::game::{Game, Holes, Jump, Outcome};

/// The teaching above the board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LessonView {
    /// The idea of the present step.
    pub text: String,
    /// A line on what to do now, which changes with each jump.
    pub cue: String,
    /// The pegs that it speaks of.
    pub block: Holes,
    /// The helper of that block.
    pub helper: Holes,
    /// Another peg that it points out, such as the one to jump with.
    pub marked: Holes,
    /// The jump that it asks for, if it says so much.
    pub arrow: Option<Jump>,
    /// Every text that it may have, so that room can be kept for the longest.
    pub texts: Vec<String>,
}

impl LessonView {
    pub(super) fn new(lesson: &Lesson, game: &Game, watching: bool) -> Self {
        let astray = tr!("You have left the lesson’s path. Go back to it, or find your own way.");
        let stuck = tr!("That leaves no jump to make. Go back, and try another way.");
        let watched = tr!("That is how it goes. Now try it yourself.");
        let finished = tr!("Well done. That completes this lesson.");
        let steps = lesson.steps.iter().map(|step| step.text.clone());
        let texts =
            steps.chain([&astray, &stuck, &watched, &finished].map(String::clone)).collect();
        let view = Self { texts, ..Self::default() };

        if game.outcome() == Outcome::Won {
            return Self { text: if watching { watched } else { finished }, ..view };
        } else if let Some(before) = strayed_after(lesson, game) {
            let (stray, back) = (game.played()[before], game.played().len() - before);
            let cue = match back {
                1 => tr!("Take back {from} to {to}", from = stray.from, to = stray.to),
                _ => tr!("Take back {n} jump" | "Take back {n} jumps" % back),
            };
            // A step that invites wrong jumps is still true after one.
            let step = lesson.step(before);
            let text = match (step.guide, game.outcome()) {
                (Guide::Reason, _) => step.text.clone(),
                (_, Outcome::Playing) => astray,
                _ => stuck,
            };
            return Self { text, cue, ..view };
        }
        let played = game.played().len();
        let (step, next) = (lesson.step(played), next_jump(lesson, game, played));
        let left = step.jumps.end.saturating_sub(played);
        let cue = match (step.guide, next) {
            (Guide::Jump, Some(Jump { from, over, to, .. })) => {
                tr!("Jump {from} to {to}, over {over}", from, to, over)
            }
            (Guide::Peg, Some(Jump { from, .. })) => tr!("Jump with the peg on {from}", from),
            (Guide::Block, _) => {
                tr!("{n} jump clears the outline" | "{n} jumps clear the outline" % left)
            }
            // With no path, the game may be lost already.
            (Guide::Nothing, _) => wording::pegs_left(game.pegs().len()),
            _ => tr!("{n} jump to go" | "{n} jumps to go" % lesson.plan.len() - played),
        };
        // An emptied hole stays outlined only if it adjoins another hole of the block.
        let kept = game.pegs() | game.puzzle().board().neighbours(step.block);
        let block = if step.guide == Guide::Reason { Holes::NONE } else { step.block & kept };
        let named = if played == step.jumps.start { step.marked } else { Holes::NONE };
        let (helper, marked) = match (step.guide, next) {
            (Guide::Peg, Some(jump)) => (named, jump.from.into()),
            (Guide::Reason, _) => (Holes::NONE, named),
            _ => (named, Holes::NONE),
        };
        let arrow = next.filter(|_| step.guide == Guide::Jump);
        Self { text: step.text.clone(), cue, block, helper, marked, arrow, ..view }
    }
}

/// If the game is off the lesson's path, how many jumps lead to its last position that was on it.
pub(super) fn strayed_after(lesson: &Lesson, game: &Game) -> Option<usize> {
    let is_on_path = |&jumps: &usize| {
        lesson.step(jumps).guide == Guide::Nothing || next_jump(lesson, game, jumps).is_some()
    };
    let played = game.played().len();
    let last = || (0..=played).rev().find(is_on_path).filter(|&last| last < played);
    (game.outcome() != Outcome::Won).then(last)?
}

/// A jump towards the end of the step, from the position after some jumps of the game. Within the
/// holes that a step uses, any way to its end is as good as the plan's.
fn next_jump(lesson: &Lesson, game: &Game, played: usize) -> Option<Jump> {
    let (step, pegs) = (lesson.step(played), game.pegs_after(played));
    let planned = |jumps| game.puzzle().pegs().after(lesson.plan.iter().take(jumps));
    if pegs == planned(played) {
        return lesson.plan.get(played).copied();
    }
    let (jumps, end) = (&lesson.plan[step.jumps.clone()], planned(step.jumps.end));
    let way = || game.puzzle().board().way_within(jumps, pegs, end);
    (step.guide != Guide::Nothing).then(way)??.first().copied()
}
