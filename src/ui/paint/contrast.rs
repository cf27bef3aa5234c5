//! Holds every look to WCAG's 3:1 for graphics, measured on what is really painted.
//!
//! A thing is compared, pixel by pixel, with the same picture without it. It passes if it has an
//! edge of 3:1 in nine tenths of the directions in which it shows at all.

use std::f64::consts::TAU;

use gtk::cairo;

use super::ink::{self, Ink};
use super::{Backdrop, Marble, Sprite, Style, surface};
use crate::analysis::Grade;
use crate::game::{Board, Hole, Holes, Lattice};
use crate::store::Look;
use crate::ui::geometry::{Geometry, Point};

/// The sample board is five pitches across, so this gives the default window's pitch.
const SIDE: i32 = 5 * 76;
/// GNOME's accent colours, and the extremes that a theme might set.
const ACCENTS: [u32; 11] = [
    0x3584e4, 0x2190a4, 0x3a944a, 0xc88800, 0xed5b00, 0xe62d42, 0xd56199, 0x9141ac, 0x6f8396,
    0xffffff, 0x000000,
];
const GRADES: [Grade; 3] = [Grade::Winning, Grade::Losing, Grade::Undecided];

fn styles() -> impl Iterator<Item = Style> {
    let system = [(false, false), (true, false), (false, true), (true, true)];
    Look::ALL.into_iter().flat_map(move |look| {
        let accents = if look == Look::Flat { &ACCENTS[..] } else { &ACCENTS[..1] };
        let styled = move |&accent| {
            system.map(|(dark, high_contrast)| Style { look, dark, high_contrast, accent })
        };
        accents.iter().flat_map(styled)
    })
}

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

/// A board of four by four on the darker part of its table.
struct Sample {
    backdrop: Backdrop,
    /// Premultiplied `0xAARRGGBB`.
    pixels: Vec<u32>,
}

/// The luminance of each pixel round a place.
struct Patch(Vec<f64>);

/// How far a patch extends from its middle, in pixels.
const REACH: i32 = 72;

impl Sample {
    fn new(style: Style, lattice: Lattice, goal: Holes, block: Holes) -> Self {
        let square = crate::notation::read("xxxx\nxxxx\nxxxx\nxxxo").unwrap().puzzle().board();
        let geometry = Geometry::fit(Board { lattice, ..square }, SIDE, SIDE);
        let backdrop = Backdrop { geometry, goal, block, scale: 1.0, style };
        let pixels = pixels(SIDE, |cr| {
            cr.set_source(Ink::solid(style.palette().table[1]).pattern())?;
            cr.paint()?;
            surface::paint(cr, &backdrop)
        });
        Self { backdrop, pixels }
    }

    fn plain(style: Style) -> Self {
        Self::new(style, Lattice::Square, Holes::NONE, Holes::NONE)
    }

    fn centre(&self, name: &str) -> Point {
        self.backdrop.geometry.centre(hole(name))
    }

    /// What is round a place once sprites are put on it.
    fn with(&self, at: Point, sprites: &[Sprite]) -> Patch {
        let (side, Backdrop { geometry, style, .. }) = (2 * REACH, self.backdrop);
        let pixels = pixels(side, |cr| {
            let from = |start: f64, index| (start as i32 - REACH + index as i32).clamp(0, SIDE - 1);
            let under = ink::image(side as usize, side as usize, |x, y| {
                self.pixels[(from(at.y, y) * SIDE + from(at.x, x)) as usize]
            })?;
            cr.set_source_surface(under, 0.0, 0.0)?;
            cr.paint()?;
            sprites.iter().try_for_each(|sprite| {
                ink::shifted(cr, Point::new(REACH.into(), REACH.into()), || {
                    cr.scale(geometry.pitch, geometry.pitch);
                    sprite.paint(cr, style, Lattice::Square)
                })
            })
        });
        Patch(pixels.into_iter().map(|pixel| Ink::solid(pixel).luminance()).collect())
    }
}

fn pixels(side: i32, paint: impl FnOnce(&cairo::Context) -> ink::Painted) -> Vec<u32> {
    let image = ink::painted(Point::new(side.into(), side.into()), 1.0, paint).unwrap();
    let bytes = image.take_data().unwrap();
    bytes.chunks(4).map(|pixel| u32::from_ne_bytes(pixel.try_into().unwrap())).collect()
}

fn ratio(a: f64, b: f64) -> f64 {
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

impl Patch {
    fn at(&self, offset: Point) -> f64 {
        let Point { x, y } = offset.round();
        self.0[((y as i32 + REACH) * 2 * REACH + x as i32 + REACH) as usize]
    }

    /// The share of directions in which there is 3:1, among those in which anything shows.
    fn outline(&self, radii: std::ops::Range<i32>, behind: impl Fn(Point) -> f64) -> f64 {
        let best = |turn: i32| {
            let ray = radii.clone().map(|r| Point::polar(f64::from(turn) * TAU / 90.0, r.into()));
            ray.map(|at| ratio(self.at(at), behind(at))).fold(1.0, f64::max)
        };
        let best: Vec<_> = (0..90).map(best).collect();
        let shown: Vec<_> = (0..90).filter(|&turn| best[turn] > 1.5).collect();
        // A ray that only grazes the end of a dash is judged with its neighbours.
        let strong = |turn: &&usize| [89, 0, 1].iter().any(|by| best[(**turn + by) % 90] >= 3.0);
        shown.iter().filter(strong).count() as f64 / shown.len().max(1) as f64
    }

    fn outline_on(&self, behind: &Self) -> f64 {
        self.outline(0..REACH - 1, |at| behind.at(at))
    }

    /// How many pixels differ by 3:1, which takes no eye for colour to see.
    fn differences(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).filter(|&(&a, &b)| ratio(a, b) >= 3.0).count()
    }
}

/// Runs a check in every style, and lists all that it finds wanting.
fn in_every_style(check: impl Fn(Style, &mut dyn FnMut(String, f64, f64))) {
    let mut faults = Vec::new();
    for style in styles() {
        check(style, &mut |what, figure, least| {
            if figure < least {
                faults.push(format!("{style:x?}: {what}: {figure:.2}, under {least}"));
            }
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn pegs_holes_goals_and_lines_stand_out_from_the_board() {
    in_every_style(|style, hold| {
        let (bare, corners) = (Sample::plain(style), Holes::from(hole("a1")) | hole("d4"));
        let goals = Sample::new(style, Lattice::Square, corners, Holes::NONE);
        // The light falls from one of these corners to the other.
        for name in ["a1", "d4"] {
            let (at, empty) = (bare.centre(name), bare.with(bare.centre(name), &[]));
            let face = |towards: Point| empty.at(Point::polar(towards.y.atan2(towards.x), 28.0));
            hold(format!("hole {name}"), empty.outline(1..24, face), 0.9);
            let goal = goals.with(at, &[]);
            hold(format!("star {name}"), goal.outline(2..16, |at| empty.at(at)), 0.9);
            hold(format!("ring {name}"), goal.outline(28..40, |at| empty.at(at)), 0.9);
            for kind in 0..style.palette().pegs.len() {
                let peg = bare.with(at, &[Sprite::Peg(Marble::Plain(kind))]);
                // Its body must stand out, and not only a rim or a gleam.
                hold(format!("peg {kind} {name}"), peg.outline(10..24, face), 0.9);
            }
        }
        let between = bare.centre("c3").towards(bare.centre("d4"), 0.5);
        let lined = Sample::new(style, Lattice::Diagonal, Holes::NONE, Holes::NONE);
        let (lined, unlined) = (lined.with(between, &[]), bare.with(between, &[]));
        let on_line = [-9.0, 9.0].map(|n| Point::new(n, n));
        for at in on_line {
            hold("diagonal".into(), ratio(lined.at(at), unlined.at(at)), 3.0);
        }
        let block = Sample::new(style, Lattice::Square, Holes::NONE, hole("b2").into());
        let (block, empty) =
            (block.with(bare.centre("b2"), &[]), bare.with(bare.centre("b2"), &[]));
        hold("block".into(), block.outline_on(&empty), 0.9);
    });
}

/// What may go on an empty hole. Sparkles, the halo and shadows only decorate.
fn on_holes() -> Vec<Sprite> {
    use Sprite::*;
    let mut all = vec![Landing, Aimed, Onward, Offered, Fading(Marble::Plain(0))];
    all.extend([Lifted(Marble::Red), Peg(Marble::Gold)]);
    all.extend(GRADES.map(Graded));
    all.extend(on_either(false));
    all
}

fn on_pegs() -> Vec<Sprite> {
    [Sprite::Hover, Sprite::Star, Sprite::Marked, Sprite::Helper, Sprite::Doomed]
        .into_iter()
        .chain(on_either(true))
        .collect()
}

fn on_either(filled: bool) -> Vec<Sprite> {
    use Sprite::*;
    let mut all = vec![Focus, Finish, Arrow((1, 0)), LosingArrow((1, 0)), Hop((1, 0))];
    all.extend(GRADES.map(Tagged));
    all.extend([-1, 1, 2].map(|weight| Weight { weight, filled }));
    all.extend([0, 1, 2].map(|colour| Colour { colour, filled }));
    all
}

#[test]
fn every_mark_stands_out_from_what_is_behind_it() {
    in_every_style(|style, hold| {
        let sample = Sample::plain(style);
        let pegs = (0..style.palette().pegs.len()).map(|kind| Sprite::Peg(Marble::Plain(kind)));
        let grounds = pegs.map(|peg| (vec![peg], on_pegs())).chain([(vec![], on_holes())]);
        for (ground, marks) in grounds {
            let at = sample.centre("c3");
            let behind = sample.with(at, &ground);
            for mark in marks {
                let marked = sample.with(at, &[&ground[..], &[mark]].concat());
                hold(format!("{mark:?} on {ground:?}"), marked.outline_on(&behind), 0.9);
            }
        }
        let table = Point::new(8.0, 8.0);
        let spare = sample.with(table, &[Sprite::Spare]);
        hold("Spare".into(), spare.outline_on(&sample.with(table, &[])), 0.9);
    });
}

#[test]
fn no_two_states_differ_by_colour_alone() {
    in_every_style(|style, hold| {
        if style.accent != ACCENTS[0] {
            return;
        }
        let (sample, peg) = (Sample::plain(style), Sprite::Peg(Marble::Plain(0)));
        let mut states = vec![vec![], vec![peg]];
        states.extend(on_holes().into_iter().map(|mark| vec![mark]));
        states.extend(on_pegs().into_iter().map(|mark| vec![peg, mark]));
        let seen: Vec<_> = states.iter().map(|all| sample.with(sample.centre("c3"), all)).collect();
        for (a, b) in (0..states.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let differences = seen[a].differences(&seen[b]) as f64;
            hold(format!("{:?} beside {:?}", states[a], states[b]), differences, 16.0);
        }
    });
}
