//! Colours told apart as broadly as a player does, so that the artwork is free to change.

use crate::desktop::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Black,
    Red,
    Yellow,
    Pale,
    Other(Colour),
}

impl Look {
    pub fn of(colour: Colour) -> Self {
        match colour.into() {
            (..90, ..90, ..100) => Self::Black,
            (130.., ..90, ..90) => Self::Red,
            (200.., 190.., ..140) => Self::Yellow,
            (200.., 180.., 140..) => Self::Pale,
            _ => Self::Other(colour),
        }
    }
}
