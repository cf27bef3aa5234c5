//! The calendar of daily puzzles. Its weeks begin on Monday, as their difficulty does.

use std::cell::RefCell;

use adw::prelude::*;
use chrono::{Datelike, NaiveDate, Weekday};
use gtk::{DirectionType, TextDirection, accessible::Property, gdk::Key, glib};
use tr::tr;

use super::CataloguePage;
use crate::play::{CalendarView, ChooseCommand, Command, DayState};
use crate::ui::{compat::newer, driver::Sender, template::Template};

pub struct CalendarPage {
    pub root: gtk::Widget,
    sender: Sender,
    streak: gtk::Label,
    total: gtk::Label,
    month: gtk::Label,
    earlier: gtk::Button,
    later: gtk::Button,
    days: gtk::Grid,
    sharing: gtk::Widget,
    result: gtk::Label,
    shown: RefCell<Option<CalendarView>>,
}

impl CalendarPage {
    pub fn new(sender: &Sender, parent: &CataloguePage) -> Self {
        let template = Template::load("calendar");
        let page = Self {
            root: parent.add_page(template.get("page")),
            sender: sender.clone(),
            streak: template.get("streak"),
            total: template.get("total"),
            month: template.get("month"),
            earlier: template.get("earlier"),
            later: template.get("later"),
            days: template.get("days"),
            sharing: template.get("sharing"),
            result: template.get("result"),
            shown: RefCell::default(),
        };
        sender.on(&page.earlier, "clicked", |_| Command::Choose(ChooseCommand::TurnMonths(-1)));
        sender.on(&page.later, "clicked", |_| Command::Choose(ChooseCommand::TurnMonths(1)));
        let copy: gtk::Button = template.get("copy");
        sender.on(&copy, "clicked", |_| Command::Choose(ChooseCommand::CopyResult));
        let any_monday = NaiveDate::default().week(Weekday::Mon).first_day();
        for (column, date) in (0..7).zip(any_monday.iter_days()) {
            let name = gtk::Label::builder().label(format(date, "%a"));
            let name = name.ellipsize(gtk::pango::EllipsizeMode::End);
            page.days.attach(&name.css_classes(["caption", "dim-label"]).build(), column, 0, 1, 1);
        }
        page.days.add_controller(page.keys());
        page
    }

    /// Left and right go by date, from one week into the next, and the page keys by month.
    fn keys(&self) -> gtk::EventControllerKey {
        let (keys, sender) = (gtk::EventControllerKey::new(), self.sender.clone());
        keys.connect_key_pressed(move |keys, key, _, held| {
            let plain = !held.intersects(gtk::accelerator_get_default_mod_mask());
            let Some(days) = keys.widget().filter(|_| plain) else { return false.into() };
            let turn = |months| sender.send(Command::Choose(ChooseCommand::TurnMonths(months)));
            let later = if days.direction() == TextDirection::Rtl { Key::Left } else { Key::Right };
            match key {
                Key::Page_Up => turn(-1),
                Key::Page_Down => turn(1),
                _ if key == later => _ = days.child_focus(DirectionType::TabForward),
                Key::Left | Key::Right => _ = days.child_focus(DirectionType::TabBackward),
                _ => return glib::Propagation::Proceed,
            }
            glib::Propagation::Stop
        });
        keys
    }

    /// `arrived` says that another page was showing till now.
    pub fn show(&self, view: &CalendarView, arrived: bool) {
        if self.shown.replace(Some(view.clone())).as_ref() == Some(view) && !arrived {
            return;
        }
        self.streak.set_text(&view.streak);
        self.total.set_text(&view.total);
        self.sharing.set_visible(view.result.is_some());
        self.result.set_text(view.result.as_deref().unwrap_or_default());
        if !view.has_next_month && self.later.is_focus() {
            self.earlier.grab_focus();
        }
        self.later.set_sensitive(view.has_next_month);

        let Some(&(first, _)) = view.days.first() else { return };
        // Translators: a month for g_date_time_format, such as "January 2027".
        let month = format(first, &tr!("%OB %Y"));
        if !arrived && self.month.text() != month {
            newer::announce(&self.root, &month);
        }
        self.month.set_text(&month);
        let takes_focus = arrived || self.days.focus_child().is_some();
        while (0..7).any(|column| self.days.child_at(column, 1).is_some()) {
            self.days.remove_row(1);
        }
        for (place, &(date, state)) in (first.weekday() as i32..).zip(&view.days) {
            let button = self.day(date, state);
            self.days.attach(&button, place % 7, place / 7 + 1, 1, 1);
            if date == view.today {
                button.add_css_class("today");
            }
            if takes_focus && (date == first || date == view.today) {
                button.grab_focus();
            }
        }
    }

    fn day(&self, date: NaiveDate, state: DayState) -> gtk::Button {
        let (class, mark) = match state {
            DayState::ToCome | DayState::Unplayed => ("flat", ""),
            DayState::Started => ("started", "\n…"),
            DayState::SolvedLate => ("late", "\n✓"),
            DayState::Solved => ("solved", "\n✓"),
        };
        let text = format!("{}{mark}", date.day());
        let label = gtk::Label::builder().label(text).justify(gtk::Justification::Center).build();
        let button = gtk::Button::builder().child(&label).css_classes([class, "numeric"]).build();
        // Translators: a date for g_date_time_format, such as "2 January".
        let name = format!("{}, {}", format(date, &tr!("%-d %B")), state.text());
        button.set_tooltip_text(Some(&name));
        button.update_property(&[Property::Label(&name)]);
        button.set_sensitive(state != DayState::ToCome);
        self.sender.on(&button, "clicked", move |_| Command::Choose(ChooseCommand::Day(date)));
        button
    }
}

fn format(date: NaiveDate, pattern: &str) -> glib::GString {
    let (month, day) = (date.month() as i32, date.day() as i32);
    let date = glib::DateTime::from_utc(date.year(), month, day, 0, 0, 0.0);
    date.and_then(|date| date.format(pattern)).unwrap_or_default()
}
