//! What can be wrong with puzzle text.

use tr::tr;

use crate::game::{BadPuzzle, Hole, Illegal, Puzzle};

/// A fault in puzzle text, and where it is.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("line {line}: {cause}", line = .line, cause = .cause))]
pub struct Error {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// The kinds of fault. Quoted text is already shortened and printable.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    #[error("{}", tr!("the text is over the limit of 1 MiB"))]
    TooLong,
    #[error("{}", tr!("the board is over the limit of 16×16 cells"))]
    TooBig,
    #[error("{}", tr!("the name is over the limit of {limit} characters", limit = Puzzle::NAME_LIMIT))]
    LongName,
    #[error("{}", tr!("there is no board diagram"))]
    NoDiagram,
    #[error("{}", tr!("unknown key “{key}”", key = .0))]
    UnknownKey(String),
    #[error("{}", tr!("the key “{key}” is repeated", key = .0))]
    RepeatedKey(String),
    #[error("{}", tr!("unknown lattice “{word}”: use square, diagonal or triangular", word = .0))]
    UnknownLattice(String),
    #[error("{}", tr!("“{symbol}” is not a peg, an empty hole or a gap", symbol = .0))]
    UnknownSymbol(String),
    #[error("{}", tr!("“{symbol}” does not go with the diagram's other symbols", symbol = .0))]
    MixedSymbol(char),
    #[error("{}", tr!("the diagram is ambiguous: add a line “peg: .” or “peg: o” to say which is a peg"))]
    AmbiguousPegs,
    #[error("{}", tr!("“{word}” is not a symbol for a peg", word = .0))]
    UnknownPeg(String),
    #[error("{}", tr!("the cells of this row do not line up with the rows above"))]
    Misaligned,
    #[error("{}", tr!("this row seems to have lost its indent: restore it, or put a line “board:” above"))]
    LostIndent,
    #[error("{}", tr!("the rows are staggered, so the lattice must be triangular"))]
    Staggered,
    #[error("{}", tr!("there is already a diagram above"))]
    TwoDiagrams,
    #[error("{}", tr!("the number of cells in this game ID should be {count}", count = .0))]
    GameIdLength(usize),
    #[error("{}", tr!("the hole numbers are ambiguous, since two numberings are legal: name the holes, as in d2-d4"))]
    AmbiguousNumbers,
    #[error("{}", tr!("{jump} is not legal, however the holes are numbered", jump = .0))]
    NoNumbering(String),
    #[error("{}", tr!("“{word}” is not a hole from a1 to p16", word = .0))]
    NotAHole(String),
    #[error("{}", tr!("“{word}” is not a jump such as d2-d4", word = .0))]
    NotAJump(String),
    #[error("{}", tr!("{from}-{to} is not legal: {reason}", from = .0, to = .1, reason = .2))]
    Illegal(Hole, Hole, Illegal),
    #[error(transparent)]
    Puzzle(#[from] BadPuzzle),
}
