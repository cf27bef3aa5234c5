//! A solution being watched. It is played on a copy of the game, so it changes no history.

use std::time::{Duration, Instant};

use tr::tr;

use crate::analysis::{Explanation, Plan, Pointing, Stage};
use crate::game::{Game, Jump, Puzzle, moves};
use crate::play::{Action, ButtonStyle, Status, wording};

/// The time from one jump to the next.
const BEAT: Duration = Duration::from_millis(1100);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Playback {
    /// The player's jumps, then the solution, with the cursor somewhere in the solution.
    game: Game,
    /// How many of the jumps are the player's.
    start: usize,
    /// The parts of the solution, if it has any.
    stages: Vec<Stage>,
    playing: bool,
    /// When the last jump was shown, or the controls were last worked.
    pub since: Instant,
    kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Solution,
    /// A line that leaves few pegs, in a game that may be lost.
    BestTry,
    /// A win of the player's.
    Replay,
}

impl Playback {
    /// Starts to play some jumps from the game's present position.
    fn new(kind: Kind, game: &Game, solution: &[Jump], since: Instant) -> Self {
        let start = game.played().len();
        let mut copy = Game::after(game.puzzle().clone(), &[game.played(), solution].concat());
        copy.seek(start);
        Self { game: copy, start, stages: Vec::new(), playing: !solution.is_empty(), since, kind }
    }

    /// Starts to play a plan that passes through the game's present position.
    pub fn of_plan(game: &Game, plan: &Plan, since: Instant) -> Self {
        let jumps = plan.jumps_from(game.puzzle().board(), game.pegs());
        Self { stages: plan.stages.clone(), ..Self::new(Kind::Solution, game, &jumps, since) }
    }

    /// Starts to play a line that leaves few pegs.
    pub fn of_best_try(game: &Game, jumps: &[Jump], since: Instant) -> Self {
        Self::new(Kind::BestTry, game, jumps, since)
    }

    /// Starts to play one of the player's own wins.
    pub fn replay(puzzle: &Puzzle, win: &[Jump], since: Instant) -> Self {
        Self::new(Kind::Replay, &Game::new(puzzle.clone()), win, since)
    }

    pub fn caption(&self) -> String {
        match self.kind {
            Kind::Solution => tr!("Solution"),
            Kind::BestTry => tr!("The coach’s try"),
            Kind::Replay => tr!("Best win"),
        }
    }

    /// The game as it is shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// When the next jump is due, unless it is paused.
    pub fn next_jump_at(&self) -> Option<Instant> {
        // There is time to read the caption of each stage.
        let opens_stage =
            self.stages.iter().any(|it| it.start == self.game.pegs() && it.idea().is_some());
        self.playing.then(|| self.since + if opens_stage { 2 * BEAT } else { BEAT })
    }

    pub fn next(&self) -> Option<Jump> {
        self.game.undone().first().copied()
    }

    pub fn pointing(&self) -> Pointing {
        let arrows = self.next().into_iter().collect();
        Pointing { arrows, ..self.stage_caption().unwrap_or_default().pointing }
    }

    fn stage_caption(&self) -> Option<Explanation> {
        Stage::caption_among(&self.stages, self.game.pegs())
    }

    /// Plays, from the start if the end was reached, or pauses.
    pub fn toggle(&mut self) {
        if self.next().is_none() {
            self.game.seek(self.start);
        }
        self.playing = !self.playing;
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// Shows the next jump, and stops playing after the last.
    pub fn advance(&mut self) {
        self.game.redo();
        self.playing &= self.next().is_some();
    }

    pub fn step_forward(&mut self) {
        self.pause();
        self.advance();
    }

    pub fn step_back(&mut self) {
        self.pause();
        self.game.seek(self.start + self.shown().len().saturating_sub(1));
    }

    pub fn status(&self) -> Status {
        let (shown, total) = (self.shown().len(), self.game.line().len() - self.start);
        let status = match self.next() {
            Some(jump) => {
                let (jump, number) = (wording::jump(jump), shown + 1);
                match self.stage_caption() {
                    // A record is counted in moves.
                    _ if self.kind == Kind::Replay => {
                        let [number, total] =
                            [number, total].map(|jumps| moves(&self.game.line()[..jumps]).count());
                        Status::new(jump, tr!("Move {number} of {total}", number, total))
                    }
                    Some(caption) => Status::new(
                        caption.title,
                        tr!("{jump}, {number} of {total}", jump, number, total),
                    ),
                    None => Status::new(jump, tr!("{number} of {total}", number, total)),
                }
            }
            None if self.kind == Kind::BestTry => {
                Status::new(tr!("The end"), wording::pegs_left(self.game.pegs().len()))
            }
            None => Status::new(tr!("The end"), wording::moves(self.game.moves())),
        };
        let (toggle, icon) = match self.playing {
            true => (tr!("Pause"), ButtonStyle::Icon("media-playback-pause-symbolic")),
            false => {
                (tr!("playback" => "Play"), ButtonStyle::Icon("media-playback-start-symbolic"))
            }
        };
        let close = if self.kind == Kind::Replay {
            tr!("Close the Replay")
        } else {
            tr!("Close the Solution")
        };
        status
            .offer(
                tr!("Step Back"),
                Action::StepBack,
                ButtonStyle::Icon("media-skip-backward-symbolic"),
            )
            .offer(toggle, Action::Solution, icon)
            .offer(
                tr!("Step Forward"),
                Action::StepForward,
                ButtonStyle::Icon("media-skip-forward-symbolic"),
            )
            .offer(tr!("Take Over"), Action::TakeOver, ButtonStyle::Icon("object-select-symbolic"))
            .offer(close, Action::Dismiss, ButtonStyle::Icon("window-close-symbolic"))
    }

    /// The jumps of the solution that have been shown.
    pub fn shown(&self) -> &[Jump] {
        &self.game.played()[self.start..]
    }
}
