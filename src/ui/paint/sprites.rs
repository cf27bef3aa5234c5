//! Everything that is put on the board. Each is drawn round the origin, in pitches.

use gtk::cairo;

use super::ink::{self, Ink, Painted};
use super::marble::{Marble, PEG};
use super::palette::{Gloss, Palette};
use super::{Style, marks::Pen};
use crate::analysis::Grade;
use crate::game::{Lattice, Step};
use crate::ui::geometry::Point;

/// How much bigger a peg looks in the hand.
pub const LIFTED_GROWTH: f64 = 1.14;
const CENTRE: Point = Point::new(0.0, 0.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// A peg in its hole, with its shadow.
    Peg(Marble),
    /// A peg in the air.
    Lifted(Marble),
    /// The shadow of a peg in the air.
    Shadow,
    /// A peg that the planned run would take.
    Fading(Marble),
    /// Round the peg under the pointer.
    Hover,
    /// A hole that the peg which has just landed could go on to.
    Onward,
    /// Round a peg that the coach or a lesson speaks of.
    Marked,
    /// On the peg that helps to clear a block.
    Helper,
    /// On a peg that cannot be cleared.
    Doomed,
    /// A hole that the peg in hand can reach.
    Landing,
    /// The landing that the peg in hand is about to take.
    Aimed,
    /// A cell that could become a hole.
    Spare,
    /// The cell under the pointer, when a click would change it.
    Offered,
    /// What the coach makes of landing here.
    Graded(Grade),
    /// The same in a corner, where it leaves the peg or hole to be seen.
    Tagged(Grade),
    /// On a peg that hides a goal.
    Star,
    /// The hole that the keyboard is on.
    Focus,
    /// A jump in that direction, centred on the peg that it takes.
    Arrow(Step),
    /// The same for a jump that lost.
    LosingArrow(Step),
    /// The same for a jump of a planned run.
    Hop(Step),
    /// One of the three colours, on a peg or else in an empty hole.
    Colour {
        colour: usize,
        filled: bool,
    },
    /// What a peg counts for, on a peg or else in an empty hole.
    Weight {
        weight: i8,
        filled: bool,
    },
    /// The chosen finish, which must show over a peg and its colour.
    Finish,
    Sparkle,
    /// The glow behind a winning peg.
    Halo,
}

impl Sprite {
    /// How far the sprite extends from its centre.
    pub(super) fn reach(self) -> f64 {
        match self {
            Self::Arrow(_) | Self::LosingArrow(_) | Self::Hop(_) => 1.3,
            Self::Halo => 0.8,
            Self::Sparkle => 0.3,
            _ => 0.6,
        }
    }

    /// The first sprite that the look paints the same, so that they share a texture.
    pub(super) fn among(self, palette: &Palette) -> Self {
        match self {
            Self::Peg(marble) => Self::Peg(marble.among(palette)),
            Self::Lifted(marble) => Self::Lifted(marble.among(palette)),
            Self::Fading(marble) => Self::Fading(marble.among(palette)),
            _ => self,
        }
    }

    pub(super) fn paint(self, cr: &cairo::Context, style: Style, lattice: Lattice) -> Painted {
        let palette = &style.palette();
        let pen = Pen { cr, colours: palette.marks };
        let offset = |step| {
            let (x, y) = lattice.offset(step);
            Point::new(x, y)
        };
        match self {
            Self::Peg(marble) => {
                match palette.gloss {
                    _ if style.high_contrast => Ok(()),
                    Gloss::Matt => ink::shifted(cr, Point::new(0.0, 0.045), || {
                        ink::circle(cr, PEG);
                        Ink(palette.shade, 0.4).fill(cr)
                    }),
                    _ => ink::shifted(cr, Point::new(0.035, 0.085), || {
                        blot(cr, palette, PEG * 1.24, 0.62)
                    }),
                }?;
                marble.paint(cr, palette)
            }
            Self::Lifted(marble) => {
                cr.scale(LIFTED_GROWTH, LIFTED_GROWTH);
                marble.paint(cr, palette)
            }
            Self::Fading(marble) => {
                cr.push_group();
                marble.paint(cr, palette)?;
                cr.pop_group_to_source()?;
                cr.paint_with_alpha(0.4)?;
                pen.ghost()
            }
            Self::Shadow => blot(cr, palette, 0.58, 0.5),
            Self::Hover => pen.hover(),
            Self::Onward => pen.onward(),
            Self::Marked => pen.marked(),
            Self::Helper => pen.helper(),
            Self::Doomed => pen.doomed(),
            Self::Landing => pen.landing(),
            Self::Aimed => pen.target(0.46, 0.06),
            Self::Spare => spare(cr, style),
            Self::Offered => pen.target(PEG, 0.045),
            Self::Graded(grade) => pen.badge(grade),
            Self::Tagged(grade) => {
                cr.translate(0.27, 0.27);
                cr.scale(0.72, 0.72);
                pen.badge(grade)
            }
            Self::Star => pen.star(),
            Self::Focus => pen.focus(),
            Self::Arrow(step) => pen.arrow(offset(step), false),
            Self::LosingArrow(step) => pen.arrow(offset(step), true),
            Self::Hop(step) => pen.hop(offset(step)),
            Self::Colour { colour, filled } => pen.token(colour, filled),
            Self::Weight { weight, filled } => pen.weight(weight, filled),
            Self::Finish => pen.finish(),
            Self::Sparkle => {
                glow(cr, 0.26)?;
                ink::star(cr, 4, 0.27, 0.055);
                Ink::solid(0xfffbe6).fill(cr)
            }
            Self::Halo => {
                glow(cr, 0.8)?;
                ink::star(cr, 12, 0.68, 0.44);
                Ink(0xfff6cf, 0.95).fill(cr)
            }
        }
    }
}

fn blot(cr: &cairo::Context, palette: &Palette, radius: f64, opacity: f64) -> Painted {
    let shadow = Ink::solid(palette.shade).mixed(Ink::black(1.0), 0.6).0;
    let fading = [(0.5, 1.0), (0.7, 0.62), (0.87, 0.18), (1.0, 0.0)]
        .map(|(at, share)| (at, Ink(shadow, opacity * share)));
    ink::circle(cr, radius);
    ink::fill(cr, &ink::radial(CENTRE, radius, &fading))
}

fn glow(cr: &cairo::Context, radius: f64) -> Painted {
    ink::circle(cr, radius);
    ink::fill(
        cr,
        &ink::radial(CENTRE, radius, &[(0.2, Ink(0xffd84d, 0.95)), (1.0, Ink(0xffd84d, 0.0))]),
    )
}

/// A plus, which lies on the table and is small enough to clear the rim of the board.
fn spare(cr: &cairo::Context, style: Style) -> Painted {
    let opacity = if style.high_contrast { 0.9 } else { 0.5 };
    for arm in [Point::new(0.09, 0.0), Point::new(0.0, 0.09)] {
        cr.move_to(-arm.x, -arm.y);
        cr.line_to(arm.x, arm.y);
    }
    if style.dark { Ink::white(opacity) } else { Ink::black(opacity) }.stroke(cr, 0.055)
}
