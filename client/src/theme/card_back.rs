//! The backs of the cards.

use std::fmt::Write;

use super::svg::document;

/// A lattice of diamonds around an emblem, on a card that is 100 wide.
pub(super) fn card_back_svg(height: f32) -> String {
    let middle = height / 2.0;
    let mut lattice = String::new();
    for (row, col) in (-10..=10).flat_map(|row| (-6..=6).map(move |col| (row, col))) {
        if (row + col) % 2 == 0 {
            let (x, y) = (50.0 + col as f32 * 8.0, middle + row as f32 * 10.0);
            _ = write!(lattice, "M{x} {y}m0-6.5l5 6.5-5 6.5-5-6.5z");
        }
    }
    let inset = |by: f32, radius: f32| {
        let (width, height) = (100.0 - 2.0 * by, height - 2.0 * by);
        format!(r#"x="{by}" y="{by}" width="{width}" height="{height}" rx="{radius}""#)
    };
    let (whole, frame) = (inset(0.0, 11.0), inset(7.0, 6.0));
    let body = format!(
        r##"<linearGradient id="dye" x2="1" y2="1"><stop stop-color="#7F6BFF"/><stop offset="1" stop-color="#4D3CC9"/></linearGradient>
        <clipPath id="frame"><rect {frame}/></clipPath>
        <rect {whole} fill="url(#dye)"/>
        <path d="{lattice}" clip-path="url(#frame)" fill="white" opacity=".13"/>
        <rect {frame} fill="none" stroke="white" stroke-opacity=".55" stroke-width="1.6"/>
        <g transform="translate(50 {middle})">
        <circle r="20" fill="#3A2CA6" stroke="#FFC857" stroke-width="1.8"/>
        <path d="M-9-5H9l-5-5M9 5H-9l5 5" fill="none" stroke="#FFC857" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round"/>
        </g>"##
    );
    document(100.0, height, &body)
}
