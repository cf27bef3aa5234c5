//! Thousands of random commands, with late and lost answers, quits and kills between them. No line
//! that was played is lost, and no record is better than the play that earned it.

use std::collections::BTreeMap;
use std::mem;

use hiq::catalogue;
use hiq::editor::{TargetKind, Tool};
use hiq::game::{Game, Hole, Jump, Lattice, Outcome};
use hiq::notation::{self, write_jumps};
use hiq::play::{Action, Answer, ChooseCommand, Command, EditCommand, End, Export, GameView};
use hiq::play::{Incoming, Page, Purpose, Recipe};
use hiq::store::{Help, Key, Preferences, SavedGame};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::driver::{Driver, Home};
use crate::model::{Cause, Model};

/// Small, so that random jumps often win.
const BUILT_IN: [&str; 3] = ["lesson-jump", "lesson-three", "triangle10"];
const TEXTS: [&str; 4] = ["xxoxo", "name: Row\nxxoxoxo", "oxxoxo", "goal: c1 c2\nboard:\nxxo\nxxo"];
/// The solver is left alone on a larger board than this.
const MOST_HOLES: usize = 15;

struct Trial {
    hiq: Driver,
    random: ChaCha8Rng,
    model: Model,
    attended: bool,
    /// Answers that are on their way.
    answers: Vec<Command>,
    /// The puzzles that were deleted in this launch.
    deleted: Vec<Key>,
    /// How often each thing that the invariants are about has happened.
    seen: BTreeMap<&'static str, usize>,
}

fn is_watched(view: &GameView) -> bool {
    ["Solution", "The coach’s try", "Best win"].contains(&&*view.caption)
}

impl Trial {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.random).unwrap().clone()
    }

    fn hole(&mut self) -> Hole {
        Hole::new(self.random.random_range(0..5), self.random.random_range(0..3)).unwrap()
    }

    fn jump_in(&mut self, game: &Game, pegs: hiq::game::Holes) -> Option<Jump> {
        game.puzzle().board().jumps(pegs).collect::<Vec<_>>().choose(&mut self.random).copied()
    }

    fn count(&mut self, what: &'static str, happened: bool) {
        *self.seen.entry(what).or_default() += usize::from(happened);
    }

    fn step(&mut self) {
        let (view, game) = (self.hiq.play.view(), self.hiq.play.attempts().game().clone());
        let command = match (self.random.random_range(0..100), &view.page) {
            (0, _) => return self.relaunch(),
            (1..3, _) => return self.check_files(),
            (3..13, _) => return self.wait(),
            (13..30, _) if !self.answers.is_empty() => {
                let late = self.random.random_range(0..self.answers.len());
                let index = self.pick(&[late, self.answers.len() - 1]);
                self.answers.remove(index)
            }
            (30..39, _) => self.any_command(&game),
            (_, Page::Editor(_)) => Command::Edit(self.edit_command()),
            (_, Page::Catalogue(_) | Page::Random(_) | Page::Ends(_)) => self.choose_command(),
            (_, Page::Calendar(_) | Page::MyBoard(_)) => self.choose_command(),
            (39..62, _) => Command::Act(self.pick(&view.available)),
            (62..80, Page::Game(board)) if is_watched(board) => {
                Command::Act(self.pick(&[Action::Redo, Action::Redo, Action::TakeOver]))
            }
            (62..74, _) => {
                use Action::*;
                Command::Act(self.pick(&[Undo, Redo, Restart, PreviousAttempt, Hint, Solution]))
            }
            (_, Page::Game(board)) => {
                match board.pointing.arrows.first().copied().or(self.jump_in(&game, board.pegs)) {
                    Some(jump) => Command::Play(vec![jump]),
                    None => Command::Act(self.pick(&[Action::Undo, Action::Restart])),
                }
            }
        };
        self.send(command);
    }

    /// A command of any kind, whether or not it makes sense just now.
    fn any_command(&mut self, game: &Game) -> Command {
        match self.random.random_range(0..14) {
            0 => Command::Open(catalogue::find(self.pick(&BUILT_IN)).unwrap()),
            1..4 => Command::Receive(Incoming { file: None, bytes: Ok(self.text(game).into()) }),
            4 => Command::Act(self.pick(Action::ALL)),
            5 => Command::PickUp(self.pick(&game.pegs().iter().collect::<Vec<_>>())),
            6 => Command::Seek(self.random.random_range(0..6)),
            7 => Command::ShowReview(self.random.random()),
            8 => {
                let [warn, mark_safe, coordinates, clock] = self.random.random();
                Command::Prefer(Preferences {
                    warn,
                    mark_safe,
                    coordinates,
                    clock,
                    sound: Some(clock),
                    ..Preferences::default()
                })
            }
            9 => Command::Attend(self.random.random_bool(0.8)),
            10 => Command::Edit(self.edit_command()),
            11 => self.choose_command(),
            12 => Command::Export(Export { path: self.hiq.home.path("out"), text: "xxo".into() }),
            _ => match self.hiq.play.view().message {
                Some(message) => Command::MessageGone(message.id),
                None => Command::Prepare,
            },
        }
    }

    /// A puzzle with or without moves, moves alone, or nonsense.
    fn text(&mut self, open: &Game) -> String {
        let other = notation::read(self.pick(&TEXTS)).unwrap();
        let mut game = self.pick(&[open.clone(), Game::new(open.puzzle().clone()), other]);
        for _ in 0..self.random.random_range(0..4) {
            let jump = self.jump_in(&game, game.pegs());
            game.follow(jump.as_slice());
        }
        let whole = notation::write(&game);
        self.pick(&[whole.clone(), whole, write_jumps(game.played()), "?".into()])
    }

    fn edit_command(&mut self) -> EditCommand {
        use EditCommand::*;
        let (from, to) = (self.hole(), self.hole());
        let tool = Tool(self.pick(&[self::Tool::Pegs, self::Tool::Holes, self::Tool::Goal]));
        let goal = Goal(self.pick(&[TargetKind::Anywhere, TargetKind::Hole, TargetKind::Pattern]));
        let lattice = Lattice(self.pick(&self::Lattice::ALL));
        let (paint, sweep) = (Paint(from, from.into()), Sweep(from, to.into()));
        let (carry, rename) = (Carry(from, to), Rename("Row".into()));
        let change = [Undo, Redo, Fill, Clear, Swap, CancelStroke, tool, goal, lattice];
        let change = self.pick(&[&change[..], &[paint, sweep, carry, rename]].concat());
        self.pick(&[Back, Back, Play, UseGame, change.clone(), change])
    }

    fn choose_command(&mut self) -> Command {
        use ChooseCommand::*;
        let key = self.pick(&self.model.keys().cloned().collect::<Vec<_>>());
        let (board, seed) =
            (catalogue::find("triangle10").unwrap(), self.random.random_range(0..3));
        let random = Random(Some(Recipe { board, difficulty: 1, seed }));
        let (rename, hole) = (Rename(key.clone(), "Renamed".into()), PickHole(self.hole()));
        let rare = [Daily, Calendar, Random(None), Ends(board), PickEnd(End::Finish), hole, rename];
        let rare = self.pick(&rare);
        match self.random.random_ratio(1, 12) {
            true => Command::Act(Action::Undelete),
            false => Command::Choose(self.pick(&[
                Back,
                Open(key.clone()),
                Delete(key),
                random,
                Play,
                rare,
            ])),
        }
    }

    fn cause(&self, command: &Command) -> Cause {
        let (view, own) = (self.hiq.play.view(), self.hiq.play.attempts().game());
        let taken_over = match &view.page {
            Page::Game(board) if is_watched(board) => {
                let start =
                    if board.caption == "Best win" { own.puzzle().pegs() } else { own.pegs() };
                (board.pegs != start).then(|| own.puzzle().pegs().len() - board.pegs.len())
            }
            _ => None,
        };
        match command {
            Command::Act(action) if !view.available.contains(action) => Cause::Other,
            Command::Act(Action::Restart) | Command::Edit(EditCommand::Play) => Cause::Restart,
            Command::Act(Action::UseUsualGoal) | Command::Receive(_) => Cause::Text,
            Command::Open(_)
            | Command::Choose(ChooseCommand::Open(_))
            | Command::Act(Action::Learn | Action::NextPuzzle) => Cause::Opening,
            Command::Act(Action::PreviousAttempt) => Cause::PreviousAttempt,
            Command::Act(Action::Redo) => Cause::Redo,
            Command::Act(Action::TakeOver) | Command::Play(_) => {
                taken_over.map_or(Cause::Other, Cause::TakeOver)
            }
            _ => Cause::Other,
        }
    }

    fn send(&mut self, command: Command) {
        // The model knows only of games that are saved, on small boards.
        if matches!(command, Command::Act(Action::Practice | Action::EnglishGame)) {
            return;
        }
        let (cause, was_won) = (self.cause(&command), self.is_won());
        let (open, line) =
            (self.hiq.play.key().clone(), self.hiq.play.attempts().game().line().to_vec());
        let jump = if let Command::Play(run) = &command { Some(run[0]) } else { None };
        match &command {
            Command::Attend(attended) => self.attended = *attended,
            Command::Answered(ticket, _) => {
                self.count("late answers", self.hiq.cancelled.contains(ticket));
            }
            Command::Act(Action::Undelete) if self.hiq.can(Action::Undelete) => {
                self.model.get_mut(&self.deleted.pop().unwrap()).unwrap().deleted = false;
            }
            Command::Act(Action::UseUsualGoal) if cause == Cause::Text => {
                let history = self.model.get_mut(&open).unwrap();
                history.deleted |= !history.by_hand;
            }
            _ => {}
        }
        let before = self.hiq.play.view().message;
        let deleting = match &command {
            Command::Choose(ChooseCommand::Delete(key)) => Some(key.clone()),
            _ => None,
        };

        self.hiq.send(command);

        if let Some(key) = deleting.filter(|_| self.hiq.play.view().message != before) {
            self.model.get_mut(&key).unwrap().deleted = true;
            self.deleted.push(key);
            self.count("deletions", true);
        }
        if let Some(jump) = jump {
            let (game, history) =
                (self.hiq.play.attempts().game(), self.model.get_mut(&open).unwrap());
            assert_eq!(game.played().last(), Some(&jump));
            history.by_hand = true;
            history.deleted &= line.starts_with(game.line());
        }
        self.observe(cause);
        let won = jump.is_some() && !was_won && self.is_won();
        let help = self.model[self.hiq.play.key()].help();
        self.count("unaided wins", won && help == Help::None);
        self.count("helped wins", won && help == Help::Coach);
        self.count("given wins", won && help == Help::Given);
        self.count("take-overs", matches!(cause, Cause::TakeOver(_)));
        self.count("previous attempts", cause == Cause::PreviousAttempt);
        let joined = self.hiq.play.attempts().game().line() != line;
        self.count("redos past a restart", cause == Cause::Redo && joined);
    }

    fn is_won(&self) -> bool {
        self.hiq.play.attempts().game().outcome() == Outcome::Won
    }

    /// Brings the model up to date, checks the open game against it, and runs any new tasks.
    fn observe(&mut self, cause: Cause) {
        let (play, page) = (&self.hiq.play, self.hiq.play.view().page);
        let game = play.attempts().game();
        let history = self.model.entry(play.key().clone()).or_default();
        history.follow(cause, game, &page);
        assert_holds(&play.attempts().into(), &history.lines);

        let board = match &page {
            Page::Editor(view) => view.grid.draft.board(),
            _ => game.puzzle().board(),
        };
        while let Some(&(ticket, _)) = self.hiq.tasks.first() {
            let slow = ticket.purpose == Purpose::Daily || board.holes.len() > MOST_HOLES;
            self.answers.push(if slow || self.random.random_ratio(1, 10) {
                Command::Answered(self.hiq.tasks.remove(0).0, Answer::NOTHING)
            } else {
                self.hiq.run(0)
            });
        }
        self.answers.drain(..self.answers.len().saturating_sub(3));
    }

    fn wait(&mut self) {
        let millis = self.random.random_range(1..2500);
        let at_board = matches!(self.hiq.play.view().page, Page::Game(view) if !is_watched(&view));
        let begun = !self.hiq.play.attempts().game().line().is_empty();
        if self.attended && at_board && begun && !self.is_won() {
            self.model.get_mut(self.hiq.play.key()).unwrap().spend(millis);
        }
        self.hiq.wait(millis);
        self.observe(Cause::Other);
    }

    fn relaunch(&mut self) {
        let (key, killed) = (self.hiq.play.key().clone(), self.random.random());
        let home = if killed { self.hiq.kill() } else { self.hiq.quit() };
        if killed {
            self.model.get_mut(&key).unwrap().kill();
        }
        let resumed = self.random.random_bool(0.7);
        let next = if resumed { home.launch() } else { home.open(self.pick(&BUILT_IN)) };
        let mut last = mem::replace(&mut self.hiq, next);
        assert!(!resumed || self.hiq.play.attempts().game() == last.play.attempts().game());
        (self.attended, self.answers, self.deleted) = (true, Vec::new(), Vec::new());
        self.observe(Cause::Opening);
        self.check_shelves(&mut last);
        self.check_shelves(&mut home.launch());
        self.check_files();
        self.count("relaunches", true);
    }

    fn check_files(&mut self) {
        let store = self.hiq.flush().home.store();
        let mut records = 0;
        for (key, history) in self.model.iter().filter(|(_, history)| !history.lines.is_empty()) {
            let game = store.game(key).unwrap().expect("a game with a jump is saved");
            assert_holds(&game, &history.lines);
            if let Some(record) = store.record(key, &game.puzzle).unwrap() {
                assert!(history.bears_out(record.best), "{key}: {:?} was not earned", record.best);
                records += 1;
            }
        }
        self.count("checks of several records", records > 2);
    }

    fn check_shelves(&self, hiq: &mut Driver) {
        hiq.send(Command::Edit(EditCommand::Back));
        hiq.send(Command::Choose(ChooseCommand::Back)).send(Command::Choose(ChooseCommand::Back));
        let listings = hiq.shelves().listings;
        for (key, _) in self.model.iter().filter(|(_, it)| !it.lines.is_empty() && !it.deleted) {
            let listing = listings.iter().find(|listing| listing.key() == key);
            assert!(listing.is_some_and(|it| it.progress().started), "{key} is on no shelf");
        }
    }
}

fn assert_holds<'a>(game: &SavedGame, lines: impl IntoIterator<Item = &'a Vec<Jump>>) {
    for line in lines {
        let mut attempts = game.earlier.iter().chain([&game.present]);
        assert!(attempts.any(|attempt| attempt.line.starts_with(line)), "{line:?} is lost");
    }
}

#[test]
fn no_line_is_lost_and_no_record_is_better_than_the_play_that_earned_it() {
    let mut seen = BTreeMap::new();
    for seed in 0..30 {
        println!("seed {seed}");
        let mut trial = Trial {
            hiq: Home::new().open(BUILT_IN[0]),
            random: ChaCha8Rng::seed_from_u64(seed),
            model: Model::new(),
            attended: true,
            answers: Vec::new(),
            deleted: Vec::new(),
            seen,
        };
        trial.observe(Cause::Other);
        for _ in 0..600 {
            trial.step();
        }
        trial.relaunch();
        seen = trial.seen;
    }
    println!("{seen:#?}");
    assert!(seen.len() == 10 && seen.values().all(|&count| count >= 10), "{seen:#?}");
}
