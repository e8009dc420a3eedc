//! Standings as a workbook, whose cells have types and so read the same in every region.

use flipshift_host::challenges::ChallengeSnapshot;
use flipshift_protocol::{Standing, WorkbookLabels, WorkbookQuery};
use rust_xlsxwriter::{ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

pub const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

const DAY_SECONDS: i64 = 24 * 60 * 60;
/// The title, the date and an empty row are above the headings.
const HEADINGS_ROW: u32 = 3;

pub fn results(snapshot: &ChallengeSnapshot, query: &WorkbookQuery) -> Result<Vec<u8>, XlsxError> {
    let WorkbookQuery { labels, utc_offset_minutes } = query;
    let (terms, mut sheet) = (&snapshot.state.record.terms, Worksheet::new());
    let score = if terms.settings.rules.cards().is_some() { &labels.pairs } else { &labels.points };
    let headings = [&labels.rank, &labels.name, &labels.status, &labels.turns, score, &labels.seconds];
    let heading = Format::new().set_bold().set_border_bottom(FormatBorder::Thin);
    sheet.write_row_with_format(HEADINGS_ROW, 0, headings, &heading)?;
    for (row, standing) in (HEADINGS_ROW + 1..).zip(snapshot.standings.counted()) {
        write_standing(&mut sheet, row, standing, labels, snapshot.state.is_open())?;
    }
    let (date, as_date) = local_date(snapshot.played_at, *utc_offset_minutes)?;
    sheet.write_string(1, 0, &labels.date)?.write_datetime_with_format(1, 1, date, &as_date)?;
    // The columns are fitted before the title is written, which may run on over them.
    sheet.autofit();
    sheet.write_string_with_format(0, 0, &terms.title, &Format::new().set_bold().set_font_size(14))?;
    sheet.set_freeze_panes(HEADINGS_ROW + 1, 0)?.set_repeat_rows(HEADINGS_ROW, HEADINGS_ROW)?;
    let mut workbook = Workbook::new();
    sheet.set_name(snapshot.state.record.code.as_str())?;
    workbook.push_worksheet(sheet);
    workbook.save_to_buffer()
}

/// Gives the reader's date at a time in seconds since 1970, and the format for its cell.
pub fn local_date(time: u64, utc_offset_minutes: i16) -> Result<(ExcelDateTime, Format), XlsxError> {
    let local_time = time as i64 + 60 * i64::from(utc_offset_minutes);
    let date = ExcelDateTime::from_timestamp(local_time - local_time % DAY_SECONDS)?;
    Ok((date, Format::new().set_num_format("yyyy-mm-dd").set_align(FormatAlign::Left)))
}

fn write_standing(
    sheet: &mut Worksheet,
    row: u32,
    standing: &Standing,
    labels: &WorkbookLabels,
    is_open: bool,
) -> Result<(), XlsxError> {
    let name = match standing.name_struck {
        true => labels.nameless.replace(WorkbookLabels::NUMBER, &standing.entrant.to_string()),
        false => standing.name.clone(),
    };
    let status = match standing {
        Standing { gave_up: true, .. } => &labels.gave_up,
        Standing { cut_off: true, .. } => &labels.cut_off,
        Standing { finished: true, .. } => &labels.finished,
        Standing { turns: 1.., .. } if is_open => &labels.playing,
        _ => &labels.not_started,
    };
    sheet.write(row, 0, standing.rank.map(|rank| rank as f64))?;
    sheet.write_string(row, 1, name)?.write_string(row, 2, status)?;
    sheet.write_number(row, 3, standing.turns as f64)?.write_number(row, 4, standing.score as f64)?;
    if let Some(ms) = standing.duration_ms {
        sheet.write_number_with_format(row, 5, ms as f64 / 1000.0, &Format::new().set_num_format("0.0"))?;
    }
    Ok(())
}
