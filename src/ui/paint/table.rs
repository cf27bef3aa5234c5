//! The table that the board rests on: a pool of light that falls off towards the window's edges.
//!
//! It is strips of plain colour, a step or two of 255 apart, which is all that a gradient could
//! show. Plain colour needs no texture and no further shader, and is the cheapest fill for
//! software GL. Rows that darken with the square of the distance, under columns that do the same,
//! add up to a round light.

use gtk::{graphene::Rect, prelude::*};

use super::{Style, ink::Ink};

/// Strips from the middle to each edge.
const ROWS: u32 = 24;
/// The same across. Each is one step of 255 more opaque than the last.
const COLUMNS: u32 = 14;

/// Covers an area from the origin. With high contrast, the window's own background is left.
pub fn table(snapshot: &gtk::Snapshot, width: i32, height: i32, style: Style) {
    if style.high_contrast {
        return;
    }
    let [lit, far] = style.palette().table.map(Ink::solid);
    for (step, top, depth) in strips(height, ROWS) {
        let ink = lit.mixed(far, f64::from(step) / f64::from(ROWS));
        // At 125% an edge lies within a pixel, so each row reaches under the next to leave no seam.
        let depth = (depth + 1.0).min(height as f32 - top);
        snapshot.append_color(&ink.rgba(), &Rect::new(0.0, top, width as f32, depth));
    }
    // Black takes a share of the light, so a dark table needs more of it to show.
    let strength = if style.dark { 4.0 } else { 1.0 } / 255.0;
    for (step, left, breadth) in strips(width, COLUMNS).filter(|&(step, ..)| step > 0) {
        let ink = Ink::black(f64::from(step) * strength);
        snapshot.append_color(&ink.rgba(), &Rect::new(left, 0.0, breadth, height as f32));
    }
}

/// Each strip's step from the middle, start and size, in order and in whole pixels.
fn strips(length: i32, steps: u32) -> impl Iterator<Item = (u32, f32, f32)> {
    let edge = move |step: u32, side: f32| {
        (length as f32 / 2.0 * (1.0 + side * (step as f32 / steps as f32).sqrt())).round()
    };
    let strip = move |step, side| {
        let (inner, outer) = (edge(step, side), edge(step + 1, side));
        (step, inner.min(outer), (outer - inner).abs())
    };
    let before = (0..steps).rev().map(move |step| strip(step, -1.0));
    before.chain((0..steps).map(move |step| strip(step, 1.0))).filter(|s| s.2 > 0.0)
}

#[test]
fn strips_cover_every_pixel_once_and_in_order() {
    for length in [1, 37, 360, 2161] {
        let end = strips(length, ROWS).try_fold(0.0, |end, s| (s.1 == end).then_some(end + s.2));
        assert_eq!(end, Some(length as f32));
    }
}
