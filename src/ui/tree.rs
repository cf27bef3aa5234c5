//! Walks the widget tree, for which GTK has no iterator.

use std::iter;

use gtk::prelude::*;

pub fn children(parent: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> {
    iter::successors(parent.first_child(), WidgetExt::next_sibling)
}

/// The buttons at any depth under a widget.
pub fn buttons(parent: &impl IsA<gtk::Widget>) -> Vec<gtk::Button> {
    let within = |child: gtk::Widget| {
        child.downcast().map_or_else(|other| buttons(&other), |button| vec![button])
    };
    children(parent).flat_map(within).collect()
}
