//! The daily puzzle: today's or an earlier one, its calendar, and a result to pass on.

use chrono::{Datelike, Months, NaiveDate};
use tr::tr;

use super::{ChoosingPage, days};
use crate::catalogue::Generated;
use crate::game::{Outcome, Puzzle};
use crate::play::{
    Action, Badge, ButtonStyle, Effect, Offer, Play, Purpose, Save, Status, task::Work, wording,
};
use crate::store::{Day, DayWin, Help};

/// How far the player has come with the puzzle of a date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DayState {
    /// The date has not come.
    ToCome,
    /// It has no jump.
    Unplayed,
    /// It has a jump, but no win.
    Started,
    /// It was solved too late for a streak.
    SolvedLate,
    /// It counts for a streak.
    Solved,
}

impl DayState {
    /// A few words for it.
    pub fn text(self) -> String {
        match self {
            Self::ToCome => tr!("Still to come"),
            Self::Unplayed => tr!("Not played yet"),
            Self::Started => tr!("In progress"),
            Self::SolvedLate => tr!("Solved later"),
            Self::Solved => tr!("Solved"),
        }
    }
}

/// One month of daily puzzles.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CalendarView {
    /// Each of its days, in order.
    pub days: Vec<(NaiveDate, DayState)>,
    /// The local date.
    pub today: NaiveDate,
    /// Whether a later month has begun.
    pub has_next_month: bool,
    /// The streak, or how to begin one.
    pub streak: String,
    /// How many have been solved in all.
    pub total: String,
    /// What there is to copy.
    pub result: Option<String>,
}

#[derive(Default)]
pub struct DailyChoice {
    /// The date that a puzzle was last asked for, and that puzzle once it is made.
    made: Option<(NaiveDate, Option<Puzzle>)>,
    /// The date whose puzzle is to be played as soon as it is made.
    pub awaited: Option<NaiveDate>,
    /// How many months before the present one the calendar shows.
    months_back: u32,
}

impl Play {
    pub(super) fn today(&self) -> NaiveDate {
        self.now.date
    }

    pub(super) fn day_state(&self, date: NaiveDate) -> DayState {
        match self.library.days.days.get(&date) {
            Some(Day { win: Some(DayWin { on_time: true, .. }), .. }) => DayState::Solved,
            Some(Day { win: Some(_), .. }) => DayState::SolvedLate,
            Some(day) if self.library.progress(&day.key).started => DayState::Started,
            _ if date > self.today() => DayState::ToCome,
            _ => DayState::Unplayed,
        }
    }

    /// The puzzle of a date, if it is at hand. One that has been played stays what it was.
    pub(super) fn daily(&self, date: NaiveDate) -> Option<&Puzzle> {
        let day = self.library.days.days.get(&date);
        let played = day.and_then(|day| Some(&self.library.puzzle(&day.key)??.puzzle));
        played.or_else(|| self.choices.daily.made.as_ref().filter(|it| it.0 == date)?.1.as_ref())
    }

    /// If its task failed, the puzzle is made again.
    pub(super) fn wait_for_daily(&mut self, date: NaiveDate) {
        if self.day_state(date) != DayState::ToCome {
            self.choices.daily.awaited = Some(date);
            if self.daily(date).is_none() && !self.outbox.awaits(Purpose::Daily) {
                self.choices.daily.made = None;
            }
        }
    }

    /// Has the awaited puzzle made, or else today's, and opens the awaited one once it is there.
    pub(super) fn make_daily(&mut self) {
        let awaited = self.choices.daily.awaited;
        let date = awaited.unwrap_or(self.today());
        if let Some(puzzle) = awaited.and_then(|date| self.daily(date)) {
            self.open_made(puzzle.clone());
            let day = Day { key: self.open.key.clone(), win: None };
            if self.library.days.days.get(&date).is_none_or(|old| old.win.is_none() && *old != day)
            {
                self.save_day(date, day);
            }
        } else if self.choices.daily.made.as_ref().is_none_or(|(made, _)| *made != date) {
            self.choices.daily.made = Some((date, None));
            self.outbox.start(Purpose::Daily, Work::Daily(date));
        }
    }

    pub(in crate::play) fn receive_daily(&mut self, puzzle: Option<Puzzle>) {
        if let Some((_, made)) = &mut self.choices.daily.made {
            *made = puzzle;
        }
    }

    /// Notes the first win of a daily puzzle, if that is on the board and the player's own.
    pub(super) fn note_daily_win(&mut self) {
        let cost = self.open.attempts.cost();
        if let Some((date, Day { key, win: None })) = self.won_day()
            && cost.help != Help::Given
        {
            let win = DayWin {
                moves: self.open.game().moves(),
                millis: Some(cost.millis),
                unaided: cost.help == Help::None,
                on_time: days::is_on_time(date, self.today()),
            };
            self.save_day(date, Day { key: key.clone(), win: Some(win) });
        }
    }

    /// Whether the board shows a won daily puzzle that has a result.
    pub(in crate::play) fn shows_daily_win(&self) -> bool {
        self.won_day().is_some_and(|(_, day)| day.win.is_some())
    }

    /// Adds the streak and the way to pass the result on, under a won daily puzzle.
    pub(in crate::play) fn tell_of_daily_win(&self, status: &mut Status) {
        if self.shows_daily_win() {
            let moves = wording::moves(self.open.game().moves());
            if let Some(streak) = self.won_day().and_then(|(date, _)| self.streak_of(date)) {
                status.detail = format!("{moves} · {streak}");
            }
            let (label, action) = (tr!("Copy Result"), Action::CopyResult);
            status.offers.insert(1, Offer { label, action, style: ButtonStyle::Plain });
        }
    }

    pub(in crate::play) fn copy_result(&mut self) {
        if let Some(result) = self.result() {
            self.outbox.push(Effect::Copy(result));
            self.messages.tell(tr!("Result copied"));
        }
    }

    pub(super) fn show_calendar(&mut self) {
        self.choices.daily.months_back = 0;
        self.enter(ChoosingPage::Calendar);
    }

    pub(super) fn turn_months(&mut self, months: i32) {
        /// Keeps every date far inside the years that can be written.
        const A_CENTURY: u32 = 1200;
        let back = &mut self.choices.daily.months_back;
        *back = back.saturating_sub_signed(months).min(A_CENTURY);
    }

    pub(super) fn calendar_view(&self) -> CalendarView {
        let (today, back) = (self.today(), self.choices.daily.months_back);
        let first = today.with_day(1).and_then(|day| day.checked_sub_months(Months::new(back)));
        let first = first.unwrap_or(today);
        let month = first.iter_days().take_while(|date| date.month() == first.month());
        let solved = self.library.days.days.values().filter(|day| day.win.is_some()).count();
        CalendarView {
            days: month.map(|date| (date, self.day_state(date))).collect(),
            today,
            has_next_month: back > 0,
            streak: days::streak_text(&self.library.days, today)
                .unwrap_or_else(|| tr!("Solve today’s puzzle to start a streak")),
            total: match solved {
                0 => tr!("Choose a day to play its puzzle"),
                _ => tr!("{n} day solved in all" | "{n} days solved in all" % solved),
            },
            result: self.result(),
        }
    }

    /// The streak, unless the puzzle of that date was solved too late to count for it.
    fn streak_of(&self, date: NaiveDate) -> Option<String> {
        match self.day_state(date) {
            late @ DayState::SolvedLate => Some(late.text()),
            _ => days::streak_text(&self.library.days, self.today()),
        }
    }

    fn won_day(&self) -> Option<(NaiveDate, &Day)> {
        let open = Some(&self.open).filter(|open| open.game().outcome() == Outcome::Won)?;
        let (date, day) = self.library.days.days.iter().rfind(|(_, day)| day.key == open.key)?;
        Some((*date, day))
    }

    /// The result of the day that is won on the board, or else of today. It names no hole.
    fn result(&self) -> Option<String> {
        let (all, today) = (&self.library.days, self.today());
        let of = |date| Some((date, all.days.get(&date)?.win?));
        let (date, win) = self.won_day().and_then(|(date, _)| of(date)).or_else(|| of(today))?;
        let how = if win.unaided { Badge::Unaided } else { Badge::Solved }.title();
        let time = win.millis.map(wording::time);
        let score = [Some(how), Some(wording::moves(win.moves)), time];
        let lines = [
            Some(format!("Hi-Q · {}", Generated::Daily(date).title())),
            Some(Vec::from_iter(score.into_iter().flatten()).join(" · ")),
            self.streak_of(date),
        ];
        Some(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
    }

    fn save_day(&mut self, date: NaiveDate, day: Day) {
        self.library.days.days.insert(date, day);
        self.outbox.save(Save::Days(self.library.days.clone()));
    }
}
