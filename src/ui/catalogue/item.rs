//! What a tile stands for.

use crate::catalogue::Entry;
use crate::game::Puzzle;
use crate::store::{Key, Own};
use crate::ui::wording;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Item {
    BuiltIn(&'static Entry),
    Own(Own),
}

impl Item {
    pub fn entry(&self) -> Option<&'static Entry> {
        match self {
            Self::BuiltIn(entry) => Some(entry),
            Self::Own(_) => None,
        }
    }

    pub fn key(&self) -> Key {
        match self {
            Self::BuiltIn(entry) => Key::of_entry(entry),
            Self::Own(own) => own.key(),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::BuiltIn(entry) => entry.title(),
            Self::Own(own) => wording::name(&own.puzzle),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::BuiltIn(entry) => entry.puzzle(),
            Self::Own(own) => own.puzzle.clone(),
        }
    }
}
