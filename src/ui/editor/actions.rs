//! What the editor's buttons and keys do.

use std::rc::Rc;

use gtk::glib::{self, clone};
use gtk::{gio, prelude::*};

use super::bench::Bench;
use crate::editor::{Draft, History, TargetKind, Tool};
use crate::game::Lattice;
use crate::ui::tree;

/// Each tool's action target, which is also the id of its row of options.
pub const TOOLS: [(&str, Tool); 3] =
    [("pegs", Tool::Pegs), ("holes", Tool::Holes), ("goal", Tool::Goal)];

impl Bench {
    pub(super) fn add_actions(self: &Rc<Self>) {
        self.add_action("back", Self::back);
        self.add_action("play", Self::play);
        self.add_action("use-game", Self::use_game);
        self.add_action("undo", |bench| bench.change(History::undo));
        self.add_action("redo", |bench| bench.change(History::redo));
        self.add_action("fill", |bench| bench.edit(Draft::fill));
        self.add_action("clear", |bench| bench.edit(Draft::clear));
        self.add_action("swap", |bench| bench.edit(Draft::swap));
        self.add_choice("goal", |bench, keyword| {
            let kind = TargetKind::named(keyword);
            kind.inspect(|&kind| bench.edit(|draft| draft.set_target_kind(kind)));
        });
        self.add_choice("lattice", |bench, keyword| {
            let lattice = Lattice::named(keyword);
            lattice.inspect(|&lattice| bench.edit(|draft| draft.set_lattice(lattice)));
        });
        self.add_choice("tool", |bench, chosen| {
            TOOLS.iter().find(|(name, _)| *name == chosen).inspect(|(_, tool)| bench.take(*tool));
        });
        self.root.insert_action_group("editor", Some(&self.actions));
        self.add_shortcuts();
        tree::all::<gtk::Button>(&self.root)
            .iter()
            .filter(|button| button.uses_underline())
            .for_each(tame_mnemonic);
    }

    /// Brings the buttons into line with the draft.
    pub(super) fn update_actions(&self, history: &History, tool: Tool) {
        let action = |name| self.actions.lookup_action(name).and_downcast::<gio::SimpleAction>();
        let draft = history.now();
        let playable = draft.puzzle().is_ok_and(|puzzle| !puzzle.goal().is_met(puzzle.pegs()));
        for (name, enabled) in
            [("undo", history.can_undo()), ("redo", history.can_redo()), ("play", playable)]
        {
            action(name).inspect(|action| action.set_enabled(enabled));
        }
        let tool = TOOLS.iter().find(|(_, each)| *each == tool).map_or("", |(name, _)| name);
        let (lattice, goal) = (draft.board().lattice.keyword(), draft.target().kind().keyword());
        for (name, state) in [("tool", tool), ("lattice", lattice), ("goal", goal)] {
            action(name).inspect(|action| action.set_state(&state.to_variant()));
        }
    }

    fn add_action(self: &Rc<Self>, name: &str, act: fn(&Self)) {
        let action = gio::SimpleAction::new(name, None);
        action.connect_activate(clone!(
            #[weak(rename_to = bench)]
            self,
            move |_, _| act(&bench)
        ));
        self.actions.add_action(&action);
    }

    fn add_choice(self: &Rc<Self>, name: &str, choose: fn(&Self, &str)) {
        let action =
            gio::SimpleAction::new_stateful(name, Some(glib::VariantTy::STRING), &"".to_variant());
        action.connect_activate(clone!(
            #[weak(rename_to = bench)]
            self,
            move |_, choice| choose(
                &bench,
                choice.and_then(glib::Variant::str).unwrap_or_default()
            )
        ));
        self.actions.add_action(&action);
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
            ("<Control>c", "win.copy"),
            ("<Control>s", "win.save-as"),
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

/// A mnemonic would move the focus to its button, and the keyboard would lose its hole. GTK 4.8
/// would also speak the button's name twice, once with the underscore.
fn tame_mnemonic(button: &gtk::Button) {
    button.reset_property(gtk::AccessibleProperty::Label);
    button.connect_mnemonic_activate(|button, _| {
        button.emit_clicked();
        glib::Propagation::Stop
    });
}
