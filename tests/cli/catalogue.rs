use serde_json::json;

use crate::{hiq, objects, printed};

#[test]
fn the_list_describes_every_puzzle() {
    let listed = objects(&mut hiq(&["list"]));
    assert_eq!(listed.len(), hiq::catalogue::entries().len());
    let english = listed.iter().find(|entry| entry["id"] == "english").unwrap();
    let figures =
        ["name", "collection", "holes", "pegs", "par", "par_proven"].map(|key| &english[key]);
    assert_eq!(json!(figures), json!(["English", "classics", 33, 32, 18, true]));
    assert_eq!(english["par_solution"].as_array().unwrap().len(), 31);
    assert!(printed(&mut hiq(&["list"])).starts_with("Lessons\n  lesson-jump"));
}

#[test]
fn a_generated_puzzle_names_its_seed_and_can_be_solved() {
    let text = printed(&mut hiq(&["generate", "--board", "french"]));
    let seed = text.lines().next().unwrap().strip_prefix("name: French, level 3, seed ").unwrap();
    assert_eq!(printed(&mut hiq(&["generate", "--board", "french", "--seed", seed])), text);
    assert_eq!(objects(hiq(&["solve", "-"]).write_stdin(text))[0]["verdict"], "winnable");
}

#[test]
fn an_unknown_board_or_difficulty_is_a_wrong_call() {
    hiq(&["generate", "--board", "nowhere"]).assert().code(2);
    hiq(&["generate", "--difficulty", "6"]).assert().code(2);
}
