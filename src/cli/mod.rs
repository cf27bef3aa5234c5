//! The subcommands, which need no display.
//!
//! Each has a file of its own. This one reads their puzzles and decides the exit status.

mod arguments;
mod count;
mod diagram;
mod explain;
mod fewest;
mod list;
mod parsing;
mod review;
mod show;
mod solve;
mod spinner;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::{fmt::Display, process::ExitCode, slice, time::Instant};

use serde::Serialize;
use tr::tr;
use unicode_width::UnicodeWidthStr;

use crate::game::Game;
use crate::notation::{Reading, Readings};
use crate::play::wording;
use crate::store::{Source, reason};
use crate::{catalogue, notation};
pub use arguments::{Arguments, Command, Options};
pub use parsing::arguments;

/// Runs a subcommand. It fails if a puzzle could not be read, or an answer could not be written.
pub fn run(command: &Command) -> ExitCode {
    match command {
        Command::Show { puzzles, readings: false, options } => each(puzzles, options, show::run),
        Command::Show { puzzles, readings: true, options } => {
            let load = |argument: &OsStr| {
                Request::load_all(argument, options, |all| Ok(all.plausible()?.0))
            };
            answer(puzzles, options, load, show::readings)
        }
        Command::Solve { puzzles, fewest: true, timeout, options, .. } => {
            each(puzzles, options, |request| fewest::run(request, *timeout))
        }
        Command::Solve { puzzles, shortest, timeout, options, .. } => {
            each(puzzles, options, |request| solve::run(request, *shortest, *timeout))
        }
        Command::Explain { puzzles, timeout, options } => {
            each(puzzles, options, |request| explain::run(request, *timeout))
        }
        Command::Review { puzzle, timeout, options } => {
            each(slice::from_ref(puzzle), options, |request| review::run(request, *timeout))
        }
        Command::Count { puzzles, timeout, options } => {
            each(puzzles, options, |request| count::run(request, *timeout))
        }
        Command::List { json } => failure(list::run(*json)).unwrap_or(ExitCode::SUCCESS),
        Command::Generate { board, difficulty, seed, json } => {
            let puzzle =
                catalogue::random(board, *difficulty, seed.unwrap_or_else(catalogue::new_seed));
            failure(show::print_game(board.id, &Game::new(puzzle), *json))
                .unwrap_or(ExitCode::SUCCESS)
        }
    }
}

/// One puzzle to answer for.
struct Request {
    /// The argument, as a script would recognise it.
    argument: String,
    /// What to call the puzzle in front of a person.
    title: String,
    game: Game,
    /// What its text was taken to mean.
    taken_as: Vec<String>,
    json: bool,
    began: Instant,
}

impl Request {
    /// A request for each reading that `choose` takes.
    fn load_all(
        argument: &OsStr,
        options: &Options,
        choose: impl FnOnce(Readings) -> Result<Vec<Reading>, notation::Error>,
    ) -> Result<Vec<Self>, String> {
        let (began, source) = (Instant::now(), Source::named(argument));
        let mut readings = source.readings().map_err(|error| format!("{source}: {error}"))?;
        let mut place = source.to_string();
        if let Some(moves) = &options.moves {
            let in_moves = format!("{source}: --moves");
            place = if readings.clone().only().is_ok() { in_moves.clone() } else { place };
            readings = readings
                .then(&moves.to_string_lossy())
                .map_err(|error| format!("{in_moves}: {error}"))?;
        }
        let chosen = choose(readings).map_err(|error| format!("{place}: {error}"))?;
        let request = |reading: &Reading| Self {
            argument: argument.to_string_lossy().into_owned(),
            title: match (&source, reading.game.puzzle().name()) {
                (_, "") => source.to_string(),
                (Source::Entry(entry), _) => entry.title(),
                _ => wording::name(reading.game.puzzle()),
            },
            game: reading.game.clone(),
            taken_as: reading.describe(&chosen),
            json: options.json,
            began,
        };
        Ok(chosen.iter().map(request).collect())
    }
}

fn each(
    puzzles: &[OsString],
    options: &Options,
    run: impl Fn(&Request) -> io::Result<()>,
) -> ExitCode {
    let load = |argument: &OsStr| Request::load_all(argument, options, |all| Ok(vec![all.only()?]));
    answer(puzzles, options, load, |only| only.iter().try_for_each(&run))
}

fn answer(
    puzzles: &[OsString],
    options: &Options,
    load: impl Fn(&OsStr) -> Result<Vec<Request>, String>,
    run: impl Fn(&[Request]) -> io::Result<()>,
) -> ExitCode {
    let (mut status, mut gap) = (ExitCode::SUCCESS, "");
    for argument in puzzles {
        let written = match load(argument) {
            Ok(requests) => print(gap).and_then(|()| run(&requests)),
            Err(error) => {
                status = complain(error);
                continue;
            }
        };
        if written.is_err() {
            return failure(written).unwrap_or(status);
        }
        gap = if options.json { "" } else { "\n" };
    }
    status
}

/// The failure, if an answer could not be written. A reader that has gone is no failure.
fn failure(written: io::Result<()>) -> Option<ExitCode> {
    let error = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe)?;
    Some(complain(tr!("cannot write the answer: {error}", error = reason(&error))))
}

fn complain(message: impl Display) -> ExitCode {
    _ = writeln!(io::stderr(), "hiq: {message}");
    ExitCode::FAILURE
}

/// Unlike `print!`, this does not panic when the reader has gone.
fn print(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())
}

fn print_json(object: &impl Serialize) -> io::Result<()> {
    print(&(serde_json::to_string(object)? + "\n"))
}

/// Jumps or holes as JSON has them, one to a string.
fn names(all: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    all.into_iter().map(|it| it.to_string()).collect()
}

/// The spaces that bring a text to a width on a terminal, where some letters take two columns.
fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// Why there is no answer.
fn out_of_budget() -> String {
    tr!("the time or memory limit was reached")
}
