//! The windows that open over the game: how to play, preferences, shortcuts, files, credits.

use adw::prelude::*;
use gtk::accessible::Property;
use tr::tr;

use super::{APP_ID, preview::Preview, settings::Settings, shortcuts, template::Template, tree};
use crate::{catalogue, notation};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Wraps content in a dialog that Escape closes, and that is no bigger than its parent.
pub fn sheet(
    parent: &impl IsA<gtk::Window>,
    title: &str,
    content: &impl IsA<gtk::Widget>,
) -> gtk::Window {
    let template = Template::load("sheet");
    template.get::<gtk::Box>("layout").append(content);
    let (sheet, parent) = (template.get::<gtk::Window>("sheet"), parent.as_ref());
    sheet.set_title(Some(title));
    sheet.set_default_size(parent.width().min(440), parent.height().min(640));
    sheet
}

pub fn how_to_play(parent: &impl IsA<gtk::Window>) -> gtk::Window {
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
    let sheet = sheet(parent, &tr!("How to Play"), &page);
    // The button is out of sight at first, so it must not have the focus.
    GtkWindowExt::set_focus(&sheet, tree::all::<gtk::ScrolledWindow>(&page).first());
    sheet
}

pub fn preferences(parent: &impl IsA<gtk::Window>, settings: &Settings) -> gtk::Window {
    let template = Template::load("preferences");
    for property in settings.list_properties() {
        let switch = template.get::<gtk::Switch>(property.name());
        settings
            .bind_property(property.name(), &switch, "active")
            .sync_create()
            .bidirectional()
            .build();
    }
    let sheet = sheet(parent, &tr!("Preferences"), &template.get::<gtk::Widget>("page"));
    sheet.set_default_height(sheet.default_height().min(460));
    sheet
}

pub fn shortcuts(parent: &impl IsA<gtk::Window>) -> gtk::Window {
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
    sheet(parent, &tr!("Keyboard Shortcuts"), &page)
}

/// Says in full what went wrong, and with which file. Nothing is read as markup.
pub fn failure(heading: &str, file: Option<&str>, reason: &str) -> gtk::Window {
    let mut letters = reason.chars();
    let reason: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let body = file.into_iter().chain([reason.as_str()]).collect::<Vec<_>>().join("\n");
    let dialog = adw::MessageDialog::builder().heading(heading).body(body).build();
    dialog.add_response("close", &tr!("_Close"));
    dialog.set_default_response(Some("close"));
    dialog.upcast()
}

pub fn file_chooser(
    parent: &impl IsA<gtk::Window>,
    action: gtk::FileChooserAction,
) -> gtk::FileChooserNative {
    let title = match action {
        gtk::FileChooserAction::Save => tr!("Save Puzzle"),
        _ => tr!("Open Puzzle"),
    };
    let chooser = gtk::FileChooserNative::new(Some(&title), Some(parent), action, None, None);
    chooser.set_modal(true);
    for (name, patterns) in [(tr!("Puzzles"), &["*.hiq", "*.txt"][..]), (tr!("All Files"), &["*"])]
    {
        let filter = gtk::FileFilter::new();
        filter.set_name(Some(&name));
        patterns.iter().for_each(|pattern| filter.add_pattern(pattern));
        chooser.add_filter(&filter);
    }
    chooser
}

pub fn about() -> gtk::Window {
    let about = adw::AboutWindow::builder()
        .application_name("Hi-Q")
        .application_icon(APP_ID)
        .version(VERSION)
        .developer_name(tr!("Hi-Q contributors"))
        .license_type(gtk::License::MitX11)
        .build();
    tree::all(&about).iter().for_each(mend_about_button);
    about.upcast()
}

/// libadwaita 1.2 names neither the version button nor the back buttons. Those of its debugging
/// page, which is never shown, can make the window too wide for a phone.
fn mend_about_button(button: &gtk::Button) {
    if button.icon_name().as_deref() == Some("go-previous-symbolic") {
        button.update_property(&[Property::Label(&tr!("Back"))]);
    } else if button.has_css_class("app-version") {
        button.update_property(&[Property::Label(VERSION)]);
    } else if button.action_name().is_some_and(|action| action.starts_with("about.")) {
        button.set_visible(false);
    }
}
