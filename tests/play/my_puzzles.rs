//! The shelf of the player's own puzzles, and of every other game that is not built in.

use std::assert_matches;
use std::fs;

use hiq::catalogue;
use hiq::play::{Action::*, ChooseCommand as Do, Command, Effect, Purpose};

use crate::catalogue::recipe;
use crate::driver::{Driver, Home};
use crate::{games::*, player::*};

#[test]
fn a_random_daily_or_chosen_game_with_a_jump_is_found_again_however_it_was_left() {
    let starts: [fn(&mut Driver) -> &mut Driver; 3] = [
        |hiq| hiq.choose(Do::Daily).answer(Purpose::Daily),
        |hiq| hiq.choose(Do::Random(Some(recipe(7)))).answer(Purpose::Random).choose(Do::Play),
        |hiq| {
            hiq.choose(Do::Ends(recipe(0).board)).choose(Do::PickHole(hole("b2"))).choose(Do::Play)
        },
    ];
    let exits: [fn(Driver) -> Driver; 5] = [
        |mut hiq| hiq.kill().open("triangle"),
        |mut hiq| hiq.act(Undo).quit().open("triangle"),
        |mut hiq| hiq.act(Restart).kill().launch(),
        |mut hiq| {
            hiq.send(Command::Open(catalogue::first()));
            hiq
        },
        // The first release kept no file for the puzzle, and a kill may come before it is written.
        |mut hiq| {
            fs::remove_dir_all(hiq.kill().path("puzzles")).unwrap();
            hiq.home.open("triangle")
        },
    ];
    for start in starts {
        for exit in exits {
            let mut hiq = open("english");
            let title = start(hiq.act(Choose)).jump_once().board().caption;
            let (key, line) = (hiq.play.key().clone(), hiq.played());
            let mut hiq = exit(hiq);
            assert_eq!(hiq.my_puzzles(), [title]);
            assert_eq!(hiq.shelves().listings[0].caption(), "In progress");
            assert_eq!(hiq.choose(Do::Open(key)).send(Command::Act(Redo)).played(), line);
        }
    }
}

#[test]
fn a_random_game_is_listed_from_its_first_jump_and_still_when_it_is_won() {
    let mut hiq = open("english");
    hiq.act(Choose).choose(Do::Random(Some(recipe(7)))).choose(Do::Play).answer(Purpose::Random);
    let mut hiq = hiq.kill().launch();
    assert!(hiq.my_puzzles().is_empty());
    hiq.choose(Do::Back).ask(Solution).wait(60_000).act(TakeOver).expect_status("Solved");
    assert_eq!(hiq.kill().open("english").my_puzzles(), ["Triangle, level 2, seed 7"]);
}

#[test]
fn a_renamed_puzzle_keeps_its_game_and_its_name_outlasts_a_paste() {
    let mut hiq = pasted("name: Old/xxoxo");
    let key = hiq.jump("a1-c1").play.key().clone();
    hiq.act(Choose).choose(Do::Rename(key, "<b>Tom & Jerry</b>".into()));
    let mut hiq = hiq.kill().launch();
    assert_eq!([hiq.board().caption, hiq.played()], ["<b>Tom & Jerry</b>", "a1-c1"]);
    assert_eq!(hiq.paste("name: Other/xxoxo").my_puzzles(), ["<b>Tom & Jerry</b>"]);
}

#[test]
fn a_deleted_puzzle_comes_back_with_undo_in_its_place_and_with_its_game() {
    let mut hiq = pasted("name: First/xxoxo");
    let key = hiq.jump("a1-c1").play.key().clone();
    hiq.paste("name: Second/xxo").act(Choose).choose(Do::Delete(key.clone())).flush();
    assert_eq!(hiq.messages(), ["“First” deleted"]);
    assert_eq!(hiq.my_puzzles(), ["Second"]);
    hiq.act(Undelete);
    assert_matches!(hiq.effects.last(), Some(Effect::Focus(focus)) if *focus == key);
    let mut hiq = hiq.kill().launch();
    assert_eq!(hiq.my_puzzles(), ["Second", "First"]);
    assert_eq!(hiq.choose(Do::Open(key)).played(), "a1-c1");
}

#[test]
fn a_deleted_puzzle_stays_deleted_after_a_relaunch_until_it_is_played_on() {
    let mut hiq = pasted("name: Gone/xxoxo");
    let key = hiq.jump("a1-c1").play.key().clone();
    let mut hiq = hiq.act(Choose).choose(Do::Delete(key)).kill().launch();
    assert!(hiq.wait(1000).my_puzzles().is_empty());
    assert_eq!(hiq.choose(Do::Back).jump("c1-e1").my_puzzles(), ["Gone"]);
}

/// A home with one puzzle of the player's, and the name of its files.
fn home_with_a_puzzle() -> (Home, String) {
    let mut hiq = pasted("name: Mine/xxoxo");
    (hiq.jump("a1-c1").quit(), hiq.play.key().to_string())
}

#[test]
fn a_damaged_puzzle_file_is_told_of_and_the_puzzle_is_recovered_from_its_game() {
    let (home, key) = home_with_a_puzzle();
    home.write(&format!("puzzles/{key}.json"), "{");
    let mut hiq = home.open("english");
    assert_eq!(hiq.my_puzzles(), ["Mine"]);
    assert_eq!(hiq.messages(), [format!("A damaged save was set aside as “{key}.damaged-1”")]);
    assert_eq!(home.read(&format!("puzzles/{key}.damaged-1")), "{");
    let mut hiq = hiq.quit().launch();
    assert_eq!((hiq.my_puzzles().len(), hiq.messages().len()), (1, 0));
}

#[test]
fn a_puzzle_file_from_a_newer_version_is_told_of_and_left_as_it_is() {
    let (home, key) = home_with_a_puzzle();
    let (file, newer) = (format!("puzzles/{key}.json"), r#"{"version": 99}"#);
    home.write(&file, newer);
    let mut hiq = home.open("english");
    assert_eq!(hiq.my_puzzles(), ["Mine"]);
    assert_eq!(
        hiq.messages(),
        ["One of your puzzles is from a newer version of Hi-Q, and is left as it is"]
    );
    hiq.choose(Do::Open(key.try_into().unwrap())).jump("c1-e1").expect_status("Solved").quit();
    assert_eq!(home.read(&file), newer);
}

#[test]
fn a_last_game_from_a_newer_version_is_told_of_truly_and_english_is_saved_as_ever() {
    let (home, key) = home_with_a_puzzle();
    for folder in ["games", "puzzles"] {
        home.write(&format!("{folder}/{key}.json"), r#"{"version": 99}"#);
    }
    let mut hiq = home.launch();
    let messages = hiq.messages().join("\n");
    assert!(messages.contains("Your last game is from a newer version"), "{messages}");
    assert!(!messages.contains("will not be saved"), "{messages}");
    assert_eq!(hiq.jump("d2-d4").kill().launch().played(), "d2-d4");
}

#[test]
fn a_puzzle_whose_game_is_newer_or_damaged_opens_afresh_under_its_own_name() {
    for (text, told) in [(r#"{"version": 99}"#, "changes will not be saved"), ("{", "damaged")] {
        let (home, key) = home_with_a_puzzle();
        home.write(&format!("games/{key}.json"), text);
        let mut hiq = home.launch();
        assert_eq!([hiq.board().caption, hiq.diagram()], ["Mine", ROW]);
        assert!(hiq.messages()[0].contains(told));
    }
}

#[test]
fn warnings_wait_for_the_coach_and_for_undo_and_a_recovered_puzzle_has_its_latest_name() {
    let mut hiq = pasted("name: Old/xxoxo");
    let key = hiq.play.key().clone();
    hiq.send(Command::Open(catalogue::first())).act(Choose);
    let home = hiq.choose(Do::Rename(key.clone(), "New".into())).quit();
    for file in [format!("puzzles/{key}.json"), "puzzles/own-0.json".into()] {
        home.write(&file, "junk");
    }

    let mut hiq = home.open("triangle");
    assert_eq!(hiq.my_puzzles(), ["New"]);
    let shown = |hiq: &Driver| hiq.play.view().message.map(|message| message.text);
    assert_eq!(shown(hiq.choose(Do::Delete(key))).unwrap(), "“New” deleted");
    assert_eq!(shown(hiq.choose(Do::Back).ask(Hint).ask(Solution)), None);
    assert_eq!(hiq.act(Dismiss).messages().len(), 2);
}
