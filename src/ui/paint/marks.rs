//! The marks that go on holes and pegs. Each has a shape of its own, so none relies on its colour.

use std::f64::consts::TAU;

use gtk::cairo;

use super::ink::{self, Ink, Painted};
use super::marble::{LIGHT, PEG};
use super::palette::{MarkColours, YELLOW};
use crate::analysis::Grade;
use crate::ui::geometry::Point;

const KEYLINE: Ink = Ink::solid(0x17120e);
const WHITE: Ink = Ink::white(1.0);

/// Draws marks round the origin, in pitches.
pub struct Pen<'a> {
    pub cr: &'a cairo::Context,
    pub colours: MarkColours,
}

impl Pen<'_> {
    /// Strokes the path in a colour and its casing.
    fn cased(&self, colour: u32, width: f64) -> Painted {
        self.underline(Ink::solid(self.colours.casing), width + 0.055)?;
        Ink::solid(colour).stroke(self.cr, width)
    }

    /// Fills the path, inside a white line and a dark one.
    fn sticker(&self, colour: u32) -> Painted {
        self.underline(KEYLINE, 0.095)?;
        self.underline(WHITE, 0.05)?;
        Ink::solid(colour).fill(self.cr)
    }

    /// Strokes the path, and keeps it for what goes on top.
    fn underline(&self, ink: Ink, width: f64) -> Painted {
        self.cr.set_source(ink.pattern())?;
        self.cr.set_line_width(width);
        self.cr.stroke_preserve()
    }

    fn line(&self, points: &[(f64, f64)]) {
        self.cr.new_sub_path();
        points.iter().for_each(|&(x, y)| self.cr.line_to(x, y));
    }

    fn cross(&self, arm: f64) {
        self.line(&[(-arm, -arm), (arm, arm)]);
        self.line(&[(arm, -arm), (-arm, arm)]);
    }

    /// A red rim in a yellow glow, which leaves the peg as it is.
    pub fn hover(&self) -> Painted {
        let glow = [(0.62, 0.0), (0.66, 1.0), (0.74, 0.95), (0.84, 0.3), (1.0, 0.0)];
        let glow = glow.map(|(at, opacity)| (at, Ink(YELLOW, opacity * self.colours.glow)));
        ink::circle(self.cr, 0.58);
        ink::fill(self.cr, &ink::radial(Point::default(), 0.58, &glow))?;
        ink::circle(self.cr, PEG + 0.008);
        Ink::solid(self.colours.hover_rim).stroke(self.cr, 0.04)
    }

    /// The dashed outline of the peg that could be here.
    pub fn landing(&self) -> Painted {
        let period = TAU * PEG / 10.0;
        self.cr.set_dash(&[0.42 * period, 0.58 * period], 0.0);
        ink::circle(self.cr, PEG);
        self.cased(self.colours.red, 0.055)
    }

    /// A lit disc in a whole ring.
    pub fn target(&self, radius: f64, width: f64) -> Painted {
        ink::circle(self.cr, radius);
        Ink(YELLOW, 0.5).fill(self.cr)?;
        ink::circle(self.cr, radius);
        self.cased(self.colours.red, width)
    }

    /// A small dot, which no other state of a hole has.
    pub fn onward(&self) -> Painted {
        self.line(&[(0.0, 0.0), (0.0, 0.0)]);
        self.cased(self.colours.red, 0.16)
    }

    /// What is left of the edge of a peg that is as good as taken.
    pub fn ghost(&self) -> Painted {
        ink::circle(self.cr, PEG);
        Ink::solid(self.colours.casing).stroke(self.cr, 0.024)?;
        ink::circle(self.cr, PEG - 0.022);
        Ink::solid(self.colours.neutral).stroke(self.cr, 0.024)
    }

    /// Four corners, as in a viewfinder. Everything that the game itself marks is round.
    pub fn focus(&self) -> Painted {
        let (least, _) = self.cr.device_to_user_distance(2.0, 0.0)?;
        let (edge, bend, end) = (0.47, 0.15, 0.24);
        for _ in 0..4 {
            self.cr.move_to(edge, end);
            self.cr.arc(edge - bend, edge - bend, bend, 0.0, TAU / 4.0);
            self.cr.line_to(end, edge);
            self.cr.rotate(TAU / 4.0);
        }
        self.cased(self.colours.neutral, least.clamp(0.055, 0.12))
    }

    pub fn finish(&self) -> Painted {
        ink::circle(self.cr, 0.45);
        self.underline(KEYLINE, 0.135)?;
        Ink::solid(0xffd94a).stroke(self.cr, 0.075)
    }

    pub fn star(&self) -> Painted {
        ink::star(self.cr, 4, 0.19, 0.06);
        self.underline(KEYLINE, 0.06)?;
        Ink::solid(0xffe3a0).fill(self.cr)
    }

    /// A ring.
    pub fn marked(&self) -> Painted {
        ink::circle(self.cr, 0.43);
        self.cased(self.colours.helper, 0.06)
    }

    /// The same, with a plus on its shoulder.
    pub fn helper(&self) -> Painted {
        self.marked()?;
        self.cr.translate(0.3, -0.3);
        self.line(&[(0.0, 0.0), (0.0, 0.0)]);
        self.cased(self.colours.helper, 0.34)?;
        self.cr.rotate(TAU / 8.0);
        self.cross(0.062);
        Ink::solid(self.colours.casing).stroke(self.cr, 0.055)
    }

    /// A warning sign.
    pub fn doomed(&self) -> Painted {
        self.line(&[(0.0, -0.25), (0.245, 0.17), (-0.245, 0.17)]);
        self.cr.close_path();
        self.sticker(0xc01c28)?;
        self.line(&[(0.0, -0.09), (0.0, 0.02)]);
        self.line(&[(0.0, 0.11), (0.0, 0.11)]);
        WHITE.stroke(self.cr, 0.058)
    }

    /// The number -1, 1 or 2. It is smaller in an empty hole, where it does not count.
    pub fn weight(&self, weight: i8, filled: bool) -> Painted {
        let (cr, zoom) = (self.cr, if filled { 1.0 } else { 0.66 });
        cr.scale(zoom, zoom);
        ink::circle(cr, 0.27);
        self.sticker(if !filled {
            0x5e5c64
        } else if weight < 0 {
            0xc01c28
        } else {
            0x1a5fb4
        })?;
        if weight < 0 {
            self.line(&[(-0.17, 0.01), (-0.06, 0.01)]);
            cr.translate(0.08, 0.0);
        }
        if weight == 2 {
            cr.new_sub_path();
            cr.arc(0.0, -0.06, 0.08, 0.5 * TAU, 1.1 * TAU);
            cr.line_to(-0.085, 0.135);
            cr.line_to(0.09, 0.135);
        } else {
            self.line(&[(-0.055, -0.08), (0.015, -0.14), (0.015, 0.14)]);
        }
        WHITE.stroke(cr, 0.058)
    }

    /// A tick, a cross or a question mark.
    pub fn badge(&self, grade: Grade) -> Painted {
        ink::circle(self.cr, 0.25);
        match grade {
            Grade::Winning => {
                self.sticker(0x1b8553)?;
                self.line(&[(-0.12, 0.01), (-0.035, 0.1), (0.125, -0.09)]);
            }
            Grade::Losing => {
                self.sticker(0xc01c28)?;
                self.cross(0.095);
            }
            Grade::Undecided => {
                self.sticker(0x5e5c64)?;
                self.cr.arc(0.0, -0.07, 0.08, 0.5 * TAU, 1.2 * TAU);
                self.cr.line_to(0.0, 0.045);
                self.line(&[(0.0, 0.15), (0.0, 0.15)]);
            }
        }
        WHITE.stroke(self.cr, 0.065)
    }

    /// Each colour has its shape: a circle, a triangle or a square.
    pub fn token(&self, colour: usize, filled: bool) -> Painted {
        let (cr, tint) = (self.cr, [0x1c71d8, 0xe66100, 0x9141ac][colour]);
        if filled {
            ink::circle(cr, PEG + 0.005);
            self.sticker(tint)?;
            ink::circle(cr, PEG + 0.005);
            let sheen = [(0.0, Ink::white(0.35)), (0.5, Ink::white(0.0)), (1.0, Ink::black(0.3))];
            ink::fill(cr, &ink::radial(LIGHT, PEG, &sheen))?;
        }
        match colour {
            0 => ink::circle(cr, 0.125),
            1 => ink::star(cr, 3, 0.19, 0.095),
            _ => cr.rectangle(-0.135, -0.135, 0.27, 0.27),
        }
        if filled { WHITE.fill(cr) } else { self.sticker(tint) }
    }

    /// A straight row of dots from `-step` to a ring at `step`.
    pub fn hop(&self, step: Point) -> Painted {
        for dot in (-3..=3).map(|dot| step * (f64::from(dot) * 0.225)) {
            self.line(&[(dot.x, dot.y), (dot.x, dot.y)]);
        }
        self.cased(self.colours.red, 0.1)?;
        self.cr.translate(step.x, step.y);
        ink::circle(self.cr, 0.13);
        self.cased(self.colours.red, 0.065)
    }

    /// An arc from `-step` to `step`. That of a jump that lost is broken, and crossed out.
    pub fn arrow(&self, Point { x, y }: Point, lost: bool) -> Painted {
        let cr = self.cr;
        // Mirror before turning, so that the arc always bows upwards.
        cr.scale(if x < 0.0 { -1.0 } else { 1.0 }, 1.0);
        cr.rotate(y.atan2(x.abs()));
        let length = x.hypot(y);
        let (tail, tip) = (Point::new(-length, 0.0), Point::new(length - 0.04, -0.03));
        let pull = Point::new(0.5 * length, -0.52);
        let back = (pull.y - tip.y).atan2(pull.x - tip.x);
        let colour = if lost { self.colours.red } else { self.colours.hint };
        cr.move_to(tail.x, tail.y);
        cr.curve_to(-pull.x, pull.y, pull.x, pull.y, tip.x, tip.y);
        if lost {
            cr.set_dash(&[0.11, 0.18], 0.0);
            self.cased(colour, 0.085)?;
            cr.set_dash(&[], 0.0);
        }
        for barb in [-0.72, 0.52].map(|spread| tip + Point::polar(back + spread, 0.3)) {
            self.line(&[(tip.x, tip.y), (barb.x, barb.y)]);
        }
        self.cased(colour, 0.1)?;
        if lost {
            cr.translate(0.0, -0.39);
            // The cross stays upright, since turned by an eighth it would be a plus.
            cr.rotate(-y.atan2(x.abs()));
            cr.scale(0.8, 0.8);
            self.badge(Grade::Losing)?;
        }
        Ok(())
    }
}
