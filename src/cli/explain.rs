//! `hiq explain`: what the window's coach would say.

use std::{io, time::Duration};

use serde::Serialize;
use tr::tr;

use super::{Request, diagram, names, print, print_json, spinner::Spinner};
use crate::analysis::{self, Plan, Stage, TurningPoint, WrongChoice};
use crate::notation;
use crate::play::wording;
use crate::solver::{Budget, Solver, Verdict};
use crate::text::sentences;

/// How long to spend on each part of an explanation, at most.
const PART: Duration = Duration::from_secs(1);

#[derive(Serialize)]
struct Explained<'a> {
    puzzle: &'a str,
    verdict: &'a str,
    text: String,
    stages: Option<Vec<Part>>,
    doomed: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Part {
    jumps: Vec<String>,
    text: String,
    block: Option<Vec<String>>,
}

pub fn run(request: &Request, timeout: Duration) -> io::Result<()> {
    let (game, spinner) = (&request.game, Spinner::new(&request.title));
    let (solver, pegs) = (Solver::new(game.puzzle()), game.pegs());
    let within = |time| spinner.budget(timeout.min(time));
    let (verdict, text, stages, doomed) = match solver.verdict(pegs, &spinner.budget(timeout)) {
        Verdict::Winnable(jumps) => {
            let plan = Plan::taught_or_new(&solver, pegs, jumps);
            let stages = plan.completed(&solver, &within(PART)).stages;
            ("winnable", stages.first().map_or_else(|| tr!("Solved!"), text), Some(stages), None)
        }
        Verdict::Lost(_) => {
            let doomed = request.json.then(|| solver.doomed(pegs, &within(PART / 2))).flatten();
            ("lost", loss(request, &solver, within), None, doomed)
        }
        Verdict::Unknown => ("unknown", tr!("The coach is not sure"), None, None),
    };
    drop(spinner);
    if request.json {
        let stages = stages.map(|stages| stages.iter().map(part).collect());
        return print_json(&Explained {
            puzzle: &request.argument,
            verdict,
            text,
            stages,
            doomed: doomed.map(|holes| names(holes.iter())),
        });
    }
    let numbered = |(stage, number): (&Stage, usize)| {
        format!(
            "{number:>4}. {}\n      {}\n",
            self::text(stage),
            notation::write_jumps(&stage.jumps)
        )
    };
    let lines = match stages.filter(|stages| !stages.is_empty()) {
        Some(stages) => stages.iter().zip(1..).map(numbered).collect(),
        None => text + "\n",
    };
    print(&format!("{}\n\n{}\n{lines}", request.title, diagram::draw(game.puzzle(), pegs)))
}

/// Why the position is lost, and by which jump.
fn loss(request: &Request, solver: &Solver, budget: impl Fn(Duration) -> Budget) -> String {
    let game = &request.game;
    let why = analysis::explain_loss(solver, game.pegs(), &budget).spoken();
    let mistake = TurningPoint::find(game, 0, solver, &budget(4 * PART)).mistake(game);
    let choice = mistake.map(|mistake| WrongChoice::new(game, mistake, solver, &budget(PART)));
    sentences([why].into_iter().chain(choice.map(|choice| choice.explain().spoken())))
}

fn text(stage: &Stage) -> String {
    stage.idea().map_or_else(|| wording::suggestion(stage.jumps[0]), |idea| idea.spoken())
}

fn part(stage: &Stage) -> Part {
    Part {
        jumps: names(stage.jumps.iter().copied()),
        text: text(stage),
        block: stage.block().map(|holes| names(holes.iter())),
    }
}
