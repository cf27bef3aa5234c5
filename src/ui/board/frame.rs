//! Puts one frame together, from the bottom up.

use adw::prelude::*;
use gtk::subclass::prelude::*;

use super::{Mode, hand::Grip, imp::BoardWidget, motion};
use crate::game::{Hole, Holes, Jump};
use crate::ui::paint::{Backdrop, Canvas, Marble, Sprite};

/// The time of an animation from 0 to 1, while it plays.
fn time(animation: Option<&adw::TimedAnimation>) -> Option<f64> {
    animation
        .filter(|animation| animation.state() == adw::AnimationState::Playing)
        .map(|animation| animation.value())
}

impl BoardWidget {
    pub(super) fn backdrop(&self) -> Backdrop {
        let scene = self.scene.get();
        let block = self.block.get() & scene.board.holes;
        Backdrop { block, ..Backdrop::of(&*self.obj(), self.geometry.get(), scene.goal) }
    }

    pub(super) fn draw(&self, snapshot: &gtk::Snapshot) {
        let (scene, hand, geometry) = (self.scene.get(), self.hand.borrow(), self.geometry.get());
        let canvas = self.art.begin(self.obj().upcast_ref(), snapshot, self.backdrop());
        if let Some(coordinates) = &*self.coordinates.borrow() {
            coordinates.draw(self.obj().upcast_ref(), snapshot, geometry);
        }
        let (motion, motion_time) = (self.motion.borrow(), time(self.moving.get()));
        let held: Holes = hand.held().into_iter().collect();
        let resting = scene.pegs - held - motion_time.map_or(Holes::NONE, |_| motion.arriving());

        let spare = scene.cells - scene.board.holes;
        spare.iter().for_each(|cell| canvas.mark(Sprite::Spare, cell));
        if self.mode.get() != Mode::Play {
            let offered = self.lit().filter(|&cell| !scene.pegs.contains(cell));
            offered.inspect(|&cell| canvas.mark(Sprite::Offered, cell));
        }
        let resting = resting - self.draw_routes(&canvas);

        if scene.won {
            resting.iter().for_each(|hole| canvas.mark(Sprite::Halo, hole));
            resting.iter().for_each(|hole| canvas.mark(Sprite::Peg(Marble::Gold), hole));
        } else {
            canvas.pegs(resting);
            let hovered = self.lit().filter(|&hole| resting.contains(hole));
            hovered.inspect(|&hole| canvas.mark(Sprite::Hover, hole));
            let starred = (resting & scene.goal).filter(|_| scene.starred);
            starred.iter().for_each(|hole| canvas.mark(Sprite::Star, hole));
        }

        // An arrow waits for the pegs to land, and never hides a grade.
        let marks = self.marks.borrow();
        let is_clear = |jump: &&Jump| motion_time.is_none() && self.grade(jump.to).is_none();
        marks.losing.iter().filter(is_clear).for_each(|&jump| canvas.losing_arrow(jump));
        marks.arrows.iter().filter(is_clear).for_each(|&jump| canvas.arrow(jump));
        for note in self.notes.borrow().iter() {
            note.holes.iter().for_each(|hole| canvas.mark(note.sprite, hole));
        }
        if self.obj().shows_focus() {
            self.focused.get().inspect(|&hole| canvas.mark(Sprite::Focus, hole));
        }
        motion_time.inspect(|&time| motion.draw(&canvas, time, held));
        time(self.celebrating.get())
            .and_then(|time| motion.sparkle_time(time))
            .inspect(|&time| motion::celebrate(&canvas, scene.pegs, time));

        match hand.grip() {
            Grip::Empty | Grip::Landed(_) => {}
            Grip::Selected(hole) => canvas.lifted(Marble::Red, geometry.centre(hole), 1.0),
            Grip::Dragging { from, offset } => {
                canvas.lifted(Marble::Red, geometry.centre(from) + offset.round(), 1.0);
            }
        }
    }

    /// Whether the coach or a lesson asks for a jump by some other peg than this.
    fn points_away_from(&self, hole: Hole) -> bool {
        let (marks, notes) = (self.marks.borrow(), self.notes.borrow());
        let ringed = notes.iter().filter(|note| note.sprite == Sprite::Marked);
        let asked = marks.arrows.iter().map(|jump| jump.from);
        let asked: Holes = asked.chain(ringed.flat_map(|note| note.holes.iter())).collect();
        !asked.is_empty() && !asked.contains(hole)
    }

    /// Marks where the hand can go, and the run that it is planning. Gives the pegs that this would
    /// take, which have been drawn fading.
    fn draw_routes(&self, canvas: &Canvas) -> Holes {
        let (hand, landings, aim) = (self.hand.borrow(), self.landings(), self.aim());
        let in_play = self.mode.get() == Mode::Play;
        let (run, firsts) = if in_play { hand.plan(aim) } else { (Vec::new(), &[][..]) };
        let marked = match hand.grip() {
            Grip::Landed(hole) if self.points_away_from(hole) => Holes::NONE,
            _ if in_play => hand.targets(),
            _ => landings,
        };
        let tip = hand.traced().last().map(|jump| jump.to);
        for hole in tip.map_or(marked, |tip| marked | tip).iter() {
            let sprite = match hole {
                _ if aim.or(tip) == Some(hole) || firsts.iter().any(|jump| jump.to == hole) => {
                    Sprite::Aimed
                }
                _ if landings.contains(hole) && hand.held().is_some() => Sprite::Landing,
                _ => Sprite::Onward,
            };
            canvas.mark(sprite, hole);
            self.grade(hole).inspect(|&grade| canvas.mark(Sprite::Graded(grade), hole));
        }
        // One jump needs no drawing to be understood.
        let run = if run.len() > 1 || !firsts.is_empty() { &run[..] } else { &[] };
        run.iter().for_each(|jump| canvas.fading_peg(jump.over));
        canvas.route(run);
        firsts.chunks(1).for_each(|first| canvas.route(first));
        run.iter().map(|jump| jump.over).collect()
    }
}
