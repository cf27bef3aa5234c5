//! Finds a pagoda that refutes a position, by linear programming.
//!
//! Relax the game: jumps may be played in any order and in fractions. The position is lost if even
//! then no jumps add up to its difference from the goal, and the dual solution is a pagoda that
//! says so.

use microlp::{ComparisonOp, LinearExpr, OptimizationDirection, Problem};

use super::{LANE_LIMIT, Pagoda};
use crate::solver::budget::{Budget, Spent};
use crate::solver::{bits::Bits, layout::Line, programme};

/// Keeps the programme feasible, and bounds the weights.
const PENALTY: f64 = 200.0;
/// How much of every jump is mixed into the direction in which the shortfall is measured.
const SPREAD: f64 = 0.02;

/// A pagoda for the given jumps by which `pegs` falls short of every end, if one is found.
///
/// Of all such pagodas it seeks the one that `origin`, where the search began, has the least of to
/// spare. That one tends to refute many of the position's relatives too.
pub fn refute<const N: usize>(
    lines: &[Line],
    origin: Bits<N>,
    pegs: Bits<N>,
    ends: &[Bits<N>],
    budget: &Budget,
) -> Result<Option<Pagoda>, Spent> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let mut rows = vec![Vec::new(); Bits::<N>::WIDTH];
    let mut direction = vec![0.0; Bits::<N>::WIDTH];
    for line in lines {
        let played = problem.add_var(0.0, (0.0, f64::INFINITY));
        for (bit, change) in line.changes() {
            rows[bit].push((played, change));
            direction[bit] += SPREAD * change;
        }
    }
    let mut one_end = LinearExpr::empty();
    for &end in ends {
        let share = problem.add_var(0.0, (0.0, 1.0));
        one_end.add(share, 1.0);
        end.each(|bit| rows[bit].push((share, 1.0)));
        origin.each(|bit| direction[bit] += 1.0 / ends.len() as f64);
        end.each(|bit| direction[bit] -= 1.0 / ends.len() as f64);
    }
    problem.add_constraint(one_end, ComparisonOp::Eq, 1.0);

    let spare = problem.add_var(1.0, (f64::NEG_INFINITY, 0.0));
    let mut constraints = Vec::new();
    for (bit, mut row) in
        rows.into_iter().enumerate().filter(|(bit, row)| !row.is_empty() || pegs.has(*bit))
    {
        row.push((spare, direction[bit]));
        row.extend([1.0, -1.0].map(|sign| (problem.add_var(-PENALTY, (0.0, f64::INFINITY)), sign)));
        constraints
            .push((bit, problem.add_constraint(row, ComparisonOp::Eq, f64::from(pegs.has(bit)))));
    }

    problem.set_time_limit(programme::SLICE);
    let solution = programme::finish(problem.solve(), budget)?;
    let Some(solution) = solution.filter(|solution| solution.objective() < -1e-7) else {
        return Ok(None);
    };
    let mut weights = vec![0.0; Bits::<N>::WIDTH];
    for (bit, constraint) in constraints {
        weights[bit] = solution.dual(constraint).unwrap_or(0.0);
    }
    Ok(integral(&weights, lines).find(|pagoda| pagoda.refutes(pegs, ends)))
}

/// Whole-numbered pagodas like the weights, the smallest first.
fn integral<'a>(weights: &'a [f64], lines: &'a [Line]) -> impl Iterator<Item = Pagoda> + 'a {
    let sizes = weights.iter().map(|weight| weight.abs());
    let total: f64 = sizes.clone().sum();
    let unit = sizes.filter(|&size| size > 1e-7 * total).fold(total, f64::min);
    let is_whole = |scale: &f64| {
        weights.iter().all(|weight| (weight * scale - (weight * scale).round()).abs() < 1e-4)
    };
    let exact = (1..=60).map(|multiple| f64::from(multiple) / unit).find(is_whole);

    let rough = 0.9 * LANE_LIMIT as f64 / total;
    exact.into_iter().chain([rough]).filter_map(|scale| {
        let mut rounded =
            Pagoda(weights.iter().map(|weight| (weight * scale).round() as i64).collect());
        // Adding one to every hole adds one to every jump's cost, which mends rounding.
        let lift = lines.iter().map(|line| -line.cost(&rounded.0)).fold(0, i64::max);
        rounded.0.iter_mut().for_each(|weight| *weight += lift);
        Pagoda::checked(rounded.0, lines)
    })
}
