//! Lessons, and the ways from one puzzle to another.

use hiq::catalogue;

use crate::desktop::{Desktop, wait_until};
use crate::games::*;
use crate::player::Player;

#[test]
fn hints_follow_a_lessons_plan_and_each_step_is_spoken_without_moving_the_board() {
    let lessons = catalogue::entries().iter().filter_map(|entry| Some((entry, entry.lesson()?)));
    let (entry, lesson) = (lessons.filter(|(_, lesson)| lesson.steps.len() > 2))
        .min_by_key(|(_, lesson)| lesson.plan.len())
        .unwrap();
    let desktop = Desktop::start();
    let player = Player::open(&desktop, &[entry.id]);
    let spoken = |text: &str| player.holes().any(|at| player.hole(at).description().contains(text));

    for (played, jump) in lesson.plan.iter().enumerate() {
        let text = &lesson.step(played).text;
        player.expect_label(text);
        if played == 0 || *text != lesson.step(played - 1).text {
            wait_until("the step to be spoken", || spoken(text));
        }
        desktop.keys("ctrl+h");
        player.expect_label(&format!("Try {} to {}", jump.from, jump.to));
        let to = jump.to.to_string();
        assert_eq!(player.areas_of([player.hole(&to)]), [player.area(&to)]);
        player.play_by_click(&format!("{}-{to}", jump.from));
    }

    player.expect_label("That completes this lesson");
    assert!(player.holes().all(|at| !player.hole(at).name().contains("in the block")));
    player.button("Next Puzzle").activate();
    player.expect_node("label", &entry.following().next().unwrap().title());
}

#[test]
fn the_games_shortcuts_rest_while_the_catalogue_shows() {
    let desktop = Desktop::start();
    let mut player = Player::open(&desktop, &[]);
    player.play_by_click("d2-d4");

    desktop.keys("ctrl+n");
    wait_until("the board to go", || player.label("31 pegs").is_none());
    desktop.keys("ctrl+z ctrl+r Escape");

    player.find_holes();
    player.expect_board(AFTER_D2_D4);
    player.expect_focus_on_board();
    desktop.keys("ctrl+z");
    player.expect_board(START);
}

#[test]
fn help_leads_to_the_lessons_and_next_passes_over_those_that_are_solved() {
    let desktop = Desktop::start();
    let lessons = catalogue::entries();
    let player = Player::open(&desktop, &[lessons[1].id]);
    player.play_by_click("a1-c1-e1-e3-c3-a3");
    player.app.kill();

    let mut player = Player::open(&desktop, &[]);
    player.expect_dialog(|| desktop.keys("F1"));
    player.button("Start the Lessons").activate();
    player.expect_node("label", &lessons[0].title());
    wait_until("the dialog to close", || player.windows().len() == 1);
    player.find_holes();
    player.play_by_click("a1-c1-e1");
    player.button("Next Puzzle").activate();

    player.expect_node("label", &lessons[2].title());
}
