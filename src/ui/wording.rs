//! The game put into words, for labels and for the screen reader.

use std::{cmp::Ordering, time::Duration};

use tr::tr;

use crate::coach::{Grade, Mistake};
use crate::game::{Game, Goal, Holes, Jump, Puzzle};

/// What to call a puzzle that is not built in.
pub fn name(puzzle: &Puzzle) -> String {
    match puzzle.name() {
        "" => tr!("Untitled Puzzle"),
        name => name.to_owned(),
    }
}

pub fn pegs(count: usize) -> String {
    tr!("{n} peg" | "{n} pegs" % count)
}

pub fn moves(count: usize) -> String {
    tr!("{n} move" | "{n} moves" % count)
}

pub fn against_par(count: usize, par: usize) -> String {
    let moves = moves(count);
    match count.cmp(&par) {
        Ordering::Less => tr!("{moves}, {gap} under par", moves, gap = par - count),
        Ordering::Equal => tr!("{moves}, on par", moves),
        Ordering::Greater => tr!("{moves}, {gap} over par", moves, gap = count - par),
    }
}

pub fn time(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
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

pub fn jump(jump: Jump) -> String {
    tr!("{from} to {to}", from = jump.from, to = jump.to)
}

pub fn losing_jump(played: Jump) -> String {
    tr!("{jump} lost the game", jump = jump(played))
}

pub fn better_jump(mistake: &Mistake) -> String {
    match mistake.better {
        Some(better) => tr!("{jump} would have won", jump = jump(better)),
        None => tr!("The goal was already met"),
    }
}

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Winning => tr!("safe"),
        Grade::Losing => tr!("loses"),
        Grade::Undecided => tr!("not sure"),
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
