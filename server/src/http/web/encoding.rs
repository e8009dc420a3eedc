//! Chooses among the files that were compressed ahead of time.

use axum::http::{HeaderMap, header};

#[derive(Clone, Copy)]
pub struct Encoding {
    /// The name in `Content-Encoding`.
    pub coding: Option<&'static str>,
    /// What is added to the file's name.
    pub suffix: &'static str,
}

const SMALLEST_FIRST: [Encoding; 3] = [
    Encoding { coding: Some("br"), suffix: ".br" },
    Encoding { coding: Some("gzip"), suffix: ".gz" },
    Encoding { coding: None, suffix: "" },
];

impl Encoding {
    /// The encodings that the client can read, the smallest first.
    pub fn accepted(headers: &HeaderMap) -> impl Iterator<Item = Self> {
        SMALLEST_FIRST.into_iter().filter(|encoding| encoding.coding.is_none_or(|it| accepts(headers, it)))
    }
}

fn accepts(headers: &HeaderMap, coding: &str) -> bool {
    let lines = headers.get_all(header::ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let ruled_out = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(coding) && !ruled_out
    })
}
