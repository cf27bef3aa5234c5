//! Regenerates what is measured in `data/puzzles`: `cargo run --release --example catalogue`.
//!
//! Every puzzle gets its difficulty, its par and a solution of that length. Each outline that has no
//! graded puzzles yet gets some. An id is never reused or given another puzzle.
//!
//! With `-- --difficulty`, it only rewrites the difficulties and sorts the graded puzzles, in a moment.

use std::collections::HashSet;
use std::{error::Error, fs, path::Path};

use hiq::catalogue::{self, Collection, Hardness};
use hiq::game::{Board, Game, Holes, Lattice, Puzzle, Symmetry, moves};
use hiq::notation;
use hiq::solver::{Budget, Solver, Verdict};

/// The difficulty, and the pegs in the goal, of the puzzles to try for on each outline.
const WANTED: [(u8, usize); 8] = [(1, 1), (2, 1), (2, 3), (3, 1), (3, 2), (4, 1), (4, 4), (5, 1)];
/// A puzzle that the coach cannot solve with this much work is left out.
const HINT_WORK: u64 = 1 << 19;
/// A start with fewer pegs than this share of the holes looks bare.
const FULLNESS: [f64; 5] = [0.17, 0.25, 0.3, 0.35, 0.4];

/// A puzzle with the comments that are not measured.
struct Unmeasured {
    notes: String,
    puzzle: Puzzle,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/puzzles");
    if std::env::args().any(|argument| argument == "--difficulty") {
        return Collection::ALL.into_iter().try_for_each(|collection| regrade(&folder, collection));
    }
    for collection in Collection::ALL {
        let entries = catalogue::entries().iter().filter(|entry| entry.collection == collection);
        let mut puzzles: Vec<_> = entries
            .map(|entry| Unmeasured { notes: notes(entry.text()), puzzle: entry.puzzle() })
            .collect();
        let mut work = 1 << 26;
        if collection == Collection::Graded {
            work = 1 << 22;
            for outline in fs::read_to_string(folder.join("outlines.txt"))?.split_terminator("\n\n")
            {
                let outline = notation::read(outline)?.puzzle().clone();
                if puzzles.iter().all(|unmeasured| unmeasured.puzzle.board() != outline.board()) {
                    puzzles.extend(graded_puzzles(&outline, &puzzles));
                }
            }
            puzzles.sort_by_cached_key(|unmeasured| rank(&unmeasured.puzzle));
        }
        let texts: Vec<_> = puzzles
            .iter()
            .map(|unmeasured| {
                measure(unmeasured, work)
                    .ok_or(format!("cannot solve {}", unmeasured.puzzle.name()))
            })
            .collect::<Result<_, _>>()?;
        println!("{}: {}", collection.id(), texts.len());
        fs::write(folder.join(format!("{}.txt", collection.id())), texts.join("\n"))?;
    }
    Ok(())
}

/// Rewrites the difficulty notes of a collection, and no other line.
fn regrade(folder: &Path, collection: Collection) -> Result<(), Box<dyn Error>> {
    let mut entries: Vec<_> =
        catalogue::entries().iter().filter(|entry| entry.collection == collection).collect();
    if collection == Collection::Graded {
        entries.sort_by_cached_key(|entry| rank(&entry.puzzle()));
    }
    let note = |difficulty| format!("# difficulty: {difficulty}\n");
    let mut texts = Vec::new();
    for entry in entries {
        let measured = catalogue::difficulty(&entry.puzzle()).ok_or("a board is too large")?;
        texts
            .push(entry.text().trim_end().replace(&note(entry.difficulty), &note(measured)) + "\n");
    }
    Ok(fs::write(folder.join(format!("{}.txt", collection.id())), texts.join("\n"))?)
}

/// Graded puzzles are in this order.
fn rank(puzzle: &Puzzle) -> (Option<u32>, String) {
    (Hardness::of(puzzle).map(Hardness::points), puzzle.name().to_owned())
}

fn notes(text: &str) -> String {
    let kept = ["# id:", "# former par:", "# step:", "# plan:"];
    text.lines()
        .filter(|line| kept.iter().any(|key| line.starts_with(key)))
        .map(|line| format!("{line}\n"))
        .collect()
}

/// The graded puzzles of an outline, numbered from the easiest.
fn graded_puzzles(outline: &Puzzle, others: &[Unmeasured]) -> Vec<Unmeasured> {
    let (board, mut seen) = (outline.board(), HashSet::new());
    let shapes: HashSet<_> = others.iter().map(|unmeasured| shape(&unmeasured.puzzle)).collect();
    let made = WANTED.into_iter().filter_map(|(difficulty, goal_pegs)| {
        let fewest = FULLNESS[usize::from(difficulty) - 1] * board.holes.len() as f64;
        let candidates =
            (0..20).filter_map(|seed| catalogue::make(board, goal_pegs, difficulty, seed));
        candidates.into_iter().find(|puzzle| {
            let hint = || Solver::new(puzzle).verdict(puzzle.pegs(), &Budget::of_work(HINT_WORK));
            catalogue::difficulty(puzzle) == Some(difficulty)
                && puzzle.pegs().len() as f64 >= fewest
                && is_balanced(puzzle)
                && !shapes.contains(&shape(puzzle))
                && hint() != Verdict::Unknown
                && seen.insert(puzzle.pegs().len())
        })
    });
    let unmeasured = |(puzzle, number): (Puzzle, u8)| Unmeasured {
        notes: format!("# id: {}-{number}\n", outline.name().to_lowercase()),
        puzzle: puzzle.named(&format!("{} {number}", outline.name())),
    };
    made.zip(1..).map(unmeasured).collect()
}

/// Whether the pegs are symmetric, and not all at one end of the board.
fn is_balanced(puzzle: &Puzzle) -> bool {
    let (board, pegs) = (puzzle.board(), puzzle.pegs());
    let ((x, y), middle) = (board.lattice.middle(pegs), board.lattice.middle(board.holes));
    (x - middle.0).hypot(y - middle.1) < 1.0
        && Symmetry::of(board)[1..].iter().any(|symmetry| symmetry.keeps(pegs))
}

/// The figure that the pegs make, wherever they stand.
fn shape(puzzle: &Puzzle) -> (Lattice, Option<Holes>) {
    let figure = Board { holes: puzzle.pegs(), ..puzzle.board() };
    (figure.lattice, Symmetry::poses(figure).map(|pose| pose.holes(figure.holes)).min())
}

/// The stored text, unless the puzzle cannot be solved. A par that is already known is kept or beaten.
fn measure(Unmeasured { notes, puzzle }: &Unmeasured, work: u64) -> Option<String> {
    let known =
        catalogue::entries().iter().find(|entry| entry.par > 0 && entry.puzzle() == *puzzle);
    let (mut jumps, mut proven) =
        known.map_or((Vec::new(), false), |entry| (entry.par_solution(), entry.par_proven));
    if !proven {
        let shortest = Solver::new(puzzle).shortest(puzzle.pegs(), &Budget::of_work(work));
        match shortest.verdict.clone() {
            Verdict::Winnable(found)
                if jumps.is_empty() || moves(&found).count() <= moves(&jumps).count() =>
            {
                (jumps, proven) = (found, shortest.is_proven());
            }
            _ if jumps.is_empty() => return None,
            _ => {}
        }
    }
    let game = notation::play(&Game::new(puzzle.clone()), &notation::write_jumps(&jumps)).ok()?;
    let (difficulty, certainty) =
        (catalogue::difficulty(puzzle)?, if proven { "proven" } else { "best known" });
    let lowered = known.filter(|it| game.moves() < it.par && it.par == it.former_par);
    let former = lowered.map_or_default(|it| format!("# former par: {}\n", it.par));
    Some(format!(
        "{notes}{former}# difficulty: {difficulty}\n# par: {}, {certainty}\n{}",
        game.moves(),
        notation::write(&game)
    ))
}
