//! A whole position in one image, for where there are too many boards to paint in a frame.

use super::ink::{self, Look, Pixels};
use super::{Marble, Setting, Sprite, surface};
use crate::game::{Holes, Puzzle};
use crate::ui::geometry::{Geometry, Point};

/// Paints the start of a puzzle in a square of `side` logical pixels. Any thread may call this.
pub fn picture(puzzle: &Puzzle, block: Holes, side: i32, scale: i32, look: Look) -> Option<Pixels> {
    let geometry = Geometry::fit(puzzle.board(), side, side);
    let setting = Setting { geometry, goal: puzzle.goal().holes(), block, scale, look };
    Pixels::paint(Point::new(side.into(), side.into()), scale, |cr| {
        ink::shifted(cr, geometry.corner, || surface::paint(cr, &setting.unplaced()))?;
        surface::repeat(cr, &setting, puzzle.pegs(), Sprite::Peg(Marble::Black).reach(), |cr| {
            Sprite::Peg(Marble::Black).paint(cr, look, geometry.board.lattice)
        })
    })
}
