//! What the status bar says while the coach is silent.

use tr::tr;

use crate::catalogue::{self, Collection};
use crate::game::{Lattice, Outcome};
use crate::store::{Aid, Feat};
use crate::ui::{session::Session, status_bar::Status, wording};

/// How the player's game stands, against par and against their records.
pub fn standing(session: &Session) -> Status {
    let game = session.game();
    let mut status = Status::of(&game);
    let given = session.aid() == Aid::Given;
    // A lesson teaches a safe way, and not the shortest.
    let par = session
        .entry()
        .filter(|entry| entry.collection != Collection::Lessons)
        .map(|entry| entry.par);
    match game.outcome() {
        Outcome::Won => {
            if let Some(par) = par {
                status.detail = wording::against_par(game.moves(), par);
            }
            match session.feat() {
                Some(Feat::Time) => status.title = tr!("Solved! Record time"),
                Some(Feat::Unaided) => status.title = tr!("Solved unaided!"),
                Some(Feat::Moves | Feat::Pegs) => status.title = tr!("Solved! New record"),
                None if given => status.title = tr!("Solved, off the record"),
                None => {}
            }
        }
        Outcome::Playing if given => {
            status.detail = tr!("{moves}, off the record", moves = status.detail);
        }
        Outcome::Playing => status.detail = remark(session, par).unwrap_or(status.detail),
        Outcome::Stuck if session.feat().is_some() => {
            status.detail = tr!("New record: {pegs}", pegs = wording::pegs(game.pegs().len()));
        }
        _ => {}
    }
    status
}

/// What is worth more than the bare count of moves: a rule that may be new, or par to a past winner.
fn remark(session: &Session, par: Option<usize>) -> Option<String> {
    let game = session.game();
    if game.line().is_empty() && session.entry() == Some(catalogue::first()) {
        Some(tr!("Your move: jump a peg over its neighbour"))
    } else if game.played().is_empty() && game.puzzle().board().lattice == Lattice::Diagonal {
        Some(tr!("Pegs can jump diagonally too"))
    } else {
        let par = par.filter(|_| session.record().moves().is_some())?;
        Some(tr!("{moves}, par {par}", moves = wording::moves(game.moves()), par))
    }
}
