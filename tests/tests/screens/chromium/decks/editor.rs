//! The editor's table, the game's own pictures, and clips.

use base64::prelude::*;
use flipshift_tests::prelude::recording;

use crate::{prelude::*, support::drafts::*};

const WIDE: [i32; 2] = [1440, 900];

/// Types into the field that has the focus, and leaves it by `key`.
async fn fill(page: &Chromium, field: &str, words: &str, key: &str) {
    page.until(field, |screen| screen.focused().is_some_and(|it| it.label == field)).await;
    page.type_in(words).await;
    page.still().await;
    page.key(key).await;
}

#[tokio::test]
async fn a_teacher_types_a_french_deck_and_gives_it_pictures_and_sound() {
    let ((server, page, home), folder) = (named_phone().await, tempdir().unwrap());
    page.visit(&home).await;
    page.resize(WIDE).await;
    open_new_deck(&page).await;
    page.picture("table-empty").await;

    // One clip comes before its word, and the keyboard alone fills the table.
    page.drop_files(&[write_file(&folder, "chat.wav", recording(0, 0.3))]).await;
    page.sees("Row 1, first card: no sound").await;
    page.click("Type a pair").await;
    fill(&page, "Row 2, first card", "chien", "Tab").await;
    fill(&page, "Row 2, second card", "dog", "Tab").await;
    fill(&page, "Row 3, first card", "chat", "Return").await;
    fill(&page, "Row 2, second card", "cat", "Return").await;
    fill(&page, "Row 3, first card", "le cheval", "Return").await;
    fill(&page, "Row 3, second card", "mare", "Return").await;
    fill(&page, "Row 4, first card", "toutou", "Return").await;
    fill(&page, "Row 4, second card", "Dog", "Return").await;
    let screen = page.sees("Row 4: Looks like pair 1").await;
    assert!(
        screen.says("Row 2, first card: no sound") && screen.says("pictures for 3 pairs"),
        "{:?}",
        screen.labels()
    );
    page.picture("table-typed").await;

    // The others come after their words, with one that is no sound.
    let files = [
        ("Chien.wav", recording(1, 0.3)),
        ("toutou.mp3", b"no sound".into()),
        ("toutou.jpg", photo(0, [400, 400], None)),
    ];
    page.drop_files(&files.map(|(name, bytes)| write_file(&folder, name, bytes))).await;
    assert!(page.hears("toutou.jpg has joined its card").await.says("toutou.mp3 was left out"));
    page.click("First cards are spoken in").await;
    page.click_for("Français", "Row 3, first card: use the picture “Horse”").await;
    page.picture("table-offers").await;
    page.click("Got it").await;
    page.click("The second").await;
    page.until("the pictures", |it| it.still && !it.says("use the picture") && !it.says("Adding")).await;

    page.click("Row 5, first card: use a picture").await;
    page.click("Search the pictures").await;
    page.picture("table-chooser").await;
    page.type_in("elep").await;
    page.click_for("Éléphant", "5 pairs").await;
    page.until("the elephant", |it| it.still && !it.says("Adding")).await;
    page.click_for("Row 1, first card: no sound", "Sound removed").await;
    page.click_for("Row 2: remove", "Pair 2 removed").await;
    page.until_true(IS_KEPT).await;
    page.reload().await;
    page.click_for("Undo", "Sound removed").await;
    page.picture("table-full").await;
    page.click_for("Undo", "Row 1, first card: no sound").await;

    for size in [[320, 568], [568, 320], PHONE] {
        page.resize(size).await;
        page.check("tiles").await;
        page.click_for("Pair 1: chien and dog · With sound", "Change the pair").await;
        page.check("tiles-pair").await;
        page.click_for("Second card: use a picture", "Choose a picture").await;
        page.check("tiles-chooser").await;
        page.click_for("Close", "Change the pair").await;
        page.click_for("Done", "5 pairs").await;
    }
    page.picture("tiles-pairs").await;

    // A long list builds only the rows in sight, and its end is one click away.
    page.resize(WIDE).await;
    page.check("table").await;
    let long: String = (0..990).map(|it| format!("mot {it}\tword {it}\n")).collect();
    page.drop_files(&[write_file(&folder, "long.tsv", long)]).await;
    page.click_for("990 pairs · mot 0", "Add 990 pairs").await;
    page.picture("table-list").await;
    page.click_for("Add 990 pairs", "995 pairs").await;
    page.click("Type a pair").await;
    fill(&page, "Row 996, first card", "fin", "Return").await;
    let screen = page.sees("996 pairs").await;
    assert!(screen.items.iter().filter(|it| it.label.ends_with(": remove")).count() < 25);
    page.check("table-long").await;

    page.click("Save").await;
    until_uploaded(&page).await;
    let export =
        async |link: &str| get(server.address, &format!("/api/decks/{link}/export"), &[]).await.json();
    let deck = export(page.eval("location.pathname.slice(3)").await.as_str().unwrap()).await;
    let elephant = json!({"picture": 4, "text": "Éléphant"});
    let wanted = json!([
        {"a": {"text": "chien", "sound": 0}, "b": {"picture": 0, "text": "dog"}},
        {"a": {"text": "chat", "sound": 1}, "b": {"picture": 1, "text": "cat"}},
        {"a": {"text": "le cheval"}, "b": {"picture": 2, "text": "mare"}},
        {"a": {"picture": 3, "text": "toutou"}, "b": {"text": "Dog"}},
        {"a": elephant, "b": elephant},
    ]);
    assert_eq!(json!(deck["pairs"].as_array().unwrap()[..5]), wanted);

    // The picture that "dog" has found is the one that the ready deck calls so.
    let ready = get(server.address, "/api/decks/ready?language=en", &[]).await.json();
    let animals =
        ready["decks"].as_array().unwrap().iter().find(|it| it["ready"]["group"] == "words").unwrap();
    let animals =
        get(server.address, &format!("/api/decks/{}", animals["id"].as_str().unwrap()), &[]).await.json();
    let dog = animals["pairs"].as_array().unwrap().iter().find(|it| it["b"]["text"] == "Dog").unwrap();
    let dog = get(server.address, &format!("/{}", dog["a"]["picture"].as_str().unwrap()), &[]).await;
    assert!(BASE64_STANDARD.decode(deck["pictures"][0].as_str().unwrap()).unwrap() == dog.bytes);
    page.assert_no_errors().await;
}
