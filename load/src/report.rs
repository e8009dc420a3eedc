//! What a run has measured, as text and as JSON.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use crate::stats::Percentiles;

#[derive(Serialize)]
pub struct LoadReport {
    pub rooms: u32,
    pub flips_per_second: f64,
    /// The time from the moment that a flip was due until both players had seen it.
    pub flip_ms: Percentiles,
    pub join_ms: Percentiles,
    pub history_ms: Percentiles,
    /// The servers' CPU and memory, here and below, are known only on Linux.
    pub cpu_us_per_flip: Option<f64>,
    pub resident_mib: Option<f64>,
    pub kib_per_room: Option<f64>,
    pub idle_cpu_percent: Option<f64>,
    pub recovery: Option<Recovery>,
    pub refusals: u64,
    /// The players who lost their connection, other than by a kill.
    pub dropped_players: u64,
    pub faults: BTreeMap<String, u64>,
    pub seconds: Vec<Second>,
}

#[derive(Serialize)]
pub struct Recovery {
    pub start_up_ms: Option<f64>,
    pub dropped_players: u64,
    pub everyone_back_seconds: f64,
}

#[derive(Serialize)]
pub struct Second {
    pub second: u32,
    pub offered: u32,
    pub flips: u64,
    pub p99_ms: f64,
    pub backlog: u64,
    pub cpu_percent: Option<f64>,
    pub resident_mib: Option<f64>,
}

impl LoadReport {
    pub fn is_clean(&self) -> bool {
        self.faults.is_empty() && self.dropped_players == 0
    }
}

impl fmt::Display for LoadReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} rooms, {:.0} flips a second\n", self.rooms, self.flips_per_second)?;
        writeln!(out, "ms           count      p50      p90      p99    p99.9      max")?;
        for (name, row) in [("flip", self.flip_ms), ("join", self.join_ms), ("history", self.history_ms)] {
            let Percentiles { count, p50, p90, p99, p999, max } = row;
            writeln!(out, "{name:8} {count:9} {p50:8.1} {p90:8.1} {p99:8.1} {p999:8.1} {max:8.1}")?;
        }
        writeln!(out)?;
        let recovery = self.recovery.as_ref();
        let figures = [
            ("CPU per flip", self.cpu_us_per_flip, "µs"),
            ("Memory", self.resident_mib, "MiB"),
            ("Memory per room", self.kib_per_room, "KiB"),
            ("CPU while idle", self.idle_cpu_percent, "% of a core"),
            ("Start after the kill", recovery.and_then(|it| it.start_up_ms), "ms"),
            ("Everyone back after", recovery.map(|it| it.everyone_back_seconds), "s"),
        ];
        for (name, value, unit) in figures {
            value.map_or(Ok(()), |value| writeln!(out, "{name:21} {value:.1} {unit}"))?;
        }
        for (fault, times) in &self.faults {
            writeln!(out, "FAULT: {fault} ({times} times)")?;
        }
        write!(out, "{} refusals, {} dropped players", self.refusals, self.dropped_players)
    }
}

impl fmt::Display for Second {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { second, offered, flips, p99_ms, backlog, .. } = self;
        write!(out, "{second:5} s  {flips} of {offered} flips, p99 {p99_ms:.1} ms, {backlog} waiting")?;
        match self.cpu_percent.zip(self.resident_mib) {
            Some((cpu, memory)) => write!(out, ", server {cpu:.0}% CPU and {memory:.1} MiB"),
            None => Ok(()),
        }
    }
}
