//! The one painter, for the playing board and for every picture of a board.
//!
//! Cairo paints the board and each kind of sprite into a texture once for each size, scale and
//! style. A frame only places those textures.

#[cfg(test)]
mod contrast;
mod grain;
mod ink;
mod marble;
mod marks;
mod outline;
mod palette;
mod picture;
mod sprites;
mod style;
mod surface;
mod table;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::thread::{self, JoinHandle};

use gtk::{gdk, graphene, prelude::*};

use super::compat::newer;
use super::geometry::{Geometry, Point};
use crate::game::{Hole, Holes, Jump};
use ink::Pixels;
pub use marble::Marble;
pub use picture::picture;
pub use sprites::Sprite;
pub use style::Style;
pub use table::table;

/// Everything that the textures depend on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Backdrop {
    pub geometry: Geometry,
    pub goal: Holes,
    /// The holes that a lesson is about.
    pub block: Holes,
    /// Device pixels to a logical one. It may be a fraction.
    pub scale: f64,
    pub style: Style,
}

impl Backdrop {
    pub fn of(widget: &impl IsA<gtk::Widget>, geometry: Geometry, goal: Holes) -> Self {
        let (scale, style) = (newer::scale(widget), Style::of(widget));
        Self { geometry, goal, block: Holes::NONE, scale, style }
    }

    /// Half the size of a sprite's texture.
    fn reach(self, sprite: Sprite) -> Point {
        Point::new(1.0, 1.0) * (sprite.reach() * self.geometry.pitch).ceil()
    }

    fn paint(self, subject: Subject) -> Option<Pixels> {
        let Self { geometry, scale, style, .. } = self;
        let Some(sprite) = subject else {
            return Pixels::paint(geometry.size, scale, |cr| surface::paint(cr, &self.unplaced()));
        };
        let half = self.reach(sprite);
        Pixels::paint(half * 2.0, scale, |cr| {
            cr.translate(half.x, half.y);
            cr.scale(geometry.pitch, geometry.pitch);
            sprite.paint(cr, style, geometry.board.lattice)
        })
    }

    /// The same, wherever in the widget the board sits.
    fn unplaced(mut self) -> Self {
        self.geometry.origin = self.geometry.origin - self.geometry.corner;
        self.geometry.corner = Point::default();
        self
    }
}

/// What a texture shows: a sprite, or else the board.
type Subject = Option<Sprite>;
type Painting = JoinHandle<Vec<(Subject, Option<Pixels>)>>;

/// The textures of one widget.
#[derive(Default)]
pub struct Art {
    backdrop: RefCell<Option<Backdrop>>,
    textures: RefCell<HashMap<Subject, Option<gdk::Texture>>>,
    /// What another thread is painting for that backdrop.
    ahead: RefCell<Option<Painting>>,
}

impl Art {
    /// Starts to paint a board and its pegs on another thread, for a frame that is expected.
    pub fn prepare(&self, backdrop: Backdrop, pegs: Holes) {
        let (backdrop, palette) = (backdrop.unplaced(), backdrop.style.palette());
        let sprites: HashSet<_> =
            pegs.iter().map(|hole| Sprite::Peg(Marble::of(hole)).among(&palette)).collect();
        let subjects = sprites.into_iter().map(Some).chain([None]);
        self.change_to(backdrop);
        self.ahead.replace(Some(thread::spawn(move || {
            subjects.map(|it| (it, backdrop.paint(it))).collect()
        })));
    }

    /// Draws the empty board, and returns the means to put things on it.
    pub fn begin<'a>(
        &'a self,
        widget: &gtk::Widget,
        snapshot: &'a gtk::Snapshot,
        backdrop: Backdrop,
    ) -> Canvas<'a> {
        self.change_to(backdrop.unplaced());
        let painted = self.ahead.take().and_then(|thread| thread.join().ok()).unwrap_or_default();
        let textures =
            painted.into_iter().map(|(subject, pixels)| (subject, pixels.map(Pixels::texture)));
        self.textures.borrow_mut().extend(textures);
        let (palette, offset) =
            (backdrop.style.palette(), offset_in_surface(widget).unwrap_or_default());
        let canvas = Canvas { art: self, snapshot, backdrop, palette, offset };
        canvas.place(None, backdrop.geometry.corner, 1.0);
        canvas
    }

    fn change_to(&self, backdrop: Backdrop) {
        if self.backdrop.replace(Some(backdrop)) != Some(backdrop) {
            self.textures.borrow_mut().clear();
            self.ahead.take();
        }
    }
}

/// One frame in the making.
pub struct Canvas<'a> {
    art: &'a Art,
    snapshot: &'a gtk::Snapshot,
    backdrop: Backdrop,
    palette: palette::Palette,
    /// Where the widget is on the surface, whose corner is on a device pixel.
    offset: Point,
}

fn offset_in_surface(widget: &gtk::Widget) -> Option<Point> {
    let window = widget.native()?;
    let (corner, (x, y)) =
        (widget.compute_point(&window, &graphene::Point::zero())?, window.surface_transform());
    Some(Point::new(x + f64::from(corner.x()), y + f64::from(corner.y())))
}

impl Canvas<'_> {
    pub fn geometry(&self) -> &Geometry {
        &self.backdrop.geometry
    }

    /// Puts a sprite on a hole.
    pub fn mark(&self, sprite: Sprite, hole: Hole) {
        self.stamp(sprite, self.geometry().centre(hole), 1.0);
    }

    /// Puts pegs in their holes.
    pub fn pegs(&self, pegs: Holes) {
        pegs.iter().for_each(|hole| self.mark(Sprite::Peg(Marble::of(hole)), hole));
    }

    /// Draws a jump as an arrow.
    pub fn arrow(&self, jump: Jump) {
        self.mark(Sprite::Arrow(jump.step()), jump.over);
    }

    /// Draws a jump that lost, as a broken arrow with a cross.
    pub fn losing_arrow(&self, jump: Jump) {
        self.mark(Sprite::LosingArrow(jump.step()), jump.over);
    }

    /// Draws a planned run, as a dotted line with a ring at each landing.
    pub fn route(&self, jumps: &[Jump]) {
        jumps.iter().for_each(|&jump| self.mark(Sprite::Hop(jump.step()), jump.over));
    }

    /// Draws a peg that the planned run would take, in place of the peg itself.
    pub fn fading_peg(&self, hole: Hole) {
        self.mark(Sprite::Fading(Marble::of(hole)), hole);
    }

    /// Draws a peg above the board, with its shadow below it. `height` runs from 0 to 1.
    pub fn lifted(&self, marble: Marble, centre: Point, height: f64) {
        let fall = Point::new(0.07, 0.2) * (self.geometry().pitch * height);
        self.stamp(Sprite::Shadow, centre + fall, 0.75 + 0.25 * height);
        let growth = sprites::LIFTED_GROWTH;
        self.stamp(Sprite::Lifted(marble), centre, (1.0 + (growth - 1.0) * height) / growth);
    }

    /// Puts a sprite anywhere, at a multiple of its size.
    pub fn stamp(&self, sprite: Sprite, centre: Point, zoom: f64) {
        let half = self.backdrop.reach(sprite);
        self.place(Some(sprite.among(&self.palette)), centre - half * zoom, zoom);
    }

    fn place(&self, key: Subject, corner: Point, zoom: f64) {
        let (paint, scale) =
            (|| self.backdrop.paint(key).map(Pixels::texture), self.backdrop.scale);
        let mut textures = self.art.textures.borrow_mut();
        let Some(texture) = textures.entry(key).or_insert_with(paint) else { return };
        let size = Point::new(texture.width().into(), texture.height().into()) * (zoom / scale);
        // At its own size and on whole device pixels, a texture is copied and not resampled.
        let corner = match zoom == 1.0 {
            true => (self.offset + corner).on_pixel(scale) - self.offset,
            false => corner,
        };
        if size.x >= 1.0 {
            let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(|n| n as f32);
            self.snapshot.append_texture(texture, &graphene::Rect::new(x, y, width, height));
        }
    }
}
