//! The draft being worked on. Every change goes through here, is saved, and is then shown.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use gtk::{gio, glib, glib::clone};
use tr::tr;

use super::{actions::TOOLS, verdict::VerdictBar};
use crate::editor::{Draft, History, Sheet, Target, Tool};
use crate::game::{Hole, Holes, Outcome, Puzzle};
use crate::store::Store;
use crate::ui::board::{BoardWidget, Edit, Mode, Note, Scene};
use crate::ui::{paint::Sprite, session::Session, template::Template};

pub struct Bench {
    pub root: gtk::Widget,
    pub(super) board: BoardWidget,
    pub(super) name: gtk::Entry,
    pub(super) actions: gio::SimpleActionGroup,
    options: [(gtk::Widget, Tool); 3],
    use_game: gtk::Button,
    pub(super) verdict: Rc<VerdictBar>,
    session: Session,
    done: Box<dyn Fn()>,

    history: RefCell<History>,
    sheet: RefCell<Sheet>,
    tool: Cell<Tool>,
    /// What can be had again without the editor. Any other draft is unfinished work.
    safe: RefCell<Draft>,
    /// Whether the draft was begun on an earlier visit.
    resumed: Cell<bool>,
}

impl Bench {
    pub fn new(session: &Session, done: impl Fn() + 'static) -> Rc<Self> {
        let (template, options) = (Template::load("editor"), Template::load("editor-options"));
        template.get::<adw::Bin>("options").set_child(Some(&options.get::<gtk::Widget>("options")));
        let position = position(session);
        let bench = Rc::new(Self {
            root: template.get("page"),
            board: template.get("board"),
            name: template.get("name"),
            actions: gio::SimpleActionGroup::new(),
            options: TOOLS.map(|(id, tool)| (options.get(id), tool)),
            use_game: template.get("use_game"),
            verdict: VerdictBar::new(&template),
            session: session.clone(),
            done: Box::new(done),
            history: History::new(position.clone()).into(),
            sheet: Sheet::bare(position.clone()).into(),
            tool: Cell::default(),
            safe: position.into(),
            resumed: Cell::default(),
        });
        bench.add_actions();
        bench.listen();
        bench
    }

    /// Takes up any unfinished work, or else the position being played.
    pub fn open(&self) {
        let position = position(&self.session);
        let kept = match self.unfinished() {
            None => self.session.store().and_then(Store::draft),
            draft => Ok(draft),
        };
        let draft = kept.as_ref().ok().and_then(Option::clone).unwrap_or_else(|| position.clone());
        self.resumed.set(draft != position);
        let mut history = self.history.borrow_mut();
        if history.can_undo() || history.can_redo() {
            history.edit(|now| *now = draft);
        } else {
            *history = History::new(draft);
        }
        drop(history);
        self.safe.replace(position);
        self.take(Tool::Pegs);
        self.board.grab_focus();
        if let Err(trouble) = kept {
            self.verdict.tell(trouble.to_string());
        } else if self.resumed.get() {
            self.verdict.tell(tr!("Your unfinished board"));
        }
    }

    pub(super) fn draft(&self) -> Draft {
        self.history.borrow().now().clone()
    }

    pub(super) fn back(&self) {
        (self.done)();
    }

    pub(super) fn play(&self) {
        let draft = self.draft();
        let Ok(puzzle) = draft.puzzle() else { return };
        self.session.open_own(puzzle);
        if self.session.is_saved() && self.unfinished().is_some() {
            self.safe.replace(draft);
            self.save();
        }
        self.back();
    }

    /// There is room for one draft, so the one that this displaces becomes a puzzle.
    pub(super) fn use_game(&self) {
        let (draft, game) = (self.draft(), self.safe.borrow().clone());
        // A board that has only been cleared is nothing to keep.
        let blank = draft.pegs().is_empty() && draft.board() == game.board();
        if !blank && let Err(trouble) = self.session.shelve(draft.nearest_puzzle()) {
            return self.verdict.tell(trouble.to_string());
        }
        self.board.grab_focus();
        self.edit(|draft| *draft = game);
        if !blank {
            self.verdict.tell(tr!("Your board is kept in My Puzzles"));
        }
    }

    pub(super) fn take(&self, tool: Tool) {
        self.tool.set(tool);
        self.show();
        let pattern = matches!(self.history.borrow().now().target(), Target::Pattern(_));
        self.verdict.tell(match tool {
            Tool::Pegs => tr!("Click to add or remove a peg, or drag one"),
            Tool::Holes => tr!("Click or drag to add and remove holes"),
            Tool::Goal if pattern => tr!("Mark the holes that must be left filled"),
            Tool::Goal => tr!("Click where the last peg must stand"),
        });
    }

    pub(super) fn edit(&self, change: impl FnOnce(&mut Draft)) {
        self.change(|history| history.edit(change));
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut History)) {
        let before = self.draft();
        change(&mut self.history.borrow_mut());
        self.show();
        if self.draft() != before {
            self.save();
        }
    }

    fn listen(self: &Rc<Self>) {
        self.name.set_max_length(Puzzle::NAME_LIMIT as i32);
        self.name.connect_changed(clone!(
            #[weak(rename_to = bench)]
            self,
            move |field| {
                // Text that is put there by undo is not typing.
                if field.is_editable() {
                    bench.change(|history| history.rename(&field.text()));
                }
            }
        ));
        let board = self.board.clone();
        self.name.connect_activate(move |_| _ = board.grab_focus());
        self.board.pick_holes(clone!(
            #[weak(rename_to = bench)]
            self,
            move |cell| bench.paint(cell, cell.into())
        ));
        self.board.connect_edit(clone!(
            #[weak(rename_to = bench)]
            self,
            move |edit| bench.follow(edit)
        ));
        let verdict = self.verdict.clone();
        self.root.connect_unmap(move |_| verdict.withdraw());
    }

    fn follow(&self, edit: Edit) {
        match edit {
            Edit::Carry { from, to } => self.edit_sheet(|draft| draft.carry(from, to)),
            Edit::Paint(stroke) => self.paint(stroke.start, stroke.cells),
            Edit::Cancel => self.show(),
            Edit::Sweep(stroke) => {
                let mut sheet = self.sheet.borrow().clone();
                sheet.draft.paint(self.tool.get(), stroke.start, stroke.cells);
                self.board.show_scene(Scene::of_sheet(&sheet));
                self.ring_goal(&sheet);
                self.verdict.withdraw();
            }
        }
    }

    fn paint(&self, start: Hole, cells: Holes) {
        self.edit_sheet(|draft| draft.paint(self.tool.get(), start, cells));
    }

    /// Makes a change whose holes are given as they lie on the sheet.
    fn edit_sheet(&self, change: impl FnOnce(&mut Draft)) {
        change(&mut self.sheet.borrow_mut().draft);
        self.edit(|draft| *draft = self.sheet.borrow().draft.clone());
    }

    fn show(&self) {
        let (draft, tool) = (self.draft(), self.tool.get());
        let sheet = match tool {
            Tool::Holes => Sheet::roomy(draft.clone(), Some(&self.sheet.borrow())),
            Tool::Pegs | Tool::Goal => Sheet::bare(draft.clone()),
        };
        let mode = match (tool, draft.target()) {
            (Tool::Pegs, _) => Mode::Arrange,
            (Tool::Holes, _) | (Tool::Goal, Target::Pattern(_)) => Mode::Paint,
            (Tool::Goal, _) => Mode::Pick,
        };
        let (left, top) = self.sheet.replace(sheet.clone()).draft.corner();
        let shift = (sheet.origin.0 - left, sheet.origin.1 - top);
        self.board.show_shifted(Scene::of_sheet(&sheet), shift, mode);
        self.ring_goal(&sheet);

        if self.name.text() != draft.name {
            self.name.set_editable(false);
            self.name.set_text(&draft.name);
            self.name.set_editable(true);
        }
        self.options.iter().for_each(|(row, owner)| row.set_visible(*owner == tool));
        self.use_game.set_visible(self.resumed.get() && self.unfinished().is_some());
        self.update_actions(&self.history.borrow(), tool);
        // A control that has just been hidden or disabled takes the focus, and the keys, with it.
        let focus = self.root.root().and_then(|window| window.focus());
        if !focus.is_some_and(|focus| focus.is_mapped() && focus.is_sensitive()) {
            self.board.grab_focus();
        }
        self.verdict.judge(&draft);
        // A verdict on a game under way is as good as the coach's.
        let game = self.session.game();
        let under_way = !game.played().is_empty() && game.outcome() == Outcome::Playing;
        if under_way && self.unfinished().is_none() {
            self.session.note_help();
        }
    }

    /// A peg all but hides the goal under it, which will not do while the goal is being set.
    fn ring_goal(&self, sheet: &Sheet) {
        let ring =
            Note { holes: sheet.draft.target().holes(), sprite: Sprite::Finish, spoken: None };
        self.board.show_notes(Vec::from_iter((self.tool.get() == Tool::Goal).then_some(ring)));
    }

    fn unfinished(&self) -> Option<Draft> {
        Some(self.draft()).filter(|draft| *draft != *self.safe.borrow())
    }

    fn save(&self) {
        let saved =
            self.session.store().and_then(|store| store.save_draft(self.unfinished().as_ref()));
        if let Err(trouble) = saved {
            self.verdict.tell(trouble.to_string());
        }
    }
}

/// The game as it stands. What is made of a built-in puzzle does not go by its name.
fn position(session: &Session) -> Draft {
    let game = session.game();
    let mut draft = Draft::of(game.puzzle(), game.pegs());
    if session.key().entry().is_some() {
        draft.name.clear();
    }
    draft
}
