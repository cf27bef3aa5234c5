//! Where a puzzle that the user names comes from: the catalogue, a file or standard input.

use std::ffi::OsStr;
use std::io::{self, Read};
use std::{fmt, fs, path::PathBuf};

use tr::tr;

use super::reason;
use crate::catalogue::{self, Entry};
use crate::game::Game;
use crate::notation::{self, Readings, TEXT_LIMIT};
use crate::text::printable;

/// A puzzle, by the name that it was asked for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    /// A built-in puzzle.
    Entry(&'static Entry),
    /// A file of puzzle text.
    File(PathBuf),
    /// Puzzle text on standard input.
    Input,
}

/// Why a source gave no puzzle.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    /// Nothing has that name.
    #[error("{}", tr!("no such puzzle or file"))]
    Missing,
    /// The system refused to read it.
    #[error("{}", reason(.0))]
    System(#[from] io::Error),
    /// It is not puzzle text.
    #[error(transparent)]
    Text(#[from] notation::Error),
}

impl Source {
    /// What an argument means. An id comes before a file of that name, which `./` still reaches.
    pub fn named(name: &OsStr) -> Self {
        match name.to_str().and_then(catalogue::find) {
            Some(entry) => Self::Entry(entry),
            None if name == "-" => Self::Input,
            None => Self::File(name.into()),
        }
    }

    /// Every way to read it.
    pub fn readings(&self) -> Result<Readings, Unreadable> {
        Ok(match self {
            Self::Entry(entry) => Readings::of(Game::new(entry.puzzle())),
            _ => notation::readings(&notation::decode(&self.bytes()?)?, None)?,
        })
    }

    /// Its text, which stops just past the limit even if the input does not.
    pub fn bytes(&self) -> Result<Vec<u8>, Unreadable> {
        let input: Box<dyn Read> = match self {
            Self::Entry(entry) => return Ok(notation::write_puzzle(&entry.puzzle()).into()),
            Self::Input => Box::new(io::stdin()),
            Self::File(path) => match fs::File::open(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    return Err(Unreadable::Missing);
                }
                file => Box::new(file?),
            },
        };
        let mut bytes = Vec::new();
        input.take(TEXT_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A name that is safe to show.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Entry(entry) => f.write_str(entry.id),
            Self::File(path) => f.write_str(&printable(&path.to_string_lossy())),
            Self::Input => f.write_str(&tr!("standard input")),
        }
    }
}
