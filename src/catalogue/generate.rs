//! Makes puzzles by playing backwards from the goal, so that every one has a solution.
//!
//! Nothing here looks at a clock, a thread or a floating-point number that could differ between
//! machines, so a seed gives the same puzzle everywhere.

use std::hash::{BuildHasher, RandomState};

use chrono::{Datelike, NaiveDate};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Entry;
use super::difficulty::{measure, untidiness};
use super::seed_board::{Bits, SeedBoard, hash, tie_break};
use super::{Generated, Recipe};
use crate::game::{Board, Goal, Holes, Puzzle, Symmetry};

/// Positions kept in each layer of backward play. It takes many to come upon a symmetric start, or
/// one of a given lot. Otherwise few are kept, since the tidiest of many is too often the same.
const WIDE: usize = 48;
const NARROW: usize = 4;
/// Games played backwards before settling for the nearest difficulty.
const TRIES: usize = 24;
/// Starts whose difficulty is measured before settling for the nearest.
const MEASUREMENTS: usize = 4;
const FEWEST_JUMPS: usize = 4;
/// The usual number of jumps at each difficulty.
const JUMPS: [usize; 5] = [5, 7, 11, 19, 30];
/// With fewer holes, or at a lower difficulty, there are too few symmetric starts to go round.
const SYMMETRIC_HOLES: usize = 28;
const SYMMETRIC_DIFFICULTY: u8 = 4;
/// Every start falls into one of this many lots. Each time that a board has the daily puzzle, it
/// takes the next lot, so no daily puzzle can come again within 6 × 610 days, which is ten years.
const LOTS: u64 = 610;

/// The kind of start to look for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Any,
    /// As far as the board lets it be.
    Symmetric,
    InLot(u64),
}

/// A solvable puzzle on an entry's board, as near to the difficulty as the board allows.
pub fn random(board: &'static Entry, difficulty: u8, seed: u64) -> Puzzle {
    let usual = board.puzzle();
    let roomy = usual.board().holes.len() >= SYMMETRIC_HOLES;
    let kind =
        if roomy && difficulty >= SYMMETRIC_DIFFICULTY { Kind::Symmetric } else { Kind::Any };
    let made = search(usual.board(), kind, 1, difficulty, seed).unwrap_or(usual);
    made.named(&Generated::Random(Recipe { board, difficulty, seed }).to_string())
}

/// A seed below this is short enough to pass on.
pub const SEEDS: u64 = 1_000_000;

/// A short seed that is unlikely to have come up before.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(0) % SEEDS
}

/// The puzzle of a date. The board changes daily, and the difficulty rises through each week.
pub fn daily(date: NaiveDate) -> Puzzle {
    const BOARDS: [&str; 6] = ["english", "hexagon", "french", "triangle28", "square6", "diamond"];
    const FROM_MONDAY: [u8; 7] = [2, 2, 3, 3, 3, 4, 4];
    /// Counts the days from a Monday, the last in February of the year 0.
    const DAYS_BEFORE_ERA: i32 = 307;
    let days = u64::from((date.num_days_from_ce() + DAYS_BEFORE_ERA).unsigned_abs());
    let usual = super::find(BOARDS[days as usize % 6]).unwrap_or_else(super::first).puzzle();
    let (kind, difficulty) = (Kind::InLot(days / 6 % LOTS), FROM_MONDAY[days as usize % 7]);
    let made = search(usual.board(), kind, 1, difficulty, days).unwrap_or(usual);
    made.named(&Generated::Daily(date).to_string())
}

/// An unnamed puzzle whose goal has about `goal_pegs` pegs, symmetric if the board lets it be.
/// There is none if the board is too cramped, or too large for the catalogue.
pub fn make(board: Board, goal_pegs: usize, difficulty: u8, seed: u64) -> Option<Puzzle> {
    search(board, Kind::Symmetric, goal_pegs, difficulty, seed)
}

fn search(board: Board, kind: Kind, goal_pegs: usize, difficulty: u8, seed: u64) -> Option<Puzzle> {
    let seed_board = SeedBoard::new(board)?;
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(difficulty.into());
    let mirror = (kind == Kind::Symmetric).then(|| mirror(board)).flatten();
    let mut measurements_left = MEASUREMENTS;
    let mut best: Option<(u8, Bits, Goal)> = None;

    // More jumps make a harder puzzle, on the whole, so each miss moves the next guess.
    let mut jumps = JUMPS[usize::from(difficulty.clamp(1, 5)) - 1].min(board.holes.len() * 7 / 8)
        + random.next_u32() as usize % 3;
    'tries: for _ in 0..TRIES {
        let goal = pick_goal(board, mirror, goal_pegs, &mut random);
        let mut starts = play_backwards(&seed_board, kind, mirror, goal, jumps + 4, &mut random);
        for _ in 0..2 {
            let Some(nearest) =
                (0..starts.len()).min_by_key(|&index| starts[index].0.abs_diff(jumps))
            else {
                break;
            };
            let (length, pegs) = starts.remove(nearest);
            let measured = measure(&seed_board, pegs, Goal::Pattern(goal)).difficulty();
            if best.is_none_or(|(miss, ..)| measured.abs_diff(difficulty) < miss) {
                best = Some((measured.abs_diff(difficulty), pegs, Goal::Pattern(goal)));
            }
            measurements_left -= 1;
            if measured == difficulty || measurements_left == 0 {
                break 'tries;
            }
            jumps = if measured < difficulty { length + 2 } else { length - 2 };
        }
    }
    best.and_then(|(_, pegs, goal)| Puzzle::new(board, seed_board.holes(pegs), goal).ok())
}

/// The symmetry that looks best: left to right if the board has it, or else any of order two.
fn mirror(board: Board) -> Option<Symmetry> {
    let mut symmetries = Symmetry::of(board).into_iter().skip(1);
    let keeps_rows = |symmetry: &Symmetry| {
        board
            .holes
            .iter()
            .all(|hole| symmetry.hole(hole).is_some_and(|image| image.row() == hole.row()))
    };
    let is_own_inverse = |symmetry: &Symmetry| {
        board
            .holes
            .iter()
            .all(|hole| symmetry.hole(hole).and_then(|image| symmetry.hole(image)) == Some(hole))
    };
    symmetries.clone().find(keeps_rows).or_else(|| symmetries.find(is_own_inverse))
}

fn pick_goal(
    board: Board,
    mirror: Option<Symmetry>,
    pegs: usize,
    random: &mut ChaCha8Rng,
) -> Holes {
    let mut pick = |among: Holes| among.iter().nth(random.next_u32() as usize % among.len().max(1));
    let image = |holes| mirror.map_or(holes, |mirror| mirror.holes(holes));
    let axis = board.holes.filter(|hole| image(hole.into()) == hole.into());
    let mut goal = Holes::NONE;
    if pegs % 2 == 1 {
        goal = pick(axis).or_else(|| pick(board.holes)).into_iter().collect();
    }
    for hole in (0..pegs / 2).filter_map(|_| pick(board.holes)) {
        goal = goal | hole | image(hole.into());
    }
    goal
}

/// The tidiest start of a kind for each number of jumps up to `most`.
fn play_backwards(
    seed_board: &SeedBoard,
    kind: Kind,
    mirror: Option<Symmetry>,
    goal: Holes,
    most: usize,
    random: &mut ChaCha8Rng,
) -> Vec<(usize, Bits)> {
    let image =
        |bits| mirror.map_or(bits, |mirror| seed_board.bits(mirror.holes(seed_board.holes(bits))));
    let mirrored: Vec<_> = seed_board
        .triples
        .iter()
        .map(|&triple| if triple == 0 { 0 } else { image(triple) })
        .collect();

    // Each entry holds how flawed a position looks, the position, and its mirror image.
    let mut layer = vec![(0, seed_board.bits(goal), image(seed_board.bits(goal)))];
    let salt = Bits::from(random.next_u64()) | Bits::from(random.next_u64()) << 64;
    let mut starts = Vec::new();
    for jumps in 1..=most {
        let mut next = Vec::new();
        for &(_, pegs, reflection) in &layer {
            seed_board.each_jump(!pegs, |jump| {
                let (pegs, reflection) =
                    (pegs ^ seed_board.triples[jump], reflection ^ mirrored[jump]);
                let flaws =
                    10 * (pegs ^ reflection).count_ones() + 4 * untidiness(seed_board, pegs, 0);
                next.push((flaws + (hash(pegs ^ salt) >> 58) as u32, pegs, reflection));
            });
        }
        next.sort_unstable_by_key(|&(flaws, pegs, _)| (flaws, tie_break(pegs)));
        next.dedup();
        let mut allowed = next.iter().filter(|&&(_, pegs, _)| match kind {
            Kind::InLot(lot) => (hash(pegs) >> 32) % LOTS == lot,
            Kind::Any | Kind::Symmetric => true,
        });
        let symmetric = allowed.clone().find(|(_, pegs, reflection)| pegs == reflection);
        if let Some(&(_, pegs, _)) = symmetric.or_else(|| allowed.next()) {
            starts.push((jumps, pegs, symmetric.is_some()));
        }
        next.truncate(if kind == Kind::Any { NARROW } else { WIDE });
        layer = next;
    }
    starts.retain(|start| start.0 >= FEWEST_JUMPS);
    let any_symmetric = starts.iter().any(|start| start.2);
    starts
        .into_iter()
        .filter(|start| start.2 == any_symmetric)
        .map(|(jumps, pegs, _)| (jumps, pegs))
        .collect()
}
