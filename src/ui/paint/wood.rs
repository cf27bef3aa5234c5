//! The grain: growth rings bent by noise, with fine fibres along them, under a soft light.

use gtk::cairo;

use super::ink::{self, Ink, Look};
use crate::ui::geometry::Point;

/// The grain changes slowly along its length, so one sample serves this many pixels.
const STRETCH: f64 = 8.0;
/// More rows than this add time and nothing that the eye can see.
const MOST_ROWS: f64 = 1100.0;

/// A plank that covers `size` logical pixels from the origin.
pub fn plank(size: Point, scale: i32, look: Look) -> Result<cairo::SurfacePattern, cairo::Error> {
    let [light, dark] = if look.dark { [0xb57b48, 0x72421f] } else { [0xe8b06c, 0xa8652c] }
        .map(|rgb| Ink::solid(rgb).rgb().map(|channel| channel as f32 * 255.0));
    let density = f64::from(scale).min(MOST_ROWS / size.y);
    let (columns, rows) =
        ((size.x * density / STRETCH) as usize + 2, (size.y * density) as usize + 2);
    let unit = (size.x.max(size.y) * density).recip();
    let image = ink::image(columns, rows, |column, row| {
        let depth = grain((column as f64 * STRETCH * unit) as f32, (row as f64 * unit) as f32);
        let channel = |index: usize| {
            (light[index] + (dark[index] - light[index]) * depth).clamp(0.0, 255.0) as u32
        };
        0xff00_0000 | channel(0) << 16 | channel(1) << 8 | channel(2)
    })?;

    let pattern = cairo::SurfacePattern::create(image);
    pattern.set_matrix(cairo::Matrix::new(density / STRETCH, 0.0, 0.0, density, 1.0, 1.0));
    pattern.set_filter(cairo::Filter::Bilinear);
    Ok(pattern)
}

/// How dark the wood is at a place on the unit square, from about 0 to 1.
fn grain(x: f32, y: f32) -> f32 {
    let bend = noise(x * 1.7 + 3.0, y * 4.0 + 11.0);
    let across = y + 0.11 * bend + 0.03 * x;
    let (_, ring) = split(across * 31.0 + 2.5 * noise(x * 0.8, across * 9.0));
    // Wood darkens slowly through a year and is light again at once.
    let late_wood = ring * ring * ring * (1.0 - ring) * 9.5;
    let fibre = noise(x * 14.0, across * 330.0);
    let light = 0.22 * y + 0.1 * x;
    0.2 * late_wood + 0.2 * fibre + 0.22 * bend + light - 0.08
}

/// Smooth noise from 0 to 1, for coordinates that are not negative.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |column: u32, row: u32| {
        let mixed = column.wrapping_mul(0x9e37_79b1) ^ row.wrapping_mul(0x85eb_ca77);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65536.0
    };
    let blend = |a: f32, b: f32, t: f32| a + (b - a) * t * t * (3.0 - 2.0 * t);
    let ((column, right), (row, down)) = (split(x), split(y));
    let along = |row| blend(corner(column, row), corner(column + 1, row), right);
    blend(along(row), along(row + 1), down)
}

/// The whole part and the rest. On a baseline processor, `fract` is a call to the maths library.
fn split(number: f32) -> (u32, f32) {
    let whole = number as i32;
    (whole as u32, number - whole as f32)
}
