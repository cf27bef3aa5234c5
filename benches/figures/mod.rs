//! Summaries of measurements.

#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::time::Duration;

/// The figure that the given share of all figures does not exceed.
pub fn quantile(share: f64, figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    figures[((figures.len() as f64 * share).ceil() as usize).max(1) - 1]
}

pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    quantile(0.5, figures)
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
