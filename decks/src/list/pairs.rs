//! Makes the cards of a table, and a note for every row that makes none.

use flipshift_protocol::{Card, ListChoices, ListReading, Pair, Reason, Separator};

use super::{
    columns::{self, Columns},
    decoration, header,
    question::{self, Answer},
    table::{MOST_ROWS, Row, Table},
};
use crate::{ImportError, ImportedFile, LimitExceeded, Note, card, cloze};

/// Asks about the columns first, since a header is easier to judge in the right ones.
pub fn read(mut table: Table, choices: &ListChoices) -> Result<ImportedFile, ImportError> {
    if table.is_cut_short {
        return Err(LimitExceeded::Items.into());
    }
    let had_media = decoration::remove(&mut table);
    let answer = |choices: ListChoices| {
        let top = header::find(&table.rows, choices.header.or(table.has_no_header.then_some(false)));
        let (mut found, columns) = cards(&table, &top, &choices)?;
        found.notes.extend(had_media.then(|| {
            Note::new(Reason::of("media_left_out"), "The list's pictures and sounds were left out.")
        }));
        Ok::<_, ImportError>((Answer { choices, found }, top, columns))
    };
    let other = |choices| answer(choices).ok().map(|(answer, ..)| answer);
    let (mut first, top, columns) = answer(choices.clone())?;
    let header_doubt = top.is_in_doubt.then(|| match &table.rows[top.titles] {
        row if top.has_header => {
            row.note(Reason::of("row_maybe_pair"), "may be a pair, though it looks like a header.")
        }
        row => row.note(Reason::of("row_maybe_header"), "was kept as a pair, though it may be a header."),
    });
    if let Some(doubt) = columns.doubt {
        let with =
            |sides: [usize; 2]| ListChoices { columns: Some(sides.map(|it| it + 1)), ..choices.clone() };
        let others = columns.others.into_iter().map(with).filter_map(other);
        first.choices = with(columns.sides);
        let mut found = question::ask(doubt.clone(), first, others);
        found.needs_columns = found.list.as_ref().is_some_and(|list| list.doubt.is_some()).then_some(doubt);
        found.notes.splice(..0, header_doubt);
        Ok(found)
    } else if let Some(doubt) = header_doubt {
        first.choices.header = Some(top.has_header);
        let opposite = other(ListChoices { header: Some(!top.has_header), ..choices.clone() });
        Ok(question::ask(doubt, first, opposite.into_iter()))
    } else {
        Ok(first.found)
    }
}

fn cards(
    table: &Table,
    top: &header::Top,
    choices: &ListChoices,
) -> Result<(ImportedFile, Columns), ImportError> {
    let (titles, rows) = table.rows.split_at(top.titles);
    let (header, rows) = rows.split_at(usize::from(top.has_header));
    let columns = columns::choose(table, rows, header.first(), choices.columns)?;

    let mut titles: Vec<_> = titles.iter().chain(&table.headings).collect();
    titles.sort_by_key(|row| row.number);
    let is_on_top = |title: &&&Row| rows.first().is_some_and(|first| title.number < first.number);
    let title = titles.first().filter(is_on_top).and_then(|row| row.filled().next()).unwrap_or_default();
    let mut found = ImportedFile { title: title.into(), ..ImportedFile::default() };
    let as_header = |row: &Row| row.note(Reason::of("row_header"), "was taken as a header, and left out.");
    let as_title = |row: &&Row| row.note(Reason::of("row_title"), "was taken as a title, and left out.");
    found
        .notes
        .extend(titles.iter().map(as_title).chain(header.iter().map(as_header)).chain(columns.note.clone()));
    for row in rows {
        // A page can have several tables, each with the header.
        if header.first().is_some_and(|header| row.is_ruled || row.is_full() && row.cells == header.cells) {
            found.notes.push(as_header(row));
            continue;
        }
        let (pairs, remark) = pairs_of(row, table, &columns);
        found.notes.extend(remark);
        found.pairs.extend(pairs.into_iter().map(|sides| {
            let [a, b] = sides.map(|text| Card::new(None, text));
            if choices.swap { Pair { a: b, b: a } } else { Pair { a, b } }
        }));
        if found.pairs.len() > MOST_ROWS {
            return Err(LimitExceeded::Items.into());
        }
    }
    let mut list = ListReading::default();
    (list.separator, list.header, list.swap) = (table.separator, top.has_header, choices.swap);
    (list.columns, list.first_row) = (columns.sides.map(|index| index + 1), columns.names.clone());
    Ok((ImportedFile { list: Some(list), ..found }, columns))
}

/// Also gives what must be said of the row.
fn pairs_of(row: &Row, table: &Table, columns: &Columns) -> (Vec<[String; 2]>, Option<Note>) {
    let left_out =
        |reason, why: &str| (Vec::new(), Some(row.note(reason, &format!("{why}, and was left out."))));
    let too_long = || (Vec::new(), Some(row.note(Reason::of("row_too_long"), &card::too_long())));
    let lacks = |column: usize| {
        left_out(
            Reason::of("row_lacks_column").with("column", column + 1),
            &format!("has no {}", ordinal(column)),
        )
    };
    if !row.is_intact {
        return left_out(Reason::of("row_open_quote"), "has a quotation mark that is not closed");
    }
    if let Some(text) = row.filled().find(|cell| cloze::is_in(cell)) {
        return cloze::pairs(text).map_or_else(too_long, |pairs| (pairs, None));
    }
    let (sides, width) = (columns.sides, table.width.max(columns.names.len()));
    let mark = if table.separator == Separator::Other { "separator" } else { table.separator.name() };
    let of_separator = |reason: Reason| reason.with("separator", table.separator.reason());
    let (mut texts, mut remark) = (sides.map(|column| row.cell(column)), None);
    if row.cells.len() > width {
        // Quizlet quotes nothing, and it is the meanings that have commas.
        let Some(rest) = row.rest.as_ref().filter(|_| width == 2 && sides[0] != sides[1]) else {
            let why = format!("has a {mark} more than the other rows");
            return left_out(of_separator(Reason::of("row_extra_separator")), &why);
        };
        texts[usize::from(sides[1] == 1)] = rest;
        let why = format!("has more than one {mark}. All after the first is its second side.");
        // A side of several lines is nothing to remark on.
        remark =
            (!row.source.contains('\n')).then(|| row.note(of_separator(Reason::of("row_split_once")), &why));
    }
    match texts {
        ["", ""] => left_out(Reason::of("row_empty"), "has nothing in the chosen columns"),
        ["", _] => lacks(sides[0]),
        [_, ""] => lacks(sides[1]),
        _ if texts.into_iter().any(card::is_too_long) => too_long(),
        _ => (vec![texts.map(str::to_owned)], remark),
    }
}

fn ordinal(column: usize) -> String {
    let words = ["first", "second", "third"].get(column);
    words.map_or(format!("column {}", column + 1), |word| format!("{word} column"))
}
