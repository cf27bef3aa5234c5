//! The game put into words, for labels and for the screen reader.

use tr::tr;

use super::Event;
use crate::analysis::Grade;
pub use crate::analysis::{jump_name as jump, losing_jump};
use crate::catalogue::Generated;
use crate::game::{Goal, Jump, Puzzle};
use crate::text::sentences;

/// What to call a puzzle that is not built in.
pub fn name(puzzle: &Puzzle) -> String {
    match puzzle.name() {
        "" => tr!("Untitled Puzzle"),
        name => Generated::named(name).map_or_else(|| name.to_owned(), Generated::title),
    }
}

/// "3 pegs".
pub fn pegs(count: usize) -> String {
    tr!("{n} peg" | "{n} pegs" % count)
}

/// "3 pegs left".
pub fn pegs_left(count: usize) -> String {
    tr!("{n} peg left" | "{n} pegs left" % count)
}

/// "3 moves".
pub fn moves(count: usize) -> String {
    tr!("{n} move" | "{n} moves" % count)
}

/// "3 of 20 solved".
pub fn solved_of(solved: usize, count: usize) -> String {
    tr!("{solved} of {count} solved", solved, count)
}

/// "1:05", or "1:01:05".
pub fn time(millis: u64) -> String {
    let (minutes, seconds) = (millis / 60_000, millis / 1000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// What the player must do. A hole is named only if `with_names`, where the player can see them.
pub fn goal(goal: Goal, with_names: bool) -> String {
    match (goal, goal.holes().only()) {
        (Goal::Anywhere, _) => tr!("Leave one peg, anywhere"),
        (_, Some(hole)) if with_names => tr!("Leave one peg on the star ({hole})", hole),
        (_, Some(_)) => tr!("Leave one peg on the star"),
        (Goal::Pattern(holes), None) => {
            tr!("Leave {n} peg, on the star" | "Leave {n} pegs, on the stars" % holes.len())
        }
    }
}

/// "Try d2 to d4".
pub fn suggestion(next: Jump) -> String {
    tr!("Try {from} to {to}", from = next.from, to = next.to)
}

/// A word for the landing of a jump.
pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Winning => tr!("safe"),
        Grade::Losing => tr!("loses"),
        Grade::Undecided => tr!("not sure"),
    }
}

/// What happened on the board, and how many pegs are left.
pub fn events(events: &[Event], left: usize) -> String {
    let jump = |event: &Event| match *event {
        Event::Jumped(jump) | Event::Won(jump) => Some(jump),
        Event::TookBack(_) | Event::Moved => None,
    };
    let run: Vec<_> = events.iter().filter_map(jump).collect();
    let happened = match (run.first().zip(run.last()), events) {
        (Some((first, last)), _) => {
            let over = run.iter().map(|jump| jump.over.to_string()).collect::<Vec<_>>().join(" ");
            tr!("{from} to {to}, took {over}", from = first.from, to = last.to, over)
        }
        (_, &[Event::TookBack(Jump { from, to, .. })]) => {
            tr!("Took back {from} to {to}", from, to)
        }
        _ => String::new(),
    };
    sentences([happened, pegs(left)])
}
