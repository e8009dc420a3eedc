//! Results as a CSV file that a spreadsheet opens whole, and in which it runs nothing.

use std::iter::once;

use flipshift_protocol::{Lesson, LessonKind, LessonResult, Sheet, SheetRow, Standing};

/// Without this mark, Excel takes the file for one in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// These begin a formula. Excel in East Asia also takes the wide forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn results(standings: &[Standing]) -> Vec<u8> {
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
    write(once(header).chain(standings.iter().map(row)))
}

/// Homework has two columns, and a challenge one. A heading has its lesson's code, since titles repeat.
pub fn sheet(Sheet { lessons, pupils, .. }: &Sheet) -> Vec<u8> {
    let headings = |lesson: &Lesson| {
        let start = format!("{} ({})", as_text(&lesson.title), lesson.code);
        measures(lesson.kind).iter().map(move |measure| format!("{start} {measure}"))
    };
    let row = |pupil: &SheetRow| {
        let mut cells = vec![as_text(&pupil.name)];
        for (index, lesson) in lessons.iter().enumerate() {
            match pupil.result(index) {
                Some(LessonResult::Homework(it)) => {
                    cells.extend([it.days, it.known].map(|it| it.to_string()))
                }
                Some(LessonResult::Turns(number) | LessonResult::Points(number)) => {
                    cells.push(number.to_string())
                }
                Some(LessonResult::Unfinished) => cells.push("unfinished".into()),
                None => cells.extend(measures(lesson.kind).iter().map(|_| String::new())),
            }
        }
        cells
    };
    let header: Vec<_> = once("name".into()).chain(lessons.iter().flat_map(headings)).collect();
    write(once(header).chain(pupils.iter().map(row)))
}

fn measures(kind: LessonKind) -> &'static [&'static str] {
    match kind {
        LessonKind::Homework => &["days", "known"],
        LessonKind::Cards => &["turns"],
        LessonKind::Tiles => &["points"],
    }
}

fn write(records: impl Iterator<Item = impl IntoIterator<Item = String>>) -> Vec<u8> {
    let mut file =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    records.for_each(|record| file.write_record(record).expect("memory takes any row"));
    file.into_inner().expect("memory takes any row")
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
