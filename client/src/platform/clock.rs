//! The current time and date, and the signals that wake the app from outside the frame loop.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};
use flipshift_protocol::Day;
use tokio::sync::watch;

const DAY_SECONDS: i64 = 24 * 60 * 60;

/// The time since launch. Bevy's `Time` is one frame old, which can be an hour in an idle window.
pub fn now() -> Duration {
    static LAUNCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    LAUNCH.elapsed()
}

#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub(super) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }
}

static RESUMED: LazyLock<watch::Sender<()>> = LazyLock::new(|| watch::Sender::new(()));

/// The receiver changes whenever the player or the network comes back, after which a connection may be dead.
pub fn resume_signal() -> watch::Receiver<()> {
    RESUMED.subscribe()
}

pub(super) fn signal_resume() {
    RESUMED.send_replace(());
}

/// The current day in this device's time zone.
pub struct LocalDay {
    /// The date in ISO format, such as `2030-01-09`.
    pub date: String,
    pub ends_in: Duration,
    pub utc_offset_minutes: i16,
}

#[cfg(not(target_arch = "wasm32"))]
pub fn local_day() -> LocalDay {
    let now = jiff::ZonedDateTime::now();
    LocalDay {
        date: now.date().to_string(),
        ends_in: now.end_of_day().map(|end| now.duration_until(&end).unsigned_abs()).unwrap_or_default(),
        utc_offset_minutes: (now.offset().seconds() / 60) as i16,
    }
}

#[cfg(target_arch = "wasm32")]
pub fn local_day() -> LocalDay {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month(), now.get_date());
    let midnight = js_sys::Date::new_with_year_month_day(year, month as i32, day as i32 + 1);
    LocalDay {
        date: format!("{year:04}-{:02}-{day:02}", month + 1),
        ends_in: Duration::from_millis((midnight.get_time() - now.get_time()) as u64),
        utc_offset_minutes: -now.get_timezone_offset() as i16,
    }
}

/// The date on this device.
pub fn today() -> Day {
    day_at(super::unix_time().as_secs())
}

/// The date here at a time in Unix seconds, by today's offset from UTC.
pub fn day_at(time: u64) -> Day {
    (time as i64).saturating_add(60 * i64::from(local_day().utc_offset_minutes)).div_euclid(DAY_SECONDS)
}

/// Writes a day like `2030-01-09`. It is empty for one that the calendar lacks.
pub fn iso_date(day: Day) -> String {
    let seconds = day.saturating_mul(DAY_SECONDS);
    let time: Option<String> = cfg_select! {
        target_arch = "wasm32" => js_sys::Date::new(&(seconds as f64 * 1000.0).into()).to_json().as_string(),
        _ => jiff::Timestamp::from_second(seconds).ok().map(|time| time.to_string()),
    };
    time.and_then(|time| Some(time.split_once('T')?.0.to_owned())).unwrap_or_default()
}
