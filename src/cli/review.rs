//! `hiq review`: every choice of a game, graded.

use std::{io, time::Duration};

use serde::Serialize;
use tr::tr;

use super::{Request, diagram, names, print, print_json, spinner::Spinner};
use crate::analysis::{self, Grade, Grades, TurningPoint};
use crate::game::{Game, Jump, Outcome};
use crate::solver::Solver;
use crate::text::sentences;

/// The most jumps of a game on a classic board.
const LONG_GAME: usize = 43;

#[derive(Serialize)]
struct Position {
    step: usize,
    played: Option<String>,
    winning: Vec<String>,
    losing: Vec<String>,
    undecided: Vec<String>,
}

pub fn run(request: &Request, timeout: Duration) -> io::Result<()> {
    let (game, spinner) = (&request.game, Spinner::new(&request.title));
    let solver = Solver::new(game.puzzle());
    if !request.json {
        print(&format!("{}\n\n", request.title))?;
        if game.played().len() > LONG_GAME {
            // The table can take minutes, so what matters most comes before it too.
            let turn = TurningPoint::find(game, 0, &solver, &spinner.budget(timeout / 2));
            spinner.aside(|| print(&format!("{}\n\n", summary(game, turn))))?;
        }
        let headings = [tr!("Jump"), tr!("Played"), tr!("Winning"), tr!("Losing"), tr!("Not sure")];
        print(&line(headings, ""))?;
    }
    for (step, graded) in analysis::review(game, &solver, || spinner.budget(timeout)).enumerate() {
        let played = game.played().get(step).copied();
        spinner.aside(|| match request.json {
            true => print_json(&Position {
                step,
                played: played.map(|jump| jump.to_string()),
                winning: names(graded.with(Grade::Winning)),
                losing: names(graded.with(Grade::Losing)),
                undecided: names(graded.with(Grade::Undecided)),
            }),
            false => print(&row(step, played, &graded)),
        })?;
    }
    if request.json {
        return Ok(());
    }
    let turn = TurningPoint::find(game, 0, &solver, &spinner.budget(timeout));
    drop(spinner);
    print(&conclusion(game, turn))
}

/// How many jumps of each grade there were to choose from, and how the chosen one did.
fn row(step: usize, played: Option<Jump>, graded: &Grades) -> String {
    let [winning, losing, undecided] = [Grade::Winning, Grade::Losing, Grade::Undecided]
        .map(|grade| graded.with(grade).count().to_string());
    let remark = match played.and_then(|jump| graded.of(jump)) {
        Some(Grade::Winning) => tr!("winnable"),
        Some(Grade::Losing) => tr!("lost"),
        Some(Grade::Undecided) => tr!("not sure"),
        None => String::new(),
    };
    let (number, jump) = match played {
        Some(jump) => ((step + 1).to_string(), jump.to_string()),
        None => (String::new(), tr!("(now)")),
    };
    line([number, jump, winning, losing, undecided], &remark)
}

fn line([number, jump, winning, losing, undecided]: [String; 5], remark: &str) -> String {
    let [number, winning, losing, undecided] =
        [(number, 6), (winning, 8), (losing, 7), (undecided, 9)]
            .map(|(text, width)| super::padding(&text, width) + &text);
    let gap = super::padding(&jump, 7);
    let line = format!("{number}  {jump}{gap} {winning} {losing} {undecided}  {remark}");
    line.trim_end().to_owned() + "\n"
}

/// What became of the game, above the position that matters most.
fn conclusion(game: &Game, turn: TurningPoint) -> String {
    let step = turn.stretch().map_or(game.played().len(), |(first, _)| first - 1);
    let diagram = diagram::draw(game.puzzle(), game.pegs_after(step));
    format!("\n{}\n\n{diagram}", summary(game, turn))
}

fn summary(game: &Game, turn: TurningPoint) -> String {
    let now = game.played().len();
    match turn.mistake(game) {
        Some(mistake) => {
            let (number, jump) = (mistake.step + 1, mistake.played);
            let lost = tr!("Jump {number}, {jump}, lost the game.", number, jump);
            let instead = match mistake.better {
                Some(better) => tr!("From here, {better} would have won.", better),
                None => tr!("The goal was already met."),
            };
            sentences([lost, instead])
        }
        None if game.outcome() == Outcome::Won => tr!("The game was won."),
        None if turn.last_winnable == Some(now) => tr!("The game can still be won."),
        None if turn.first_lost == Some(0) => tr!("The puzzle cannot be won, even from the start."),
        None => match turn.stretch() {
            Some((first, last)) => {
                tr!("One of the jumps from {first} to {last} lost the game.", first, last)
            }
            None if turn.first_lost.is_some() => {
                tr!("The game cannot be won. It is not sure which jump lost it.")
            }
            None => tr!("It is not sure whether the game can be won."),
        },
    }
}
