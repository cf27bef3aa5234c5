//! Seeded strategies for property tests.

use hiq::game::{Board, Game, Goal, Hole, Holes, Lattice, Puzzle};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(33),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A puzzle of any lattice and goal, on a board of up to `side` cells each way.
pub fn puzzles(side: usize) -> impl Strategy<Value = Puzzle> {
    let cells = (1..=side, 1..=side)
        .prop_flat_map(|(width, height)| (Just(width), vec(0..10_u8, width * height)));
    (cells, select(&Lattice::ALL[..]), vec(any::<Index>(), 0..4)).prop_filter_map(
        "no pegs",
        |((width, cells), lattice, goal)| {
            let from = |least| -> Holes {
                let kept = cells.iter().enumerate().filter(|(_, cell)| **cell >= least);
                kept.filter_map(|(index, _)| Hole::new(index % width, index / width)).collect()
            };
            let holes: Vec<_> = from(1).iter().collect();
            let goal = match holes.is_empty() || goal.is_empty() {
                true => Goal::Anywhere,
                false => Goal::Pattern(goal.iter().map(|pick| *pick.get(&holes)).collect()),
            };
            Puzzle::new(Board { holes: from(1), lattice }, from(3), goal).ok()
        },
    )
}

/// A puzzle with some random jumps played.
pub fn games() -> impl Strategy<Value = Game> {
    (puzzles(16), vec(any::<Index>(), 0..40)).prop_map(|(puzzle, picks)| {
        let mut game = Game::new(puzzle);
        for pick in picks {
            let jumps: Vec<_> = game.puzzle().board().jumps(game.pegs()).collect();
            if !jumps.is_empty() {
                let jump = pick.get(&jumps);
                game.play(jump.from, jump.to).unwrap();
            }
        }
        game
    })
}
