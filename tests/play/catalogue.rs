//! Choosing a puzzle: the shelves, the daily and random puzzles, and a start and a finish.

use std::assert_matches;
use std::time::Duration;

use hiq::catalogue;
use hiq::play::{Action::*, ChooseCommand as Do, Command, Effect, EndsView, Page, Purpose, Recipe};
use hiq::store::Key;

use crate::{driver::Driver, games::*, player::*};

pub fn recipe(seed: u64) -> Recipe {
    Recipe { board: catalogue::find("triangle").unwrap(), difficulty: 2, seed }
}

fn ends(hiq: &Driver) -> EndsView {
    let Page::Ends(view) = hiq.play.view().page else { panic!("the page of start and finish") };
    *view
}

#[test]
fn the_games_commands_rest_while_the_catalogue_shows() {
    let mut hiq = open("english");
    hiq.jump("d2-d4").act(Choose);
    for command in [Command::Act(Undo), Command::Act(Restart), Command::Seek(0)] {
        hiq.send(command);
    }
    assert_eq!(hiq.choose(Do::Back).played(), "d2-d4");
}

#[test]
fn every_built_in_puzzle_is_listed_with_its_progress_and_opens_where_it_was_left() {
    let mut hiq = open("english").jump("d2-d4").kill().open("lesson-jump");
    let listings = hiq.jump(SHORT).shelves().listings;
    assert_eq!(listings.len(), catalogue::entries().len());
    let english = listings.iter().find(|it| it.title() == "English").unwrap();
    assert_eq!([listings[0].caption(), english.caption()], ["1 move", "In progress"]);
    assert_eq!(hiq.choose(Do::Open(english.key().clone())).played(), "d2-d4");
}

#[test]
fn changes_made_while_the_shelves_are_being_read_are_not_undone() {
    let mut hiq = open("english");
    let stale = hiq.send(Command::Prepare).hold(Purpose::Library);
    hiq.paste("name: New/xxoxo").jump(SHORT).send(stale);
    assert!(hiq.effects.iter().any(|effect| matches!(effect, Effect::Prepare(_))));
    let first = hiq.shelves().listings[0].clone();
    assert_eq!((first.title(), first.progress().solved), ("New", true));
}

#[test]
fn the_daily_puzzle_is_that_of_the_date_and_is_marked_once_solved() {
    let mut hiq = open("english");
    hiq.act(Choose).choose(Do::Daily).answer(Purpose::Daily);
    assert_eq!(
        hiq.board().puzzle,
        catalogue::daily(chrono::NaiveDate::from_ymd_opt(2027, 1, 1).unwrap())
    );
    assert_eq!(hiq.shelves().home.daily_detail, "Not played yet");
    hiq.choose(Do::Daily).win_by_hints();
    assert_eq!(hiq.shelves().home.daily_detail, "Solved · 1 day in a row");
}

#[test]
fn the_date_and_the_daily_puzzle_change_at_midnight() {
    let mut hiq = open("english");
    hiq.now.until_midnight = Duration::from_secs(90);
    let yesterdays = hiq.act(Choose).hold(Purpose::Daily);
    hiq.wait(90_000);
    hiq.choose(Do::Daily).send(yesterdays).answer(Purpose::Daily);
    assert_eq!(hiq.board().caption, "Daily Puzzle, 2027-01-02");
}

#[test]
fn a_date_that_changed_while_the_machine_slept_is_noticed_within_a_minute() {
    let mut hiq = open("english");
    hiq.act(Choose).now.date = chrono::NaiveDate::from_ymd_opt(2027, 1, 5).unwrap();
    let daily = hiq.wait(60_000).answer(Purpose::Daily).shelves().home.daily;
    assert_eq!(daily.unwrap().title(), "Daily Puzzle, 2027-01-05");
}

#[test]
fn a_daily_puzzle_that_could_not_be_made_is_tried_again_on_request() {
    let mut hiq = open("english");
    assert_eq!(hiq.act(Choose).fail(Purpose::Daily).running(), []);
    assert!(hiq.choose(Do::Daily).answer(Purpose::Daily).board().caption.starts_with("Daily"));
}

#[test]
fn a_daily_puzzle_does_not_open_after_the_player_has_gone_back() {
    let mut hiq = open("english");
    hiq.act(Choose).choose(Do::Daily).choose(Do::Back).answer(Purpose::Daily);
    assert_eq!(hiq.board().caption, "English");
}

#[test]
fn a_seed_gives_its_puzzle_and_a_bad_one_is_explained() {
    let mut hiq = open("english");
    hiq.act(Choose).choose(Do::Random(Some(recipe(1)))).answer(Purpose::Random);
    hiq.choose(Do::Random(None)).choose(Do::Play);
    let Page::Random(page) = hiq.play.view().page else { panic!("the random page") };
    assert!(page.caption.starts_with("A seed is a whole number") && !page.playable);
    hiq.choose(Do::Random(Some(recipe(42)))).choose(Do::Play).answer(Purpose::Random);
    assert_eq!(hiq.board().puzzle, catalogue::random(recipe(42).board, 2, 42));
}

#[test]
fn the_puzzle_of_an_earlier_seed_never_stands_in_for_one_that_could_not_be_made() {
    let mut hiq = open("english");
    hiq.act(Choose).choose(Do::Random(Some(recipe(1)))).answer(Purpose::Random);
    hiq.choose(Do::Random(Some(recipe(2)))).fail(Purpose::Random).choose(Do::Play);
    assert_matches!(hiq.play.view().page, Page::Random(_));
}

#[test]
fn finishes_are_marked_an_impossible_one_is_explained_and_a_possible_one_is_played() {
    let mut hiq = open("triangle");
    hiq.act(Choose).choose(Do::Ends(catalogue::first()));
    assert_eq!(ends(&hiq).title, "Looking for finishes…");
    let page = ends(hiq.choose(Do::PickHole(hole("c1"))).answer(Purpose::Verdict));
    assert_eq!([page.title, page.possible.to_string()], ["4 finishes from c1", "c1 c4 f4 c7"]);

    let page = ends(hiq.choose(Do::PickHole(hole("d4"))).choose(Do::Play));
    assert_eq!(page.title, "c1 to d4 is impossible");
    assert!(page.proof.is_some() && !page.playable);

    assert_eq!(ends(hiq.choose(Do::PickHole(hole("f4")))).title, "c1 to f4 can be won");
    hiq.choose(Do::Play)
        .prefer(|it| it.coordinates = true)
        .expect_status("Leave one peg on the star (f4)");
    assert!(hiq.diagram().starts_with("--oxx--"));
}

#[test]
fn a_chosen_game_that_is_a_classic_opens_as_that() {
    let mut hiq = open("triangle");
    hiq.act(Choose).choose(Do::Ends(catalogue::first()));
    hiq.choose(Do::PickHole(hole("d4"))).choose(Do::PickHole(hole("d4"))).choose(Do::Play);
    assert_eq!(
        (hiq.play.key(), hiq.running()),
        (&Key::of_entry(catalogue::first()), vec![Purpose::Daily])
    );
}
