//! Chooses the two columns of a list that are its cards.

use flipshift_protocol::Reason;

use super::{directives::Directives, header::is_bookkeeping, table::Row};
use crate::{Flaw, Note, card};

pub struct Columns {
    /// From 0. A list of one column has it for both.
    pub sides: [usize; 2],
    /// Each column's header, or else its first cell.
    pub names: Vec<String>,
    /// Says which were left out.
    pub note: Option<Note>,
    /// Set if others could be meant.
    pub doubt: Option<Note>,
}

pub fn choose(
    rows: &[Row],
    most_cells: usize,
    header: Option<&Row>,
    directives: &Directives,
    said: Option<[usize; 2]>,
) -> Result<Columns, Flaw> {
    let count =
        header.into_iter().chain(rows).map(|row| row.cells.len()).max().unwrap_or(0).clamp(1, most_cells);
    let filled = |column: usize| rows.iter().filter(|row| !row.cell(column).is_empty()).count();
    let name = |column: usize| {
        let mut cells = header.into_iter().chain(rows).map(|row| row.cell(column));
        card::shortened(cells.find(|cell| !cell.is_empty()).unwrap_or_default(), 30)
    };
    let names: Vec<String> = (0..count).map(name).collect();
    if let Some(said) = said {
        return match said.into_iter().find(|column| !(1..=count).contains(column)) {
            Some(wanted) => Err(Flaw::NoSuchColumn { wanted, columns: count }),
            None => Ok(Columns { sides: said.map(|column| column - 1), names, note: None, doubt: None }),
        };
    }

    let used: Vec<usize> = (0..count)
        .filter(|column| !names[*column].is_empty() && !directives.bookkeeping.contains(column))
        .collect();
    let mut meant = used.clone();
    // Of two, the emptier one is a side that is not finished. Of more, it is a column of remarks.
    if meant.len() > 2 {
        let is_remarks = |column: usize| 2 * filled(column) < rows.len();
        meant.retain(|&column| {
            !is_remarks(column) && !header.is_some_and(|row| is_bookkeeping(row.cell(column)))
        });
        if meant.len() < 2 {
            meant.clone_from(&used);
        }
    }
    let listed = |columns: &[usize]| {
        let each = columns.iter().map(|&column| format!("{} ({})", column + 1, names[column]));
        each.collect::<Vec<_>>().join(", ")
    };
    let first = meant.first().copied().unwrap_or(0);
    let sides = [first, meant.get(1).copied().unwrap_or(first)];
    let doubt = (meant.len() > 2).then(|| {
        Note::new(
            Reason::of("which_columns").with("columns", listed(&meant)),
            format!("Any two of these columns could be the cards: {}.", listed(&meant)),
        )
    });
    let others: Vec<usize> = used.into_iter().filter(|column| !meant.contains(column)).collect();
    let note = (!others.is_empty()).then(|| {
        Note::new(
            Reason::of("columns_unused").with("columns", listed(&others)),
            format!("These columns make no cards of their own: {}.", listed(&others)),
        )
    });
    Ok(Columns { sides, names, note, doubt })
}
