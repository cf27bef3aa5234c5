//! Walks the widget tree and switches a style class, for which GTK has no single call.

use std::iter;

use gtk::prelude::*;

pub fn children(parent: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> {
    iter::successors(parent.first_child(), WidgetExt::next_sibling)
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, on: bool) {
    if on { widget.add_css_class(class) } else { widget.remove_css_class(class) }
}

/// The widgets of one type, at any depth under a parent.
pub fn all<T: IsA<gtk::Widget>>(parent: &impl IsA<gtk::Widget>) -> Vec<T> {
    let within =
        |child: gtk::Widget| child.downcast().map_or_else(|other| all(&other), |found| vec![found]);
    children(parent).flat_map(within).collect()
}
