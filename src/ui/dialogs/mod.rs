//! The windows that open over the game: how to play, records, preferences, shortcuts and credits,
//! and the `questions`.

mod preferences;
mod questions;

use adw::prelude::*;
use gtk::{accessible::Property, glib, glib::clone};
use tr::tr;

use super::{
    APP_ID, compat, preview::Preview, shortcuts, template::Template, tree, window::Window,
};
use crate::play::{Action, RecordsView};
use crate::{catalogue, notation, text::sentences};
pub use preferences::preferences;
pub use questions::{ask, choose_file, rename};

fn open(window: &Window, dialog: &gtk::Window) {
    dialog.set_transient_for(Some(window));
    dialog.set_application(window.application().as_ref());
    dialog.set_modal(true);
    compat::follow_other_alphabets(dialog, gtk::gdk::ModifierType::ALT_MASK);
    dialog.set_destroy_with_parent(true);
    dialog.connect_unmap(clone!(
        #[weak]
        window,
        move |_| window.restore_focus()
    ));
    dialog.present();
}

/// Wraps content in a dialog that Escape closes, and that is no bigger than the window.
fn framed(
    window: &Window,
    title: &str,
    content: &impl IsA<gtk::Widget>,
    height: i32,
) -> gtk::Window {
    let template = Template::load("dialog");
    template.get::<gtk::Box>("layout").append(content);
    let dialog = template.get::<gtk::Window>("dialog");
    dialog.set_title(Some(title));
    dialog.set_default_size(window.width().min(440), window.height().min(height));
    dialog
}

pub fn how_to_play(window: &Window) {
    let template = Template::load("how-to-play");
    for (id, text) in [
        ("jump", "xxo\nmoves: a1-c1"),
        ("run", "xxo\noox\nooo\nmoves: a1-c1-c3"),
        ("goal", "goal: c1\nxxo\nmoves: a1-c1"),
    ] {
        let mut game = notation::read(text).expect("the illustrations are well formed");
        game.restart();
        template.get::<Preview>(id).set_game(game);
    }
    let lessons = template.get::<gtk::Button>("lessons");
    lessons.connect_clicked(|button| {
        _ = button.activate_action("app.play", Some(&catalogue::entries()[0].id.to_variant()));
        _ = button.activate_action("window.close", None);
    });
    let page = template.get::<gtk::Widget>("page");
    let dialog = framed(window, &tr!("How to Play"), &page, 640);
    // None of the text takes the focus, so a screen reader gets it with the dialog.
    let groups = tree::all::<adw::PreferencesGroup>(&page);
    let parts = groups.iter().flat_map(|it| [Some(it.title()), it.description()]).flatten();
    dialog.update_property(&[Property::Description(&sentences(parts.map(String::from)))]);
    // The button is out of sight at first, so it must not have the focus.
    GtkWindowExt::set_focus(&dialog, tree::all::<gtk::ScrolledWindow>(&page).first());
    open(window, &dialog);
}

fn records(window: &Window, view: &RecordsView) {
    let template = Template::load("records");
    let group = template.get::<adw::PreferencesGroup>("puzzle");
    group.set_title(&glib::markup_escape_text(&view.title));
    group.set_description(view.par.as_deref());
    let row = template.get::<adw::ActionRow>("badge-row");
    row.set_title(&glib::markup_escape_text(&view.badge.title));
    row.set_subtitle(&glib::markup_escape_text(&view.badge.detail));
    row.update_property(&[Property::Description(&view.badge.detail)]);
    if let Some(earned) = view.badge.badge {
        super::badge::show(&template.get("badge"), earned);
    }
    for (id, (value, note)) in ["pegs", "moves", "time"].into_iter().zip(&view.rows) {
        let row = template.get::<adw::ActionRow>(id);
        row.set_subtitle(&glib::markup_escape_text(note));
        row.update_property(&[Property::Description(format!("{value} {note}").trim())]);
        template.get::<gtk::Label>(&format!("{id}-value")).set_label(value);
    }
    let replay = template.get::<gtk::Button>("replay");
    replay.set_visible(view.can_replay);
    replay.connect_clicked(clone!(
        #[weak]
        window,
        move |button| {
            _ = button.activate_action("window.close", None);
            window.act(Action::Replay);
        }
    ));
    open(window, &framed(window, &tr!("Records"), &template.get::<gtk::Widget>("page"), 420));
}

pub fn shortcuts(window: &Window) {
    let page = adw::PreferencesPage::builder().vexpand(true).build();
    for (heading, shortcuts) in shortcuts::groups() {
        let group = adw::PreferencesGroup::builder().title(heading).build();
        for shortcut in shortcuts {
            let row = adw::ActionRow::builder().title(shortcut.title).build();
            let keys = gtk::Box::builder()
                .orientation(gtk::Orientation::Vertical)
                .spacing(4)
                .valign(gtk::Align::Center)
                .css_classes(["keys"])
                .build();
            // Alternatives with modifiers are too wide to stand side by side on a phone.
            let lines = if shortcut.keys.contains('<') {
                shortcut.keys.replace(' ', "\n")
            } else {
                shortcut.keys.to_owned()
            };
            for line in lines.lines() {
                keys.append(
                    &gtk::ShortcutLabel::builder()
                        .accelerator(line)
                        .halign(gtk::Align::End)
                        .build(),
                );
            }
            row.add_suffix(&keys);
            group.add(&row);
        }
        page.add(&group);
    }
    open(window, &framed(window, &tr!("Keyboard Shortcuts"), &page, 640));
}

pub fn about(window: &Window) {
    let about = adw::AboutWindow::builder()
        .application_name("Hi-Q")
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .developer_name(tr!("Hi-Q contributors"))
        .license_type(gtk::License::MitX11)
        .build();
    compat::mend_about(&about);
    open(window, about.upcast_ref());
}
