//! Reading a list as its maker meant it, and keeping the names of their files private.

use flipshift_tests::prelude::*;

fn sides(deck: &Value) -> Vec<[&str; 2]> {
    let pairs = deck["pairs"].as_array().unwrap().iter();
    pairs.map(|pair| ["a", "b"].map(|side| pair[side]["text"].as_str().unwrap_or_default())).collect()
}

#[tokio::test]
async fn the_route_asks_about_a_list_and_takes_every_choice() {
    let (server, [ada]) = TestServer::with_players(["Ada"]).await;
    let meant = [["la luna", "moon"], ["el río", "river"]];

    let unclear = Upload::of("a.txt", "la luna\nmoon\nel río\nriver\n");
    let list = &unclear.to(server.address, "/api/decks/preview", &ada.token).await.json()["list"];
    let choices = json!({"between_sides": "\\n", "between_cards": "\\n", "join_lines": false});
    assert_eq!(list["separator"], "none");
    assert_eq!(list["doubt_reason"]["reason"], "which_reading");
    assert_eq!(list["readings"][1], json!({"choices": choices, "pairs": 2, "sample": meant}));

    let workbook = include_bytes!("../../../../decks/tests/lists/workbook.xlsx");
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
    let (server, [ada]) = TestServer::with_players(["Ada"]).await;
    let upload = Upload::of("Anna at the clinic.jpg", photo(1, [40, 30], None))
        .file("Anna asleep.heic", b"\0\0\0\x18ftypheic")
        .file("a.csv", "a,b\nask Anna\nc,d\ne,f");
    let preview = upload.to(server.address, "/api/decks/preview", &ada.token).await.json();
    assert_eq!(preview["suggestions"], json!([{"pair": 0, "text": "Anna at the clinic"}]));

    let deck = upload.make(server.address, &ada).await;
    assert_eq!(deck["notes"].to_string().matches("Anna").count(), 2, "its maker is told what was left out");
    for tail in ["", "/export"] {
        let shown = server.get(&format!("/api/decks/{}{tail}", deck_id(&deck))).await;
        assert_eq!(shown.status, 200);
        assert!(!format!("{:?}{}", shown.header("content-disposition"), shown.body).contains("Anna"));
    }
}
