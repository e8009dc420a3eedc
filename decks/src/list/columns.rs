//! Chooses the two columns of a list that are its cards.

use flipshift_protocol::Problem;

use super::{
    decoration::{counts_up, without_bullet},
    header::is_metadata_name,
    table::{Row, Table},
};
use crate::{card, cloze};

pub struct Columns {
    /// The columns of the two sides, from 0. A list of one column has it for both.
    pub sides: [usize; 2],
    /// Other columns that could be meant.
    pub others: Vec<[usize; 2]>,
    /// Each column's header, or else its first cell.
    pub names: Vec<String>,
    /// Says which columns were left out.
    pub note: Option<Problem>,
    /// Lists the columns that could be the cards, if there are more than two.
    pub candidates: Option<String>,
}

/// The `rows` are the table's rows below its `header`.
pub fn choose(
    table: &Table,
    rows: &[Row],
    header: Option<&Row>,
    given: Option<[usize; 2]>,
) -> Result<Columns, Problem> {
    let widest = header.into_iter().chain(rows).map(|row| row.cells.len()).max().unwrap_or(0);
    // A person who asks for a third column knows that it is no part of the second.
    let asked_for = given.map_or(0, |[a, b]| a.max(b).min(table.usual));
    let count = widest.min(table.width.max(asked_for)).max(1);
    let name = |column: usize| {
        let mut cells = header.into_iter().chain(rows).map(|row| row.cell(column));
        card::shortened(cells.find(|cell| !cell.is_empty()).unwrap_or_default(), 30)
    };
    let names: Vec<String> = (0..count).map(name).collect();
    if let Some(given) = given {
        if let Some(column) = given.into_iter().find(|column| !(1..=count).contains(column)) {
            return Err(Problem::NoSuchColumn { column, count });
        }
        let sides = given.map(|column| column - 1);
        return Ok(Columns { sides, others: Vec::new(), names, note: None, candidates: None });
    }

    // A cloze is a pair by itself, whatever stands beside it.
    let rows: Vec<_> = rows.iter().filter(|row| !row.filled().any(cloze::is_in)).collect();
    let cells = |column: usize| rows.iter().map(move |row| row.cell(column));
    let is_used = |column: &usize| !names[*column].is_empty() && !table.metadata_columns.contains(column);
    let mut used: Vec<usize> = (0..count).filter(is_used).collect();
    used.retain(|&column| !cells(column).all(|cell| without_bullet(cell) == Some("")));
    let is_named_aside = |column: usize| header.is_some_and(|row| is_metadata_name(row.cell(column)));
    let is_aside = |column: usize| {
        let numbers = || cells(column).map(|cell| cell.trim_end_matches(['.', ')']).parse().ok());
        let is_numbering = column == used[0] && numbers().all(|it| it.is_some()) && counts_up(numbers());
        let is_remarks = 2 * cells(column).filter(|cell| !cell.is_empty()).count() < rows.len();
        let has_words = |column: usize| cells(column).any(|cell| cell.contains(char::is_alphabetic));
        // In "1, H, hydrogen" the numbers may be meant, but the note names them.
        let counts_rows = is_numbering && used[1..].iter().all(|&other| has_words(other));
        counts_rows || is_remarks || is_named_aside(column)
    };
    // Among two columns, a mostly empty one is an unfinished side. Among more, it holds remarks.
    let mut meant: Vec<usize> = used.iter().copied().filter(|&it| used.len() > 2 && !is_aside(it)).collect();
    if meant.len() < 2 {
        meant.clone_from(&used);
    }
    let listed = |columns: &[usize]| {
        let each = columns.iter().map(|&column| format!("{} ({})", column + 1, names[column]));
        each.collect::<Vec<_>>().join(", ")
    };
    let first = meant.first().copied().unwrap_or(0);
    let unused: Vec<usize> = used.iter().copied().filter(|column| !meant.contains(column)).collect();
    // The first column is most often a side, even beside one that is half empty.
    let with_first = meant.iter().skip(2).chain(&unused).filter(|&&it| it > first && !is_named_aside(it));
    let without = meant.windows(2).skip(1).map(|two| [two[0], two[1]]);
    let others = with_first.map(|&other| [first, other]).chain(without).take(10).collect();
    let candidates = (meant.len() > 2).then(|| listed(&meant));
    let note = (!unused.is_empty()).then(|| Problem::ColumnsUnused { columns: listed(&unused) });
    Ok(Columns { sides: [first, meant.get(1).copied().unwrap_or(first)], others, names, note, candidates })
}
