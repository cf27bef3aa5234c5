//! Hints, the way back, warnings and safe marks, and the wait for each.

use std::assert_matches;
use std::time::Duration;

use hiq::analysis::{Grade, choices, losing_jump};
use hiq::play::{Action::*, ChooseCommand, Command, GameView, Purpose};
use hiq::solver::{Budget, Solver};
use hiq::store::Help;

use crate::{driver::Driver, games::*, player::*};

#[test]
fn nothing_is_worked_out_or_said_unasked() {
    let mut hiq = open("triangle");
    hiq.jump(TRIANGLE_SLIP).send(Command::PickUp(hole("a3"))).act(Review).wait(60_000);
    assert!(hiq.tasks.is_empty());
    assert_eq!(
        (&*hiq.status(), hiq.help()),
        ("Leave one peg, anywhere. 5 moves, par 10", Help::None)
    );
}

#[test]
fn a_hint_is_drawn_but_not_played_and_following_the_hints_wins() {
    let mut hiq = open("triangle");
    for pegs in (2..=14).rev() {
        assert_eq!(hiq.arrow(), None);
        let jump = hiq.hint().arrow().unwrap();
        assert_eq!(hiq.expect_status(&format!("Try {} to {}", jump.from, jump.to)).pegs(), pegs);
        hiq.send(Command::Play(vec![jump]));
    }
    assert!(!hiq.expect_status("Solved").can(Hint));
}

#[test]
fn the_coach_says_that_it_is_thinking_only_when_the_answer_is_slow() {
    let mut hiq = open("triangle");
    hiq.act(Hint).wait(199).expect_status("Leave one peg").wait(1).expect_status("Thinking…");
    assert_eq!(hiq.help(), Help::None);
    hiq.answer(Purpose::Advice).wait(1000).expect_status("Clear ");
}

#[test]
fn thinking_can_be_stopped_and_is_then_no_help() {
    let mut hiq = open("triangle");
    hiq.act(Hint).wait(200).act(Dismiss).expect_status("Leave one peg");
    assert_eq!((hiq.running(), hiq.help()), (vec![], Help::None));
}

#[test]
fn not_being_sure_is_no_help_and_think_longer_gives_five_times_as_long_up_to_ten_minutes() {
    let mut hiq = open("triangle");
    hiq.act(Hint);
    for seconds in [2, 10, 50, 250, 600, 600] {
        let task = format!("{:?}", hiq.tasks[0].1);
        assert!(task.contains(&format!("Hint, {seconds}s")), "{task}");
        hiq.fail(Purpose::Advice).expect_status("The coach is not sure").act(ThinkLonger);
    }
    assert_eq!(hiq.help(), Help::None);
    hiq.answer(Purpose::Advice).expect_status("Clear ");
}

#[test]
fn an_answer_that_comes_late_for_an_old_position_is_dropped() {
    let changes: [fn(&mut Driver) -> &mut Driver; 6] = [
        |hiq| hiq.jump("c3-a3"),
        |hiq| hiq.act(Undo),
        |hiq| hiq.act(Undo).act(Redo),
        |hiq| hiq.act(Restart),
        |hiq| hiq.paste(ROW),
        |hiq| hiq.act(Choose).choose(ChooseCommand::Back),
    ];
    for question in [Hint, WayBack, Solution] {
        for change in changes {
            let mut hiq = open("triangle");
            let late = hiq.jump("a3-a1").act(question).hold(Purpose::Advice);
            let before = change(&mut hiq).board();
            assert_eq!(hiq.send(late).wait(1000).board(), before);
            assert_eq!((hiq.cancelled.len(), hiq.help()), (1, Help::None));
        }
    }
}

#[test]
fn a_late_answer_is_not_taken_for_that_of_a_newer_question() {
    let mut hiq = open("triangle");
    let late = hiq.act(Hint).hold(Purpose::Advice);
    hiq.jump(TRIANGLE_SLIP).act(Hint).send(late).wait(200).expect_status("Thinking…");
    hiq.answer(Purpose::Advice).expect_status("This game cannot be won");
}

#[test]
fn a_lost_game_offers_the_way_back_and_its_jumps_can_be_redone() {
    let mut hiq = open("triangle");
    hiq.jump(TRIANGLE_SLIP).ask(Hint).expect_status("This game cannot be won");
    assert_eq!(hiq.board().status.offers[1].action, TryAgain);
    assert_eq!(hiq.ask(WayBack).expect_status("Took back 2 jumps").pegs(), 11);
    assert_eq!(hiq.ask(WayBack).expect_status("no need to go back").repeat(Redo, 2).pegs(), 9);
    assert_eq!(hiq.help(), Help::Coach);
}

#[test]
fn a_puzzle_that_is_lost_from_the_start_offers_no_way_back() {
    for question in [Hint, WayBack, Solution] {
        let mut hiq = pasted("xxoxooox");
        hiq.jump("a1-c1").ask(question).expect_status("This puzzle cannot be won");
        assert_matches!(&hiq.board().status.offers[..], [only] if only.action == Best);
    }
}

#[test]
fn a_warning_that_is_switched_on_outlives_the_window_and_names_only_the_jump_that_loses() {
    let mut hiq = open("triangle").prefer(|it| it.warn = true).kill().launch();
    for safe in ["a3-a1", "c3-a3", "a4-a2"] {
        hiq.jump(safe).wait(1000).expect_status("Leave one peg");
        hiq.answer(Purpose::Advice).expect_status("Leave one peg");
    }
    assert_eq!(hiq.help(), Help::None);
    hiq.jump("c5-c3").answer(Purpose::Advice).expect_status("c5 to c3 lost the game");
    assert_eq!(hiq.help(), Help::Coach);
}

#[test]
fn a_warning_that_is_on_its_way_ends_with_the_preference() {
    let mut hiq = open("triangle");
    let late = hiq.prefer(|it| it.warn = true).jump(TRIANGLE_SLIP).hold(Purpose::Advice);
    hiq.prefer(|it| it.warn = false).send(late).expect_status("Leave one peg");
    assert_eq!(hiq.help(), Help::None);
}

#[test]
fn a_losing_jump_that_takes_over_from_a_solution_is_warned_of() {
    let mut hiq = open("triangle");
    hiq.jump(TRIANGLE_WIN).send(Command::Seek(4)).prefer(|it| it.warn = true);
    let GameView { puzzle, pegs, .. } = hiq.ask(Solution).act(Redo).board();
    let grades = choices(&Solver::new(&puzzle), pegs, &Budget::new(Duration::from_secs(60)));
    let slip = grades.with(Grade::Losing).next().unwrap();
    hiq.send(Command::Play(vec![slip])).answer(Purpose::Advice).expect_status(&losing_jump(slip));
}

#[test]
fn the_landings_of_the_peg_in_hand_are_marked_safe_or_not() {
    let marked = |hiq: &mut Driver, peg, grade| {
        hiq.send(Command::PickUp(hole(peg))).answer(Purpose::Grades);
        hiq.board().grades.with(grade).map(|jump| jump.to.to_string()).collect::<Vec<_>>()
    };
    let mut hiq = open("triangle");
    assert_eq!(marked(hiq.prefer(|it| it.mark_safe = true), "a3", Grade::Winning), ["a1"]);
    assert_eq!(hiq.help(), Help::Coach);
    assert_eq!(hiq.jump("a3-a1 c3-a3 a4-a2").board().grades, Default::default());
    assert_eq!(marked(&mut hiq, "c5", Grade::Losing), ["c3"]);
    assert_eq!(hiq.prefer(|it| it.mark_safe = false).board().grades, Default::default());
}

#[test]
fn marks_that_come_after_the_jump_are_dropped_and_are_no_help() {
    let mut hiq = open("triangle");
    hiq.prefer(|it| it.mark_safe = true).send(Command::PickUp(hole("a3")));
    let late = hiq.hold(Purpose::Grades);
    assert_eq!(hiq.jump("a3-a1").send(late).board().grades, Default::default());
    assert_eq!(hiq.help(), Help::None);
}
