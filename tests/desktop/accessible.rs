//! The accessibility tree, read over D-Bus as a screen reader reads it.
//!
//! A widget can go away between two calls, so a failed call reads as "nothing there", and the
//! caller's polling tries again.

use gtk::gio::{Cancellable, DBusCallFlags, DBusConnection, DBusConnectionFlags};
use gtk::glib::Variant;
use gtk::glib::variant::ObjectPath;
use gtk::prelude::*;

use super::{PATIENCE, Point, Rect};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const WINDOW_COORDINATES: u32 = 1;

/// The bits of an AT-SPI state set.
#[derive(Clone, Copy)]
pub enum State {
    Focused = 12,
    Sensitive = 24,
}

/// A node of the tree. Every method asks the app afresh.
#[derive(Clone)]
pub struct Accessible {
    bus: DBusConnection,
    owner: String,
    path: String,
}

impl Accessible {
    /// The root, whose children are the running apps.
    pub(super) fn registry(address: &str) -> Self {
        let flags = DBusConnectionFlags::AUTHENTICATION_CLIENT
            | DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        Self {
            bus: DBusConnection::for_address_sync(address, flags, None, Cancellable::NONE)
                .expect("the bus accepts a connection"),
            owner: "org.a11y.atspi.Registry".into(),
            path: "/org/a11y/atspi/accessible/root".into(),
        }
    }

    pub fn name(&self) -> String {
        self.property("Name").unwrap_or_default()
    }

    pub fn description(&self) -> String {
        self.property("Description").unwrap_or_default()
    }

    /// What a text field holds.
    pub fn text(&self) -> String {
        let text = "org.a11y.atspi.Text";
        let count = self.call::<Variant>(
            "org.freedesktop.DBus.Properties",
            "Get",
            (text, "CharacterCount"),
        );
        count
            .and_then(|count| self.call(text, "GetText", (0, count.get::<i32>()?)))
            .unwrap_or_default()
    }

    /// The name of its role, such as "label".
    pub fn role(&self) -> String {
        self.call(ACCESSIBLE, "GetRoleName", ()).unwrap_or_default()
    }

    pub fn is(&self, state: State) -> bool {
        self.call::<Vec<u32>>(ACCESSIBLE, "GetState", ())
            .is_some_and(|words| words[0] & (1 << state as u32) != 0)
    }

    /// Where it is in its window.
    pub fn extents(&self) -> Option<Rect> {
        let component = "org.a11y.atspi.Component";
        let (x, y, width, height) = self.call(component, "GetExtents", (WINDOW_COORDINATES,))?;
        Some(Rect { corner: Point(x, y), width, height })
    }

    /// Does its first action, as assistive technology does for "click".
    #[track_caller]
    pub fn activate(&self) {
        let done = self.call("org.a11y.atspi.Action", "DoAction", (0,));
        assert_eq!(done, Some(true), "activating {:?}", self.name());
    }

    pub fn children(&self) -> Vec<Self> {
        self.call::<Vec<(String, ObjectPath)>>(ACCESSIBLE, "GetChildren", ())
            .unwrap_or_default()
            .into_iter()
            .map(|(owner, path)| Self { bus: self.bus.clone(), owner, path: path.into() })
            .collect()
    }

    /// Everything below it, parents first, fetched only as far as it is read.
    pub fn descendants(&self) -> impl Iterator<Item = Self> + use<> {
        let mut pending = vec![self.clone()];
        let walk = std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.children().into_iter().rev());
            Some(node)
        });
        walk.skip(1)
    }

    /// The named nodes below it, one a line.
    pub fn outline(&self) -> String {
        self.descendants()
            .filter(|node| !node.name().is_empty())
            .map(|node| format!("{}: {:?}\n", node.role(), node.name()))
            .collect()
    }

    fn property(&self, name: &str) -> Option<String> {
        self.call::<Variant>("org.freedesktop.DBus.Properties", "Get", (ACCESSIBLE, name))?.get()
    }

    fn call<T: FromVariant>(
        &self,
        interface: &str,
        method: &str,
        args: impl ToVariant,
    ) -> Option<T> {
        let reply = self.bus.call_sync(
            Some(&self.owner),
            &self.path,
            interface,
            method,
            Some(&args.to_variant()),
            None,
            DBusCallFlags::NONE,
            PATIENCE.as_millis() as i32,
            Cancellable::NONE,
        );
        reply.ok()?.try_child_value(0)?.get()
    }
}
