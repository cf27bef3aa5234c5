//! Menus, and the underlined letters that they share with buttons.

use gtk::glib::translate::IntoGlib;
use gtk::{accessible::Property, gdk::ModifierType, glib, prelude::*};

use crate::ui::tree;

/// Mends a button's menu, which must have been made.
pub fn mend_menu(button: &gtk::MenuButton) {
    if let Some(menu) = button.popover() {
        menu.connect_map(|menu| name_items(menu.upcast_ref()));
        follow_other_alphabets(&menu, ModifierType::empty());
    }
}

/// GTK 4.22 leaves the items without names, each time that it sets them up.
fn name_items(parent: &gtk::Widget) {
    for child in tree::children(parent) {
        if child.type_().name() == "GtkModelButton" {
            let name = child.property::<Option<String>>("text").unwrap_or_default();
            child.reset_relation(gtk::AccessibleRelation::LabelledBy);
            child.update_property(&[Property::Label(&name.replace('_', ""))]);
        }
        name_items(&child);
    }
}

/// GTK 4.8 and 4.22 take the code point of an underlined letter for its key, and beyond Latin-1 the
/// two differ. This makes such letters work within a widget, when `modifier` is held.
pub fn follow_other_alphabets(widget: &impl IsA<gtk::Widget>, modifier: ModifierType) {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(move |keys, key, _, held| {
        let letter = key.to_lower().to_unicode().filter(|&letter| letter > 'ÿ');
        let (Some(letter), Some(widget)) =
            (letter.filter(|_| held.contains(modifier)), keys.widget())
        else {
            return glib::Propagation::Proceed;
        };
        let has_letter = |label: &gtk::Label| {
            let underlined = char::from_u32(label.mnemonic_keyval().into_glib());
            underlined.is_some_and(|it| it.to_lowercase().eq([letter]))
        };
        let labels = tree::all::<gtk::Label>(&widget);
        let mut usable = labels.iter().filter(|label| label.is_mapped() && label.is_sensitive());
        usable.find(|label| has_letter(label)).is_some_and(|it| it.mnemonic_activate(false)).into()
    });
    widget.add_controller(keys);
}

/// A mnemonic would move the focus to its button, and the keyboard would lose its hole. GTK 4.8
/// would also speak the button's name twice, once with the underscore.
pub fn mend_mnemonics(page: &gtk::Widget) {
    for button in tree::all::<gtk::Button>(page).iter().filter(|button| button.uses_underline()) {
        button.reset_property(gtk::AccessibleProperty::Label);
        button.connect_mnemonic_activate(|button, _| {
            button.emit_clicked();
            glib::Propagation::Stop
        });
    }
}
