//! Nothing is lost: games resume, and trouble with their files is told and survived.

use std::fs::{self, Permissions};
use std::{os::unix::fs::PermissionsExt, path::PathBuf};

use rustix::process::{Pid, Resource, Rlimit, geteuid, prlimit};

use crate::desktop::{Desktop, wait_until};
use crate::games::*;
use crate::player::Player;

fn games_folder(desktop: &Desktop) -> PathBuf {
    desktop.data_home().join("hiq/games")
}

fn write_english_save(desktop: &Desktop, text: &str) -> PathBuf {
    fs::create_dir_all(games_folder(desktop)).unwrap();
    let path = games_folder(desktop).join("english.json");
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn a_killed_game_resumes_with_its_history() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.play_by_click(TWO_JUMPS);
    player.expect_board(AFTER_TWO_JUMPS);
    desktop.keys("ctrl+z");
    player.expect_board(AFTER_D2_D4);
    player.app.kill();

    let player = Player::open(&desktop, &[]);
    player.expect_board(AFTER_D2_D4);
    desktop.keys("ctrl+y");
    player.expect_board(AFTER_TWO_JUMPS);
    desktop.keys("ctrl+z ctrl+z");
    player.expect_board(START);
}

#[test]
fn each_puzzle_keeps_its_own_game_and_the_last_one_played_resumes() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    player.play_by_click("d2-d4");
    player.expect_board(AFTER_D2_D4);
    player.app.kill();

    let player = Player::open(&desktop, &["triangle"]);
    player.expect_board(TRIANGLE_START);
    player.play_by_click("a3-a1");
    player.expect_score("13 pegs");
    player.app.kill();

    let player = Player::open(&desktop, &[]);
    player.expect_score("13 pegs");
    player.app.kill();

    Player::open(&desktop, &["english"]).expect_board(AFTER_D2_D4);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    let desktop = Desktop::start();
    let damaged = r#"{"version": 1, "puzz"#;
    write_english_save(&desktop, damaged);

    let player = Player::open(&desktop, &[]);
    player.expect_label("damaged");
    player.expect_board(START);
    player.play_by_click("d2-d4");
    player.expect_board(AFTER_D2_D4);
    player.app.kill();

    let set_aside: Vec<_> = (fs::read_dir(games_folder(&desktop)).unwrap())
        .map(Result::unwrap)
        .filter(|file| file.file_name().to_string_lossy().contains("damaged"))
        .map(|file| fs::read_to_string(file.path()).unwrap())
        .collect();
    assert_eq!(set_aside, [damaged]);
    Player::open(&desktop, &[]).expect_board(AFTER_D2_D4);
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let desktop = Desktop::start();
    let newer = r#"{"version": 999, "shape": "unknown to this version"}"#;
    let path = write_english_save(&desktop, newer);

    let player = Player::open(&desktop, &[]);
    player.expect_label("newer version");
    player.play_by_click(TWO_JUMPS);
    player.expect_board(AFTER_TWO_JUMPS);
    desktop.keys("ctrl+q");
    player.app.expect_exit();

    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn when_saving_fails_the_player_is_told_and_play_goes_on() {
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[]);
    // A file where the folder should be stops even root, whom permissions do not.
    let obstacle = games_folder(&desktop);
    fs::create_dir_all(&obstacle).unwrap();
    fs::remove_dir_all(&obstacle).unwrap();
    fs::write(&obstacle, "").unwrap();

    player.play_by_click("d2-d4");
    player.expect_label("not be saved");
    player.expect_board(AFTER_D2_D4);

    fs::remove_file(&obstacle).unwrap();
    player.play_by_click("f3-d3");
    player.expect_board(AFTER_TWO_JUMPS);
    wait_until("saving to work again", || obstacle.join("english.json").exists());
}

/// Saves one jump, and then plays a second through a wrapper that keeps it from being saved.
fn a_saved_jump_survives(desktop: &Desktop, wrapper: &[&str], hinder: impl FnOnce(&Player)) {
    let player = Player::open_through(desktop, wrapper, &[]);
    player.play_by_click("d2-d4");
    player.expect_board(AFTER_D2_D4);
    hinder(&player);
    player.play_by_click("f3-d3");
    player.expect_label("not be saved");
    player.expect_board(AFTER_TWO_JUMPS);
    desktop.keys("ctrl+q");
    player.app.expect_exit();

    assert_eq!(fs::read_dir(games_folder(desktop)).unwrap().count(), 1);
    Player::open(desktop, &[]).expect_board(AFTER_D2_D4);
}

#[test]
fn a_disk_that_fills_in_the_middle_of_a_write_loses_nothing_that_was_saved() {
    // Past a limit on the size of files, a write fails part way, as it does on a full disk.
    a_saved_jump_survives(&Desktop::start(), &["--ignore-signal=XFSZ"], |player| {
        let limit = Rlimit { current: Some(40), maximum: Some(40) };
        prlimit(Pid::from_raw(player.pid() as i32), Resource::Fsize, limit).unwrap();
    });
}

#[test]
fn a_read_only_home_loses_nothing_that_was_saved() {
    let desktop = Desktop::start();
    let permit = |mode| fs::set_permissions(games_folder(&desktop), Permissions::from_mode(mode));
    let heed_permissions = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"];
    let wrapper: &[_] = if geteuid().is_root() { &heed_permissions } else { &[] };
    a_saved_jump_survives(&desktop, wrapper, |_| permit(0o555).unwrap());
    permit(0o755).unwrap();
}

#[test]
fn two_instances_on_one_home_keep_each_others_games() {
    let (here, there) = (Desktop::start(), Desktop::start());
    let home = format!("XDG_DATA_HOME={}", here.data_home().display());
    let (one, other) = (Player::open(&here, &[]), Player::open_through(&there, &[&home], &[]));
    one.play_by_click("d2-d4");
    other.play_by_click("d6-d4");
    one.play_by_click("f3-d3");
    other.play_by_click("b5-d5");
    one.app.kill();
    other.app.kill();

    let player = Player::open(&here, &[]);
    player.expect_board("--xxx-- --xxx-- xxxxxxx xxxxxxx xooxxxx --xox-- --xxx--");
    player.choose("_Previous Attempt");
    player.expect_board(AFTER_TWO_JUMPS);
}
