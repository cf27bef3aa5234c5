//! The pixels of the virtual display, which Xvfb keeps in a file in XWD format.

use std::fs::File;
use std::ops::Add;
use std::os::unix::fs::FileExt;
use std::path::Path;

use gtk::gdk_pixbuf::{Colorspace, Pixbuf};

/// A place, or an offset, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub i32, pub i32);

impl Point {
    /// The point `percent` of the way to `other`.
    pub fn towards(self, other: Self, percent: i32) -> Self {
        let part = |from, to| from + (to - from) * percent / 100;
        Self(part(self.0, other.0), part(self.1, other.1))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, offset: Self) -> Self {
        Self(self.0 + offset.0, self.1 + offset.1)
    }
}

/// An area, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub corner: Point,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn centre(self) -> Point {
        self.corner + Point(self.width / 2, self.height / 2)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let starts_before_end = |a: Self, b: Self| {
            a.corner.0 < b.corner.0 + b.width && a.corner.1 < b.corner.1 + b.height
        };
        starts_before_end(self, other) && starts_before_end(other, self)
    }
}

/// Red, green and blue.
pub type Colour = [u8; 3];

/// A live view of the display.
pub struct Screen {
    file: File,
    first_pixel: u64,
    area: Rect,
}

/// Blue, green, red and one unused.
const PIXEL_BYTES: usize = 4;

impl Screen {
    pub(super) fn open(path: &Path) -> Self {
        let file = File::options().read(true).write(true).open(path);
        let file = file.expect("Xvfb shares its pixels");
        let field = |index: u64| {
            let mut bytes = [0; 4];
            file.read_exact_at(&mut bytes, index * 4).expect("a header");
            i32::from_be_bytes(bytes)
        };
        let (header_bytes, width, height, palette_entries) =
            (field(0), field(4), field(5), field(19));
        Self {
            file,
            first_pixel: (header_bytes + 12 * palette_entries) as u64,
            area: Rect { corner: Point(0, 0), width, height },
        }
    }

    /// The whole display.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn pixel(&self, at: Point) -> Colour {
        self.pixels(Rect { corner: at, width: 1, height: 1 })[0]
    }

    /// The colours in `area`, row by row.
    pub fn pixels(&self, area: Rect) -> Vec<Colour> {
        let mut row = vec![0; area.width as usize * PIXEL_BYTES];
        let mut colours = Vec::new();
        for offset in self.rows(area) {
            self.file.read_exact_at(&mut row, offset).expect("pixels");
            colours.extend(row.chunks(PIXEL_BYTES).map(|p| [p[2], p[1], p[0]]));
        }
        colours
    }

    /// Paints over `area` without telling any window, which shows up the next frame drawn there
    /// even if it is the same as the last.
    pub fn fill(&self, area: Rect, [red, green, blue]: Colour) {
        let row = [blue, green, red, 0].repeat(area.width as usize);
        for offset in self.rows(area) {
            self.file.write_all_at(&row, offset).expect("pixels");
        }
    }

    /// Saves a screenshot of `area` as a PNG.
    pub fn save(&self, area: Rect, path: &Path) {
        let Rect { width, height, .. } = area;
        let bytes = self.pixels(area).into_flattened();
        Pixbuf::from_mut_slice(bytes, Colorspace::Rgb, false, 8, width, height, width * 3)
            .savev(path, "png", &[])
            .unwrap_or_else(|error| eprintln!("{}: {error}", path.display()));
    }

    /// Where each row of `area` starts in the file.
    fn rows(&self, area: Rect) -> impl Iterator<Item = u64> {
        let Point(left, top) = area.corner;
        (top..top + area.height).map(move |y| {
            self.first_pixel + (y * self.area.width + left) as u64 * PIXEL_BYTES as u64
        })
    }
}
