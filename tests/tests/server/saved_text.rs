//! Files are read as people's programs save them: by `verify` and `import`, and as a deck's list.

use std::{fs, path::Path};

use flipshift_tests::{Client, TestServer, Upload, as_written_today, get, photo, server_command};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::quick_memory;

const EXPORT: &str = include_str!("../../fixtures/export-1.jsonl");

/// With a byte order mark and Windows' line ends: in UTF-8, and in UTF-16 of either order.
fn as_saved(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

fn run(folder: &Path, task: &str, file: &str) -> Result<String, String> {
    let output = server_command(&folder.join("data")).arg(task).arg(folder.join(file)).output().unwrap();
    let [said, complained] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(said) } else { Err(complained) }
}

#[tokio::test]
async fn a_record_verifies_however_it_was_saved() {
    let (server, folder) = (TestServer::start().await, tempdir().unwrap());
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    let [mut one, mut other] = [1, 2].map(fastrand::Rng::with_seed);
    tokio::join!(ada.play_out(&mut one), bo.play_out(&mut other));
    let record = get(server.address, &format!("/api/games/{}", ada.view().game_id.unwrap()), &[]).await.body;
    for bytes in as_saved(&format!("{:#}", serde_json::from_str::<Value>(&record).unwrap())) {
        fs::write(folder.path().join("record"), bytes).unwrap();
        assert!(run(folder.path(), "verify", "record").unwrap().starts_with("The record holds"));
    }
    assert!(run(folder.path(), "verify", "").unwrap_err().contains("cannot read"));
}

#[test]
fn the_first_release_s_export_is_imported_whole_however_it_was_saved() {
    let export = EXPORT.replace("Ada", "Åsa 🦊");
    assert_ne!(export, EXPORT);
    for bytes in as_saved(&export) {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("saved"), bytes).unwrap();
        run(folder.path(), "import", "saved").unwrap();
        run(folder.path(), "export", "again").unwrap();
        assert!(fs::read_to_string(folder.path().join("again")).unwrap() == as_written_today(&export));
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
        let said = run(folder.path(), "import", "bad").unwrap_err();
        assert!(said.contains(reason), "{said}");
    }
    fs::write(folder.path().join("good"), EXPORT).unwrap();
    run(folder.path(), "import", "good").unwrap();
}

fn sides(deck: &Value) -> Vec<[&str; 2]> {
    let pairs = deck["pairs"].as_array().unwrap().iter();
    pairs.map(|pair| ["a", "b"].map(|side| pair[side]["text"].as_str().unwrap_or_default())).collect()
}

#[tokio::test]
async fn the_route_asks_about_a_list_and_takes_every_choice() {
    let server = TestServer::start().await;
    let ada = Client::named(server.address, "Ada").await;
    let meant = [["la luna", "moon"], ["el río", "river"]];

    let unclear = Upload::of("a.txt", "la luna\nmoon\nel río\nriver\n");
    let list = &unclear.to(server.address, "/api/decks/preview", &ada.token).await.json()["list"];
    let choices = json!({"between_sides": "\\n", "between_cards": "\\n", "join_lines": false});
    assert_eq!(
        (&list["separator"], &list["doubt_reason"]["reason"]),
        (&json!("none"), &json!("which_reading"))
    );
    assert_eq!(list["readings"][1], json!({"choices": choices, "pairs": 2, "sample": meant}));

    let workbook = include_bytes!("../../../decks/tests/lists/workbook.xlsx");
    for upload in [
        unclear.field("between_sides", r"\n"),
        Upload::of("a.txt", "la luna:moon\nel río:river").field("separator", "colon"),
        Upload::of("a.txt", "x is y//moon is la luna//river is el río")
            .field("between_sides", " is ")
            .field("between_cards", "//")
            .field("header", "true")
            .field("swap", "true"),
        Upload::of("a.xlsx", workbook).field("sheet", "1").field("columns", "2,1").field("swap", "true"),
    ] {
        assert_eq!(sides(&upload.make(server.address, &ada).await)[..2], meant);
    }
    for (name, value, why) in [
        ("sheet", "2", "There is no sheet 2"),
        ("sheet", "first", "sheet must be a number"),
        ("swap", "yes", "swap must be true or false"),
        ("between_cards", &*"-".repeat(41), "up to 40 characters"),
    ] {
        let reply = Upload::of("a.xlsx", workbook).field(name, value).send(server.address, &ada).await;
        assert!(reply.status == 422 && reply.body.contains(why), "{}", reply.body);
    }
}

#[tokio::test]
async fn neither_a_photo_s_name_nor_a_row_that_was_left_out_travels_with_the_link() {
    let server = TestServer::start().await;
    let ada = Client::named(server.address, "Ada").await;
    let upload = Upload::of("Anna at the clinic.jpg", photo(1, [40, 30], None))
        .file("Anna asleep.heic", b"\0\0\0\x18ftypheic")
        .file("a.csv", "a,b\nask Anna\nc,d\ne,f");
    let preview = upload.to(server.address, "/api/decks/preview", &ada.token).await.json();
    assert_eq!(preview["suggestions"], json!([{"pair": 0, "text": "Anna at the clinic"}]));

    let deck = upload.make(server.address, &ada).await;
    assert_eq!(deck["notes"].to_string().matches("Anna").count(), 2, "its maker is told what was left out");
    for tail in ["", "/export"] {
        let shown =
            get(server.address, &format!("/api/decks/{}{tail}", deck["id"].as_str().unwrap()), &[]).await;
        assert!(
            shown.status == 200
                && !format!("{:?}{}", shown.header("content-disposition"), shown.body).contains("Anna")
        );
    }
}
