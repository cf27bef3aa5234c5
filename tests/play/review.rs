//! The list of jumps, and the one that lost.

use hiq::play::{Action::*, Command, Purpose};
use hiq::store::Help;

use crate::{games::*, player::*};

#[test]
fn a_game_in_play_is_listed_but_judged_only_on_request() {
    let mut hiq = open("triangle");
    assert_eq!(hiq.jump(TRIANGLE_SLIP).act(Review).send(Command::Seek(2)).pegs(), 12);
    assert_eq!((hiq.review().rows.len(), hiq.review().selected), (6, 2));
    assert!(hiq.tasks.is_empty() && hiq.board().coordinates);

    assert_eq!(hiq.act(Check).review().status.title, "Thinking…");
    let review = hiq.answer(Purpose::Review).review();
    assert_eq!(review.status.title, "c5 to c3 lost the game");
    assert_eq!(review.rows.iter().position(|row| row.lost), Some(4));
    assert_eq!(hiq.help(), Help::Coach);

    assert_eq!(hiq.act(ShowMistake).expect_status("jumps still won").pegs(), 11);
    assert!(hiq.arrow().is_some());
    assert!(hiq.act(Dismiss).board().review.is_some());
    assert!(hiq.act(Dismiss).board().review.is_none());
}

#[test]
fn a_game_that_is_over_is_judged_at_once() {
    let mut hiq = pasted("oxxox");
    let status = hiq.jump("c1-a1").act(Review).answer(Purpose::Review).review().status;
    assert_eq!(status.spoken(), "c1 to a1 lost the game. 1 of the 2 possible jumps still won");
}

#[test]
fn the_review_of_a_win_numbers_its_moves_and_is_no_help() {
    let mut hiq = pasted(ROW);
    let review = hiq.jump(SHORT).act(Review).answer(Purpose::Review).review();
    let rows: Vec<_> = review.rows.iter().map(|row| row.spoken()).collect();
    assert_eq!(
        rows,
        ["Start", "Move 1: a1 to c1. 1 of 1 jump won", "Same move: c1 to e1. 2 of 2 jumps won"]
    );
    assert_eq!((&*review.status.detail, hiq.help()), ("The game was won", Help::None));
}

#[test]
fn a_check_that_is_stopped_or_fails_is_not_sure_and_can_go_on() {
    let mut hiq = open("triangle");
    hiq.jump(TRIANGLE_SLIP).act(Review).act(Check).act(StopCheck);
    assert_eq!(hiq.review().status.title, "The coach is not sure");
    assert_eq!(hiq.act(Check).fail(Purpose::Review).review().status.title, "The coach is not sure");
    assert_eq!(hiq.help(), Help::None);
    assert!(hiq.act(Check).answer(Purpose::Review).review().rows[4].lost);
}

#[test]
fn a_finding_lasts_while_the_losing_jump_is_in_the_line() {
    let mut hiq = open("triangle");
    hiq.jump(TRIANGLE_SLIP).act(Review).act(Check).answer(Purpose::Review).repeat(Undo, 3);
    assert!(hiq.review().rows[4].lost);
    assert_eq!(hiq.act(Restart).review().status.offers[0].action, Check);
    assert_eq!(hiq.help(), Help::None);
}

#[test]
fn a_check_that_ends_after_the_line_changed_or_the_review_closed_is_dropped() {
    for leave in [Restart, Review] {
        let mut hiq = open("triangle");
        let late = hiq.jump(TRIANGLE_SLIP).act(Review).act(Check).hold(Purpose::Review);
        hiq.act(leave).send(late).send(Command::ShowReview(true));
        assert_eq!((hiq.review().status.offers[0].action, hiq.help()), (Check, Help::None));
    }
}

#[test]
fn the_review_closes_for_another_try_and_for_another_puzzle() {
    for leave in [TryAgain, Learn] {
        let mut hiq = open("english");
        hiq.jump(DEAD_END).act(Review).answer(Purpose::Review);
        assert!(hiq.act(leave).board().review.is_none(), "{leave:?}");
    }
}

#[test]
fn a_long_game_is_judged_before_its_shares_are_all_known() {
    let wiegleb = hiq::catalogue::find("wiegleb").unwrap();
    let mut hiq = open(wiegleb.id);
    hiq.send(Command::Play(wiegleb.par_solution())).act(Review);
    let judged = hiq.hold(Purpose::Review);
    let first = hiq.send(judged).review();
    assert_eq!(first.status.detail, "The game was won");

    let second = hiq.answer(Purpose::Review).review();
    assert_eq!(second.status, first.status);
    let mut rows = first.rows.iter().zip(&second.rows);
    assert!(rows.all(|(first, second)| first.share.is_none() || first.share == second.share));
    assert!(second.rows.last().unwrap().share.is_some());
}
