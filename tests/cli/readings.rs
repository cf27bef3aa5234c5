//! Text that can be read in more than one way.

use serde_json::json;

use crate::{failing, hiq, objects, printed};

const DOTS: &str = "..o.o\n";
const TWO_BOARDS: &str = "xxo\nxxx\nxxx\n\noxx\nxxx\nxxo\n";
const PAIRS: &str = "(4,2) -> (4,4)";

/// The lines that a complaint of ambiguity says to add.
#[track_caller]
fn lines_to_add(command: &mut assert_cmd::Command) -> Vec<String> {
    let [output, complaint] = failing(command, 1);
    assert!(output.is_empty() && complaint.contains("ambiguous"), "{complaint}");
    complaint.split(['“', '”']).skip(1).step_by(2).map(Into::into).collect()
}

#[test]
fn each_reading_is_printed_as_puzzle_text_under_what_it_takes_the_text_to_mean() {
    let output = printed(hiq(&["show", "--readings", "-"]).write_stdin(DOTS));
    let parts: Vec<_> = output.split("\n\n").collect();
    assert_eq!(parts.len(), 2);
    assert!(parts[1].starts_with("# Reading 2\n# "), "{output}");
    for (part, row) in parts.into_iter().zip(["xxoxo", "ooxox"]) {
        assert_eq!(objects(hiq(&["show", "-"]).write_stdin(part))[0]["board"], json!([row]));
    }
}

#[test]
fn a_text_with_one_reading_gives_what_show_gives() {
    let all = objects(&mut hiq(&["show", "--readings", "english"]));
    assert_eq!(all, objects(&mut hiq(&["show", "english"])));
}

#[test]
fn moves_have_readings_of_their_own_and_can_settle_those_of_a_board() {
    let all = objects(&mut hiq(&["show", "--readings", "english", "--moves", PAIRS]));
    let jumps: Vec<_> = all.iter().map(|it| &it["jumps"]).collect();
    assert_eq!(jumps, [&json!(["d2-d4"]), &json!(["b4-d4"])]);

    let all = objects(hiq(&["show", "--readings", "-", "--moves", "a1-c1"]).write_stdin(DOTS));
    assert_eq!((all.len(), &all[0]["board"]), (1, &json!(["xxoxo"])));
}

#[test]
fn every_other_command_refuses_to_guess() {
    for command in ["show", "solve", "review", "count"] {
        assert_eq!(lines_to_add(hiq(&[command, "-"]).write_stdin(DOTS)), ["peg: .", "peg: o"]);
    }
}

#[test]
fn each_line_to_add_picks_its_reading_of_the_board() {
    for text in [DOTS, TWO_BOARDS] {
        let picked: Vec<_> = (lines_to_add(hiq(&["show", "-"]).write_stdin(text)).iter())
            .flat_map(|line| objects(hiq(&["show", "-"]).write_stdin(format!("{text}{line}"))))
            .collect();
        assert_eq!(picked, objects(hiq(&["show", "--readings", "-"]).write_stdin(text)));
        let by_option: Vec<_> = (lines_to_add(hiq(&["show", "-"]).write_stdin(text)).iter())
            .flat_map(|line| objects(hiq(&["show", "-", "--moves", line]).write_stdin(text)))
            .collect();
        assert_eq!(by_option, picked);
    }
}

#[test]
fn each_line_to_add_picks_its_reading_of_the_moves() {
    let show = |moves: &str| hiq(&["show", "english", "--moves", moves]);
    let picked: Vec<_> = (lines_to_add(&mut show(PAIRS)).iter())
        .flat_map(|line| objects(&mut show(&format!("{PAIRS}\n{line}"))))
        .collect();
    assert_eq!(picked, objects(show(PAIRS).arg("--readings")));
}

#[test]
fn a_mistake_in_the_moves_is_no_reading() {
    let mut command = hiq(&["show", "--readings", "english", "--moves", "d2-d4\nf3-f5\ne5-e3"]);
    let [output, complaint] = failing(&mut command, 1);
    assert!(output.is_empty() && complaint.contains("line 2: f3-f5 is not legal"), "{complaint}");
}
