//! Reads a text with several grids: as one board, as a game, or as boards to choose from.

use super::find::Grid;
use super::picture::Picture;
use super::row::Row;
use super::symbols::Symbols;
use super::{Diagram, GUESSES, diagram, of_rows, outline, roles, sequence};
use crate::game::SIDE;
use crate::notation::Error;
use crate::notation::fields::Fields;
use crate::notation::reading::{CLEAR, Choice, Doubt, OFFERED};

/// How many jumps may be tried in linking the diagrams of a text.
const MOST_TRIES: usize = 50_000;

pub fn weigh(grids: &[Grid], fields: &Fields) -> Result<Vec<Diagram>, Error> {
    let is_known = |diagrams: &[Diagram]| outline::is_known(diagrams[0].board);
    let adjoin = grids[1..].iter().all(|grid| grid.adjoins);
    let whole = adjoin.then(|| of_rows(&joined(grids), fields).ok()).flatten();
    // Where blanks are holes, the blank line between two grids may have been a row.
    let whole = whole.filter(|whole| !whole[0].rests_on_blanks);
    if let Some(whole) = whole.clone().filter(|whole| is_known(whole)) {
        return Ok(whole);
    } else if let Some(game) = as_game(&without_captions(grids), fields) {
        return Ok(game);
    }

    let each: Vec<_> = grids.iter().take(OFFERED).map(|grid| of_rows(&grid.rows, fields)).collect();
    let is_tall_and_known = |(read, grid): (&Result<Vec<_>, _>, &Grid)| {
        grid.rows.len() > 2 && read.as_ref().is_ok_and(|it| is_known(it))
    };
    let any_known = each.iter().zip(grids).any(is_tall_and_known);
    let whole = whole.filter(|_| !any_known);
    if let Some(whole) = whole.clone().filter(|_| is_broken_by_a_blank_line(grids)) {
        return Ok(whole);
    }
    let mut all = Vec::new();
    for ((number, read), grid) in (1..).zip(each).zip(grids) {
        // Beside a known board, a few lines of signs are a legend or a flourish, and no rival.
        let is_shorter = |rows| any_known && grid.rows.len() < rows;
        match read {
            Ok(_) if is_shorter(3) && !grid.adjoins => {}
            Err(_) if is_shorter(5) => {}
            read => all.extend(as_one_of(Some(number), read?)),
        }
    }
    all.extend(whole.into_iter().flat_map(|whole| as_one_of(None, whole)));
    Ok(all)
}

/// Levels the readings of one diagram with those of the others: which was meant cannot be inferred.
fn as_one_of(number: Option<usize>, mut diagrams: Vec<Diagram>) -> Vec<Diagram> {
    let least = diagrams[0].doubt;
    for diagram in &mut diagrams {
        // The second best of each comes after the best of all the others.
        diagram.doubt = diagram.doubt - least + Doubt::from(diagram.doubt > least);
        diagram.choices.push(Choice::Diagram(number));
        diagram.inferred = true;
    }
    diagrams
}

/// A stray blank line leaves a scrap of one or two rows, in parts of different heights.
fn is_broken_by_a_blank_line(grids: &[Grid]) -> bool {
    let heights = || grids.iter().map(|grid| grid.rows.len());
    let are_alike = heights().all(|height| height == grids[0].rows.len());
    heights().any(|height| height < if are_alike { 2 } else { 3 })
}

/// Between diagrams, a single row such as `*** 7 ***` is a caption if it has a symbol of its own.
fn without_captions<'g, 'a>(grids: &'g [Grid<'a>]) -> Vec<&'g [Row<'a>]> {
    let tall = grids.iter().filter(|grid| grid.rows.len() > 2).flat_map(|grid| &grid.rows);
    let symbols = Symbols::of(tall).ok().filter(|symbols| !symbols.is_empty());
    let is_caption = |rows: &[Row]| match (rows, &symbols) {
        ([row], Some(symbols)) => row.cells.iter().any(|it| symbols.index(it.symbol).is_none()),
        _ => false,
    };
    grids.iter().map(|grid| &grid.rows[..]).filter(|rows| !is_caption(rows)).collect()
}

/// The guesses under which legal jumps lead through every diagram, forwards or else backwards.
fn as_game(grids: &[&[Row]], fields: &Fields) -> Option<Vec<Diagram>> {
    let symbols = Symbols::of(grids.iter().copied().flatten()).ok()?;
    let mut pictures: Vec<_> = grids.iter().map(|rows| Picture::new(rows, &symbols)).collect();
    let (mut games, mut tries_left) = (Vec::new(), MOST_TRIES);
    for for_the_order in [0, CLEAR] {
        let guesses = roles::guesses(&pictures[0], &symbols, fields.peg, false);
        for guess in guesses.iter().take(2 * GUESSES) {
            let Ok(mut diagram) = diagram(guess, &pictures[0], fields) else { continue };
            let pegs = |picture: &Picture| {
                let (board, pegs) = picture.position(&guess.roles, guess.fit, guess.documented)?;
                (board == guess.position.0).then_some(pegs)
            };
            let Some(stages) = pictures.iter().map(pegs).collect::<Option<Vec<_>>>() else {
                continue;
            };
            if let Some(jumps) = sequence::link(diagram.board, &stages, &mut tries_left) {
                diagram.doubt += for_the_order;
                diagram.choices.push(Choice::Diagram(None));
                games.push(Diagram { jumps, stages, inferred: true, ..diagram });
            }
        }
        pictures.reverse();
    }
    Some(games).filter(|games| !games.is_empty())
}

/// The rows of adjoining grids as those of one.
fn joined<'a>(grids: &[Grid<'a>]) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for grid in grids {
        for row in &grid.rows {
            let mut recent = rows.iter_mut().rev().take(2 * SIDE);
            match recent.find(|it| grid.beside && it.line.number == row.line.number) {
                Some(left) => left.cells.extend(&row.cells),
                None => rows.push(row.clone()),
            }
        }
    }
    rows
}
