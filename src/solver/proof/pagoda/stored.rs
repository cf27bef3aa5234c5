//! Pagodas for the classic boards, learnt ahead of time and checked again when they are loaded.
//!
//! A file is a diagram, a blank line, and then a line for each pagoda: its weights in the
//! reading order of the holes.

use super::{Library, Pagoda};
use crate::game::{Board, Lattice};
use crate::solver::bits::{Bits, Layout};

const FILES: [&str; 4] = [
    include_str!("../../../../data/pagodas/english.txt"),
    include_str!("../../../../data/pagodas/french.txt"),
    include_str!("../../../../data/pagodas/square6.txt"),
    include_str!("../../../../data/pagodas/wiegleb.txt"),
];

/// A library that holds the stored pagodas of the board, if it has any.
pub fn library<const N: usize>(layout: &Layout<N>) -> Library {
    let mut library = Library::new(layout);
    let heading = heading(layout.board.in_corner());
    let files = FILES.into_iter().filter(|_| layout.board.lattice == Lattice::Square);
    let lines = files.filter_map(|file| file.strip_prefix(&heading)).flat_map(str::lines);
    let bits: Vec<_> = layout.board.holes.iter().map(|hole| layout.bit(hole)).collect();
    for line in lines {
        let mut weights = vec![0; Bits::<N>::WIDTH];
        bits.iter()
            .zip(line.split(' '))
            .for_each(|(&bit, weight)| weights[bit] = weight.parse().unwrap_or(0));
        Pagoda::checked(weights, layout).inspect(|pagoda| library.add(pagoda));
    }
    library
}

/// The file for a library.
pub fn write<const N: usize>(layout: &Layout<N>, library: &Library) -> String {
    let mut file = heading(layout.board);
    for Pagoda(weights) in &library.originals {
        let weights: Vec<_> =
            layout.board.holes.iter().map(|hole| weights[layout.bit(hole)].to_string()).collect();
        file += &(weights.join(" ") + "\n");
    }
    file
}

fn heading(board: Board) -> String {
    crate::notation::rows(board, board.holes).join("\n") + "\n\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(file: &str) -> Option<(Board, &str)> {
        let (puzzle, lines) = file.split_once("\n\n")?;
        Some((crate::notation::read(puzzle).ok()?.puzzle().board(), lines))
    }

    #[test]
    fn every_stored_line_is_a_pagoda_of_its_board() {
        for file in FILES {
            let layout = Layout::<1>::new(split(file).unwrap().0).unwrap();
            let library = library(&layout);
            assert!(library.len() > 64);
            assert_eq!(write(&layout, &library), file);
        }
    }
}
