use hiq::notation::write_jumps;

use crate::{after, builtin};

#[test]
fn redo_takes_back_a_restart() {
    let played = after(&builtin("english"), "d2-d4 f3-d3");
    let mut game = played.clone();
    game.restart();
    game.undo();
    assert_eq!(game.pegs().len(), 32);
    (0..3).for_each(|_| game.redo());
    assert_eq!(game, played);
}

#[test]
fn playing_the_undone_jump_keeps_the_rest_to_redo() {
    let mut game = after(&builtin("english"), "d2-d4 f3-d3");
    game.restart();
    let game = after(&game, "d2-d4");
    assert_eq!(write_jumps(game.undone()), "f3-d3");
    assert!(game.attempts().is_empty());
}

#[test]
fn every_replaced_line_can_be_brought_back() {
    let mut game = builtin("english");
    for line in ["d2-d4 f3-d3", "b4-d4", "f4-d4"] {
        game.restart();
        game = after(&game, line);
    }
    for line in ["b4-d4", "d2-d4, f3-d3", "f4-d4", "b4-d4"] {
        game.previous_attempt();
        assert_eq!(write_jumps(game.played()), line);
    }
}
