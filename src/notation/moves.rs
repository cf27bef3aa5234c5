//! Reads moves and plays them.

use super::{Cause, Error, Line};
use crate::game::Game;
use crate::text::excerpt;

/// The game after the moves in the text.
pub fn play(game: &Game, text: &str) -> Result<Game, Error> {
    play_lines(game.clone(), &Line::all(text).collect::<Vec<_>>())
}

pub(super) fn play_lines(mut game: Game, lines: &[Line]) -> Result<Game, Error> {
    for line in lines {
        for run in line.text.split([',', ' ']).filter(|run| !run.is_empty()) {
            let holes =
                run.split('-').map(|name| line.hole(name)).collect::<Result<Vec<_>, _>>()?;
            if holes.len() < 2 {
                return Err(line.error(Cause::NotAJump(excerpt(run))));
            }
            for pair in holes.windows(2) {
                game.play(pair[0], pair[1])
                    .map_err(|reason| line.error(Cause::Illegal(pair[0], pair[1], reason)))?;
            }
        }
    }
    Ok(game)
}
