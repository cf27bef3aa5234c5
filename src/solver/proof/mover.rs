//! Makes every move that a position allows: each jump, and each run that begins with it.

use super::pagoda::{Sieve, Slack};
use super::{Direction, Merson, Query};
use crate::game::Jump;
use crate::solver::bits::Bits;

/// What a search in one direction needs to make moves. Backwards, it plays on complements.
pub struct Mover<'a, const N: usize> {
    pub query: &'a Query<'a, N>,
    pub direction: Direction,
    pub merson: Merson<N>,
    /// For the jump in each slot, those that would go on with its move.
    sequels: Vec<Vec<Sequel<N>>>,
    /// A jump goes two holes, so only a peg on one of these can ever stand in an end. Backwards, any will do.
    finishers: Bits<N>,
    /// The holes of the ends, and those that a finisher can jump over.
    within_last_move: Bits<N>,
    /// How many pegs the other end has.
    pegs_at_end: u32,
}

#[derive(Clone, Copy)]
struct Sequel<const N: usize> {
    slot: usize,
    holes: Bits<N>,
    /// Those of its holes that must be filled.
    needs: Bits<N>,
}

/// Room for the runs of two lengths: the position after each, its last jump, and its slack.
#[derive(Default)]
pub(super) struct Scratch<const N: usize>(Vec<Run<N>>, Vec<Run<N>>);
type Run<const N: usize> = (Bits<N>, usize, Slack);

impl<'a, const N: usize> Mover<'a, N> {
    pub fn new(query: &'a Query<'a, N>, direction: Direction) -> Self {
        let layout = query.layout;
        let mut sequels = vec![Vec::new(); layout.triples.len()];
        for (jump, next) in
            layout.jumps.iter().flat_map(|it| layout.jumps.iter().map(move |next| (it, next)))
        {
            let goes_on = match direction {
                Direction::Forwards => next.from == jump.to,
                Direction::Backwards => next.to == jump.from,
            };
            if goes_on && next.over != jump.over {
                let holes = layout.triples[next.slot];
                sequels[jump.slot].push(Sequel {
                    slot: next.slot,
                    holes,
                    needs: holes - Bits::one(next.to),
                });
            }
        }
        let merson = Merson::new(layout, direction, query.start, &query.ends);
        let in_ends = layout.holes_of(query.ends.iter().fold(Bits::NONE, |all, &end| all | end));
        let finishers = match direction {
            Direction::Forwards => layout.bits(layout.board.circuit(in_ends)),
            Direction::Backwards => layout.holes,
        };
        let last_jumps = layout.jumps.iter().filter(|jump| finishers.has(jump.from));
        let within_last_move = match direction {
            Direction::Forwards => {
                last_jumps.fold(layout.bits(in_ends), |all, jump| all | Bits::one(jump.over))
            }
            Direction::Backwards => layout.holes,
        };
        Self {
            query,
            direction,
            merson,
            sequels,
            finishers,
            within_last_move,
            pegs_at_end: query.origins_and_ends(direction).1[0].count(),
        }
    }

    /// Whether one move might win. A finisher makes it, and must take every other peg that is off the goal.
    pub(super) fn may_finish(&self, pegs: Bits<N>) -> bool {
        (pegs - self.within_last_move).count() <= 1
    }

    /// Appends what each move leads to, and says whether that was all of them. On an open board one
    /// peg has billions of runs, so only about `most_runs` of each length are followed further.
    #[inline(always)]
    pub(super) fn moves(
        &self,
        pegs: Bits<N>,
        sieve: &Sieve,
        most_runs: usize,
        Scratch(runs, longer): &mut Scratch<N>,
        out: &mut Vec<Bits<N>>,
    ) -> bool {
        let (layout, slack, mut is_whole) = (self.query.layout, sieve.slack(pegs), true);
        layout.each_jump(
            pegs,
            #[inline(always)]
            |slot| {
                runs.extend(
                    sieve.after(&slack, slot).map(|left| (pegs ^ layout.triples[slot], slot, left)),
                )
            },
        );
        for length in 1..=pegs.count().saturating_sub(self.pegs_at_end) {
            runs.retain(|&(pegs, ..)| !(pegs & self.finishers).is_empty());
            if runs.is_empty() {
                break;
            }
            out.extend(runs.iter().map(|&(pegs, ..)| pegs));
            let stride = if length == 1 { 1 } else { runs.len().div_ceil(most_runs) };
            is_whole &= stride == 1;
            for (pegs, slot, slack) in runs.iter().step_by(stride) {
                for sequel in self.sequels[*slot].iter().filter(|it| *pegs & it.holes == it.needs) {
                    longer.extend(
                        sieve
                            .after(slack, sequel.slot)
                            .map(|left| (*pegs ^ sequel.holes, sequel.slot, left)),
                    );
                }
            }
            runs.clear();
            std::mem::swap(runs, longer);
        }
        runs.clear();
        is_whole
    }

    /// The positions after each jump of a move from one position to another, if there is such a move.
    pub(super) fn run(&self, pegs: Bits<N>, end: Bits<N>) -> Option<Vec<Bits<N>>> {
        let layout = self.query.layout;
        let run = |pegs, end| layout.board.run(layout.holes_of(pegs), layout.holes_of(end));
        let jumps = match self.direction {
            Direction::Forwards => run(pegs, end)?,
            Direction::Backwards => {
                run(layout.complement(end), layout.complement(pegs))?.into_iter().rev().collect()
            }
        };
        let play = |pegs: &mut Bits<N>, jump: &Jump| {
            *pegs = *pegs ^ layout.bits(jump.holes());
            Some(*pegs)
        };
        Some(jumps.iter().scan(pegs, play).collect())
    }
}
