use std::{fs, path::PathBuf};

use hiq::store::{Key, Own, Run, Store, Trouble};
use tempfile::TempDir;

use crate::{after, builtin, game};

/// An empty store, with the key and the file of its English game.
fn store() -> (TempDir, Store, Key, PathBuf) {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    let (store, file) = (Store::at(folder.path().into()), folder.path().join("games/english.json"));
    (folder, store, Key::of_entry(hiq::catalogue::find("english").unwrap()), file)
}

#[test]
fn a_game_comes_back_with_its_undone_jumps_and_attempts() {
    let (_folder, store, key, _) = store();
    assert_eq!(store.game(&key).unwrap(), None);
    let mut game = builtin("english");
    for line in ["d2-d4 f3-d3", "f4-d4", "b4-d4 c2-c4"] {
        game.restart();
        game = after(&game, line);
    }
    game.undo();
    let mut run = Run::from(game);
    store.save_game(&key, &mut run).unwrap();
    store.set_current(&key).unwrap();
    assert_eq!(store.game(&key).unwrap(), Some(run));
    assert_eq!(store.current().unwrap(), Some(key));
}

#[test]
fn each_damaged_file_is_set_aside_under_its_own_name() {
    let (_folder, store, key, file) = store();
    let illegal = r#"{"version":1,"puzzle":"xoo","line":"a1-c1","played":1,"attempts":[]}"#;
    for content in ["", "{\"version\": 1", illegal] {
        fs::write(&file, content).unwrap();
        let Err(Trouble::Damaged(name)) = store.game(&key) else { panic!("read {content}") };
        assert_eq!(fs::read_to_string(file.with_file_name(name)).unwrap(), content);
    }
    assert_eq!(fs::read_dir(file.parent().unwrap()).unwrap().count(), 3);
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let (_folder, store, key, file) = store();
    let content = r#"{"version": 99, "shape": "unknown"}"#;
    fs::write(&file, content).unwrap();
    assert!(matches!(store.game(&key), Err(Trouble::Newer)));
    assert!(matches!(store.save_game(&key, &mut builtin("english").into()), Err(Trouble::Newer)));
    assert_eq!(fs::read_to_string(file).unwrap(), content);
}

#[test]
fn a_puzzle_with_no_id_is_keyed_by_everything_but_its_name() {
    let key = |text| Key::of_content(game(text).puzzle());
    assert_eq!(key("name: A/xxo"), key("name: B/xxo"));
    for other in ["oxx", "goal: c1/xxo", "lattice: diagonal/xxo"] {
        assert_ne!(key("xxo"), key(other));
    }
}

#[test]
fn a_save_keeps_the_lines_that_only_the_file_knew() {
    let (_folder, store, key, _) = store();
    store.save_game(&key, &mut after(&builtin("english"), "d2-d4 f3-d3").into()).unwrap();
    store.save_game(&key, &mut after(&builtin("english"), "b4-d4").into()).unwrap();
    let mut game = store.game(&key).unwrap().unwrap().game().clone();
    assert_eq!(hiq::notation::write_jumps(game.played()), "b4-d4");
    game.previous_attempt();
    assert_eq!(hiq::notation::write_jumps(game.played()), "d2-d4, f3-d3");
}

#[test]
fn a_new_name_loses_no_line_of_the_saved_game() {
    let (_folder, store, key, _) = store();
    let start = builtin("english");
    let mut run = Run::from(after(&start, "d2-d4 f3-d3"));
    run.take_up(after(&start, "b4-d4").played());
    store.save_game(&key, &mut run).unwrap();

    let mut renamed = Run::from(after(&start, "f4-d4"));
    renamed.rename("Kitchen table");
    store.save_game(&key, &mut renamed).unwrap();

    let saved = store.game(&key).unwrap().unwrap();
    assert_eq!(saved.game().puzzle().name(), "Kitchen table");
    assert_eq!(saved.game().attempts().len(), 2);
}

#[test]
fn own_puzzles_that_differ_only_in_name_are_one() {
    let (_folder, store, ..) = store();
    let own = |name| Own::new(game("xxo").puzzle().clone().named(name));
    let (first, second) = (own("First"), own("Second"));
    store.keep(&first).unwrap();
    store.keep(&second).unwrap();
    assert_eq!(store.own_puzzles(), [second]);
    store.forget(&first.key()).unwrap();
    assert_eq!(store.own_puzzles(), []);
}
