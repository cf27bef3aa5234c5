use hiq::game::{Game, Goal, Lattice};
use hiq::notation::{TEXT_LIMIT, read, write};
use proptest::prelude::*;

use crate::{builtin, game, random};

#[test]
fn only_the_diagram_is_required() {
    let game = game("# a comment/xxo");
    let puzzle = game.puzzle();
    assert_eq!((puzzle.board().lattice, puzzle.goal()), (Lattice::Square, Goal::Anywhere));
    assert_eq!(puzzle.pegs().to_string(), "a1 b1");
}

#[test]
fn the_built_in_puzzles_have_their_holes() {
    for (id, holes) in [("english", 33), ("triangle", 15)] {
        let game = builtin(id);
        assert_eq!((game.puzzle().board().holes.len(), game.pegs().len()), (holes, holes - 1));
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (text, message) in [
        ("", "line 1: there is no board diagram"),
        ("xxo/colour: red", "line 2: unknown key “colour”"),
        ("foo: bar/board:/xxo", "line 1: unknown key “foo”"),
        ("goal: a1/xxo/goal: b1", "line 3: the key “goal” is repeated"),
        ("xxo/goal: z9", "line 2: “z9” is not a hole from a1 to p16"),
        ("xxo/goal: d4", "line 2: d4 is not on the board"),
        ("xxo/x?o", "line 2: “?” is not a peg, an empty hole or a gap"),
        ("ooo", "line 1: the board has no pegs"),
        ("xxxxxxxxxxxxxxxxo", "line 1: the board is over the limit of 16×16 cells"),
        ("xoo//moves: a1-c1", "line 3: a1-c1 is not legal: b1 has no peg to jump over"),
        ("xxo/moves: a1", "line 2: “a1” is not a jump such as d2-d4"),
    ] {
        assert_eq!(read(&text.replace('/', "\n")).unwrap_err().to_string(), message);
    }
    assert!(read(&"#".repeat(TEXT_LIMIT + 1)).unwrap_err().to_string().contains("1 MiB"));
}

#[test]
fn a_name_cannot_drive_a_terminal() {
    assert_eq!(game("name: \u{1b}[31mred/xxo").puzzle().name(), "\u{fffd}[31mred");
}

proptest! {
    #![proptest_config(random::seeded(128))]

    #[test]
    fn text_round_trips(game in random::games(), name in ".{0,20}") {
        prop_assert_eq!(read(&write(&game)), Ok(game.clone()));
        let named = Game::new(game.puzzle().clone().named(&name));
        prop_assert_eq!(read(&write(&named)), Ok(named));
    }
}

#[test]
fn a_count_above_the_board_is_neither_a_row_nor_a_move() {
    let read = |text| hiq::notation::read(text).unwrap();
    assert_eq!(read("foo: 1\npar: 18\nboard:\nxxo"), read("board:\nxxo"));
}
