use hiq::game::{Board, Goal, Hole, Holes, Lattice, Puzzle, Symmetry};
use hiq::solver::{Budget, Solver, Verdict};
use rand::prelude::*;

use crate::samples::{self, Random};
use crate::{ample, brute::Brute, replay};

/// Compares every answer with brute force, and returns whether the puzzle can be won.
fn agrees(puzzle: &Puzzle) -> bool {
    let text = hiq::notation::write_puzzle(puzzle);
    let (pegs, brute) = (puzzle.pegs(), Brute::new(puzzle));
    let winnable = brute.solutions(pegs) > 0;

    let count = Solver::new(puzzle).count(pegs, &ample()).unwrap();
    assert_eq!(
        (count.solutions, count.positions),
        (brute.solutions(pegs).into(), brute.positions()),
        "{text}"
    );
    let shortest = Solver::new(puzzle).shortest(pegs, &ample());
    // Wherever the search is stopped, its bound holds.
    for work in [20, 200, 2000].into_iter().filter(|_| winnable) {
        let early = Solver::new(puzzle).shortest(pegs, &hiq::solver::Budget::of_work(work));
        assert!(early.at_least <= brute.fewest_moves(), "{text}");
    }
    match shortest.verdict.clone() {
        Verdict::Winnable(jumps) => assert_eq!(
            (replay(puzzle, &jumps), shortest.is_proven()),
            (brute.fewest_moves(), true),
            "{text}"
        ),
        verdict => assert!(!winnable && verdict != Verdict::Unknown, "{text}"),
    }

    let jumps: Vec<_> = puzzle.board().jumps(pegs).collect();
    for (jump, verdict) in jumps.iter().zip(Solver::new(puzzle).grade(pegs, &jumps, &ample())) {
        match verdict {
            Verdict::Winnable(rest) => _ = replay(puzzle, &[&[*jump], &rest[..]].concat()),
            Verdict::Lost(_) => {
                assert_eq!(brute.solutions(jump.apply(pegs)), 0, "{jump} in {text}")
            }
            Verdict::Unknown => panic!("{jump} is undecided in {text}"),
        }
    }
    winnable
}

pub fn rectangle(width: usize, height: usize, lattice: Lattice) -> Board {
    Board {
        holes: (0..width * height)
            .filter_map(|cell| Hole::new(cell % width, cell / width))
            .collect(),
        lattice,
    }
}

/// Plays backwards from a goal of the given kind, then perhaps spoils the result.
pub fn sample(board: Board, kind: usize, jumps: usize, random: &mut Random) -> Puzzle {
    let first = board.holes.iter().choose(random).unwrap();
    let near = board.holes.filter(|hole| {
        (hole.column() - first.column()).abs().max((hole.row() - first.row()).abs()) <= 2
    });
    let end: Holes =
        near.iter().sample(random, if kind == 2 { 3 } else { 1 }).into_iter().collect();
    let mut pegs = end;
    for _ in 0..jumps {
        pegs = board.jumps(board.holes - pegs).choose(random).map_or(pegs, |jump| jump.apply(pegs));
    }
    // Flipping three holes in a row keeps the position class, so that a loss takes a real proof.
    if let Some(jump) = board
        .possible_jumps(pegs)
        .choose(random)
        .filter(|jump| random.random() && jump.holes() != pegs)
    {
        pegs = jump.apply(pegs);
    }
    Puzzle::new(board, pegs, if kind == 0 { Goal::Anywhere } else { Goal::Pattern(end) }).unwrap()
}

/// Checks many samples of each lattice and kind of goal, and that both verdicts are among them.
fn check(rounds: usize, mut puzzle: impl FnMut(Lattice, usize, &mut Random) -> Puzzle) {
    let (mut random, mut verdicts) = (samples::random(33), [0; 2]);
    for round in 0..9 * rounds {
        verdicts
            [usize::from(agrees(&puzzle(Lattice::ALL[round % 3], round / 3 % 3, &mut random)))] +=
            1;
    }
    assert!(verdicts.iter().all(|&count| count >= rounds / 2), "{verdicts:?}");
}

#[test]
fn small_ragged_boards_agree_with_brute_force() {
    check(40, |lattice, kind, random| {
        let board = rectangle(random.random_range(3..=5), random.random_range(3..=4), lattice);
        sample(
            Board { holes: board.holes.filter(|_| random.random_ratio(9, 10)), lattice },
            kind,
            11,
            random,
        )
    });
}

#[test]
fn boards_of_each_word_size_agree_with_brute_force() {
    for (width, height) in [(8, 8), (11, 11), (16, 16)] {
        check(6, |lattice, kind, random| {
            sample(rectangle(width, height, lattice), kind, 7, random)
        });
    }
}

#[test]
fn symmetric_puzzles_agree_with_brute_force() {
    check(12, |lattice, kind, random| {
        let board = match lattice {
            Lattice::Triangular => samples::classic("triangle").board(),
            _ => rectangle(4, 4, lattice),
        };
        let symmetry = *Symmetry::of(board)[1..].choose(random).unwrap();
        let mut orbit = || {
            let seed = Holes::from(board.holes.iter().choose(random).unwrap());
            (0..4).fold(seed, |holes, _| holes | symmetry.holes(holes))
        };
        let gap = orbit();
        Puzzle::new(
            board,
            board.holes - gap,
            [Goal::Anywhere, Goal::Pattern(gap), Goal::Pattern(orbit())][kind],
        )
        .unwrap()
    });
}

#[test]
fn a_position_played_backwards_from_the_goal_is_never_called_lost() {
    let (mut random, mut solved) = (samples::random(150), 0);
    for _ in 0..60 {
        let puzzle = samples::irregular(&mut random);
        match Solver::new(&puzzle).verdict(puzzle.pegs(), &Budget::of_work(1 << 17)) {
            Verdict::Winnable(jumps) => solved += replay(&puzzle, &jumps).min(1),
            verdict => assert_eq!(verdict, Verdict::Unknown, "{puzzle:?}"),
        }
    }
    assert!(solved >= 55, "{solved}");
}

#[test]
fn verdicts_along_a_solution_follow_one_plan() {
    let puzzle = samples::classic("french");
    let (solver, mut pegs) = (Solver::new(&puzzle), puzzle.pegs());
    let Verdict::Winnable(plan) = solver.verdict(pegs, &ample()) else { panic!("not solved") };
    for (played, jump) in plan.iter().enumerate() {
        solver.grade(
            pegs,
            &puzzle.board().jumps(pegs).take(2).collect::<Vec<_>>(),
            &Budget::of_work(1 << 14),
        );
        assert_eq!(
            solver.verdict(pegs, &Budget::of_work(0)),
            Verdict::Winnable(plan[played..].to_vec())
        );
        pegs = jump.apply(pegs);
    }
}

#[test]
fn a_jump_that_strays_from_a_long_solution_is_mended_with_less_work_than_a_new_search() {
    let game = samples::largest_game(7);
    let (puzzle, work) = (game.puzzle(), || Budget::of_work(1 << 11));
    let (informed, pegs) = (Solver::new(puzzle), game.pegs_after(10));
    informed.adopt(puzzle.pegs(), game.line());

    let strays: Vec<_> = puzzle.board().jumps(pegs).step_by(4).collect();
    let wins = |solver: &Solver| {
        let won = |after: &Holes| match solver.verdict(*after, &work()) {
            Verdict::Winnable(jumps) => replay(&samples::with_pegs(puzzle, *after), &jumps) > 0,
            _ => false,
        };
        strays.iter().map(|jump| jump.apply(pegs)).filter(won).count()
    };
    let (mended, afresh) = (wins(&informed), wins(&Solver::new(puzzle)));
    assert!(mended > afresh + strays.len() / 3, "{mended} and {afresh} of {}", strays.len());
}
