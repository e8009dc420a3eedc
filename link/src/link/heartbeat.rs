//! Decides when to ping a silent server, and when to give up on its answer.

use std::time::Duration;

use flipshift_protocol::{Pulse, Welcome};

use crate::LinkTiming;

/// No server can make a link ping more often than this.
const MIN_QUIET: Duration = Duration::from_secs(1);

/// The least time that a server gets to answer.
pub(super) const MIN_PATIENCE: Duration = Duration::from_secs(3);

pub(super) struct Heartbeat {
    timing: LinkTiming,
    /// The quicker checks that the server has asked for.
    pulse: Option<Pulse>,
    last_heard: Duration,
    /// When the server's time to answer runs out, if it owes an answer.
    answer_due: Option<Duration>,
    /// How many pings were sent on this socket.
    pings: u64,
    /// How many of the pings were answered.
    pongs: u64,
}

impl Heartbeat {
    /// It begins by waiting for a socket to open.
    pub fn new(timing: LinkTiming, now: Duration) -> Self {
        let answer_due = Some(now + timing.patience);
        Self { timing, pulse: None, last_heard: now, answer_due, pings: 0, pongs: 0 }
    }

    /// Begins to wait for another socket to open.
    pub fn restart(&mut self, now: Duration) {
        *self = Self { pulse: self.pulse, ..Self::new(self.timing, now) };
    }

    pub fn adopt_pulse(&mut self, welcome: &Welcome) {
        let with_usual_patience = |after_ms| Pulse { after_ms, within_ms: u32::MAX };
        self.pulse = welcome.pulse.or(welcome.ping_after_ms.map(with_usual_patience));
    }

    /// Notes a message that the server always answers.
    pub fn sent(&mut self, is_ping: bool, now: Duration) {
        self.pings += u64::from(is_ping);
        self.answer_due.get_or_insert(now + self.timing.patience);
    }

    /// Any message counts as an answer, unless a request is waiting for the pong that confirms it.
    pub fn received(&mut self, needs_pong: bool, now: Duration) {
        self.last_heard = now;
        self.answer_due = (needs_pong && self.pings > self.pongs).then_some(now + self.timing.patience);
    }

    /// Returns the number of the ping that was answered.
    pub fn received_pong(&mut self) -> u64 {
        (self.pongs, self.answer_due) = (self.pongs + 1, None);
        self.pongs
    }

    /// The number that the next ping will have.
    pub fn next_ping(&self) -> u64 {
        self.pings + 1
    }

    pub fn awaits_answer(&self) -> bool {
        self.answer_due.is_some()
    }

    /// Shortens the wait for an answer that is owed.
    pub fn expect_answer_by(&mut self, time: Duration) {
        self.answer_due = self.answer_due.map(|due| due.min(time));
    }

    /// When to give up on an answer, or else when to ping. The server's pulse applies only if `is_urgent`.
    pub fn deadline(&self, is_urgent: bool) -> Duration {
        let asked = self.pulse.filter(|_| is_urgent).map(|pulse| millis(pulse.after_ms).max(MIN_QUIET));
        self.answer_due.unwrap_or(self.last_heard + asked.unwrap_or(Duration::MAX).min(self.timing.quiet))
    }

    /// Gives the ping that was just sent as long as the server's pulse allows.
    pub fn expect_pong(&mut self, is_urgent: bool, now: Duration) {
        if let Some(pulse) = self.pulse.filter(|_| is_urgent) {
            self.expect_answer_by(now + millis(pulse.within_ms).max(MIN_PATIENCE));
        }
    }
}

fn millis(count: u32) -> Duration {
    Duration::from_millis(count.into())
}
