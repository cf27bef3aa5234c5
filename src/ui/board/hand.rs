//! What the player's hand is doing: clicks and drags go in, and a run of jumps or nothing comes out.

use std::collections::BTreeMap;

use crate::game::{Board, Hole, Holes, Jump, Route};
use crate::ui::geometry::{Geometry, Point};

/// How far from a landing a dragged peg may be let go, in pitches: wherever they clearly overlap.
const DROP_RADIUS: f64 = 0.6;
/// A run that has been traced is still played from this far past its last landing.
const OVERSHOOT: f64 = 1.25;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Grip {
    #[default]
    Empty,
    /// The peg on this hole has just jumped, and a click on one of its landings goes on.
    Landed(Hole),
    Selected(Hole),
    /// The peg of a hole has been carried `offset` pixels from it.
    Dragging {
        from: Hole,
        offset: Point,
    },
}

/// What comes of a click or a drop.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Nothing,
    Play(Vec<Jump>),
    /// The peg cannot go there.
    Refused,
    /// It can go there by several routes, so the player must choose the first jump.
    Fork,
}

/// A hand over one position.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hand {
    board: Board,
    pegs: Holes,
    grip: Grip,
    /// The jumps through whose landings the peg has been dragged.
    traced: Vec<Jump>,
    /// From the end of those.
    routes: BTreeMap<Hole, Route>,
    /// The hole to which the player has just asked to go by one of several routes.
    fork: Option<Hole>,
}

impl Hand {
    pub fn over(board: Board, pegs: Holes) -> Self {
        Self { board, pegs, ..Self::default() }
    }

    pub fn grip(&self) -> Grip {
        self.grip
    }

    /// The hole of the peg in hand.
    pub fn held(&self) -> Option<Hole> {
        match self.grip {
            Grip::Empty | Grip::Landed(_) => None,
            Grip::Selected(from) | Grip::Dragging { from, .. } => Some(from),
        }
    }

    /// Where the dragged peg is.
    pub fn carried(&self, geometry: &Geometry) -> Option<Point> {
        match self.grip {
            Grip::Dragging { from, offset } => Some(geometry.centre(from) + offset),
            _ => None,
        }
    }

    pub fn traced(&self) -> &[Jump] {
        &self.traced
    }

    pub fn route(&self, to: Hole) -> Option<&Route> {
        self.routes.get(&to)
    }

    /// The holes that one more jump reaches.
    pub fn landings(&self) -> Holes {
        self.reached(|route| matches!(route, Route::One(jumps) if jumps.len() == 1))
    }

    /// The holes to which a click or a drop would play.
    pub fn targets(&self) -> Holes {
        self.reached(|route| matches!(route, Route::One(_)))
    }

    /// The jumps that aiming at a hole would play, and the first jumps to choose from if it forks.
    pub fn plan(&self, aim: Option<Hole>) -> (Vec<Jump>, &[Jump]) {
        match aim.and_then(|to| self.route(to)).or(self.fork.and_then(|to| self.route(to))) {
            Some(Route::One(jumps)) => ([&self.traced[..], jumps].concat(), &[]),
            Some(Route::Several(firsts)) => (self.traced.clone(), firsts),
            None => (self.traced.clone(), &[]),
        }
    }

    /// The one of some holes that the dragged peg is over.
    pub fn over_one_of(&self, holes: Holes, geometry: &Geometry) -> Option<Hole> {
        geometry.hole_within(DROP_RADIUS, self.carried(geometry)?, holes)
    }

    /// The hole beyond the traced run that the dragged peg is over.
    pub fn aim(&self, geometry: &Geometry) -> Option<Hole> {
        self.over_one_of(self.reached(|_| true), geometry)
    }

    /// Takes another grip, and forgets what was traced.
    pub fn take(&mut self, grip: Grip) {
        *self = Self { grip, ..Self::over(self.board, self.pegs) };
        self.find_routes();
    }

    /// A click on a hole, or Space on it.
    pub fn activate(&mut self, hole: Hole) -> Outcome {
        match (self.grip, self.route(hole).cloned()) {
            (Grip::Dragging { .. }, _) => {}
            (Grip::Selected(from), _) if from == hole => self.take(Grip::Empty),
            _ if self.pegs.contains(hole) => self.take(Grip::Selected(hole)),
            (_, Some(Route::One(jumps))) => {
                self.take(Grip::Empty);
                return Outcome::Play(jumps);
            }
            (_, Some(Route::Several(_))) => {
                self.fork = Some(hole);
                return Outcome::Fork;
            }
            (Grip::Selected(_), None) => return Outcome::Refused,
            (Grip::Empty | Grip::Landed(_), None) => {}
        }
        Outcome::Nothing
    }

    /// The pointer went down on a hole and has moved by `offset`.
    pub fn drag(&mut self, from: Hole, offset: Point) {
        match self.grip {
            _ if !self.pegs.contains(from) => {}
            Grip::Dragging { .. } => self.grip = Grip::Dragging { from, offset },
            _ => self.take(Grip::Dragging { from, offset }),
        }
    }

    /// Grows the run if the dragged peg is over a landing. If it is back over an earlier hole of the
    /// run, or over another landing from there, the steps since are taken off.
    pub fn trace(&mut self, geometry: &Geometry) {
        let Some(from) = self.held() else { return };
        let Some(hole) = self.over_one_of((self.board.holes - self.pegs) | from, geometry) else {
            return;
        };
        let retraced = (0..=self.traced.len()).rev().find_map(|steps| {
            let before = &self.traced[..steps];
            let tip = before.last().map_or(from, |jump| jump.to);
            let onward = self.board.jump(self.pegs.after(before), tip, hole).ok();
            (tip == hole || onward.is_some())
                .then(|| before.iter().copied().chain(onward).collect())
        });
        if let Some(traced) = retraced.filter(|traced| *traced != self.traced) {
            self.traced = traced;
            self.find_routes();
        }
    }

    /// Lets go of the dragged peg. At a fork it stays in hand.
    pub fn release(&mut self, geometry: &Geometry) -> Outcome {
        let (Some(from), Some(point)) = (self.held(), self.carried(geometry)) else {
            return Outcome::Nothing;
        };
        let (aim, tip) = (self.aim(geometry), self.tip().unwrap_or(from));
        let reach = if self.traced.len() > 1 { OVERSHOOT } else { DROP_RADIUS };
        let at_tip = geometry.hole_within(reach, point, tip.into()).is_some();
        let outcome = match (aim.and_then(|to| self.route(to)), self.plan(aim).0) {
            (Some(Route::Several(_)), _) => Outcome::Fork,
            (_, run) if !run.is_empty() && (at_tip || aim.is_some()) => Outcome::Play(run),
            _ if at_tip => Outcome::Nothing,
            _ => Outcome::Refused,
        };
        self.take(if outcome == Outcome::Fork { Grip::Selected(from) } else { Grip::Empty });
        self.fork = aim.filter(|&to| matches!(self.route(to), Some(Route::Several(_))));
        outcome
    }

    /// Where the next jump starts.
    fn tip(&self) -> Option<Hole> {
        match self.grip {
            Grip::Landed(hole) => Some(hole),
            _ => self.traced.last().map(|jump| jump.to).or(self.held()),
        }
    }

    fn reached(&self, by: impl Fn(&Route) -> bool) -> Holes {
        self.routes.iter().filter(|(_, route)| by(route)).map(|(&hole, _)| hole).collect()
    }

    /// A peg that is not in hand goes on only one jump at a time, so that a stray click plays no run.
    fn find_routes(&mut self) {
        let pegs = self.pegs.after(&self.traced);
        self.routes = self.tip().map_or_default(|tip| self.board.routes(pegs, tip));
        if self.held().is_none() {
            let landings = self.landings();
            self.routes.retain(|&hole, _| landings.contains(hole));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{read, write_jumps};

    /// From `a1` there is one route to `e1` and on to `e3`.
    const BEND: &str = "xxoxo\noooox\nooooo";
    /// From `a1` there are two routes to `c3`.
    const SQUARE: &str = "xxo\nxox\noxo";

    fn hole(name: &str) -> Hole {
        name.parse().unwrap()
    }

    fn hand(text: &str) -> (Hand, Geometry) {
        let game = read(&format!("board:\n{text}")).unwrap();
        let board = game.puzzle().board();
        (Hand::over(board, game.pegs()), Geometry::fit(board, 800, 800))
    }

    fn told(outcome: Outcome) -> String {
        match outcome {
            Outcome::Play(jumps) => write_jumps(&jumps),
            other => format!("{other:?}"),
        }
    }

    /// The grip after some clicks, and what came of the last.
    fn click(text: &str, names: &str) -> (Grip, String) {
        let mut hand = hand(text).0;
        let outcome = names
            .split(' ')
            .map(|name| hand.activate(hole(name)))
            .fold(Outcome::Nothing, |_, last| last);
        (hand.grip, told(outcome))
    }

    /// What comes of dragging from the first hole through the others.
    fn drag(text: &str, names: &str) -> String {
        let (mut hand, geometry) = hand(text);
        let from = hole(&names[..2]);
        for name in names.split(' ') {
            hand.drag(from, geometry.centre(hole(name)) - geometry.centre(from));
            hand.trace(&geometry);
        }
        told(hand.release(&geometry))
    }

    #[test]
    fn a_click_selects_a_peg_and_a_second_puts_it_down() {
        assert_eq!(click(BEND, "a1").0, Grip::Selected(hole("a1")));
        assert_eq!(click(BEND, "a1 d1").0, Grip::Selected(hole("d1")));
        assert_eq!(click(BEND, "a1 a1").0, Grip::Empty);
    }

    #[test]
    fn a_click_plays_the_one_shortest_run_to_a_hole() {
        assert_eq!(click(BEND, "c1"), (Grip::Empty, "Nothing".into()));
        assert_eq!(click(BEND, "a1 c3"), (Grip::Selected(hole("a1")), "Refused".into()));
        assert_eq!(click(BEND, "a1 c1"), (Grip::Empty, "a1-c1".into()));
        assert_eq!(click(BEND, "a1 e3"), (Grip::Empty, "a1-c1-e1-e3".into()));
    }

    #[test]
    fn with_several_routes_nothing_is_played_and_the_first_jumps_are_shown() {
        let mut hand = hand(SQUARE).0;
        hand.activate(hole("a1"));
        assert_eq!(hand.activate(hole("c3")), Outcome::Fork);
        let firsts: Holes = hand.plan(None).1.iter().map(|jump| jump.to).collect();
        assert_eq!((hand.held(), firsts.to_string()), (Some(hole("a1")), "c1 a3".into()));
        assert_eq!(drag(SQUARE, "a1 c3"), "Fork");
    }

    #[test]
    fn a_peg_that_has_landed_goes_on_one_jump_at_a_time() {
        let mut hand = hand(BEND).0;
        hand.take(Grip::Landed(hole("a1")));
        assert_eq!(hand.activate(hole("e1")), Outcome::Nothing);
        assert_eq!(hand.clone().activate(hole("a1")), Outcome::Nothing);
        assert_eq!(told(hand.activate(hole("c1"))), "a1-c1");
    }

    #[test]
    fn a_drag_plays_the_run_that_it_has_traced() {
        assert_eq!(drag(SQUARE, "a1 a3 c3"), "a1-a3-c3");
        assert_eq!(drag(SQUARE, "a1 c1 c3 a3 a1"), "a1-c1-c3-a3-a1");
        assert_eq!(drag(BEND, "a1 c1 e3"), "a1-c1-e1-e3");
    }

    #[test]
    fn dragging_back_takes_off_steps_and_a_drop_elsewhere_plays_nothing() {
        assert_eq!(drag(SQUARE, "a1 c1 c3 c1"), "a1-c1");
        assert_eq!(drag(SQUARE, "a1 c1 a1"), "Nothing");
        assert_eq!(drag(SQUARE, "a1 c1 a3"), "a1-a3");
        assert_eq!(drag(BEND, "a1 c1 b3"), "Refused");
    }
}
