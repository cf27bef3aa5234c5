//! Lessons, and going on to the next puzzle.

use std::assert_matches;

use hiq::catalogue;
use hiq::game::{Goal, Puzzle};
use hiq::play::Attempts;
use hiq::play::{Action::*, Command, Page};
use hiq::store::{Best, Bests, Key, Record};

use crate::{driver::*, games::*, player::*};

#[test]
fn hints_follow_a_lessons_plan_and_each_step_is_shown_and_spoken_once() {
    let entry = catalogue::find("lesson-half").unwrap();
    let lesson = entry.lesson().unwrap();
    let mut hiq = open(entry.id);
    for (played, &jump) in lesson.plan.iter().enumerate() {
        let (step, shown) = (lesson.step(played), hiq.board().lesson.unwrap());
        assert_eq!(
            (&shown.text, shown.block & hiq.board().pegs),
            (&step.text, step.block & hiq.board().pegs)
        );
        let is_new = played == 0 || step != lesson.step(played - 1);
        assert_eq!(hiq.spoken().concat().contains(&step.text), is_new);
        assert_eq!(hiq.hint().arrow(), Some(jump));
        hiq.send(Command::Play(vec![jump]));
    }
    let end = hiq.board().lesson.unwrap();
    assert!(end.text.contains("That completes this lesson") && end.block.is_empty());
    assert!(hiq.board().coordinates && !hiq.status().contains("par"));
    assert_eq!(hiq.act(NextPuzzle).board().caption, entry.following().next().unwrap().title());
}

#[test]
fn a_lesson_tells_a_wrong_turn_and_a_watched_solution_from_a_win() {
    let mut hiq = open("lesson-jump");
    assert!(hiq.jump(LONG).board().lesson.unwrap().text.contains("leaves no jump"));
    hiq.act(Restart).ask(Solution).wait(9000);
    assert!(hiq.board().lesson.unwrap().text.contains("Now try it yourself"));
}

fn offers(hiq: &Driver, action: hiq::play::Action) -> bool {
    hiq.board().status.offers.iter().any(|offer| offer.action == action)
}

fn follow_plan(hiq: &mut Driver, id: &str) {
    for jump in catalogue::find(id).unwrap().lesson().unwrap().plan {
        hiq.send(Command::Play(vec![jump]));
    }
}

#[test]
fn lessons_are_offered_at_first_and_at_a_loss_until_they_are_taken_or_declined() {
    for answer in [Learn, DeclineLessons] {
        let mut hiq = Home::new().launch();
        assert!(offers(&hiq, Learn));
        assert!(!offers(hiq.jump("d2-d4"), Learn));
        assert!(offers(hiq.act(Undo).jump(DEAD_END), Learn));
        assert_eq!(hiq.act(answer).board().lesson.is_some(), answer == Learn);
        let hiq = hiq.kill().open("english");
        assert!(hiq.status().contains("No more moves") && !offers(&hiq, Learn));
    }
}

#[test]
fn every_lesson_says_something_new_after_each_jump_and_can_be_watched_first() {
    for entry in catalogue::entries().iter().filter(|entry| entry.lesson().is_some()) {
        let (mut hiq, plan) = (open(entry.id), entry.lesson().unwrap().plan);
        assert!(offers(&hiq, Solution));
        hiq.ask(Solution).act(Solution);
        for &jump in &plan {
            assert_eq!(hiq.arrow(), Some(jump), "{}", entry.id);
            hiq.act(StepForward);
        }
        assert_eq!(hiq.act(Dismiss).played(), "");
        for jump in plan {
            let before = hiq.board().lesson.unwrap();
            assert!(before.arrow.is_none_or(|arrow| arrow == jump) && !hiq.can(BackToLesson));
            assert_ne!(hiq.send(Command::Play(vec![jump])).board().lesson.unwrap(), before);
        }
        assert_eq!(hiq.kill().open(entry.id).played(), "", "{}", entry.id);
    }
}

#[test]
fn a_stray_jump_is_noticed_at_once_and_has_a_way_back() {
    let mut hiq = open("lesson-english");
    let lesson = hiq.jump(TWO_JUMPS).board().lesson.unwrap();
    assert_eq!((&*lesson.cue, lesson.arrow), ("Take back f3 to d3", None));
    assert!(lesson.text.contains("left the lesson’s path"));
    assert!(offers(hiq.jump("e1-e3"), BackToLesson));
    assert_eq!(hiq.act(BackToLesson).played(), "d2-d4");
    assert_eq!(hiq.board().lesson.unwrap().cue, "Jump b3 to d3, over c3");
}

#[test]
fn a_lesson_marks_the_peg_that_it_names_and_hints_outline_nothing_else() {
    assert_eq!(open("lesson-three").board().lesson.unwrap().helper, hole("a1").into());
    let mut hiq = open("lesson-strays");
    assert_eq!(hiq.board().lesson.unwrap().marked, hole("b2").into());
    assert_eq!(hiq.jump("b2-d2").board().lesson.unwrap().block.to_string(), "d3 c4");
    assert!(open("lesson-triangle").ask(Hint).board().pointing.outlined.len() <= 1);
}

#[test]
fn another_order_within_a_block_is_no_stray() {
    let mut hiq = open("lesson-six");
    assert!(!hiq.jump("b1-d1 b3-b1").can(BackToLesson));
    while let Some(jump) = hiq.board().lesson.unwrap().arrow {
        hiq.send(Command::Play(vec![jump]));
    }
    hiq.expect_status("Solved");
}

#[test]
fn in_the_lesson_on_lost_games_every_stray_jump_is_explained_unasked() {
    let mut hiq = open("lesson-lost");
    for planned in catalogue::find("lesson-lost").unwrap().lesson().unwrap().plan {
        let view = hiq.board();
        for stray in view.puzzle.board().jumps(view.pegs).filter(|&jump| jump != planned) {
            hiq.send(Command::Play(vec![stray])).answer(hiq::play::Purpose::Advice);
            hiq.expect_status("cannot be won").act(BackToLesson);
        }
        hiq.send(Command::Play(vec![planned]));
    }
    hiq.expect_status("Solved");
}

#[test]
fn the_english_lesson_ends_in_the_centre_and_leads_to_the_start_of_the_english_game() {
    let mut hiq = open("english").jump(DEAD_END).kill().open("lesson-english");
    assert_eq!(hiq.board().puzzle.goal(), Goal::Pattern(hole("d4").into()));
    follow_plan(&mut hiq, "lesson-english");
    assert!(offers(&hiq, EnglishGame));
    assert_eq!((&*hiq.act(EnglishGame).board().caption, hiq.pegs()), ("English", 32));
    hiq.jump("d2-d4").expect_status("Remember: a jump, an L").act(Undo);
    assert_eq!(hiq.act(PreviousAttempt).played(), DEAD_END);
    follow_plan(hiq.act(Restart), "lesson-english");
    hiq.act(Restart).expect_status("par 18");
}

#[test]
fn a_game_and_a_record_of_the_english_lesson_with_any_finish_still_open() {
    let (home, entry) = (Home::new(), catalogue::find("lesson-english").unwrap());
    let (key, plan) = (Key::of_entry(entry), entry.lesson().unwrap().plan);
    let old = Puzzle::new(entry.puzzle().board(), entry.puzzle().pegs(), Goal::Anywhere).unwrap();
    let mut attempts = Attempts::new(old.clone());
    attempts.play(plan[0]);
    home.store().save_game(&key, (&attempts).into(), |_, _| ()).unwrap();
    let moves = hiq::game::moves(&plan).count();
    let best = Bests { moves: Some(Best { value: moves, helped: false }), ..Bests::default() };
    let record = Record { best, win: plan.clone(), ..Record::new(old) };
    home.store().save_record(&key, record, |_, _| ()).unwrap();

    let mut hiq = home.open(entry.id);
    assert_eq!((&*hiq.played(), hiq.board().lesson.unwrap().arrow), ("d2-d4", Some(plan[1])));
    let mut hiq = hiq.act(Restart).kill().open(entry.id);
    assert_eq!(hiq.board().puzzle, entry.puzzle());
    assert_eq!(hiq.records()[1], format!("{moves} Unaided"));
}

#[test]
fn next_puzzle_passes_over_those_that_are_solved() {
    let lessons = catalogue::entries();
    let mut hiq = open(lessons[1].id).jump("a1-c1-e1-e3-c3-a3").kill().open(lessons[0].id);
    assert_eq!(hiq.jump(SHORT).act(NextPuzzle).board().caption, lessons[2].title());
}

#[test]
fn after_a_puzzle_of_the_players_own_next_puzzle_shows_the_catalogue() {
    assert_matches!(pasted(ROW).jump(SHORT).act(NextPuzzle).play.view().page, Page::Catalogue(_));
}

#[test]
fn the_helper_and_the_peg_to_jump_with_are_told_apart() {
    let lesson = open("lesson-ending").board().lesson.unwrap();
    assert_eq!((lesson.helper, lesson.marked), (hole("c5").into(), hole("b5").into()));
}
