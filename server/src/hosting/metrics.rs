//! What an operator can watch, for Prometheus.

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

pub struct Metrics {
    pub rooms: Gauge,
    pub connections: Gauge,
    pub moves: Counter,
    pub move_seconds: Histogram,
    pub commit_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        // From a quarter of a millisecond to 8 s.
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

    pub fn count_refusal(&self, code: ErrorCode) {
        if let Ok(serde_json::Value::String(code)) = serde_json::to_value(code) {
            self.refusals.get_or_create(&[("code", code)]).inc();
        }
    }

    /// In the OpenMetrics text format.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
