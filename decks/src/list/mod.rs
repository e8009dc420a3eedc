//! Reads a list of words, as a spreadsheet, Quizlet or Anki saves it, or as someone has typed it.

mod columns;
mod directives;
mod header;
mod separator;
mod table;

use flipshift_protocol::{Card, Explained, ListChoices, ListReading, Pair, PictureFile, Reason};

use self::{
    directives::Directives,
    table::{Row, Table},
};
use crate::{Excess, Flaw, Found, Note, card};

/// A full deck of the longest cards, in a script of three bytes a letter, takes 3 MB.
const MOST_MIB: usize = 4;

pub fn read(text: &str, choices: &ListChoices) -> Result<Found, Flaw> {
    if text.len() > MOST_MIB << 20 {
        return Err(Excess::Bytes(MOST_MIB).into());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (directives, body) = Directives::take(&text);
    let (table, rival) = separator::split(body, choices.separator.or(directives.separator));
    if table.is_cut_short {
        return Err(Excess::Items.into());
    }
    let table = table.below(directives.lines).cleaned(|cell| directives.words(cell));
    let top = header::find(&table, choices.header.or(directives.has_no_header().then_some(false)));
    let rows = &table.rows[top.rows..];
    let columns = columns::choose(rows, table.most_cells(), top.header, &directives, choices.columns)?;

    let rival = rival.map(|rival| {
        let reason = Reason::of("which_separator")
            .with("used", table.separator.reason())
            .with("other", rival.reason());
        Note::new(
            reason,
            format!(
                "It was split at each {}, though each {} would do too.",
                table.separator.name(),
                rival.name()
            ),
        )
    });
    let mut found = Found { title: top.title, needs_columns: columns.doubt.is_some(), ..Found::default() };
    found
        .notes
        .extend(top.notes.into_iter().chain(top.doubt.clone()).chain(rival.clone()).chain(columns.note));
    for row in rows {
        let (pair, remark) = pair_of(row, &table, columns.sides);
        found.pairs.extend(pair);
        found.notes.extend(remark);
    }
    let mut list = ListReading::default();
    (list.separator, list.header) = (table.separator, top.header.is_some());
    (list.columns, list.first_row) = (columns.sides.map(|index| index + 1), columns.names);
    found.doubt = columns.doubt.or(rival).or(top.doubt);
    (list.doubt, list.doubt_reason) = found.doubt.as_ref().map(|it| (it.to_string(), it.reason())).unzip();
    Ok(Found { list: Some(list), ..found })
}

/// Also gives what must be said of the row.
fn pair_of(row: &Row, table: &Table, sides: [usize; 2]) -> (Option<Pair<PictureFile>>, Option<Note>) {
    let left_out = |reason, why: &str| (None, Some(row.note(reason, &format!("{why}, and was left out."))));
    let lacks = |column: usize| {
        left_out(
            Reason::of("row_lacks_column").with("column", column + 1),
            &format!("has no {}", ordinal(column)),
        )
    };
    let [a, b] = sides.map(|column| row.cell(column));
    let (mark, spills) = (table.separator.name(), row.cells.len() > table.most_cells());
    // Quizlet quotes nothing, and it is the meanings that have commas.
    let (b, remark) = match &row.rest {
        _ if !row.is_intact => {
            return left_out(Reason::of("row_open_quote"), "has a quotation mark that is not closed");
        }
        Some(rest) if spills && table.width == 2 && sides[0] != sides[1] && sides[1] == 1 => {
            let reason = Reason::of("row_split_once").with("separator", table.separator.reason());
            (
                &**rest,
                Some(row.note(
                    reason,
                    &format!("has more than one {mark}. All after the first is its second side."),
                )),
            )
        }
        _ if spills => {
            return left_out(
                Reason::of("row_extra_separator").with("separator", table.separator.reason()),
                &format!("has a {mark} more than the other rows"),
            );
        }
        _ => (b, None),
    };
    match (a, b) {
        ("", "") => left_out(Reason::of("row_empty"), "has nothing in the chosen columns"),
        ("", _) => lacks(sides[0]),
        (_, "") => lacks(sides[1]),
        _ if card::is_too_long(a) || card::is_too_long(b) => {
            (None, Some(row.note(Reason::of("row_too_long"), &card::too_long())))
        }
        _ => (Some(Pair { a: Card::new(None, a.into()), b: Card::new(None, b.into()) }), remark),
    }
}

fn ordinal(column: usize) -> String {
    let words = ["first", "second", "third"].get(column);
    words.map_or(format!("column {}", column + 1), |word| format!("{word} column"))
}
