//! Reads the values of flags.

use std::time::Duration;

use axum::http::uri::Authority;
use clap::{
    Args, Command,
    builder::{FalseyValueParser, RangedU64ValueParser, TypedValueParser},
};

/// Gives the default of each flag, whatever the environment says.
pub fn defaults<T: Args>() -> T {
    let flags = T::augment_args(Command::new("")).mut_args(|flag| flag.env(None));
    T::from_arg_matches(&flags.get_matches_from([""])).expect("no flag is required")
}

/// For a field that is `true` unless its `--no-` flag is given.
pub fn negated() -> impl TypedValueParser<Value = bool> {
    FalseyValueParser::new().map(|is_given| !is_given)
}

pub fn positive<T: TryFrom<u64>>() -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(1..=u32::MAX.into())
}

/// Gives bytes.
pub fn mebibytes() -> impl TypedValueParser<Value = u64> {
    positive::<u64>().map(|mib| mib << 20)
}

pub fn seconds() -> impl TypedValueParser<Value = Duration> {
    positive().map(Duration::from_secs)
}

pub fn host_and_port(text: &str) -> Result<String, &'static str> {
    let fits = |address: &Authority| address.port_u16().is_some() && !address.host().is_empty();
    let address = text.trim().parse().ok().filter(fits);
    address.map(|address| address.to_string()).ok_or("expected a host and a port, such as 10.0.0.5:7420")
}
