use std::time::Duration;

use std::assert_matches;

use hiq::solver::{Budget, Cancel, Solver, Verdict};
use num_bigint::BigUint;

use crate::samples::classic;
use crate::{ample, puzzle};

#[test]
fn a_spent_budget_gives_unknown_and_is_not_remembered() {
    let wiegleb = classic("wiegleb");
    let (solver, cancel) = (Solver::new(&wiegleb), Cancel::default());
    cancel.cancel();
    for budget in [Budget::new(Duration::ZERO), Budget::of_work(10), ample().cancelled_by(cancel)] {
        assert_eq!(solver.verdict(wiegleb.pegs(), &budget), Verdict::Unknown);
        assert_eq!(solver.count(wiegleb.pegs(), &budget), None);
    }
    assert_matches!(solver.verdict(wiegleb.pegs(), &ample()), Verdict::Winnable(_));
}

#[test]
fn a_search_stops_soon_after_it_is_cancelled() {
    let (wiegleb, cancel) = (classic("wiegleb"), Cancel::default());
    let budget = ample().cancelled_by(cancel.clone()).reporting(move |work| {
        if work > 1_000_000 {
            cancel.cancel();
        }
    });
    assert_eq!(Solver::new(&wiegleb).count(wiegleb.pegs(), &budget), None);
    assert!((1_000_000..1_500_000).contains(&budget.work()), "{}", budget.work());
}

#[test]
fn a_count_that_memory_cannot_hold_is_refused() {
    let board = puzzle(&format!("lattice: diagonal/xxo{}", "/xxxxxxxxxxxxxxxx".repeat(8)));
    let budget = ample().in_window();
    assert_eq!(Solver::new(&board).count(board.pegs(), &budget), None);
    assert!(budget.work() < 1 << 26, "it ran out of work first");
}

/// Each row is a forced run of seven jumps, and the rows interleave freely.
#[test]
fn a_count_can_exceed_64_bits() {
    let rows = ["xxoxoxoxoxoxoxo"; 5].join("/-/");
    let rows = puzzle(&format!("goal: o1 o3 o5 o7 o9/{rows}"));
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    let count = Solver::new(&rows).count(rows.pegs(), &ample()).unwrap();
    assert_eq!(count.solutions, factorial(35) / factorial(7).pow(5));
    assert!(count.solutions.bits() > 64);
}
