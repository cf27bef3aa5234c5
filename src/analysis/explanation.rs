//! What the coach says, with what it points at on the board.

use tr::tr;

use crate::game::{Holes, Jump};

/// Two lines that are true of the position on the board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Explanation {
    /// The point.
    pub title: String,
    /// How to see it.
    pub detail: String,
    /// What they speak of.
    pub pointing: Pointing,
}

/// What the coach puts on the board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pointing {
    /// Holes with a line round them.
    pub outlined: Holes,
    /// Holes with a sign on them.
    pub signs: Vec<(Sign, Holes)>,
    /// Jumps to play, or that would have won.
    pub arrows: Vec<Jump>,
    /// The jump that lost.
    pub losing: Option<Jump>,
}

/// What is shown on a hole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// The peg to jump with, or another that has a part to play.
    Marked,
    /// The peg that helps to clear a block.
    Helper,
    /// A peg that may never be cleared.
    Doomed,
    /// What a peg there counts for.
    Weight(i8),
    /// One of three colours.
    Colour(usize),
}

impl Sign {
    /// What it adds to the name of a hole.
    pub fn spoken(self) -> String {
        match self {
            Self::Marked | Self::Doomed => tr!("marked"),
            Self::Helper => tr!("marked as the helper"),
            Self::Weight(weight) => tr!("counts {weight}", weight),
            Self::Colour(0) => tr!("blue circle"),
            Self::Colour(1) => tr!("orange triangle"),
            Self::Colour(_) => tr!("purple square"),
        }
    }
}

/// "d2 to d4".
pub fn jump_name(jump: Jump) -> String {
    tr!("{from} to {to}", from = jump.from, to = jump.to)
}

/// "d2 to d4, f4 to d4".
pub fn jump_names(jumps: &[Jump]) -> String {
    jumps.iter().copied().map(jump_name).collect::<Vec<_>>().join(", ")
}

impl Pointing {
    /// Only a jump to play, if there is one.
    pub fn at(jump: Option<Jump>) -> Self {
        Self { arrows: jump.into_iter().collect(), ..Self::default() }
    }

    /// The holes that are outlined or signed, by name, for those who do not see them.
    pub fn spoken(&self) -> Vec<String> {
        let signs = self.signs.iter().map(|&(sign, holes)| match sign {
            Sign::Marked | Sign::Helper | Sign::Doomed => (holes, tr!("Marked: {holes}", holes)),
            Sign::Weight(weight) => (holes, tr!("Counting {weight}: {holes}", weight, holes)),
            // Translators: a colour, such as "blue circle", and the holes that have it.
            Sign::Colour(_) => (holes, tr!("{colour}: {holes}", colour = sign.spoken(), holes)),
        });
        let outlined = (self.outlined, tr!("Outlined: {holes}", holes = self.outlined));
        let parts = [outlined].into_iter().chain(signs);
        let parts = parts.filter(|(holes, _)| !holes.is_empty()).map(|(_, text)| text);
        // Other arrows are named by the words that they go with.
        let instead = self.losing.filter(|_| !self.arrows.is_empty());
        parts
            .chain(instead.map(|_| tr!("Winning: {jumps}", jumps = jump_names(&self.arrows))))
            .collect()
    }
}

impl Explanation {
    /// All of it in words.
    pub fn spoken(&self) -> String {
        let parts =
            [self.title.clone(), self.detail.clone()].into_iter().chain(self.pointing.spoken());
        crate::text::sentences(parts)
    }
}
