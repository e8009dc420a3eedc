//! Standings as a CSV file that a spreadsheet opens whole, and in which it runs nothing.

use flipshift_protocol::Standing;

/// Without this mark, Excel takes the file for one in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// These begin a formula. Excel in East Asia also takes the wide forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn results(standings: &[Standing]) -> String {
    let header = ["rank", "name", "finished", "turns", "score", "seconds"].map(String::from);
    let row = |it: &Standing| {
        [
            it.rank.map(|rank| rank.to_string()).unwrap_or_default(),
            as_text(&it.name),
            it.finished.to_string(),
            it.turns.to_string(),
            it.score.to_string(),
            it.duration_ms.map(|ms| format!("{}.{}", ms / 1000, ms % 1000 / 100)).unwrap_or_default(),
        ]
    };
    let mut file =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    for record in [header].into_iter().chain(standings.iter().map(row)) {
        file.write_record(record).expect("memory takes any row");
    }
    String::from_utf8(file.into_inner().expect("memory takes any row")).expect("it was made of text")
}

/// Where lists are split at semicolons, as in much of Europe, a cell also begins after each of those.
fn as_text(name: &str) -> String {
    let guarded = |cell: &str| {
        let runs =
            cell.trim_start_matches(|c: char| c == '"' || c.is_whitespace()).starts_with(FORMULA_SIGNS);
        if runs { format!("'{cell}") } else { cell.to_owned() }
    };
    name.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
