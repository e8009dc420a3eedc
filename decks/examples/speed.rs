//! Times the reading of lists: `cargo run --release -p flipshift-decks --example speed`

use std::{
    io::{Cursor, Write},
    time::{Duration, Instant},
};

use flipshift_decks::read;
use flipshift_protocol::ListChoices;
use zip::{ZipWriter, write::SimpleFileOptions};

fn rows(count: usize, pattern: &str) -> String {
    let row = |number: usize| {
        let row = pattern.replace("$a", "la palabra $n").replace("$b", "the word number $n");
        row.replace("$n", &number.to_string())
    };
    (1..=count).map(row).collect()
}

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn xlsx(count: usize) -> Vec<u8> {
    let link = |kind: &str, to: &str| {
        format!(
            "<Relationships><Relationship Id='a' Type='/relationships/{kind}' Target='{to}'/></Relationships>"
        )
    };
    let rows = rows(count, "<row><c t='str'><v>$a</v></c><c t='str'><v>$b</v></c></row>");
    zip(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "sheet.xml")),
        ("xl/workbook.xml", "<workbook><sheet name='a' r:id='a'/></workbook>"),
        ("xl/sheet.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

fn ods(count: usize) -> Vec<u8> {
    let cell = |text| {
        format!("<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>")
    };
    let rows = rows(count, &format!("<table:table-row>{}{}</table:table-row>", cell("$a"), cell("$b")));
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", ""),
        ("content.xml", &format!("<table:table table:name='a'>{rows}</table:table>")),
    ])
}

/// The best of eleven times, and what came of it.
fn timed(file: &[u8]) -> String {
    let once = |_| {
        let start = Instant::now();
        let pairs = read("", file, &ListChoices::default()).map(|found| found.pairs.len());
        (start.elapsed(), pairs.map_or("refused".into(), |count| format!("{count} pairs")))
    };
    let mut times: Vec<(Duration, String)> = (0..11).map(once).collect();
    times.sort();
    format!("{:.1} ms, {}", 1000.0 * times[0].0.as_secs_f64(), times[0].1)
}

fn main() {
    println!("| Form | 100 rows | 1,000 rows | 10,000 rows |\n| --- | --- | --- | --- |");
    let show = |name: &str, write: &dyn Fn(usize) -> Vec<u8>| {
        println!("| {name} | {} |", [100, 1000, 10_000].map(|count| timed(&write(count))).join(" | "));
    };
    for (name, pattern) in [
        ("CSV", "$a,$b\n"),
        ("CSV of five columns", "$a,$b,a noun,see also $n,\"$a, $b\"\n"),
        ("Typed and numbered", "$n. $a - $b, or so\n"),
        ("Anki's HTML", "<b>$a</b>\t<div>$b</div>[sound:$n.mp3]\n"),
        ("A line for each side", "$a\n$b\n\n"),
        ("All on one line", "$a:$b;"),
    ] {
        show(name, &|count| rows(count, pattern).into_bytes());
    }
    show("`.xlsx`", &xlsx);
    show("`.ods`", &ods);
}
