//! The keyboard shortcuts: one table binds them and lists them.

use gtk::prelude::*;
use tr::tr;

pub struct Shortcut {
    pub title: String,
    /// Accelerators, with spaces between them.
    pub keys: &'static str,
    /// None for the keys that the board or GTK handles, or that another entry binds.
    pub action: Option<&'static str>,
}

/// The shortcuts under their headings.
pub fn groups() -> Vec<(String, Vec<Shortcut>)> {
    let built_in = |title, keys| Shortcut { title, keys, action: None };
    let bound = |title, keys, action| Shortcut { title, keys, action: Some(action) };
    vec![
        (
            tr!("Board"),
            vec![
                built_in(tr!("Move between holes"), "Left Right Up Down"),
                built_in(tr!("Pick up or land"), "space Return"),
                built_in(tr!("Put down"), "Escape"),
                bound(tr!("List the pegs for a screen reader"), "<Control>l", "win.speak-position"),
            ],
        ),
        (
            tr!("Game"),
            vec![
                bound(tr!("Undo"), "<Control>z", "win.undo"),
                bound(tr!("Redo"), "<Control><Shift>z <Control>y", "win.redo"),
                bound(tr!("Restart"), "<Control>r", "win.restart"),
                bound(tr!("Choose a puzzle"), "<Control>n", "win.choose"),
                built_in(tr!("Search the puzzles"), "<Control>f"),
            ],
        ),
        (
            tr!("Your Own Boards"),
            vec![
                bound(tr!("Edit the board"), "<Control>e", "win.edit"),
                built_in(tr!("Play the edited board"), "<Control>Return"),
                bound(tr!("Copy as text"), "<Control>c", "win.copy"),
                bound(tr!("Paste a puzzle or moves"), "<Control>v", "win.paste"),
                bound(tr!("Open a file"), "<Control>o", "win.open"),
                bound(tr!("Save to a file"), "<Control>s", "win.save-as"),
                built_in(tr!("Rename in My Puzzles"), "F2"),
                built_in(tr!("Delete from My Puzzles"), "Delete"),
            ],
        ),
        (
            tr!("Coach"),
            vec![
                bound(tr!("Hint"), "<Control>h", "win.hint"),
                bound(tr!("Back to winnable"), "<Control>b", "win.way-back"),
                bound(tr!("Show or pause a solution"), "<Control><Shift>h", "win.solution"),
                built_in(tr!("Step through it"), "<Control>z <Control>y"),
                bound(tr!("Take over from it"), "<Control>t", "win.take-over"),
                bound(tr!("Review"), "F9", "win.review"),
                bound(tr!("Dismiss the coach"), "Escape", "win.dismiss"),
            ],
        ),
        (
            tr!("General"),
            vec![
                bound(tr!("How to play"), "F1", "win.help"),
                bound(tr!("Preferences"), "<Control>comma", "win.preferences"),
                bound(tr!("Keyboard shortcuts"), "<Control>question", "win.shortcuts"),
                built_in(tr!("Main menu"), "F10"),
                bound(tr!("Close"), "<Control>w <Control>q", "window.close"),
            ],
        ),
    ]
}

/// Binds the shortcuts in the bubble phase, so that a focused text field gets its keys first.
pub fn bind(window: &impl IsA<gtk::Widget>) {
    let keys = gtk::ShortcutController::new();
    for shortcut in groups().into_iter().flat_map(|(_, shortcuts)| shortcuts) {
        if let Some(action) = shortcut.action {
            let trigger = gtk::ShortcutTrigger::parse_string(&shortcut.keys.replace(' ', "|"));
            keys.add_shortcut(gtk::Shortcut::new(trigger, Some(gtk::NamedAction::new(action))));
        }
    }
    window.add_controller(keys);
}
