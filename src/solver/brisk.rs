//! Looks for a solution with few moves where there are too many positions for a census.
//!
//! It is a beam whose positions also carry the fewest moves that reached them, and those count
//! against them. What it finds is a real solution, but not known to be the shortest.

use std::iter;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::budget::Spent;
use super::score::Score;
use super::style::{STYLES, Style};
use super::{layer::Layer, pagoda::Tutor, task::Task};

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    pegs: Bits<N>,
    moves: u32,
    /// The pegs that can jump again without beginning a new move.
    movers: Bits<N>,
}

/// Ranking a wider layer would take too long between two looks at the budget.
const WIDEST: usize = 1 << 16;
/// What a move weighs in each beam of a round. No one toll suits every puzzle.
const TOLLS: [f32; 4] = [1.5, 3.0, 5.0, 9.0];

/// Runs ever wider beams, and hands over each solution, until the budget or the memory is spent.
pub fn improve<const N: usize>(
    task: &Task<N>,
    mut found: impl FnMut(Vec<Bits<N>>),
) -> Result<(), Spent> {
    let style = STYLES[0];
    let room = task.budget.room() / TOLLS.len() / size_of::<Node<N>>() / (task.length() + 48);
    for width in iter::successors(Some(64), |width| Some(4 * width))
        .take_while(|&width| width <= room.min(WIDEST))
    {
        let paths: Vec<_> = TOLLS.par_iter().map(|&toll| run(task, &style, toll, width)).collect();
        paths.into_iter().flatten().flatten().for_each(&mut found);
        task.budget.spend(0)?;
    }
    Ok(())
}

/// The positions along the shortest solution that a beam of this width finds. A move weighs `toll`
/// units of the style.
fn run<const N: usize>(
    task: &Task<N>,
    style: &Style,
    toll: f32,
    width: usize,
) -> Result<Option<Vec<Bits<N>>>, Spent> {
    let layout = task.layout;
    let mut tutor = Tutor::new(task, task.start, &task.ends);
    let score = Score::new(layout, &task.ends, style, &vec![0.0; Bits::<N>::WIDTH]);
    let mut layers = vec![vec![Node { pegs: task.start, moves: 0, movers: Bits::NONE }]];
    for depth in 0..task.length() {
        let sieve =
            tutor.sieve_for(&Layer::of(layers[depth].iter().map(|node| node.pegs).collect()))?;
        let mut next =
            FxHashMap::with_capacity_and_hasher(4 * layers[depth].len(), Default::default());
        for run in layers[depth].chunks(1024) {
            task.budget.spend(run.len())?;
            for node in run {
                let slack = sieve.map(|sieve| (sieve, sieve.slack(node.pegs)));
                layout.each_jump(node.pegs, |slot| {
                    if slack.as_ref().is_none_or(|(sieve, slack)| sieve.affords(slack, slot)) {
                        let child = step(task, node, slot);
                        let known: &mut Node<N> = next.entry(child.pegs).or_insert(child);
                        if child.moves == known.moves {
                            known.movers = known.movers | child.movers;
                        } else if child.moves < known.moves {
                            *known = child;
                        }
                    }
                });
            }
        }
        let nodes: Vec<Node<N>> = next.into_values().collect();
        let scores = score.of(&nodes.iter().map(|node| node.pegs).collect::<Vec<_>>());
        let mut ranked: Vec<_> = scores.into_iter().zip(nodes).collect();
        if ranked.len() > width && depth + 1 < task.length() {
            let toll = Score::<N>::worth(toll);
            ranked.select_nth_unstable_by_key(width, |(score, node)| {
                i64::from(*score) + toll * i64::from(node.moves)
            });
            ranked.truncate(width);
        }
        layers.push(ranked.iter().map(|(_, node)| *node).collect());
    }
    Ok(trace(task, &layers))
}

fn step<const N: usize>(task: &Task<N>, node: &Node<N>, slot: usize) -> Node<N> {
    let pegs = node.pegs ^ task.layout.triples[slot];
    let from = (node.pegs - pegs) - task.layout.middle(slot);
    Node {
        pegs,
        moves: node.moves + u32::from((from & node.movers).is_empty()),
        movers: pegs - node.pegs,
    }
}

fn trace<const N: usize>(task: &Task<N>, layers: &[Vec<Node<N>>]) -> Option<Vec<Bits<N>>> {
    let (last, earlier) = layers.split_last()?;
    let mut node =
        *last.iter().filter(|node| task.ends.contains(&node.pegs)).min_by_key(|node| node.moves)?;
    let mut path = vec![node.pegs];
    for layer in earlier.iter().rev() {
        node = layer.iter().filter(|parent| (parent.pegs ^ node.pegs).count() == 3).find_map(
            |parent| {
                let mut found = None;
                task.layout.each_jump(parent.pegs, |slot| {
                    let child = step(task, parent, slot);
                    if (child.pegs, child.moves) == (node.pegs, node.moves)
                        && !(child.movers & node.movers).is_empty()
                    {
                        // If the move was under way, the jump before must have landed this very peg.
                        let from = (parent.pegs - child.pegs) - task.layout.middle(slot);
                        found = Some(Node {
                            movers: if child.moves == parent.moves { from } else { parent.movers },
                            ..*parent
                        });
                    }
                });
                found
            },
        )?;
        path.push(node.pegs);
    }
    path.reverse();
    Some(path)
}
