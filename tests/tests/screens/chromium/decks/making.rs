//! Making decks on a phone, from a parent's photos and a teacher's lists.

use crate::{prelude::*, support::drafts::until_uploaded};

const PICTURE_REQUESTS: &str =
    "performance.getEntriesByType('resource').filter(it => it.name.includes('/pictures/'))";

async fn deck_of(server: &TestServer, friend: &Client) -> Value {
    get(server.address, &format!("/api/decks/{}", friend.view().game.deck().unwrap()), &[]).await.json()
}

#[tokio::test]
async fn a_parent_picks_twelve_photos_and_plays_them_with_a_grandparent() {
    let ((server, phone, home), folder) = (named_phone().await, tempdir().unwrap());
    phone.visit(&home).await;
    phone.sees("My decks").await;
    phone.check("home-with-decks").await;
    phone.click_for("My decks", "New deck").await;
    phone.check("decks-none").await;
    phone.click_for("New deck", "Add photos").await;
    phone.check("editor-empty").await;

    let mut files = photos(&folder, 12);
    files[0] = write_file(&folder, "Rex.jpg", fs::read(&files[0]).unwrap());
    files[1] = write_file(&folder, "Anna at the clinic.jpg", fs::read(&files[1]).unwrap());
    files.insert(5, write_file(&folder, "IMG_0099.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"));
    phone.choose_files("Add photos", &files).await;
    let screen = phone.until("every photo", |it| it.says("12 pairs") && it.control("Save").is_some()).await;
    assert!(
        screen.says("IMG_0099.HEIC was left out. It is a HEIC photo. Add it in Safari"),
        "{:?}",
        screen.labels()
    );
    phone.check("editor-photos").await;
    phone.click("Got it").await;
    // A file's name is only offered.
    assert!(screen.says("Pair 1: Picture 1, twice") && screen.says("such as “Rex”"), "{:?}", screen.labels());
    phone.click_for("Pair 1:", "Change the pair").await;
    phone.check("editor-suggestion").await;
    phone.click("Use “Rex”").await;
    phone.check("editor-pair").await;
    phone.click_for("Done", "Pair 1: Rex, twice").await;
    phone.click_for("Save", "Play a friend").await;
    phone.check("deck-photos").await;

    phone.click_for("Play a friend", "Waiting room").await;
    phone.sees("Photos").await;
    phone.check("waiting-with-deck").await;
    let link = phone.eval("location.href").await;
    let mut grandparent = join_room("Oma", server.address, link.as_str().unwrap()).await;
    let deck = deck_of(&server, &grandparent).await;
    assert_eq!((grandparent.view().faces.len(), &deck["pairs"][0]["b"]["text"]), (12, &json!("Rex")));
    assert!(!deck.to_string().contains("Anna"), "{deck}");
    // The deck's page has shown some pictures from the device. After a reload, the room fetches all from its server.
    phone.reload().await;
    phone.until_cards(24).await;
    phone.until_true(&format!("new Set({PICTURE_REQUESTS}.map(it => it.name)).size == 12")).await;

    let asked = phone.eval(&format!("{PICTURE_REQUESTS}.length")).await;
    let (name, card) = flip_deck_card(&phone, 0).await;
    assert_eq!(
        phone.eval(&format!("{PICTURE_REQUESTS}.length")).await,
        asked,
        "a flip has fetched a picture"
    );
    phone.click_at(card.centre()).await;
    assert!(phone.sees("The card").await.says(&name));
    phone.check("photo-enlarged").await;
    phone.click("Close").await;
    flip_deck_card(&phone, 9).await;
    phone.picture("board-photos").await;
    grandparent.until(|message| message["events"][0]["cell"] == 9).await;
}

#[tokio::test]
async fn a_teacher_pastes_a_list_and_drops_a_file_and_shares_the_deck_by_its_link() {
    let ((server, phone, home), folder) = (named_phone().await, tempdir().unwrap());
    phone.visit(&home).await;
    open_new_deck(&phone).await;
    phone.click("Paste a list").await;
    phone.type_in(SCRIPTS).await;
    phone.sees("Add 10 pairs").await;
    phone.check("editor-paste").await;
    phone.click_for("Swap sides", "Pair 1: to meet and 会う").await;
    phone.click_for("The first row is a header", "Pair 1: Meaning and Word").await;
    phone.click_for("The first row is a header", "Add 10 pairs").await;
    phone.click_for("Swap sides", "Pair 1: 会う and to meet").await;
    let screen = phone.click_for("Add 10 pairs", "10 pairs. Choose one").await;
    assert!(screen.says("has nothing in column 2") && screen.says("Pair 2: صباح الخير and good morning"));
    phone.click("Got it").await;
    phone.check("editor-scripts").await;

    phone.drop_files(&[write_file(&folder, "n5.csv", THREE_COLUMNS)]).await;
    let screen = phone.sees("Which cards are right?").await;
    assert!(screen.says("青 – あお") && screen.control("Add").is_none(), "{:?}", screen.labels());
    phone.check("editor-question").await;
    phone.click_for("2 pairs · 青 – blue", "Pair 1: 青 and blue").await;
    phone.click_for("Add 2 pairs", "12 pairs").await;
    phone.click("Type a pair").await;
    phone.type_in("<b>7 × 8</b>").await;
    phone.key("Return").await;
    phone
        .until("the second field", |it| it.focused().is_some_and(|field| field.label == "Second card"))
        .await;
    phone.key("Return").await;
    phone.hears("Pair 13 added").await;
    phone.click("Close").await;
    phone.click("Second cards are spoken in").await;
    phone.click_for("Deutsch", "Second cards are spoken in: Deutsch").await;
    phone.check("editor-spoken").await;
    phone.click_for("Save", "Play a friend").await;
    phone.click("Rename").await;
    phone.type_in("الدرس ٣").await;
    phone.key("Return").await;
    phone.hears("Renamed.").await;
    until_uploaded(&phone).await;
    let screen =
        phone.until("the new title", |it| it.says("الدرس ٣") && it.says("Play a friend") && it.still).await;
    assert!(Pixels::of(&phone).await.has_ink(screen.find("الدرس ٣").unwrap()));
    phone.check("deck-scripts").await;

    let link = phone.eval("location.href").await.as_str().unwrap().to_owned();
    let shared = get(server.address, &format!("/api/decks/{}", &link[link.len() - 32..]), &[]).await.json();
    assert_eq!(
        (&shared["title"], &shared["pairs"][12]["b"]),
        (&json!("الدرس ٣"), &json!({"text": "<b>7 × 8</b>"}))
    );
    assert_eq!(shared["languages"], json!({"b": "de"}));

    // A pupil who has never been here opens the link of another deck, and is invited to a game with it.
    let mut teacher = Client::named(server.address, "محمد").await;
    let deck = Upload::of("Week 3.tsv", SCRIPTS).make(server.address, &teacher).await;
    let game = json!({"mode": "memory", "deck": deck["id"], "reveal_ms": 10_000});
    teacher.ask(json!({"type": "create", "game": game})).await;
    phone.visit(&format!("{home}r/{}", teacher.room())).await;
    phone.sees("محمد's turn").await;
    teacher.send(json!({"type": "chat", "text": "صباح الخير يا أصدقاء! 🌞"})).await;
    phone.hears("صباح الخير يا أصدقاء").await;
    flip_cards(&mut teacher, &[0, 5]).await;
    let screen = phone.until("two cards", |screen| face_up(screen).len() == 2 && screen.still).await;
    let view = teacher.view();
    for (cell, card) in [0, 5].into_iter().zip(face_up(&screen)) {
        let Some(Piece::FaceUp(face)) = view.board.as_ref().unwrap().piece(cell) else { panic!() };
        let side = json!(view.side(cell).unwrap());
        let text = deck["pairs"][usize::from(view.faces[usize::from(face)])][side.as_str().unwrap()]["text"]
            .as_str();
        assert!(card.label.starts_with(text.unwrap()) && Pixels::of(&phone).await.has_ink(card), "{card:?}");
    }
    phone.picture("board-scripts").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_list_is_split_as_the_player_says_and_a_workbook_gives_the_chosen_sheet() {
    let ((_server, phone, home), folder) = (named_phone().await, tempdir().unwrap());
    phone.visit(&home).await;
    open_new_deck(&phone).await;
    phone.click("Paste a list").await;
    phone.type_in("un is - one then deux is - two then trois is - three").await;
    phone.click_for("More options", "Between the pairs").await;
    phone.click("Between the pairs: any text").await;
    phone.type_in(" then ").await;
    phone.click("Between the sides: any text").await;
    phone.type_in(" is - ").await;
    let screen = phone.sees("Pair 2: deux and two").await;
    assert!(screen.find("The list").unwrap().value.as_str().unwrap().starts_with("un is - one then"));
    phone.check("editor-separators").await;
    phone.click_for("Add 3 pairs", "3 pairs. Choose one").await;

    let sheets = [("Animals", "chien,dog\nchat,cat"), ("Colours", "rouge,red\nbleu,blue\nvert,green")];
    phone.choose_files("Add a file", &[write_file(&folder, "French.ods", workbook(&sheets))]).await;
    phone.sees("Colours · 3 pairs").await;
    phone.check("editor-sheets").await;
    phone.click_for("Animals · 2 pairs", "Pair 1: chien and dog").await;
    phone.click_for("Sheet: next", "Pair 1: rouge and red").await;
    phone.check("editor-sheet").await;
    phone.click_for("Add 3 pairs", "Pair 6: vert and green").await;
    phone.assert_no_errors().await;
}
