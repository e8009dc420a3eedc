//! Writes a cell's number as its sheet shows it. calamine gives only the value and the format's code.

use calamine::{ExcelDateTime, ExcelDateTimeType};

/// Excel allows no longer format code.
const MAX_FORMAT_BYTES: usize = 255;

/// Rounds to the fifteen digits that a spreadsheet keeps, so 0.1 + 0.2 is 0.3.
pub fn plain(value: f64) -> String {
    let rounded: f64 = format!("{value:.14e}").parse().unwrap_or(value);
    match rounded.abs() {
        0.0 => "0".into(),
        1e-9..1e21 => rounded.to_string(),
        _ => format!("{rounded:e}"),
    }
}

/// Heeds a percentage, a fraction, decimals, leading zeros and a unit. Thousands are not grouped.
pub fn shown(value: f64, format: &str) -> String {
    let Some([before, digits, after]) = parts(format).filter(|_| value.abs() < 1e15) else {
        return plain(value);
    };
    let size = if after.contains('%') { 100.0 * value.abs() } else { value.abs() };
    let number = match digits.split_once('/') {
        Some((above, below)) => fraction(size, above.contains(' '), below),
        None => decimal(size, &digits),
    };
    format!("{}{before}{number}{after}", if value < 0.0 { "-" } else { "" })
}

/// The text before the digits, their placeholders, and the text after them, in the format's first section.
fn parts(format: &str) -> Option<[String; 3]> {
    let (mut parts, mut at) = <([String; 3], usize)>::default();
    let mut letters = Some(format).filter(|it| it.len() <= MAX_FORMAT_BYTES)?.split(';').next()?.chars();
    while let Some(c) = letters.next() {
        let mut until = |end: char| letters.by_ref().take_while(|&c| c != end).collect::<String>();
        let literal = match c {
            '"' => until('"'),
            '[' => {
                until(']').strip_prefix('$').and_then(|it| it.split('-').next()).unwrap_or_default().into()
            }
            '\\' => letters.next()?.into(),
            '_' | '*' => letters.next().map(|_| String::new())?,
            'E' | 'e' | 'G' | '@' => return None,
            '0'..='9' | '#' | '?' | '.' | ',' | '/' => {
                // Only a fraction has a space among its digits.
                let between = std::mem::take(&mut parts[2]);
                between.trim().is_empty().then(|| parts[1].extend(between.chars().chain([c])))?;
                at = 2;
                continue;
            }
            c => c.into(),
        };
        parts[at] += &literal;
    }
    Some(parts).filter(|_| at == 2)
}

fn decimal(value: f64, digits: &str) -> String {
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let [width, min, max] =
        [whole.matches('0').count(), decimals.matches('0').count(), decimals.len().min(15)];
    // A spreadsheet rounds a half away from zero, and in decimal.
    let scale = 10_f64.powi(max as i32);
    let rounded = plain(value * scale).parse().map_or(value, |scaled: f64| scaled.round() / scale);
    let text = format!("{rounded:.max$}");
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, ""));
    let decimals = format!("{:0<min$}", decimals.trim_end_matches('0'));
    format!("{whole:0>width$}{}{decimals}", if decimals.is_empty() { "" } else { "." })
}

fn fraction(value: f64, is_mixed: bool, below: &str) -> String {
    let whole = if is_mixed { value.trunc() } else { 0.0 };
    let part = value - whole;
    let error = |below: u32| (part - (part * f64::from(below)).round() / f64::from(below)).abs();
    let nearest =
        || (1..10_u32.pow(below.len().min(3) as u32)).min_by(|&a, &b| error(a).total_cmp(&error(b)));
    let below = f64::from(below.parse().ok().filter(|&it| it > 0).or_else(nearest).unwrap_or(1));
    let above = (part * below).round();
    match whole {
        _ if above == 0.0 || below == 1.0 => plain(whole + above),
        0.0 => format!("{above}/{below}"),
        _ => format!("{whole} {above}/{below}"),
    }
}

/// Writes a date as ISO 8601 does, since a workbook does not say in which order its owner reads a date.
pub fn date(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    let clock = |seconds: u64| match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (hours, minutes, 0) => format!("{hours}:{minutes:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    let seconds = |days: f64| (days * 86_400.0).round() as u64;
    if moment.is_duration() || (0.0..1.0).contains(&days) {
        return format!("{}{}", if days < 0.0 { "-" } else { "" }, clock(seconds(days.abs())));
    }
    // LibreOffice counts back for a date before 1900, which calamine cannot. The calendar repeats in 400 years.
    let cycles = if days < 0.0 { 5 } else { 0 };
    let is_1904 = *moment == ExcelDateTime::new(days, ExcelDateTimeType::DateTime, true);
    let seconds = seconds(days + f64::from(cycles * 146_097));
    let whole_days = ExcelDateTime::new((seconds / 86_400) as f64, ExcelDateTimeType::DateTime, is_1904);
    let (year, month, day, ..) = whole_days.to_ymd_hms_milli();
    let year = i32::from(year) - 400 * cycles;
    let time = Some(seconds % 86_400).filter(|&it| it > 0).map(|it| format!(" {}", clock(it)));
    format!("{year:04}-{month:02}-{day:02}{}", time.unwrap_or_default())
}
