//! The order in which the methods take turns until one of them decides.
//!
//! Beams find wins and the pincer finds losses. Nobody knows beforehand which it will be, so each
//! round gives both about the same work, and more than the round before.

use std::sync::PoisonError;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::beam::{Beam, Finding};
use super::bits::Bits;
use super::budget::Spent;
use super::pagoda::{self, Pool};
use super::pincer::{Pincer, Progress};
use super::reach::Reach;
use super::score::Style;
use super::task::{Direction, Task};
use super::{Proof, Verdict, tune};

pub fn styles() -> Vec<Style> {
    (0..tune(9) as usize)
        .map(|i| {
            let t = |k: usize| tune(20 + 10 * i + k) as f32;
            Style {
                direction: if t(0) > 0.0 { Direction::Backwards } else { Direction::Forwards },
                border: 1.0,
                edge: t(1),
                alone: t(2),
                sheltered: t(3),
                far: t(4),
                away: t(5),
                gap: t(6),
                learn: t(7),
            }
        })
        .collect()
}

pub fn decide<const N: usize>(task: &Task<N>) -> Result<Verdict, Spent> {
    let library = task.library.read().unwrap_or_else(PoisonError::into_inner);
    if Pool::new(task.start, task.ends.clone()).refutes(&library, task.start) {
        return Ok(Verdict::Lost(Proof::Pagoda));
    }
    drop(library);

    let mut beams: Vec<_> = styles().into_iter().map(Beam::new::<N>).collect();
    let mut pincer = Some(Pincer::new(task));
    let widest = task.budget.room() / 4 / beams.len() / (task.length() + 32) / size_of::<Bits<N>>();
    let (mut width, mut allowance, mut relaxed) = (tune(7), 0, false);
    loop {
        let found = AtomicBool::new(false);
        let w = width as usize;
        let run = |beam: &mut Beam| match found.load(Relaxed) {
            true => None,
            false => match beam.run(task, w) {
                Ok(Finding::Missed) => None,
                other => {
                    found.store(true, Relaxed);
                    Some(other)
                }
            },
        };
        let finding = if w * task.length() * N < 1000 {
            beams.iter_mut().find_map(run)
        } else {
            beams.par_iter_mut().find_map_any(run)
        };
        match finding.transpose()? {
            Some(Finding::Won(path)) => return Ok(task.won_along(Some(path))),
            Some(_) => return Ok(Verdict::Lost(Proof::Exhausted)),
            None => {}
        }

        allowance += ((beams.len() * w * task.length()) as f64
            * tune(10)
            * (w as f64 / 64.0).powf(tune(11))) as usize;
        if !relaxed && allowance > task.layout.lines.len().pow(2) / 2 {
            relaxed = true;
            let reach = Reach::new(task.layout, task.start);
            let lines: Vec<_> =
                task.layout.lines.iter().copied().filter(|line| reach.allows(line)).collect();
            if pagoda::refute(&lines, task.start, task.start, &task.ends, task.budget)?.is_some() {
                return Ok(Verdict::Lost(Proof::Pagoda));
            }
        }
        if let Some(search) = &mut pincer {
            match search.advance(allowance)? {
                Progress::Met(met) => {
                    let verdict =
                        met.iter().next().map(|pegs| task.won_along(search.path_through(pegs)));
                    return Ok(verdict.unwrap_or(Verdict::Lost(Proof::Exhausted)));
                }
                Progress::Paused => {}
                Progress::OutOfMemory => pincer = None,
            }
        }
        width = (width * tune(8)).min(widest as f64);
    }
}

impl<const N: usize> Task<'_, N> {
    /// The verdict for a path of positions, once the rules have confirmed each of its jumps.
    pub fn won_along(&self, path: Option<Vec<Bits<N>>>) -> Verdict {
        let whole = |path: &Vec<_>| {
            path.first() == Some(&self.start)
                && path.last().is_some_and(|end| self.ends.contains(end))
        };
        let jumps = path.filter(whole).and_then(|path| self.layout.jumps_along(&path));
        debug_assert!(jumps.is_some(), "a search returned a broken path");
        jumps.map_or(Verdict::Unknown, Verdict::Winnable)
    }
}
