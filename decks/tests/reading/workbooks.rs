//! Workbooks, as spreadsheets write them and as none does.

use flipshift_protocol::{ListChoices, Problem};

use crate::{answers, archives::zip, chosen, deck, deck_with, preview, texts};

const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// Each sheet is the attributes of its entry, and its rows.
fn xlsx(sheets: &[(&str, &str)], strings: &str, styles: &str) -> Vec<u8> {
    let link = |id: usize, kind: &str, to: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATION}/{kind}" Target="{to}"/>"#)
    };
    let (mut entries, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (id, (attributes, rows)) in sheets.iter().enumerate() {
        entries += &format!(r#"<sheet {attributes} r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{id}.xml"), sheet));
    }
    let root = link(0, "officeDocument", "xl/workbook.xml");
    let others = [
        ("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml", format!("\u{feff}<workbook><sheets>{entries}</sheets></workbook>")),
        ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>")),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>")),
    ];
    parts.extend(others.map(|(name, xml)| (name.to_owned(), xml)));
    zip(&parts.iter().map(|(name, xml)| (&**name, xml.as_bytes())).collect::<Vec<_>>())
}

fn one_sheet(rows: &str, strings: &str, styles: &str) -> Vec<u8> {
    xlsx(&[("name='One'", rows)], strings, styles)
}

fn word(text: &str) -> String {
    format!("<c t='inlineStr'><is><t>{text}</t></is></c>")
}

fn rows<T: AsRef<str>>(pairs: &[[T; 2]]) -> String {
    pairs.iter().map(|[a, b]| format!("<row>{}{}</row>", word(a.as_ref()), word(b.as_ref()))).collect()
}

pub fn xlsx_of(pairs: &[[String; 2]]) -> Vec<u8> {
    one_sheet(&rows(pairs), "", "")
}

fn ods(styles: &str, rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content>{styles}<table:table table:name='One'>{rows}</table:table></office:document-content>"
    );
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

fn cell(attributes: &str, text: &str) -> String {
    format!("<table:table-cell office:value-type={attributes}><text:p>{text}</text:p></table:table-cell>")
}

fn row(repeats: u64, cells: &str) -> String {
    format!("<table:table-row table:number-rows-repeated='{repeats}'>{cells}</table:table-row>")
}

/// An `.ods` with the empty cells and rows up to the sheet's edges, as LibreOffice writes a formatted sheet.
pub fn ods_of(pairs: &[[String; 2]]) -> Vec<u8> {
    let rest = "<table:table-cell table:number-columns-repeated='16381'/><table:table-cell/>";
    let filled = pairs.iter().map(|[a, b]| row(1, &(cell("'string'", a) + &cell("'string'", b) + rest)));
    ods("", &(filled.collect::<String>() + &row(1_048_000, rest)))
}

fn second_sides(file: Vec<u8>) -> Vec<String> {
    let made = deck_with(file, chosen(&[("header", "false")])).unwrap();
    texts(&made).iter().map(|pair| pair[1].to_owned()).collect()
}

#[test]
fn a_number_or_a_date_in_an_xlsx_is_what_the_sheet_shows() {
    let cases = [
        ("0.30000000000000004", "General", "0.3"),
        ("56", "General", "56"),
        ("1.1000000000000001E-2", "General", "0.011"),
        ("6.02E+23", "0.00E+00", "6.02e23"),
        ("0.07", "0%", "7%"),
        ("0.125", "0.0%", "12.5%"),
        ("1.005", "#,##0.00", "1.01"),
        ("-2.5", "0.00\\ [$€-407];[Red]0.00", "-2.50 €"),
        ("5", "0&quot; kg&quot;", "5 kg"),
        ("1067", "00000", "01067"),
        ("0.75", "# ?/?", "3/4"),
        ("1.3333333333333333", "# ??/??", "1 1/3"),
        ("32821", "dd/mm/yyyy", "1989-11-09"),
        ("45352.604166666664", "m/d/yy h:mm", "2024-03-01 14:30"),
        ("-40345", "d.m.yyyy", "1789-07-14"),
        ("0.3125", "h:mm", "7:30"),
        ("1.5", "[h]:mm", "36:00"),
    ];
    let (mut formats, mut styles, mut rows) = (String::new(), String::new(), String::new());
    for (index, (value, format, _)) in cases.iter().enumerate() {
        formats += &format!(r#"<numFmt numFmtId="{}" formatCode="{format}"/>"#, 200 + index);
        styles += &format!(r#"<xf numFmtId="{}"/>"#, 200 + index);
        rows += &format!("<row>{}<c s='{index}'><f>1+1</f><v>{value}</v></c></row>", word("x"));
    }
    let file = one_sheet(&rows, "", &format!("<numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs>"));
    assert_eq!(second_sides(file), cases.map(|(.., shown)| shown));
}

#[test]
fn a_power_in_an_xlsx_stays_one_and_a_failed_formula_is_no_card() {
    let strings = "<si><r><t>2</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>3</t></r><r><t>!</t></r></si>\
                   <si><t>山</t><rPh><t>ヤマ</t></rPh></si>";
    let rows = format!(
        "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row><row r='7'>{}<c t='e'><v>#N/A</v></c></row>",
        word("sky")
    );
    let made = deck(one_sheet(&rows, strings, "")).unwrap();
    assert_eq!(texts(&made), [["2³!", "山"]]);
    assert_eq!(made.notes, ["Row 7 (“sky”) has no second column, and was left out."]);
}

#[test]
fn a_cell_in_an_ods_is_what_the_sheet_shows() {
    let cases = [
        ("'percentage' office:value='0.5'", "50 %", "50 %"),
        ("'float' office:value='0.30000000000000004'", "0.30000000000000004", "0.3"),
        ("'float' office:value='0.30000000000000004'", "", "0.3"),
        ("'date' office:date-value='1989-11-09'", "09.11.89", "1989-11-09"),
        ("'time' office:time-value='PT07H30M00S'", "07:30", "07:30"),
        (
            "'string'",
            "H<text:span text:style-name='T1'>2</text:span>O<text:s text:c='9'/>&amp; ice",
            "H₂O & ice",
        ),
        (
            "'string'",
            "<text:ruby><text:ruby-base>山</text:ruby-base><text:ruby-text>やま</text:ruby-text></text:ruby>",
            "山",
        ),
    ];
    let style =
        "<style:style style:name='T1'><style:text-properties style:text-position='-33% 58%'/></style:style>";
    let rows = cases.map(|(attributes, text, _)| row(1, &(cell("'string'", "x") + &cell(attributes, text))));
    assert_eq!(second_sides(ods(style, &rows.concat())), cases.map(|(.., shown)| shown));
}

#[test]
fn the_sheet_is_asked_for_where_several_have_words() {
    let (cover, [one, other]) =
        (format!("<row>{}</row>", word("Read me")), [[["a", "b"]], [["c", "d"]]].map(|it| rows(&it)));
    let sheets = [
        ("name='Cover'", &*cover),
        ("name='Key' state='hidden'", &one),
        ("name='Empty'", ""),
        ("name='Week 2'", &other),
    ];
    let file = xlsx(&sheets, "", "");
    let list = preview(&file, &ListChoices::default()).unwrap().list.unwrap();
    assert_eq!((list.sheets.join("|"), list.sheet), ("Cover|Empty|Week 2".into(), Some(3)));
    assert_eq!(answers(&file, &ListChoices::default()).0, [[["c", "d"]], [["Read me"; 2]]]);
    assert_eq!(texts(&deck_with(&file, chosen(&[("sheet", "3"), ("swap", "true")])).unwrap()), [["d", "c"]]);
    assert_eq!(deck_with(&file, chosen(&[("sheet", "4")])), Err(Problem::NoSuchSheet { sheet: 4, count: 3 }));
    assert_eq!(deck(xlsx(&sheets[2..], "", "")).unwrap().list.unwrap().doubt, None);
    assert_eq!(deck(xlsx(&sheets[2..3], "", "")), Err(Problem::FileEmpty));
}

#[test]
fn a_small_workbook_cannot_ask_for_much_memory() {
    let far = rows(&[["a", "b"]]) + "<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>";
    assert_eq!(texts(&deck(one_sheet(&far, "", "")).unwrap()), [["a", "b"]]);

    let (long, memory) = ("x".repeat(1 << 20), Problem::TooMuchMemory { most: 256 });
    let shared = "<row><c t='s'><v>0</v></c></row>".repeat(1000);
    let styles = "<xf fontId='0'/>".repeat(1000);
    let fonts = format!("<fonts><font><name val='{long}'/></font></fonts><cellXfs>{styles}</cellXfs>");
    let nested = Problem::ArchiveDamaged { detail: "nested rows".into() };
    let wide = cell("'string' table:number-columns-repeated='16384'", "x");
    let smuggled = r#"'date' office:date-value='" table:number-columns-repeated="9999'"#;
    for (file, problem) in [
        (one_sheet(&shared, &format!("<si><t>{long}</t></si>"), ""), Problem::TooManyRows),
        (one_sheet(&rows(&[["a", "b"]; 5001]), "", ""), Problem::TooManyRows),
        (one_sheet("", "", &fonts), memory.clone()),
        (one_sheet("", "", &format!("<cellXfs>{}</cellXfs>", "<xf/>".repeat(200_000))), memory.clone()),
        (ods("", &row(6000, &cell("'string'", "x"))), Problem::TooManyRows),
        (ods("", &row(u32::MAX.into(), &wide)), memory.clone()),
        (ods("", &row(1000, &cell("'string'", &long))), memory.clone()),
        (ods("", &(row(1, &wide) + &row(1_000_000, "<table:table-cell/>") + &row(1, &wide))), memory.clone()),
        (ods("", &row(1, &cell("'string'", &row(1, "")))), nested),
    ] {
        assert!(file.len() < 100_000);
        assert_eq!(deck(file), Err(problem));
    }
    assert_eq!(deck(ods("", &row(1, &cell(smuggled, "")))).unwrap().list.unwrap().first_row.len(), 1);
    let refusal = deck(one_sheet(&" ".repeat(21 << 20), "", "")).unwrap_err().to_string();
    assert_eq!(refusal, "xl/worksheets/0.xml: It unpacks to over 20 MiB.");
}
