//! A solution being watched. It is played on a copy of the game, so it changes no history.

use tr::tr;

use crate::game::{Game, Jump, Puzzle};
use crate::store::Run;
use crate::ui::status_bar::{Status, Style};
use crate::ui::wording;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Playback {
    /// The player's jumps, then the solution, with the cursor somewhere in the solution.
    game: Game,
    /// How many of the jumps are the player's.
    start: usize,
    playing: bool,
    /// Whether it is a win of the player's, and not of the coach's.
    replay: bool,
}

impl Playback {
    /// Starts to play a solution of the game's present position.
    pub fn new(game: &Game, solution: &[Jump]) -> Self {
        let start = game.played().len();
        let mut copy = Game::after(game.puzzle().clone(), &[game.played(), solution].concat());
        copy.seek(start);
        Self { game: copy, start, playing: !solution.is_empty(), replay: false }
    }

    /// Starts to play one of the player's own wins.
    pub fn replay(puzzle: &Puzzle, win: &[Jump]) -> Self {
        Self { replay: true, ..Self::new(&Game::new(puzzle.clone()), win) }
    }

    pub fn is_replay(&self) -> bool {
        self.replay
    }

    pub fn caption(&self) -> String {
        if self.replay { tr!("Best win") } else { tr!("Solution") }
    }

    /// The game as it is shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn next(&self) -> Option<Jump> {
        self.game.undone().first().copied()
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

    /// Brings the player's game to the position shown, by jumps that are not their own.
    pub fn hand_over(&self, run: &mut Run) {
        run.revisit(|game| game.seek(self.start));
        if !self.shown().is_empty() {
            run.accept(|game| game.follow(self.shown()));
        }
    }

    pub fn status(&self) -> Status {
        let (shown, total) = (self.shown().len(), self.game.line().len() - self.start);
        let status = match self.next() {
            Some(jump) => Status::new(
                wording::jump(jump),
                tr!("{number} of {total}", number = shown + 1, total),
            ),
            None => Status::new(tr!("The end"), wording::moves(self.game.moves())),
        };
        let (toggle, icon) = match self.playing {
            true => (tr!("Pause"), Style::Icon("media-playback-pause-symbolic")),
            false => (tr!("playback" => "Play"), Style::Icon("media-playback-start-symbolic")),
        };
        let close = if self.replay { tr!("Close the Replay") } else { tr!("Close the Solution") };
        status
            .offer(tr!("Step Back"), "win.step-back", Style::Icon("media-skip-backward-symbolic"))
            .offer(toggle, "win.play-pause", icon)
            .offer(
                tr!("Step Forward"),
                "win.step-forward",
                Style::Icon("media-skip-forward-symbolic"),
            )
            .offer(tr!("Take Over"), "win.take-over", Style::Icon("object-select-symbolic"))
            .offer(close, "win.dismiss", Style::Icon("window-close-symbolic"))
    }

    fn shown(&self) -> &[Jump] {
        &self.game.played()[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation;

    /// A game with one jump played, and the playback of its last two.
    fn watching() -> (Game, Playback) {
        let mut game = notation::read("xxoxoxo\nmoves: a1-c1-e1-g1").unwrap();
        game.seek(1);
        let playback = Playback::new(&game, game.undone());
        (game, playback)
    }

    #[test]
    fn stepping_back_stops_at_the_players_own_position() {
        let (game, mut playback) = watching();
        playback.advance();
        playback.step_back();
        playback.step_back();
        assert_eq!(playback.game().pegs(), game.pegs());
    }

    #[test]
    fn it_stops_at_the_end_and_plays_again_from_the_start() {
        let (game, mut playback) = watching();
        playback.advance();
        assert!(playback.is_playing());
        playback.advance();
        assert!(!playback.is_playing());
        playback.toggle();
        assert!(playback.is_playing() && playback.game().pegs() == game.pegs());
    }
}
