//! A stage in words, and on the board.

use tr::tr;

use super::{Aim, Shape, Stage};
use crate::analysis::{Explanation, Pointing, Sign};
use crate::game::Holes;

impl Stage {
    /// The idea of the stage, which does not give away its jumps. A plain jump has none.
    pub fn idea(&self) -> Option<Explanation> {
        let (mover, length) = (Holes::from(self.jumps[0].from), self.jumps.len());
        let (title, detail, outlined, marked) = match self.aim {
            Aim::Clear(block) => {
                let title = match block.shape {
                    Shape::Three => tr!("Clear this block of three"),
                    Shape::Six => tr!("Clear this block of six"),
                    Shape::Arm => tr!("Clear this arm"),
                    Shape::Ell => tr!("Clear this L"),
                    Shape::Other => tr!("Clear this peg" | "Clear these {n} pegs" % length),
                };
                let helpers = block.helpers.len();
                // No lesson has taught a block without a name, so its helper is explained.
                let detail = match block.shape {
                    Shape::Other => {
                        tr!("The marked peg helps, and its hole is filled again at the end"
                            | "The {n} marked pegs help, and their holes are filled again at the end"
                                % helpers)
                    }
                    _ => tr!("Use the marked peg as the helper"
                        | "Use the {n} marked pegs as helpers" % helpers),
                };
                (title, detail, block.holes, block.helpers)
            }
            Aim::Prepare(block) => {
                let title = match block.shape {
                    Shape::Three => tr!("Set up a block of three here"),
                    Shape::Six => tr!("Set up a block of six here"),
                    Shape::Arm => tr!("Get ready to clear this arm"),
                    Shape::Ell => tr!("Set up an L here"),
                    Shape::Other => tr!("Get ready to clear these holes"),
                };
                let detail = tr!("It takes {n} jump. Begin with the marked peg"
                    | "It takes {n} jumps. Begin with the marked peg" % length);
                (title, detail, block.holes, mover)
            }
            Aim::Finish => {
                let detail = tr!("The marked peg takes the last one"
                    | "The marked peg takes {n} in a row" % length);
                (tr!("One move wins"), detail, Holes::NONE, mover)
            }
            Aim::Fetch(stray) => (
                tr!("Fetch this stray peg"),
                tr!("Bring the marked peg next to it"),
                stray.into(),
                mover,
            ),
            Aim::Corner => (
                tr!("Empty this corner"),
                tr!("Nothing can jump over it, so its peg can only jump out"),
                mover,
                Holes::NONE,
            ),
            Aim::OnlyWay => (
                tr!("Only one jump still wins"),
                tr!("It is by the marked peg"),
                Holes::NONE,
                mover,
            ),
            Aim::Run => {
                let detail = tr!("The marked peg takes the next one"
                    | "The marked peg can take {n} in a row" % length);
                (tr!("Look for a run"), detail, Holes::NONE, mover)
            }
            Aim::Jump => return None,
        };
        let sign = if matches!(self.aim, Aim::Clear(_)) { Sign::Helper } else { Sign::Marked };
        let signs = vec![(sign, marked)];
        Some(Explanation {
            title,
            detail,
            pointing: Pointing { outlined, signs, ..Pointing::default() },
        })
    }

    /// As much of an idea as is still true with these pegs, on their way through the stages. Only
    /// its title is to be shown.
    pub fn caption_among(stages: &[Self], pegs: Holes) -> Option<Explanation> {
        stages.iter().find(|stage| stage.end().len() < pegs.len())?.caption(pegs)
    }

    /// The same, on the way through this stage.
    pub fn caption(&self, pegs: Holes) -> Option<Explanation> {
        let mut idea = self.idea()?;
        if pegs != self.start || !matches!(self.aim, Aim::Clear(_)) {
            idea.pointing.signs.clear();
        }
        (pegs == self.start || matches!(self.aim, Aim::Clear(_) | Aim::Prepare(_) | Aim::Finish))
            .then_some(idea)
    }
}
