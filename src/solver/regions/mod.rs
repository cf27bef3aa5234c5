//! Pagodas that know what it costs to clear an arm.
//!
//! Give the holes any weights. Whatever is played, the costs of the jumps add up to the weight of
//! the position less the weight of the end. Now watch one small region alone. The jumps that touch
//! it must take it from its present state to its final one in some legal order, so together they
//! cost at least a shortest path. If no other jump has a negative cost, and those paths cost more
//! than there is to spend, the position is lost.
//!
//! With no regions this is an ordinary pagoda. A linear programme proposes the weights, and gains a
//! constraint for each path or loop that defeats them. The proof itself is in integers.

mod choose;
mod graph;

use microlp::{ComparisonOp, LinearExpr, OptimizationDirection, Problem, Variable};

use super::{bits::Bits, budget::Spent, layout::Line, programme, reach::Reach, task::Task};
use graph::{Cheapest, Graph};

/// The largest weight, once it is a whole number.
const SCALE: f64 = (1_u64 << 24) as f64;
/// Added to every weight, and so to every jump's cost, to outweigh rounding.
const LIFT: i64 = 4;
const MOST_ROUNDS: usize = 400;

/// Whether some weights prove the task's start lost, watching regions of up to `size` holes.
pub fn refute<const N: usize>(task: &Task<N>, size: usize) -> Result<bool, Spent> {
    let reach = Reach::new(task.layout, task.start);
    let mut free: Vec<_> =
        task.layout.lines.iter().copied().filter(|line| reach.allows(line)).collect();
    let mut graphs = Vec::new();
    for region in choose::regions(task.layout, size) {
        task.budget.spend(0)?;
        graphs.push(Graph::new(region, &mut free, task.start, &task.ends));
    }

    // Minimise what is left of the position's weight after the end and each region have their due.
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let mut weights = vec![None; Bits::<N>::WIDTH];
    for bit in task.layout.holes.iter() {
        weights[bit] = Some(problem.add_var(task.start.has(bit).into(), (-1.0, 1.0)));
    }
    let mut due = || problem.add_var(-1.0, (f64::NEG_INFINITY, 3.0 * Bits::<N>::WIDTH as f64));
    let (end_due, dues) = (due(), graphs.iter().map(|_| due()).collect::<Vec<_>>());
    for end in &task.ends {
        let holes = end.iter().filter_map(|bit| Some((weights[bit]?, 1.0)));
        problem.add_constraint(
            holes.chain([(end_due, -1.0)]).collect::<LinearExpr>(),
            ComparisonOp::Ge,
            0.0,
        );
    }
    for line in &free {
        problem.add_constraint(cost(&weights, &[*line]), ComparisonOp::Ge, 0.0);
    }

    problem.set_time_limit(programme::SLICE);
    let mut solution = programme::finish(problem.solve(), task.budget)?;
    for _ in 0..MOST_ROUNDS {
        let Some(proposal) = solution.as_ref().filter(|solution| solution.objective() < -1e-4)
        else {
            break;
        };
        let whole = |weight: &Option<Variable>| {
            weight.map_or(0, |weight| (proposal[weight] * SCALE).round() as i64 + LIFT)
        };
        let whole: Vec<_> = weights.iter().map(whole).collect();
        let weigh = |pegs: &Bits<N>| pegs.iter().map(|bit| whole[bit]).sum::<i64>();

        let sound = free.iter().all(|line| line.cost(&whole) >= 0);
        let lightest = task.ends.iter().map(weigh).min().filter(|_| sound);
        let mut spare = lightest.map(|end| weigh(&task.start) - end);
        let mut cuts = Vec::new();
        for (graph, &due) in graphs.iter().zip(&dues) {
            task.budget.spend(graph.states() / 8)?;
            match graph.cheapest(&whole) {
                Cheapest::NoPath => return Ok(true),
                Cheapest::Loop(jumps) => {
                    spare = None;
                    cuts.push(cost(&weights, &jumps));
                }
                Cheapest::Path(jumps, price) => {
                    spare = spare.map(|spare| spare - price);
                    if (price as f64) < (proposal[due] - 1e-6) * SCALE {
                        let mut cut = cost(&weights, &jumps);
                        cut.add(due, -1.0);
                        cuts.push(cut);
                    }
                }
            }
        }
        if spare.is_some_and(|spare| spare < 0) || cuts.is_empty() {
            return Ok(spare.is_some_and(|spare| spare < 0));
        }
        for cut in cuts {
            let Some(last) = solution else { break };
            let outcome = last.add_constraint(cut, ComparisonOp::Ge, 0.0);
            solution = programme::finish(outcome.map(|(outcome, _)| outcome), task.budget)?;
        }
    }
    Ok(false)
}

/// What some jumps cost, in terms of the weights.
fn cost(weights: &[Option<Variable>], jumps: &[Line]) -> LinearExpr {
    let mut totals = vec![0.0; weights.len()];
    jumps.iter().flat_map(Line::changes).for_each(|(bit, change)| totals[bit] += change);
    let terms = weights.iter().zip(totals).filter(|(_, total)| *total != 0.0);
    terms.filter_map(|(weight, total)| Some(((*weight)?, total))).collect()
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::game::{Board, Holes, Lattice};
    use crate::solver::{Budget, layout::Layout};

    fn refutes(board: Board, pegs: Holes, end: Holes, size: usize) -> bool {
        let layout = Layout::<1>::new(board).unwrap();
        let (start, ends) = (layout.bits(pegs), vec![layout.bits(end)]);
        let (library, budget) = (&Default::default(), &Budget::of_work(u64::MAX));
        refute(&Task { layout: &layout, library, orbits: None, start, ends, budget }, size).unwrap()
    }

    #[test]
    fn watching_the_arms_refutes_what_no_plain_pagoda_does() {
        let text =
            "goal: e5/---xxx/---xxx/---xox/xxxxxxxxx/xxxooxoxx/xxxxoxxxx/---xxx/---xxx/---xxx";
        let game = crate::notation::read(&text.replace('/', "\n")).unwrap();
        let (board, end) = (game.puzzle().board(), game.puzzle().goal().holes());
        assert_eq!([0, 10].map(|size| refutes(board, game.pegs(), end, size)), [false, true]);
    }

    #[test]
    fn no_position_played_backwards_from_an_end_is_refuted() {
        let random = &mut rand_chacha::ChaCha8Rng::seed_from_u64(45);
        let cross = crate::catalogue::find("wiegleb").unwrap().puzzle().board().holes;
        for round in 0..90 {
            let board = Board {
                holes: cross.filter(|_| random.random_ratio(9, 10)),
                lattice: Lattice::ALL[round % 3],
            };
            let end: Holes =
                board.holes.iter().choose_multiple(random, 1 + round % 2).into_iter().collect();
            let back = |pegs, _| {
                board.jumps(board.holes - pegs).choose(random).map_or(pegs, |jump| jump.apply(pegs))
            };
            assert!(!refutes(board, (0..round / 2).fold(end, back), end, 10), "round {round}");
        }
    }
}
