use std::{fs, time::Duration};

use hiq::game::Game;
use hiq::notation::write_jumps;
use hiq::store::{Aid, Best, Feat, Key, Progress, Record, Run, Store, Trouble};
use tempfile::TempDir;

use crate::{after, game};

/// It is won in one move or in two.
const ROW: &str = "xxoxo";
const SHORT: &str = "a1-c1-e1";
const LONG: &str = "a1-c1 d1-b1";

fn fresh() -> Run {
    game(ROW).into()
}

/// The run after the player makes these moves in so many seconds.
fn play(mut run: Run, moves: &str, seconds: u64) -> Run {
    let played = after(run.game(), moves).played()[run.game().played().len()..].to_vec();
    played.into_iter().for_each(|jump| run.play(jump));
    run.spend(Duration::from_secs(seconds));
    run
}

fn helped(mut run: Run) -> Run {
    run.note_help();
    run
}

fn shown(moves: &str) -> Run {
    let mut run = fresh();
    run.accept(|game| *game = after(game, moves));
    run
}

fn record_of(runs: &[Run]) -> Record {
    let mut record = Record::new(runs[0].game().puzzle().clone());
    runs.iter().for_each(|run| _ = record.note(run));
    record
}

fn store() -> (TempDir, Store, Key) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path().into());
    (folder, store, "row".to_owned().try_into().unwrap())
}

#[test]
fn each_record_is_the_best_of_its_kind_and_the_shortest_win_is_kept() {
    let mut record = record_of(&[fresh()]);
    assert_eq!(record.note(&helped(play(fresh(), LONG, 9))), Some(Feat::Moves));
    assert_eq!(record.note(&helped(play(fresh(), SHORT, 20))), Some(Feat::Moves));
    assert_eq!(record.note(&helped(play(fresh(), LONG, 5))), Some(Feat::Time));
    assert_eq!(record.note(&play(fresh(), LONG, 30)), Some(Feat::Unaided));
    assert_eq!(record.note(&play(fresh(), LONG, 30)), None);

    assert_eq!(record.pegs(), Some(Best { value: 1, helped: false }));
    assert_eq!(record.moves(), Some(Best { value: 1, helped: true }));
    assert_eq!(record.time(), Some(Best { value: Duration::from_secs(5), helped: true }));
    assert_eq!(write_jumps(record.win()), SHORT);
}

#[test]
fn a_lost_game_counts_for_its_pegs_only_when_it_is_over() {
    assert_eq!(record_of(&[play(fresh(), "a1-c1", 1)]).pegs(), None);
    let record = record_of(&[play(game("oxxox").into(), "c1-a1", 1)]);
    assert_eq!(record.pegs().map(|best| best.value), Some(2));
    assert_eq!((record.moves(), record.time(), record.win()), (None, None, &[][..]));
}

#[test]
fn taking_more_pegs_than_a_pattern_leaves_is_no_record() {
    let run = play(game("goal: a1 b1/xxoxo").into(), SHORT, 1);
    assert_eq!(record_of(&[run]).pegs(), None);
}

#[test]
fn time_and_help_survive_undo_and_end_with_a_restart() {
    let mut run = helped(play(fresh(), "a1-c1", 7));
    run.revisit(Game::undo);
    let mut run = play(run, "a1-c1", 1);
    assert_eq!((run.time().as_secs(), run.aid()), (8, Aid::Coach));
    run.restart();
    assert!(!run.is_under_way());
    let run = play(run, SHORT, 2);
    assert_eq!((run.time().as_secs(), run.aid()), (2, Aid::None));
}

#[test]
fn jumps_redone_after_a_restart_bring_their_time_and_help_back() {
    let mut run = helped(play(fresh(), SHORT, 60));
    run.restart();
    run = play(run, "a1-c1", 1);
    run.restart();
    run = play(run, "a1-c1", 1);
    run.revisit(Game::redo);
    assert_eq!((run.time().as_secs(), run.aid()), (60, Aid::Coach));
}

#[test]
fn no_way_through_the_history_makes_a_shown_solution_a_record() {
    let mut undone = shown(SHORT);
    undone.revisit(Game::undo);
    let mut redone = shown(SHORT);
    redone.restart();
    redone.revisit(|game| game.seek(2));
    let mut recalled = shown(SHORT);
    recalled.restart();
    recalled = play(recalled, LONG, 1);
    recalled.revisit(Game::previous_attempt);
    let pasted = after(&game(ROW), SHORT).into();

    for run in [shown(SHORT), play(undone, "d1-b1", 1), redone, recalled, pasted] {
        assert_eq!(run.game().pegs().len(), 1);
        assert_eq!(record_of(&[run]), record_of(&[fresh()]));
    }
}

#[test]
fn a_solution_played_by_hand_after_a_restart_is_the_players_own() {
    let mut run = shown(SHORT);
    run.restart();
    assert!(record_of(&[play(run, SHORT, 1)]).unaided());
}

#[test]
fn the_cost_of_a_game_is_saved_with_it() {
    let (_folder, store, key) = store();
    let mut run = play(shown("a1-c1"), "c1-e1", 5);
    run.restart();
    store.save_game(&key, &mut run).unwrap();
    let mut run = store.game(&key).unwrap().unwrap();
    run.revisit(Game::redo);
    assert_eq!((run.time().as_secs(), run.aid()), (5, Aid::Given));
}

#[test]
fn saving_a_record_keeps_what_is_better_in_the_file() {
    let (_folder, store, key) = store();
    let runs = [play(fresh(), SHORT, 9), play(fresh(), LONG, 3)];
    for run in runs.chunks(1) {
        store.save_record(&key, &mut record_of(run)).unwrap();
    }
    assert_eq!(store.record(&key, game(ROW).puzzle()).unwrap(), Some(record_of(&runs)));
}

#[test]
fn when_an_id_passes_to_another_puzzle_the_old_game_and_record_are_kept() {
    let (_folder, store, key) = store();
    let (mut old, mut new) = (play(fresh(), SHORT, 9), play(game("xxo").into(), "a1-c1", 1));
    let (mut old_record, mut new_record) = (record_of(&[old.clone()]), record_of(&[new.clone()]));
    store.save_game(&key, &mut old).unwrap();
    store.save_record(&key, &mut old_record).unwrap();
    assert_eq!(store.record(&key, new.game().puzzle()).unwrap(), None);

    store.save_game(&key, &mut new).unwrap();
    store.save_record(&key, &mut new_record).unwrap();

    let own = Key::of_content(old.game().puzzle());
    assert_eq!(store.record(&own, old.game().puzzle()).unwrap(), Some(old_record));
    assert_eq!(store.game(&own).unwrap(), Some(old));
    assert_eq!(store.record(&key, new.game().puzzle()).unwrap(), Some(new_record));
}

#[test]
fn a_damaged_record_is_set_aside_and_a_newer_one_is_left() {
    let (folder, store, key) = store();
    let (file, mut record) =
        (folder.path().join("records/row.json"), record_of(&[play(fresh(), SHORT, 1)]));
    store.save_record(&key, &mut record).unwrap();
    let sound = fs::read_to_string(&file).unwrap();

    fs::write(&file, sound.replace(SHORT, "a1-c1")).unwrap();
    assert!(matches!(store.record(&key, record.puzzle()), Err(Trouble::Damaged(_))));

    let newer = sound.replace("\"version\": 1", "\"version\": 2");
    fs::write(&file, &newer).unwrap();
    assert!(matches!(store.save_record(&key, &mut record), Err(Trouble::Newer)));
    assert!(store.progress().is_empty());
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn progress_sums_up_games_and_records() {
    let (_folder, store, key) = store();
    store.save_game(&key, &mut play(fresh(), "a1-c1", 1)).unwrap();
    let started = Progress { started: true, ..Progress::default() };
    assert_eq!(store.progress()[&key], started);

    store.save_record(&key, &mut record_of(&[helped(play(fresh(), LONG, 1))])).unwrap();
    let solved = Progress { solved: true, fewest_pegs: Some(1), fewest_moves: Some(2), ..started };
    assert_eq!(store.progress()[&key], solved);
}
