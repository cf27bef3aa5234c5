//! What the board is given to show.

use crate::analysis::{Grades, Sign};
use crate::editor::DraftGrid;
use crate::game::{Board, Holes, Jump, Puzzle, Step};
use crate::ui::paint::Sprite;

/// What the board shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scene {
    pub(super) board: Board,
    /// The holes, and any spare cells that could become holes.
    pub(super) cells: Holes,
    /// The cell that goes by the name `a1`.
    pub(super) origin: Step,
    pub(super) goal: Holes,
    /// Whether pegs hide any of the goal from the start, so that they must show it themselves.
    pub(super) starred: bool,
    pub(super) pegs: Holes,
    pub(super) won: bool,
}

impl Scene {
    /// A position of a puzzle.
    pub fn new(puzzle: &Puzzle, pegs: Holes) -> Self {
        Self {
            board: puzzle.board(),
            cells: puzzle.board().holes,
            origin: (0, 0),
            goal: puzzle.goal().holes(),
            starred: !(puzzle.goal().holes() & puzzle.pegs()).is_empty(),
            pegs,
            won: puzzle.goal().is_met(pegs),
        }
    }

    /// Some pegs on a board, with no goal.
    pub fn of_board(board: Board, pegs: Holes) -> Self {
        Self { board, cells: board.holes, pegs, ..Self::default() }
    }

    /// A draft and its spare cells.
    pub(in crate::ui) fn of_grid(DraftGrid { draft, origin, cells }: &DraftGrid) -> Self {
        let (board, goal) = (draft.board(), draft.target().holes());
        Self {
            board,
            cells: *cells,
            origin: *origin,
            goal,
            starred: true,
            pegs: draft.pegs(),
            won: false,
        }
    }

    /// The board as it would be with a hole in every cell.
    pub(super) fn field(&self) -> Board {
        Board { holes: self.cells, ..self.board }
    }
}

/// What the coach has put on the board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Marks {
    /// Jumps to draw.
    pub arrows: Vec<Jump>,
    /// One to draw as a mistake.
    pub losing: Option<Jump>,
    /// The jumps that the peg in hand can make are marked on their landings.
    pub grades: Grades,
}

/// A sprite over some holes, and what it adds to their accessible names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    pub holes: Holes,
    pub sprite: Sprite,
    pub spoken: Option<String>,
}

impl Note {
    /// How the coach's signs are shown among some pegs.
    pub fn of_signs(signs: &[(Sign, Holes)], pegs: Holes) -> Vec<Self> {
        let note = |&(sign, holes): &(Sign, Holes), filled| Self {
            holes: if filled { holes & pegs } else { holes - pegs },
            sprite: match sign {
                Sign::Marked => Sprite::Marked,
                Sign::Helper => Sprite::Helper,
                Sign::Doomed => Sprite::Doomed,
                Sign::Weight(weight) => Sprite::Weight { weight, filled },
                Sign::Colour(colour) => Sprite::Colour { colour, filled },
            },
            spoken: Some(sign.spoken()),
        };
        signs.iter().flat_map(|sign| [note(sign, true), note(sign, false)]).collect()
    }
}
