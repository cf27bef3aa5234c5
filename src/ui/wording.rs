//! The game put into words, for labels and for the screen reader.

use tr::tr;

use crate::game::{Game, Goal, Holes};

pub fn pegs(count: usize) -> String {
    tr!("{n} peg" | "{n} pegs" % count)
}

pub fn moves(count: usize) -> String {
    tr!("{n} move" | "{n} moves" % count)
}

pub fn goal(goal: Goal) -> String {
    match (goal, goal.holes().only()) {
        (Goal::Anywhere, _) => tr!("Leave one peg, anywhere"),
        (_, Some(hole)) => tr!("Leave one peg on the star ({hole})", hole),
        (Goal::Pattern(holes), None) => {
            tr!("Leave {n} peg, on the star" | "Leave {n} pegs, on the stars" % holes.len())
        }
    }
}

/// What happened since the pegs were as `before`, and how many are left.
pub fn change(game: &Game, before: Holes) -> String {
    let (board, now) = (game.puzzle().board(), game.pegs());
    let left = pegs(now.len());
    match (board.jump_between(before, now), board.jump_between(now, before)) {
        (Some(jump), _) => {
            tr!(
                "{from} to {to}, took {over}. {left}",
                from = jump.from,
                to = jump.to,
                over = jump.over,
                left
            )
        }
        (_, Some(jump)) => {
            tr!("Took back {from} to {to}. {left}", from = jump.from, to = jump.to, left)
        }
        _ => left,
    }
}
