//! The dialog that lists the player's records.

use adw::{prelude::*, subclass::prelude::*};
use gtk::{accessible::Property, glib};
use tr::tr;

use super::Window;
use crate::catalogue::Entry;
use crate::store::Best;
use crate::ui::{dialogs, template::Template, wording};

impl Window {
    pub(super) fn records(&self) -> gtk::Window {
        let (template, session) = (Template::load("records"), self.session());
        let record = session.record();
        let group = template.get::<adw::PreferencesGroup>("puzzle");
        group.set_title(&glib::markup_escape_text(&session.title()));
        group.set_description(session.entry().map(par).as_deref());
        fill(&template, "pegs", record.pegs(), |pegs| pegs.to_string());
        fill(&template, "moves", record.moves(), |moves| moves.to_string());
        fill(&template, "time", record.time(), wording::time);

        let sheet = dialogs::sheet(self, &tr!("Records"), &template.get::<gtk::Widget>("page"));
        sheet.set_default_height(sheet.default_height().min(340));
        let replay = template.get::<gtk::Button>("replay");
        replay.set_visible(!record.win().is_empty());
        replay.connect_clicked(glib::clone!(
            #[weak(rename_to = window)]
            self,
            #[weak]
            sheet,
            move |_| {
                sheet.close();
                window.return_to_board();
                window.imp().dismiss_toast();
                window.imp().coach().replay(record.win());
            }
        ));
        sheet
    }
}

fn par(entry: &Entry) -> String {
    match entry.par_proven {
        true => tr!("Par is {par}, the fewest possible", par = entry.par),
        false => tr!("Par is {par}, the best known", par = entry.par),
    }
}

fn fill<T: Copy>(template: &Template, id: &str, best: Option<Best<T>>, write: fn(T) -> String) {
    let note = match best {
        None => tr!("None yet"),
        Some(Best { helped: true, .. }) => tr!("With the coach’s help"),
        Some(Best { helped: false, .. }) => tr!("Unaided"),
    };
    let value = best.map(|best| write(best.value)).unwrap_or_default();
    let row = template.get::<adw::ActionRow>(id);
    row.set_subtitle(&glib::markup_escape_text(&note));
    row.update_property(&[Property::Description(format!("{value} {note}").trim())]);
    template.get::<gtk::Label>(&format!("{id}-value")).set_label(&value);
}
