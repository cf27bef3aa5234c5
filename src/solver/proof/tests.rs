//! Each proof alone against brute force. Through `Solver`, the first proof to fire would hide the
//! others, and on boards this small that is nearly always a beam.

use std::collections::{BTreeMap, HashSet};
use std::sync::{LazyLock, RwLock};

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::pagoda::{self, LANE_LIMIT, Library, Pagoda, Pool};
use super::regions::{Check, Regions};
use super::{Ends, Proof, Query, Stopped, TwoWaySearch};
use crate::game::{Board, Goal, Hole, Holes, Lattice};
use crate::solver::bits::{Bits, Layout};
use crate::solver::search::{Beam, STYLES, pagoda_weights, region_weights};
use crate::solver::{Budget, Verdict};

/// A block, a cross, a corner, uneven arms, two rooms with a corridor, and a ring.
const OUTLINES: [&str; 6] = [
    "xxxxx/xxxxx/xxxxx/xxxxx",
    "--xxx/--xxx/xxxxxxx/xxxxxxx/xxxxxxx/--xxx/--xxx",
    "x/xx/xxx/xxxx/xxxxx/xxxxxx",
    "-xx/-xx/xxxxxxx/xxxxxxx/-xxx/--x/--x",
    "xxx--xxx/xxxxxxxx/xxx--xxx/xxx",
    "xxxxxx/xxxxxx/xx--xx/xx--xx/xxxxxx",
];

/// A board and a goal, with positions and whether each can be won.
struct Sample {
    board: Board,
    goal: Goal,
    positions: Vec<(Holes, bool)>,
}

/// Every outline, whole and ragged, on every lattice, with each kind of goal.
static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let (random, mut samples) = (&mut ChaCha8Rng::seed_from_u64(45), Vec::new());
    for outline in OUTLINES.map(|outline| read(outline).0.holes) {
        for lattice in Lattice::ALL {
            for (kind, kept) in (0..3).flat_map(|kind| [(kind, 8), (kind, 7)]) {
                let holes = outline.filter(|_| random.random_ratio(kept, 8));
                samples.push(sample(Board { holes, lattice }, kind, random));
            }
        }
    }
    samples
});

fn read(text: &str) -> (Board, Goal, Holes) {
    let game = crate::notation::read(&format!("board:/{text}").replace('/', "\n")).unwrap();
    (game.puzzle().board(), game.puzzle().goal(), game.pegs())
}

/// Plays backwards from one peg anywhere, one hole or a pattern, and spoils most of the results.
fn sample(board: Board, kind: usize, random: &mut ChaCha8Rng) -> Sample {
    let end: Holes = board.holes.iter().sample(random, [1, 1, 3][kind]).into_iter().collect();
    let goal = if kind == 0 { Goal::Anywhere } else { Goal::Pattern(end) };
    let (mut positions, mut lost) = (Vec::new(), HashSet::new());
    for round in 0..8 {
        let mut pegs = end;
        for _ in 0..random.random_range(3..=10 - end.len()) {
            pegs = board
                .jumps(board.holes - pegs)
                .choose(random)
                .map_or(pegs, |jump| jump.apply(pegs));
        }
        // Flipping three holes in a row keeps the position class, and flipping one seldom does.
        for jump in board.possible_jumps(pegs).sample(random, round % 3) {
            pegs = jump.apply(pegs);
        }
        if round == 7 {
            pegs = pegs ^ board.holes.iter().choose(random).unwrap();
        }
        if pegs.len() > goal.pegs() {
            positions.push((pegs, wins(board, goal, pegs, &mut lost)));
        }
    }
    Sample { board, goal, positions }
}

fn wins(board: Board, goal: Goal, pegs: Holes, lost: &mut HashSet<Holes>) -> bool {
    if goal.is_met(pegs) || lost.contains(&pegs) {
        return goal.is_met(pegs);
    }
    board.jumps(pegs).any(|jump| wins(board, goal, jump.apply(pegs), lost)) || !lost.insert(pegs)
}

/// The lattice and the goal of each position that got an answer, by the answer's name.
#[derive(Default)]
struct Tally(BTreeMap<String, Vec<(Lattice, Goal)>>);

impl Tally {
    /// Asserts that the answer was given that often on each lattice, and for each kind of goal.
    #[track_caller]
    fn assert_at_least(&self, answer: &str, times: usize) {
        let given = || self.0.get(answer).into_iter().flatten();
        let lattices = Lattice::ALL.map(|lattice| given().filter(|case| case.0 == lattice).count());
        let anywhere = given().filter(|case| case.1 == Goal::Anywhere).count();
        let goals = [anywhere, given().count() - anywhere];
        assert!(
            lattices.iter().chain(&goals).all(|&count| count >= times),
            "{answer}: {lattices:?} by lattice, {goals:?} by goal"
        );
    }
}

/// Puts every sample to a method, once class and stranded pegs have had their turn, and compares
/// each verdict with brute force. The positions of one board share a library.
fn compare(mut method: impl FnMut(&Query<1>) -> Vec<Verdict>) -> Tally {
    let (mut tally, budget) = (Tally::default(), &Budget::of_work(u64::MAX));
    for &Sample { board, goal, ref positions } in &*SAMPLES {
        let (layout, all_ends) = (&Layout::<1>::new(board).unwrap(), Ends::new(board, goal));
        let library = &RwLock::new(Library::new(layout));
        for &(pegs, winnable) in positions {
            let (start, orbits) = (layout.bits(pegs), all_ends.orbits(layout, pegs));
            let verdicts = match all_ends.possible_from(layout, pegs) {
                Ok(ends) => method(&Query { layout, library, orbits, start, ends, budget }),
                Err(proof) => vec![Verdict::Lost(proof)],
            };
            for verdict in verdicts {
                let wrong = match verdict {
                    Verdict::Winnable(_) => !winnable,
                    Verdict::Lost(_) => winnable,
                    Verdict::Unknown => false,
                };
                assert!(!wrong, "{verdict:?} for {pegs:?} to {goal:?} on {board:?}");
                let answer = match verdict {
                    Verdict::Winnable(_) => "Winnable".to_owned(),
                    Verdict::Lost(Proof::Stranded(_)) => "Stranded".to_owned(),
                    Verdict::Lost(proof) => format!("{proof:?}"),
                    Verdict::Unknown => "Unknown".to_owned(),
                };
                tally.0.entry(answer).or_default().push((board.lattice, goal));
            }
        }
    }
    tally
}

fn verdict(proof: Option<Proof>) -> Verdict {
    proof.map_or(Verdict::Unknown, Verdict::Lost)
}

/// Calls back with the query for one position, and an empty library.
fn with_query<T>(board: Board, pegs: Holes, end: Holes, ask: impl FnOnce(&Query<1>) -> T) -> T {
    let layout = &Layout::<1>::new(board).unwrap();
    let (start, ends) = (layout.bits(pegs), vec![layout.bits(end)]);
    let (library, budget) = (&RwLock::default(), &Budget::of_work(u64::MAX));
    ask(&Query { layout, library, orbits: None, start, ends, budget })
}

#[test]
fn class_and_stranded_pegs_rule_out_only_lost_positions() {
    let tally = compare(|_| Vec::new());
    tally.assert_at_least("Class", 4);
    tally.assert_at_least("Stranded", 15);
}

#[test]
fn learnt_pagodas_refute_only_lost_positions() {
    let tally = compare(|query| {
        let Query { layout, start, ref ends, budget, .. } = *query;
        if let Some(learnt) = pagoda_weights::refute(layout, start, start, ends, budget).unwrap() {
            query.library.write().unwrap().add(&learnt);
        }
        vec![verdict(pagoda::refute(query))]
    });
    tally.assert_at_least("Pagoda", 5);
}

#[test]
fn the_pool_and_its_sieve_refute_exactly_what_plain_sums_do() {
    let mut outcomes = [0; 2];
    compare(|query| {
        let Query { layout, start, ref ends, budget, .. } = *query;
        let mut children = Vec::new();
        layout.each_jump(start, |slot| children.push((slot, start ^ layout.triples[slot])));
        // A pagoda that is learnt against one end often allows another.
        let mut library = query.library.write().unwrap();
        for (&(_, child), &end) in children.iter().zip(ends) {
            let learnt = pagoda_weights::refute(layout, start, child, &[end], budget).unwrap();
            learnt.inspect(|pagoda| library.add(pagoda));
        }
        let is_refuted = |pegs: Bits<1>| {
            (0..library.len()).any(|index| {
                let weights: Vec<_> = library.weights(index).map(i64::from).collect();
                let weigh = |pegs: Bits<1>| pegs.iter().map(|bit| weights[bit]).sum::<i64>();
                ends.iter().all(|&end| weigh(pegs) < weigh(end))
            })
        };

        let mut pool = Pool::new(start, ends.clone());
        for (slot, child) in children {
            let refuted = is_refuted(child);
            assert_eq!(pool.refutes(&library, child), refuted, "{:?}", layout.board);
            let affords =
                pool.sieve(layout).is_none_or(|sieve| sieve.affords(&sieve.slack(start), slot));
            assert_eq!(affords, !refuted, "{:?}", layout.board);
            outcomes[usize::from(refuted)] += 1;
        }
        Vec::new()
    });
    assert!(outcomes.iter().all(|&count| count >= 200), "{outcomes:?}");
}

#[test]
fn weights_are_a_pagoda_exactly_when_no_jump_raises_their_total() {
    let (random, mut outcomes) = (&mut ChaCha8Rng::seed_from_u64(1), [0; 2]);
    for Sample { board, .. } in SAMPLES.iter().cycle().take(1000) {
        let (layout, mut weights) = (Layout::<1>::new(*board).unwrap(), vec![1; 64]);
        for hole in board.holes.iter().sample(random, 2) {
            weights[layout.bit(hole)] = random.random_range(-1..=3);
        }
        let weight = |hole| weights[layout.bit(hole)];
        let is_pagoda = board
            .possible_jumps(board.holes)
            .all(|jump| weight(jump.from) + weight(jump.over) >= weight(jump.to));
        assert_eq!(Pagoda::checked(weights, &layout).is_some(), is_pagoda, "{board:?}");
        outcomes[usize::from(is_pagoda)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count >= 100), "{outcomes:?}");
}

#[test]
fn a_pagoda_whose_total_could_overflow_is_not_admitted() {
    let layout = Layout::<1>::new(read("xxxx").0).unwrap();
    let admitted = [LANE_LIMIT / 4, LANE_LIMIT / 4 + 1].map(|weight| {
        let mut library = Library::new(&layout);
        library.add(&Pagoda::checked(vec![weight; 64], &layout).unwrap());
        library.len()
    });
    assert_eq!(admitted, [1, 0]);
}

#[test]
fn regions_refute_only_lost_positions() {
    let tally = compare(|query| {
        [4, 8].map(|size| verdict(region_weights::refute(query, size).unwrap())).into()
    });
    tally.assert_at_least("Regions", 25);
}

#[test]
fn no_choice_of_regions_and_weights_refutes_a_winnable_position() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let tally = compare(|query| {
        // These may overlap, or share jumps.
        let board = query.layout.board;
        let square = |corner: Hole| {
            let cells = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|step| board.neighbour(corner, step));
            query.layout.bits(cells.into_iter().flatten().collect())
        };
        let squares: Vec<_> =
            board.holes.iter().sample(random, 3).into_iter().map(square).collect();
        let regions = Regions::new(query, &squares).unwrap();
        let check = |spread: i64| {
            let weights: Vec<_> = (0..64).map(|_| random.random_range(-spread..=spread)).collect();
            match regions.check(&weights).unwrap() {
                Check::Lost(proof) => Verdict::Lost(proof),
                Check::Failed(_) => Verdict::Unknown,
            }
        };
        [0, 1, 1, 5].map(check).into()
    });
    tally.assert_at_least("Unknown", 500);
}

/// These are too long for brute force, and are known to be winnable by how they were made.
#[test]
fn regions_refute_no_long_game_that_was_played_backwards_from_its_end() {
    let random = &mut ChaCha8Rng::seed_from_u64(45);
    let cross = crate::catalogue::find("wiegleb").unwrap().puzzle().board().holes;
    for round in 0..90 {
        let board = Board {
            holes: cross.filter(|_| random.random_ratio(9, 10)),
            lattice: Lattice::ALL[round % 3],
        };
        let end: Holes = board.holes.iter().sample(random, 1 + round % 2).into_iter().collect();
        let back = |pegs, _| {
            board.jumps(board.holes - pegs).choose(random).map_or(pegs, |jump| jump.apply(pegs))
        };
        let pegs = (0..round / 2).fold(end, back);
        let proof = with_query(board, pegs, end, |query| region_weights::refute(query, 10));
        assert_eq!(proof, Ok(None), "round {round}");
    }
}

#[test]
fn watching_the_arms_refutes_what_no_plain_pagoda_does() {
    let (board, goal, pegs) =
        read("goal: e5/---xxx/---xxx/---xox/xxxxxxxxx/xxxooxoxx/xxxxoxxxx/---xxx/---xxx/---xxx");
    let proofs = with_query(board, pegs, goal.holes(), |query| {
        [0, 10].map(|size| region_weights::refute(query, size).unwrap())
    });
    assert_eq!(proofs, [None, Some(Proof::Regions)]);
}

#[test]
fn the_search_from_both_ends_decides_every_position() {
    let tally = compare(|query| {
        let mut search = TwoWaySearch::new(query);
        let Ok(Stopped::Met(met)) = search.advance(usize::MAX) else { panic!("it stopped early") };
        vec![search.verdict(&met)]
    });
    tally.assert_at_least("Exhausted", 30);
    tally.assert_at_least("Winnable", 150);
    assert!(!tally.0.contains_key("Unknown"));
}

#[test]
fn a_beam_proves_a_loss_only_if_it_dropped_nothing() {
    let tally = compare(|query| {
        let search = |(style, width)| Beam::new(query, style).search(width).unwrap();
        let beams = STYLES.into_iter().flat_map(|style| [(style, 1), (style, 30), (style, 300)]);
        beams.map(|beam| search(beam).unwrap_or(Verdict::Unknown)).collect()
    });
    for answer in ["Exhausted", "Winnable", "Unknown"] {
        tally.assert_at_least(answer, 100);
    }
}

#[test]
fn a_path_wins_only_if_legal_jumps_lead_from_the_start_to_an_end() {
    let (board, goal, pegs) = read("goal: b1/xxoxo");
    with_query(board, pegs, goal.holes(), |query| {
        let jumps = |rows: &[&str]| {
            let path: Vec<Bits<1>> =
                rows.iter().map(|row| query.layout.bits(read(row).2)).collect();
            query.replay(&path).map(|jumps| format!("{jumps:?}"))
        };
        assert_eq!(jumps(&["xxoxo", "ooxxo", "oxooo"]).unwrap(), "[a1-c1, d1-b1]");
        assert_eq!(jumps(&["ooxxo", "oxooo"]), None, "another start");
        assert_eq!(jumps(&["xxoxo", "ooxxo", "oooox"]), None, "another end");
        assert_eq!(jumps(&["xxoxo", "xxooo", "oxooo"]), None, "no jump");
    });
}
