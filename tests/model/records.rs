use std::fs;

use std::assert_matches;

use hiq::store::{Best, Bests, Fault, Key, Progress, Record};

use crate::store::{saved, store};
use crate::{after, game};

const ROW: &str = "xxoxo";
const SHORT: &str = "a1-c1-e1";

/// The record of one win with the coach's help.
fn record(puzzle: &str, moves: &str) -> Record {
    let won = after(&game(puzzle), moves);
    let best = Bests {
        pegs: Some(Best { value: 1, helped: true }),
        moves: Some(Best { value: won.moves(), helped: true }),
        millis: Some(Best { value: 1000, helped: true }),
        ..Bests::default()
    };
    Record { puzzle: won.puzzle().clone(), best, win: won.played().to_vec() }
}

#[test]
fn when_an_id_passes_to_another_puzzle_the_old_game_and_record_are_kept() {
    let (_folder, store, key, _) = store();
    let (old, new) = (record(ROW, SHORT), record("xxo", "a1-c1"));
    let old_game = saved(&game(ROW), &[SHORT]);
    store.save_game(&key, old_game.clone(), |_, _| ()).unwrap();
    store.save_record(&key, old.clone(), |_, _| ()).unwrap();
    assert_eq!(store.record(&key, &new.puzzle).unwrap(), None);

    store.save_game(&key, saved(&game("xxo"), &["a1-c1"]), |_, _| panic!("merged")).unwrap();
    store.save_record(&key, new.clone(), |_, _| panic!("merged")).unwrap();

    let own = Key::of_content(&old.puzzle);
    assert_eq!(store.record(&own, &old.puzzle).unwrap(), Some(old));
    assert_eq!(store.game(&own).unwrap(), Some(old_game));
    assert_eq!(store.record(&key, &new.puzzle).unwrap(), Some(new));
}

#[test]
fn a_damaged_record_is_set_aside_and_a_newer_one_is_left() {
    let (folder, store, key, _) = store();
    let (file, record) = (folder.path().join("records/english.json"), record(ROW, SHORT));
    store.save_record(&key, record.clone(), |_, _| ()).unwrap();
    let sound = fs::read_to_string(&file).unwrap();

    fs::write(&file, sound.replace(SHORT, "a1-c1")).unwrap();
    assert_matches!(store.record(&key, &record.puzzle).unwrap_err().fault, Fault::Damaged(_));

    let newer = sound.replace("\"version\": 2", "\"version\": 3");
    fs::write(&file, &newer).unwrap();
    assert_eq!(store.save_record(&key, record, |_, _| ()).unwrap_err().fault, Fault::Newer);
    assert!(store.survey().progress.is_empty());
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn progress_sums_up_games_and_records() {
    let (_folder, store, key, _) = store();
    let started = Progress { started: true, ..Progress::default() };
    for lines in [&["a1-c1"][..], &["", "a1-c1"]] {
        store.save_game(&key, saved(&game(ROW), lines), |_, _| ()).unwrap();
        assert_eq!(store.survey().progress[&key], started);
    }

    store.save_record(&key, record(ROW, "a1-c1 d1-b1"), |_, _| ()).unwrap();
    let solved = Progress { solved: true, fewest_pegs: Some(1), fewest_moves: Some(2), ..started };
    assert_eq!(store.survey().progress[&key], solved);
}
