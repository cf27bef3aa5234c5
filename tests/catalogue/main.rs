//! The built-in puzzles and the generator.

use std::collections::HashSet;
use std::sync::LazyLock;

use hiq::catalogue::{self, Collection, entries};
use hiq::game::{Game, Holes, Jump, Outcome, Puzzle, Symmetry};
use hiq::notation;
use hiq::solver::{Budget, Solver, Verdict};
use hiq::store::Key;
use sha2::{Digest, Sha256};

/// A random puzzle of each difficulty on each classic board.
static RANDOM: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let levels = |board| (1..=5).map(move |level| catalogue::random(board, level, 7));
    catalogue::boards().flat_map(levels).collect()
});

fn replay(puzzle: Puzzle, jumps: &[Jump]) -> Game {
    notation::play(&Game::new(puzzle), &notation::write_jumps(jumps)).unwrap()
}

/// The same for puzzles that are turns, reflections or shifts of each other.
fn canonical(puzzle: &Puzzle, parts: &[Holes]) -> Option<Vec<Holes>> {
    Symmetry::poses(puzzle.board())
        .map(|pose| parts.iter().map(|&part| pose.holes(part)).collect())
        .min()
}

fn is_solved_within(puzzle: &Puzzle, work: u64) -> bool {
    let verdict = Solver::new(puzzle).verdict(puzzle.pegs(), &Budget::of_work(work));
    matches!(verdict, Verdict::Winnable(jumps) if !jumps.is_empty())
}

#[test]
fn every_puzzle_has_a_solution_of_par_length() {
    for entry in entries() {
        let game = replay(entry.puzzle(), &entry.par_solution());
        assert_eq!((game.outcome(), game.moves()), (Outcome::Won, entry.par), "{}", entry.id);
        assert!(entry.par > 0, "{}", entry.id);
    }
}

#[test]
fn a_par_that_is_called_proven_cannot_be_beaten() {
    let small =
        entries().iter().filter(|entry| entry.par_proven && entry.par_solution().len() <= 14);
    for entry in small {
        let puzzle = entry.puzzle();
        let shortest = Solver::new(&puzzle).shortest(puzzle.pegs(), &Budget::of_work(1 << 24));
        let (Verdict::Winnable(jumps), true) = (shortest.verdict.clone(), shortest.is_proven())
        else {
            panic!("{}", entry.id)
        };
        assert_eq!(replay(puzzle, &jumps).moves(), entry.par, "{}", entry.id);
    }
}

#[test]
fn there_are_400_distinct_puzzles_on_60_outlines() {
    let (mut puzzles, mut outlines, mut names) = (HashSet::new(), HashSet::new(), HashSet::new());
    for entry in entries() {
        let puzzle = entry.puzzle();
        let parts = [puzzle.board().holes, puzzle.pegs(), puzzle.goal().holes()];
        // A lesson may teach a classic.
        let is_lesson = entry.collection == Collection::Lessons;
        let shape = (puzzle.board().lattice, canonical(&puzzle, &parts));
        assert!(is_lesson || puzzles.insert(shape), "{}", entry.id);
        assert!(names.insert(entry.id.to_owned()) && names.insert(entry.title()), "{}", entry.id);
        assert_eq!(Key::try_from(entry.id.to_owned()), Ok(Key::of_entry(entry)));
        outlines.insert(canonical(&puzzle, &parts[..1]));
    }
    assert!(
        puzzles.len() >= 400 && outlines.len() >= 60,
        "{} on {}",
        puzzles.len(),
        outlines.len()
    );
}

#[test]
fn each_difficulty_is_the_measured_one_and_has_30_puzzles() {
    let mut counts = [0; 5];
    for entry in entries() {
        assert_eq!(catalogue::difficulty(&entry.puzzle()), Some(entry.difficulty), "{}", entry.id);
        counts[usize::from(entry.difficulty) - 1] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 30), "{counts:?}");
}

#[test]
fn the_coach_solves_every_puzzle_from_nothing() {
    for entry in entries() {
        assert!(is_solved_within(&entry.puzzle(), 1 << 24), "{}", entry.id);
    }
}

#[test]
fn each_step_of_a_lesson_clears_its_block() {
    for entry in entries().iter().filter(|entry| entry.collection == Collection::Lessons) {
        let lesson = entry.lesson().unwrap();
        let (game, mut played) = (replay(entry.puzzle(), &lesson.plan), 0);
        assert_eq!(game.outcome(), Outcome::Won, "{}", entry.id);
        for step in &lesson.steps {
            assert_eq!(lesson.step(played), step);
            assert_eq!(game.pegs_after(played) & step.block, step.block, "{}", entry.id);
            played += step.jumps.len();
            assert_eq!(game.pegs_after(played) & step.block, Holes::NONE, "{}", entry.id);
            assert!(step.text.chars().count() <= 150);
        }
        assert_eq!(played, lesson.plan.len(), "{}", entry.id);
    }
}

#[test]
fn random_and_daily_puzzles_are_solvable_and_not_solved() {
    for puzzle in
        RANDOM.iter().cloned().chain((1..=14).map(|day| {
            catalogue::daily(chrono::NaiveDate::from_ymd_opt(2028, 2, day + 15).unwrap())
        }))
    {
        assert!(is_solved_within(&puzzle, 1 << 24), "{}", puzzle.name());
    }
}

#[test]
fn a_random_english_puzzle_has_the_difficulty_asked_for() {
    for (level, seed) in (1..=5).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        assert_eq!(
            catalogue::difficulty(&catalogue::random(catalogue::first(), level, seed)),
            Some(level)
        );
    }
}

/// Players share seeds and dates, so a change here breaks a promise to them.
#[test]
fn seeds_and_dates_give_the_same_puzzles_everywhere() {
    let random = |id, level, seed| catalogue::random(catalogue::find(id).unwrap(), level, seed);
    let puzzles = [
        random("english", 3, 1),
        random("hexagon", 2, 42),
        random("english-diagonal", 4, u64::MAX),
        catalogue::daily(chrono::NaiveDate::from_ymd_opt(2027, 1, 4).unwrap()),
        catalogue::daily(chrono::NaiveDate::from_ymd_opt(2028, 2, 29).unwrap()),
    ];
    let texts: Vec<_> = puzzles.iter().map(notation::write_puzzle).collect();
    assert_eq!(texts.join("\n"), include_str!("pinned.txt"));
}

/// The same promise, on every board. A new classic board changes this digest, and nothing else may.
#[test]
fn a_seed_gives_the_same_puzzle_on_every_board_at_every_difficulty() {
    let texts: String = RANDOM.iter().map(notation::write_puzzle).collect();
    assert_eq!(
        format!("{:x}", base16ct::HexDisplay(&Sha256::digest(texts))),
        "57cbb7e5a24de583966431db6106a048c58e3b9f807ef27bfcac708e0af5d46a"
    );
}

#[test]
fn a_classic_outline_has_a_usual_goal_wherever_it_sits() {
    let goal = |text: &str| {
        catalogue::usual_goal(notation::read(&text.replace('/', "\n")).unwrap().puzzle().board())
    };
    let centre = goal("-/---xxx/---xxx/-xxxxxxx/-xxxxxxx/-xxxxxxx/---xxx/---xxx");
    assert_eq!(centre.map(|goal| goal.holes().to_string()).as_deref(), Some("e5"));
    assert_eq!(goal("xxx/xxo"), None);
}

#[test]
fn a_short_figure_ranks_below_a_full_board_however_forgiving() {
    let level = |id| catalogue::find(id).unwrap().difficulty;
    assert_eq!(["cross", "plus", "fireplace", "rhombus", "english"].map(level), [1, 2, 3, 4, 5]);
    assert!(level("hexagon-edge") > level("fireplace"));
}

#[test]
fn a_hundred_seeds_seldom_repeat_a_puzzle() {
    for (id, fewest) in [("english", 95), ("triangle", 60)] {
        for level in [1, 3] {
            let key = |seed| {
                Key::of_content(&catalogue::random(catalogue::find(id).unwrap(), level, seed))
            };
            let different = (0..100).map(key).collect::<HashSet<_>>().len();
            assert!(different >= fewest, "{different} on {id} at {level}");
        }
    }
}

#[test]
#[ignore = "makes 3,653 puzzles"]
fn no_daily_puzzle_comes_twice_in_ten_years() {
    let mut seen = HashSet::new();
    for year in 2027..2037 {
        let months = [31, 28 + u32::from(year % 4 == 0), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        for (month, days) in (1..).zip(months) {
            for puzzle in (1..=days).map(|day| {
                catalogue::daily(chrono::NaiveDate::from_ymd_opt(year, month, day).unwrap())
            }) {
                assert!(seen.insert(Key::of_content(&puzzle)), "{}", puzzle.name());
            }
        }
    }
}
