//! A teacher's sheet as a workbook. Each lesson has its title, its date, and what its columns count.

use flipshift_protocol::{LessonKind, LessonResult, Sheet, WorkbookLabels, WorkbookQuery};
use rust_xlsxwriter::{ColNum, Format, FormatAlign, FormatBorder, Workbook, XlsxError};

use super::workbook::local_date;

const TITLES_ROW: u32 = 0;
const DATES_ROW: u32 = 1;
const MEASURES_ROW: u32 = 2;

/// These are in characters.
const NAME_WIDTH: f64 = 28.0;
const COLUMN_WIDTH: f64 = 12.0;

pub fn write(Sheet { lessons, pupils, .. }: &Sheet, query: &WorkbookQuery) -> Result<Vec<u8>, XlsxError> {
    let (WorkbookQuery { labels, utc_offset_minutes }, mut workbook) = (query, Workbook::new());
    let sheet = workbook.add_worksheet();
    let title = Format::new().set_bold().set_text_wrap().set_align(FormatAlign::Top);
    let heading = Format::new().set_bold().set_border_bottom(FormatBorder::Thin);
    sheet.write_string_with_format(TITLES_ROW, 0, &labels.title, &title.clone().set_font_size(14))?;
    sheet.write_string_with_format(MEASURES_ROW, 0, &labels.name, &heading)?;

    let (mut columns, mut next): (Vec<ColNum>, ColNum) = (Vec::new(), 1);
    for lesson in lessons {
        let measures: &[&String] = match lesson.kind {
            LessonKind::Homework => &[&labels.days, &labels.known],
            LessonKind::Cards => &[&labels.turns],
            LessonKind::Tiles => &[&labels.points],
        };
        let (date, as_date) = local_date(lesson.set_at, *utc_offset_minutes)?;
        sheet.write_string_with_format(TITLES_ROW, next, &lesson.title, &title)?;
        sheet.write_datetime_with_format(DATES_ROW, next, date, &as_date)?;
        sheet.write_row_with_format(MEASURES_ROW, next, measures.iter().copied(), &heading)?;
        columns.push(next);
        next += measures.len() as ColNum;
    }
    for (row, pupil) in (MEASURES_ROW + 1..).zip(pupils) {
        let nameless = |number: usize| labels.nameless.replace(WorkbookLabels::NUMBER, &number.to_string());
        sheet.write_string(row, 0, pupil.nameless.map_or_else(|| pupil.name.clone(), nameless))?;
        for &(lesson, result) in &pupil.results {
            let column = columns[lesson];
            match result {
                LessonResult::Homework(it) => {
                    sheet.write_row(row, column, [it.days as f64, it.known as f64])?
                }
                LessonResult::Turns(it) | LessonResult::Points(it) => {
                    sheet.write_number(row, column, it as f64)?
                }
                LessonResult::Unfinished => sheet.write_string(row, column, &labels.unfinished)?,
            };
        }
    }
    sheet.set_column_range_width(1, next, COLUMN_WIDTH)?.set_column_width(0, NAME_WIDTH)?;
    sheet.set_freeze_panes(MEASURES_ROW + 1, 1)?.set_landscape();
    sheet.set_repeat_rows(TITLES_ROW, MEASURES_ROW)?.set_repeat_columns(0, 0)?;
    workbook.save_to_buffer()
}
