//! Workarounds for the toolkit's private widget trees and version gaps. Each says which version
//! needs it, so that it can go when the floor rises.

pub mod lists;
mod menus;
pub mod newer;
pub mod start;
pub mod toast;

use gtk::{accessible::Property, prelude::*};
use tr::tr;

use super::tree;
pub use menus::{follow_other_alphabets, mend_menu, mend_mnemonics};

/// GTK 4.8 reads the direction from its own translation, but only if the program has one too.
pub fn follow_locale_direction() {
    // A literal in the call would be extracted as one of the game's own strings.
    const DIRECTION: &str = "default:LTR";
    if gettextrs::dgettext("gtk40", DIRECTION) == "default:RTL" {
        gtk::Widget::set_default_direction(gtk::TextDirection::Rtl);
    }
}

/// libadwaita 1.2 names neither the version button nor the back buttons. Those of its debugging
/// page, which is never shown, can make the window too wide for a phone.
pub fn mend_about(about: &adw::AboutWindow) {
    for button in tree::all::<gtk::Button>(about) {
        if button.icon_name().as_deref() == Some("go-previous-symbolic") {
            button.update_property(&[Property::Label(&tr!("Back"))]);
        } else if button.has_css_class("app-version") {
            button.update_property(&[Property::Label(&about.version())]);
        } else if button.action_name().is_some_and(|action| action.starts_with("about.")) {
            button.set_visible(false);
        }
    }
}

/// The focus lands on a button inside a drop-down, which GTK 4.8 leaves without a name, and as wide
/// as its text.
pub fn mend_drop_down(list: &gtk::DropDown, name: &str) {
    if let Some(button) = list.first_child() {
        button.update_property(&[Property::Label(name)]);
    }
    let_buttons_shrink(list);
}

/// Cuts the labels of buttons short where there is no room, as `can-shrink` does from GTK 4.12.
pub fn let_buttons_shrink(parent: &impl IsA<gtk::Widget>) {
    for button in tree::all::<gtk::Button>(parent) {
        let labels = tree::all::<gtk::Label>(&button);
        labels.iter().for_each(|label| label.set_ellipsize(gtk::pango::EllipsizeMode::End));
    }
}
