//! The stored form of a game. Loading replays every jump, so no file yields an illegal position.

use serde::{Deserialize, Serialize};

use super::run::{Account, Run};
use crate::notation::{self, write_jumps, write_puzzle};

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub(super) struct SavedGame(pub Run);

#[derive(Serialize, Deserialize)]
struct Fields {
    puzzle: String,
    line: String,
    played: usize,
    attempts: Vec<String>,
    #[serde(default)]
    cost: Account,
}

impl From<SavedGame> for Fields {
    fn from(SavedGame(Run { game, account }): SavedGame) -> Self {
        Self {
            puzzle: write_puzzle(game.puzzle()),
            line: write_jumps(game.line()),
            played: game.played().len(),
            attempts: game.attempts().iter().map(|line| write_jumps(line)).collect(),
            cost: account,
        }
    }
}

impl TryFrom<Fields> for SavedGame {
    type Error = Box<dyn std::error::Error>;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let start = notation::read(&fields.puzzle)?;
        let mut game = notation::play(&start, &fields.line)?;
        if fields.played > game.line().len() {
            return Err("more jumps played than recorded".into());
        }
        game.seek(fields.played);
        for attempt in fields.attempts.iter().rev() {
            game.adopt(&notation::play(&start, attempt)?);
        }
        Ok(Self(Run { game, account: fields.cost }))
    }
}
