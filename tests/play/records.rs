//! How a game ends, and what sets a record.

use std::assert_matches;

use hiq::play::{
    Action::*, Badge, ChooseCommand, Command, Completion, EditCommand, Filter, Purpose,
};
use hiq::store::Help;

use crate::{driver::Driver, games::*, player::*};

const NONE: [&str; 3] = ["None yet"; 3];

#[test]
fn a_win_is_told_against_par_and_its_record_survives_a_kill() {
    let mut hiq = open("triangle");
    hiq.jump(TRIANGLE_WIN).expect_status("Solved unaided. 11 moves. Next, try for par: 10");
    assert!(hiq.messages().is_empty());
    let mut hiq = hiq.kill().launch();
    assert_eq!(hiq.records(), ["1 Unaided", "11 Unaided", "0:00 Unaided"]);
    hiq.act(Restart).expect_status("0 moves, par 10");
}

#[test]
fn each_record_is_the_best_of_its_kind_and_the_shortest_win_is_kept() {
    let mut hiq = pasted(ROW);
    for (helped, last, seconds, praise) in [
        (true, "d1-b1", 9, "Solved with the coach"),
        (true, "c1-e1", 20, "Solved! Your fewest moves"),
        (true, "d1-b1", 5, "Solved in 0:05, your best time"),
        (false, "d1-b1", 30, "Solved unaided"),
        (false, "d1-b1", 30, "Solved unaided"),
    ] {
        if helped {
            hiq.ask(Hint);
        }
        assert_eq!(hiq.jump("a1-c1").wait(1000 * seconds).jump(last).board().status.title, praise);
        hiq.act(Restart);
    }
    let best = ["1 Unaided", "1 With the coach’s help", "0:05 With the coach’s help"];
    assert_eq!(hiq.records(), best);
    assert_eq!(hiq.act(Replay).wait(5000).diagram(), "oooox");
}

#[test]
fn a_lesson_earns_a_tick_and_no_more() {
    let mut hiq = open("lesson-jump");
    hiq.jump(SHORT).expect_status("Lesson 1 of 16");
    assert_eq!(hiq.badge().badge, Some(Badge::Solved));
}

#[test]
fn the_star_needs_one_win_that_is_both_unaided_and_in_par() {
    let (entry, mut hiq) = (hiq::catalogue::find("triangle").unwrap(), open("triangle"));
    let in_par = hiq::notation::write_jumps(&entry.par_solution());
    assert_eq!(hiq.badge().badge, None);
    for (helped, line, status, badge, name) in [
        (true, &*in_par, "try for par unaided", Badge::Solved, "Solved with the coach"),
        (false, TRIANGLE_WIN, "try for par:", Badge::Unaided, "Solved unaided"),
        (false, &in_par, "you made par", Badge::AtPar, "Solved unaided in par"),
        (true, TRIANGLE_WIN, "try for par:", Badge::AtPar, "Solved unaided in par"),
    ] {
        if helped {
            hiq.ask(Hint);
        }
        hiq = hiq.jump(line).expect_status(status).act(Restart).kill().launch();
        assert_eq!(hiq.badge().title, name);
        let filter = Filter { status: Some(Completion::Earned(badge)), ..Filter::default() };
        let listings = hiq.shelves().listings;
        let shown: Vec<_> = listings.iter().filter(|listing| filter.admits(listing)).collect();
        assert_matches!(shown[..], [only] if only.summary().contains(&name.to_owned()));
        hiq.choose(ChooseCommand::Back);
    }
}

#[test]
fn a_lost_game_counts_for_its_pegs_only_when_it_is_over() {
    assert_eq!(pasted(ROW).jump("a1-c1").records(), NONE);
    assert_eq!(pasted("oxxox").jump("c1-a1").records(), ["2 Unaided", "None yet", "None yet"]);
}

#[test]
fn a_dead_end_is_compared_with_the_best_so_far() {
    let mut hiq = pasted("oxxoxoox");
    hiq.jump("c1-a1").expect_status("3 pegs left. Your best yet");
    hiq.act(Restart).jump("c1-a1").expect_status("3 pegs left. Equal to your best");
    hiq.act(Undo).jump("b1-d1-f1").expect_status("2 pegs left. Your best yet");
    hiq.act(Restart).jump("c1-a1").expect_status("3 pegs left. Your best is 2");
    assert_eq!(hiq.board().caption, "Your best is 2");
}

#[test]
fn taking_more_pegs_than_a_pattern_leaves_is_no_record() {
    assert_eq!(pasted("goal: a1 b1/xxoxo").jump(SHORT).records(), NONE);
}

#[test]
fn a_dead_end_offers_undo_and_is_still_shown_when_the_message_has_gone() {
    let mut hiq = open("english");
    let message = hiq.jump(DEAD_END).play.view().message.unwrap();
    assert_eq!((&*message.text, message.button.unwrap().1), ("No more moves", Undo));
    assert_eq!(hiq.act(Undo).play.view().message, None);
    assert_eq!(hiq.act(Redo).messages(), ["No more moves"]);
    hiq.expect_status("No more moves");
}

#[test]
fn one_peg_on_the_wrong_hole_is_not_a_win() {
    let mut hiq = pasted("goal: e1/xxoxo");
    hiq.jump(LONG).expect_status("1 peg left. It is not on the star");
    assert_eq!(hiq.records(), ["1 Unaided", "None yet", "None yet"]);
}

#[test]
fn a_hint_counts_against_a_record_after_undo_and_a_kill() {
    let mut hiq = open("triangle").jump("a3-a1").ask(Hint).act(Undo).kill().launch();
    assert!(hiq.jump(TRIANGLE_WIN).records().iter().all(|row| row.ends_with("coach’s help")));
}

#[test]
fn no_way_through_the_history_makes_given_jumps_a_record() {
    let ways: [fn(&mut Driver) -> &mut Driver; 5] = [
        |hiq| hiq,
        |hiq| hiq.act(Undo).jump("d1-b1"),
        |hiq| hiq.repeat(Undo, 2).jump(SHORT),
        |hiq| hiq.act(Restart).act(Redo).send(Command::Seek(2)),
        |hiq| hiq.act(Restart).jump("a1-c1").act(PreviousAttempt),
    ];
    for way in ways {
        let mut hiq = pasted("xxoxo/moves: a1-c1-e1");
        assert_eq!(way(&mut hiq).expect_status("Solved, off the record").records(), NONE);
    }
}

#[test]
fn a_solution_that_is_taken_over_sets_no_record_until_it_is_played_by_hand_after_a_restart() {
    let mut hiq = open("triangle");
    hiq.ask(Solution).repeat(Redo, 13).act(TakeOver).expect_status("Solved, off the record");
    let (solution, mut hiq) = (hiq.played(), hiq.act(Restart).kill().launch());
    assert_eq!(hiq.repeat(Redo, 13).expect_status("Solved, off the record").records(), NONE);
    assert!(!hiq.flush().home.path("records").exists());
    assert!(hiq.act(Restart).jump(&solution).records()[1].ends_with(" Unaided"));
}

#[test]
fn a_take_over_does_not_spoil_the_other_attempts() {
    let mut hiq = open("triangle");
    let (most, last) = TRIANGLE_WIN.rsplit_once(' ').unwrap();
    hiq.jump(most).act(Restart).ask(Solution).repeat(Redo, 3).act(TakeOver);
    let mut hiq = hiq.quit().launch();
    assert_eq!(hiq.act(PreviousAttempt).jump(last).records()[1], "11 Unaided");
}

#[test]
fn after_a_restart_the_review_does_not_list_a_solution_that_was_taken_over() {
    let mut hiq = open("triangle");
    hiq.ask(Solution).repeat(Redo, 13).act(TakeOver).act(Restart).act(Review);
    assert_eq!((hiq.review().rows.len(), hiq.help()), (1, Help::None));
    assert_eq!((hiq.act(Redo).review().rows.len(), hiq.help()), (14, Help::Given));
}

#[test]
fn the_editors_verdict_is_help_even_when_every_jump_is_undone() {
    for undone in [0, 1] {
        let mut hiq = open("lesson-jump");
        hiq.jump("a1-c1").repeat(Undo, undone).act(Edit).answer(Purpose::Verdict);
        hiq.edit(EditCommand::Back).repeat(Redo, undone).jump("c1-e1");
        assert_eq!(hiq.records()[1], "1 With the coach’s help");
    }
}
