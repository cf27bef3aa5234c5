//! The shelves cut into rows, and the ways from one tile to another. No widget is involved.

use std::sync::Arc;

use crate::play::{Filter, Listing, Shelf};
use crate::store::Key;

/// One item of the list view. GTK 4.8 has no sections, so a heading is a row like any other.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Row {
    Heading {
        shelf: Shelf,
        solved: usize,
        count: usize,
    },
    /// The last row of a shelf may have fewer listings than columns.
    Tiles {
        listings: Vec<Arc<Listing>>,
        columns: usize,
    },
}

impl Row {
    pub fn listings(&self) -> &[Arc<Listing>] {
        match self {
            Self::Tiles { listings, .. } => listings,
            _ => &[],
        }
    }

    /// How many of its widgets can have the focus.
    fn places(&self) -> usize {
        self.listings().len()
    }
}

/// Where a tile is. Places are ordered as they are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

/// A move of the focus.
#[derive(Debug, Clone, Copy)]
pub enum FocusMove {
    Next,
    Previous,
    /// By this many rows of tiles, or as many as there are.
    Down(usize),
    Up(usize),
    First,
    Last,
    ShelfStart,
    ShelfEnd,
    /// The first tile of each shelf is a stop for Tab.
    NextTabStop,
    PreviousTabStop,
}

#[derive(Default)]
pub struct Grid {
    pub rows: Vec<Row>,
}

impl Grid {
    /// Arranges the listings that the filter admits. A heading counts its whole shelf.
    pub fn new(listings: &[Arc<Listing>], filter: &Filter, columns: usize) -> Self {
        let mut rows = Vec::new();
        for shelf in listings.chunk_by(|one, next| one.shelf() == next.shelf()) {
            let shown: Vec<_> = shelf.iter().filter(|it| filter.admits(it)).cloned().collect();
            let solved = shelf.iter().filter(|listing| listing.progress().solved).count();
            let heading = Row::Heading { shelf: shelf[0].shelf(), solved, count: shelf.len() };
            rows.extend((!shown.is_empty()).then_some(heading));
            rows.extend(
                shown.chunks(columns).map(|row| Row::Tiles { listings: row.into(), columns }),
            );
        }
        Self { rows }
    }

    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> {
        let places =
            |row: usize| (0..self.rows[row].places()).map(move |column| Place { row, column });
        (0..self.rows.len()).flat_map(places)
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Place, &Arc<Listing>)> {
        self.places().filter_map(|place| Some((place, self.listing(place)?)))
    }

    pub fn listing(&self, place: Place) -> Option<&Arc<Listing>> {
        self.rows.get(place.row)?.listings().get(place.column)
    }

    pub fn find(&self, key: &Key) -> Option<Place> {
        self.tiles().find(|(_, listing)| listing.key() == key).map(|(place, _)| place)
    }

    /// Where the focus belongs now, if it was at `place` in `old`. It stays with its puzzle. If that
    /// has gone, it goes to the one that has moved up, or else to the one before.
    pub fn follow(&self, old: &Self, place: Place) -> Option<Place> {
        let same = old.listing(place).and_then(|listing| self.find(listing.key()));
        same.or_else(|| self.places().rfind(|&other| other <= place))
            .or_else(|| self.places().next())
    }

    pub fn tab_stops(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.places().filter(|place| {
            place.column == 0 && matches!(self.rows[place.row - 1], Row::Heading { .. })
        })
    }

    /// Where a step leads, unless that is off the grid.
    pub fn step(&self, from: Place, step: FocusMove) -> Option<Place> {
        let in_column = |row: usize| {
            Some(Place { row, column: from.column.min(self.rows[row].places().checked_sub(1)?) })
        };
        let shelf = self.listing(from).map(|listing| listing.shelf());
        let on_shelf = |place: &Place| self.listing(*place).map(|it| it.shelf()) == shelf;
        match step {
            FocusMove::Next => self.places().find(|&place| place > from),
            FocusMove::Previous => self.places().rfind(|&place| place < from),
            FocusMove::Down(rows) => {
                (from.row + 1..self.rows.len()).flat_map(in_column).take(rows).last()
            }
            FocusMove::Up(rows) => (0..from.row).rev().flat_map(in_column).take(rows).last(),
            FocusMove::First => self.places().next(),
            FocusMove::Last => self.places().next_back(),
            FocusMove::ShelfStart => self.places().find(on_shelf),
            FocusMove::ShelfEnd => self.places().rfind(on_shelf),
            FocusMove::NextTabStop => self.tab_stops().find(|&stop| stop > from),
            FocusMove::PreviousTabStop => self.tab_stops().filter(|&stop| stop <= from).nth_back(1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue;
    use crate::play::Origin;
    use crate::store::Progress;

    /// Own puzzles from row 1, and then four lessons, all in three columns.
    fn grid(own: &str, filter: &Filter) -> Grid {
        let own = own.chars().map(|name| {
            let progress = Progress { solved: name == 'a', ..Progress::default() };
            let key = name.to_string().try_into().unwrap();
            Listing::own(key, catalogue::first().puzzle(), progress)
        });
        let lesson = |entry| Listing::built_in(entry, Progress::default());
        let listings = own.chain(catalogue::entries()[..4].iter().map(lesson));
        Grid::new(&Vec::from_iter(listings.map(Arc::new)), filter, 3)
    }

    fn at(row: usize, column: usize) -> Place {
        Place { row, column }
    }

    #[test]
    fn a_filter_hides_the_shelves_that_it_empties() {
        let rows = grid("abcd", &Filter { origin: Some(Origin::Own), ..Filter::default() }).rows;
        assert_eq!(rows[0], Row::Heading { shelf: Shelf::Whole(Origin::Own), solved: 1, count: 4 });
        assert_eq!(Vec::from_iter(rows.iter().map(Row::places)), [0, 3, 1]);
    }

    #[test]
    fn arrows_pass_over_headings_and_tab_goes_by_shelves() {
        let grid = grid("abcde", &Filter::default());
        for (from, step, to) in [
            (at(1, 2), FocusMove::Down(1), Some(at(2, 1))),
            (at(1, 2), FocusMove::Down(9), Some(at(5, 0))),
            (at(4, 0), FocusMove::Up(1), Some(at(2, 0))),
            (at(1, 0), FocusMove::Up(1), None),
            (at(1, 2), FocusMove::First, Some(at(1, 0))),
            (at(1, 2), FocusMove::Next, Some(at(2, 0))),
            (at(4, 0), FocusMove::Previous, Some(at(2, 1))),
            (at(1, 0), FocusMove::ShelfEnd, Some(at(2, 1))),
            (at(5, 0), FocusMove::ShelfStart, Some(at(4, 0))),
            (at(1, 1), FocusMove::NextTabStop, Some(at(4, 0))),
            (at(4, 1), FocusMove::NextTabStop, None),
            (at(5, 0), FocusMove::PreviousTabStop, Some(at(1, 0))),
            (at(1, 0), FocusMove::PreviousTabStop, None),
        ] {
            assert_eq!(grid.step(from, step), to, "{step:?} from {from:?}");
        }
    }

    #[test]
    fn the_focus_stays_with_its_puzzle_or_goes_to_a_neighbour() {
        let follow = |old, place, new| {
            let new = grid(new, &Filter::default());
            let place = new.follow(&grid(old, &Filter::default()), place).unwrap();
            new.listing(place).unwrap().key().to_string()
        };
        assert_eq!(follow("abcd", at(1, 2), "zabcd"), "c");
        assert_eq!(follow("abcd", at(1, 2), "abd"), "d");
        assert_eq!(follow("abcd", at(2, 0), "abc"), "c");
        assert_eq!(follow("a", at(1, 0), ""), catalogue::entries()[0].id);
    }
}
