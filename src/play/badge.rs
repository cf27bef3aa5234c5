//! The mark that a puzzle has earned.

use tr::tr;

use crate::catalogue::Entry;
use crate::store::Progress;
use crate::text::sentences;

/// The mark on a puzzle that has been won. The greater is the better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Badge {
    /// Solved, but only with the coach. It is shown as a tick.
    Solved,
    /// Solved without the coach, which is shown as two ticks.
    Unaided,
    /// Solved without the coach in par or better, which is shown as a star.
    AtPar,
}

/// A badge, and the words for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BadgeView {
    /// There is none before the first win.
    pub badge: Option<Badge>,
    /// What has been achieved.
    pub title: String,
    /// What to try for next, or why the badge was given.
    pub detail: String,
}

impl Badge {
    /// What the progress has earned. Only a built-in puzzle has a par, and so a star. A lesson
    /// gives its jumps away, so it earns a tick and no more.
    pub fn earned(progress: Progress, entry: Option<&Entry>) -> Option<Self> {
        if entry.is_some_and(|entry| made_par(progress, entry) || keeps_star(progress, entry)) {
            Some(Self::AtPar)
        } else if progress.unaided && !is_lesson(entry) {
            Some(Self::Unaided)
        } else {
            progress.solved.then_some(Self::Solved)
        }
    }

    pub(super) fn title(self) -> String {
        match self {
            Self::Solved => tr!("Solved with the coach"),
            Self::Unaided => tr!("Solved unaided"),
            Self::AtPar => tr!("Solved unaided in par"),
        }
    }
}

impl BadgeView {
    pub(super) fn new(progress: Progress, entry: Option<&Entry>) -> Self {
        let badge = Badge::earned(progress, entry);
        let best = progress.star_moves.unaided.filter(|_| !is_lesson(entry));
        let best = best.map(|moves| {
            tr!("Your best without the coach is {n} move."
                | "Your best without the coach is {n} moves." % moves)
        });
        let (title, remark) = match (badge, entry) {
            (None, _) => (tr!("Not solved yet"), Some(tr!("Any win earns a tick."))),
            (Some(Badge::Solved), _) if is_lesson(entry) => (tr!("Lesson completed"), None),
            (Some(badge @ Badge::Solved), _) => {
                (badge.title(), Some(tr!("A win without the coach earns a second tick.")))
            }
            (Some(badge @ Badge::Unaided), _) => (
                badge.title(),
                entry.map(|_| tr!("A win in par without the coach earns the star.")),
            ),
            (Some(Badge::AtPar), Some(entry)) if !made_par(progress, entry) => (
                tr!("Solved in par in an earlier version"),
                Some(tr!("The star is yours to keep.")),
            ),
            (Some(badge @ Badge::AtPar), _) => (badge.title(), None),
        };
        Self { badge, title, detail: sentences(best.into_iter().chain(remark)) }
    }
}

fn is_lesson(entry: Option<&Entry>) -> bool {
    entry.is_some_and(Entry::is_lesson)
}

fn made_par(progress: Progress, entry: &Entry) -> bool {
    progress.star_moves.unaided.zip(entry.par_to_make()).is_some_and(|(moves, par)| moves <= par)
}

/// Release 0.1.0 gave a star for any win in its par, and no star is taken away.
fn keeps_star(progress: Progress, entry: &Entry) -> bool {
    progress.star_moves.former.is_some_and(|moves| moves <= entry.former_par)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{catalogue, store::StarMoves};

    #[test]
    fn a_lowered_par_binds_new_wins_and_leaves_an_old_star() {
        let mut entry = *catalogue::first();
        (entry.par, entry.former_par) = (18, 20);
        let badge = |unaided, former| {
            let (solved, star_moves) = (true, StarMoves { unaided: Some(unaided), former });
            let progress = Progress { solved, unaided: true, star_moves, ..Progress::default() };
            let BadgeView { badge, title, .. } = BadgeView::new(progress, Some(&entry));
            (badge.unwrap(), title)
        };
        assert_eq!(badge(20, None), (Badge::Unaided, "Solved unaided".into()));
        assert_eq!(badge(19, Some(21)).0, Badge::Unaided);
        assert_eq!(
            badge(20, Some(20)),
            (Badge::AtPar, "Solved in par in an earlier version".into())
        );
        assert_eq!(badge(18, Some(20)), (Badge::AtPar, "Solved unaided in par".into()));
    }
}
