//! Turns pointer, touch and key events into steps of the hand.

use gtk::{gdk::Key, glib, prelude::*, subclass::prelude::*};
use tr::tr;

use super::hand::{Grip, Hand, Outcome};
use super::{Edit, Mode, imp::BoardWidget, motion::Motion, navigation};
use crate::game::{Hole, Holes};
use crate::ui::geometry::Point;

impl BoardWidget {
    /// Picks up, puts down or lands, as a click on the hole does.
    pub(super) fn activate_hole(&self, hole: Hole) {
        // Each click is answered, even in the same words as the last.
        self.said.take();
        self.focus_hole(hole);
        if self.mode.get() != Mode::Play {
            return self.emit("pick", hole);
        }
        match self.move_hand(|hand| hand.activate(hole)) {
            Outcome::Nothing => self.speak_landings(),
            outcome => self.carry_out(outcome),
        }
    }

    /// Ends a drag in progress, so that the rest of its gesture does nothing.
    pub(super) fn abandon_drag(&self) {
        self.let_go(false);
        // With no pressed hole, neither gesture acts again before the next press.
        self.pressed.set(None);
    }

    /// Ends whatever the hand was doing. A board that is hidden hears no release, and its gestures
    /// would take the next press for part of the last.
    pub(super) fn forget_gesture(&self) {
        self.end_drag(false);
        self.pressed.take();
        self.pointed.take();
        let controllers = self.obj().observe_controllers();
        controllers
            .iter::<glib::Object>()
            .flatten()
            .flat_map(Cast::downcast::<gtk::Gesture>)
            .for_each(|gesture| gesture.reset());
    }

    pub(super) fn show_focus(&self, visible: bool) {
        if self.focus_visible.replace(visible) != visible {
            self.obj().queue_draw();
        }
    }

    /// Changes the hand, and shows and tells of what has changed.
    pub(super) fn move_hand<T>(&self, change: impl FnOnce(&mut Hand) -> T) -> T {
        let state = |hand: &Hand| (hand.held(), hand.targets());
        let before = state(&self.hand.borrow());
        let result = change(&mut self.hand.borrow_mut());
        let after = state(&self.hand.borrow());
        if before != after {
            self.name_holes();
        }
        if let Some(hole) = after.0.filter(|_| before.0 != after.0) {
            self.emit("pick-up", hole);
        }
        self.update_cursor();
        self.obj().queue_draw();
        result
    }

    pub(super) fn is_dragging(&self) -> bool {
        matches!(self.hand.borrow().grip(), Grip::Dragging { .. })
    }

    pub(super) fn drag_to(&self, drag: &gtk::GestureDrag, offset: Point) {
        match self.mode.get() {
            Mode::Pick => return,
            Mode::Paint => return self.sweep(drag, offset),
            Mode::Play | Mode::Arrange => {}
        }
        // A finger wobbles about twice as far as a pointer.
        let touch = drag.current_sequence().is_some();
        let moved = if touch { offset * 0.5 } else { offset };
        let far = self.obj().drag_check_threshold(0, 0, moved.x as i32, moved.y as i32);
        let Some(from) = self.pressed.get().filter(|_| self.is_dragging() || far) else { return };
        // A press on an empty hole stays a click until it has slipped half way to the next.
        let geometry = self.geometry.get();
        let slipped = offset.distance(Point::default()) > geometry.pitch / 2.0;
        if slipped || self.scene.get().pegs.contains(from) {
            // Claiming the sequence is what keeps its release from counting as a click.
            drag.set_state(gtk::EventSequenceState::Claimed);
            self.move_hand(|hand| {
                hand.drag(from, offset);
                if self.mode.get() == Mode::Play {
                    hand.trace(&geometry);
                }
            });
        }
    }

    pub(super) fn end_drag(&self, keep: bool) {
        self.end_stroke(keep);
        self.let_go(keep);
    }

    fn let_go(&self, may_jump: bool) {
        let (hand, geometry) = (self.hand.borrow().clone(), self.geometry.get());
        let (Some(home), Some(point)) = (hand.held(), hand.carried(&geometry)) else { return };
        self.pressed.set(None);
        let in_play = may_jump && self.mode.get() == Mode::Play;
        let carried_to = self.aim().filter(|_| may_jump && !in_play);
        let outcome = self.move_hand(|hand| match in_play {
            true => hand.release(&geometry),
            false => {
                hand.take(Grip::Empty);
                Outcome::Nothing
            }
        });
        match (&outcome, carried_to) {
            // A route that the peg has not been carried along is shown hop by hop.
            (Outcome::Play(run), _) => {
                let to = run[run.len() - 1].to;
                self.focus_hole(to);
                self.dropped.set((run.len() <= hand.traced().len() + 1).then_some((point, to)));
            }
            (_, Some(to)) => {
                self.focus_hole(to);
                self.dropped.set(Some((point, to)));
                self.report(Edit::Carry { from: home, to });
            }
            _ => self.animate(Motion::default().dropped(point, home)),
        }
        self.carry_out(outcome);
        self.dropped.take();
    }

    fn carry_out(&self, outcome: Outcome) {
        match outcome {
            Outcome::Nothing => {}
            Outcome::Refused => {
                self.emit("refuse", ());
                self.speak(&tr!("It cannot jump there"));
            }
            Outcome::Fork => self.speak_fork(),
            Outcome::Play(run) => {
                let (expected, landed) = (self.scene.get().pegs.after(&run), run[run.len() - 1].to);
                self.emit("play", run);
                let scene = self.scene.get();
                if scene.pegs == expected && !scene.won {
                    self.move_hand(|hand| hand.take(Grip::Landed(landed)));
                }
            }
        }
    }

    pub(super) fn emit<T: 'static>(&self, signal: &str, value: T) {
        self.obj().emit_by_name::<()>(signal, &[&glib::BoxedAnyObject::new(value)]);
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Hole> {
        self.geometry.get().hole_at(point, self.scene.get().cells)
    }

    /// The holes that the peg in hand, or the one that has just landed, can go to next.
    pub(super) fn landings(&self) -> Holes {
        let (scene, hand) = (self.scene.get(), self.hand.borrow());
        match self.mode.get() {
            Mode::Play => hand.landings(),
            _ => hand.held().map_or(Holes::NONE, |_| scene.board.holes - scene.pegs),
        }
    }

    /// The hole that the dragged peg is over, or else that the pointer or the keyboard is on.
    pub(super) fn aim(&self) -> Option<Hole> {
        let (hand, geometry) = (self.hand.borrow(), self.geometry.get());
        match self.mode.get() {
            _ if !self.is_dragging() => {
                self.focused.get().filter(|_| self.focus_visible.get()).or(self.lit())
            }
            Mode::Play => hand.aim(&geometry),
            _ => {
                let nearest = hand.over_one_of(self.landings() | hand.held()?, &geometry);
                nearest.filter(|&to| Some(to) != hand.held())
            }
        }
    }

    /// A jump puts the glow out. Neither a tremor nor the motion that GTK makes up after a layout
    /// lights it again.
    pub(super) fn pointer_at(&self, point: Point) {
        let still = self.pointer.get().is_some_and(|last| last.distance(point) < 3.0);
        if !still || self.pointed.get().is_some() {
            self.pointer.set(Some(point));
            self.point_at(self.cell_at(point));
        }
    }

    pub(super) fn point_at(&self, hole: Option<Hole>) {
        let lit = self.lit();
        self.pointed.set(hole);
        if self.lit() != lit {
            self.update_cursor();
            self.obj().queue_draw();
        }
    }

    /// The hole under the pointer, if a click there would do something.
    pub(super) fn lit(&self) -> Option<Hole> {
        let scene = self.scene.get();
        let is_live = |&hole: &Hole| match self.mode.get() {
            Mode::Play => scene.pegs.contains(hole) || self.hand.borrow().route(hole).is_some(),
            _ => scene.cells.contains(hole),
        };
        self.pointed.get().filter(|hole| !self.is_dragging() && is_live(hole))
    }

    pub(super) fn update_cursor(&self) {
        let name = match (self.is_dragging(), self.lit()) {
            (true, _) => Some("grabbing"),
            (_, Some(_)) if matches!(self.mode.get(), Mode::Pick | Mode::Paint) => Some("pointer"),
            (_, Some(hole)) if self.scene.get().pegs.contains(hole) => Some("grab"),
            (_, Some(_)) => Some("pointer"),
            (_, None) => None,
        };
        if self.obj().cursor().and_then(|cursor| cursor.name()).as_deref() != name {
            self.obj().set_cursor_from_name(name);
        }
    }

    /// Whether the key was the board's to handle.
    pub(super) fn press(&self, key: Key) -> bool {
        let Some(focused) = self.focused.get() else { return false };
        let walk = |step| {
            self.focus_hole(
                navigation::next(self.scene.get().field(), focused, step).unwrap_or(focused),
            );
        };
        match key {
            Key::Left | Key::KP_Left => walk((-1, 0)),
            Key::Right | Key::KP_Right => walk((1, 0)),
            Key::Up | Key::KP_Up => walk((0, -1)),
            Key::Down | Key::KP_Down => walk((0, 1)),
            Key::space | Key::KP_Space | Key::Return | Key::KP_Enter | Key::ISO_Enter => {
                self.activate_hole(focused)
            }
            Key::Escape if self.end_stroke(false) => return true,
            Key::Escape => {
                let held = self.hand.borrow().held();
                self.abandon_drag();
                self.move_hand(|hand| hand.take(Grip::Empty));
                held.inspect(|_| self.speak(&tr!("The peg is put down")));
                return held.is_some();
            }
            _ => return false,
        }
        self.show_focus(true);
        true
    }
}
