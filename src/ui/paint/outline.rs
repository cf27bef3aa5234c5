//! The shape of the wood, for any set of holes.
//!
//! Neighbouring holes are joined by straight bones. The board is everything within a fixed
//! distance of a bone. Blurring that distance keeps straight edges straight and rounds every
//! corner, hollow ones too.

use gtk::cairo;

use super::ink;
use crate::game::{Board, Hole, Lattice};
use crate::ui::geometry::{self, Point};

/// Samples to a pitch.
const DENSITY: f64 = 10.0;
/// Distances beyond this, in pitches, do not matter.
const FAR: f64 = 1.3;
/// Samples beyond the board's bounds, so that the blur never meets the border.
const BORDER: f64 = 4.0;

/// The distance to the nearest bone, sampled on a grid. All lengths are in pitches.
pub struct Outline {
    /// Where the first sample is.
    start: Point,
    width: usize,
    height: usize,
    distances: Vec<f64>,
}

impl Outline {
    /// The shape of a board, which also spans the corners between holes.
    pub fn of_board(board: Board) -> Self {
        let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        let square = board.holes.iter().filter(|_| board.lattice != Lattice::Triangular);
        let bridges = square.flat_map(|hole| corners.map(|corner| bridge(board, hole, corner)));
        Self::new(board, bones(board).into_iter().chain(bridges.flatten()))
    }

    /// The shape of some holes, which keeps clear of all others.
    pub fn of_block(block: Board) -> Self {
        Self::new(block, bones(block))
    }

    fn new(board: Board, bones: impl IntoIterator<Item = (Hole, Hole)>) -> Self {
        let (corner, span) = geometry::bounds(board);
        let samples = |length: f64| (length * DENSITY + 2.0 * BORDER).ceil() as usize + 1;
        let (width, height) = (samples(span.x), samples(span.y));
        let start = corner - Point::new(BORDER, BORDER) * DENSITY.recip();
        let mut outline = Self { start, width, height, distances: vec![FAR; width * height] };
        for (from, to) in bones {
            outline.add_bone(Point::of(board, from), Point::of(board, to));
        }
        for stride in [1, width, 1, width] {
            outline.blur(stride);
        }
        outline
    }

    /// The line that runs at a distance from the bones. Fill it by the even-odd rule.
    pub fn path(&self, cr: &cairo::Context, distance: f64) -> Result<cairo::Path, cairo::Error> {
        let nearness: Vec<_> = self.distances.iter().map(|distance| -distance).collect();
        let lines = contour::ContourBuilder::new(self.width, self.height, true)
            .lines(&nearness, &[-distance])
            .map_err(|_| cairo::Error::InvalidSize)?;
        // A ring this short is a pinhole between three neighbours, not an opening in the board.
        for ring in lines.iter().flat_map(|line| line.geometry()).filter(|ring| ring.0.len() > 16) {
            // The contour library puts a sample in the middle of its cell.
            let points = ring
                .points()
                .map(|at| self.start + Point::new(at.x() - 0.5, at.y() - 0.5) * DENSITY.recip());
            smooth_ring(cr, &points.skip(1).collect::<Vec<_>>());
        }
        let path = cr.copy_path();
        cr.new_path();
        path
    }

    /// Paints black, as opaque at each place as a function of the distance says.
    pub fn shade(&self, cr: &cairo::Context, opacity: impl Fn(f64) -> f64) -> ink::Painted {
        let image = ink::image(self.width, self.height, |column, row| {
            ((255.0 * opacity(self.distances[row * self.width + column])) as u32) << 24
        })?;
        ink::shifted(cr, self.start, || {
            cr.scale(DENSITY.recip(), DENSITY.recip());
            cr.set_source_surface(&image, -0.5, -0.5)?;
            cr.source().set_filter(cairo::Filter::Bilinear);
            cr.paint()
        })
    }

    fn add_bone(&mut self, from: Point, to: Point) {
        let (from, to) = (from - self.start, to - self.start);
        let near = |a: f64, b: f64, samples: usize| {
            ((a.min(b) - FAR) * DENSITY) as usize
                ..(((a.max(b) + FAR) * DENSITY) as usize + 1).min(samples)
        };
        let along = (to - from) * (to - from).dot(to - from).max(1e-9).recip();
        for row in near(from.y, to.y, self.height) {
            for column in near(from.x, to.x, self.width) {
                let sample = Point::new(column as f64, row as f64) * DENSITY.recip();
                let nearest = from.towards(to, (sample - from).dot(along).clamp(0.0, 1.0));
                let distance = &mut self.distances[row * self.width + column];
                *distance = distance.min(sample.distance(nearest));
            }
        }
    }

    fn blur(&mut self, stride: usize) {
        let sharp = self.distances.clone();
        for index in 2 * stride..sharp.len() - 2 * stride {
            let near = (0..5).map(|tap| sharp[index + tap * stride - 2 * stride]);
            self.distances[index] = near.sum::<f64>() / 5.0;
        }
    }
}

/// Pairs of holes to join. A hole is joined to itself, so that a lone one has wood round it.
fn bones(board: Board) -> Vec<(Hole, Hole)> {
    let mut bones = Vec::new();
    for hole in board.holes.iter() {
        let steps = board.lattice.steps().iter().step_by(2);
        let steps =
            steps.filter(|step| board.lattice == Lattice::Triangular || step.0 * step.1 == 0);
        bones.push((hole, hole));
        bones.extend(steps.filter_map(|&step| Some((hole, board.neighbour(hole, step)?))));
    }
    bones
}

/// The bone across a missing corner, if that corner is one stair of a slanting edge.
fn bridge(board: Board, hole: Hole, (right, down): (i32, i32)) -> Option<(Hole, Hole)> {
    let has = |step| board.neighbour(hole, step).is_some();
    let corner = board.neighbour(hole, (right, down));
    match (board.neighbour(hole, (right, 0)), board.neighbour(hole, (0, down)), corner) {
        (Some(beside), Some(below), None) if !has((2 * right, 0)) || !has((0, 2 * down)) => {
            Some((beside, below))
        }
        (None, None, Some(corner)) => Some((hole, corner)),
        _ => None,
    }
}

/// Adds a closed B-spline that the points steer.
fn smooth_ring(cr: &cairo::Context, points: &[Point]) {
    let point = |index: usize| points[index % points.len()];
    cr.new_sub_path();
    for index in 0..points.len() {
        let [a, b, c] = [index, index + 1, index + 2].map(point);
        // Most of an outline is straight, and one long line is far cheaper to stroke than many.
        let is_straight = |index: usize| {
            let (along, next) =
                (point(index + 1) - point(index), point(index + 2) - point(index + 1));
            (along.x * next.y - along.y * next.x).abs() < 1e-6
        };
        let [first, second, end] =
            [a.towards(b, 5.0 / 6.0), b.towards(c, 1.0 / 6.0), b.towards(c, 0.5)];
        if index == 0 {
            let start = a.towards(b, 0.5);
            cr.move_to(start.x, start.y);
        }
        match (is_straight(index), is_straight(index + 1)) {
            (true, true) => {}
            (true, false) => cr.line_to(end.x, end.y),
            (false, _) => cr.curve_to(first.x, first.y, second.x, second.y, end.x, end.y),
        }
    }
    cr.close_path();
}
