//! What each subcommand says.

use hiq::game::{Game, Outcome};
use hiq::{catalogue, notation};
use serde_json::{Value, json};

use crate::{SLIP, hiq, objects, printed};

fn replay(id: &str, jumps: &Value) -> Game {
    let jumps: Vec<_> = jumps.as_array().unwrap().iter().filter_map(Value::as_str).collect();
    notation::play(&Game::new(catalogue::find(id).unwrap().puzzle()), &jumps.join(" ")).unwrap()
}

#[test]
fn show_prints_text_that_reads_back_as_the_same_game() {
    let text = printed(&mut hiq(&["show", "triangle", "--moves", "a3-a1"]));
    assert!(text.starts_with("name: Triangle\n") && text.ends_with("moves: a3-a1\n"), "{text}");
    assert_eq!(printed(hiq(&["show", "-"]).write_stdin(text.clone())), text);
}

#[test]
fn show_gives_the_start_and_one_jump_to_a_string() {
    let shown = objects(hiq(&["show", "-", "--moves", "a1-c1-e1"]).write_stdin("goal: e1\nxxoxo"));
    let expected = json!({"puzzle": "-", "name": "", "lattice": "square", "goal": ["e1"],
        "board": ["xxoxo"], "jumps": ["a1-c1", "c1-e1"]});
    assert_eq!(shown, [expected]);
}

#[test]
fn solutions_come_in_the_order_of_the_arguments_and_win() {
    let answers = objects(&mut hiq(&["solve", "triangle", "english"]));
    assert_eq!(answers.len(), 2);
    for (answer, id) in answers.iter().zip(["triangle", "english"]) {
        assert_eq!([&answer["puzzle"], &answer["verdict"]], [id, "winnable"]);
        assert!(answer["millis"].is_number());
        assert_eq!(replay(id, &answer["solution"]).outcome(), Outcome::Won);
    }
}

#[test]
fn a_lost_game_is_an_answer_with_a_reason() {
    let answer = &objects(&mut hiq(&["solve", "triangle", "--moves", SLIP]))[0];
    assert_eq!(answer["verdict"], "lost");
    assert!(answer["solution"].is_null() && answer["reason"].is_string());
}

#[test]
fn the_shortest_triangle_game_is_proven() {
    let answer = &objects(&mut hiq(&["solve", "--shortest", "triangle"]))[0];
    let game = replay("triangle", &answer["solution"]);
    assert_eq!((game.outcome(), game.moves()), (Outcome::Won, 10));
    assert_eq!([&answer["moves"], &answer["proven"]], [&json!(10), &json!(true)]);
    assert_eq!(answer["at_least"], 10);
}

#[test]
fn the_fewest_pegs_are_the_goal_if_it_can_be_reached() {
    let answer = &objects(&mut hiq(&["solve", "--fewest", "english"]))[0];
    assert_eq!(replay("english", &answer["solution"]).outcome(), Outcome::Won);
    assert_eq!([&answer["pegs"], &answer["proven"]], [&json!(1), &json!(true)]);
}

#[test]
fn a_lost_position_has_its_fewest_pegs_proven() {
    let fewest = || hiq(&["solve", "--fewest", "-"]);
    let answer = &objects(fewest().write_stdin("xxoxoox"))[0];
    assert_eq!([&answer["pegs"], &answer["proven"]], [&json!(2), &json!(true)]);
    assert_eq!(answer["solution"].as_array().unwrap().len(), 2);
    let text = printed(fewest().write_stdin("xxoxoox"));
    assert!(text.contains("2 pegs can be left, and no fewer") && text.contains("a1-c1"), "{text}");
}

#[test]
fn the_fewest_pegs_are_not_proven_without_time() {
    let answer = &objects(&mut hiq(&["solve", "--fewest", "--timeout", "0", "english"]))[0];
    assert_eq!(answer["pegs"], replay("english", &answer["solution"]).pegs().len());
    assert_eq!(answer["proven"], false);
}

#[test]
fn a_count_is_exact_or_absent() {
    assert_eq!(objects(&mut hiq(&["count", "triangle"]))[0]["solutions"], "29760");
    assert!(printed(&mut hiq(&["count", "triangle"])).contains("Solutions: 29,760"));
    let given_up = &objects(&mut hiq(&["count", "wiegleb", "--timeout", "0.05"]))[0];
    assert!(given_up["solutions"].is_null() && given_up["reason"].is_string());
}

#[test]
fn a_review_grades_every_jump_of_every_position() {
    let lines = objects(&mut hiq(&["review", "triangle", "--moves", SLIP]));
    let counts = |key: &str| -> Vec<_> {
        lines.iter().map(|line| line[key].as_array().unwrap().len()).collect()
    };
    assert_eq!(counts("winning"), [2, 4, 5, 6, 0, 0]);
    assert_eq!(counts("losing"), [0, 0, 1, 2, 4, 5]);
    assert_eq!(counts("undecided"), [0; 6]);
    assert_eq!([&lines[3]["step"], &lines[3]["played"]], [&json!(3), &json!("c5-c3")]);
    assert!(lines[5]["played"].is_null());
}

#[test]
fn a_review_names_the_losing_jump_and_draws_the_position_before_it() {
    let text = printed(&mut hiq(&["review", "triangle", "--moves", SLIP]));
    assert!(text.contains("Jump 4, c5-c3, lost the game."), "{text}");
    let diagram = "
       ●  1
      ● ●  2
     ○ ○ ○  3
    ○ ● ● ●  4
   ● ● ● ● ●  5
  a b c d e
";
    assert!(text.ends_with(diagram), "{text}");
}

#[test]
fn a_winnable_position_is_explained_as_a_whole_solution_in_stages() {
    let answer = &objects(&mut hiq(&["explain", "english"]))[0];
    let stages = answer["stages"].as_array().unwrap();
    assert_eq!([&answer["verdict"], &answer["doomed"]], [&json!("winnable"), &json!(null)]);
    assert_eq!([&stages[0]["block"], &stages[0]["text"]], [&json!(null), &answer["text"]]);
    assert_eq!(stages[1]["block"], json!(["c1", "d1", "e1", "c2", "c3", "c4"]));
    let jumps = stages.iter().flat_map(|stage| stage["jumps"].as_array().unwrap());
    let jumps: Vec<_> = jumps.map(|jump| jump.as_str().unwrap()).collect();
    let end = printed(&mut hiq(&["solve", "english", "--moves", &jumps.join(" ")]));
    assert!(end.contains("already solved"), "{end}");
}

#[test]
fn a_lost_position_is_explained_with_its_doomed_pegs_and_the_jump_that_lost() {
    let answer = &objects(&mut hiq(&["explain", "triangle", "--moves", SLIP]))[0];
    assert_eq!([&answer["verdict"], &answer["stages"]], [&json!("lost"), &json!(null)]);
    assert!(answer["doomed"].as_array().unwrap().len() >= 2);
    let text = answer["text"].as_str().unwrap();
    let winning = "a1 to a3, a1 to c3, b5 to b3, c5 to a3, d5 to b3, e5 to c3";
    let choice = "c5 to c3 lost the game. 6 of the 8 possible jumps still won";
    assert!(text.ends_with(&format!("{choice}. Winning: {winning}")), "{text}");
}
