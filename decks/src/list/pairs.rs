//! Makes the cards of a table, and a note for every row that makes none.

use flipshift_protocol::{Card, ListChoices, ListReading, Pair, Problem};

use super::{
    columns::{self, Columns},
    decoration, header,
    question::{self, Reading},
    table::{MAX_ROWS, Row, Table},
};
use crate::{ImportedFile, card, cloze};

/// Makes the cards. If it has doubts, it asks about the columns first, since a header is easier to judge in the right ones.
pub fn read(mut table: Table, choices: &ListChoices) -> Result<ImportedFile, Problem> {
    if table.is_cut_short {
        return Err(Problem::TooManyRows);
    }
    let had_media = decoration::remove(&mut table);
    let answer = |choices: ListChoices| {
        let top = header::find(&table.rows, choices.header.or(table.has_no_header.then_some(false)));
        let (mut imported, columns) = cards(&table, &top, &choices)?;
        imported.notes.extend(had_media.then_some(Problem::MediaLeftOut));
        Ok::<_, Problem>((Reading { choices, imported }, top, columns))
    };
    let other = |choices| answer(choices).ok().map(|(answer, ..)| answer);
    let (mut first, top, columns) = answer(choices.clone())?;
    let header_doubt = top.is_in_doubt.then(|| match &table.rows[top.titles] {
        row if top.has_header => row.note(|number, text| Problem::RowMaybePair { number, text }),
        row => row.note(|number, text| Problem::RowMaybeHeader { number, text }),
    });
    if let Some(candidates) = columns.candidates {
        let with =
            |sides: [usize; 2]| ListChoices { columns: Some(sides.map(|it| it + 1)), ..choices.clone() };
        let others = columns.others.into_iter().map(with).filter_map(other);
        first.choices = with(columns.sides);
        let mut imported =
            question::ask(Problem::WhichColumns { columns: candidates.clone() }, first, others);
        imported.needs_columns =
            imported.list.as_ref().is_some_and(|list| list.doubt.is_some()).then_some(candidates);
        imported.notes.splice(..0, header_doubt);
        Ok(imported)
    } else if let Some(doubt) = header_doubt {
        first.choices.header = Some(top.has_header);
        let opposite = other(ListChoices { header: Some(!top.has_header), ..choices.clone() });
        Ok(question::ask(doubt, first, opposite.into_iter()))
    } else {
        Ok(first.imported)
    }
}

fn cards(
    table: &Table,
    top: &header::ListStart,
    choices: &ListChoices,
) -> Result<(ImportedFile, Columns), Problem> {
    let (titles, rows) = table.rows.split_at(top.titles);
    let (header, rows) = rows.split_at(usize::from(top.has_header));
    let columns = columns::choose(table, rows, header.first(), choices.columns)?;

    let mut titles: Vec<_> = titles.iter().chain(&table.headings).collect();
    titles.sort_by_key(|row| row.number);
    let is_on_top = |title: &&&Row| rows.first().is_some_and(|first| title.number < first.number);
    let title = titles.first().filter(is_on_top).and_then(|row| row.filled().next()).unwrap_or_default();
    let mut imported = ImportedFile { title: title.into(), ..ImportedFile::default() };
    let as_header = |row: &Row| row.note(|number, text| Problem::RowHeader { number, text });
    let as_title = |row: &&Row| row.note(|number, text| Problem::RowTitle { number, text });
    imported.notes.extend(titles.iter().map(as_title).chain(header.iter().map(as_header)));
    imported.notes.extend(columns.note.clone());
    for row in rows {
        // A page can have several tables, each with the header.
        if header.first().is_some_and(|header| row.is_ruled || row.is_full() && row.cells == header.cells) {
            imported.notes.push(as_header(row));
            continue;
        }
        let (pairs, note) = pairs_of(row, table, &columns);
        imported.notes.extend(note);
        imported.pairs.extend(pairs.into_iter().map(|sides| {
            let [a, b] = sides.map(|text| Card::new(None, text));
            if choices.swap { Pair { a: b, b: a } } else { Pair { a, b } }
        }));
        if imported.pairs.len() > MAX_ROWS {
            return Err(Problem::TooManyRows);
        }
    }
    let list = ListReading {
        separator: table.separator,
        header: top.has_header,
        swap: choices.swap,
        columns: columns.sides.map(|index| index + 1),
        first_row: columns.names.clone(),
        ..ListReading::default()
    };
    Ok((ImportedFile { list: Some(list), ..imported }, columns))
}

/// Gives the row's pairs, and any note about it.
fn pairs_of(row: &Row, table: &Table, columns: &Columns) -> (Vec<[String; 2]>, Option<Problem>) {
    let left_out = |note: &dyn Fn(usize, String) -> Problem| (Vec::new(), Some(row.note(note)));
    let too_long = || left_out(&|number, text| Problem::RowTooLong { number, text });
    let lacks =
        |index: usize| left_out(&|number, text| Problem::RowLacksColumn { number, text, column: index + 1 });
    if !row.is_intact {
        return left_out(&|number, text| Problem::RowOpenQuote { number, text });
    }
    if let Some(text) = row.filled().find(|cell| cloze::is_in(cell)) {
        return cloze::pairs(text).map_or_else(too_long, |pairs| (pairs, None));
    }
    let (sides, width) = (columns.sides, table.width.max(columns.names.len()));
    let separator = table.separator;
    let (mut texts, mut note) = (sides.map(|column| row.cell(column)), None);
    if row.cells.len() > width {
        // Quizlet quotes nothing, and it is the meanings that have commas.
        let Some(rest) = row.rest.as_ref().filter(|_| width == 2 && sides[0] != sides[1]) else {
            return left_out(&|number, text| Problem::RowExtraSeparator { number, text, separator });
        };
        texts[usize::from(sides[1] == 1)] = rest;
        // A side of several lines is nothing to remark on.
        note = (!row.source.contains('\n'))
            .then(|| row.note(|number, text| Problem::RowSplitOnce { number, text, separator }));
    }
    match texts {
        ["", ""] => left_out(&|number, text| Problem::RowEmpty { number, text }),
        ["", _] => lacks(sides[0]),
        [_, ""] => lacks(sides[1]),
        _ if texts.into_iter().any(card::is_too_long) => too_long(),
        _ => (vec![texts.map(str::to_owned)], note),
    }
}
