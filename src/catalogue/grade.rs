//! Measures difficulty by how often a simple player wins.
//!
//! The player looks one jump ahead. It likes to keep its pegs together, fears leaving one alone, and
//! is a little erratic. Near the end it reads the game out. It uses whole numbers and a fixed seed, so every machine agrees.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::game::{Goal, Puzzle};
use crate::solver::{Bits, Layout};

/// A puzzle gets the first difficulty, from 1, within whose games the player reaches `WINS`.
const GAMES: [u32; 4] = [12, 40, 160, 800];
const WINS: u32 = 8;
/// How far a whim can sway the player, in units of one exposed side of a peg.
const WHIM: u32 = 10;
/// The player reads out this many last jumps, but only as far as its patience for positions goes.
const FORESIGHT: usize = 5;
const PATIENCE: u32 = 150;

/// From 1 to 5, or nothing for a board that is too large for the catalogue.
pub fn difficulty(puzzle: &Puzzle) -> Option<u8> {
    let layout = Layout::new(puzzle.board())?;
    Some(measure(&layout, layout.bits(puzzle.pegs()), puzzle.goal()))
}

pub(super) fn measure(layout: &Layout<2>, start: Bits<2>, goal: Goal) -> u8 {
    let (mut random, pattern) = (ChaCha8Rng::seed_from_u64(0), layout.bits(goal.holes()));
    let mut wins = (1..=GAMES[3]).filter(|_| {
        let mut pegs = start;
        while pegs.count() as usize > goal.pegs() + FORESIGHT {
            let mut best = None;
            layout.each_jump(pegs, |slot| {
                let next = pegs ^ layout.triples[slot];
                let choice = (
                    16 * untidiness(layout, next, pattern) + random.next_u32() % (16 * WHIM),
                    next,
                );
                best = Some(best.map_or(choice, |best| choice.min(best)));
            });
            let Some((_, next)) = best else { return false };
            pegs = next;
        }
        reads_out(layout, pegs, pattern, &mut { PATIENCE })
    });
    let games = wins.nth(WINS as usize - 1).unwrap_or(u32::MAX);
    1 + GAMES.iter().filter(|&&enough| games > enough).count() as u8
}

/// Whether trying every line finds the pattern, or any one peg if the pattern is empty.
fn reads_out(layout: &Layout<2>, pegs: Bits<2>, pattern: Bits<2>, patience: &mut u32) -> bool {
    if pegs.count() <= pattern.count().max(1) {
        return pattern.is_empty() || pegs == pattern;
    }
    let mut won = false;
    layout.each_jump(pegs, |slot| {
        if !won && *patience > 0 {
            *patience -= 1;
            won = reads_out(layout, pegs ^ layout.triples[slot], pattern, patience);
        }
    });
    won
}

/// The sides of pegs that touch neither a peg nor the goal, with extra for pegs that are all alone.
pub(super) fn untidiness(layout: &Layout<2>, pegs: Bits<2>, goal: Bits<2>) -> u32 {
    let all = pegs | goal;
    let (mut exposed, mut accompanied) = (0, goal);
    for axis in &layout.axes {
        let pairs = all & all.up(axis.shift) & axis.joined;
        exposed += 2 * (all.count() - pairs.count());
        accompanied = accompanied | pairs | pairs.down(axis.shift);
    }
    2 * exposed / layout.axes.len() as u32 + 3 * (pegs - accompanied).count()
}
