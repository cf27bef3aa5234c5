//! The boards whose outlines are known, which helps where the text is loose about its own.

use std::sync::LazyLock;

use crate::game::{Board, Hole, Holes, Lattice, SIDE, Symmetry};

/// How many holes each row has, when the rows are centred.
const SQUARE: [&[usize]; 5] = [
    &[3, 3, 7, 7, 7, 3, 3],
    &[3, 5, 7, 7, 7, 5, 3],
    &[3, 3, 3, 9, 9, 9, 3, 3, 3],
    &[1, 3, 5, 7, 9, 7, 5, 3, 1],
    &[1, 3, 5, 7, 5, 3, 1],
];
const HEXAGONS: [&[usize]; 2] = [&[3, 4, 5, 4, 3], &[4, 5, 6, 7, 6, 5, 4]];

/// Triangles are known on their base and on their tip.
pub static KNOWN: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let triangles = (4..=SIDE).flat_map(|side| [(1..=side).collect(), (1..=side).rev().collect()]);
    let staggered = triangles.chain(HEXAGONS.map(Vec::from));
    let square = SQUARE.iter().map(|rows| centred(rows, Lattice::Square));
    square.chain(staggered.map(|rows: Vec<_>| centred(&rows, Lattice::Triangular))).collect()
});

fn centred(rows: &[usize], lattice: Lattice) -> Board {
    // On a triangular board, each row is drawn half a cell left of the one above.
    let slant = usize::from(lattice == Lattice::Triangular);
    let first = |(row, length): (usize, &usize)| (SIDE + slant * row + rows[0] % 2 - length) / 2;
    let left = rows.iter().enumerate().map(first).min().unwrap_or(0);
    let holes = rows.iter().enumerate().flat_map(|(row, length)| {
        let start = first((row, length)) - left;
        (start..start + length).filter_map(move |column| Hole::new(column, row))
    });
    Board { holes: holes.collect(), lattice }
}

/// Whether the holes make a known board, wherever they lie in the grid.
pub fn is_known(board: Board) -> bool {
    let lattice = if board.lattice == Lattice::Diagonal { Lattice::Square } else { board.lattice };
    KNOWN.contains(&Board { lattice, ..board.in_corner() })
}

/// Whether a known board of the same span but with fewer holes has room for all the pegs.
pub fn has_smaller(board: Board, pegs: Holes) -> bool {
    KNOWN.iter().any(|known| {
        let is_part = known.holes != board.holes && (known.holes - board.holes).is_empty();
        is_part && known.lattice == board.lattice && (pegs - known.holes).is_empty()
    })
}

pub fn is_triangle(board: Board) -> bool {
    let side = board.holes.iter().map(Hole::row).max().map_or(0, |last| last as usize + 1);
    board.lattice == Lattice::Triangular && board.holes.len() == side * (side + 1) / 2
}

/// Whether it is a triangle upside down, which nothing but a picture can tell from one on its base.
pub fn is_on_its_tip(board: Board) -> bool {
    is_triangle(board) && board.holes.iter().nth(1).is_some_and(|hole| hole.row() == 0)
}

pub fn is_symmetric(board: Board) -> bool {
    Symmetry::of(board).len() > 1
}

pub fn has_unbroken_rows(board: Board) -> bool {
    let ends_run = |hole: &Hole| board.neighbour(*hole, (1, 0)).is_none();
    board.holes.iter().filter(ends_run).map(Hole::row).is_sorted_by(|above, below| above < below)
}

pub fn is_connected(board: Board) -> bool {
    let mut reached: Holes = board.holes.first().into_iter().collect();
    let mut fresh = reached;
    while !fresh.is_empty() {
        fresh = board.neighbours(fresh) - reached;
        reached = reached | fresh;
    }
    reached == board.holes
}
