//! What an operator can watch, for Prometheus.

use std::time::Duration;

use flipshift_host::Metrics;
use flipshift_protocol::ErrorCode;
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

pub struct Prometheus {
    pub rooms: Gauge,
    pub connections: Gauge,
    moves: Counter,
    move_seconds: Histogram,
    commit_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
    registry: Registry,
}

impl Prometheus {
    pub fn new() -> Self {
        // The buckets reach from a quarter of a millisecond to 8 s.
        let latency = || Histogram::new(exponential_buckets(0.000_25, 2.0, 16));
        let (rooms, connections, moves, refusals): (Gauge, Gauge, Counter, Family<_, _>) = Default::default();
        let (move_seconds, commit_seconds) = (latency(), latency());
        let mut registry = Registry::with_prefix("flipshift");
        registry.register("rooms", "Rooms with someone connected", rooms.clone());
        registry.register("connections", "Open connections", connections.clone());
        registry.register("moves", "Flips and shifts that were stored", moves.clone());
        registry.register("refusals", "Messages and connections that were refused", refusals.clone());
        registry.register("move_seconds", "From reading a move until it is told", move_seconds.clone());
        registry.register("commit_seconds", "From a room's write until it is safe", commit_seconds.clone());
        Self { rooms, connections, moves, move_seconds, commit_seconds, refusals, registry }
    }

    /// Writes the OpenMetrics text format.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}

impl Metrics for Prometheus {
    fn refused(&self, code: ErrorCode) {
        if let Ok(serde_json::Value::String(code)) = serde_json::to_value(code) {
            self.refusals.get_or_create(&[("code", code)]).inc();
        }
    }

    fn committed(&self, took: Duration, moves: usize) {
        self.commit_seconds.observe(took.as_secs_f64());
        self.moves.inc_by(moves as u64);
    }

    fn moved(&self, took: Duration) {
        self.move_seconds.observe(took.as_secs_f64());
    }
}
