//! The game or the draft going out as puzzle text: copied, or saved to a file.

use std::{io, path::PathBuf};

use tr::tr;

use super::{Dialog, Effect, Mode, Play, Saved, wording};
use crate::game::Game;
use crate::text::printable;
use crate::{notation, store};

/// The endings that Open looks for. The first is given to a name that has none of them.
pub const EXTENSIONS: [&str; 2] = ["hiq", "txt"];

/// Text for a file of the player's choosing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Export {
    /// The file. If it exists, the player has agreed to replace it.
    pub path: PathBuf,
    /// The puzzle text.
    pub text: String,
}

impl Export {
    /// The file's name, safe to show.
    pub fn name(&self) -> String {
        printable(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }

    pub(super) fn write(mut self) -> Saved {
        let extension = self.path.extension().unwrap_or_default();
        if !self.path.exists()
            && !EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        {
            self.path.add_extension(EXTENSIONS[0]);
            // The player was not asked about this name.
            if self.path.exists() {
                return Saved::Exported(self, Err(io::ErrorKind::AlreadyExists.into()));
            }
        }
        // A rename ignores the old file's permissions, so they are tried first.
        let allowed = match self.path.is_file() {
            true => std::fs::File::options().append(true).open(&self.path).map(drop),
            false => Ok(()),
        };
        let written = allowed.and_then(|()| store::replace(&self.path, self.text.as_bytes()));
        Saved::Exported(self, written)
    }
}

impl Play {
    pub(super) fn copy(&mut self) {
        let Some((_, text)) = self.exportable() else { return self.refuse_draft() };
        self.outbox.push(Effect::Copy(text));
        self.confirm(tr!("Copied as text"));
    }

    pub(super) fn save_as(&mut self) {
        let Some((title, text)) = self.exportable() else { return self.refuse_draft() };
        self.outbox.push(Effect::Ask(Dialog::SaveAs { name: file_name(&title), text }));
    }

    pub(super) fn exported(&mut self, export: Export, result: io::Result<()>) {
        let (name, heading) = (export.name(), tr!("Could Not Save"));
        self.outbox.push(Effect::Ask(match result {
            Ok(()) => return self.confirm(tr!("Saved as “{name}”", name)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Dialog::Replace(export),
            Err(error) => Dialog::failure(heading, Some(&name), &store::reason(&error), None),
        }));
    }

    /// The title and the text of what is on the board: a draft, a solution, or the game.
    fn exportable(&self) -> Option<(String, String)> {
        let (title, game) = match (&self.mode, &self.editor) {
            (Mode::Editing, Some(editor)) => {
                let puzzle = editor.draft().puzzle().ok()?;
                (wording::name(&puzzle), Game::new(puzzle))
            }
            (Mode::Practising(drill), _) => (tr!("Practice"), drill.game.clone()),
            _ => (self.open.title(), self.shown().clone()),
        };
        Some((title, notation::write(&game)))
    }

    fn refuse_draft(&mut self) {
        self.outbox.push(Effect::Refuse);
        self.confirm(tr!("This board is not a puzzle yet"));
    }

    fn confirm(&mut self, text: String) {
        match (&self.mode, &mut self.editor) {
            (Mode::Editing, Some(editor)) => editor.tell(text),
            _ => self.messages.tell(text),
        }
    }
}

/// A name that is neither a path nor hidden, and that fits in 255 bytes.
fn file_name(title: &str) -> String {
    let stem: String = title.trim_start_matches('.').chars().take(60).collect();
    let stem = if stem.is_empty() { "puzzle".into() } else { stem.replace('/', "-") };
    format!("{stem}.{}", EXTENSIONS[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_makes_a_plain_file_name() {
        assert_eq!(file_name("../up/down"), "-up-down.hiq");
        assert_eq!(file_name(".."), "puzzle.hiq");
        assert!(file_name(&"🎲".repeat(200)).len() <= 255);
    }
}
