//! What counts as a record.

use super::Attempts;
use crate::game::Outcome;
use crate::store::{Best, Bests, Help, Record, StarMoves};

/// What an attempt did better than any before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NewRecord {
    /// It is the first win.
    Win,
    /// It is the shortest.
    Moves,
    /// It is the quickest win.
    Time,
    /// It is the first win without the coach, or the shortest such.
    Unaided,
    /// It was lost with fewer pegs left.
    Pegs,
}

/// Takes in the attempt on the board, if it is over and the player's own. Gives the best thing to
/// say of it.
pub fn note(record: &mut Record, attempts: &Attempts) -> Option<NewRecord> {
    let (game, cost) = (attempts.game(), attempts.cost());
    let (pegs, won) = (game.pegs().len(), game.outcome() == Outcome::Won);
    // To take more pegs than a pattern leaves is no nearer to it.
    let overshot = pegs < game.puzzle().goal().pegs();
    let over = game.outcome() != Outcome::Playing && !game.played().is_empty();
    if !over || overshot || cost.help == Help::Given {
        return None;
    }
    let helped = cost.help != Help::None;
    let best = Bests {
        pegs: Some(Best { value: pegs, helped }),
        moves: won.then(|| Best { value: game.moves(), helped }),
        millis: won.then_some(Best { value: cost.millis, helped }),
        unaided: won && !helped,
        star_moves: StarMoves { unaided: (won && !helped).then(|| game.moves()), former: None },
    };
    let before = record.best;
    merge(record, Record { puzzle: record.puzzle.clone(), best, win: game.played().to_vec() });
    let after = record.best;
    let news = [
        (NewRecord::Win, won && before.moves.is_none()),
        (NewRecord::Unaided, before.unaided != after.unaided),
        (NewRecord::Moves, differs(before.moves, after.moves)),
        (NewRecord::Unaided, before.star_moves != after.star_moves),
        (NewRecord::Time, differs(before.millis, after.millis)),
        (NewRecord::Pegs, differs(before.pegs, after.pegs)),
    ];
    news.into_iter().find_map(|(kind, is_new)| is_new.then_some(kind))
}

/// Keeps the better of each result.
pub fn merge(record: &mut Record, other: Record) {
    let (old, new) = (record.best, other.best);
    record.best = Bests {
        pegs: better(old.pegs, new.pegs),
        moves: better(old.moves, new.moves),
        millis: better(old.millis, new.millis),
        unaided: old.unaided || new.unaided,
        star_moves: StarMoves {
            unaided: better(old.star_moves.unaided, new.star_moves.unaided),
            former: better(old.star_moves.former, new.star_moves.former),
        },
    };
    if record.best.moves != old.moves {
        record.win = other.win;
    }
}

fn better<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}

fn differs<T: PartialEq>(one: Option<Best<T>>, other: Option<Best<T>>) -> bool {
    one.map(|best| best.value) != other.map(|best| best.value)
}
