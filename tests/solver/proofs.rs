//! What a caller is told about a loss, and what the solver refuses to believe.

use std::assert_matches;

use hiq::game::Jump;
use hiq::solver::{Budget, Proof, Solver, Verdict};

use crate::{ample, holes, puzzle};

#[test]
fn a_loss_names_its_proof() {
    for (text, proof) in [
        ("xox", Proof::NoJump),
        ("goal: b1 c1/xxo", Proof::TooFewPegs),
        ("goal: a1/xxo", Proof::Class),
        ("goal: c1/xxo/-/xxx", Proof::Stranded("a3".parse().unwrap())),
        ("goal: d4/--xxx--/--oox--/xxooxxx/ooxooox/ooxoxxx/--xxo--/--xxo--", Proof::Pagoda),
        (
            "lattice: triangular/goal: a1/x-----/xo----/xoo---/xoox--/xooxo-/oxoooo",
            Proof::Exhausted,
        ),
        (
            "goal: e5/---xxx/---xxx/---xox/xxxxxxxxx/xxxooxoxx/xxxxoxxxx/---xxx/---xxx/---xxx",
            Proof::Regions,
        ),
    ] {
        let lost = puzzle(text);
        assert_eq!(
            Solver::new(&lost).verdict(lost.pegs(), &ample()),
            Verdict::Lost(proof),
            "{text}"
        );
    }
}

#[test]
fn regions_and_pagodas_are_told_apart_in_words() {
    assert_eq!(Proof::Regions.to_string(), "the pegs cannot finish every part of the board");
    assert_ne!(Proof::Regions.to_string(), Proof::Pagoda.to_string());
}

#[test]
fn a_loss_passes_to_later_positions_and_not_to_earlier_ones() {
    let row = puzzle("goal: f1/xxoxxooo");
    let solver = Solver::new(&row);
    let verdict = |pegs| solver.verdict(holes(pegs), &ample());
    assert_matches!(verdict("a1 b1 d1 e1"), Verdict::Lost(_));
    assert_eq!(verdict("c1 d1 e1"), Verdict::Lost(Proof::Earlier));

    let solver = Solver::new(&puzzle("goal: e1/ooxxo"));
    let verdict = |pegs| solver.verdict(holes(pegs), &ample());
    assert_matches!(verdict("b1"), Verdict::Lost(_));
    assert_matches!(verdict("c1 d1"), Verdict::Winnable(_));
}

#[test]
fn a_solution_is_adopted_only_if_it_wins() {
    let row = puzzle("goal: b1/xxoxo");
    let jump =
        |name| row.board().possible_jumps(row.board().holes).find(|jump| jump.to_string() == name);
    let adopts = |names: &[&'static str]| {
        let jumps: Vec<Jump> = names.iter().map(|&name| jump(name).unwrap()).collect();
        let solver = Solver::new(&row);
        solver.adopt(row.pegs(), &jumps);
        solver.verdict(row.pegs(), &Budget::of_work(0)) != Verdict::Unknown
    };
    assert!(adopts(&["a1-c1", "d1-b1"]));
    assert!(!adopts(&["a1-c1"]), "unfinished");
    assert!(!adopts(&["a1-c1", "c1-e1"]), "on the wrong hole");
    assert!(!adopts(&["d1-b1", "a1-c1"]), "out of order");
}
