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
    /// A peg that has a part to play.
    Marked,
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
            Self::Weight(weight) => tr!("counts {weight}", weight),
            Self::Colour(0) => tr!("blue circle"),
            Self::Colour(1) => tr!("orange triangle"),
            Self::Colour(_) => tr!("purple square"),
        }
    }
}

impl Pointing {
    /// Only a jump to play, if there is one.
    pub fn at(jump: Option<Jump>) -> Self {
        Self { arrows: jump.into_iter().collect(), ..Self::default() }
    }

    /// The holes that are outlined or signed, by name, for those who do not see them.
    pub fn spoken(&self) -> Vec<String> {
        let signs = self.signs.iter().map(|&(sign, holes)| match sign {
            Sign::Marked | Sign::Doomed => (holes, tr!("Marked: {holes}", holes)),
            Sign::Weight(weight) => (holes, tr!("Counting {weight}: {holes}", weight, holes)),
            // Translators: a colour, such as "blue circle", and the holes that have it.
            Sign::Colour(_) => (holes, tr!("{colour}: {holes}", colour = sign.spoken(), holes)),
        });
        let outlined = (self.outlined, tr!("Outlined: {holes}", holes = self.outlined));
        let parts = [outlined].into_iter().chain(signs);
        parts.filter(|(holes, _)| !holes.is_empty()).map(|(_, text)| text).collect()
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
