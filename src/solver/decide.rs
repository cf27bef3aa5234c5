//! The order in which the methods take turns until one of them decides.
//!
//! Beams find wins, and regions and the pincer find losses. Nobody knows beforehand which it will
//! be, so each round gives both kinds some work, and more than the round before.

use rayon::prelude::*;

use super::beam::{Beam, Finding};
use super::pincer::{Pincer, Progress};
use super::{Proof, Verdict, regions};
use super::{bits::Bits, budget::Spent, pagoda::Pool, style::STYLES, task::Task};

const FIRST_WIDTH: usize = 8;
const WIDENING: usize = 3;
/// A beam of fewer positions than this is over before another core would wake.
const WORTH_SHARING: usize = 1000;
/// The sizes of region to try, each with the work of a beam, for each jump that the board has room
/// for, at which its cost becomes worth paying.
const REGION_SIZES: [(usize, usize); 2] = [(10, 5), (14, 500)];
/// Games longer than this are ever less likely to be exhausted, so the pincer gets less of the work.
const LONG_GAME: f64 = 36.0;

pub fn decide<const N: usize>(task: &Task<N>) -> Result<Verdict, Spent> {
    if Pool::new(task.start, task.ends.clone()).refutes(&task.library(), task.start) {
        return Ok(Verdict::Lost(Proof::Pagoda));
    }
    let mut beams = STYLES.map(Beam::new::<N>);
    let mut pincer = Some(Pincer::new(task));
    let mut region_sizes = REGION_SIZES.into_iter().peekable();
    let mut widest =
        task.budget.room() / 4 / beams.len() / (task.length() + 32) / size_of::<Bits<N>>();
    let (mut width, mut allowance) = (FIRST_WIDTH, 0);
    loop {
        let work = width * task.length();
        let run = |beam: &mut Beam| beam.run(task, width).transpose();
        let finding = match work * N < WORTH_SHARING {
            true => beams.iter_mut().find_map(run),
            false => beams.par_iter_mut().find_map_first(run),
        };
        match finding.transpose()? {
            Some(Finding::Won(path)) => return Ok(task.won_along(path)),
            Some(Finding::Exhausted) => return Ok(Verdict::Lost(Proof::Exhausted)),
            None => {}
        }

        let due =
            |&(_, from): &(usize, usize)| work > from * task.layout.lines.len() || width == widest;
        if let Some((size, _)) = region_sizes.next_if(due)
            && regions::refute(task, size)?
        {
            return Ok(Verdict::Lost(Proof::Pagoda));
        }

        // The longer the beams have failed, the likelier a loss.
        let share =
            (LONG_GAME / task.length() as f64).min(1.0).powi(3) * (width as f64 / 64.0).powf(0.2);
        allowance += ((beams.len() * work) as f64 * share) as usize;
        if let Some(search) = &mut pincer {
            match search.advance(allowance)? {
                Progress::Met(met) => {
                    let won =
                        met.iter().next().map(|pegs| task.won_along(search.path_through(pegs)));
                    return Ok(won.unwrap_or(Verdict::Lost(Proof::Exhausted)));
                }
                Progress::Paused => {}
                Progress::OutOfMemory => (pincer, widest) = (None, 3 * widest),
            }
        }
        width = (width * WIDENING).min(widest);
    }
}
