//! Reads a sheet of an `.xlsx` or `.ods` workbook as a list.
//!
//! calamine trusts a file's sizes, and drops some of what a cell shows. So it is given a [`copy`] of the
//! workbook, which has been measured, and in which those things are plain text.

mod copy;
mod number;
mod ods;
mod sheet;
mod xlsx;

use calamine::{Ods, Reader, Sheet, SheetType, SheetVisible, Xlsx};
use flipshift_protocol::{ListChoices, Problem};

use self::sheet::{Book, MAX_CELLS};
use crate::{
    ImportedFile,
    archive::{Archive, damaged},
    card,
    list::{
        pairs,
        question::{self, Reading},
    },
};

/// Sheets beyond this many are not listed.
const MAX_SHEETS: usize = 200;
/// Only this many sheets are searched for a list, unless another is chosen.
const MAX_SHEETS_TRIED: usize = 12;

pub fn read_xlsx(archive: Archive, choices: &ListChoices) -> Result<ImportedFile, Problem> {
    read(Book::Xlsx(Box::new(Xlsx::new(xlsx::copy(archive)?).map_err(damaged)?)), choices)
}

pub fn read_ods(archive: Archive, choices: &ListChoices) -> Result<ImportedFile, Problem> {
    read(Book::Ods(Box::new(Ods::new(ods::copy(archive)?).map_err(damaged)?)), choices)
}

fn read(mut book: Book, choices: &ListChoices) -> Result<ImportedFile, Problem> {
    let is_shown = |it: &&Sheet| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible;
    let names: Vec<_> =
        book.sheets().iter().filter(is_shown).take(MAX_SHEETS).map(|it| it.name.clone()).collect();
    let mut answer = |sheet: usize, seen: &mut usize| {
        let name = names.get(sheet.wrapping_sub(1));
        let name = name.ok_or(Problem::NoSuchSheet { sheet, count: names.len() })?;
        let mut imported = pairs::read(book.table(name, seen)?, choices)?;
        if let Some(list) = &mut imported.list {
            list.sheet = Some(sheet);
            list.sheets = names.iter().map(|name| card::shortened(name, 60)).collect();
            list.readings.iter_mut().for_each(|reading| reading.choices.sheet = Some(sheet));
        }
        Ok::<_, Problem>(Reading { choices: ListChoices { sheet: Some(sheet), ..choices.clone() }, imported })
    };
    if let Some(sheet) = choices.sheet {
        return Ok(answer(sheet, &mut 0)?.imported);
    }
    let (sheets, mut seen) = (1..=names.len().min(MAX_SHEETS_TRIED), 0);
    let mut answers: Vec<_> =
        sheets.map_while(|sheet| (seen <= MAX_CELLS).then(|| answer(sheet, &mut seen))).collect();
    let tried = answers.len();
    let is_blank = |it: &Reading| it.imported.pairs.is_empty() && it.imported.notes.is_empty();
    answers.retain(|it| !it.as_ref().is_ok_and(is_blank));
    // A cover or a page of instructions has one column, and comes before the list.
    answers.sort_by_key(|answer| match answer {
        Ok(Reading { imported, .. }) if imported.is_a_deck() => {
            usize::from(imported.pairs.iter().all(|it| it.a == it.b))
        }
        _ => 2,
    });
    let has_others = answers.len() > 1 || names.len() > tried;
    let mut answers = answers.into_iter();
    let first = answers.next().unwrap_or(Err(Problem::FileEmpty))?;
    let name = card::shortened(&names[first.choices.sheet.unwrap_or(1) - 1], 60);
    let doubt = Problem::WhichSheet { sheet: name };
    let mut imported = question::ask(doubt.clone(), first, answers.flatten());
    if has_others && !imported.notes.contains(&doubt) {
        imported.notes.push(doubt);
    }
    Ok(imported)
}
