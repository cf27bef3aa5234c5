//! Hints with an idea, the reason for a loss, trying again, and the best that is left.

use std::assert_matches;

use hiq::analysis::Sign;
use hiq::play::{Action::*, Command, Purpose};
use hiq::store::Help;

use crate::{games::*, player::*};

#[test]
fn the_first_hint_is_the_idea_and_the_rest_of_its_block_comes_at_once() {
    let mut hiq = open("english");
    let idea = hiq.jump("d2-d4").ask(Hint).expect_status("Clear this L").board().pointing;
    assert_eq!(idea.outlined.to_string(), "c1 d1 e1 c2 c3 c4");
    assert_eq!((&idea.signs[..], hiq.arrow()), (&[(Sign::Helper, hole("b3").into())][..], None));
    assert_eq!(hiq.help(), Help::Coach);
    for _ in 0..6 {
        let jump = hiq.act(Hint).expect_status("Clear this L").arrow().unwrap();
        assert!(hiq.tasks.is_empty());
        hiq.send(Command::Play(vec![jump]));
    }
    assert_eq!(hiq.act(Hint).expect_status("Clear this arm").arrow(), None);
}

#[test]
fn a_block_that_is_played_in_another_order_is_still_followed() {
    let mut hiq = open("english");
    hiq.jump("d2-d4").ask(Hint).jump("b3-d3 c1-c3 e1-c1").act(Hint).expect_status("Try c4 to c2");
}

#[test]
fn whoever_asks_twice_gets_the_jump_without_waiting_for_the_idea() {
    let mut hiq = open("triangle");
    hiq.act(Hint).ask(Hint).expect_status("Try ");
}

#[test]
fn an_idea_is_spoken_with_its_holes() {
    let mut hiq = open("english");
    let spoken = hiq.jump("d2-d4").ask(Hint).spoken().pop().unwrap();
    assert!(spoken.ends_with("Outlined: c1 d1 e1 c2 c3 c4. Marked: b3"), "{spoken}");
}

#[test]
fn a_solution_goes_on_with_the_plan_of_the_hints_and_captions_its_stages() {
    let mut hiq = open("triangle");
    let (idea, jump) = (hiq.ask(Hint).board().status.title, hiq.hint().arrow());
    assert_eq!(hiq.ask(Solution).board().status.title, idea);
    assert_eq!(hiq.arrow(), jump);
    assert_eq!(hiq.wait(60_000).pegs(), 1);
}

#[test]
fn a_lost_game_shows_its_doomed_pegs() {
    let mut hiq = pasted("xxoxooooox/moves: a1-c1");
    let signs = hiq.ask(Hint).expect_status("marked peg").board().pointing.signs;
    assert_matches!(signs[..], [(Sign::Doomed, pegs)] if pegs.contains(hole("j1")));
}

#[test]
fn show_me_draws_the_jump_that_lost_beside_all_that_won() {
    let mut hiq = open("triangle");
    let rows = hiq.jump(TRIANGLE_SLIP).act(Review).act(Check).answer(Purpose::Review).review().rows;
    let share = rows[4].share.unwrap();
    assert_eq!(
        rows.iter().map(|row| row.share.is_some()).collect::<Vec<_>>(),
        [false, true, true, true, true, false]
    );
    assert_eq!(rows[1].share.unwrap().text(), "2 of 2 jumps won");

    hiq.act(ShowMistake)
        .expect_status(&format!("{} of the {} possible jumps still won", share.winning, share.all));
    let pointing = hiq.board().pointing;
    assert_eq!(
        (pointing.losing.unwrap().to_string(), pointing.arrows.len()),
        ("c5-c3".into(), share.winning)
    );
}

#[test]
fn trying_again_is_judged_at_once_and_keeps_the_game() {
    let mut hiq = open("triangle");
    let line = hiq.jump(TRIANGLE_SLIP).played();
    assert_eq!(hiq.ask(Hint).ask(TryAgain).expect_status("Find a jump that still wins").pegs(), 11);
    assert_eq!(hiq.board().pointing, Default::default());
    hiq.jump("c5-c3").expect_status("No, that one loses");
    let better = hiq.act(ShowMistake).arrow().unwrap();
    hiq.act(TryAgain).send(Command::Play(vec![better])).expect_status("Yes, that one wins");
    assert!(hiq.tasks.is_empty());
    assert_eq!(hiq.act(PreviousAttempt).played(), line);
}

#[test]
fn hints_and_a_solution_lead_to_the_best_that_is_left_until_the_player_goes_back() {
    let mut hiq = open("triangle");
    hiq.jump(TRIANGLE_SLIP).ask(Best).expect_status("At best, 2 pegs can be left");
    assert_eq!(hiq.act(Solution).wait(60_000).pegs(), 2);
    hiq.act(Dismiss).expect_status("Leave as few pegs as you can");
    while hiq.pegs() > 2 {
        let jump = hiq.hint().expect_status("At best, 2 pegs").arrow().unwrap();
        hiq.send(Command::Play(vec![jump]));
    }
    assert!(!hiq.act(Restart).ask(Hint).status().contains("At best"));
}

#[test]
fn nobody_settles_for_less_in_a_game_that_can_be_won() {
    let mut hiq = open("english");
    hiq.jump("d2-d4").ask(Best).expect_status("no need to settle");
    assert_eq!(hiq.ask(Hint).expect_status("Clear this L").help(), Help::Coach);
}

#[test]
fn playing_for_the_best_that_is_left_brings_no_warnings_and_is_not_called_a_solution() {
    let mut hiq = open("triangle");
    hiq.jump(TRIANGLE_SLIP).prefer(|it| it.warn = true).ask(Best).jump_once();
    assert!(!hiq.running().contains(&Purpose::Advice));
    assert_eq!(hiq.ask(Solution).board().caption, "The coach’s try");
    hiq.wait(60_000).expect_status("pegs left");
}

#[test]
fn a_dead_end_has_no_best_to_offer() {
    let mut hiq = open("english");
    let offers = hiq.jump(DEAD_END).ask(Hint).board().status.offers;
    assert!(matches!(&offers[..], [only] if only.action == TryAgain) && !hiq.can(Best));
}

#[test]
fn after_a_restart_the_first_hint_is_an_idea_again() {
    let mut hiq = open("triangle");
    assert_eq!(hiq.hint().act(Restart).ask(Hint).expect_status("Clear ").arrow(), None);
}

#[test]
fn hints_begin_with_the_idea_again_in_another_puzzle_with_the_same_pegs() {
    let mut hiq = open("triangle");
    assert_eq!(hiq.ask(Hint).arrow(), None);
    hiq.send(Command::Open(hiq::catalogue::find("triangle-tip").unwrap()));
    assert_eq!(hiq.ask(Hint).arrow(), None);
}
