//! Chooses the last day of homework.

use flipshift_protocol::{Day, Homework};

use crate::screens::prelude::*;

/// Up to here a step is a day, and beyond it a week.
const DAY_BY_DAY: Day = 28;

/// A stepper from `earliest` on, and the date in words.
pub fn chooser(until: Day, earliest: Day, width: f32, set: impl Fn(Day) -> Action) -> El {
    let today = platform::today();
    let later = (today + DAY_BY_DAY..=today + Homework::MAX_DAYS).step_by(7);
    let days = (earliest.max(today - 1)..today + DAY_BY_DAY).chain(later);
    let left = if until < today { t!("homework-over") } else { t!("days", count = until - today + 1) };
    let date = text(t!("homework-last-day", date = words::day(until)), BODY).bold().width(width);
    column(4.0).child(steps(t!("homework-lasts"), left, days, until, set)).child(date)
}
