//! Importing an export, however an editor has saved it.

use flipshift_tests::{assert_keeps_format_1, prelude::*};

const EXPORT: &str = include_str!("../../../fixtures/export-1.jsonl");

/// The text as editors on Windows save it: with a byte order mark and CRLF, in UTF-8 and in either UTF-16.
pub fn as_saved(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

pub fn run(folder: &Path, task: &str, file: &str) -> Result<String, String> {
    run_command(server_command(&folder.join("data")).arg(task).arg(folder.join(file)))
}

#[test]
fn an_export_of_format_1_is_imported_whole_however_it_was_saved() {
    let export = EXPORT.replace("Ada", "Åsa 🦊");
    assert_ne!(export, EXPORT);
    for bytes in as_saved(&export) {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("saved"), bytes).unwrap();
        run(folder.path(), "import", "saved").unwrap();
        run(folder.path(), "export", "again").unwrap();
        assert_keeps_format_1(&export, &fs::read_to_string(folder.path().join("again")).unwrap());
    }
}

#[test]
fn an_export_that_cannot_be_read_whole_is_refused_with_its_line() {
    let folder = tempdir().unwrap();
    let latin_1 = EXPORT.replace("Ada", "Åsa").chars().map(|letter| letter as u8).collect();
    let header = EXPORT.lines().next().unwrap();
    for (bytes, reason) in [
        (latin_1, "is not Unicode text"),
        (EXPORT.repeat(2).into_bytes(), "comes after the end of the export"),
        (format!("{header}\n{}", "[".repeat(17 << 20)).into_bytes(), "line 2 is too long"),
    ] {
        fs::write(folder.path().join("bad"), bytes).unwrap();
        assert_contains(&run(folder.path(), "import", "bad").unwrap_err(), reason);
    }
    fs::write(folder.path().join("good"), EXPORT).unwrap();
    run(folder.path(), "import", "good").unwrap();
}
