//! Undo and redo for a draft.

use super::Draft;

/// A draft, and the states that undo and redo lead to.
#[derive(Debug, Clone)]
pub struct History {
    earlier: Vec<Draft>,
    now: Draft,
    later: Vec<Draft>,
    /// Whether the last step was typing, which more typing joins.
    typing: bool,
}

impl History {
    /// A history with nothing to undo.
    pub fn new(now: Draft) -> Self {
        Self { earlier: Vec::new(), now, later: Vec::new(), typing: false }
    }

    /// The draft as it stands.
    pub fn now(&self) -> &Draft {
        &self.now
    }

    /// Makes one step of a change, unless it changes nothing.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut next = self.now.clone();
        change(&mut next);
        let next = next.trimmed();
        if next != self.now {
            self.earlier.push(std::mem::replace(&mut self.now, next));
            self.later.clear();
            self.typing = false;
        }
    }

    /// Changes the name. A run of such changes is one step.
    pub fn rename(&mut self, name: &str) {
        if self.typing {
            self.now.name = name.to_owned();
        } else if self.now.name != name {
            self.edit(|draft| draft.name = name.to_owned());
            self.typing = true;
        }
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is a step to take again.
    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Takes back a step.
    pub fn undo(&mut self) {
        self.typing = false;
        step(&mut self.earlier, &mut self.now, &mut self.later);
    }

    /// Takes a step again.
    pub fn redo(&mut self) {
        step(&mut self.later, &mut self.now, &mut self.earlier);
    }
}

fn step(ahead: &mut Vec<Draft>, now: &mut Draft, behind: &mut Vec<Draft>) {
    behind.extend(ahead.pop().map(|next| std::mem::replace(now, next)));
}
