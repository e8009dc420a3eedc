//! Pings a quiet client, to find one that has gone without closing its socket.

use std::{future::poll_fn, pin::Pin, sync::Mutex, time::Duration};

use flipshift_host::{
    lock,
    outbox::{Frame, Outbox},
};
use tokio::time::{Instant, Sleep, sleep};

pub struct Heartbeat {
    ping_after: Duration,
    alarm: Mutex<Alarm>,
}

struct Alarm {
    /// Resetting the timer is cheap, and wakes no task.
    timer: Pin<Box<Sleep>>,
    pinged: bool,
}

impl Heartbeat {
    pub fn new(ping_after: Duration) -> Self {
        Self { ping_after, alarm: Mutex::new(Alarm { timer: Box::pin(sleep(ping_after)), pinged: false }) }
    }

    pub fn heard(&self) {
        self.reset(false);
    }

    pub fn longest_silence(&self) -> Duration {
        2 * self.ping_after
    }

    /// Pings a quiet client, and ends if it stays quiet.
    pub async fn until_silent(&self, outbox: &Outbox) {
        loop {
            poll_fn(|cx| lock(&self.alarm).timer.as_mut().poll(cx)).await;
            if lock(&self.alarm).pinged {
                return;
            }
            outbox.push(Frame::Ping);
            self.reset(true);
        }
    }

    fn reset(&self, pinged: bool) {
        let mut alarm = lock(&self.alarm);
        alarm.timer.as_mut().reset(Instant::now() + self.ping_after);
        alarm.pinged = pinged;
    }
}
