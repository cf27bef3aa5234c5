//! The calendar of daily puzzles, the streak and the result.

use chrono::NaiveDate;
use hiq::catalogue;
use hiq::play::DayState::{self, *};
use hiq::play::{Action::*, CalendarView, ChooseCommand as Do, Effect, Page, Purpose};
use hiq::store::{Day, DayWin, Days, Key};

use crate::driver::{Driver, Home};
use crate::{games::*, player::*};

fn january(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

fn calendar(hiq: &mut Driver) -> CalendarView {
    hiq.send(hiq::play::Command::Act(Choose)).choose(Do::Calendar);
    month(hiq)
}

fn month(hiq: &Driver) -> CalendarView {
    let Page::Calendar(view) = hiq.play.view().page else { panic!("the calendar") };
    view
}

fn states<const N: usize>(hiq: &mut Driver) -> [DayState; N] {
    let days = calendar(hiq).days;
    std::array::from_fn(|day| days[day].1)
}

fn on(hiq: &mut Driver, day: u32) -> &mut Driver {
    hiq.now.date = chrono::NaiveDate::from_ymd_opt(2027, 1, day).unwrap();
    hiq
}

fn begin(hiq: &mut Driver, day: u32) -> &mut Driver {
    calendar(hiq);
    if hiq.choose(Do::Day(january(day))).running().contains(&Purpose::Daily) {
        hiq.answer(Purpose::Daily);
    }
    hiq
}

/// A home in which these days were solved on time.
fn solved(dates: impl IntoIterator<Item = NaiveDate>) -> Home {
    let win = Some(DayWin { moves: 5, millis: None, unaided: true, on_time: true });
    let day = |date| (date, Day { key: Key::try_from(format!("own-{date}")).unwrap(), win });
    let home = Home::new();
    home.store().save_days(Days { days: dates.into_iter().map(day).collect() }, |_, _| {}).unwrap();
    home
}

#[test]
fn a_streak_lasts_through_the_next_day_and_a_clock_put_back_takes_nothing_from_it() {
    let mut hiq = solved([1, 3, 4, 5].map(january)).launch();
    for (today, streak) in [(5, "3 days"), (6, "3 days"), (7, "Solve today"), (4, "3 days")] {
        assert!(calendar(on(&mut hiq, today)).streak.starts_with(streak), "on day {today}");
    }
}

#[test]
fn a_streak_of_ten_years_runs_through_every_new_year_and_leap_day() {
    let mut hiq =
        solved(std::iter::successors(Some(january(1)), NaiveDate::pred_opt).take(3653)).launch();
    assert_eq!(hiq.shelves().home.daily_detail, "Solved · 3653 days in a row");
}

#[test]
fn a_game_won_after_midnight_and_a_relaunch_counts_for_its_own_date() {
    let mut hiq = begin(&mut open("english"), 1).follow_hint().kill().launch();
    hiq.send(hiq::play::Command::Prepare).answer(Purpose::Library);
    let mut hiq = on(&mut hiq, 2).win_by_hints().kill().launch();
    assert_eq!(states(on(&mut hiq, 2)), [Solved, Unplayed, ToCome]);
    assert_eq!(calendar(&mut hiq).streak, "1 day in a row");
}

#[test]
fn a_day_long_past_can_be_played_but_mends_no_streak_and_one_to_come_cannot() {
    let mut hiq = solved([2, 3].map(january)).launch();
    assert_eq!(
        begin(on(&mut hiq, 3), 1).board().puzzle,
        catalogue::daily(chrono::NaiveDate::from_ymd_opt(2027, 1, 1).unwrap())
    );
    assert_eq!(states(hiq.follow_hint()), [Started]);
    begin(&mut hiq, 1).win_by_hints();
    assert_eq!(states(&mut hiq), [SolvedLate, Solved, Solved, ToCome]);
    assert_eq!(month(begin(&mut hiq, 4)).streak, "2 days in a row");
    assert_eq!(month(hiq.choose(Do::TurnMonths(-11))).days.len(), 28);
    assert!(!month(hiq.choose(Do::TurnMonths(12))).has_next_month);
}

#[test]
fn a_solution_that_was_taken_over_solves_no_day() {
    let mut hiq = open("english");
    begin(&mut hiq, 1).ask(Solution).wait(120_000).act(TakeOver).expect_status("Solved");
    assert!(!hiq.can(CopyResult));
    assert_eq!(states(&mut hiq), [Started]);
}

#[test]
fn the_copied_result_has_the_score_and_the_streak_and_no_jump() {
    let mut hiq = open("english");
    let moves = begin(&mut hiq, 1).win_by_hints().play.attempts().game().moves();
    let text = |effect| if let Effect::Copy(text) = effect { Some(text) } else { None };
    let result = format!(
        "Hi-Q · Daily Puzzle, 2027-01-01\nSolved with the coach · {moves} moves · 0:00\n1 day in a row"
    );
    assert_eq!(hiq.act(CopyResult).take(text), [&*result]);
    assert_eq!(calendar(hiq.act(Restart)).result, Some(result));
}

#[test]
fn a_daily_puzzle_from_before_the_calendar_counts_and_keeps_its_board() {
    let mut hiq = Home::new().launch();
    hiq.now.wall = january(1)
        .and_hms_opt(12, 0, 0)
        .map(|noon| noon.and_utc().timestamp())
        .map(|seconds| std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds as u64))
        .unwrap();
    let mut hiq = hiq.paste("name: Daily Puzzle, 2027-01-01/xxoxo").jump(SHORT).kill().launch();
    assert_eq!(states(&mut hiq), [Solved]);
    assert_eq!(begin(&mut hiq, 1).board().puzzle.pegs().len(), 3);
}

#[test]
fn two_running_copies_keep_each_others_days_and_a_newer_file_is_left_alone() {
    let home = Home::new();
    let (mut one, mut other) = (home.launch(), home.launch());
    begin(on(&mut other, 2), 2);
    begin(&mut one, 1).win_by_hints().kill();
    other.kill();
    let days = home.store().days().days;
    assert_eq!(Vec::from_iter(days.values().map(|day| day.win.is_some())), [true, false]);

    home.write("days.json", r#"{"version": 2}"#);
    assert!(begin(on(&mut home.launch(), 2), 2).flush().messages()[0].contains("newer version"));
    assert_eq!(home.read("days.json"), r#"{"version": 2}"#);
}

#[test]
fn what_the_editor_makes_of_a_daily_puzzle_is_not_that_days() {
    let mut hiq = Home::new().launch();
    assert_eq!(begin(on(&mut hiq, 2), 2).act(Edit).editor().grid.draft.name, "");
}

#[test]
fn a_puzzle_that_is_solved_late_claims_no_streak() {
    let mut hiq = solved([january(4)]).launch();
    begin(on(&mut hiq, 4), 1).win_by_hints().expect_status("Solved later");
}
