//! Files as each format version wrote them. They are never edited, and must always open.

use std::process::Command;

use hiq::notation::write_jumps;
use hiq::store::{Aid, Key, Preferences, Store};
use tempfile::TempDir;

#[test]
fn version_1_opens_whole() {
    // A copy, since a file that failed to open would be renamed.
    let folder = TempDir::new().unwrap();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1/.");
    assert!(
        Command::new("cp").args(["-r", fixtures]).arg(folder.path()).status().unwrap().success()
    );
    let store = Store::at(folder.path().into());

    let english = store.game(&store.current().unwrap().unwrap()).unwrap().unwrap();
    assert_eq!(write_jumps(english.game().played()), "b4-d4");
    assert_eq!(write_jumps(&english.game().attempts()[0]), "d2-d4");
    assert_eq!((english.time().as_millis(), english.aid()), (1979, Aid::None));

    let lesson = hiq::catalogue::find("lesson-jump").unwrap();
    let record = store.record(&Key::of_entry(lesson), &lesson.puzzle()).unwrap().unwrap();
    assert_eq!((write_jumps(record.win()).as_str(), record.unaided()), ("a1-c1-e1", true));

    let [own] = &store.own_puzzles()[..] else { panic!("one puzzle of the player's") };
    let pasted = store.game(&own.key()).unwrap().unwrap();
    assert_eq!((pasted.game().puzzle().name(), pasted.aid()), ("Tom & Jerry", Aid::Given));

    let draft = store.draft().unwrap().unwrap().puzzle().unwrap();
    assert_eq!(draft.pegs().to_string(), "b1 c1 a2 b2");

    let preferences = std::fs::read(folder.path().join("preferences.json")).unwrap();
    let expected = Preferences { warn: true, mark_safe: false, coordinates: true, clock: true };
    assert_eq!(serde_json::from_slice::<Preferences>(&preferences).unwrap(), expected);
}
