//! Homes as each format version wrote them. They are never edited, and must always open whole.

use std::process;

use hiq::editor::Target;
use hiq::game::Lattice;
use hiq::notation::write_jumps;
use hiq::play::{Action::*, Badge, ChooseCommand, Command};
use hiq::store::{Help, Key, Preferences};

use crate::driver::{Driver, Home};
use crate::games::*;

/// A copy, since a file that failed to open would be renamed.
fn copy_of(fixture: &str) -> Home {
    let (home, files) = (Home::new(), env!("CARGO_MANIFEST_DIR").to_owned() + "/tests/fixtures/");
    let mut copy = process::Command::new("cp");
    assert!(
        copy.arg("-r").arg(files + fixture + "/.").arg(home.path("")).status().unwrap().success()
    );
    home
}

fn go_to<'d>(hiq: &'d mut Driver, key: &str) -> &'d mut Driver {
    let key = Key::try_from(key.to_owned()).unwrap();
    hiq.send(Command::Act(Choose)).choose(ChooseCommand::Open(key.clone()));
    assert_eq!(*hiq.play.key(), key);
    hiq
}

fn earlier(hiq: &Driver) -> Vec<String> {
    hiq.play.attempts().earlier().iter().map(|attempt| write_jumps(&attempt.line)).collect()
}

/// Checks a home as it was written, and again once these games are saved in the present format.
fn opens_whole(fixture: &str, games: &[&str], check: fn(&mut Driver)) {
    let mut hiq = copy_of(fixture).launch();
    check(&mut hiq);
    assert_eq!(hiq.messages(), [""; 0]);

    let mut hiq = copy_of(fixture).launch();
    for key in games {
        let played = go_to(&mut hiq, key).play.attempts().game().played().len();
        hiq.send(Command::Seek(usize::from(played == 0))).send(Command::Seek(played)).flush();
        assert!(hiq.home.read(&format!("games/{key}.json")).contains(r#""version": 2"#));
    }
    let mut hiq = hiq.quit().launch();
    check(&mut hiq);
    assert_eq!(hiq.messages(), [""; 0]);
}

#[test]
fn version_1_opens_whole() {
    const OWN: &str = "own-08d466a7d994fcdd42bd60f9";
    opens_whole("version-1", &["lesson-jump", OWN, "english"], |hiq| {
        assert_eq!((&*hiq.played(), hiq.cost()), ("b4-d4", (1979, Help::None)));
        assert_eq!(earlier(hiq), ["d2-d4"]);
        let expected =
            Preferences { warn: true, coordinates: true, clock: true, ..Preferences::default() };
        assert_eq!(hiq.play.view().preferences, expected);

        assert_eq!(go_to(hiq, "lesson-jump").records()[1], "1 Unaided");
        assert_eq!(hiq.act(Replay).wait(9000).diagram(), "oooox");
        assert_eq!(hiq.my_puzzles(), ["Tom & Jerry"]);
        assert_eq!(go_to(hiq, OWN).cost(), (1453, Help::Given));
        assert_eq!(hiq.act(Edit).draft(), "oxx/xxo");
    });
}

/// The puzzles under My Puzzles in the full home. The first has a game, and no file of its own.
const OWN: [(&str, &str); 5] = [
    ("own-77b24126299db9fa28251049", "Daily Puzzle, 2027-01-01"),
    ("own-f7affc44bd203ab71cfea29d", "Untitled Puzzle"),
    ("own-2f262be6a387080be5693042", "Écharpe"),
    ("own-2e05c5feda760f5206b2956f", "Diagonal"),
    ("own-5d0dda031325cf5451ba8c42", "Square pair"),
];

#[test]
fn a_full_home_of_version_1_opens_whole_under_the_same_keys() {
    let games = [OWN[0].0, OWN[3].0, OWN[4].0, "triangle", "lesson-jump", "cross", "english"];
    opens_whole("version-1-full", &games, |hiq| {
        let expected = Preferences { mark_safe: true, clock: true, ..Preferences::default() };
        assert_eq!(hiq.play.view().preferences, expected);
        assert_eq!((&*hiq.played(), hiq.cost()), ("b4-d4, c2-c4", (2000, Help::None)));
        assert_eq!(hiq.act(Redo).played(), "b4-d4, c2-c4, a3-c3");
        assert_eq!(earlier(hiq), ["f4-d4", DEAD_END]);
        assert_eq!(hiq.records()[0], "26 Unaided");

        // One jump was made after a restart, and the helped ones before it are still to redo.
        assert_eq!(go_to(hiq, "triangle").cost(), (0, Help::None));
        assert_eq!(hiq.records(), ["1 Unaided", "11 Unaided", "0:12 Unaided"]);
        assert_eq!(hiq.repeat(Redo, 12).expect_status("Solved").cost(), (12_000, Help::Coach));

        // A finished lesson reopens at its start.
        assert_eq!(go_to(hiq, "lesson-jump").act(PreviousAttempt).cost(), (1000, Help::Coach));
        assert_eq!(hiq.records()[2], "0:01 With the coach’s help");
        assert!(!go_to(hiq, "cross").expect_status("Solved, off the record").can(Replay));

        // The daily game is placed by its file's date, which the copy does not keep.
        let mut listed = hiq.my_puzzles();
        listed.sort_by_key(|title| title != OWN[0].1);
        assert_eq!(listed, OWN.map(|(_, title)| title));
        for (key, title) in OWN {
            let view = go_to(hiq, key).board();
            assert!(view.caption.ends_with(title));
            assert_eq!(Key::of_content(&view.puzzle).to_string(), key);
        }
        assert_eq!(hiq.records()[1], "2 Unaided");
        assert_eq!(go_to(hiq, OWN[3].0).act(Redo).played(), "a1-c3");
        assert_eq!(go_to(hiq, OWN[0].0).played(), "a3-a5");
        assert_eq!(hiq.paste("xxoxxo").act(Redo).played(), "a1-c1", "the deleted puzzle's game");

        let draft = hiq.act(Edit).editor().grid.draft;
        assert_eq!([&*draft.name, &hiq.draft()], ["No pegs yet", "ooo/-oo"]);
        assert_eq!(draft.board().lattice, Lattice::Diagonal);
        assert_eq!(draft.target(), Target::Pattern([hole("a1"), hole("c2")].into_iter().collect()));
    });
}

#[test]
fn a_game_of_version_2_opens_whole_and_is_written_the_same() {
    let mut hiq = copy_of("version-2").open("lesson-jump");
    let file = hiq.home.read("games/lesson-jump.json");
    assert_eq!((&*hiq.played(), hiq.cost()), ("a1-c1", (2500, Help::Given)));
    assert_eq!(hiq.act(Redo).played(), SHORT);
    assert_eq!(hiq.act(Undo).flush().home.read("games/lesson-jump.json"), file);
    assert_eq!((&*hiq.act(PreviousAttempt).played(), hiq.cost()), (LONG, (1500, Help::Coach)));
}

#[test]
fn badges_are_carried_over_from_version_1_and_outlast_a_new_record() {
    let mut hiq = copy_of("version-1").open("lesson-jump");
    assert_eq!(hiq.badge().badge, Some(Badge::AtPar));

    let mut hiq = copy_of("version-1-full").open("triangle");
    assert_eq!(hiq.badge().badge, Some(Badge::Unaided));
    let kept = go_to(&mut hiq, "lesson-jump").badge();
    assert_eq!(kept.badge, Some(Badge::AtPar));
    assert_eq!(kept.title, "Solved in par in an earlier version");

    // A quicker win with help rewrites the file as the fixture of version 2 has it.
    let mut hiq = hiq.ask(Hint).jump(SHORT).kill().launch();
    let (file, mut written) =
        ("records/lesson-jump.json", copy_of("version-2").open("lesson-jump"));
    assert_eq!(hiq.home.read(file), written.home.read(file));
    assert_eq!([hiq.badge(), written.badge()], [kept.clone(), kept]);
}
