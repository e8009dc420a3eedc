//! The files that decks are made from, and turning a card of a deck.

use std::{
    io::{Cursor, Write},
    os::unix::fs::PermissionsExt,
};

use zip::{ZipWriter, write::SimpleFileOptions};

use crate::prelude::*;

/// A list in many scripts, as a spreadsheet puts it on the clipboard.
pub const SCRIPTS: &str = "Word\tMeaning\n会う\tto meet\nصباح الخير\tgood morning\n\
    Geschwindigkeitsbegrenzung\tspeed limit\nשלום\tpeace\nनमस्ते\thello\nสวัสดีครับ\thello, said by a man\n\
    안녕하세요\t🙋‍♀️👋\nlonely\t\n\
    vihta\tA bundle of leafy birch twigs that is used to whisk the skin in the heat of a Finnish sauna\n\
    おはようございます\t早上好\nDonaudampfschifffahrt\tsteam shipping on the Danube\n";

/// Three columns, of which any two could be meant.
pub const THREE_COLUMNS: &str = "expression;reading;meaning\n青;あお;blue\n赤;あか;red\n";

/// Gives a server, a phone whose player has a name, and the address of Home.
pub async fn named_phone() -> (TestServer, Chromium, String) {
    let (server, phone) = server_and_phone().await;
    phone.remember_name("さくら").await;
    let home = home_url(&server);
    (server, phone, home)
}

pub async fn open_new_deck(driver: &impl Driver) {
    driver.click_for("My decks", "New deck").await;
    driver.click_for("New deck", "Add photos").await;
}

pub fn write_file(folder: &TempDir, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    path
}

/// Writes a shell script, and gives a `PATH` on which it comes first.
pub fn stub_program(folder: &TempDir, name: &str, script: &str) -> String {
    let program = write_file(folder, name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
    format!("{}:{}", folder.path().display(), env::var("PATH").unwrap())
}

/// An OpenDocument spreadsheet. Each sheet has a name, and rows whose cells are split by commas.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |text| {
        format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
    };
    let row = |row: &'_ str| {
        format!(
            "<table:table-row>{}</table:table-row>",
            row.split(',').map(str::to_owned).map(cell).collect::<String>()
        )
    };
    let sheet = |(name, rows): &(&str, &str)| {
        format!(
            r#"<table:table table:name="{name}">{}</table:table>"#,
            rows.lines().map(row).collect::<String>()
        )
    };
    let sheets: String = sheets.iter().map(sheet).collect();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:spreadsheet>{sheets}</office:spreadsheet>")),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Gives made-up photos, or with `FLIPSHIFT_PHOTOS=FOLDER` the first real ones there.
pub fn photos(folder: &TempDir, count: u32) -> Vec<PathBuf> {
    if let Some(real) = env::var_os("FLIPSHIFT_PHOTOS") {
        let mut files: Vec<_> = fs::read_dir(real).unwrap().map(|entry| entry.unwrap().path()).collect();
        files.sort();
        return files[..count as usize].to_vec();
    }
    let size = |number| if number % 3 == 0 { [900, 1200] } else { [1200, 900] };
    (0..count)
        .map(|number| write_file(folder, &format!("IMG_{number:04}.JPG"), photo(number, size(number), None)))
        .collect()
}

pub fn face_up(screen: &Screen) -> Vec<&Item> {
    screen.cells().filter(|card| !card.label.starts_with("Face down")).collect()
}

/// Turns the card at this place in reading order, and checks that something is drawn on it.
pub async fn flip_deck_card(driver: &impl Driver, place: usize) -> (String, Item) {
    let screen = driver.until("a turn", |screen| can_flip(screen) && screen.still).await;
    let card = screen.cells().nth(place).unwrap();
    let name = flip(driver, Input::Pointer, card).await;
    let is_turned =
        |screen: &Screen| screen.still && screen.cells().any(|it| it.rect == card.rect && it.enabled);
    driver.until("the turned card", is_turned).await;
    assert!(Pixels::of(driver).await.has_ink(card), "{name} is blank");
    (name, card.clone())
}
