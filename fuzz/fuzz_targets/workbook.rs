//! The readers of workbooks. The input is their XML, since a changed byte in a ZIP file only fails its checksum.

#![no_main]

mod cards;

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const PACKAGE: &[u8] =
    b"<Relationships><Relationship Type='/relationships/officeDocument' Target='xl/workbook.xml'/></Relationships>";
const LINKS: &[u8] =
    b"<Relationships><Relationship Id='a' Type='/worksheet' Target='sheet.xml'/></Relationships>";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let parts = match input.split(|&byte| byte == 0).collect::<Vec<_>>()[..] {
        [workbook, strings, styles, sheet] => vec![
            ("_rels/.rels", PACKAGE),
            ("xl/_rels/workbook.xml.rels", LINKS),
            ("xl/workbook.xml", workbook),
            ("xl/sharedStrings.xml", strings),
            ("xl/styles.xml", styles),
            ("xl/sheet.xml", sheet),
        ],
        _ => vec![
            ("mimetype", &b"application/vnd.oasis.opendocument.spreadsheet"[..]),
            ("META-INF/manifest.xml", b""),
            ("content.xml", input),
        ],
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        zip.write_all(xml).unwrap();
    }
    cards::check(zip.finish().unwrap().get_ref(), &Default::default());
});
