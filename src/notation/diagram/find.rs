//! Sorts the lines of a text into grids and prose.

use std::mem;

use super::row::{self, Part, Row};
use super::{apart, code, game_id, labels, scraps};
use crate::game::SIDE;
use crate::notation::fields::Fields;
use crate::notation::line::Line;
use crate::notation::moves::{self, Labels};
use crate::notation::{Cause, Error};

/// A diagram for every position of the longest game, with its frame.
const MOST_ROWS: usize = (SIDE * SIDE + 1) * (SIDE + 4);

/// Rows that may be a board.
#[derive(Debug, Clone)]
pub struct Grid<'a> {
    pub rows: Vec<Row<'a>>,
    /// Whether only blank space parts it from the grid before, so that the two may be one.
    pub adjoins: bool,
    /// Whether it shares its lines with other grids.
    pub beside: bool,
}

/// A text, sorted into grids and the rest.
#[derive(Default)]
pub struct Grids<'a> {
    pub all: Vec<Grid<'a>>,
    pub prose: Vec<Line<'a>>,
    pub labels: Labels,
}

/// Rows with no prose between them, and how many lines each is below the one before.
type Run<'a> = Vec<(Row<'a>, usize)>;

impl<'a> Grids<'a> {
    pub fn find(fields: &Fields<'a>) -> Result<Self, Error> {
        let mut grids = Self::default();
        let (mut run, mut count, mut last_number) = (Run::new(), 0, 0);
        let own = fields.board().is_some() || fields.lattice.is_some();
        let mut literal = Run::new();
        for (at, &line) in fields.body.iter().enumerate() {
            if line.has_hash() && !may_be_row(&fields.body, at, own) {
                continue;
            }
            let under_moves_key = fields.moves.is_some_and(|key| key.number < line.number);
            let is_moves =
                under_moves_key && (count > 0 || moves::has_jump(line)) || has_moves(line);
            let is_key =
                fields.are_own() && Some(line.number) < fields.board() && line.text.contains(':');
            let parts = if is_moves || is_key { vec![Part::Prose(line)] } else { row::split(line) };
            let is_row_with_remark =
                parts.iter().any(|part| matches!(part, Part::Row(_))) && !line.text.contains("\\n");
            for part in parts {
                match part {
                    Part::Row(row) => {
                        let gap = line.number - mem::replace(&mut last_number, line.number);
                        let is_literal =
                            fields.are_own() && fields.board() <= Some(line.number) && row.plain;
                        if is_literal { &mut literal } else { &mut run }.push((row, gap.max(1)));
                        count += 1;
                    }
                    Part::Decoration => {}
                    Part::Prose(_) if line.has_hash() => {}
                    Part::Prose(remark) if is_row_with_remark => grids.prose.push(remark),
                    Part::Prose(prose) => {
                        grids.add(mem::take(&mut run));
                        grids.prose.push(prose);
                    }
                }
            }
            if count > MOST_ROWS {
                return Err(line.error(Cause::TooMuch));
            }
        }
        grids.add(run);
        grids.add_literal(literal);
        grids.prose.sort_by_key(|line| line.number);
        grids.all.iter().try_for_each(|grid| scraps::refuse_spoilt(&grid.rows, &grids.prose))?;
        if let Some((size, cells)) = fields.game_id {
            let rows = game_id::rows(size, cells)?;
            if let Some(other) = grids.all.first() {
                return Err(other.rows[0].line.error(Cause::TwoDiagrams));
            }
            grids.all.push(Grid { rows, adjoins: false, beside: false });
        }
        Ok(grids)
    }

    pub fn first_line(&self) -> Option<usize> {
        Some(self.all.first()?.rows[0].line.number)
    }

    pub fn last_line(&self) -> usize {
        let last_rows = self.all.iter().flat_map(|grid| grid.rows.last());
        last_rows.map(|row| row.line.number).max().unwrap_or(0)
    }

    /// Under Hi-Q's own `board:`, every row counts and all are one board.
    fn add_literal(&mut self, run: Run<'a>) {
        let rows =
            labels::strip(run.into_iter().map(|(row, _)| row).collect(), &mut self.labels).concat();
        if !rows.is_empty() {
            self.all.push(Grid { rows, adjoins: false, beside: false });
        }
    }

    /// Cuts a run wherever its rows are further apart than is usual for it.
    fn add(&mut self, mut run: Run<'a>) {
        // A lone row among moves is a jump that has been mistyped.
        if let ([(row, _)], Some(&above)) = (&run[..], self.prose.last())
            && !self.all.is_empty()
            && above.number + 1 == row.line.number
            && row.cells.len() < 10
            && moves::has_jump(above)
        {
            return self.prose.push(row.line);
        }
        labels::drop_numbered_board(&mut run);
        let usual = run.iter().skip(1).map(|(_, gap)| *gap).min().unwrap_or(1);
        let mut adjoins = false;
        for block in run.chunk_by(|_, (_, gap)| *gap <= usual) {
            let mut rows = block.iter().map(|(row, _)| row.clone()).collect();
            scraps::drop_size(&mut rows);
            for mut rows in labels::strip(rows, &mut self.labels) {
                let mut rest = scraps::trim(&mut rows);
                if !scraps::is_grid(&rows) {
                    rest.splice(..0, rows.drain(..));
                }
                rest.dedup_by_key(|row| row.line.number);
                self.prose.extend(rest.iter().map(|row| row.line).filter(|line| !line.has_hash()));
                for columns in apart::stacked(&rows).map(apart::side_by_side) {
                    let beside = columns.len() > 1;
                    for rows in columns {
                        let adjoins = mem::replace(&mut adjoins, true);
                        self.all.push(Grid { rows, adjoins, beside });
                    }
                }
            }
        }
    }
}

/// Whether the `#` that opens a line may be a wall, or in a stranger's text stand before every row.
fn may_be_row(lines: &[Line], at: usize, own: bool) -> bool {
    let rest = &lines[at].trimmed()[1..];
    if own {
        return rest.ends_with('#') && rest.contains(['x', 'o', 'X', 'O']) && !row::has_word(rest);
    }
    let is_one_word = rest.starts_with(' ') && !rest[1..].contains([' ', '#', ',']);
    let mut beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| lines.get(at));
    let is_alone =
        rest.starts_with(' ') && !rest.contains(['#', ',']) && !beside.any(|it| it.has_hash());
    !is_one_word && !is_alone
}

/// Ones, zeros and dashes could be cells too, with a label at each end. They are moves only under
/// `moves:`.
fn has_moves(line: Line) -> bool {
    let line = Line { text: code::without_comment(line.text), ..line };
    let are_cells = |word: &&str| word.chars().all(|symbol| "01-*".contains(symbol));
    let words: Vec<_> = line.text.split_whitespace().take(2 * SIDE).collect();
    let unlabelled = if words.len() > 4 { &words[1..words.len() - 1] } else { &words };
    !unlabelled.iter().all(are_cells) && moves::has_joined_holes(line)
}
