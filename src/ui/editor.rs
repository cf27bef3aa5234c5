//! The page on which a board is arranged.

use std::cell::RefCell;

use adw::prelude::*;
use gtk::{gio, glib};

use super::board::{BoardWidget, Edit, Mode, Note, Scene};
use super::{compat, driver::Sender, paint::Sprite, template::Template};
use crate::editor::{Target, TargetKind, Tool};
use crate::game::{Lattice, Puzzle};
use crate::play::{Command, EditCommand, EditorView};
use crate::text::sentences;

/// Each tool's action target, which is also the id of its row of options.
const TOOLS: [(&str, Tool); 3] =
    [("pegs", Tool::Pegs), ("holes", Tool::Holes), ("goal", Tool::Goal)];

pub struct EditorPage {
    pub root: gtk::Widget,
    board: BoardWidget,
    name: gtk::Entry,
    title: gtk::Label,
    detail: gtk::Label,
    use_game: gtk::Button,
    options: [(gtk::Widget, Tool); 3],
    actions: gio::SimpleActionGroup,
    shown: RefCell<Option<EditorView>>,
}

impl EditorPage {
    pub fn new(sender: &Sender) -> Self {
        let (template, options) = (Template::load("editor"), Template::load("editor-options"));
        template.get::<adw::Bin>("options").set_child(Some(&options.get::<gtk::Widget>("options")));
        let page = Self {
            root: template.get("page"),
            board: template.get("board"),
            name: template.get("name"),
            title: template.get("title"),
            detail: template.get("detail"),
            use_game: template.get("use_game"),
            options: TOOLS.map(|(id, tool)| (options.get(id), tool)),
            actions: gio::SimpleActionGroup::new(),
            shown: RefCell::default(),
        };
        page.add_actions(sender);
        page.add_shortcuts();
        compat::mend_mnemonics(&page.root);
        compat::let_buttons_shrink(&page.root);

        page.name.set_max_length(Puzzle::NAME_LIMIT as i32);
        sender.on(&page.name, "changed", |name| {
            Command::Edit(EditCommand::Rename(name.text().into()))
        });
        let board = page.board.clone();
        page.name.connect_activate(move |_| _ = board.grab_focus());
        page.board
            .pick_holes(sender.with(|cell| Command::Edit(EditCommand::Paint(cell, cell.into()))));
        page.board.connect_edit(sender.with(|edit| {
            Command::Edit(match edit {
                Edit::Carry { from, to } => EditCommand::Carry(from, to),
                Edit::Sweep(stroke) => EditCommand::Sweep(stroke.start, stroke.cells),
                Edit::Paint(stroke) => EditCommand::Paint(stroke.start, stroke.cells),
                Edit::Cancel => EditCommand::CancelStroke,
            })
        }));
        page
    }

    /// `arrived` says that another page was showing till now.
    pub fn show(&self, view: &EditorView, arrived: bool) {
        let before = self.shown.replace(Some(view.clone()));
        if !arrived && before.as_ref() == Some(view) {
            return;
        }
        self.show_board(view, before.as_ref());
        self.show_controls(view);
        // A control that has just been hidden or disabled takes the focus, and the keys, with it.
        let focus = self.root.root().and_then(|window| window.focus());
        if arrived || !focus.is_some_and(|focus| focus.is_mapped() && focus.is_sensitive()) {
            self.board.grab_focus();
        }
        self.title.set_text(&view.title);
        self.detail.set_text(&view.detail);
        self.title.set_css_classes(if view.winnable {
            &["heading", "success"]
        } else {
            &["heading"]
        });
        // Most searches end before a word about them could be spoken.
        if !view.checking {
            self.speak(&sentences([view.title.clone(), view.detail.clone()]));
        }
    }

    /// Says whether a toast stands in front of the verdict.
    pub fn set_covered(&self, covered: bool) {
        self.use_game
            .parent()
            .inspect(|verdict| verdict.set_opacity(f64::from(u8::from(!covered))));
    }

    pub fn speak(&self, text: &str) {
        self.board.speak(text);
    }

    /// A verdict that arrives in the middle of a drag must not end it, so only a new layout does.
    fn show_board(&self, view: &EditorView, before: Option<&EditorView>) {
        let (scene, target) = (Scene::of_grid(&view.grid), view.grid.draft.target());
        let mode = match (view.tool, target) {
            (Tool::Pegs, _) => Mode::Arrange,
            (Tool::Holes, _) | (Tool::Goal, Target::Pattern(_)) => Mode::Paint,
            (Tool::Goal, _) => Mode::Pick,
        };
        if view.drawing {
            self.board.show_scene(scene);
        } else if before
            .is_none_or(|old| old.drawing || (&old.grid, old.tool) != (&view.grid, view.tool))
        {
            self.board.show_shifted(scene, view.shift, mode);
        }
        // A peg all but hides the goal under it, which will not do while the goal is being set.
        let ring = Note { holes: target.holes(), sprite: Sprite::Finish, spoken: None };
        self.board.show_notes(Vec::from_iter((view.tool == Tool::Goal).then_some(ring)));
    }

    fn show_controls(&self, view: &EditorView) {
        let draft = &view.grid.draft;
        if self.name.text() != draft.name {
            self.name.set_text(&draft.name);
        }
        self.options.iter().for_each(|(row, tool)| row.set_visible(*tool == view.tool));
        self.use_game.set_visible(view.offers_game);

        let action = |name| self.actions.lookup_action(name).and_downcast::<gio::SimpleAction>();
        for (name, enabled) in
            [("undo", view.can_undo), ("redo", view.can_redo), ("play", view.playable)]
        {
            action(name).inspect(|action| action.set_enabled(enabled));
        }
        let tool = TOOLS.iter().find(|(_, tool)| *tool == view.tool).map_or("", |(name, _)| name);
        let (lattice, goal) = (draft.board().lattice.keyword(), draft.target().kind().keyword());
        for (name, state) in [("tool", tool), ("lattice", lattice), ("goal", goal)] {
            action(name).inspect(|action| action.set_state(&state.to_variant()));
        }
    }

    fn add_actions(&self, sender: &Sender) {
        for (name, command) in [
            ("back", EditCommand::Back),
            ("play", EditCommand::Play),
            ("use-game", EditCommand::UseGame),
            ("undo", EditCommand::Undo),
            ("redo", EditCommand::Redo),
            ("fill", EditCommand::Fill),
            ("clear", EditCommand::Clear),
            ("swap", EditCommand::Swap),
        ] {
            let action = gio::SimpleAction::new(name, None);
            sender.on(&action, "activate", move |_| Command::Edit(command.clone()));
            self.actions.add_action(&action);
        }
        let add_choice = |name, command: fn(&str) -> Option<EditCommand>| {
            let (state, send) = ("".to_variant(), sender.with(Command::Edit));
            let action = gio::SimpleAction::new_stateful(name, Some(state.type_()), &state);
            action.connect_activate(move |_, word| {
                _ = word.and_then(glib::Variant::str).and_then(command).map(&send);
            });
            self.actions.add_action(&action);
        };
        add_choice("goal", |word| TargetKind::named(word).map(EditCommand::Goal));
        add_choice("lattice", |word| Lattice::named(word).map(EditCommand::Lattice));
        add_choice("tool", |word| {
            TOOLS.iter().find(|(name, _)| *name == word).map(|&(_, tool)| EditCommand::Tool(tool))
        });
        self.root.insert_action_group("editor", Some(&self.actions));
    }

    fn add_shortcuts(&self) {
        let (page, field) = (gtk::ShortcutController::new(), gtk::ShortcutController::new());
        let bind = |keys: &gtk::ShortcutController, trigger, action: gtk::ShortcutAction| {
            let trigger = gtk::ShortcutTrigger::parse_string(trigger);
            keys.add_shortcut(gtk::Shortcut::new(trigger, Some(action)));
        };
        let (undo, redo) = ("<Control>z", "<Control><Shift>z|<Control>y");
        for (trigger, action) in [
            (undo, "editor.undo"),
            (redo, "editor.redo"),
            ("Escape|<Alt>Left", "editor.back"),
            ("<Control>Return", "editor.play"),
        ] {
            bind(&page, trigger, gtk::NamedAction::new(action).upcast());
        }

        // A field with nothing to undo passes the key on, and it must not reach the board.
        for trigger in [undo, redo] {
            bind(
                &field,
                trigger,
                gtk::CallbackAction::new(|_, _| glib::Propagation::Stop).upcast(),
            );
        }
        let board = self.board.clone();
        let leave = gtk::CallbackAction::new(move |_, _| board.grab_focus().into());
        bind(&field, "Escape", leave.upcast());
        self.root.add_controller(page);
        self.name.add_controller(field);
    }
}
