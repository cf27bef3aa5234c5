//! What the board is told to animate, and the screen reader to say.

use std::assert_matches;

use hiq::play::{Action::*, Command, Effect, Event};

use crate::{driver::Driver, games::*, player::*};

impl Driver {
    /// What has been said since the effects were last taken.
    pub fn spoken(&mut self) -> Vec<String> {
        self.take(|effect| if let Effect::Say(text) = effect { Some(text) } else { None })
    }

    pub fn events(&mut self) -> Vec<Event> {
        self.take(|effect| if let Effect::Happened(event) = effect { Some(event) } else { None })
    }
}

#[test]
fn each_change_of_position_is_one_event() {
    let mut hiq = pasted(ROW);
    assert_eq!(hiq.events(), [Event::Moved]);
    let &[first, last] = game("xxoxo/moves: a1-c1-e1").line() else { panic!("two jumps") };
    hiq.jump(SHORT).act(Undo).act(Redo).act(Restart).send(Command::Play(vec![last])).ask(Hint);
    let won = Event::Won(last);
    assert_eq!(hiq.events(), [Event::Jumped(first), won, Event::TookBack(last), won, Event::Moved]);
}

#[test]
fn resuming_a_game_of_one_jump_is_not_taken_for_that_jump() {
    let mut hiq = open("english").prefer(|it| it.warn = true).jump("d2-d4").quit().launch();
    assert_eq!(hiq.events(), [Event::Moved]);
    assert!(hiq.tasks.is_empty());
}

#[test]
fn jumps_and_endings_are_spoken_once() {
    let mut hiq = pasted("oxxox");
    hiq.effects.clear();
    hiq.jump("c1-a1").wait(9000).flush().act(Undo).jump("b1-d1");
    assert_eq!(
        hiq.jump("e1-c1").spoken(),
        [
            "c1 to a1, took b1. 2 pegs. No more moves. 2 pegs left. Your best yet",
            "Took back c1 to a1. 3 pegs",
            "b1 to d1, took c1. 2 pegs",
            "e1 to c1, took d1. 1 peg. Solved unaided. 2 moves",
        ]
    );
}

#[test]
fn a_hint_is_spoken_each_time_that_it_is_asked_for() {
    let mut hiq = pasted(ROW);
    hiq.ask(Hint).effects.clear();
    let spoken = hiq.ask(Hint).flush().ask(Hint).spoken();
    assert_matches!(&spoken[..], [one, two] if one == two && one.starts_with("Try a1 to c1"));
}

#[test]
fn a_puzzle_is_introduced_by_its_name_and_goal_and_can_be_read_out() {
    let mut hiq = open("english-arm");
    let spoken = hiq.spoken().concat();
    assert!(
        spoken.starts_with("English, Arm to Arm. 32 pegs. Leave one peg on the star (d1)"),
        "{spoken}"
    );
    assert_eq!(
        hiq.act(SpeakPosition).spoken(),
        ["32 pegs. Empty: d1. Leave one peg on the star (d1)"]
    );
    hiq.paste("board:/xxooo").effects.clear();
    assert_eq!(hiq.act(SpeakPosition).spoken(), ["2 pegs. Pegs: a1 b1. Leave one peg, anywhere"]);
}

#[test]
fn taking_over_is_spoken_and_a_lesson_tells_of_no_jump_that_it_does_not_want() {
    let mut hiq = open("triangle");
    hiq.ask(Solution).act(StepForward).effects.clear();
    assert!(hiq.act(TakeOver).spoken().concat().contains("off the record"));
    let spoken = open("lesson-ending").jump("b5-d5").spoken().concat();
    assert!(spoken.contains("peg on b3") && !spoken.contains("Can go on"), "{spoken}");
}
