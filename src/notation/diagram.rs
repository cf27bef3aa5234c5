//! Reads the picture of the board.

use super::{Cause, Error, Line};
use crate::game::{Hole, Holes};
use crate::text::excerpt;

/// The holes of a diagram, and those of them that have a peg.
pub(super) fn read(rows: &[Line]) -> Result<(Holes, Holes), Error> {
    let (mut holes, mut pegs) = (Holes::NONE, Holes::NONE);
    for (row, line) in rows.iter().enumerate() {
        for (column, symbol) in line.text.chars().enumerate() {
            let hole = Hole::new(column, row).ok_or_else(|| line.error(Cause::TooBig))?;
            match symbol {
                'x' => (holes, pegs) = (holes | hole, pegs | hole),
                'o' => holes = holes | hole,
                '-' => {}
                _ => return Err(line.error(Cause::UnknownSymbol(excerpt(&symbol.to_string())))),
            }
        }
    }
    Ok((holes, pegs))
}
