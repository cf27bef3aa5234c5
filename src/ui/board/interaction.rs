//! What the player's hand is doing: events go in, and a jump or nothing comes out.

use crate::game::{Board, Hole, Holes, Jump};
use crate::ui::geometry::{Geometry, Point};

/// How far from a landing a dragged peg may be let go, in pitches: wherever they clearly overlap.
const DROP_RADIUS: f64 = 0.6;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Interaction {
    #[default]
    Idle,
    Selected(Hole),
    /// The peg of a hole has been carried `offset` pixels from it.
    Dragging {
        from: Hole,
        offset: Point,
    },
}

impl Interaction {
    /// The hole of the peg in hand.
    pub fn held(self) -> Option<Hole> {
        match self {
            Self::Idle => None,
            Self::Selected(from) | Self::Dragging { from, .. } => Some(from),
        }
    }

    /// Where the dragged peg is.
    pub fn carried(self, geometry: &Geometry) -> Option<Point> {
        match self {
            Self::Dragging { from, offset } => Some(geometry.centre(from) + offset),
            _ => None,
        }
    }

    /// The landing that the dragged peg would take if let go. It may be nearer to its own hole.
    pub fn aimed(self, geometry: &Geometry, landings: Holes) -> Option<Hole> {
        let from = self.held()?;
        let nearest = geometry.hole_within(DROP_RADIUS, self.carried(geometry)?, landings | from);
        nearest.filter(|&to| to != from)
    }

    /// A click on a hole, or Space on it.
    pub fn activate(&mut self, board: Board, pegs: Holes, hole: Hole) -> Option<Jump> {
        match *self {
            Self::Dragging { .. } => {}
            Self::Selected(from) if from == hole => *self = Self::Idle,
            _ if pegs.contains(hole) => *self = Self::Selected(hole),
            Self::Selected(from) => {
                return board.jump(pegs, from, hole).ok().inspect(|_| *self = Self::Idle);
            }
            Self::Idle => {}
        }
        None
    }

    /// The pointer went down on a hole and has moved by `offset`.
    pub fn drag(&mut self, pegs: Holes, from: Hole, offset: Point) {
        if pegs.contains(from) {
            *self = Self::Dragging { from, offset };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "xxo\nxoo\nxoo";

    fn hole(name: &str) -> Hole {
        name.parse().unwrap()
    }

    /// The state after some clicks, and the jump of the last.
    fn click(names: &str) -> (Interaction, Option<String>) {
        let game = crate::notation::read(TEXT).unwrap();
        let mut hand = Interaction::Idle;
        let mut jump = None;
        for name in names.split(' ') {
            jump = hand.activate(game.puzzle().board(), game.pegs(), hole(name));
        }
        (hand, jump.map(|jump| jump.to_string()))
    }

    #[test]
    fn a_click_selects_a_peg_and_a_second_puts_it_down() {
        assert_eq!(click("a1"), (Interaction::Selected(hole("a1")), None));
        assert_eq!(click("a1 a3"), (Interaction::Selected(hole("a3")), None));
        assert_eq!(click("a1 a1"), (Interaction::Idle, None));
    }

    #[test]
    fn a_click_on_a_landing_jumps_and_other_empty_holes_are_ignored() {
        assert_eq!(click("c1"), (Interaction::Idle, None));
        assert_eq!(click("a1 c3"), (Interaction::Selected(hole("a1")), None));
        assert_eq!(click("a1 c1"), (Interaction::Idle, Some("a1-c1".into())));
    }

    #[test]
    fn a_dragged_peg_aims_only_at_a_landing_under_it() {
        let game = crate::notation::read(TEXT).unwrap();
        let geometry = Geometry::fit(game.puzzle().board(), 400, 400);
        let aim = |from, x, y| {
            let mut hand = Interaction::Idle;
            hand.drag(game.pegs(), hole(from), Point::new(x, y));
            hand.aimed(&geometry, geometry.board.landings(game.pegs(), hole(from)))
        };
        assert_eq!(aim("a1", 170.0, 30.0), Some(hole("c1")));
        assert_eq!(aim("a1", 100.0, 0.0), None);
        assert_eq!(aim("a1", 200.0, 200.0), None);
        assert_eq!(aim("c1", -200.0, 0.0), None);
    }
}
